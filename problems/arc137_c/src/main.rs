//! AtCoder ARC137 C, Distinct Numbers: lower the largest number of a set to a free place.
//!
//! A gap below the largest number wins, by strategy stealing. So a player who can win leaves none,
//! each move uses up one free place, and parity decides. O(N).

use common::input;
use common::io::{Count, ensure};

/// Takes two or more numbers, in rising order.
fn alice_wins(numbers: &[u64]) -> bool {
    let n = numbers.len();
    let has_gap = numbers[n - 1] - numbers[n - 2] > 1;
    let free_places = numbers[n - 1] - (n as u64 - 1);
    has_gap || free_places % 2 == 1
}

fn main() {
    input! { n: Count, numbers: [u64; n] }
    ensure(n >= 2, "N must be at least 2");
    ensure(numbers.windows(2).all(|pair| pair[0] < pair[1]), "the numbers must rise");
    println!("{}", if alice_wins(&numbers) { "Alice" } else { "Bob" });
}
