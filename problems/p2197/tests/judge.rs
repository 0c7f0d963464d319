//! Nim searched from its rules, with several positions to an input and empty piles allowed.

use itertools::Itertools;
use judge::Rng;
use judge::search::{Search, sum_moves};
use proconio::{input, source::once::OnceSource};
use std::{cell::RefCell, process::ExitCode};

type Piles = Vec<u32>;

thread_local! {
    static NIM: RefCell<Search<Piles>> = RefCell::new(Search::new(|piles| {
        sum_moves(piles, |pile| (0..pile).map(|left| [left]))
    }));
}

fn first_wins(piles: &Piles) -> bool {
    NIM.with_borrow_mut(|nim| nim.wins(piles))
}

/// Bouton's own form of the test: some binary column holds an odd number of ones.
fn has_odd_column(piles: &Piles) -> bool {
    (0..14).any(|bit| piles.iter().filter(|&pile| pile >> bit & 1 == 1).count() % 2 == 1)
}

fn answer(text: &str, wins: fn(&Piles) -> bool) -> String {
    input! { from OnceSource::from(text), positions: [[u32]] }
    positions.iter().map(|piles| if wins(piles) { "Yes\n" } else { "No\n" }).collect()
}

fn to_input(count: usize, mut position: impl FnMut() -> Piles) -> String {
    let positions = (0..count).map(|_| position());
    let lines = positions.map(|piles| format!("{}\n{}", piles.len(), piles.iter().join(" ")));
    format!("{count}\n{}\n", lines.format("\n"))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size, || {
        let count = rng.usize(1..=size.div_ceil(2));
        let tries = (0..5).map(|_| (0..count).map(|_| rng.u32(0..=size as u32)).collect());
        tries.find_or_last(|piles| !first_wins(piles)).unwrap()
    })
}

/// Each size occurs twice, which loses, unless one pile is then changed.
fn twins(rng: &mut Rng, scale: usize) -> String {
    to_input(10 * scale, || {
        let mut piles = (0..5000).flat_map(|_| [rng.u32(1000..10_000); 2]).collect_vec();
        piles[0] ^= rng.u32(0..2);
        rng.shuffle(&mut piles);
        piles
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .generator(generate)
        .outcomes(&["Yes", "No"])
        .reference(|text| answer(text, has_odd_column))
        .known_wrong("only-equal-pairs-lose", |text| {
            answer(text, |piles| piles.iter().counts().iter().any(|(&&a, n)| a > 0 && n % 2 == 1))
        })
        .worst_case("twins", twins)
        .worst_case("empty-piles", |_, scale| to_input(10 * scale, || vec![0; 10_000]))
        .checks_input()
        .run()
}
