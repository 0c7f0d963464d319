//! Candy Piles searched from its two moves.

use itertools::Itertools;
use judge::generate::{Order, awkward, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const PILES: usize = 100_000;
const LARGEST: usize = 1_000_000_000;

/// The piles that are not empty, largest first.
type Piles = Vec<usize>;

static CANDIES: Rules<Piles> = Rules::new(|piles: &Piles, moves| {
    if let [largest, rest @ ..] = &piles[..] {
        moves.stones(0, *largest).add(format_args!("eat the pile of {largest}"), rest.to_vec());
        for pile in 0..piles.len() {
            moves.stones(pile, 1);
        }
        moves.add("eat one from each pile", arranged(piles.iter().map(|pile| pile - 1)));
    }
})
.misere()
.reader(|input| vec![read(input)])
.show(|piles| if piles.is_empty() { "empty".into() } else { piles.iter().join(" ") })
.picture(|piles| Picture::heaps(piles).note("whoever eats the last candy loses"))
.answers("First", "Second");

fn read(input: &mut Validator) -> Piles {
    let piles = arranged(input.list("N", 1..=PILES, "a pile", 1..=LARGEST));
    input.ensure(!piles.is_empty(), "there must be a candy, or nobody eats the last");
    piles
}

fn arranged(piles: impl IntoIterator<Item = usize>) -> Piles {
    piles.into_iter().filter(|&pile| pile > 0).sorted_unstable().rev().collect()
}

/// Judges by whether the arms above and beside the last cell of the diagonal have odd lengths.
fn by_arms(text: &str, cap: fn(&Piles) -> usize, wins: fn(bool, bool) -> bool) -> String {
    CANDIES.answer_with(text, |piles| {
        let side = piles.iter().zip(1..).filter(|&(&pile, place)| pile >= place).count();
        let up = piles[side - 1].min(cap(piles)) - side;
        let across = piles.iter().filter(|&&pile| pile >= side).count() - side;
        wins(up % 2 == 1, across % 2 == 1)
    })
}

fn to_input(rng: &mut Rng, mut piles: Vec<usize>) -> String {
    rng.shuffle(&mut piles);
    list(piles)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let piles = (0..rng.usize(1..=size)).map(|_| rng.usize(1..=size + 1)).collect();
    to_input(rng, piles)
}

/// A diagram whose diagonal has `side` cells, with the given arms at its last cell and `short`
/// piles that do not reach them. No pile passes both the upward arm and `tallest`.
fn diagram(rng: &mut Rng, [side, up, across, short]: [usize; 4], tallest: usize) -> String {
    let mut piles = (1..side).map(|_| rng.usize(side + up..=tallest.max(side + up))).collect_vec();
    piles.push(side + up);
    piles.extend(vec![side; across]);
    if side > 1 {
        piles.extend((0..short).map(|_| rng.usize(1..side)));
    }
    to_input(rng, piles)
}

/// Arms of both parities, from none to the longest, with or without piles after them.
fn middle(rng: &mut Rng, size: usize) -> String {
    let side = pick([1, 2, rng.usize(1..=50 * size), 50 * size], rng);
    let long = awkward(rng, side as u64..=LARGEST as u64) as usize - side;
    let up = pick([0, 2, rng.usize(..=3), long, LARGEST - side - rng.usize(..2)], rng);
    let across = pick([0, 2, rng.usize(..=3), rng.usize(..=50 * size)], rng);
    let short = pick([0, rng.usize(..=50 * size)], rng);
    let tallest = pick([side, side + 3, LARGEST], rng);
    diagram(rng, [side, up, across, short], tallest)
}

/// A lost staircase of nearly all different piles, in an order that some quicksort is slow on.
fn staircase(rng: &mut Rng, scale: usize, order: Order) -> String {
    list(order.arrange(rng, (1..PILES * scale).chain([1])))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CANDIES)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(|text| by_arms(text, |_| LARGEST, |up, across| up || across))
        .known_wrong("only-up", |text| by_arms(text, |_| LARGEST, |up, _| up))
        .known_wrong("only-across", |text| by_arms(text, |_| LARGEST, |_, across| across))
        .known_wrong("xor-of-arms", |text| by_arms(text, |_| LARGEST, |up, across| up ^ across))
        .known_wrong("capped-at-n", |text| by_arms(text, Vec::len, |up, across| up || across))
        .worst_case("longest-diagonal", |rng, scale| {
            diagram(rng, [PILES * scale, 2, 0, 0], LARGEST)
        })
        .worst_case("won-across", |rng, scale| {
            let quarter = PILES * scale / 4;
            diagram(rng, [2 * quarter, 0, quarter + 1, quarter - 1], LARGEST)
        })
        .worst_case("largest-piles", |rng, scale| to_input(rng, vec![LARGEST; PILES * scale - 1]))
        .worst_case("longest-arm", |_, scale| list(vec![1; PILES * scale]))
        .worst_cases("staircase", Order::ALL, staircase)
        .checks_input()
        .refuses("no-candy", "1\n0\n", "no candy")
        .run()
}
