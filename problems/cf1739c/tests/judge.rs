//! Every deal of a small pack, played out card by card.

use judge::generate::{games, line, pick};
use judge::{Outcome, Rng, Rules, Validator, ensure_searchable, parse};
use std::process::ExitCode;

/// The mover's hand and the other's as sets of bits, and the card to beat, if one has been led.
type Position = (u32, u32, Option<u32>);

/// A turn is an answer together with the next lead.
static CARDS: Rules<Position> = Rules::new(|&(mine, theirs, led): &Position, moves| {
    let cards = |hand: u32| (0..32).filter(move |card| hand >> card & 1 == 1);
    let after_answer: Vec<u32> = match led {
        None => vec![mine],
        Some(led) => cards(mine).filter(|&card| card > led).map(|card| mine ^ 1 << card).collect(),
    };
    for hand in after_answer {
        if hand == 0 {
            moves.end("the cards have run out", Outcome::Draw);
        }
        for card in cards(hand) {
            moves.add(format_args!("lead {}", card + 1), (theirs, hand ^ 1 << card, Some(card)));
        }
    }
});

fn read(input: &mut Validator) -> Vec<usize> {
    input.games("t", 1..=30, |input| {
        let n: usize = input.line(|input| input.int("n", 2..=60));
        input.ensure(n % 2 == 0, "n must be even");
        n
    })
}

fn brute_force(text: &str) -> String {
    let count = |n: usize| {
        ensure_searchable(n <= 14);
        let pack = (1u32 << n) - 1;
        let deals = (0..=pack).filter(|alex| alex.count_ones() as usize == n / 2);
        let ends: Vec<_> = deals.map(|alex| CARDS.outcome(&(alex, pack ^ alex, None))).collect();
        let with = |outcome| ends.iter().filter(|&&end| end == outcome).count();
        line([Outcome::Win, Outcome::Loss, Outcome::Draw].map(with))
    };
    parse(text, read).into_iter().map(count).collect()
}

/// From the top, the drawn deal goes Boris, Alex, Alex, Boris, Boris, ... Any other deal is won by
/// the holder of the highest card that differs from it.
fn reference(text: &str) -> String {
    let mut splits = [[1u64; 31]; 31];
    for (a, b) in (1..31).flat_map(|a| (1..31).map(move |b| (a, b))) {
        splits[a][b] = (splits[a - 1][b] + splits[a][b - 1]) % 998_244_353;
    }
    let count = |n: usize| {
        let (mut room, mut wins) = ([n / 2; 2], [0, 0, 1]);
        for place in 0..n {
            let holder = [1, 0, 0, 1][place % 4];
            if room[1 - holder] > 0 {
                wins[1 - holder] += splits[room[holder]][room[1 - holder] - 1];
            }
            room[holder] -= 1;
        }
        line(wins.map(|deals| deals % 998_244_353))
    };
    parse(text, read).into_iter().map(count).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(3)).map(|_| line([2 * rng.usize(1..=size.min(6))])))
}

/// The modulus first matters at 34.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..3 * size).map(|_| line([pick([2, 34, 60, 2 * rng.u32(1..=30)], rng)])))
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("it counts the deals by their winner, and its input names none of them")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .quick_inputs(30)
        .middle_generator(middle)
        .reference(reference)
        .worst_case("every-pack", |_, scale| games((0..30 * scale).map(|i| line([i % 30 * 2 + 2]))))
        .worst_case("largest-packs", |_, scale| games((0..30 * scale).map(|_| line([60]))))
        .checks_input()
        .refuses("odd-pack", "1\n3\n", "even")
        .refuses("counts-overflow", "1\n200\n", "n")
        .run()
}
