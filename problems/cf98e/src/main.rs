//! Codeforces 98E, Help Shrek and Donkey: guess the hidden card, with questions that may be bluffs.
//!
//! A turn is a 2 by 2 matrix game: ask honestly or bluff, against believe or doubt. Its entries
//! are the values of games with one card fewer. O((m + n)^2) time and O(m + n) memory.

use common::input;
use common::io::Within;

/// Larger hands would take seconds.
const MOST_CARDS: usize = 10_000;

/// The mover's chance with `mine` cards against `theirs`.
///
/// `smaller[k]` is the chance of a mover who holds `k` cards, when the hands total one fewer.
fn chance(mine: usize, theirs: usize, smaller: &[f64]) -> f64 {
    let unseen = (theirs + 1) as f64;
    if mine == 0 || theirs == 0 {
        // Someone knows the card on the table, so the mover guesses now.
        return 1.0 / unseen;
    }
    let win_after_a_hit = (unseen - 1.0) / unseen * (1.0 - smaller[theirs - 1]);
    // With this chance of a bluff, it makes no difference whether the opponent believes.
    let bluff = 1.0 / (1.0 + unseen * smaller[theirs]);
    bluff + (1.0 - bluff) * win_after_a_hit
}

fn shrek_chance(shrek: usize, donkey: usize) -> f64 {
    let (mut chances, most) = (Vec::new(), shrek.max(donkey));
    for total in 0..=shrek + donkey {
        // Hands only shrink, so neither exceeds `most`.
        let least = total.saturating_sub(most);
        let needed = (least..total - least + 1).map(|mine| chance(mine, total - mine, &chances));
        chances = std::iter::repeat(0.0).take(least).chain(needed).collect();
    }
    chances[shrek]
}

fn main() {
    input! {
        shrek: with Within("m", 0..=MOST_CARDS),
        donkey: with Within("n", 0..=MOST_CARDS),
    }
    let chance = shrek_chance(shrek, donkey);
    println!("{chance:.12} {:.12}", 1.0 - chance);
}
