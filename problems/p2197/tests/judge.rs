//! Nim searched from its rules, with several positions to an input and empty piles allowed.

use itertools::Itertools;
use judge::search::{Search, sum_moves};
use judge::{Rng, Validator};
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

/// The sample has an empty pile.
fn validate(input: &mut Validator) {
    let positions = input.count("T", 1..=10);
    input.end_line();
    input.repeat(positions, |input| {
        let n = input.count("n", 1..=10_000);
        input.end_line();
        input.ints("a pile", n, 0..=9999);
        input.end_line();
    });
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

/// Balanced piles, half of the time with one bit of the xor left over.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(size, || {
        let count = rng.usize(1..=size.pow(3));
        let pile = |_| [0, 9999, rng.u32(..10_000), rng.u32(..10_000)][rng.usize(..4)];
        let mut piles = (0..count).map(pile).collect_vec();
        let left_over = rng.u32(0..=1) << rng.u32(..14);
        // The xor may pass the largest pile, so its top bit gets a pile of its own.
        let total = piles.iter().fold(left_over, |sum, pile| sum ^ pile);
        piles.extend([total & 8192, total % 8192]);
        rng.shuffle(&mut piles);
        piles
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
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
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
