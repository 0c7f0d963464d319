//! Codeforces 1867C, Salyg1n and the MEX Game (interactive): insert a number, lose a smaller one.
//!
//! Fill the first hole in the set, and then undo each of Bob's moves by putting back what he has
//! deleted. His numbers keep falling, so he soon has no move. O(n).

use common::input;
use common::io::{Count, ensure};

/// The least number that is missing from a set, given in rising order.
fn mex(set: &[i64]) -> i64 {
    (0..).zip(set).take_while(|&(index, &member)| index == member).count() as i64
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, set: [i64; n] }
        ensure(set.windows(2).all(|pair| pair[0] < pair[1]), "the members must rise");
        ensure(set.iter().all(|&member| member >= 0), "a member must not be negative");
        let mut inserted = mex(&set);
        loop {
            println!("{inserted}"); // Rust sends each line at once, so no flush is needed.
            input! { reply: i64 }
            match reply {
                -1 => break,  // this game is over
                -2 => return, // the judge has rejected the move and wants silence
                deleted => inserted = deleted,
            }
        }
    }
}
