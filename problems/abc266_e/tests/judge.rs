//! The game followed through every run of throws, and whole strategies scored one by one.

use judge::generate::line;
use judge::{Solution, Validator, ensure_searchable, parse};
use std::process::ExitCode;

fn read(input: &mut Validator) -> usize {
    input.line(|input| input.int("N", 1..=100))
}

/// The best total of the scores over all 6^n runs that begin with `thrown`. A run that is stopped
/// early stands for all the ways in which it could have gone on.
fn best_total(thrown: &mut Vec<u64>, n: usize) -> u64 {
    let by_stopping = thrown.last().map(|face| face * 6u64.pow((n - thrown.len()) as u32));
    let by_throwing = (thrown.len() < n).then(|| {
        let mut total = 0;
        for face in 1..=6 {
            thrown.push(face);
            total += best_total(thrown, n);
            thrown.pop();
        }
        total
    });
    by_stopping.max(by_throwing).expect("a player can stop or throw")
}

fn brute_force(text: &str) -> String {
    let n = parse(text, read);
    ensure_searchable(n <= 10);
    format!("{:.10}\n", best_total(&mut Vec::new(), n) as f64 / 6f64.powi(n as i32))
}

/// The expected score of keeping each throw, counted from 1, if it shows `least_kept` or more.
fn score(n: usize, least_kept: impl Fn(usize) -> u32) -> f64 {
    let (mut score, mut still_playing) = (0.0, 1.0);
    for throw in 1..=n {
        let least = if throw == n { 1.0 } else { f64::from(least_kept(throw)) };
        let stops = still_playing * (7.0 - least) / 6.0;
        score += stops * (least + 6.0) / 2.0;
        still_playing -= stops;
    }
    score
}

/// Tries every strategy that keeps only a 6 at first, later a 5 too, and then a 4 too.
fn best_strategy(n: usize) -> f64 {
    let changes = (1..=n).flat_map(|five| (five..=n).map(move |four| (five, four)));
    let score_of =
        |(five, four)| score(n, |throw| 4 + u32::from(throw < five) + u32::from(throw < four));
    changes.map(score_of).fold(0.0, f64::max)
}

/// Adds up the chances that some throw beats 0, beats 1, and so on.
fn best_of_all_throws(n: usize) -> f64 {
    (0..6).map(|face| 1.0 - (f64::from(face) / 6.0).powi(n as i32)).sum()
}

fn choice_before_the_throw(n: usize) -> f64 {
    (0..n).fold(0.0, |value, _| value.max(score(1, |_| 1)))
}

fn answer(text: &str, value: fn(usize) -> f64) -> String {
    format!("{:.10}\n", value(parse(text, read)))
}

fn every_input(solution: &Solution) {
    for n in 1..=100 {
        let printed: f64 = solution.run(&line([n])).trim().parse().unwrap();
        assert!((printed - best_strategy(n)).abs() < 1e-9, "N = {n} gives {printed}");
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("one player plays against a die, so no position is won or lost")
        .validator(read)
        .brute_force(brute_force)
        .generator(|rng, size| line([rng.usize(1..=size.min(7))]))
        .quick_inputs(50)
        .middle_generator(|rng, size| line([rng.usize(10 * size - 9..=10 * size)]))
        .reference(|text| answer(text, best_strategy))
        .known_wrong("choice-before-the-throw", |text| answer(text, choice_before_the_throw))
        .known_wrong("best-of-all-throws", |text| answer(text, best_of_all_throws))
        .known_wrong("always-keep-4", |text| answer(text, |n| score(n, |_| 4)))
        .worst_case("most-throws", |_, scale| line([100 * scale]))
        // With one more throw, a plain 6 would be within the tolerance.
        .worst_case("just-short-of-6", |_, scale| line([70 * scale]))
        .slow_test("every_input", every_input)
        .checks_input()
        .refuses("no-throw", "0\n", "N")
        .run()
}
