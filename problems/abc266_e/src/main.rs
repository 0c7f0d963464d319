//! AtCoder ABC266 E, Throwing the Die: throw up to N times, and score the last face.
//!
//! Keep a face if it beats the value of the throws that are left. So each value is an average of
//! six choices, made from the value with one throw fewer. O(N).

use common::input;
use common::io::Within;

/// The expected score of the best strategy.
fn value(throws: u32) -> f64 {
    // With no throw left the value is 0, so that any face is kept.
    let mut value = 0.0;
    for _ in 0..throws {
        value = (1..=6).map(|face| f64::from(face).max(value)).sum::<f64>() / 6.0;
    }
    value
}

fn main() {
    input! { throws: with Within("N", 1..=1_000_000) }
    println!("{:.10}", value(throws));
}
