//! Naming Company from its rules: every letter of the mover's hand is tried in every blank.

use itertools::Itertools;
use judge::generate::{equal_keys, pick};
use judge::{Rng, Validator, parse};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::process::ExitCode;

const LETTERS: usize = 300_000;

/// Oleg's letters and Igor's.
type Hands = [Vec<u8>; 2];

/// As sets of bits: the letters that Oleg has spent, those that Igor has, and the filled places.
type Used = [u8; 3];

fn read(input: &mut Validator) -> Hands {
    let hands: Hands = [(); 2].map(|()| {
        input.line(|input| input.word("a hand", "abcdefghijklmnopqrstuvwxyz", 1..=LETTERS).into())
    });
    input.ensure(hands[0].len() == hands[1].len(), "the hands must have the same length");
    hands
}

/// What best play writes in the blanks. The other places hold 0, as they are the same in all plays.
fn search(hands: &Hands, used: Used, known: &mut HashMap<Used, [u8; 8]>) -> [u8; 8] {
    if let Some(&word) = known.get(&used) {
        return word;
    }
    let mover = used[2].count_ones() as usize % 2;
    let unused = |bits: u8| (0..hands[0].len()).filter(move |index| bits >> index & 1 == 0);
    let words = unused(used[mover]).cartesian_product(unused(used[2])).map(|(letter, place)| {
        let mut next = used;
        next[mover] |= 1 << letter;
        next[2] |= 1 << place;
        let mut word = search(hands, next, known);
        word[place] = hands[mover][letter];
        word
    });
    let best = if mover == 0 { words.min() } else { words.max() }.unwrap_or_default();
    known.insert(used, best);
    best
}

fn text(word: &[u8]) -> String {
    format!("{}\n", String::from_utf8_lossy(word))
}

fn brute_force(input: &str) -> String {
    let hands = parse(input, read);
    judge::ensure_searchable(hands[0].len() <= 8);
    text(&search(&hands, [0; 3], &mut HashMap::new())[..hands[0].len()])
}

/// Deals the kept letters in turn, best first. Where the race ends with an even number of places
/// left, the rest of the word has its neighbours swapped.
fn reference(input: &str) -> String {
    let [oleg, igor] = parse(input, read).map(|hand| hand.into_iter().sorted_unstable());
    let n = oleg.len();
    let mut word = oleg.interleave(igor.rev()).take(n).collect_vec();
    let is_over = |&turn: &usize| word[turn + turn % 2] >= word[turn + 1 - turn % 2];
    if let Some(race) = (0..n - 1).find(is_over).filter(|race| (n - race) % 2 == 0) {
        word[race..].chunks_mut(2).for_each(<[u8]>::reverse);
    }
    text(&word)
}

fn hands(rng: &mut Rng, n: usize, letters: [RangeInclusive<u8>; 2]) -> String {
    letters.map(|range| text(&(0..n).map(|_| rng.u8(range.clone())).collect_vec())).concat()
}

/// Oleg's letters tend to be the later ones, so that the race ends at any time.
fn overlapping(rng: &mut Rng, n: usize) -> String {
    let width = pick([1, 2, 3, 12], rng);
    let shift = rng.u8(..=width + 1);
    // The letters lie at either end of the alphabet.
    let least = pick([b'a', b'z' - shift - width], rng);
    hands(rng, n, [least + shift..=least + shift + width, least..=least + width])
}

/// Each player has 2^16 of his best letter, and else only the opponent's best.
fn two_letters(rng: &mut Rng, scale: usize) -> String {
    let (best, others) = (1 << 16, LETTERS * scale - (1 << 16));
    let hand = |[own, other]: [u8; 2]| text(&equal_keys(rng, [(own, best), (other, others)]));
    [*b"az", *b"za"].map(hand).concat()
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("the game ends with a word, and has neither a winner nor points")
        .validator(read)
        .brute_force(brute_force)
        .generator(|rng, size| overlapping(rng, 1 + size / 2 - size / 10))
        .quick_inputs(100)
        .middle_generator(|rng, size| overlapping(rng, size * size + 6))
        .reference(reference)
        .worst_case("all-front", |rng, scale| {
            hands(rng, LETTERS * scale, [b'a'..=b'm', b'n'..=b'z'])
        })
        .worst_case("all-back", |rng, scale| {
            hands(rng, LETTERS * scale, [b'n'..=b'z', b'a'..=b'm'])
        })
        .worst_case("both-ends", |rng, scale| {
            hands(rng, LETTERS * scale, [b'h'..=b'z', b'a'..=b's'])
        })
        .worst_case("odd-length", |rng, scale| {
            hands(rng, LETTERS * scale - 1, [b'h'..=b'z', b'a'..=b's'])
        })
        .worst_case("two-letters", two_letters)
        .worst_case("one-letter", |_, scale| text(&vec![b'z'; LETTERS * scale]).repeat(2))
        .checks_input()
        .refuses("unequal-hands", "abc\nab\n", "same length")
        .refuses("capital", "aB\nab\n", "a to z")
        .run()
}
