//! Codeforces 919F, A Game With Numbers: add an opponent's card to your own, modulo 5.
//!
//! Order within a hand does not matter, which leaves 495 hands and 495² positions. Play can
//! loop, so solve them all backwards from the finished games. Each query is then O(1).

use common::graph::{self, Outcome};
use common::input;
use common::io::{Output, Within, ensure};

const CARDS: u8 = 8;
/// The ways to share 8 cards among 5 values: C(12, 4).
const HANDS: usize = 495;

/// How many cards of each value a player holds.
type Hand = [u8; 5];

fn hand_of(cards: &[usize]) -> Hand {
    let mut hand = [0; 5];
    cards.iter().for_each(|&card| hand[card] += 1);
    hand
}

/// A hand's counts as the digits of a number in base 9.
fn code(hand: Hand) -> usize {
    hand.iter().fold(0, |code, &count| 9 * code + usize::from(count))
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

/// The hands that become `hand` by adding a card `b`, once for each way.
fn earlier_hands(hand: Hand, b: usize) -> impl Iterator<Item = Hand> {
    (1..5).filter(move |a| hand[(a + b) % 5] > 0).map(move |a| replace(hand, (a + b) % 5, a))
}

/// A position's number, from the numbers of its two hands.
fn position(mover: usize, waiting: usize) -> usize {
    waiting * HANDS + mover
}

fn outcomes(hands: &[Hand], number_of: impl Fn(Hand) -> usize) -> Vec<Outcome> {
    // What depends on one hand alone is listed once, and not for each of its 990 positions.
    let usable: Vec<Vec<usize>> = hands.iter().map(|&hand| usable(hand).collect()).collect();
    let undo = |hand, b| earlier_hands(hand, b).map(&number_of).collect();
    let earlier: Vec<[Vec<usize>; 5]> =
        hands.iter().map(|&hand| std::array::from_fn(|b| undo(hand, b))).collect();

    // Facing a hand of zeros there is no move, so "has no move" and "has lost" agree.
    let count_moves = |now: usize| (usable[now % HANDS].len() * usable[now / HANDS].len()) as u32;
    graph::solve_backwards((0..HANDS * HANDS).map(count_moves).collect(), |now| {
        // Whoever is waiting now made the last move.
        let (mover, waiting) = (now % HANDS, now / HANDS);
        let earlier = &earlier[waiting];
        usable[mover].iter().flat_map(|&b| &earlier[b]).map(move |&hand| position(hand, mover))
    })
}

fn main() {
    let mut output = Output::stdout();
    let hands = all_hands();
    let mut numbers = vec![0u16; 9usize.pow(5)];
    (0..).zip(&hands).for_each(|(number, &hand)| numbers[code(hand)] = number);
    let number_of = |hand| usize::from(numbers[code(hand)]);
    input! { count: usize }
    let mut queries = Vec::new();
    for _ in 0..count {
        input! {
            starter: with Within("the starter", 0..=1usize),
            cards: with Within("a card", 0..=4).list(16),
        }
        let dealt = [hand_of(&cards[..8]), hand_of(&cards[8..])];
        let (mover, waiting) = (dealt[starter], dealt[1 - starter]);
        ensure(mover[0] < CARDS, "the starter's cards are all 0, so the game is already over");
        queries.push((starter, position(number_of(mover), number_of(waiting))));
    }
    let (outcomes, names) = (outcomes(&hands, number_of), ["Alice", "Bob"]);
    for (starter, start) in queries {
        output.line(match outcomes[start] {
            Outcome::Win(_) => names[starter],
            Outcome::Loss(_) => names[1 - starter],
            Outcome::Draw => "Deal",
        });
    }
}
