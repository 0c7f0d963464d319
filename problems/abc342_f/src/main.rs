//! AtCoder ABC342 F, Black Jack: throw a die as often as you like, to beat a dealer's total.
//!
//! The dealer has no choice, so first find where he ends. Then each total of yours is worth the
//! better of stopping and throwing. Both tables slide a window over D totals. O(N).

use common::input;
use common::io::Within;

/// Ten times the judge's bound. The tables then take 32 MB.
const MOST: usize = 2_000_000;

/// The chance that the dealer ends on each total up to `limit`.
fn dealer_ends(limit: usize, dealer_goal: usize, faces: usize) -> Vec<f64> {
    let mut reaches = vec![0.0; limit + 1];
    reaches[0] = 1.0;
    // The chances of the totals from which he can throw to the next one.
    let mut window = 0.0;
    for total in 0..limit {
        if total < dealer_goal {
            window += reaches[total];
        }
        if total >= faces && total - faces < dealer_goal {
            window -= reaches[total - faces];
        }
        reaches[total + 1] = window / faces as f64;
    }
    reaches[..dealer_goal].fill(0.0);
    reaches
}

fn winning_chance(dealer_ends: &[f64], faces: usize) -> f64 {
    // A total past the end of the table is lost.
    let mut values = vec![0.0; dealer_ends.len()];
    let (mut stop, mut window) = (1.0, 0.0);
    for total in (0..values.len()).rev() {
        stop -= dealer_ends[total];
        values[total] = f64::max(stop, window / faces as f64);
        window += values[total] - values.get(total + faces).unwrap_or(&0.0);
    }
    values[0]
}

fn main() {
    input! {
        limit: with Within("N", 0..=MOST),
        dealer_goal: with Within("L", 0..=limit),
        faces: with Within("D", 1..=MOST),
    }
    println!("{:.10}", winning_chance(&dealer_ends(limit, dealer_goal, faces), faces));
}
