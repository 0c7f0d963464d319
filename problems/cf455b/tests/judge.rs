//! A Lot of Games from its rules: the whole match is one game, played on strings.

use itertools::Itertools;
use judge::generate::{awkward, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::collections::HashMap;
use std::process::ExitCode;
use std::sync::Arc;

const LETTERS: usize = 100_000;
const ROUNDS: u64 = 1_000_000_000;

/// The words, the string so far, and the rounds left with this one.
type Game = (Arc<[String]>, String, u64);

static MATCH: Rules<Game> = Rules::new(|(words, string, rounds): &Game, moves| {
    let longer = |start: &str| {
        let fitting = words.iter().filter(|word| word.starts_with(start));
        fitting.filter_map(|word| word.get(..=start.len())).sorted().dedup().collect_vec()
    };
    let (options, width) = (longer(string), longest(words));
    for &next in &options {
        moves.at(cells_of_last_letter(words, width, next));
        moves.add(format_args!("make {next}"), (words.clone(), next.into(), *rounds));
    }
    if options.is_empty() && *rounds > 1 {
        for next in longer("") {
            let game = (words.clone(), next.into(), rounds - 1);
            moves.at(cells_of_last_letter(words, width, next));
            moves.add(format_args!("lose the round, and start the next with {next}"), game);
        }
    }
})
.reader(read)
.show(|(_, string, rounds)| format!("{string:?}, rounds left: {rounds}"))
.picture(picture)
.answers("First", "Second");

fn longest(words: &[String]) -> usize {
    words.iter().map(String::len).max().unwrap_or(0)
}

/// Where a non-empty `string` ends in each word that begins with it, in a picture of this `width`.
fn cells_of_last_letter<'a>(
    words: &'a [String],
    width: usize,
    string: &'a str,
) -> impl Iterator<Item = usize> + 'a {
    let rows = words.iter().positions(move |word| word.starts_with(string));
    rows.map(move |row| row * width + string.len() - 1)
}

/// A row for each word, with the string marked in those that begin with it.
fn picture((words, string, rounds): &Game) -> Picture {
    let note = format!("spelled so far: {string:?}; rounds left, with this one: {rounds}");
    let width = longest(words);
    if words.len().max(width) > 30 {
        return Picture::row([format!("{} words", words.len())]).note(note);
    }
    let mut picture = Picture::grid(words.iter().map(|word| word.chars())).axes(0..0, 0..0);
    if !string.is_empty() {
        for last in cells_of_last_letter(words, width, string) {
            let earlier = last + 1 - string.len()..last;
            picture = earlier
                .fold(picture, |it, cell| it.mark(cell, Mark::Green))
                .mark(last, Mark::Token);
        }
    }
    picture.note(note)
}

fn read(input: &mut Validator) -> Vec<Game> {
    let (n, k) = input.line(|input| (input.count("n", 1..=LETTERS), input.int("k", 1..=ROUNDS)));
    input.ensure(k > 0, "there is a round");
    let words = input.repeat(n, |input| {
        input.line(|it| it.word("a word", "abcdefghijklmnopqrstuvwxyz", 1..=LETTERS)).to_string()
    });
    let letters: usize = words.iter().map(String::len).sum();
    input.ensure(letters <= LETTERS, "the words have at most 100000 letters");
    vec![(words.into(), String::new(), k)]
}

/// Solves round after round from the last, with one flag to a prefix. A function from `bool` to
/// `bool` does the same three times as once, so two rounds are enough.
fn by_rounds((words, _, rounds): &Game) -> bool {
    let (mut ids, mut parents) = (HashMap::new(), vec![0]);
    for word in words.iter() {
        word.bytes().fold(0, |prefix, letter| {
            *ids.entry((prefix, letter)).or_insert_with(|| {
                parents.push(prefix);
                parents.len() - 1
            })
        });
    }
    (0..2 - rounds % 2).fold(false, |stuck_wins, _| {
        let mut wins = vec![None; parents.len()];
        for (prefix, &parent) in parents.iter().enumerate().skip(1).rev() {
            wins[parent] = wins[parent].max(Some(!wins[prefix].unwrap_or(stuck_wins)));
        }
        wins[0] == Some(true)
    })
}

fn to_input(k: u64, words: Vec<String>) -> String {
    line([words.len() as u64, k]) + &words.join("\n") + "\n"
}

fn word(rng: &mut Rng, length: usize, last: char) -> String {
    (0..length).map(|_| rng.char('a'..=last)).collect()
}

/// `n` words of letters up to `last`, whose lengths are drawn from `lengths`.
fn words(rng: &mut Rng, n: usize, k: u64, lengths: &[usize], last: char) -> String {
    let any_word = |_| {
        let length = pick(lengths, rng);
        word(rng, length, last)
    };
    to_input(k, (0..n).map(any_word).collect())
}

/// One stem that forks into all 26 letters. Only the word through `longer` has a letter more, so
/// whoever moves at the fork needs that word to choose the round's winner.
fn broom(rng: &mut Rng, k: u64, stem: usize, longer: char) -> String {
    let stem = word(rng, stem, 'z');
    let through = |letter| format!("{stem}{letter}{}", if letter == longer { "a" } else { "" });
    let mut words = ('a'..='z').map(through).collect_vec();
    rng.shuffle(&mut words);
    to_input(k, words)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, k, last) = (rng.usize(1..=size), rng.u64(1..=5), pick(['b', 'c'], rng));
    words(rng, n, k, &[1, 2, 3, 4, 5], last)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=size * size);
    let k = pick([1, 2, ROUNDS - 1, ROUNDS, awkward(rng, 1..=ROUNDS)], rng);
    if rng.u32(..3) == 0 {
        let (stem, longer) = (rng.usize(..size), pick(['a', 'z', rng.lowercase()], rng));
        return broom(rng, k, stem, longer);
    }
    let (lengths, last) = ([(); 3].map(|_| rng.usize(1..=5 * size)), pick(['b', 'c', 'z'], rng));
    words(rng, n, k, &lengths, last)
}

/// Very many words and a very deep trie at once. The starter throws rounds with the long word.
fn many_and_deep(_: &mut Rng, scale: usize) -> String {
    let half = LETTERS * scale / 2;
    to_input(ROUNDS, [vec!["a".into(); half], vec!["z".repeat(half)]].concat())
}

/// Each word is a prefix of the longest, and only that one ends a round.
fn nested(rng: &mut Rng, scale: usize) -> String {
    // The greatest odd length whose prefixes fit in the input.
    let longest = word(rng, 445, 'z');
    let lengths = (1..=longest.len()).cycle().take(longest.len() * scale);
    let mut words = lengths.map(|length| longest[..length].to_owned()).collect_vec();
    rng.shuffle(&mut words);
    to_input(ROUNDS - 1, words)
}

/// The words start with the Thue-Morse string and its opposite, which a hash that wraps at 64 bits
/// confuses. The starter wins by his first letter, but loses if the two prefixes count as one.
fn prefixes_hash_alike(_: &mut Rng, scale: usize) -> String {
    let word = |letters: [char; 2], end: &str| {
        let start = (0..2048_u32).map(|index| letters[index.count_ones() as usize % 2]);
        String::from_iter(start) + &"c".repeat(100 * scale + 1) + end
    };
    to_input(1, vec![word(['a', 'b'], "a"), word(['b', 'a'], "bb")])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&MATCH)
        .starts(&[
            "2 1\nat\ncat\n",
            "3 1\nto\ntea\nan\n",
            "2 2\ncat\ndoor\n",
            "3 2\none\ntwo\nsix\n",
            "4 3\nsun\nsea\nstar\ngo\n",
            "5 2\nbat\nbath\nbe\ncow\ncub\n",
            "5 4\nten\nteam\ntop\nin\nink\n",
            "6 3\nplan\nplant\nplay\npot\nstop\nstar\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(|text| MATCH.answer_with(text, by_rounds))
        .worst_case("deepest-lost", |rng, scale| words(rng, 1, ROUNDS, &[LETTERS * scale], 'z'))
        .worst_case("deepest-won", |rng, scale| {
            words(rng, 1, ROUNDS - 1, &[LETTERS * scale - 1], 'z')
        })
        .worst_case("most-words", |rng, scale| words(rng, LETTERS * scale, ROUNDS, &[1], 'z'))
        .worst_case("bushy", |rng, scale| words(rng, LETTERS * scale / 10, ROUNDS, &[9, 10], 'z'))
        .worst_case("binary", |rng, scale| words(rng, LETTERS * scale / 20, ROUNDS, &[19, 20], 'b'))
        .worst_case("broom", |rng, scale| broom(rng, ROUNDS, 3844 * scale, 'z'))
        .worst_case("many-and-deep", many_and_deep)
        .worst_case("nested", nested)
        .worst_case("prefixes-hash-alike", prefixes_hash_alike)
        .checks_input()
        .refuses("no-round", "1 0\na\n", "k from")
        .refuses("capital", "1 1\naB\n", "a to z")
        .run()
}
