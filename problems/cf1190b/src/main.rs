//! Codeforces 1190B, Tokitsukaze, CSL and Stone Game: take a stone, but leave no two equal piles.
//!
//! Once the piles all differ, safe moves go on until they are 0, 1, ..., n - 1, so the length of
//! play is fixed. If two start equal, the first move must take from one of them. O(n log n).

use common::input;
use common::io::Count;

/// The index of the first pile that equals the next one.
fn first_repeat(sorted: &[u32]) -> Option<usize> {
    sorted.windows(2).position(|pair| pair[0] == pair[1])
}

/// The number of safe moves from piles that all differ: the one at index `i` ends with `i` stones.
fn length_of_play(sorted: &[u32]) -> u64 {
    sorted.iter().zip(0..).map(|(&pile, at_the_end)| u64::from(pile) - at_the_end).sum()
}

fn first_player_wins(mut piles: Vec<u32>) -> bool {
    piles.sort_unstable();
    let Some(repeat) = first_repeat(&piles) else { return length_of_play(&piles) % 2 == 1 };
    if piles[repeat] == 0 {
        return false;
    }
    // Her only hope. It keeps the piles sorted, and then the opponent is to move.
    piles[repeat] -= 1;
    first_repeat(&piles).is_none() && length_of_play(&piles) % 2 == 0
}

fn main() {
    input! { n: Count, piles: [u32; n] }
    println!("{}", if first_player_wins(piles) { "sjfnb" } else { "cslnb" });
}
