//! Set Nim searched from its rules, with all the piles in one position.

use itertools::Itertools;
use judge::Rng;
use judge::search::{self, sum_moves};
use proconio::{input, source::once::OnceSource};
use std::{iter::repeat_with, process::ExitCode};

const MAX_PILE: usize = 10_000;

fn first_wins(set: &[usize], piles: &[usize]) -> bool {
    search::wins(piles.to_vec(), |piles| {
        sum_moves(piles, |pile| set.iter().filter_map(move |&s| Some([pile.checked_sub(s)?])))
    })
}

/// The Grundy values of the piles from 0 to `largest`, straight from their definition.
fn values(set: &[usize], largest: usize) -> Vec<usize> {
    let mut values = vec![];
    for pile in 0..=largest {
        let mut seen = vec![false; set.len() + 1];
        set.iter().filter(|&&s| s <= pile).for_each(|s| seen[values[pile - s]] = true);
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    values
}

fn xor(values: &[usize], piles: &[usize]) -> usize {
    piles.iter().fold(0, |sum, &pile| sum ^ values[pile])
}

fn textbook(set: &[usize], piles: &[usize]) -> bool {
    xor(&values(set, *piles.iter().max().unwrap()), piles) != 0
}

/// Stopping at the first member that is too large hides any smaller one behind it.
fn assumes_sorted(set: &[usize], piles: &[usize]) -> bool {
    search::wins(piles.to_vec(), |piles| {
        sum_moves(piles, |pile| set.iter().map_while(move |&s| Some([pile.checked_sub(s)?])))
    })
}

fn answer(text: &str, wins: fn(&[usize], &[usize]) -> bool) -> String {
    input! { from OnceSource::from(text), set: [usize], piles: [usize] }
    if wins(&set, &piles) { "Yes\n" } else { "No\n" }.into()
}

fn to_input(set: &[usize], piles: &[usize]) -> String {
    [set, piles].map(|list| format!("{}\n{}\n", list.len(), list.iter().join(" "))).concat()
}

/// `count` different members from 1 to `largest`, in random order.
fn random_set(rng: &mut Rng, count: usize, largest: usize) -> Vec<usize> {
    repeat_with(|| rng.usize(1..=largest)).unique().take(count).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (members, count) = (rng.usize(1..=size.div_ceil(2)), rng.usize(1..=size.div_ceil(4)));
    let piles = (0..count).map(|_| rng.usize(1..=4 * size / count)).collect_vec();
    to_input(&random_set(rng, members, size + 1), &piles)
}

/// Members up to `largest`, and large piles redrawn until their values have the xor `target`.
fn full_size(rng: &mut Rng, scale: usize, largest: usize, target: usize) -> String {
    let set = random_set(rng, 100 * scale, (largest * scale).min(MAX_PILE));
    let values = values(&set, MAX_PILE);
    let mut tries = repeat_with(|| {
        (1..100 * scale).map(|_| rng.usize(1..=MAX_PILE)).chain([MAX_PILE]).collect_vec()
    });
    to_input(&set, &tries.find(|piles| xor(&values, piles) == target).unwrap())
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .generator(generate)
        .outcomes(&["Yes", "No"])
        .reference(|text| answer(text, textbook))
        .known_wrong("assumes-a-sorted-set", |text| answer(text, assumes_sorted))
        .worst_case("largest-values-lost", |rng, scale| full_size(rng, scale, 100, 0))
        .worst_case("won-by-bit-64", |rng, scale| full_size(rng, scale, 100, 64))
        .worst_case("dense-set-lost", |rng, scale| full_size(rng, scale, 300, 0))
        .worst_case("sparse-set-lost", |rng, scale| full_size(rng, scale, MAX_PILE, 0))
        .checks_input()
        .refuses("a-move-that-takes-nothing", "2\n0 1\n1\n5\n", "an amount")
        .refuses("a-pile-beyond-the-table", "1\n1\n1\n1000001\n", "a pile")
        .refuses("too-many-amounts", "2001\n", "2000")
        .run()
}
