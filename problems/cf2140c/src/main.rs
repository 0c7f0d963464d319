//! Codeforces 2140C, Ultimate Value: exchange two numbers and add their distance, or stop the game.
//!
//! Alice can undo any exchange of Bob's, and both raise the counter. So he stops at once, and the
//! score is the alternating sum plus the gain of her best single exchange. One sweep, O(n).

use common::input;
use common::io::{Count, Output};

/// The numbers as the alternating sum counts them: added, subtracted, added and so on.
fn terms(numbers: &[u32]) -> Vec<i64> {
    numbers.iter().zip([1, -1].iter().cycle()).map(|(&a, sign)| sign * i64::from(a)).collect()
}

/// The most that one exchange adds to the score. It is 0 if none helps.
fn best_gain(terms: &[i64]) -> i64 {
    // Places of the same sign gain only their distance, which is even.
    let mut best = (terms.len() as i64 - 1) / 2 * 2;
    // Places of opposite signs gain a left share and a right share, as both terms change sign.
    let mut best_left_share: [Option<i64>; 2] = [None; 2];
    for (place, term) in terms.iter().enumerate() {
        let (left_share, right_share) = (-2 * term - place as i64, -2 * term + place as i64);
        let sign = place % 2;
        if let Some(partner) = best_left_share[1 - sign] {
            best = best.max(right_share + partner);
        }
        best_left_share[sign] = Some(left_share).max(best_left_share[sign]);
    }
    best
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, numbers: [u32; n] }
        let terms = terms(&numbers);
        output.line(terms.iter().sum::<i64>() + best_gain(&terms));
    }
}
