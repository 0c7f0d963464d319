//! Codeforces 1396B, Stoned Game: take one stone, but not from the pile that was just used.
//!
//! If one pile has more than half of the stones, T keeps to it and wins. Otherwise the player whom
//! the total's parity favours can force play to go on to the last stone. O(n).

use common::input;
use common::io::Count;

fn first_player_wins(piles: &[u32]) -> bool {
    let total: u64 = piles.iter().map(|&pile| u64::from(pile)).sum();
    let has_majority = piles.iter().any(|&pile| 2 * u64::from(pile) > total);
    has_majority || total % 2 == 1
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, piles: [u32; n] }
        println!("{}", if first_player_wins(&piles) { "T" } else { "HL" });
    }
}
