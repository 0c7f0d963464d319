//! Luogu P2252, Wythoff's Game: take from one pile, or equally from both.
//!
//! With a ≤ b the position is lost exactly when a = ⌊(b - a)φ⌋. `f64` is too coarse, so
//! `common::wythoff` finds that floor with integers, one bit at a time.

use common::{input, wythoff};

fn main() {
    input! { a: u64, b: u64 }
    println!("{}", u8::from(wythoff::is_win(a, b)));
}
