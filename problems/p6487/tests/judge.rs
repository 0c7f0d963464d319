//! Checks the smallest winning opening against a search of every move.

use std::process::ExitCode;

use judge::Rng;
use judge::search::Search;
use proconio::{input, source::once::OnceSource};

/// The pebbles left, and the most that the next move may take.
type Position = (u64, u64);

fn after_taking(pebbles: u64, take: u64) -> Position {
    (pebbles - take, (2 * take).min(pebbles - take))
}

fn brute_force(text: &str) -> String {
    input! { from OnceSource::from(text), n: u64 }
    let mut search = Search::new(|&(pebbles, most): &Position| {
        (1..=most).map(|take| after_taking(pebbles, take)).collect()
    });
    let opening = (1..=n).find(|&take| !search.wins(&after_taking(n, take)));
    format!("{}\n", opening.expect("taking everything wins"))
}

/// Removes the largest Fibonacci number that fits until one is left.
fn smallest_term(n: u64) -> u64 {
    let (mut fits, mut next) = (1, 2);
    while next <= n {
        (fits, next) = (next, fits + next);
    }
    if fits == n { n } else { smallest_term(n - fits) }
}

fn reference(text: &str) -> String {
    input! { from OnceSource::from(text), n: u64 }
    format!("{}\n", smallest_term(n))
}

/// The rule of the game where a move may only match the one before.
fn lowest_bit(text: &str) -> String {
    input! { from OnceSource::from(text), n: u64 }
    format!("{}\n", 1u64 << n.trailing_zeros())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    format!("{}\n", rng.usize(2..=size * size * 3 / 2 + 2))
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .generator(generate)
        .outcomes_by(&["one", "two", "more"], |output| match output.trim() {
            "1" => vec!["one"],
            "2" => vec!["two"],
            _ => vec!["more"],
        })
        .reference(reference)
        .known_wrong("lowest-bit", lowest_bit)
        .worst_case("largest", |_, _| "1000000000000000\n".into())
        .worst_case("largest-fibonacci", |_, _| "806515533049393\n".into())
        .worst_case("most-terms", |_, _| "806515533049392\n".into())
        .worst_case("two-huge-terms", |_, _| "996908023758528\n".into())
        .checks_input()
        .refuses("empty-heap", "0\n", "empty")
        .run()
}
