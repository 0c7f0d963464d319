use super::Reading::{Loose, Outlining, Strict};
use super::{Validator, inputs_by_size, parse, validate as run};

fn games(input: &mut Validator) {
    let games = input.count("t", 1..=9);
    input.end_line();
    let totals = input.repeat(games, |input| {
        let n = input.count("n", 1..=9);
        input.word("a player", "AB", 1..=1);
        input.end_line();
        let heaps = input.ints("a heap", n, -5..=99);
        input.end_line();
        heaps.iter().sum::<i32>()
    });
    input.ensure(totals.iter().sum::<i32>() <= 200, "the heaps sum to at most 200");
}

#[test]
fn only_the_exact_layout_and_bounds_pass() {
    assert!(run(&games, "2\n2 A\n-5 99\n1 B\n0\n", Strict).is_ok());
    for (text, fault) in [
        ("1\n1 A\n100\n", r#"line 3: a heap must be in -5..=99, and is "100""#),
        ("1\n1 A\n-6\n", "must be in"),
        ("1\n1 A\n07\n", "must be in"),
        ("1\n1 A\n+7\n", "must be in"),
        ("1\n1 A\n-0\n", "must be in"),
        ("1\n1 C\n7\n", "a player must be"),
        ("1\n1 AB\n7\n", "a player must be"),
        ("1 1 A\n7\n", "line 1: the line should end here"),
        ("1\r\n1 A\n7\n", "line 1: the line should end here"),
        ("1\n1 A\n7 \n", "line 3: the line should end here"),
        ("1\n1 A\n7", "line 3: the line should end here"),
        ("1\n1  A\n7\n", "line 2: a player should come next"),
        ("1\n 1 A\n7\n", "line 2: n should come next"),
        ("1\n2 A\n7\n8\n", "line 3: a heap should come next"),
        ("2\n1 A\n7\n", "line 4: n should come next"),
        ("1\n1 A\n7\n\n", "line 4: the input should end here"),
        ("1\n3 A\n99 99 3\n", "the heaps sum to at most 200"),
    ] {
        let found = run(&games, text, Strict).err().expect(text).0;
        assert!(found.contains(fault), "{text:?}: {found}");
    }
}

#[test]
fn a_list_may_run_to_a_terminator_or_to_the_end() {
    for (terminator, good, bad) in [(Some("0"), "3\n4\n0\n", "3\n4\n"), (None, "3\n4\n", "")] {
        let heaps = |input: &mut Validator| {
            input.repeat_until(terminator, |input| (input.int("n", 1..=9), input.end_line()));
        };
        assert!(run(&heaps, good, Strict).is_ok() && run(&heaps, bad, Strict).is_err());
    }
}

#[test]
fn a_loose_reading_excuses_blanks_and_bounds_and_reads_on() {
    let verdict = |read: &dyn Fn(&mut Validator), text| match run(read, text, Loose) {
        Ok(findings) => findings.excused.map_or("fine".into(), |it| format!("excused {}", it.0)),
        Err(fault) => fault.0,
    };
    assert_eq!(verdict(&games, "\n1\u{a0}2\u{3000}A\t-5\u{feff}\n\n+99\x1a"), "fine");
    assert!(verdict(&games, "1 2 A 100 -9").starts_with("excused line 1: a heap must be in"));
    assert_eq!(verdict(&games, "1 1 A 100 1"), "line 1: the input should end here");
    assert!(verdict(&games, "1 2 A 100 x").ends_with(r#"and is "x""#));
    assert!(verdict(&games, "1 99999999999 A").starts_with("line 1: n must be in"));

    let tree = |input: &mut Validator| {
        let n = input.count("n", 2..=9);
        input.tree(n);
    };
    assert_eq!(verdict(&tree, "2\n0 1"), r#"line 2: a vertex must be in 1..=2, and is "0""#);
    assert_eq!(verdict(&tree, "3\n1 2\n2 1"), "line 3: the edges must form a tree");
    let row = |input: &mut Validator| {
        let n = input.int("n", 1..=9);
        input.word("the row", "RB", n..=n);
    };
    assert_eq!(verdict(&row, "-1 RB"), r#"line 1: n must be in 1..=9, and is "-1""#);
    assert_eq!(verdict(&tree, "0"), r#"line 1: n must be in 2..=9, and is "0""#);

    let heaps = |input: &mut Validator| _ = input.repeat_until(Some("0"), |it| it.int("n", 1..=9));
    assert_eq!([verdict(&heaps, "3 4"), verdict(&heaps, "3 0 0")], ["fine", "fine"]);
    assert_eq!(verdict(&heaps, "3\n0\n4"), "line 2: the input should end here");
}

#[test]
fn parsing_takes_any_value_that_fits_its_type() {
    let heaps = |input: &mut Validator| input.list("n", 1..=2, "a heap", 1..=9_u8);
    assert_eq!(parse("3 0 9 255", heaps), [0, 9, 255]);
    assert!(std::panic::catch_unwind(|| parse("1 256", heaps)).is_err());
    assert_eq!(parse("3 2 1 3", |input| input.tree(3)), [(1, 3), (3, 2)]);
}

/// Takes the first valid simplification that still fails, for as long as there is one.
fn smallest(validate: &dyn Fn(&mut Validator), text: &str, fails: fn(&str) -> bool) -> String {
    let outline = run(validate, text, Outlining).unwrap().outline;
    let mut simpler = (0..outline.parts()).flat_map(|part| outline.simplifications(text, part));
    let next = simpler.find(|it| run(validate, it, Strict).is_ok() && fails(it));
    next.map_or(text.to_owned(), |next| smallest(validate, &next, fails))
}

#[test]
fn games_items_and_numbers_all_shrink() {
    let text = "3\n2 A\n1 2\n3 B\n3 77 4\n1 A\n5\n";
    let has_a_large_heap =
        |text: &str| text.split_whitespace().any(|word| word.parse().is_ok_and(|n: i32| n > 41));
    assert_eq!(smallest(&games, text, has_a_large_heap), "1\n1 B\n42\n");
}

#[test]
fn lists_of_one_count_shrink_together() {
    let tree = |input: &mut Validator| {
        let n = input.count("n", 1..=9);
        input.end_line();
        input.ints("a parent", n - 1, 1..=9);
        input.end_line();
        input.ints("a weight", n, 0..=9);
        input.end_line();
    };
    assert_eq!(smallest(&tree, "4\n1 2 3\n5 6 7 8\n", |text| text.contains('8')), "1\n\n8\n");
}

#[test]
fn a_loose_reading_excuses_no_sign_that_the_range_lacks() {
    let is_read = |range: std::ops::RangeInclusive<i64>, text| {
        run(&|input| _ = input.int("a pile", range.clone()), text, Loose).is_ok()
    };
    assert_eq!(["-1", "0", "10"].map(|text| is_read(1..=9, text)), [false, true, true]);
    assert_eq!(["-1", "0", "10"].map(|text| is_read(0..=9, text)), [false, true, true]);
    assert_eq!(["-10", "0", "1"].map(|text| is_read(-9..=-1, text)), [true, true, false]);
    assert_eq!(["-10", "10"].map(|text| is_read(-9..=9, text)), [true, true]);
}

#[test]
fn every_valid_input_comes_once_by_its_size() {
    let smallest = |read: &dyn Fn(&mut Validator), sizes| {
        Vec::from_iter(inputs_by_size(read).take(sizes).map(|mut inputs| {
            inputs.sort();
            inputs.join("|").replace('\n', "/")
        }))
    };
    let rising = |input: &mut Validator| {
        let list = input.list("n", 1..=2, "a number", -1..=2);
        input.ensure(list.is_sorted_by(|a, b| a < b), "the numbers rise");
    };
    let expected =
        ["", "1/-1/|1/0/|1/1/", "1/2/", "2/-1 0/|2/-1 1/|2/0 1/", "2/-1 2/|2/0 2/|2/1 2/", ""];
    assert_eq!(smallest(&rising, 6), expected);

    let words = |input: &mut Validator| {
        input.repeat_until(Some("end"), |input| input.line(|it| it.word("s", "ab", 2..=3).len()));
    };
    assert_eq!(smallest(&words, 2), ["", "aa/end/|ab/end/|ba/end/|bb/end/"]);
    // The sizes stop before one whose inputs are too many to give them all.
    let counts = Vec::from_iter(inputs_by_size(&words).map(|inputs| inputs.len()));
    assert_eq!(counts[..3], [0, 4, 8]);
    assert!(counts.len() > 8 && counts.windows(4).all(|it| it[3] == 4 * it[1] + 8 * it[0]));
}
