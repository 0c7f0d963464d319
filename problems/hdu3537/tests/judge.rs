//! Mock Turtles searched over whole rows of coins.

mod ruler_game;

use itertools::Itertools;
use judge::generate::{Order, awkward, line, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use std::collections::BTreeSet;
use std::process::ExitCode;

const LAST_PLACE: u32 = 99_999_999;

type Heads = BTreeSet<u32>;

static COINS: Rules<Heads> = Rules::new(|heads: &Heads, moves| {
    let mut flip = |coins: &[u32]| {
        let next = heads ^ &coins.iter().copied().collect();
        moves.at(coins.iter().map(|&coin| coin as usize));
        moves.add(format_args!("flip {}", coins.iter().format(" ")), next);
    };
    for &right in heads {
        flip(&[right]);
        for middle in 0..right {
            flip(&[middle, right]);
            for left in 0..middle {
                flip(&[left, middle, right]);
            }
        }
    }
})
.reader(|input| read(input).into_iter().map(Heads::from_iter).collect())
.show(|heads| format!("heads {heads:?}"))
.picture(|heads| {
    // At least 7 coins, so that a short row keeps its length as the heads go.
    let last = heads.last().map_or(6, |&last| last.max(6));
    Picture::row((0..=last).map(|place| if heads.contains(&place) { "H" } else { "T" }))
        .labels(0..)
        .paint("H", Mark::Token)
        .note("flip 1, 2 or 3 coins; the rightmost of them must be H")
})
.answers("No", "Yes");

fn xor<'a>(places: impl IntoIterator<Item = &'a u32>) -> u32 {
    places.into_iter().fold(0, |sum, place| sum ^ place)
}

/// The short form of the theorem, which needs no Grundy values.
fn wins(heads: &Heads) -> bool {
    heads.len() % 2 == 1 || xor(heads) != 0
}

fn repeats_cancel(text: &str) -> String {
    let wins = |places: &Vec<u32>| places.len() % 2 == 1 || xor(places) != 0;
    parse(text, read).iter().map(|places| if wins(places) { "No\n" } else { "Yes\n" }).collect()
}

/// Each game's places as they are listed, with any repeats.
/// The statement does not bound the games. As in the sample, no line of places follows n = 0.
fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    let games = input.repeat_until(None, |input| {
        let n = input.line(|input| input.count("n", 0..=100));
        if n == 0 { vec![] } else { input.line(|input| input.ints("a place", n, 0..=LAST_PLACE)) }
    });
    input.ensure(games.len() <= 2000, "at most 2000 games");
    games
}

fn to_input(count: usize, mut game: impl FnMut() -> Vec<u32>) -> String {
    let write = |places: Vec<u32>| if places.is_empty() { line([0]) } else { list(places) };
    (0..count).map(|_| write(game())).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let n = rng.usize(0..=size);
        let tries = (0..8).map(|_| (0..n).map(|_| rng.u32(..size as u32)).collect_vec());
        tries.find_or_last(|places| !COINS.wins(&places.iter().copied().collect())).unwrap()
    })
}

/// `n` places, some of them repeats. The last new one makes the xor 0, or misses by one bit.
fn nearly_lost(rng: &mut Rng, n: usize, place: fn(&mut Rng) -> u32) -> Vec<u32> {
    loop {
        let mut places = (1 + rng.usize(..n.min(4))..n).map(|_| place(rng)).collect_vec();
        let miss = if rng.u32(..4) == 0 { 1 << rng.u32(..27) } else { 0 };
        let last = xor(places.iter().unique()) ^ miss;
        if last <= LAST_PLACE {
            places.push(last);
            (places.len()..n).for_each(|_| places.push(pick(&places, rng)));
            rng.shuffle(&mut places);
            return places;
        }
    }
}

/// `n` places that name at most five coins over and over, in any order.
fn few_coins(rng: &mut Rng, n: usize, place: fn(&mut Rng) -> u32) -> Vec<u32> {
    let count = pick([1, 4, 5], rng);
    let coins = nearly_lost(rng, count, place);
    pick(Order::ALL, rng).arrange(rng, coins.into_iter().cycle().take(n))
}

/// A place that falls in slot 0 of a hash table of some usual size.
fn colliding_place(rng: &mut Rng) -> u32 {
    let slots = pick([1 << 20, 10_007, 100_003, 999_983, 1_000_003, 10_000_019], rng);
    slots * rng.u32(..=LAST_PLACE / slots)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let place = |rng: &mut Rng| {
        let border = awkward(rng, 0..=LAST_PLACE.into()) as u32;
        pick([0, LAST_PLACE, 1 << rng.u32(..27), border, rng.u32(..=LAST_PLACE)], rng)
    };
    to_input(3 * size, || match pick([0, 100, rng.usize(1..=8), rng.usize(1..=100)], rng) {
        0 => Vec::new(),
        n if rng.u32(..3) == 0 => few_coins(rng, n, place),
        n if rng.u32(..4) == 0 => nearly_lost(rng, n, colliding_place),
        n => nearly_lost(rng, n, place),
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COINS)
        .starts(&[
            "4\n0 1 2 3\n",
            "4\n0 1 2 4\n",
            "4\n0 1 3 4\n",
            "4\n0 1 4 5\n",
            "4\n0 2 3 5\n",
            "4\n2 3 4 5\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Yes", "No"])
        .reference(|text| COINS.answer_with(text, wins))
        .known_wrong("yes-for-a-win", |text| COINS.answer_with(text, |heads| !wins(heads)))
        .known_wrong("xor-alone", |text| COINS.answer_with(text, |heads| xor(heads) != 0))
        .known_wrong("count-alone", |text| COINS.answer_with(text, |heads| heads.len() % 2 == 1))
        .known_wrong("repeats-cancel", repeats_cancel)
        .known_wrong("place-0-is-worth-0", |text| {
            COINS.answer_with(text, |heads| wins(&(heads - &Heads::from([0]))))
        })
        .known_wrong("stops-at-no-heads", |text| {
            let games = parse(text, read).iter().take_while(|places| !places.is_empty()).count();
            COINS.answer_with(text, wins).split_inclusive('\n').take(games).collect()
        })
        .worst_case("nearly-lost", |rng, scale| {
            to_input(2000 * scale, || nearly_lost(rng, 100, |rng| rng.u32(..=LAST_PLACE)))
        })
        .worst_case("many-repeats", |rng, scale| {
            to_input(2000 * scale, || nearly_lost(rng, 100, |rng| LAST_PLACE - rng.u32(..64)))
        })
        .checks_input()
        .side_game("ruler", &ruler_game::RULES, ruler_game::STARTS)
        .run()
}
