//! Stoned Game from its rules: every pile but the one just used is tried.

use std::collections::BinaryHeap;
use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{games, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

/// The piles, and the one that the last move used.
type Game = (Vec<u32>, Option<usize>);

static STONED: Rules<Game> = Rules::new(|(piles, used): &Game, moves| {
    for pile in (0..piles.len()).filter(|&pile| piles[pile] > 0 && Some(pile) != *used) {
        let mut next = piles.clone();
        next[pile] -= 1;
        moves.stones(pile, 1).add(format_args!("take from pile {}", pile + 1), (next, Some(pile)));
    }
})
.reader(read)
.show(|(piles, used)| {
    let barred = used.map(|pile| format!(" (pile {} is barred)", pile + 1));
    piles.iter().join(" ") + &barred.unwrap_or_default()
})
.picture(|(piles, used)| {
    let heaps = Picture::heaps(piles).labels((1..).map(|number| format!("#{number}")));
    let Some(pile) = *used else { return heaps.note("take one stone") };
    heaps
        .mark(pile, Mark::Dark)
        .note(format_args!("take one stone; pile {} was just used, so it is barred", pile + 1))
})
.answers("T", "HL");

fn read(input: &mut Validator) -> Vec<Game> {
    input.games("t", 1..=100, |input| (input.list("n", 1..=100, "a pile", 1..=100), None))
}

/// Plays one game out, in which both take from the largest pile that they may.
fn wins_one_play((piles, _): &Game) -> bool {
    let (mut allowed, mut barred, mut moved_last) = (BinaryHeap::from(piles.clone()), 0, false);
    while let Some(pile @ 1..) = allowed.pop() {
        allowed.push(barred);
        (barred, moved_last) = (pile - 1, !moved_last);
    }
    moved_last
}

fn random(rng: &mut Rng, n: usize, most: u32) -> Vec<u32> {
    (0..n).map(|_| rng.u32(1..=most)).collect()
}

/// Up to `others` piles, and one more that is about as large as all of them together.
fn nearly_half(rng: &mut Rng, others: usize, most: u32) -> String {
    let n = rng.usize(..=others);
    let mut piles = random(rng, n, most);
    let rest: u32 = piles.iter().sum();
    piles.push((rest + rng.u32(..=4)).saturating_sub(2).clamp(1, 100));
    rng.shuffle(&mut piles);
    list(piles)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let (n, most) = (rng.usize(1..=size / 3 + 2), size as u32 / 4 + 1);
        if rng.bool() { list(random(rng, n, most + 1)) } else { nearly_half(rng, 3, most) }
    }))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..5 * size).map(|_| {
        let (others, most) = pick([(1, 100), (5, 30), (99, 1), (99, 100)], rng);
        nearly_half(rng, others, most)
    }))
}

fn full(rng: &mut Rng, scale: usize) -> String {
    games((0..100 * scale).map(|_| list((0..100).map(|_| rng.u32(99..=100)))))
}

/// 99 single stones, with a pile of 98 to 100 before or after them.
fn one_against_all(rng: &mut Rng, scale: usize) -> String {
    games((0..100 * scale).map(|_| {
        let mut piles = [1; 100];
        piles[pick([0, 99], rng)] = rng.u32(98..=100);
        list(piles)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STONED)
        .starts(&[
            "1\n2\n2 3\n",
            "1\n3\n1 2 1\n",
            "1\n3\n1 4 1\n",
            "1\n3\n2 3 3\n",
            "1\n3\n2 3 4\n",
            "1\n3\n2 6 2\n",
            "1\n4\n1 2 3 4\n",
            "1\n4\n3 1 2 3\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["T", "HL"])
        .reference(|text| STONED.answer_with(text, wins_one_play))
        .worst_case("full", full)
        .worst_case("one-against-all", one_against_all)
        .checks_input()
        .run()
}
