//! Codeforces 1451D, Circle Game: push a token right or up by k, and stay within a circle.
//!
//! A player who always answers in the other direction keeps the token by the diagonal. So the
//! first player wins exactly when one more step fits after the last diagonal point. O(log d).

use common::input;
use common::io::Within;

/// Whether the token may stand `right` steps to the right of the centre and `up` steps above it.
fn is_inside(right: u64, up: u64, radius: u64, step: u64) -> bool {
    (right * step).pow(2) + (up * step).pow(2) <= radius.pow(2)
}

/// The largest z for which (z, z) is inside, by binary search.
fn last_diagonal(radius: u64, step: u64) -> u64 {
    let (mut inside, mut outside) = (0, radius / step + 1);
    while outside - inside > 1 {
        let middle = (inside + outside) / 2;
        if is_inside(middle, middle, radius, step) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside
}

fn first_player_wins(radius: u64, step: u64) -> bool {
    let z = last_diagonal(radius, step);
    is_inside(z + 1, z, radius, step)
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        // Within these bounds, the squares fit in 64 bits.
        input! {
            radius: with Within("d", 0..=1_000_000_000),
            step: with Within("k", 1..=1_000_000_000),
        }
        println!("{}", if first_player_wins(radius, step) { "Ashish" } else { "Utkarsh" });
    }
}
