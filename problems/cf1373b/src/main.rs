//! Codeforces 1373B, 01 Game: erase two neighbouring digits that differ.
//!
//! A move erases one 0 and one 1, and there is a move until one of the digits runs out. So every
//! play has the same length, and Alice wins when it is odd. O(|s|).

use common::input;
use common::io::ensure;
use proconio::marker::Bytes;

fn length_of_play(digits: &[u8]) -> usize {
    let zeros = digits.iter().filter(|&&digit| digit == b'0').count();
    let ones = digits.len() - zeros;
    zeros.min(ones)
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { digits: Bytes }
        ensure(digits.iter().all(|digit| matches!(digit, b'0' | b'1')), "a digit must be 0 or 1");
        println!("{}", if length_of_play(&digits) % 2 == 1 { "DA" } else { "NET" });
    }
}
