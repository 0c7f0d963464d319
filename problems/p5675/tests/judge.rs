//! Checks the count by playing Nim on every subset, with every marked pile.

use std::process::ExitCode;

use itertools::Itertools;
use judge::search::Search;
use judge::{Rng, Validator};
use proconio::{input, source::once::OnceSource};

const MODULUS: u64 = 1_000_000_007;

/// The results of a move in pile `i`, sorted and without empty piles so that equal games meet.
fn moves_in(piles: &[usize], i: usize) -> impl Iterator<Item = Vec<usize>> + '_ {
    (0..piles[i]).map(move |left| {
        let mut next = piles.to_vec();
        next[i] = left;
        next.retain(|&stones| stones > 0);
        next.sort_unstable();
        next
    })
}

fn brute_force(text: &str) -> String {
    input! { from OnceSource::from(text), piles: [usize] }
    let mut nim = Search::new(|piles: &Vec<usize>| {
        (0..piles.len()).flat_map(|i| moves_in(piles, i)).collect()
    });
    let mut lost = 0;
    for subset in piles.into_iter().powerset() {
        for marked in 0..subset.len() {
            lost += u32::from(moves_in(&subset, marked).all(|next| nim.wins(&next)));
        }
    }
    format!("{lost}\n")
}

/// The textbook table of subsets by xor, built afresh for each marked pile.
fn count_by_xor(text: &str, is_lost: fn(usize, usize) -> bool) -> String {
    input! { from OnceSource::from(text), piles: [usize] }
    let mut lost = 0;
    for (marked, &stones) in piles.iter().enumerate() {
        let mut subsets = [0; 256];
        subsets[0] = 1;
        for &pile in piles[..marked].iter().chain(&piles[marked + 1..]) {
            subsets = std::array::from_fn(|xor| (subsets[xor] + subsets[xor ^ pile]) % MODULUS);
        }
        let losing_xors = (0..256).filter(|&xor| is_lost(xor, stones));
        lost += losing_xors.map(|xor| subsets[xor]).sum::<u64>();
    }
    format!("{}\n", lost % MODULUS)
}

fn validate(input: &mut Validator) {
    let n = input.count("N", 1..=200);
    input.end_line();
    input.ints("a pile", n, 1..=200);
    input.end_line();
}

fn row(n: usize, pile: impl FnMut(usize) -> usize) -> String {
    format!("{n}\n{}\n", (0..n).map(pile).join(" "))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=size.min(6));
    // The fewer the piles, the larger the search can afford them.
    let largest = [200, 30, 15, 9, 7, 5][n - 1].min(2 * size * size);
    row(n, |_| rng.usize(1..=largest))
}

/// With few different sizes only some xors can be made, and many of them equal a pile.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = [200, rng.usize(1..=2 * size), rng.usize(1..=20 * size)][rng.usize(..3)];
    let size_count = [1, 3, 8, 200][rng.usize(..4)];
    let pile =
        |_| [1, 200, 1 << rng.u32(..8), rng.usize(1..=200), rng.usize(1..=200)][rng.usize(..5)];
    let sizes = (0..size_count).map(pile).collect_vec();
    row(n, |_| sizes[rng.usize(..size_count)])
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain("it counts the losing set-ups, and its input names none of them")
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output == "0\n" { "zero" } else { "positive" }]
        })
        .reference(|text| count_by_xor(text, |others, marked| others >= marked))
        .known_wrong("equal-xor-wins", |text| count_by_xor(text, |others, marked| others > marked))
        .worst_case("random", |rng, scale| row(200 * scale, |_| rng.usize(1..=200)))
        .worst_case("all-different", |_, scale| row(200 * scale, |i| i % 200 + 1))
        .worst_case("all-equal", |_, scale| row(200 * scale, |_| 200))
        // No xor of the others makes any of the first seven piles.
        .worst_case("independent-piles", |_, scale| row(200 * scale, |i| 1 << i.min(7)))
        .checks_input()
        .refuses("pile-beyond-the-table", "2\n1 4096\n", "a pile")
        .run()
}
