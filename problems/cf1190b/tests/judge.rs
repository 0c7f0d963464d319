//! The stone game from its rules: every take is tried, even one that loses on the spot.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{list, pick};
use judge::{Outcome, Picture, Rng, Rules, Validator};

const PILES: usize = 100_000;
const STONES: u32 = 1_000_000_000;

/// The piles, and whether a move has been made.
type Game = (Vec<u32>, bool);

static STONE_GAME: Rules<Game> = Rules::new(|(piles, has_begun): &Game, moves| {
    if *has_begun && !piles.iter().all_unique() {
        return moves.end("the last move left two equal piles", Outcome::Win);
    }
    for pile in piles.iter().positions(|&stones| stones > 0) {
        let mut next = piles.clone();
        next[pile] -= 1;
        moves.add(format_args!("take from pile {}", pile + 1), (next, true));
    }
})
.reader(read)
.show(|(piles, _)| piles.iter().join(" "))
.picture(|(piles, _)| {
    Picture::heaps(piles)
        .labels((1..).map(|number| format!("#{number}")))
        .note("take one stone; whoever leaves two equal piles loses")
})
.answers("sjfnb", "cslnb");

fn read(input: &mut Validator) -> Vec<Game> {
    vec![(input.list("n", 1..=PILES, "a pile", 0..=STONES), false)]
}

/// Lists the starts that have no safe move, where the solution tries the move.
fn wins_by_cases((piles, _): &Game) -> bool {
    let sorted = piles.iter().map(|&pile| i64::from(pile)).sorted_unstable().collect_vec();
    let repeats = sorted.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    let is_stuck = match repeats.collect_vec()[..] {
        [] => false,
        [size] => size == 0 || sorted.contains(&(size - 1)),
        _ => true,
    };
    let n = sorted.len() as i64;
    !is_stuck && (sorted.iter().sum::<i64>() - n * (n - 1) / 2) % 2 == 1
}

/// Different piles from `lowest` up, of which `copies` are then made equal to another.
fn piles(rng: &mut Rng, n: usize, lowest: u32, widest_gap: u32, copies: usize) -> String {
    let next = |&pile: &u32| Some(pile + rng.u32(1..=widest_gap));
    let mut piles = std::iter::successors(Some(lowest), next).take(n).collect_vec();
    for _ in 0..copies {
        piles[rng.usize(..n)] = piles[rng.usize(..n)];
    }
    rng.shuffle(&mut piles);
    list(piles)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, lowest, copies) = (rng.usize(1..=size / 3 + 2), rng.u32(..3), rng.usize(..4));
    piles(rng, n, lowest, 2, copies)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let (n, widest_gap) = (rng.usize(1..=100 * size), pick([1, 2, 3, 100_000], rng));
    let lowest = pick([0, 1, STONES - (n as u32 - 1) * widest_gap], rng);
    let copies = pick([0, 1, 1, 2], rng);
    piles(rng, n, lowest, widest_gap, copies)
}

/// The `n` largest sizes that are `gap` apart, in falling order.
fn largest(n: usize, gap: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..n as u32).map(move |index| STONES - gap * index)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STONE_GAME)
        .starts(&[
            "2\n1 3\n",
            "2\n2 5\n",
            "3\n0 3 3\n",
            "3\n1 3 5\n",
            "3\n0 4 4\n",
            "3\n2 4 7\n",
            "4\n1 3 6 9\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["sjfnb", "cslnb"])
        .reference(|text| STONE_GAME.answer_with(text, wins_by_cases))
        .worst_case("shuffled", |rng, scale| piles(rng, PILES * scale, STONES / 2, 400, 1))
        .worst_case("nothing-to-take", |rng, scale| piles(rng, PILES * scale, 0, 1, 0))
        .worst_case("rising", |_, scale| list(largest(PILES * scale - 1, 2).rev()))
        .worst_case("falling", |_, scale| list(largest(PILES * scale, 1)))
        .worst_case("free-pair", |_, scale| list(largest(PILES * scale - 2, 2).chain([STONES])))
        .worst_case("blocked-pair", |_, scale| list(largest(PILES * scale - 1, 1).chain([STONES])))
        .checks_input()
        .run()
}
