//! AtCoder ABC209 E, Shiritori: name a word that starts with the last three letters of the one before.
//!
//! Only those three letters matter, so they are the position, and a word is a move from its first
//! triple to its last. Play can loop, so solve the graph backwards. O(N + 52³).

use common::graph::{self, Outcome};
use common::io::{Output, ensure};
use common::{Adjacency, input};
use proconio::marker::Bytes;

const LETTERS: usize = 52;
const POSITIONS: usize = LETTERS.pow(3);

/// Three letters as the digits of a number in base 52.
fn position(triple: &[u8]) -> usize {
    let digit = |letter: u8| if letter >= b'a' { letter - b'a' + 26 } else { letter - b'A' };
    triple.iter().fold(0, |number, &letter| number * LETTERS + usize::from(digit(letter)))
}

/// The positions that a word leads from and to.
fn as_move(word: &[u8]) -> (usize, usize) {
    let is_a_word = word.len() >= 3 && word.iter().all(u8::is_ascii_alphabetic);
    ensure(is_a_word, "a word must be three or more letters");
    (position(&word[..3]), position(&word[word.len() - 3..]))
}

fn main() {
    let mut output = Output::stdout();
    input! { n: usize }
    let mut words = Vec::new();
    for _ in 0..n {
        input! { word: Bytes }
        words.push(as_move(&word));
    }
    let mut move_counts = vec![0; POSITIONS];
    words.iter().for_each(|&(from, _)| move_counts[from] += 1);
    let earlier = Adjacency::new(POSITIONS, words.iter().map(|&(from, to)| (to, from)));
    let outcomes = graph::solve_backwards(move_counts, |position| earlier.of(position));
    for (_, to) in words {
        // Takahashi has named the word, so the outcome is Aoki's.
        output.line(match outcomes[to] {
            Outcome::Win(_) => "Aoki",
            Outcome::Loss(_) => "Takahashi",
            Outcome::Draw => "Draw",
        });
    }
}
