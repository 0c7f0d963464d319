//! Ultimate Value from its rules: every exchange is tried, for a few turns in place of 10^100.

use std::fmt::Arguments;
use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, games, line, list, one_large_then_tiny, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const NUMBERS: usize = 200_000;
const LARGEST: i64 = 1_000_000_000;
/// It must be odd. A small even cap gives Bob a last word, which in the real game is worth nothing
/// beside the counter.
const TURNS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    row: Vec<i64>,
    turns_left: u32,
    alice_moves: bool,
}

/// A move scores what it adds to the counter, and the last one also scores the alternating sum.
static EXCHANGES: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.row.len() <= 20);
    if game.turns_left == 0 {
        return;
    }
    let mut play = |text: Arguments, places: &[usize], row: Vec<i64>, turns_left: u32| {
        let distance = if let [l, r] = places { r - l } else { 0 };
        let rise = distance as i64 + if turns_left == 0 { alternating_sum(&row) } else { 0 };
        let next = Game { row, turns_left, alice_moves: !game.alice_moves };
        moves.at(places.iter().copied());
        moves.score(text, next, if game.alice_moves { rise } else { -rise });
    };
    let turns_left = game.turns_left - 1;
    for (l, r) in (0..game.row.len()).tuple_combinations() {
        let mut row = game.row.clone();
        row.swap(l, r);
        play(format_args!("exchange places {} and {}", l + 1, r + 1), &[l, r], row, turns_left);
    }
    play(format_args!("change nothing"), &[], game.row.clone(), turns_left);
    play(format_args!("end the game"), &[], game.row.clone(), 0);
})
.scored()
.partisan(|game| if game.alice_moves { "Alice" } else { "Bob" })
.reader(read)
.show(|game| format!("{} (turns left: {})", game.row.iter().join(" "), game.turns_left))
.picture(|Game { row, turns_left, .. }| {
    let added = (0..row.len()).step_by(2);
    added
        .fold(Picture::row(row).labels(1..), |picture, place| picture.mark(place, Mark::Blue))
        .note(format_args!(
            "odd places are added, and even ones subtracted; turns left: {turns_left}"
        ))
})
.output(|games| games.iter().map(|game| line([EXCHANGES.lead(game)])).collect());

fn alternating_sum(row: &[i64]) -> i64 {
    row.iter().rfold(0, |later, number| number - later)
}

fn read(input: &mut Validator) -> Vec<Game> {
    let rows = input.games("t", 1..=10_000, |it| it.list("n", 1..=NUMBERS, "a", 1..=LARGEST));
    let total: usize = rows.iter().map(Vec::len).sum();
    input.ensure(total <= NUMBERS, "the sum of n is at most 200000");
    rows.into_iter().map(|row| Game { row, turns_left: TURNS, alice_moves: true }).collect()
}

fn by_rows(text: &str, score: impl Fn(&[i64]) -> i64) -> String {
    EXCHANGES.starts(text).iter().map(|game| line([score(&game.row)])).collect()
}

fn with_cap(row: &[i64], turns_left: u32) -> i64 {
    EXCHANGES.lead(&Game { row: row.to_vec(), turns_left, alice_moves: true })
}

/// With numbers up to 4, Bob's last word is worth less than the counter of 20 turns.
fn longer_caps_change_nothing() {
    for row in (1..=4).flat_map(|n| vec![[1, 2, 4]; n].into_iter().multi_cartesian_product()) {
        for cap in [5, 7, 20] {
            assert_eq!(with_cap(&row, cap), with_cap(&row, TURNS), "{row:?} in {cap} turns");
        }
    }
}

/// A distance is the greater of `m - p` and `p - m`. For each, the two places are chosen apart.
fn best_score(row: &[i64]) -> i64 {
    let places = |first: usize| (0..).zip(row).skip(first).step_by(2);
    let opposite_signs = [1, -1].map(|direction: i64| {
        let added = places(0).map(|(p, a): (i64, _)| 2 * a + direction * p).min()?;
        Some(places(1).map(|(m, a)| 2 * a + direction * m).max()? - added)
    });
    let (same_sign, _) = places(0).last().unwrap();
    alternating_sum(row) + opposite_signs.into_iter().flatten().fold(same_sign, i64::max)
}

/// The best score of the exchanges of places `l <= r`, counted from 0, that are `tried`.
fn best_of(row: &[i64], tried: impl Fn(usize, usize) -> bool) -> i64 {
    let pairs = (0..row.len()).flat_map(|r| (0..=r).map(move |l| (l, r)));
    let scores = pairs.filter(|&(l, r)| tried(l, r)).map(|(l, r)| {
        let mut row = row.to_vec();
        row.swap(l, r);
        alternating_sum(&row) + (r - l) as i64
    });
    scores.max().unwrap_or(row[0])
}

fn only_trying(tried: fn(usize, usize) -> bool) -> impl Fn(&str) -> String {
    move |text| by_rows(text, |row| best_of(row, tried))
}

/// Of opposite signs, tries only the least added number with the greatest subtracted one.
fn by_extreme_numbers(row: &[i64]) -> i64 {
    let least = row.iter().step_by(2).min();
    let greatest = row.iter().skip(1).step_by(2).max();
    let is_extreme = |place: usize| Some(&row[place]) == [least, greatest][place % 2];
    best_of(row, |l, r| l % 2 == r % 2 || is_extreme(l) && is_extreme(r))
}

/// Half of the rows favour one player, with all the added or all the subtracted numbers raised.
fn random(rng: &mut Rng, n: usize, spread: i64) -> String {
    let spread = spread.min(LARGEST / 2);
    let raised = pick([[0, 0], [0, 0], [spread, 0], [0, spread]], rng);
    list((0..n).map(|place| raised[place % 2] + rng.i64(1..=spread)))
}

/// A negative score takes six places, with the subtracted numbers far above the added ones.
fn small(rng: &mut Rng, size: usize) -> String {
    let negative = (size > 4).then(|| list([0, 20].repeat(3).iter().map(|a| a + rng.u32(1..=4))));
    let others = (0..3).map(|_| {
        let (n, spread) = (rng.usize(1..=2 + size / 2), pick([2, 4, 9], rng));
        random(rng, n, spread)
    });
    games(others.chain(negative))
}

/// Each added place on one side and each subtracted place on the other make the same gain, and one
/// pair makes a little more. Neither its numbers nor its places are extreme. `n` is odd.
fn hidden_pair(rng: &mut Rng, n: usize, is_mirrored: bool) -> String {
    let number = |place: usize| match (place % 2 == 0, place < n / 2) {
        (true, true) => LARGEST / 4 - place as i64 / 2,
        (false, false) => LARGEST / 2 - place as i64 / 2,
        (true, false) => LARGEST,
        (false, true) => 1,
    };
    let mut row = (0..n).map(number).collect_vec();
    row[2 * rng.usize(n / 16..n / 5)] -= 1;
    row[n - 2 - 2 * rng.usize(n / 16..n / 5)] += 1;
    if is_mirrored {
        row.reverse();
    }
    list(row)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let n = 30 * size + rng.usize(..2);
    let extreme = list((0..n).map(|_| awkward(rng, 1..=LARGEST as u64)));
    let hidden = [false, true].map(|is_mirrored| hidden_pair(rng, n | 1, is_mirrored));
    let spread = [1, n as i64, 10 * n as i64, LARGEST].map(|spread| random(rng, n, spread));
    games([extreme].into_iter().chain(hidden).chain(spread))
}

fn repeating(scale: usize, pair: [i64; 2]) -> String {
    games([list(pair.repeat(NUMBERS * scale / 2))])
}

fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(NUMBERS * scale, 10_000 * scale, 10);
    games(sizes.into_iter().map(|n| random(rng, n, 10 * n as i64)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&EXCHANGES)
        .starts(&[
            "1\n2\n1 3\n",
            "1\n3\n1 4 2\n",
            "1\n4\n2 5 1 6\n",
            "1\n4\n3 7 2 9\n",
            "1\n5\n2 9 1 9 2\n",
            "1\n6\n2 6 1 7 2 7\n",
            "1\n7\n3 8 2 9 3 8 3\n",
        ])
        .generator(small)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["negative", "not negative"], |output| {
            let sign =
                |score: &str| if score.starts_with('-') { "negative" } else { "not negative" };
            output.lines().map(sign).collect()
        })
        .reference(|text| by_rows(text, best_score))
        .test("longer-caps-change-nothing", longer_caps_change_nothing)
        .known_wrong("even-cap", |text| by_rows(text, |row| with_cap(row, 2)))
        .known_wrong("opposite-signs-only", only_trying(|l, r| l == r || l % 2 != r % 2))
        .known_wrong("added-place-on-the-left", only_trying(|l, r| l % 2 == 0 || r % 2 == 1))
        .known_wrong("must-exchange", only_trying(|l, r| l < r))
        .known_wrong("extreme-numbers", |text| by_rows(text, by_extreme_numbers))
        .known_wrong("32-bits", |text| by_rows(text, |row| (best_score(row) as i32).into()))
        .worst_case("highest", |_, scale| repeating(scale, [LARGEST, 1]))
        .worst_case("lowest", |_, scale| repeating(scale, [1, LARGEST]))
        .worst_case("hidden-pair", |rng, scale| {
            games([hidden_pair(rng, NUMBERS * scale - 1, false)])
        })
        .worst_case("mirrored-pair", |rng, scale| {
            games([hidden_pair(rng, NUMBERS * scale - 1, true)])
        })
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("past-32-bits", "1\n2\n1 5000000000\n", "5000000000")
        .run()
}
