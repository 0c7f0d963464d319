//! The exercises of `lasker.md`.

use crate::page::assert_answers;
use crate::search::{grundy, winner, wins};

/// Which takes from a heap are allowed, and which splits into two pieces.
struct Rules {
    may_take: fn(u32) -> bool,
    may_split: fn(u32, u32) -> bool,
}

const LASKER: Rules = Rules { may_take: |_| true, may_split: |_, _| true };
const EQUAL_SPLITS: Rules = Rules { may_split: |a, b| a == b, ..LASKER };
const SINGLE_TAKES: Rules = Rules { may_take: |take| take == 1, ..LASKER };

impl Rules {
    fn moves(&self, heaps: &[u32]) -> Vec<Vec<u32>> {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            let takes =
                (1..=heap).filter(|&take| (self.may_take)(take)).map(|take| [0, heap - take]);
            let splits =
                (1..=heap / 2).map(|a| [a, heap - a]).filter(|&[a, b]| (self.may_split)(a, b));
            for pieces in takes.chain(splits) {
                let mut left = [&heaps[..index], &pieces, &heaps[index + 1..]].concat();
                left.retain(|&heap| heap > 0);
                left.sort_unstable();
                options.push(left);
            }
        }
        options
    }

    fn wins(&self, heaps: &[u32]) -> bool {
        wins(heaps.to_vec(), |heaps| self.moves(heaps))
    }
}

fn words() -> bool {
    wins(vec!["I", "AM", "LATE"], |words| {
        let mut options = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let with =
                |pieces: &[&'static str]| [&words[..index], pieces, &words[index + 1..]].concat();
            options.push(with(&[]));
            for (start, end) in (1..word.len()).map(|at| word.split_at(at)) {
                options.extend([with(&[start]), with(&[start, end])]);
            }
        }
        options
    })
}

#[test]
fn answers() {
    let third = (1..).find(|&heap| !LASKER.wins(&[2, 5, heap])).unwrap();
    let value = |heap| grundy(vec![heap], |heaps| SINGLE_TAKES.moves(heaps)).to_string();
    let values = Vec::from_iter((1..=8).map(value)).join(", ");
    assert_answers(
        "lasker",
        [third.to_string(), winner(EQUAL_SPLITS.wins(&[2, 4, 6])), values, winner(words())],
    );
}
