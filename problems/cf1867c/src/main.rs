//! Codeforces 1867C, Salyg1n and the MEX Game (interactive): insert a number, lose a smaller one.
//!
//! Fill the first hole in the set, and then undo each of Bob's moves by putting back what he has
//! deleted. His numbers keep falling, so he soon has no move. O(n).

use common::io::{Count, Input, Output, ensure};
use proconio::input;

/// The least number that is missing from a set, given in rising order.
fn mex(set: &[i64]) -> i64 {
    (0..).zip(set).take_while(|&(index, &member)| index == member).count() as i64
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, games: usize }
    for _ in 0..games {
        input! { from &mut input, n: Count, set: [i64; n] }
        ensure(set.windows(2).all(|pair| pair[0] < pair[1]), "the members must rise");
        ensure(set.iter().all(|&member| member >= 0), "a member must not be negative");
        let mut inserted = mex(&set);
        loop {
            output.line(inserted);
            output.flush(); // or the judge never sees the move, and never replies
            input! { from &mut input, reply: i64 }
            match reply {
                -1 => break,  // this game is over
                -2 => return, // the judge has rejected the move and wants silence
                deleted => {
                    ensure((0..inserted).contains(&deleted), "Bob must delete a smaller member");
                    inserted = deleted;
                }
            }
        }
    }
}
