//! Codeforces 1972B, Coin Games: take a face-up coin from a ring, and turn its neighbours over.
//!
//! Every move changes the number of face-up coins by an odd amount, and play ends when that number
//! is 0. So Alice wins exactly when it starts odd. O(n).

use common::input;
use common::io::{Count, Row};

fn alice_wins(coins: &[u8]) -> bool {
    let face_up = coins.iter().filter(|&&coin| coin == b'U').count();
    face_up % 2 == 1
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, coins: with Row { width: n, letters: "UD" } }
        println!("{}", if alice_wins(&coins) { "YES" } else { "NO" });
    }
}
