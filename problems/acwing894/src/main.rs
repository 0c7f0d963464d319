//! AcWing 894, Splitting Nim: replace a pile by two smaller ones of any sizes.
//!
//! A pile x > 0 has as its Grundy value whichever of 2x - 2 and 2x - 1 is odious, that is, has an
//! odd number of 1s in binary. O(n).

use common::io::{Count, Within};
use common::{input, nim};

fn grundy_value(pile: u64) -> u64 {
    if pile == 0 {
        return 0;
    }
    // This is 2x - 2, written so that a pile of 2^63 does not overflow.
    let even = 2 * (pile - 1);
    let is_odious = even.count_ones() % 2 == 1;
    if is_odious { even } else { even + 1 }
}

fn main() {
    // A larger pile's value would not fit in 64 bits.
    input! { n: Count, piles: with Within("a pile", 0..=1 << 63).list(n) }
    println!("{}", if nim::is_win(piles.into_iter().map(grundy_value)) { "Yes" } else { "No" });
}
