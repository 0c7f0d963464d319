//! Taking Fibonacci numbers, searched from the rules with all three piles in one position.

use itertools::Itertools;
use judge::Rng;
use judge::search::{Search, sum_moves};
use std::{cell::RefCell, iter::successors, process::ExitCode, sync::OnceLock};

type Piles = Vec<usize>;

/// The sizes that one move can leave of `pile`.
fn leftovers(pile: usize) -> impl Iterator<Item = usize> {
    successors(Some((1, 2)), |&(a, b)| Some((b, a + b)))
        .map_while(move |(a, _)| pile.checked_sub(a))
}

fn moves(piles: &Piles) -> Vec<Piles> {
    sum_moves(piles, |pile| leftovers(pile).map(|left| [left]))
}

thread_local!(static SEARCH: RefCell<Search<Piles>> = RefCell::new(Search::new(moves)));

fn first_wins(piles: &Piles) -> bool {
    SEARCH.with_borrow_mut(|search| search.wins(piles))
}

fn textbook(piles: &Piles) -> bool {
    static VALUES: OnceLock<[usize; 1001]> = OnceLock::new();
    let values = VALUES.get_or_init(|| {
        let mut values = [0; 1001];
        for pile in 1..=1000 {
            while leftovers(pile).any(|left| values[left] == values[pile]) {
                values[pile] += 1;
            }
        }
        values
    });
    values[piles[0]] ^ values[piles[1]] != values[piles[2]]
}

fn answer(text: &str, wins: fn(&Piles) -> bool) -> String {
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let games = numbers.tuples().take_while(|&game| game != (0, 0, 0));
    games.map(|(m, n, p)| if wins(&vec![m, n, p]) { "Fibo\n" } else { "Nacci\n" }).collect()
}

fn to_input(count: usize, mut game: impl FnMut() -> Piles) -> String {
    (0..count).map(|_| game().iter().join(" ")).join("\n") + "\n0 0 0\n"
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size, || {
        let tries = (0..4).map(|_| (0..3).map(|_| rng.usize(1..=3 * size + 1)).collect());
        tries.find_or_last(|piles| !first_wins(piles)).unwrap()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, first_wins))
        .generator(generate)
        .outcomes(&["Fibo", "Nacci"])
        .reference(|text| answer(text, textbook))
        .known_wrong("period-4", |text| answer(text, |p| (p[0] ^ p[1] ^ p[2]) % 4 != 0))
        .worst_case("random", |rng, scale| {
            to_input(100_000 * scale, || (0..3).map(|_| rng.usize(1..=1000)).collect())
        })
        .worst_case("largest-piles", |_, scale| to_input(100_000 * scale, || vec![1000; 3]))
        .checks_input()
        .refuses("a-pile-beyond-the-table", "1 1 1000001\n0 0 0\n", "a pile")
        .run()
}
