//! Codeforces 786A, Berzerk: each player has their own steps round a circle, and aims for place 1.
//!
//! A position is a place and the player to move. Play can loop, so solve the graph backwards. Its
//! 10^8 moves are not stored: to undo one, step back by a length of the other player's.
//! O(n (k1 + k2)) time and O(n) memory.

use common::input;
use common::io::{Count, Output, Within, ensure};

/// Each player's result at each place. The goal is place 0.
fn solve(n: usize, lengths: [Vec<usize>; 2]) -> [Vec<&'static str>; 2] {
    let mut results = [vec!["Loop"; n], vec!["Loop"; n]];
    // How many moves are not yet known to lose. A labelled position has a count of 0 or less.
    let mut counts = [0, 1].map(|player| vec![lengths[player].len() as i32; n]);
    // At the goal the opponent has just won.
    (counts[0][0], counts[1][0]) = (0, 0);
    // The labelled positions whose moves are still to be undone, as (player, place, is lost).
    let mut pending = vec![(0, 0, true), (1, 0, true)];
    while let Some((player, place, is_lost)) = pending.pop() {
        results[player][place] = if is_lost { "Lose" } else { "Win" };
        let other = 1 - player;
        let counts = &mut counts[other][..n];
        for &length in &lengths[other] {
            let earlier = if length <= place { place - length } else { place + n - length };
            if !is_lost {
                counts[earlier] -= 1;
                if counts[earlier] == 0 {
                    pending.push((other, earlier, true));
                }
            } else if counts[earlier] > 0 {
                counts[earlier] = 0;
                pending.push((other, earlier, false));
            }
        }
    }
    results
}

fn main() {
    let mut output = Output::stdout();
    input! {
        n: with Within("n", 2..=1_000_000),
        k1: Count,
        rick: with Within("a length", 1..=n - 1).list(k1),
        k2: Count,
        morty: with Within("a length", 1..=n - 1).list(k2),
    }
    ensure(k1 > 0 && k2 > 0, "each player must have a length");
    for results in solve(n, [rick, morty]) {
        output.words(results[1..].iter().copied());
    }
}
