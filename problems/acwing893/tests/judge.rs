//! Set Nim searched from its rules, with all the piles in one position.

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{iter::repeat_with, process::ExitCode};

const MAX_PILE: usize = 10_000;

/// A pile's stones, and the set S of amounts that may be taken from it.
type Pile = (usize, Vec<usize>);

static NIM: Rules<Vec<Pile>, Pile> = Rules::sum("pile", |(stones, set): &Pile, moves| {
    for take in set.iter().filter(|&take| take <= stones) {
        moves.stones(0, *take).add(format_args!("take {take}"), (stones - take, set.clone()));
    }
})
.reader(|input| vec![read(input)])
.show(|(stones, _)| stones.to_string())
.picture(|(stones, set)| {
    let amounts = set.iter().sorted().join(", ");
    Picture::heaps([stones]).note(format_args!("amounts that you may take: {amounts}"))
})
.answers("Yes", "No");

fn read(input: &mut Validator) -> Vec<Pile> {
    let set = input.list("k", 1..=100, "a member of the set", 1..=MAX_PILE);
    input.ensure(!set.contains(&0), "a move must take a stone");
    input.ensure(set.iter().all_unique(), "the members are distinct");
    let piles = input.list("n", 1..=100, "a pile", 1..=MAX_PILE);
    piles.into_iter().map(|stones| (stones, set.clone())).collect()
}

/// Stopping at the first member that is too large hides any smaller one behind it.
static STOPS_EARLY: Rules<Vec<Pile>, Pile> = Rules::sum("pile", |(stones, set): &Pile, moves| {
    set.iter().take_while(|&s| s <= stones).for_each(|s| moves.add(s, (stones - s, set.clone())));
});

/// Gives the xor of the Grundy values of piles up to `largest`, straight from their definition.
fn xor_for(set: &[usize], largest: usize) -> impl Fn(&[usize]) -> usize {
    let mut values = vec![];
    for pile in 0..=largest {
        let mut seen = vec![false; set.len() + 1];
        set.iter().filter(|&&s| s <= pile).for_each(|s| seen[values[pile - s]] = true);
        values.push(seen.iter().position(|seen| !seen).unwrap());
    }
    move |piles| piles.iter().fold(0, |sum, &pile| sum ^ values[pile])
}

fn textbook(piles: &[Pile]) -> bool {
    let stones = piles.iter().map(|pile| pile.0).collect_vec();
    xor_for(&piles[0].1, *stones.iter().max().unwrap())(&stones) != 0
}

/// `count` different members from 1 to `largest`, in random order.
fn random_set(rng: &mut Rng, count: usize, largest: usize) -> Vec<usize> {
    repeat_with(|| rng.usize(1..=largest)).unique().take(count).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (members, count) = (rng.usize(1..=size.div_ceil(2)), rng.usize(1..=size.div_ceil(4)));
    let piles = (0..count).map(|_| rng.usize(1..=4 * size / count)).collect_vec();
    list(random_set(rng, members, size + 1)) + &list(piles)
}

/// Members up to `largest`, and large piles redrawn until their values have the xor `target`.
fn full_size(rng: &mut Rng, scale: usize, largest: usize, target: usize) -> String {
    let set = random_set(rng, 100 * scale, (largest * scale).min(MAX_PILE));
    let xor = xor_for(&set, MAX_PILE);
    let mut tries = repeat_with(|| {
        (1..100 * scale).map(|_| rng.usize(1..=MAX_PILE)).chain([MAX_PILE]).collect_vec()
    });
    list(&set) + &list(tries.find(|piles| xor(piles) == target).unwrap())
}

/// Dense sets give large values. Piles at and beside a member show whether that move is seen.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (members, count) = (rng.usize(..10 * size), rng.usize(1..=size * size));
    let largest = pick([members, 3 * members, MAX_PILE - 1], rng);
    let mut set = random_set(rng, members, largest);
    set.push(pick([largest + 1, MAX_PILE], rng));
    let (xor, target) = (xor_for(&set, MAX_PILE), pick([0, 1 << rng.u32(..7)], rng));
    let mut pile = || {
        let near_a_member = pick(&set, rng) + rng.usize(0..=2) - 1;
        pick([1, MAX_PILE, near_a_member, rng.usize(1..=MAX_PILE)], rng).clamp(1, MAX_PILE)
    };
    let tries = (0..500).map(|_| (0..count).map(|_| pile()).collect_vec());
    let piles = tries.find_or_last(|piles| xor(piles) == target).unwrap();
    list(&set) + &list(piles)
}

/// With the set 1 to k, a pile is worth its size modulo k + 1. One is worth k, the most that can be,
/// and others cancel it bit by bit. The rest are as large as can be.
fn greatest_value(rng: &mut Rng, scale: usize) -> String {
    let k = 100 * scale;
    let bits = (0..=k.ilog2()).map(|bit| 1 << bit).filter(|bit| k & bit != 0);
    let mut piles =
        bits.chain([k]).map(|value| MAX_PILE - (MAX_PILE - value) % (k + 1)).collect_vec();
    piles.resize(100 * scale, MAX_PILE);
    list(random_set(rng, k, k)) + &list(piles)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&NIM)
        .starts(&[
            "3\n1 3 4\n2\n5 6\n",
            "2\n1 2\n1\n7\n",
            "3\n1 3 4\n1\n9\n",
            "2\n2 5\n2\n4 7\n",
            "3\n1 2 3\n2\n5 9\n",
            "3\n1 3 4\n2\n6 10\n",
            "2\n2 3\n3\n3 7 8\n",
            "2\n2 5\n3\n2 4 7\n",
            "3\n1 3 4\n3\n4 5 8\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| NIM.answer_with(text, |piles| textbook(piles)))
        .known_wrong("assumes-a-sorted-set", |text| NIM.answer_with(text, |p| STOPS_EARLY.wins(p)))
        .worst_case("largest-values-lost", |rng, scale| full_size(rng, scale, 100, 0))
        .worst_case("won-by-bit-64", |rng, scale| full_size(rng, scale, 100, 64))
        .worst_case("greatest-value", greatest_value)
        .worst_case("dense-set-lost", |rng, scale| full_size(rng, scale, 300, 0))
        .worst_case("sparse-set-lost", |rng, scale| full_size(rng, scale, MAX_PILE, 0))
        .checks_input()
        .refuses("a-move-that-takes-nothing", "2\n0 1\n1\n5\n", "an amount")
        .refuses("a-pile-beyond-the-table", "1\n1\n1\n1000001\n", "a pile")
        .refuses("too-many-amounts", "2001\n", "2000")
        .run()
}
