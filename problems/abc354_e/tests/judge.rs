//! Remove Pairs from its rules, on lists of cards.

mod no_repeats_game;

use itertools::Itertools;
use judge::generate::{awkward, games, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const CARDS: usize = 18;
const LARGEST: u32 = 1_000_000_000;

type Cards = Vec<(u32, u32)>;

/// A discarded card leaves a gap, so that the others keep their places in the picture.
type Table = Vec<Option<(u32, u32)>>;

static PAIRS: Rules<Table> = Rules::new(|table: &Table, moves| {
    let cards = table.iter().enumerate().filter_map(|(place, &card)| Some((place, card?)));
    for ((i, (a, b)), (j, (c, d))) in cards.tuple_combinations() {
        if a == c || b == d {
            let mut left = table.clone();
            (left[i], left[j]) = (None, None);
            moves.at([i, j]).add(format_args!("discard {a}/{b} and {c}/{d}"), left);
        }
    }
})
.reader(|input| vec![read(input).into_iter().map(Some).collect()])
.show(|table| format!("[{}]", table.iter().flatten().map(|(a, b)| format!("{a}/{b}")).join(" ")))
.picture(|table| {
    let cards = table.iter().map(|card| card.map_or(".".into(), |(a, b)| format!("{a}/{b}")));
    Picture::row(cards).note("each card shows front/back")
})
.answers("Takahashi", "Aoki");

fn read(input: &mut Validator) -> Cards {
    input.games("N", 1..=CARDS, |input| {
        input.line(|input| (input.int("A", 1..=LARGEST), input.int("B", 1..=LARGEST)))
    })
}

/// Searches from the top, where a bit is a card that is gone.
fn wins(cards: &Cards, gone: usize, known: &mut [Option<bool>]) -> bool {
    if known[gone].is_none() {
        let mut pairs = (0..cards.len()).filter(|card| gone >> card & 1 == 0).tuple_combinations();
        known[gone] = Some(pairs.any(|(i, j)| {
            (cards[i].0 == cards[j].0 || cards[i].1 == cards[j].1)
                && !wins(cards, gone | 1 << i | 1 << j, known)
        }));
    }
    known[gone] == Some(true)
}

fn reference(text: &str) -> String {
    PAIRS.answer_with(text, |table| {
        let cards = table.iter().flatten().copied().collect();
        wins(&cards, 0, &mut vec![None; 1 << table.len()])
    })
}

/// `n` cards that show only the `kinds` numbers up to `largest`.
fn deal(rng: &mut Rng, n: usize, kinds: u32, largest: u32) -> String {
    games((0..n).map(|_| line([largest - rng.u32(..kinds), largest - rng.u32(..kinds)])))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, kinds) = (rng.usize(size.div_ceil(2)..=size), rng.u32(2..=6));
    deal(rng, n, kinds, kinds)
}

/// Numbers that differ only in their low bits, or only in the high ones that a narrow type drops.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (kinds, step) = (rng.u32(2..=12), pick([1, 1 << 16, 1 << 26], rng));
    let highest = LARGEST - (kinds - 1) * step;
    let least = pick([highest, awkward(rng, 1..=highest.into()) as u32], rng);
    let mut number = || least + step * rng.u32(..kinds);
    games((0..8 + size).map(|_| line([number(), number()])))
}

/// All cards but the last match. The game is lost, so a search cannot stop at a good first move.
fn odd_one_out(_: &mut Rng, scale: usize) -> String {
    games((1..most(scale)).map(|back| line([1, back])).chain([line([LARGEST; 2])]))
}

/// Three more cards make the table about ten times as large.
fn most(scale: usize) -> usize {
    CARDS + scale.ilog2() as usize
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&PAIRS)
        .starts(&[
            "5\n1 6\n2 6\n2 7\n3 7\n4 7\n",
            "6\n2 7\n3 6\n3 7\n3 8\n4 5\n4 8\n",
            "7\n1 7\n2 6\n2 8\n3 5\n3 6\n4 6\n4 8\n",
            "8\n1 5\n1 8\n2 5\n2 7\n3 6\n3 7\n4 6\n4 8\n",
            "8\n1 5\n1 6\n2 5\n2 6\n2 8\n3 7\n4 7\n4 8\n",
            "9\n1 7\n1 8\n2 5\n2 7\n2 8\n3 5\n3 6\n4 6\n4 7\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Takahashi", "Aoki"])
        .reference(reference)
        .worst_case("all-equal", |rng, scale| deal(rng, most(scale), 1, LARGEST))
        .worst_case("all-equal-and-lost", |rng, scale| deal(rng, most(scale) - 1, 1, LARGEST))
        .worst_case("two-numbers", |rng, scale| deal(rng, most(scale), 2, LARGEST))
        .worst_case("four-numbers", |rng, scale| deal(rng, most(scale), 4, LARGEST))
        .worst_case("odd-one-out", odd_one_out)
        .worst_case("no-pair", |_, scale| games((1..=most(scale)).map(|a| line([a, a + 1]))))
        .checks_input()
        .refuses("table-too-large", "25\n", "N from")
        .side_game("no_repeats", &no_repeats_game::RULES, no_repeats_game::STARTS)
        .run()
}
