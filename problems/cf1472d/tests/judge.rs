//! Even-Odd Game from its rules: every order of taking the numbers is tried.

mod cards_game;

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, Order, equal_keys, games, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const NUMBERS: usize = 200_000;
const LARGEST: u32 = 1_000_000_000;

/// The numbers left, and whether Alice is to move.
type Table = (Vec<u32>, bool);

static GAME: Rules<Table> = Rules::new(|(numbers, alice_moves): &Table, moves| {
    for (index, &number) in numbers.iter().enumerate() {
        let mut left = numbers.clone();
        left.remove(index);
        let points = if *alice_moves == (number % 2 == 0) { number } else { 0 };
        moves.at([index]).score(format_args!("take {number}"), (left, !alice_moves), points.into());
    }
})
.scored()
.partisan(|&(_, alice_moves)| if alice_moves { "Alice" } else { "Bob" })
.reader(read)
.show(|(numbers, _)| numbers.iter().join(" "))
.picture(|(numbers, _)| {
    Picture::row(numbers).note("Alice scores the even numbers that she takes, and Bob the odd ones")
})
.output(|tables| tables.iter().map(|table| winner(GAME.lead(table))).collect());

fn read(input: &mut Validator) -> Vec<Table> {
    let lists = input.games("t", 1..=10_000, |it| it.list("n", 1..=NUMBERS, "a", 1..=LARGEST));
    let total: usize = lists.iter().map(Vec::len).sum();
    input.ensure(total <= NUMBERS, "the sum of n is at most 200000");
    lists.into_iter().map(|numbers| (numbers, true)).collect()
}

fn winner(lead: i64) -> &'static str {
    ["Bob\n", "Tie\n", "Alice\n"][(lead.signum() + 1) as usize]
}

/// Bob starts with all the odd numbers, and each number that Alice takes gains her its size.
fn reference(text: &str) -> String {
    let lead = |(numbers, _): Table| {
        let falling = numbers.into_iter().map(i64::from).sorted_unstable().rev();
        falling.clone().step_by(2).sum::<i64>() - falling.filter(|a| a % 2 == 1).sum::<i64>()
    };
    GAME.starts(text).into_iter().map(lead).map(winner).collect()
}

fn random(rng: &mut Rng, count: usize, longest: usize, least: u32, most: u32) -> String {
    games((0..count).map(|_| list((0..rng.usize(1..=longest)).map(|_| rng.u32(least..=most)))))
}

/// Each even number is matched by two odd ones of half its size, so huge totals cancel.
fn nearly_tied(rng: &mut Rng, n: usize, extra: &[u32]) -> String {
    let mut numbers = extra.to_vec();
    for _ in 0..(n - extra.len()) / 6 {
        let odd = rng.u32(2..LARGEST / 2) | 1;
        numbers.extend([2 * odd, 2 * odd, odd, odd, odd, odd]);
    }
    rng.shuffle(&mut numbers);
    list(numbers)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    if rng.bool() {
        let least = pick([1, LARGEST - 3], rng);
        return random(rng, size, 30 * size, least, LARGEST);
    }
    let extras: [&[u32]; 4] = [&[], &[1], &[2], &[1, 1]];
    games(extras.map(|extra| nearly_tied(rng, 30 * size, extra)))
}

/// Each number twice, so that the two slopes are alike. A quicksort on the middle item is then
/// quadratic on the valley or on the peak, whichever way it sorts and rounds.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    games([list(order.arrange(rng, (1..=NUMBERS * scale).map(|rank| rank.div_ceil(2))))])
}

/// One huge game, and then the most games that can follow it, each of one number.
fn rising_odd_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let tiny = 10_000 * scale - 1;
    let rising = (0..NUMBERS * scale - tiny).rev().map(|step| LARGEST as usize - 1 - 2 * step);
    games([list(rising)].into_iter().chain((0..tiny).map(|_| list([rng.u32(1..=9)]))))
}

/// A tie between unequal odd counts past 16 bits, and a lead that is 0 in 16 bits.
fn wrapping_counts(rng: &mut Rng, scale: usize) -> String {
    let tied = equal_keys(rng, [(6, ODD_PAST_16_BITS), (3, 2 * ODD_PAST_16_BITS + 1)]);
    games([tied, vec![2; 1 << 16]].iter().cycle().take(2 * scale).map(list))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&GAME)
        .starts(&[
            "1\n3\n2 5 4\n",
            "1\n3\n3 2 1\n",
            "1\n4\n5 2 7 3\n",
            "1\n4\n4 7 6 1\n",
            "1\n5\n9 4 7 6 5\n",
            "1\n6\n8 3 9 6 5 2\n",
            "1\n7\n7 10 3 11 8 6 5\n",
        ])
        .generator(|rng, size| random(rng, size, 2 + size / 2, 1, 2 + size as u32 / 2))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob", "Tie"])
        .reference(reference)
        .worst_case("tied", |rng, scale| games([nearly_tied(rng, NUMBERS * scale, &[])]))
        .worst_case("bob-by-one", |rng, scale| games([nearly_tied(rng, NUMBERS * scale, &[1, 1])]))
        .worst_case("all-even", |_, scale| games([list(vec![LARGEST; NUMBERS * scale])]))
        .worst_case("rising-odd-then-tiny", rising_odd_then_tiny)
        .worst_cases("pairs", [Order::Valley, Order::Peak], ordered)
        .worst_case("many-games", |rng, scale| random(rng, 10_000 * scale, 20, 1, LARGEST))
        .worst_case("wrapping-counts", wrapping_counts)
        .checks_input()
        .side_game("cards", &cards_game::RULES, cards_game::STARTS)
        .run()
}
