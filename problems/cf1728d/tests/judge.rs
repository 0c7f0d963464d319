//! Letter Picking from its rules: both words are built, and compared at the end.

use judge::generate::{games, line, pick};
use judge::{Outcome, Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const LETTERS: usize = 2000;

/// The string, the mover's word and the opponent's.
type Game = (String, String, String);

static PICKING: Rules<Game> = Rules::new(|(left, own, other): &Game, moves| {
    if left.is_empty() {
        let outcome =
            [Outcome::Win, Outcome::Draw, Outcome::Loss][(own.cmp(other) as i8 + 1) as usize];
        return moves.end(format_args!("Alice has {own} and Bob has {other}"), outcome);
    }
    for (end, place) in [("left", 0), ("right", left.len() - 1)] {
        let mut rest = left.clone();
        let letter = rest.remove(place);
        let next = (rest, other.clone(), format!("{letter}{own}"));
        moves.at([place]).add(format_args!("take {letter} from the {end}"), next);
    }
})
.partisan(|(left, ..)| if left.len() % 2 == 0 { "Alice" } else { "Bob" })
.reader(read)
.show(|(left, own, other)| {
    let (alice, bob) = if left.len() % 2 == 0 { (own, other) } else { (other, own) };
    format!("{left:?}, Alice {alice:?}, Bob {bob:?}")
})
.picture(|(left, own, other)| {
    let (alice, bob) = if left.len() % 2 == 0 { (own, other) } else { (other, own) };
    Picture::row(left.chars())
        .note(format_args!("Alice has {alice:?} and Bob has {bob:?}; a new letter goes in front"))
})
.output(|starts| {
    let name = |start| match PICKING.outcome(start) {
        Outcome::Win => "Alice\n",
        Outcome::Draw => "Draw\n",
        Outcome::Loss => "Bob\n",
    };
    starts.iter().map(name).collect()
});

fn read(input: &mut Validator) -> Vec<Game> {
    let tests = input.games("t", 1..=1000, |input| {
        let s = input.line(|input| input.word("s", "abcdefghijklmnopqrstuvwxyz", 1..=LETTERS));
        input.ensure(s.len() % 2 == 0, "the length is even");
        (s.to_string(), String::new(), String::new())
    });
    let letters: usize = tests.iter().map(|(s, ..)| s.len()).sum();
    input.ensure(letters <= LETTERS, "the lengths add up to at most 2000");
    tests
}

/// The linear rule: a draw is doubled letters inside equal ends, and Alice wins all else.
fn reference(text: &str) -> String {
    let answer = |mut s: &[u8]| {
        while !s.is_empty() && s.first() == s.last() {
            s = &s[1..s.len() - 1];
        }
        if s.chunks(2).all(|pair| pair[0] == pair[1]) { "Draw\n" } else { "Alice\n" }
    };
    PICKING.starts(text).iter().map(|(s, ..)| answer(s.as_bytes())).collect()
}

/// Grows a string by pairs of equal letters: `doubled` of them side by side, then the rest around
/// it. That is a draw, until `changes` letters are drawn afresh.
fn string(rng: &mut Rng, pairs: usize, doubled: usize, changes: usize) -> String {
    let last = pick(['b', 'c', 'z'], rng);
    let mut s = Vec::new();
    for pair in 0..pairs {
        s.push(rng.char('a'..=last));
        s.insert(if pair < doubled { s.len() } else { 0 }, s[s.len() - 1]);
    }
    for _ in 0..changes {
        s[rng.usize(..2 * pairs)] = rng.char('a'..=last);
    }
    line([String::from_iter(s)])
}

fn tests(rng: &mut Rng, count: usize, most_pairs: usize) -> String {
    games((0..count).map(|_| {
        let pairs = rng.usize(1..=most_pairs);
        let (doubled, changes) = (rng.usize(..=pairs), pick([0, 1, 2, 4 * pairs], rng));
        string(rng, pairs, doubled, changes)
    }))
}

/// Pairs of equal letters go before, behind and around the string in any order. That looks like a
/// draw, but doubled letters outside equal ends seldom are one.
fn nested(rng: &mut Rng, pairs: usize) -> String {
    let (last, mut s) = (pick(['b', 'c', 'z'], rng), String::new());
    for _ in 0..pairs {
        let letter = rng.char('a'..=last);
        s = match rng.u32(..4) {
            0 => format!("{letter}{letter}{s}"),
            1 => format!("{s}{letter}{letter}"),
            _ => format!("{letter}{s}{letter}"),
        };
    }
    line([s])
}

fn middle(rng: &mut Rng, size: usize) -> String {
    match rng.u32(..3) {
        0 => games((0..50).map(|index| nested(rng, 2 + index % size))),
        _ => tests(rng, 20, 5 * size),
    }
}

/// Every choice ties but for the two letters in the `centre`.
fn alike_around(scale: usize, centre: &str) -> String {
    let side = "z".repeat(LETTERS * scale / 2 - 1);
    games([format!("{side}{centre}{side}\n")])
}

/// One string of full length, with `doubled` percent of it in doubled letters.
fn longest(rng: &mut Rng, scale: usize, doubled: usize, changes: usize) -> String {
    let pairs = LETTERS * scale / 2;
    games([string(rng, pairs, pairs * doubled / 100, changes * scale)])
}

/// The Thue-Morse sequence. A hash that wraps at 64 bits tends to confuse it with its opposite.
fn thue_morse(length: u32) -> impl DoubleEndedIterator<Item = u8> {
    (0..length).map(|index| index.count_ones() as u8 % 2)
}

/// The two ends differ in every letter, yet for many bases they have the same wrapping hash.
fn ends_hash_alike(_: &mut Rng, _: usize) -> String {
    let bits = thue_morse(512).chain([0; 2]).chain(thue_morse(512).rev().map(|bit| 1 - bit));
    games([line([String::from_iter(bits.map(|bit| ['a', 'q'][usize::from(bit)]))])])
}

/// No palindrome, yet for every odd base it has the wrapping hash of its reverse.
fn reverse_hashes_alike(_: &mut Rng, _: usize) -> String {
    let block = |letters: [char; 2]| thue_morse(512).map(move |bit| letters[usize::from(bit)]);
    let blocks = [['b', 'c'], ['c', 'a'], ['b', 'c']];
    games([line([String::from_iter(blocks.into_iter().flat_map(block))])])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&PICKING)
        .starts(&[
            "1\nabba\n",
            "1\nbaca\n",
            "1\naabb\n",
            "1\nforces\n",
            "1\nabccba\n",
            "1\ncabbca\n",
            "1\nabaabbba\n",
            "1\ncbaabbca\n",
        ])
        .generator(|rng, size| tests(rng, size.div_ceil(2), size.div_ceil(2)))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Alice", "Draw"])
        .reference(reference)
        .worst_case("random", |rng, scale| longest(rng, scale, 0, 4 * LETTERS))
        .worst_case("palindrome", |rng, scale| longest(rng, scale, 0, 0))
        .worst_case("doubled", |rng, scale| longest(rng, scale, 100, 0))
        .worst_case("doubled-inside", |rng, scale| longest(rng, scale, 50, 0))
        .worst_case("nearly-a-draw", |rng, scale| longest(rng, scale, 50, 2))
        .worst_case("most-tests", |rng, scale| tests(rng, 1000 * scale, 1))
        .worst_case("one-letter", |_, scale| alike_around(scale, "zz"))
        .worst_case("won-in-the-centre", |_, scale| alike_around(scale, "za"))
        .worst_case("ends-hash-alike", ends_hash_alike)
        .worst_case("reverse-hashes-alike", reverse_hashes_alike)
        .checks_input()
        .refuses("odd-length", "1\nabc\n", "even")
        .refuses("capital", "1\naB\n", "a to z")
        .run()
}
