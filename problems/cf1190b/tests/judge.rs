//! The stone game from its rules: every take is tried, even one that loses on the spot.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, congruent_keys, equal_keys, list, pick, wrapping_counts};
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
        moves.stones(pile, 1).add(format_args!("take from pile {}", pile + 1), (next, true));
    }
})
.reader(read)
.show(|(piles, has_begun)| {
    let is_over = *has_begun && !piles.iter().all_unique();
    piles.iter().join(" ") + if is_over { " (a move left two equal piles)" } else { "" }
})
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

/// `n` piles, of which `sizes` sizes come `copies` times each. The parity says that the first
/// player wins, so only a right count of the repeats shows that she is stuck.
fn repeated(rng: &mut Rng, n: usize, sizes: usize, copies: usize) -> String {
    let counts = itertools::repeat_n(copies, sizes).chain(std::iter::repeat(1));
    let mut piles = equal_keys(rng, largest(n - sizes * (copies - 1), 4).zip(counts));
    // These are all even, and play would end with n(n - 1)/2 stones.
    *piles.iter_mut().min().unwrap() -= u32::from(n * (n - 1) / 2 % 2 == 0);
    list(piles)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    if rng.u32(..4) == 0 {
        let many = pick(wrapping_counts(1000), rng) + rng.usize(..=2);
        let (sizes, copies) = pick([(1, many), (many, 2)], rng);
        return repeated(rng, 1000 + size, sizes, copies);
    }
    let (n, widest_gap) = (rng.usize(1..=100 * size), pick([1, 2, 3, 100_000], rng));
    let lowest = pick([0, 1, STONES - (n as u32 - 1) * widest_gap], rng);
    let copies = pick([0, 1, 1, 2], rng);
    piles(rng, n, lowest, widest_gap, copies)
}

/// The `n` largest sizes that are `gap` apart, in falling order.
fn largest(n: usize, gap: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..n as u32).map(move |index| STONES - gap * index)
}

/// Different piles that crowd a table which hashes by the remainder.
fn congruent(rng: &mut Rng, scale: usize, modulus: u64, order: Order) -> String {
    list(order.arrange(rng, congruent_keys(PILES * scale, modulus, STONES.into())))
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
        // The prime is a number of buckets that GCC's `unordered_map` grows to.
        .worst_case("shuffled", |rng, scale| congruent(rng, scale, 85_229, Order::Shuffled))
        .worst_case("nothing-to-take", |rng, scale| piles(rng, PILES * scale, 0, 1, 0))
        .worst_case("rising", |_, scale| list(largest(PILES * scale - 1, 2).rev()))
        .worst_case("falling", |_, scale| list(largest(PILES * scale, 1)))
        .worst_case("free-pair", |_, scale| list(largest(PILES * scale - 2, 2).chain([STONES])))
        .worst_case("blocked-pair", |_, scale| list(largest(PILES * scale - 1, 1).chain([STONES])))
        .worst_cases("order", [Order::Valley, Order::Peak, Order::TwoRuns], |rng, scale, order| {
            congruent(rng, scale, 1 << 20, order)
        })
        // The first overflows `copies * (copies - 1)`. The second does so even when halved, and is
        // 1 in 16 bits.
        .worst_cases("copies", [46_342, 65_537], |rng, scale, copies| {
            repeated(rng, PILES * scale, 1, copies)
        })
        .worst_case("many-pairs", |rng, scale| repeated(rng, PILES * scale, 49_999 * scale, 2))
        .checks_input()
        .run()
}
