//! Codeforces 717D, Dexterina's Lab: the chance that Nim on n random heaps is won.
//!
//! The game is lost when the heaps xor to 0. The Walsh-Hadamard transform turns the xor of n heaps
//! into an n-th power, and the chance of 0 is the mean of those powers. O(x log x).

use common::input;
use common::io::{Count, Within, ensure};

/// The Walsh-Hadamard transform, with one entry for each xor that the heaps can have.
fn transform(mut entries: Vec<f64>) -> Vec<f64> {
    let length = entries.len().next_power_of_two();
    entries.resize(length, 0.0);
    for bit in (0..length.ilog2()).map(|place| 1 << place) {
        for low in (0..length).filter(|index| index & bit == 0) {
            let (without, with) = (entries[low], entries[low | bit]);
            (entries[low], entries[low | bit]) = (without + with, without - with);
        }
    }
    entries
}

fn losing_chance(heaps: u32, chances: Vec<f64>) -> f64 {
    let entries = transform(chances);
    // Entry 0 is the total, 1 but for rounding. The power would magnify that error.
    let powers = entries.iter().map(|entry| (entry / entries[0]).powf(heaps.into()));
    powers.sum::<f64>() / entries.len() as f64
}

fn main() {
    input! {
        heaps: u32,
        x: Count,
        chances: with Within("a probability", 0.0..=1.0).list(x + 1),
    }
    let total: f64 = chances.iter().sum();
    ensure((total - 1.0).abs() < 1e-4, "the probabilities must add up to 1");
    println!("{:.8}", 1.0 - losing_chance(heaps, chances));
}
