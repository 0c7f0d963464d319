//! Taking Fibonacci numbers, searched from the rules with all three piles in one position.

use itertools::Itertools;
use judge::generate::{line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::iter::{repeat_with, successors};
use std::{process::ExitCode, sync::OnceLock};

type Piles = Vec<usize>;

fn fibonacci_up_to(most: usize) -> impl Iterator<Item = usize> {
    let pairs = successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    pairs.map(|(a, _)| a).take_while(move |&a| a <= most)
}

static FIBONACCI: Rules<Piles, usize> = Rules::sum("pile", |&pile: &usize, moves| {
    for take in fibonacci_up_to(pile) {
        moves.stones(0, take).add(format_args!("take {take}"), pile - take);
    }
})
.reader(read)
.picture(|&pile| Picture::heaps([pile]).note("take 1, 2, 3, 5, 8, 13, ... from one pile"))
.answers("Fibo", "Nacci");

fn textbook(piles: &Piles) -> bool {
    static VALUES: OnceLock<[usize; 1001]> = OnceLock::new();
    let values = VALUES.get_or_init(|| {
        let mut values = [0; 1001];
        for pile in 1..=1000 {
            while fibonacci_up_to(pile).any(|take| values[pile - take] == values[pile]) {
                values[pile] += 1;
            }
        }
        values
    });
    values[piles[0]] ^ values[piles[1]] != values[piles[2]]
}

fn read(input: &mut Validator) -> Vec<Piles> {
    let games = input.repeat_until(Some("0 0 0"), |input| {
        input.line(|input| ["m", "n", "p"].map(|name| input.int(name, 1..=1000)).to_vec())
    });
    // The statement has no such bound.
    input.ensure(games.len() <= 2000, "there are at most 2000 games");
    games
}

fn to_input(count: usize, mut game: impl FnMut() -> Piles) -> String {
    (0..count).map(|_| line(game())).join("") + "0 0 0\n"
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size, || {
        let tries = (0..4).map(|_| (0..3).map(|_| rng.usize(1..=3 * size + 1)).collect());
        tries.find_or_last(|piles| !FIBONACCI.wins(piles)).unwrap()
    })
}

/// `pile` and two random piles, redrawn until the game is lost, which any wrong value would upset.
fn lost_game_with(rng: &mut Rng, pile: usize) -> Piles {
    let mut tries = repeat_with(|| vec![pile, rng.usize(1..=1000), rng.usize(1..=1000)]);
    let mut piles = tries.find(|piles| !textbook(piles)).unwrap();
    rng.shuffle(&mut piles);
    piles
}

/// Lost games, half of them with one stone added, and often with a pile at an end of the range.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(20 * size, || {
        let pile = pick([1, 1000, rng.usize(1..=1000)], rng);
        let mut piles = lost_game_with(rng, pile);
        piles[0] = (piles[0] + rng.usize(0..=1)).min(1000);
        piles
    })
}

/// Each size in a lost game, and then three times over, which is won unless its value is 0.
fn every_pile(rng: &mut Rng, scale: usize) -> String {
    let games = (1..=1000).rev().flat_map(|pile| [lost_game_with(rng, pile), vec![pile; 3]]);
    let mut games = games.collect_vec().into_iter().cycle();
    to_input(2000 * scale, || games.next().unwrap())
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&FIBONACCI)
        .starts(&[
            "1 1 2\n0 0 0\n",
            "1 2 3\n0 0 0\n",
            "1 4 6\n0 0 0\n",
            "1 4 5\n0 0 0\n",
            "3 5 8\n0 0 0\n",
            "2 5 7\n0 0 0\n",
            "4 7 9\n0 0 0\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Fibo", "Nacci"])
        .reference(|text| FIBONACCI.answer_with(text, textbook))
        .known_wrong("period-4", |text| {
            FIBONACCI.answer_with(text, |p| (p[0] ^ p[1] ^ p[2]) % 4 != 0)
        })
        .worst_case("every-pile", every_pile)
        .worst_case_beyond_bounds("random", |rng, scale| {
            to_input(100_000 * scale, || (0..3).map(|_| rng.usize(1..=1000)).collect())
        })
        .worst_case_beyond_bounds("largest-piles", |_, scale| {
            to_input(100_000 * scale, || vec![1000; 3])
        })
        // The costliest games for a program that builds its table anew for each.
        .worst_case("large-piles", |rng, scale| {
            to_input(2000 * scale, || (0..3).map(|_| rng.usize(987..=1000)).collect())
        })
        .checks_input()
        .refuses("a-pile-beyond-the-table", "1 1 10001\n0 0 0\n", "a pile")
        .run()
}
