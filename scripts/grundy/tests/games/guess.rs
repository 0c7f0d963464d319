//! What `guess` makes of the output of real brute forces.

use std::collections::HashMap;
use std::fmt::Display;

use fastrand::Rng;
use grundy::guess::{Guess, Pattern, Terms};

use crate::naive::mex;

const ANSWERS: [[&str; 2]; 7] = [
    ["first", "second"],
    ["First win", "Second win"],
    ["Kiki", "Cici"],
    ["-_-", "=_="],
    [":)", ":("],
    ["Georgia will win", "Bob will win"],
    ["1", "0"],
];

fn guess(text: &str) -> Guess {
    Guess::new(Terms::read(text.as_bytes()).unwrap())
}

fn lines(terms: impl IntoIterator<Item = impl Display>) -> String {
    terms.into_iter().map(|term| format!("{term}\n")).collect()
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let report = guess(text).to_string();
    assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{phrases:?}\n{report}{text}");
}

fn assumed(first: impl Display) -> String {
    format!("assuming that the first is n = {first}.")
}

/// The lost heaps up to `last` if a move takes at most `times` the one before, and not all at first.
fn lost_heaps(times: usize, last: usize) -> Vec<usize> {
    let mut wins = HashMap::new();
    for heap in 0..=last {
        wins.insert((heap, 0), false);
        for limit in 1..=heap {
            let reply = (heap - limit, (times * limit).min(heap - limit));
            wins.insert((heap, limit), wins[&(heap, limit - 1)] || !wins[&reply]);
        }
    }
    (0..=last).filter(|&heap| !wins[&(heap, heap.saturating_sub(1))]).collect()
}

fn answers(lost: &[usize], ns: std::ops::RangeInclusive<usize>, words: [&str; 2]) -> String {
    lines(ns.map(|n| words[usize::from(lost.contains(&n))]))
}

#[test]
fn an_answer_is_one_term_whatever_its_label() {
    let labels = "|Case #N: |Case N: |Game #N: |Test N: |Case#N:|Case # N: |#N |Scenario #N:\n|\
        Case #1: |N |N. |n = N: |f(N) = |N -> ";
    for (label, words) in labels.split('|').flat_map(|label| ANSWERS.map(|words| (label, words))) {
        let line =
            |n: usize| label.replace('N', &n.to_string()) + words[usize::from(n.is_multiple_of(4))];
        let period = format!("one period: {0} {0} {0} {1}\n", words[0], words[1]);
        let report = guess(&lines((1..=16).map(line))).to_string().replace(", ", " ");
        assert!(
            report.contains("period 4 preperiod 0") && report.contains(&period),
            "{label}{report}"
        );
    }
    assert_says("sg=[W,L,W,L,W,L]", &["period 2, preperiod 0"]);
    let cases = lines((1..=9).map(|n| format!("Case #{n}: {}", n % 3)));
    assert_says(&cases, &["period 3,", "without their labels", &assumed(1)]);
    assert_says(&"First win, First win, Second win, ".repeat(3), &["period 3,", "between commas"]);
    assert_says(
        &"No\nYes 1\nYes 2\n".repeat(3),
        &["period 3, preperiod 0", "one answer to a line"],
    );
    assert_says(&"W L W W\nL W W L\nW W L W\n".repeat(2), &["period 3,", "Read as words"]);
}

#[test]
fn a_string_is_read_character_by_character() {
    assert_says("010123201012320101232", &["period 7,", "single digits"]);
    for period in ["0101232", "1213121", "LWLWWWW"] {
        let string = period.repeat(19);
        for width in [10, 25, 60, 1000] {
            let wrapped = string.as_bytes().chunks(width).map(String::from_utf8_lossy);
            assert_says(&lines(wrapped), &["period 7, preperiod 0", "133 terms", "Read as single"]);
        }
    }
    assert_says(&"1000000007\n1000000009\n".repeat(4), &["period 2,", "Read as integers"]);
}

#[test]
fn indices_may_have_a_step() {
    let pairs = || (0..12).map(|i| format!("{} {}", 2 * i, i % 3));
    for text in [lines(pairs()), lines(pairs().rev())] {
        assert_says(&text, &["period 3,", "a(n + 6) = a(n)", "a(22)", "from 0 in steps of 2"]);
    }
    let gap = Terms::read("1 0\n2 1\n3 0\n5 0\n".as_bytes()).unwrap_err().to_string();
    assert!(gap.starts_with("line 4: the index goes from 3 to 5"), "{gap}");
}

#[test]
#[ignore = "slow"]
fn rare_answers_are_named_from_any_small_start() {
    for (lost, name) in [
        (lost_heaps(2, 300), "the Fibonacci numbers"),
        (lost_heaps(1, 300), "the powers of 2"),
        (vec![1, 3, 9, 27, 81, 243], "the powers of 3"),
        ((0..18).map(|root| root * root).collect(), "the squares"),
    ] {
        for (first, last) in (0..=3).flat_map(|first| (40..=300).map(move |last| (first, last))) {
            let words = ANSWERS[last % ANSWERS.len()];
            let statement = format!("`{}` falls on {name}\n", words[1]);
            assert_says(&answers(&lost, first..=last, words), &[&statement, &assumed(first)]);
        }
    }
    let lost = lost_heaps(2, 100);
    let values = lines((2..=100).map(|n| if lost.contains(&n) { 0 } else { 1 + n * n / 7 % 5 }));
    assert_says(&values, &["`0` falls on the Fibonacci", "n = 2 3 5 8 13 21 34 55 89\n"]);
    let cases = answers(&lost, 2..=100, ANSWERS[1]);
    let cases =
        lines(cases.lines().zip(1..).map(|(answer, case)| format!("Case {case}: {answer}")));
    assert_says(&cases, &["Fibonacci", &assumed(2)]);
}

#[test]
fn rare_answers_may_follow_other_recurrences() {
    let lucas = [1, 3, 4, 7, 11, 18, 29, 47, 76];
    assert_says(&answers(&lucas, 1..=100, ANSWERS[0]), &["= x(k-1) + x(k-2)\n", &assumed(1)]);
    // These heaps are 2, 3, 4, 6, 8, 11, 15, 21, 29 and so on.
    let thrice = answers(&lost_heaps(3, 200), 2..=200, ANSWERS[0]);
    assert_says(&thrice, &["= x(k-1) + x(k-4)\n", &assumed(2)]);
    let indexed = lines((1..300_u32).map(|n| format!("{n} {}", (n + 1).is_power_of_two())));
    assert_says(&indexed, &["= 2x(k-1) + 1\n", "paired with n from 1."]);
}

#[test]
fn halving_rules() {
    let mut values = Vec::new();
    for heap in 0..200 {
        values.push(mex((1..=heap / 2).map(|take| values[heap - take])));
    }
    let rule = "a(2n) = n and a(2n + 1) = a(n)\n";
    assert_says(&lines(&values[..9]), &[rule]);
    for (first, end) in (0..=2).flat_map(|first| (16..200).map(move |end| (first, end))) {
        assert_says(&lines(&values[first..end]), &[rule, &assumed(first)]);
    }
}

#[test]
fn the_lowest_set_bit() {
    assert_says("1 2 1 4 1 2 1 8", &["is the lowest set bit", &assumed(1)]);
    let exponent = |n: u32| (0..9).find(|bit| n >> bit & 1 == 1);
    for (first, last) in (0..=2).flat_map(|first| (16..200).map(move |last| (first, last))) {
        let bits = lines((first..=last).map(|n| exponent(n).map_or(0, |bit| 1 << bit)));
        assert_says(&bits, &["is the lowest set bit", &assumed(first)]);
        let exponents = lines((first..=last).map(|n| exponent(n).unwrap_or(0)));
        assert_says(&exponents, &["is the exponent of the lowest set bit", &assumed(first)]);
    }
}

#[test]
fn a_long_last_run_is_no_period() {
    let two_losses = guess(&answers(&[9, 27], 1..=40, ANSWERS[1]));
    assert_eq!(two_losses.patterns(), [Pattern::Runs(vec![0, 8, 9, 26, 27])]);
    for lost in [[2, 3, 7, 19, 23], [1, 5, 30, 64, 97]] {
        for last in (100..150).chain([300, 3000]) {
            let found = guess(&answers(&lost, 1..=last, ANSWERS[1]));
            assert!(matches!(found.patterns(), [Pattern::Runs(_)]), "{found}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn noise_follows_no_rule() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..3000 {
        let (len, rarity, values) = (rng.usize(30..300), rng.u8(2..30), rng.u8(1..8));
        let noise =
            lines((0..len).map(|_| if rng.u8(..rarity) == 0 { 0 } else { rng.u8(1..=values) }));
        let found = guess(&noise);
        assert!(!matches!(found.patterns(), [Pattern::Rule { .. }]), "{found}");
        assert!(found.to_string().contains("Read as integers, assuming"), "{found}");
    }
}

/// The Grundy values of the heaps below `end`.
fn values(end: usize, options: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
    let mut values = Vec::new();
    for heap in 0..end {
        values.push(mex(options(heap).into_iter().map(|left| values[left])));
    }
    values.into_iter().map(|value| value as usize).collect()
}

#[test]
fn a_period_with_exceptions_names_them_at_any_length() {
    let subtractions = |n: usize| (2..n).filter(|&d| n.is_multiple_of(d)).map(|d| n - d).collect();
    let lost = values(1001, subtractions).into_iter().enumerate().filter(|it| it.1 == 0);
    let lost = Vec::from_iter(lost.map(|(n, _)| n));
    for last in 32..=1000 {
        let known = [2, 8, 32, 128, 512, 2048];
        let (seen, unseen) = known.split_at(known.partition_point(|&n| n <= last));
        let seen = Vec::from_iter(seen.iter().map(usize::to_string)).join(", ");
        let table = answers(&lost, 1..=last, ["Alice", "Bob"]);
        let period =
            format!("period 2, except at n = {seen}\n  one period, from n = 1: Bob Alice\n");
        let rule = format!("2 times the powers of 4, so {} is next", unseen[0]);
        assert_says(&table, &[&period, &rule, &assumed(1)]);
    }
    let with_squares = lines((1..200_u32).map(|n| if n.isqrt().pow(2) == n { 1000 } else { n }));
    assert_says(&with_squares, &["arithmetic period 1, step 1, except at n = 1, 4, 9,", "squares"]);
    let with_no_rule = lines((0..100).map(|n| if [3, 17, 40].contains(&n) { 7 } else { n % 3 }));
    assert_says(
        &with_no_rule,
        &["period 3, except at n = 3, 17, 40\n", "more exceptions may come"],
    );
}

#[test]
fn games_with_no_period_or_recurrence_get_none() {
    let unequal_splits = |end| {
        let mut values = Vec::new();
        for heap in 0..end {
            let small = (1..heap).filter(|small| 2 * small < heap);
            values.push(mex(small.map(|small| values[small] ^ values[heap - small])));
        }
        values.into_iter().map(|value| value as usize).collect()
    };
    let mut tables: Vec<Vec<usize>> = vec![unequal_splits(400)];
    tables.extend((3..=7).map(|k| values(400, |heap| (heap - heap / k..heap).collect())));
    // Rounded multiples of the golden ratio, as in Wythoff's game, and of the root of 2.
    tables.push((0..400_usize).map(|n| (n + (5 * n * n).isqrt()) / 2).collect());
    tables.push((0..400_usize).map(|n| (2 * n * n).isqrt()).collect());
    for (table, end) in tables.iter().flat_map(|it| (100..400).step_by(7).map(move |end| (it, end)))
    {
        let found = guess(&lines(&table[..end]));
        assert!(matches!(found.patterns(), [] | [Pattern::Runs(_)]), "{found}");
    }
}

#[test]
fn an_assumed_start_is_stated_first() {
    let first_line = |text| guess(text).to_string().lines().next().unwrap().to_owned();
    assert_eq!(first_line("1 0 1 0 1 0"), format!("Read as integers, {}", assumed(0)));
    assert!(
        first_line("1: 1\n2: 0\n3: 1\n4: 0\n5: 1\n").starts_with("Guess, not a proof: period 2")
    );
}

#[test]
fn each_column_of_a_grid_has_its_guess() {
    let periods = [3, 4, 5].map(|period| Pattern::Period { preperiod: 0, period, step: 0 });
    let cells =
        |n: usize| [3, 4, 5].map(|period| ANSWERS[1][usize::from(n.is_multiple_of(period))]);
    let bare = lines((1..=20).map(|n| cells(n).join("\t")));
    let labelled = lines((1..=20).map(|n| format!("{n:2}:  {}", cells(n).join("   "))));
    let labelled = format!("n\\m  2  3  4\n{labelled}");
    let nested = format!("{:?}", Vec::from_iter((0..20).map(|n| [n % 3, n % 4, n % 5])));
    for grid in [
        &bare,
        &format!("\u{feff}```\nBash's game\n{}```", bare.replace('\n', "\r\n\r\n")),
        &labelled,
        &nested,
    ] {
        assert_eq!(guess(grid).patterns(), periods, "{grid}");
    }
    assert_says(&bare, &["Column 1:\n", "\n\nColumn 3:\n"]);
    assert_says(&labelled, &["m = 4:\nGuess, not a proof: period 5,", "paired with n from 1."]);
    for label in ["N", "N:", "Case N:"] {
        let pairs =
            lines((1..20).map(|n| format!("{}\t{}", label.replace('N', &n.to_string()), n % 3)));
        assert_eq!(guess(&pairs).patterns(), &periods[..1], "{pairs}");
    }
}

#[test]
fn entries_on_one_line_keep_their_first_term() {
    for (open, entry, separator, close) in [
        ("{", "N: V", ", ", "}"),
        ("sg = {", "N: V", ", ", "}"),
        ("defaultdict(<class 'int'>, {", "N: V", ", ", "})"),
        ("{", "\"N\":V", ",", "}"),
        ("", "sg[N]=V", " ", ""),
        ("", "f(N) = V", "; ", ";"),
        ("[", "(N, V)", ", ", "]"),
        ("[", "[N, V]", ", ", "]"),
    ] {
        let entry = |n: u32| entry.replace('N', &n.to_string()).replace('V', &(n % 4).to_string());
        let text = open.to_owned() + &Vec::from_iter((1..=12).map(entry)).join(separator) + close;
        assert_says(&text, &["period 4, preperiod 0", "one period: 1 2 3 0\n", "a(1) to a(12)"]);
    }
    assert_says("game: 0 1 2 0 1 2 0", &["one period: 0 1 2\n", "7 terms"]);
}
