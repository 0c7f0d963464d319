//! Codeforces 1914E2, Game with Marbles: name a colour, lose one marble of it, and wipe out the
//! opponent's.
//!
//! A colour ends as `a - 1` if Alice names it and as `-(b - 1)` if Bob does. The difference is its
//! stake, and both players name the colour with the largest stake. O(n log n).

use std::cmp::Reverse;

use common::input;
use common::io::{Count, Output, Within};

/// What a colour adds to the score, by who names it.
struct Colour {
    if_alice: i64,
    if_bob: i64,
}

impl Colour {
    fn new(alices: u32, bobs: u32) -> Self {
        Self { if_alice: i64::from(alices) - 1, if_bob: -(i64::from(bobs) - 1) }
    }

    fn stake(&self) -> i64 {
        self.if_alice - self.if_bob
    }
}

fn best_score(mut colours: Vec<Colour>) -> i64 {
    colours.sort_unstable_by_key(|colour| Reverse(colour.stake()));
    let turns = colours.iter().enumerate();
    turns.map(|(turn, colour)| if turn % 2 == 0 { colour.if_alice } else { colour.if_bob }).sum()
}

fn main() {
    let mut output = Output::stdout();
    input! { games: usize }
    for _ in 0..games {
        input! {
            n: Count,
            alices: with Within("a number of marbles", 1..=u32::MAX).list(n),
            bobs: with Within("a number of marbles", 1..=u32::MAX).list(n),
        }
        let colours = alices.into_iter().zip(bobs).map(|(a, b)| Colour::new(a, b));
        output.line(best_score(colours.collect()));
    }
}
