//! AtCoder ABC354 E, Remove Pairs: discard two cards with equal fronts or equal backs.
//!
//! A position is the set of cards left, held as a bitmask. A move clears two bits, which makes the
//! mask smaller, so go in rising order, and let each lost set mark the sets that can move to it.
//! O(2^N N^2).

use common::input;
use common::io::Within;

/// The table doubles with each card.
const MOST_CARDS: usize = 24;

/// Every two cards that may be discarded together, as a mask.
fn legal_pairs(cards: &[(i64, i64)]) -> Vec<usize> {
    let mut pairs = Vec::new();
    for (i, first) in cards.iter().enumerate() {
        for (j, second) in cards[..i].iter().enumerate() {
            if first.0 == second.0 || first.1 == second.1 {
                pairs.push((1 << i) | (1 << j));
            }
        }
    }
    pairs
}

fn first_player_wins(cards: &[(i64, i64)]) -> bool {
    let pairs = legal_pairs(cards);
    let all: usize = (1 << cards.len()) - 1;
    let mut won = vec![false; all + 1];
    // Cards leave in twos, so a set with an odd number gone never arises.
    for set in (0..=all).filter(|set| (all - set).count_ones() % 2 == 0) {
        if !won[set] {
            // Whoever has this lost set and one more pair can leave it to the opponent.
            pairs.iter().for_each(|&pair| won[set | pair] |= set & pair == 0);
        }
    }
    won[all]
}

fn main() {
    input! { n: with Within("N", 0..=MOST_CARDS), cards: [(i64, i64); n] }
    println!("{}", if first_player_wins(&cards) { "Takahashi" } else { "Aoki" });
}
