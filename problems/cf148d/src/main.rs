//! Codeforces 148D, Bag of mice: the chance that the princess draws a white mouse first.
//!
//! Nobody has a choice. A round either ends the game or takes three mice from the bag, so the
//! chances fill a table, of which only two rows are kept. O(w * b) time and O(b) memory.

use common::input;
use common::io::Within;

/// A larger table would take seconds to fill.
const MOST_MICE: usize = 20_000;

/// The princess's chance for each number of black mice, given the row with one white mouse fewer.
fn next_row(white: usize, one_white_fewer: &[f64]) -> Vec<f64> {
    let mut row = vec![0.0; one_white_fewer.len()];
    for black in 0..row.len() {
        let (w, b) = (white as f64, black as f64);
        row[black] = w / (w + b);
        if black >= 2 {
            let both_draw_black = b / (w + b) * (b - 1.0) / (w + b - 1.0);
            let white_escapes = w * one_white_fewer[black - 2];
            let black_escapes = if black >= 3 { (b - 2.0) * row[black - 3] } else { 0.0 };
            row[black] += both_draw_black * (white_escapes + black_escapes) / (w + b - 2.0);
        }
    }
    row
}

fn princess_chance(white: usize, black: usize) -> f64 {
    // With no white mouse, the dragon wins.
    let mut row = vec![0.0; black + 1];
    for w in 1..=white {
        row = next_row(w, &row);
    }
    row[black]
}

fn main() {
    input! {
        white: with Within("w", 0..=MOST_MICE),
        black: with Within("b", 0..=MOST_MICE),
    }
    println!("{:.12}", princess_chance(white, black));
}
