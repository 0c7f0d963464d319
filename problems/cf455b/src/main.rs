//! Codeforces 455B, A Lot of Games: k rounds of spelling a prefix. A round's loser starts the next,
//! and only the last round counts.
//!
//! The positions of a round are the nodes of a trie. Each has two outcomes: whether the mover can
//! force a win, and whether they can force a loss. The root's two decide the match. O(26 letters).

use common::input;
use common::io::{Within, ensure};
use proconio::marker::Bytes;

/// A node's child for each letter, or 0 for none. The root is node 0, and is nobody's child.
type Children = [u32; 26];

/// What the player to move can force in this round.
#[derive(Clone, Copy, Default)]
struct Can {
    win: bool,
    lose: bool,
}

fn insert(trie: &mut Vec<Children>, word: &[u8]) {
    let mut node = 0;
    for letter in word.iter().map(|letter| usize::from(letter - b'a')) {
        if trie[node][letter] == 0 {
            trie[node][letter] = trie.len() as u32;
            trie.push([0; 26]);
        }
        node = trie[node][letter] as usize;
    }
}

fn starter_can(trie: &[Children]) -> Can {
    let mut can = vec![Can::default(); trie.len()];
    // A child is made after its parent, so going backwards settles it first.
    for (node, children) in trie.iter().enumerate().rev() {
        let is_leaf = *children == [0; 26];
        can[node].lose = is_leaf;
        for &child in children.iter().filter(|&&child| child != 0) {
            let opponent = can[child as usize];
            can[node].win |= !opponent.win;
            can[node].lose |= !opponent.lose;
        }
    }
    can[0]
}

fn starter_wins_match(can: Can, rounds: u64) -> bool {
    can.win && (can.lose || rounds % 2 == 1)
}

fn main() {
    input! { words: usize, rounds: with Within("k", 1..=u64::MAX) }
    let mut trie = vec![[0; 26]];
    for _ in 0..words {
        input! { word: Bytes }
        ensure(word.iter().all(u8::is_ascii_lowercase), "the letters must be a to z");
        insert(&mut trie, &word);
    }
    println!("{}", if starter_wins_match(starter_can(&trie), rounds) { "First" } else { "Second" });
}
