//! AtCoder ABC255 G, Constrained Nim: Nim, but some moves from some heap sizes are banned.
//!
//! A size gets a new Grundy value, one above all before it, unless its bans cut off every smaller
//! size with some value. Then it is a repeat of the least such value. Only sizes with bans can be
//! repeats, so a list of the repeats gives every value. O((N + M) log(N + M)).

use common::io::{Count, ensure};
use common::{input, nim};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The Grundy values of all sizes, as far as the bans have been added.
#[derive(Default)]
struct Values {
    /// The sizes that are repeats, in rising order.
    repeats: Vec<u64>,
    /// The value of each of those.
    repeated: Vec<u64>,
    /// How many repeats have each value.
    repeats_of: FxHashMap<u64, usize>,
}

impl Values {
    fn of(&self, size: u64) -> u64 {
        match self.repeats.binary_search(&size) {
            Ok(index) => self.repeated[index],
            Err(repeats_below) => size - repeats_below as u64,
        }
    }

    /// Adds all the bans on one size, which must be larger than the sizes added before.
    fn add_bans(&mut self, size: u64, banned_takes: impl Iterator<Item = u64>) {
        let banned_values = banned_takes.map(|take| self.of(size - take)).sorted_unstable();
        let sizes_with = |value| 1 + self.repeats_of.get(&value).unwrap_or(&0);
        let cut_off =
            banned_values.dedup_with_count().find(|&(bans, value)| bans == sizes_with(value));
        if let Some((_, value)) = cut_off {
            self.repeats.push(size);
            self.repeated.push(value);
            *self.repeats_of.entry(value).or_default() += 1;
        }
    }
}

fn main() {
    input! { n: Count, m: Count, mut heaps: [u64; n], mut bans: [(u64, u64); m] }
    ensure(bans.iter().all(|&(size, take)| 0 < take && take <= size), "Y must be from 1 to X");
    bans.sort_unstable();
    bans.dedup();
    let mut values = Values::default();
    for (size, bans) in &bans.into_iter().chunk_by(|&(size, _)| size) {
        values.add_bans(size, bans.map(|(_, take)| take));
    }
    heaps.sort_unstable(); // so that each search finds the cache as it needs it
    let takahashi_wins = nim::is_win(heaps.into_iter().map(|heap| values.of(heap)));
    println!("{}", if takahashi_wins { "Takahashi" } else { "Aoki" });
}
