//! AcWing 892, Staircase Nim: carry stones one step down, until all are on the ground.
//!
//! Only the odd steps count, and on them the game is Nim. O(n).

use common::io::Count;
use common::{input, staircase};

fn main() {
    input! { n: Count, steps: [u64; n] }
    println!("{}", if staircase::is_win(steps) { "Yes" } else { "No" });
}
