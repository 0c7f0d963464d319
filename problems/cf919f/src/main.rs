//! Codeforces 919F, A Game With Numbers: add an opponent's card to your own, modulo 5.
//!
//! Order within a hand does not matter, which leaves 495 hands and 495² positions. Play can
//! loop, so solve them all backwards from the finished games. Each query is then O(1).

use std::io::BufRead;

use common::graph::{self, Outcome};
use common::io::{Count, Input, Output, Within, ensure};
use itertools::Itertools;
use proconio::{input, read_value};

const CARDS: usize = 8;
/// The multisets of 8 cards with 5 values: C(12, 4).
const HANDS: usize = 495;
/// A hand's key adds up its cards' weights: in base 9, it counts the cards of each value.
const WEIGHT: [usize; 5] = [0, 1, 9, 81, 729];

/// A set of non-zero card values, with bit `value - 1` for each.
type Values = usize;

fn members(values: Values) -> impl Iterator<Item = usize> {
    (1..5).filter(move |value| (values >> (value - 1)) & 1 == 1)
}

/// The outcome of every position, at index `waiting hand * HANDS + moving hand`.
struct Game {
    hand_of_key: Vec<usize>,
    outcomes: Vec<Outcome>,
}

impl Game {
    fn solve() -> Self {
        let mut hand_of_key = vec![0; CARDS * WEIGHT[4] + 1];
        let (mut keys, mut values) = (Vec::new(), Vec::<Values>::new());
        for (hand, cards) in (0..5).combinations_with_replacement(CARDS).enumerate() {
            keys.push(cards.iter().map(|&card| WEIGHT[card]).sum::<usize>());
            values.push(cards.iter().fold(0, |values, card| values | (1 << card >> 1)));
            hand_of_key[keys[hand]] = hand;
        }

        // earlier[hand][theirs] lists the hands that become `hand` by adding one of `theirs`.
        let mut earlier: Vec<[Vec<u16>; 16]> = vec![Default::default(); HANDS];
        for hand in 0..HANDS {
            for (own, theirs) in
                members(values[hand]).flat_map(|own| (0..16).map(move |t| (own, t)))
            {
                for added in members(theirs) {
                    let key = keys[hand] - WEIGHT[own] + WEIGHT[(own + added) % 5];
                    earlier[hand_of_key[key]][theirs].push(hand as u16);
                }
            }
        }

        // Facing a hand of zeros there is no move, so "stuck" and "has lost" agree.
        let choices = values.iter().map(|values| values.count_ones()).collect_vec();
        let mut move_counts = Vec::with_capacity(HANDS * HANDS);
        for theirs in &choices {
            move_counts.extend(choices.iter().map(|own| own * theirs));
        }
        let outcomes = graph::solve_backwards(move_counts, |position| {
            let (waiting, moving) = (position / HANDS, position % HANDS);
            let before = &earlier[waiting][values[moving]];
            before.iter().map(move |&hand| moving * HANDS + usize::from(hand))
        });
        Self { hand_of_key, outcomes }
    }

    fn outcome(&self, moving_key: usize, waiting_key: usize) -> Outcome {
        self.outcomes[self.hand_of_key[waiting_key] * HANDS + self.hand_of_key[moving_key]]
    }
}

fn read_key(input: &mut Input<impl BufRead>) -> usize {
    (0..CARDS)
        .map(|_| WEIGHT[read_value!(from &mut *input, with Within("a card", 0..=4usize))])
        .sum()
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, queries: Count }
    let game = Game::solve();
    for _ in 0..queries {
        input! { from &mut input, starter: with Within("the starter", 0..=1usize) }
        let keys = [read_key(&mut input), read_key(&mut input)];
        ensure(keys[starter] != 0, "the starter's cards are all 0, so the game is already over");
        output.line(match game.outcome(keys[starter], keys[1 - starter]) {
            Outcome::Win(_) => ["Alice", "Bob"][starter],
            Outcome::Loss(_) => ["Bob", "Alice"][starter],
            Outcome::Draw => "Deal",
        });
    }
}
