//! AtCoder Educational DP Contest L, Deque: take a number from either end of a row.
//!
//! The mover's lead on a stretch is the number taken, less the opponent's lead on the rest, for the
//! better end. Each length needs only the length before. O(N²) time and O(N) memory.

use common::input;
use common::io::Within;

fn first_players_lead(row: &[i32]) -> i64 {
    // leads[start] belongs to the stretch of the current length that begins there.
    let mut leads = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        for start in 0..=row.len() - length {
            let taking_left = i64::from(row[start]) - leads[start + 1];
            let taking_right = i64::from(row[start + length - 1]) - leads[start];
            leads[start] = taking_left.max(taking_right);
        }
    }
    leads[0]
}

fn main() {
    // A longer row would take too long. The statement needs 3000.
    input! { n: with Within("N", 0..=50_000), row: [i32; n] }
    println!("{}", first_players_lead(&row));
}
