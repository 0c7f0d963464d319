//! Codeforces 1312F, Attack on Red Kingdom: count the winning first attacks on n castles.
//!
//! A castle's Grundy values depend only on those of the few next smaller castles. That state is
//! finite, so it repeats, and a short table serves 10^18 soldiers. O(n) for each test.

use std::collections::HashMap;
use std::collections::VecDeque;

use common::io::{Count, Within, refuse};
use common::{Periodic, input, mex, nim_sum};

/// One entry for each kind of attack: mixed, infantry, cavalry.
type ByAttack<T> = [T; 3];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Castle {
    /// The Grundy value of the untouched castle.
    value: u8,
    /// The Grundy value that each attack on it leaves.
    options: ByAttack<u8>,
}

/// The untouched castles of 1, 2, 3, ... soldiers.
fn castles(damage: ByAttack<usize>) -> Periodic<Castle> {
    let reach = damage.into_iter().max().unwrap_or(0);
    // The values of the next smaller castles, by the latest attack on them. Empty ones are 0.
    let smaller: VecDeque<ByAttack<u8>> = vec![[0; 3]; reach].into();
    let castles = Periodic::find(smaller, 100_000, |smaller| {
        let options = [0, 1, 2].map(|attack| smaller[damage[attack] - 1][attack]);
        let [mixed, infantry, cavalry] = options;
        // Neither infantry nor cavalry may attack a castle twice in a row.
        let values =
            [mex([mixed, infantry, cavalry]), mex([mixed, cavalry]), mex([mixed, infantry])];
        smaller.pop_back();
        smaller.push_front(values);
        Castle { value: values[0], options }
    });
    castles.unwrap_or_else(|| refuse("the period of these attacks is too long"))
}

fn winning_moves(table: &Periodic<Castle>, soldiers: &[u64]) -> usize {
    let standing = soldiers.iter().filter(|&&soldiers| soldiers > 0);
    let castles: Vec<Castle> = standing.map(|soldiers| table.at(soldiers - 1)).collect();
    let total = nim_sum(castles.iter().map(|castle| castle.value));
    // An attack wins when it makes the xor 0.
    let wins_in = |castle: &Castle| {
        castle.options.iter().filter(|&&option| option == total ^ castle.value).count()
    };
    castles.iter().map(wins_in).sum()
}

fn main() {
    let mut tables = HashMap::new();
    input! { tests: usize }
    for _ in 0..tests {
        input! {
            n: Count,
            damage: with Within("an attack's damage", 1..=100).list(3),
            soldiers: [u64; n],
        }
        let damage = [damage[0], damage[1], damage[2]];
        let table = tables.entry(damage).or_insert_with(|| castles(damage));
        println!("{}", winning_moves(table, &soldiers));
    }
}
