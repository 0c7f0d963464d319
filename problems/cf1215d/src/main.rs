//! Codeforces 1215D, Ticket Game: fill in digits, while Bicarp wants halves with equal sums.
//!
//! Count each blank as 4.5. If the halves then weigh the same, Bicarp can answer every move so
//! that they still do. If not, Monocarp can keep the gap from ever shrinking. O(n).

use common::input;
use common::io::{Count, Row, ensure};

/// Twice the weight of a half, so that a blank's 4.5 is a whole number.
fn doubled_weight(half: &[u8]) -> u64 {
    half.iter().map(|&place| if place == b'?' { 9 } else { 2 * u64::from(place - b'0') }).sum()
}

fn is_balanced(ticket: &[u8]) -> bool {
    let (left, right) = ticket.split_at(ticket.len() / 2);
    doubled_weight(left) == doubled_weight(right)
}

fn main() {
    input! { n: Count, ticket: with Row { width: n, letters: "0123456789?" } }
    let blanks = ticket.iter().filter(|&&place| place == b'?').count();
    ensure(n % 2 == 0, "n must be even");
    ensure(blanks % 2 == 0, "the number of blanks must be even");
    println!("{}", if is_balanced(&ticket) { "Bicarp" } else { "Monocarp" });
}
