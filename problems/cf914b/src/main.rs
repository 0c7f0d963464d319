//! Codeforces 914B, Conan and Agasa play a Card Game: discard a card, and all smaller ones.
//!
//! If the cards fall into equal pairs, the second player answers each card with its twin.
//! Otherwise the first player can leave such pairs. O(n log n).

use common::input;
use common::io::Count;

/// Whether every number is on an even number of cards.
fn falls_into_pairs(mut cards: Vec<u64>) -> bool {
    cards.sort_unstable();
    cards.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1])
}

fn main() {
    input! { n: Count, cards: [u64; n] }
    println!("{}", if falls_into_pairs(cards) { "Agasa" } else { "Conan" });
}
