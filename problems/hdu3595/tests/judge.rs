//! Simultaneous Euclid games searched from the rules: a turn is a choice of one move in each.

use itertools::Itertools;
use judge::{Rng, Validator, search::Search};
use proconio::input;
use proconio::source::{Source, once::OnceSource};
use std::{cell::RefCell, process::ExitCode};

/// Two piles, the smaller first.
type Pair = (usize, usize);
type Games = Vec<Pair>;

fn pair(p: usize, q: usize) -> Pair {
    (p.min(q), p.max(q))
}

fn options((small, large): Pair) -> Vec<Pair> {
    let most = large.checked_div(small).unwrap_or(0);
    (1..=most).map(|k| pair(small, large - k * small)).collect()
}

fn turns(games: &Games) -> Vec<Games> {
    let choices = games.iter().map(|&game| options(game)).filter(|o| !o.is_empty()).collect_vec();
    if choices.is_empty() {
        return vec![];
    }
    let turns = choices.into_iter().multi_cartesian_product();
    turns.map(|games| games.into_iter().filter(|game| game.0 > 0).sorted().collect()).collect()
}

thread_local!(static SEARCH: RefCell<Search<Games>> = RefCell::new(Search::new(turns)));

fn mm_wins(games: &Games) -> bool {
    SEARCH.with_borrow_mut(|search| search.wins(games))
}

/// Every-SG's number of steps over all options: an even number is a loss for the mover.
fn steps(game: Pair) -> u8 {
    thread_local!(static KNOWN: RefCell<Vec<Option<u8>>> = RefCell::new(vec![None; 1001 * 1001]));
    let index = game.0 * 1001 + game.1;
    KNOWN.with_borrow(|known| known[index]).unwrap_or_else(|| {
        // Smallest option first, which keeps the recursion shallow.
        let next = options(game).into_iter().rev().map(steps).collect_vec();
        let longest_lost = next.iter().filter(|&steps| steps % 2 == 0).max();
        let steps = longest_lost.or(next.iter().min()).map_or(0, |steps| steps + 1);
        KNOWN.with_borrow_mut(|known| *known[index].insert(steps))
    })
}

fn answer(text: &str, wins: fn(&Games) -> bool) -> String {
    let (mut source, mut output) = (OnceSource::from(text), String::new());
    while !source.is_empty() {
        input! { from &mut source, piles: [(usize, usize)] }
        let games = piles.into_iter().map(|(p, q)| pair(p, q)).collect();
        output += if wins(&games) { "MM\n" } else { "GG\n" };
    }
    output
}

fn textbook(games: &Games) -> bool {
    games.iter().map(|&game| steps(game)).max().unwrap_or(0) % 2 == 1
}

/// The statement has no lower bounds, so these rule out what the judge may never send.
fn validate(input: &mut Validator) {
    let cases = input.repeat_until(None, |input| {
        let n = input.count("N", 1..=1000);
        input.end_line();
        input.repeat(n, |input| {
            input.int("p", 1..=1000);
            input.int("q", 1..=1000);
            input.end_line();
        });
    });
    input.ensure(cases.len() <= 100, "there are at most 100 cases");
}

/// One case of `count` games.
fn case(count: usize, mut piles: impl FnMut() -> [usize; 2]) -> String {
    format!("{count}\n") + &(0..count).map(|_| piles().iter().join(" ") + "\n").join("")
}

fn generate(rng: &mut Rng, size: usize, smallest_pile: usize) -> String {
    let cases = (0..size.div_ceil(3)).map(|_| {
        let count = rng.usize(1..=size.div_ceil(3));
        case(count, || [(); 2].map(|()| rng.usize(smallest_pile..=2 + 6 * size / count)))
    });
    cases.collect()
}

fn full_size(scale: usize, mut piles: impl FnMut() -> [usize; 2]) -> String {
    (0..100 * scale).map(|_| case(1000, &mut piles)).collect()
}

/// Few games to a case, so that each matters. Piles near the golden ratio make the longest games.
fn middle(rng: &mut Rng, size: usize) -> String {
    let cases = (0..10 * size).map(|_| {
        case(rng.usize(1..=size), || {
            let p = [1, 1000, rng.usize(1..=1000), rng.usize(1..=1000)][rng.usize(..4)];
            let (near_half, golden) = (p / 2 + rng.usize(0..=1), p * 618 / 1000 + rng.usize(0..=1));
            let q = [1, p, near_half, golden, rng.usize(1..=1000)][rng.usize(..5)].max(1);
            if rng.bool() { [p, q] } else { [q, p] }
        })
    });
    cases.collect()
}

/// Equal piles last one move, so the random game at the end of each case decides it.
fn last_game_decides(rng: &mut Rng, scale: usize) -> String {
    let mut games = 0;
    full_size(scale, || {
        games += 1;
        let [p, q] = [(); 2].map(|()| rng.usize(1..=1000));
        if games % 1000 == 0 { [p, q] } else { [p, p] }
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, mm_wins))
        .validator(validate)
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes(&["MM", "GG"])
        .reference(|text| answer(text, textbook))
        .known_wrong("parity-of-the-games-won", |text| {
            answer(text, |games| {
                games.iter().filter(|&&game| steps(game) % 2 == 1).count() % 2 == 1
            })
        })
        .known_wrong("any-game-won", |text| {
            answer(text, |games| games.iter().any(|&game| steps(game) % 2 == 1))
        })
        .worst_case("random", |rng, scale| {
            full_size(scale, || [(); 2].map(|()| rng.usize(1..=1000)))
        })
        .worst_case("fibonacci-pairs", |_, scale| full_size(scale, || [987, 610]))
        .worst_case("largest-quotient", |_, scale| full_size(scale, || [1, 1000]))
        .worst_case("last-game-decides", last_game_decides)
        .checks_input()
        .run()
}
