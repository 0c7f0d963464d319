//! Codeforces 794C, Naming Company: fill a word in turns. Oleg wants it small, and Igor large.
//!
//! Each keeps only his best letters, one for each of his turns. While Oleg's best is below Igor's,
//! they race for the front with their best letters. After that each wants the other at the front,
//! and hides his own worst letter at the back. O(n log n).

use std::collections::VecDeque;

use common::input;
use common::io::ensure;
use proconio::marker::Bytes;

/// The letters that Oleg and Igor will play, each from his best to his worst.
fn kept_letters(mut oleg: Vec<u8>, mut igor: Vec<u8>) -> [VecDeque<u8>; 2] {
    let n = oleg.len();
    oleg.sort_unstable();
    oleg.truncate(n.div_ceil(2));
    igor.sort_unstable();
    igor.reverse();
    igor.truncate(n / 2);
    [oleg.into(), igor.into()]
}

/// Whether each player would rather have his own best letter in the first blank than the other's.
fn is_race([oleg, igor]: &[VecDeque<u8>; 2]) -> bool {
    matches!((oleg.front(), igor.front()), (Some(smallest), Some(largest)) if smallest < largest)
}

fn final_word(mut hands: [VecDeque<u8>; 2]) -> String {
    let (mut front, mut back) = (Vec::new(), Vec::new());
    for turn in 0..hands[0].len() + hands[1].len() {
        if is_race(&hands) {
            front.extend(hands[turn % 2].pop_front());
        } else {
            back.extend(hands[turn % 2].pop_back());
        }
    }
    front.into_iter().chain(back.into_iter().rev()).map(char::from).collect()
}

fn main() {
    input! { oleg: Bytes, igor: Bytes }
    ensure(oleg.len() == igor.len(), "the hands must have the same length");
    ensure(oleg.iter().chain(&igor).all(u8::is_ascii_lowercase), "a letter must be from a to z");
    println!("{}", final_word(kept_letters(oleg, igor)));
}
