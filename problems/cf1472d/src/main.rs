//! Codeforces 1472D, Even-Odd Game: take any number. Even ones count for Alice, odd ones for Bob.
//!
//! Denying the opponent a number is as good as scoring it, so its stake is its size, whatever its
//! parity. Both players take the largest that is left. O(n log n).

use std::cmp::{Ordering, Reverse};

use common::input;
use common::io::{Count, Output};

/// Alice's points minus Bob's, with best play.
fn alices_lead(mut numbers: Vec<u32>) -> i64 {
    numbers.sort_unstable_by_key(|&number| Reverse(number));
    let mut lead = 0;
    for (turn, number) in numbers.into_iter().enumerate() {
        let (alice_moves, is_even) = (turn % 2 == 0, number % 2 == 0);
        if alice_moves && is_even {
            lead += i64::from(number);
        } else if !alice_moves && !is_even {
            lead -= i64::from(number);
        }
    }
    lead
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, numbers: [u32; n] }
        output.line(match alices_lead(numbers).cmp(&0) {
            Ordering::Greater => "Alice",
            Ordering::Less => "Bob",
            Ordering::Equal => "Tie",
        });
    }
}
