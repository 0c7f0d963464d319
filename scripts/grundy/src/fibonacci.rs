//! The Grundy values of Fibonacci Nim.
//!
//! A position is a heap and the most that may be taken. Raising that limit only adds options, so a
//! heap's value climbs in steps: it passes `v` once some allowed move reaches each of `0..=v`.
//! Taking `k` leaves the limit `2k`, so each step of a heap `m` is what a range of later heaps see
//! when they move to `m`. The cheapest move to a value goes to the largest `m` whose range applies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::Result;

use crate::{Progress, Values, memory};

/// A generous bound on the queued ranges for each heap, in bytes.
const BYTES_PER_HEAP: u64 = 200;

/// The heaps that show one value when moved to, each with the range of heaps that see it so.
#[derive(Default)]
struct Targets {
    /// `(first, last, target)`, for ranges that have not begun.
    waiting: BinaryHeap<Reverse<(u32, u32, u32)>>,
    /// `(target, last)`. A range that has ended is dropped when it comes to the top.
    begun: BinaryHeap<(u32, u32)>,
}

impl Targets {
    /// The fewest tokens that `heap` can take to reach this value. Heaps must be asked in order.
    fn cheapest_take(&mut self, heap: u32) -> Option<u32> {
        while let Some(&Reverse((first, last, target))) = self.waiting.peek()
            && first <= heap
        {
            self.waiting.pop();
            self.begun.push((target, last));
        }
        while self.begun.peek()?.1 < heap {
            self.begun.pop();
        }
        self.begun.peek().map(|&(target, _)| heap - target)
    }
}

/// The values of the heaps 0 to `max_heap` before the first move, which may not take everything.
pub(crate) fn opening_values(max_heap: u64, progress: Progress) -> Result<Values> {
    let len = memory::check(u128::from(max_heap) + 1, BYTES_PER_HEAP)? as u32;
    let mut by_value: Vec<Targets> = Vec::new();
    let mut values = Values::new();
    for heap in 0..len {
        // `limits[v]` is the least limit at which the heap's value is at least `v`.
        let mut limits = vec![0];
        for take in by_value.iter_mut().map_while(|targets| targets.cheapest_take(heap)) {
            limits.push(take.max(limits[limits.len() - 1]));
        }
        values.push(limits[1..].partition_point(|&limit| limit < heap) as u32);

        by_value.resize_with(by_value.len().max(limits.len()), Targets::default);
        let first_to_allow = |limit: u32| heap.saturating_add(limit.div_ceil(2).max(1));
        for (value, &limit) in limits.iter().enumerate() {
            let first = first_to_allow(limit);
            let end = limits.get(value + 1).map_or(len, |&next| first_to_allow(next).min(len));
            if first < end {
                by_value[value].waiting.push(Reverse((first, end - 1, heap)));
            }
        }
        if heap % 4096 == 0 {
            progress(heap.into(), max_heap);
        }
    }
    Ok(values)
}
