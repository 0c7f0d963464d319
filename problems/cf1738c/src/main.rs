//! Codeforces 1738C, Even Number Addicts: take numbers in turn; Alice wants an even sum.
//!
//! A position is the count of odd numbers left, the count of even ones, and the parity of Alice's
//! sum. The counts also tell whose turn it is. Fill the table from small counts up. O(n^2).

use common::input;
use common::io::Within;

/// The table grows with the square of n.
const MOST_NUMBERS: usize = 5000;

fn alice_wins(odds: usize, evens: usize) -> bool {
    // `wins[odd][even][parity]` speaks of Alice, whoever is to move.
    let mut wins = vec![vec![[false; 2]; evens + 1]; odds + 1];
    for odd in 0..=odds {
        for even in 0..=evens {
            let is_alices_turn = (odds - odd + evens - even) % 2 == 0;
            for parity in 0..2 {
                wins[odd][even][parity] = if odd + even == 0 {
                    parity == 0
                } else if is_alices_turn {
                    (odd > 0 && wins[odd - 1][even][1 - parity])
                        || (even > 0 && wins[odd][even - 1][parity])
                } else {
                    (odd == 0 || wins[odd - 1][even][parity])
                        && (even == 0 || wins[odd][even - 1][parity])
                };
            }
        }
    }
    wins[odds][evens][0]
}

fn main() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { n: with Within("n", 0..=MOST_NUMBERS), numbers: [i64; n] }
        let odds = numbers.iter().filter(|&&number| number % 2 != 0).count();
        println!("{}", if alice_wins(odds, n - odds) { "Alice" } else { "Bob" });
    }
}
