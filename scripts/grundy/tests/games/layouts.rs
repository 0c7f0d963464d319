//! Titles, footers, grids and headers: the result is that of the clean file, or a refusal.

use std::fmt::Display;

use grundy::graph::Graph;
use grundy::guess::{Guess, Terms};

/// The report without its notes on the input, or the error.
fn guessed(text: &str) -> Result<String, String> {
    let terms = Terms::read(text.as_bytes()).map_err(|error| format!("{error:#}"))?;
    let is_note = |line: &&str| line.starts_with("Skipped line") || line.starts_with("The ");
    Ok(joined(Guess::new(terms).to_string().lines().filter(|line| !is_note(line)), "\n"))
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

fn rows(ns: impl IntoIterator<Item = i32>, row: impl Fn(i32) -> String) -> String {
    joined(ns.into_iter().map(row), "\n")
}

/// The values of a heap of `n` in Bash's game, if a move takes at most 1, 2 or 3.
fn bash(n: i32, separator: &str) -> String {
    joined([2, 3, 4].map(|period| n.rem_euclid(period)), separator)
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let report = guessed(text).unwrap_or_else(|error| error);
    assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{phrases:?}\n{report}\n{text}");
}

#[test]
fn a_title_or_a_footer_never_becomes_a_term() {
    let values = || (0..40).map(|n| n % 4);
    let winner = |n: i32| if n % 3 == 0 { "Second" } else { "First" };
    let bodies = [
        joined(values(), "\n"),
        joined(values(), " "),
        joined(values(), ""),
        format!("sg = {:?}", Vec::from_iter(values())),
        rows(0..4, |row| joined(values().skip(13 * row as usize).take(13), " ")),
        rows(0..40, |n| winner(n).into()),
        rows(0..40, |n| format!("{} player wins", winner(n))),
        joined((0..40).map(winner), " "),
        joined((0..40).map(|n| &winner(n)[..1]), ""),
        rows(1..41, |n| format!("{n} {}", n % 4)),
        rows(1..41, |n| format!("{n}:  {}", winner(n))),
        rows(1..41, |n| format!("n={n} {}", winner(n))),
        rows(1..41, |n| format!("sg[{n}] = {}", n % 4)),
        rows(1..41, |n| format!("Case #{n}: {}", n % 4)),
        rows(0..40, |n| format!("sg = {}", n % 4)),
        rows(0..40, |n| bash(n, " ")),
        rows(0..40, |n| bash(n, "\t")),
        rows(1..41, |n| format!("{n},{}", bash(n, ","))),
    ];
    let sure = ["k = 3", "n=40 k=3", "Game 1:", "Results:", "done in 3 ms", "40 terms"];
    let others = "Winners|Grundy values|First or Second|40|40 3|k: 3|S = {1, 3, 4}|moves: 1 3 4|\
        Case #1:|Time: 0.003s|n sg|Bash's game\n-----\nk = 3|Game 1: Bash|结果";
    let mut misread = Vec::new();
    for body in &bodies {
        let clean = guessed(body).unwrap();
        assert!(clean.contains("preperiod 0") && clean.contains("among 40 terms"), "{clean}");
        for title in sure.into_iter().chain(others.split('|')) {
            for text in [format!("{title}\n{body}"), format!("{body}\n{title}")] {
                match guessed(&text) {
                    Ok(report) if report == clean => {}
                    Err(error) if error.starts_with("line ") && !sure.contains(&title) => {}
                    other => misread.push(format!("{title:?} {:.30?} {other:.200?}", text)),
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn an_odd_first_term_is_no_title() {
    assert_says(&format!("Second\n{}", "First\n".repeat(20)), &["before it: Second"]);
    assert_says(&format!("Draw\n{}", "Alice\nBob\n".repeat(20)), &["before it: Draw"]);
    assert_says(
        &rows(1..30, |n| format!("{n} {}", ["Cici", "Kiki"][usize::from(n > 1)])),
        &["n >= 2"],
    );
    assert_says(&joined((0..=40).rev(), "\n"), &["41 terms"]);
    assert_says(&format!("Cici\n{}", "Kiki\n".repeat(20)), &["line 1: `Cici` could be a title"]);
    assert_says("inf\n0\n1\n0\n1", &["line 1: `inf`"]);
    assert_says("k = 2\n0 1 2 0 1 2\nk = 3\n0 1 2 3 0 1 2 3", &["line "]);
}

#[test]
fn a_grid_is_read_by_columns_however_it_is_typed() {
    let columns = ["one period: 0 1\n", "one period: 0 1 2\n", "one period: 0 1 2 3\n"];
    for separator in [" ", "   ", "\t", ",", ", ", ";", " | "] {
        let row = |n| bash(n, separator);
        let header = |cells: &str| cells.replace(' ', separator) + "\n";
        let bare = rows(0..36, row);
        for grid in
            [bare.clone(), header("m=1 m=2 m=3") + &bare, rows(0..36, |n| format!("[{}],", row(n)))]
        {
            assert_says(&grid, &columns);
            assert_says(&grid, &["preperiod 0", "a(0) to a(35)"]);
        }
        for label in ["N", "N:", "n=N"] {
            let body = rows(12..48, |n| label.replace('N', &n.to_string()) + separator + &row(n));
            for cells in ["", "n 1 2 3", " 1 2 3", "n\\m 1 2 3"] {
                assert_says(&(header(cells) + &body), &columns);
                assert_says(&(header(cells) + &body), &["a(12) to a(47)"]);
            }
        }
        assert_says(&(header("1 2 3") + &bare), &["line 1: ", "could be a header"]);
        for short in [7, 35] {
            let holed = rows(0..36, |n| if n == short { format!("1{separator}3") } else { row(n) });
            assert_says(&holed, &[&format!("line {}: ", short + 1), "2 cells, not 3"]);
        }
    }
    let sums = rows(0..32, |n| joined((0..8).map(|m| n ^ m), " "));
    assert_says(&sums, &["Column 2:", "one period: 1 0\n"]);
    let holed =
        rows(0..36, |n| format!("{n}: {}", if n == 7 { "1 3".into() } else { bash(n, " ") }));
    assert_says(&holed, &["line 8: ", "2 cells, not 3"]);
    let letters = rows(0..36, |n| bash(n, " ").replace('0', "L").replace(['1', '2', '3'], "W"));
    assert_says(&letters, &["one period: L W\n", "one period: L W W W\n"]);
}

#[test]
fn a_wrapped_sequence_stays_one() {
    let terms = Vec::from_iter((0..240).map(|n| [0, 1, 0, 1, 2, 3, 2][n % 7]));
    for width in 2..=40 {
        let wrapped = joined(terms.chunks(width).map(|row| joined(row, " ")), "\n");
        assert_says(&wrapped, &["period 7, preperiod 0", "240 terms"]);
        for mark in ["", ":"] {
            let row = |(at, row)| format!("{}{mark} {}", 1 + at * width, joined(row, " "));
            let labelled = joined(terms.chunks(width).enumerate().map(row), "\n");
            assert_says(&labelled, &["period 7, preperiod 0", "a(1) to a(240)"]);
        }
    }
    let either = "0 1 2 3 4 5\n5 0 4 1 3 2\n".repeat(9);
    assert_says(&either, &["could be a grid or one sequence: put tabs"]);
}

#[test]
fn the_table_of_a_problem_keeps_its_n() {
    for answers in [
        ["Kiki", "Cici"],
        ["First player wins", "Bob"],
        ["Yes 1 2", "No"],
        ["3 5 7", "-1"],
        ["7", "INFINITY"],
        ["0.500000", "1.000000"],
        ["Case #1: Yes", "Case #1: No"],
    ] {
        let answer = |n: i32| answers[usize::from(n % 3 == 0)];
        let [won, lost] = answers.map(|answer| answer.trim_start_matches("Case #1: "));
        for first in [-30, -3, 0, 3, 999] {
            let extent = format!("a({first}) to a({})", first + 29);
            let period = format!("one period: {lost} {won} {won}\n");
            let row = |n: i32| format!("{:>5}  {:17}", format!("{n}:"), answer(n));
            let grid = rows(first..first + 30, |n| format!("{}  {}", row(n), answer(n + 1)));
            for table in [
                rows(first..first + 30, row),
                format!("  n\\m  -1\n{}", rows(first..first + 30, row)),
                format!("  n\\m  -1  0\n{grid}"),
            ] {
                let report = guessed(&table).unwrap().replace(", ", " ");
                assert!(report.contains(&extent) && report.contains(&period), "{report}\n{table}");
                assert_eq!(report.starts_with("m = -1:"), table.contains("n\\m"), "{report}");
            }
        }
    }
}

#[test]
fn a_header_is_never_an_edge() {
    let read = |text: &str| Graph::read(text.replace('/', "\n").as_bytes());
    let solved = |text: &str| {
        let graph = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let vertex = |(at, name)| format!("{name}={}", graph.value(at));
        joined(graph.names().iter().enumerate().map(vertex), " ")
    };
    for (text, values) in [
        ("4 3/1 2/2 3/3 4/1", "1=1 2=0 3=1 4=0"),
        ("4 2 1/1 2/2 3", "1=0 2=1 3=0 4=0"),
        ("4 5/0 1/0 2/1 2/1 3/2 3", "0=0 1=2 2=1 3=0"),
        ("3 2/a b/b c", "a=0 b=1 c=0"),
        ("3 -> 2/2 1/1 0", "0=0 1=1 2=0 3=1"),
        ("1 2/２ 3/3 4", "1=1 2=0 3=1 4=0"),
        ("1 2/2 3/3 4", "1=1 2=0 3=1 4=0"),
        ("3/1 2/2 3", "1=0 2=1 3=0"),
        ("3:/0 1/1 2", "0=0 1=1 2=0 3=0"),
        ("start -> 1/1 2/2 3", "start=1 1=0 2=1 3=0"),
        ("c/a b/b d", "c=0 a=0 b=1 d=0"),
    ] {
        assert_eq!(solved(text), values);
    }
    for (text, line) in [
        ("3 2/1 2/2 3", 1),
        ("3 5/1 2/2 3", 1),
        ("4 1/1 2/2 3/3 4/1", 1),
        ("100 2/1 2/2 3", 1),
        ("3 3/0 1/1 2/2 3", 1),
        ("3 7 1/1 2/2 3", 1),
        ("4 3/1 2/2 3/3 4/2/1 3", 1),
        ("3/0 1/1 2", 1),
        ("1/3 2/1 2/2 3", 2),
        ("5/4/1 2/2 3/3 5/1 5", 2),
        ("u v/1 2/2 3", 1),
        ("from,to/-,-/1,2/2,3", 2),
        ("Graph 1/1 2/2 3", 1),
        ("Edges:/1 2/2 3", 1),
        ("My graph/a b/b c", 1),
        ("1 2/2 3/time: 3", 3),
    ] {
        let error = read(text).err().expect(text).to_string();
        assert!(error.starts_with(&format!("line {line}: ")), "{text}: {error}");
    }
    assert!(read("1 2.0/2 3").err().unwrap().to_string().starts_with("`2.0` and `2`"));
    assert!(read("3 2/1 2/2 3").err().unwrap().to_string().ends_with("write `3 -> 2`"));
}
