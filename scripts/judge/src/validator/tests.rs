use super::Reading::{Loose, Outlining, Strict};
use super::{Validator, run};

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
        let found = run(&games, text, Strict).err().expect(text).message;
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
fn a_loose_reading_forgives_only_blanks_and_tells_bounds_from_nonsense() {
    assert!(run(&games, "\n1 2  A\t-5\n\n+99", Loose).is_ok());
    for (text, is_bound) in
        [("1 1 A 100", true), ("1 1 A x", false), ("1 1 A", false), ("1 1 A 1 1", false)]
    {
        assert_eq!(run(&games, text, Loose).err().expect(text).is_bound, is_bound, "{text}");
    }
}

/// Takes the first valid simplification that still fails, for as long as there is one.
fn smallest(validate: &dyn Fn(&mut Validator), text: &str, fails: fn(&str) -> bool) -> String {
    let outline = run(validate, text, Outlining).unwrap();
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
