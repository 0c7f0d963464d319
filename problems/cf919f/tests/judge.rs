//! A Game With Numbers from its rules. The whole game is small enough to search at full size.

use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};
use judge::{Rng, Validator};
use proconio::{input, source::once::OnceSource};

/// Eight cards in increasing order.
type Hand = Vec<u8>;

struct Game {
    hands: Vec<Hand>,
    number: HashMap<Hand, usize>,
    /// Indexed by the mover's hand, then the other's. `None` is a draw.
    mover_wins: Vec<Vec<Option<bool>>>,
}

/// Sweeps over all positions, labelling what it can, until a sweep changes nothing.
fn search() -> Game {
    let hands: Vec<Hand> = (0..5).combinations_with_replacement(8).collect();
    let number: HashMap<Hand, usize> = hands.iter().cloned().zip(0..).collect();
    let after_adding = |hand: &Hand, card: u8| -> Vec<usize> {
        let results = (0..8).filter(|&own| hand[own] != 0).map(|own| {
            let mut next = hand.clone();
            next[own] = (next[own] + card) % 5;
            next.sort_unstable();
            number[&next]
        });
        results.dedup().collect()
    };
    let results: Vec<_> =
        hands.iter().map(|hand| [0, 1, 2, 3, 4].map(|card| after_adding(hand, card))).collect();
    let usable: Vec<Vec<u8>> = hands
        .iter()
        .map(|hand| hand.iter().copied().filter(|&c| c != 0).dedup().collect())
        .collect();

    // Hand 0 is all zeros. Facing it, the mover has no card to add, and so is labelled lost.
    let mut mover_wins = vec![vec![None; hands.len()]; hands.len()];
    let mut open: Vec<_> = iproduct!(1..hands.len(), 0..hands.len()).collect();
    loop {
        let open_before = open.len();
        open.retain(|&(mover, other)| {
            let mut label = Some(false);
            for &card in &usable[other] {
                for &next in &results[mover][usize::from(card)] {
                    match mover_wins[other][next] {
                        Some(false) => label = Some(true),
                        None if label == Some(false) => label = None,
                        _ => {}
                    }
                }
            }
            mover_wins[mover][other] = label;
            label.is_none()
        });
        if open.len() == open_before {
            return Game { hands, number, mover_wins };
        }
    }
}

fn game() -> &'static Game {
    static GAME: OnceLock<Game> = OnceLock::new();
    GAME.get_or_init(search)
}

/// Answers each query from a table like [`Game::mover_wins`].
fn answer(text: &str, mover_wins: &[Vec<Option<bool>>]) -> String {
    input! { from OnceSource::from(text), count: usize, queries: [(usize, [[u8; 8]; 2]); count] }
    let mut output = String::new();
    for (first, mut hands) in queries {
        hands.iter_mut().for_each(|hand| hand.sort_unstable());
        let [mover, other] = [first, 1 - first].map(|player| game().number[&hands[player]]);
        output += match mover_wins[mover][other] {
            Some(wins) if wins == (first == 0) => "Alice\n",
            Some(_) => "Bob\n",
            None => "Deal\n",
        };
    }
    output
}

fn brute_force(text: &str) -> String {
    answer(text, &game().mover_wins)
}

/// Works backwards from the finished games, undoing one move at a time.
fn retrograde() -> Vec<Vec<Option<bool>>> {
    let Game { hands, number, .. } = game();
    let kinds = hands.iter().map(|hand| hand.iter().copied().dedup().collect_vec()).collect_vec();
    let playable = |hand: usize| kinds[hand].iter().copied().filter(|&card| card != 0);
    let before_adding = |hand: usize, added: u8| {
        let earlier = kinds[hand].iter().filter(|&&sum| sum != added).map(|&sum| {
            let mut cards = hands[hand].clone();
            *cards.iter_mut().find(|card| **card == sum).unwrap() = (sum + 5 - added) % 5;
            cards.sort_unstable();
            number[&cards]
        });
        earlier.collect_vec()
    };
    let all = 0..hands.len();
    let earlier = all.clone().map(|hand| [0, 1, 2, 3, 4].map(|card| before_adding(hand, card)));
    let earlier = earlier.collect_vec();
    let mut mover_wins = vec![vec![None; hands.len()]; hands.len()];
    let mut refuted = vec![vec![0; hands.len()]; hands.len()];
    let mut settled = all.skip(1).map(|mover| (mover, 0, false)).collect_vec();
    mover_wins[1..].iter_mut().for_each(|row| row[0] = Some(false));
    while let Some((mover, other, wins)) = settled.pop() {
        for &before in playable(mover).flat_map(|card| &earlier[other][usize::from(card)]) {
            refuted[before][mover] += 1;
            let moves = playable(before).count() * playable(mover).count();
            if mover_wins[before][mover].is_none() && (!wins || refuted[before][mover] == moves) {
                mover_wins[before][mover] = Some(!wins);
                settled.push((before, mover, !wins));
            }
        }
    }
    mover_wins
}

fn reference(text: &str) -> String {
    static MOVER_WINS: OnceLock<Vec<Vec<Option<bool>>>> = OnceLock::new();
    answer(text, MOVER_WINS.get_or_init(retrograde))
}

fn validate(input: &mut Validator) {
    let queries = input.count("T", 1..=100_000);
    input.end_line();
    input.repeat(queries, |input| {
        let first = input.int("f", 0..=1);
        input.end_line();
        for player in 0..2 {
            let hand = input.ints("a card", 8, 0..=4);
            input.ensure(player != first || hand != [0; 8], "the starter has a card other than 0");
            input.end_line();
        }
    });
}

/// Prints (mover, other) positions as queries, with shuffled cards and a random first player.
fn print(rng: &mut Rng, positions: &[(usize, usize)]) -> String {
    let mut text = format!("{}\n", positions.len());
    for &(mover, other) in positions {
        let first = rng.usize(..2);
        text += &format!("{first}\n");
        for hand in if first == 0 { [mover, other] } else { [other, mover] } {
            let mut cards = game().hands[hand].clone();
            rng.shuffle(&mut cards);
            text += &(cards.iter().join(" ") + "\n");
        }
    }
    text
}

fn random_queries(rng: &mut Rng, count: usize) -> String {
    let hands = game().hands.len();
    let positions: Vec<_> = (0..count).map(|_| (rng.usize(1..hands), rng.usize(..hands))).collect();
    print(rng, &positions)
}

/// Hands with any number of zeros and few kinds of card, which random hands seldom are.
fn middle(rng: &mut Rng, size: usize) -> String {
    let mut text = format!("{}\n", 100 * size);
    for _ in 0..100 * size {
        let first = rng.usize(..2);
        text += &format!("{first}\n");
        for player in 0..2 {
            let kinds: Vec<_> = (0..rng.usize(1..=6)).map(|_| rng.u8(1..=4)).collect();
            let in_play = rng.usize(usize::from(player == first)..=8);
            let mut cards = [0; 8];
            cards[..in_play].fill_with(|| kinds[rng.usize(..kinds.len())]);
            rng.shuffle(&mut cards);
            text += &(cards.iter().join(" ") + "\n");
        }
    }
    text
}

fn every_position(solution: &judge::Solution) {
    let hands = game().hands.len();
    let positions: Vec<_> = iproduct!(1..hands, 0..hands).collect();
    for chunk in positions.chunks(100_000) {
        let text = print(&mut Rng::with_seed(1), chunk);
        let expected = brute_force(&text);
        assert!(solution.run(&text) == expected, "wrong from position {:?} on", chunk[0]);
        assert!(reference(&text) == expected, "the reference is wrong from {:?} on", chunk[0]);
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .validator(validate)
        .generator(|rng, size| random_queries(rng, size.pow(3)))
        .middle_generator(middle)
        .quick_inputs(40) // the solution builds its whole table on every start
        .outcomes(&["Alice", "Bob", "Deal"])
        .reference(reference)
        .worst_case("most-queries", |rng, scale| random_queries(rng, 100_000 * scale))
        .slow_test("every-position", every_position)
        .checks_input()
        .refuses("card-of-5", "1\n0\n5 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n", "a card")
        .refuses("third-player", "1\n2\n", "the starter")
        .refuses("finished-game", "1\n0\n0 0 0 0 0 0 0 0\n1 1 1 1 1 1 1 1\n", "already over")
        .run()
}
