//! Checks the count by playing Nim on every subset, with every marked pile.

mod dice_game;
mod halving_game;
mod nim_k_game;

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Rng, Rules, Validator, parse};

const MODULUS: u64 = 1_000_000_007;

static NIM: Rules<Vec<usize>, usize> = Rules::sum("pile", |&pile: &usize, moves| {
    for take in 1..=pile {
        moves.add(format_args!("take {take}"), pile - take);
    }
});

fn read(input: &mut Validator) -> Vec<usize> {
    input.list("N", 1..=200, "a pile", 1..=200)
}

fn brute_force(text: &str) -> String {
    let mut lost = 0;
    for subset in parse(text, read).into_iter().powerset() {
        for marked in 0..subset.len() {
            let mut others = subset.clone();
            let openings = NIM.options(&vec![others.remove(marked)]);
            lost += u32::from(openings.iter().all(|left| NIM.wins(&[&others[..], left].concat())));
        }
    }
    format!("{lost}\n")
}

/// The textbook table of subsets by xor, built afresh for each marked pile.
fn count_by_xor(text: &str, is_lost: fn(usize, usize) -> bool) -> String {
    let piles = parse(text, read);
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

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=size.min(6));
    // The fewer the piles, the larger the search can afford them.
    let largest = [200, 30, 15, 9, 7, 5][n - 1].min(2 * size * size);
    list((0..n).map(|_| rng.usize(1..=largest)))
}

/// With few different sizes only some xors can be made, and many of them equal a pile.
/// A stray pile, often at an end, may be the only way to some of them.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([200, rng.usize(1..=2 * size), rng.usize(1..=20 * size)], rng);
    let size_count = pick([1, 3, 8, 200], rng);
    let pile = |_| pick([1, 200, 1 << rng.u32(..8), rng.usize(1..=200), rng.usize(1..=200)], rng);
    let sizes = (0..size_count).map(pile).collect_vec();
    let mut piles = (0..n).map(|_| pick(&sizes, rng)).collect_vec();
    for _ in 0..rng.usize(..3) {
        piles[pick([0, n - 1, rng.usize(..n)], rng)] = rng.usize(1..=200);
    }
    list(piles)
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain("it counts the losing set-ups, and its input names none of them")
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output == "0\n" { "zero" } else { "positive" }]
        })
        .reference(|text| count_by_xor(text, |others, marked| others >= marked))
        .known_wrong("equal-xor-wins", |text| count_by_xor(text, |others, marked| others > marked))
        .worst_case("random", |rng, scale| list((0..200 * scale).map(|_| rng.usize(1..=200))))
        .worst_case("all-different", |_, scale| list((0..200 * scale).map(|i| i % 200 + 1)))
        .worst_case("all-equal", |_, scale| list(vec![200; 200 * scale]))
        // No xor of the others makes any of the first seven piles.
        .worst_case("independent-piles", |_, scale| list((0..200 * scale).map(|i| 1 << i.min(7))))
        .checks_input()
        .refuses("pile-beyond-the-table", "2\n1 4096\n", "a pile")
        .side_game("dice", &dice_game::RULES, dice_game::STARTS)
        .side_game("halving", &halving_game::RULES, halving_game::STARTS)
        .side_game("nim_k", &nim_k_game::RULES, nim_k_game::STARTS)
        .run()
}
