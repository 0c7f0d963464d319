//! Codeforces 919F, A Game With Numbers: add an opponent's card to your own, modulo 5.
//!
//! Order within a hand does not matter, which leaves 495 hands and 495² positions. Play can
//! loop, so solve them all backwards from the finished games. Each query is then O(1).

use common::graph::{self, Outcome};
use common::io::{Input, Output, Within, ensure};
use proconio::input;
use rustc_hash::FxHashMap;

const CARDS: u8 = 8;

/// How many cards of each value a player holds.
type Hand = [u8; 5];

fn hand_of(cards: &[usize]) -> Hand {
    let mut hand = [0; 5];
    cards.iter().for_each(|&card| hand[card] += 1);
    hand
}

/// Every way to share the cards among the five values.
fn all_hands() -> Vec<Hand> {
    let mut hands = vec![[CARDS, 0, 0, 0, 0]];
    for value in 1..5 {
        for mut hand in hands.clone() {
            while hand[0] > 0 {
                hand = replace(hand, 0, value);
                hands.push(hand);
            }
        }
    }
    hands
}

/// The values in a hand that a move may use.
fn usable(hand: Hand) -> impl Iterator<Item = usize> {
    (1..5).filter(move |&value| hand[value] > 0)
}

fn replace(mut hand: Hand, old: usize, new: usize) -> Hand {
    hand[old] -= 1;
    hand[new] += 1;
    hand
}

/// The hands that become `hand` by adding a card of `other`, once for each way.
fn earlier_hands(hand: Hand, other: Hand) -> Vec<Hand> {
    let mut earlier = Vec::new();
    for b in usable(other) {
        for a in (1..5).filter(|a| hand[(a + b) % 5] > 0) {
            earlier.push(replace(hand, (a + b) % 5, a));
        }
    }
    earlier
}

/// Gives each position, the mover's hand and the waiting hand, a number.
struct Numbering {
    hands: Vec<Hand>,
    number_of: FxHashMap<Hand, usize>,
}

impl Numbering {
    fn new(hands: Vec<Hand>) -> Self {
        Self { number_of: hands.iter().copied().zip(0..).collect(), hands }
    }

    fn position(&self, mover: Hand, waiting: Hand) -> usize {
        self.number_of[&mover] * self.hands.len() + self.number_of[&waiting]
    }

    fn hands(&self, position: usize) -> (Hand, Hand) {
        (self.hands[position / self.hands.len()], self.hands[position % self.hands.len()])
    }
}

fn outcomes(numbering: &Numbering) -> Vec<Outcome> {
    // Facing a hand of zeros there is no move, so "has no move" and "has lost" agree.
    let count_moves = |position| {
        let (mover, waiting) = numbering.hands(position);
        (usable(mover).count() * usable(waiting).count()) as u32
    };
    let move_counts = (0..numbering.hands.len().pow(2)).map(count_moves).collect();
    graph::solve_backwards(move_counts, |position| {
        // Whoever is waiting now made the last move.
        let (mover, waiting) = numbering.hands(position);
        earlier_hands(waiting, mover).into_iter().map(move |hand| numbering.position(hand, mover))
    })
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let numbering = Numbering::new(all_hands());
    let outcomes = outcomes(&numbering);
    input! { from &mut input, queries: usize }
    for _ in 0..queries {
        input! {
            from &mut input,
            starter: with Within("the starter", 0..=1usize),
            alice: with Within("a card", 0..=4).list(CARDS.into()),
            bob: with Within("a card", 0..=4).list(CARDS.into()),
        }
        let (names, hands) = (["Alice", "Bob"], [hand_of(&alice), hand_of(&bob)]);
        let other = 1 - starter;
        ensure(
            hands[starter][0] < CARDS,
            "the starter's cards are all 0, so the game is already over",
        );
        output.line(match outcomes[numbering.position(hands[starter], hands[other])] {
            Outcome::Win(_) => names[starter],
            Outcome::Loss(_) => names[other],
            Outcome::Draw => "Deal",
        });
    }
}
