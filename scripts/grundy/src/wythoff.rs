//! Tables for Wythoff's game, whose positions are pairs of heaps.

use anyhow::Result;

use crate::{Progress, Values, memory};

/// The Grundy values of all pairs of heaps up to some size.
pub struct Grid {
    side: usize,
    /// The pairs with `b <= a`, row by row. The other half is their mirror image.
    lower_half: Values,
}

impl Grid {
    /// Computes the pairs of heaps 0 to `max_heap`.
    ///
    /// # Errors
    /// If the grid would not fit in memory.
    pub fn new(max_heap: u64, progress: Progress) -> Result<Grid> {
        let side = u128::from(max_heap) + 1;
        let pairs = memory::check(side.saturating_mul(side + 1) / 2, 8)?;
        let side = side as usize;
        // A pair's options are the earlier pairs of its row, column and diagonal. By symmetry row
        // `a` and column `a` hold the same values. The pair (a, b) has a value of at most a + b.
        let mut lines = vec![ValueSet::below(2 * side); side];
        let mut diagonals = lines.clone();
        let mut lower_half = Values::new();
        lower_half.reserve(pairs);
        for a in 0..side {
            for b in 0..=a {
                let value = mex_of_union([&lines[a], &lines[b], &diagonals[a - b]]);
                lines[a].insert(value);
                lines[b].insert(value);
                diagonals[a - b].insert(value);
                lower_half.push(value as u32);
            }
            progress(lower_half.len() as u64, pairs as u64);
        }
        Ok(Grid { side, lower_half })
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The value of the heaps `a` and `b`, which must both be below [`Grid::side`].
    pub fn at(&self, a: usize, b: usize) -> u32 {
        let (row, column) = (a.max(b), a.min(b));
        self.lower_half.at(row * (row + 1) / 2 + column)
    }
}

/// The lost pairs `(a, b)` with `a <= b <= max_heap`, found with no grid.
///
/// # Errors
/// If the list would not fit in memory.
pub fn lost_pairs(max_heap: u64, progress: Progress) -> Result<Vec<(u64, u64)>> {
    memory::check(u128::from(max_heap) + 1, 16)?;
    // Beside a huge heap, the winning move shrinks that heap to the partner of the other.
    let pairs = (0..=max_heap).filter_map(|a| common::wythoff::winning_move(a, u64::MAX));
    let ordered = pairs.filter(|(a, b)| a <= b).take_while(|&(_, b)| b <= max_heap);
    Ok(ordered
        .inspect(|&(a, b)| {
            if a % 4096 == 0 {
                progress(b, max_heap)
            }
        })
        .collect())
}

#[derive(Clone)]
struct ValueSet {
    words: Vec<u64>,
    /// How many words at the start have every bit set.
    full_words: usize,
}

impl ValueSet {
    fn below(bound: usize) -> Self {
        ValueSet { words: vec![0; bound / 64 + 1], full_words: 0 }
    }

    fn insert(&mut self, value: usize) {
        self.words[value / 64] |= 1 << (value % 64);
        while self.words[self.full_words] == u64::MAX {
            self.full_words += 1;
        }
    }
}

fn mex_of_union([a, b, c]: [&ValueSet; 3]) -> usize {
    let union = |word: usize| a.words[word] | b.words[word] | c.words[word];
    let mut word = a.full_words.max(b.full_words).max(c.full_words);
    while union(word) == u64::MAX {
        word += 1;
    }
    word * 64 + union(word).trailing_ones() as usize
}
