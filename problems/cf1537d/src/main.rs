//! Codeforces 1537D, Deleting Divisors: subtract a divisor other than 1 and the number itself.
//!
//! Odd numbers are lost. An even number with an odd divisor above 1 is won, by subtracting it.
//! From a power of two only halving is safe, so the exponent's parity decides. O(1).

use common::input;
use common::io::{Output, Within};

fn is_win(n: u64) -> bool {
    if n % 2 == 1 {
        false
    } else if n.is_power_of_two() {
        let exponent = n.trailing_zeros();
        exponent % 2 == 0
    } else {
        true
    }
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: with Within("n", 1..=u64::MAX) }
        output.line(if is_win(n) { "Alice" } else { "Bob" });
    }
}
