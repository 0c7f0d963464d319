//! Codeforces 919F, A Game With Numbers: add an opponent's card to your own, modulo 5.
//!
//! Order within a hand does not matter, which leaves 495 hands and 495² positions. Play can
//! loop, so solve them all backwards from the finished games. Each query is then O(1).

use std::io::BufRead;

use common::graph::{self, Outcome};
use common::io::{Count, Input, Output, Within, ensure};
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

/// An `Outcome` without its length. At one byte each, the queries find them in the cache.
#[derive(Clone, Copy)]
enum Winner {
    Mover,
    Waiter,
    Nobody,
}

/// The winner of every position, at index `waiting hand * HANDS + moving hand`.
struct Game {
    hand_of_key: Vec<usize>,
    winners: Vec<Winner>,
}

impl Game {
    fn solve() -> Self {
        let mut hand_of_key = vec![0; CARDS * WEIGHT[4] + 1];
        let (mut keys, mut values) = (Vec::new(), Vec::<Values>::new());
        for (key, hand) in hand_of_key.iter_mut().enumerate() {
            let counts = [1, 2, 3, 4].map(|value| key / WEIGHT[value] % 9);
            if counts.iter().sum::<usize>() <= CARDS {
                *hand = keys.len();
                keys.push(key);
                values.push((0..4).filter(|&bit| counts[bit] > 0).map(|bit| 1 << bit).sum());
            }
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
        let choices: Vec<u32> = values.iter().map(|values| values.count_ones()).collect();
        let mut move_counts = Vec::with_capacity(HANDS * HANDS);
        for theirs in &choices {
            move_counts.extend(choices.iter().map(|own| own * theirs));
        }
        let outcomes = graph::solve_backwards(move_counts, |position| {
            let (waiting, moving) = (position / HANDS, position % HANDS);
            let before = &earlier[waiting][values[moving]];
            before.iter().map(move |&hand| moving * HANDS + usize::from(hand))
        });
        let winners = outcomes.iter().map(|outcome| match outcome {
            Outcome::Win(_) => Winner::Mover,
            Outcome::Loss(_) => Winner::Waiter,
            Outcome::Draw => Winner::Nobody,
        });
        Self { hand_of_key, winners: winners.collect() }
    }

    fn winner(&self, moving_key: usize, waiting_key: usize) -> Winner {
        self.winners[self.hand_of_key[waiting_key] * HANDS + self.hand_of_key[moving_key]]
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
        let names = [["Alice", "Bob", "Deal"], ["Bob", "Alice", "Deal"]][starter];
        output.line(names[game.winner(keys[starter], keys[1 - starter]) as usize]);
    }
}
