//! The sparse-space method, run on a block of consecutive heaps at once.
//!
//! Fix one part of a split, and the other parts of consecutive heaps are consecutive too. So one
//! fixed part and one window of the table give an option for every heap of the block.
//!
//! The rare heaps, as fixed parts, give all common options. The mex is then the least missing
//! common value, unless a rare value below it is missing too. To find a rare value, first come its
//! *probes*, the fixed parts that gave it before, and only then a search through all splits.

use super::classes::Classes;
use super::kernels::{LANES, Row, mark_lanes, match_lanes};
use super::splits::{Split, Splits};
use crate::values::Cell;

const MAX_PROBES: usize = 256;
/// How many probes to try before checking whether one has hit.
const PROBE_BATCH: usize = 32;

/// One part of a split, fixed while the heap grows.
#[derive(Clone, Copy)]
struct FixedPart<C> {
    size: usize,
    take: usize,
    value: C,
}

/// Gives its rare value if the heap `back` below the current one has the value `wanted`.
#[derive(Clone, Copy)]
struct Probe<C> {
    back: u32,
    wanted: C,
}

pub(super) struct Sparse<C> {
    pub classes: Classes,
    rare: Vec<FixedPart<C>>,
    /// The first heap of the block.
    start: usize,
    /// `options[value][lane]`: heap `start + lane` is known to have an option of that value.
    options: Vec<Row>,
    /// Rare parts so small that the other part can lie in the block, and has no value yet.
    /// Each is kept as the distance back to that other part, and its own value.
    near: Vec<(usize, C)>,
    /// Rare parts that make a legal split for only some heaps of the block.
    borderline: Vec<FixedPart<C>>,
    /// For each value, its probes, with the likeliest first.
    probes: Vec<Vec<Probe<C>>>,
    /// For each value, how many probes this block has tried.
    tried: Vec<usize>,
}

impl<C: Cell> Sparse<C> {
    pub fn new(classes: Classes, splits: &Splits<C>, values: &[C], bound: usize) -> Self {
        let mut sparse = Sparse {
            classes,
            rare: Vec::new(),
            start: 0,
            options: vec![[false; LANES]; bound],
            near: Vec::new(),
            borderline: Vec::new(),
            probes: vec![Vec::new(); bound],
            tried: vec![0; bound],
        };
        for (heap, &value) in values.iter().enumerate().skip(1) {
            sparse.record(splits, heap, value);
        }
        sparse.start_block(splits, values);
        sparse
    }

    /// Roughly the steps that one heap costs.
    pub fn cost(&self) -> usize {
        self.rare.len()
    }

    /// Notes the value of a non-empty heap.
    #[inline(always)]
    pub fn record(&mut self, splits: &Splits<C>, heap: usize, value: C) {
        if !self.classes.is_common(heap, value.index()) {
            let parts = splits.takes.iter().map(|&take| FixedPart { size: heap, take, value });
            self.rare.extend(parts.clone());
            self.borderline.extend(parts);
        }
    }

    /// The value of the next heap. `unsplit` has the values of the options that are no splits,
    /// and `frequency` tells how many heaps have a value.
    #[inline(always)]
    pub fn mex(
        &mut self,
        splits: &Splits<C>,
        values: &[C],
        unsplit: impl Iterator<Item = usize>,
        frequency: impl Fn(C) -> i64,
    ) -> usize {
        let heap = values.len();
        if heap == self.start + LANES {
            self.start_block(splits, values);
        }
        let lane = (heap - self.start) % LANES;
        let options = &mut self.options[..];
        for value in unsplit {
            options[value][lane] = true;
        }
        for &(back, value) in &self.near {
            options[(value ^ values[heap - back]).index()][lane] = true;
        }
        for part in &self.borderline {
            let other = heap.saturating_sub(part.size + part.take);
            if other > 0 && (other != part.size || splits.rules.is_octal()) {
                options[(part.value ^ values[other]).index()][lane] = true;
            }
        }

        let mut mex = 0;
        while let Some(seen) = self.options[mex..].iter().position(|row| !row[lane]) {
            mex += seen;
            if self.classes.is_common(heap, mex) {
                return mex;
            }
            if !self.probe(values, mex, lane) {
                // Only a part of `LANES` or more can become a probe, so those come first.
                match splits.find(values, LANES..usize::MAX, mex) {
                    Some(split) => self.learn(values, mex, split, &frequency),
                    None if splits.find(values, 1..LANES, mex).is_some() => {}
                    None => return mex,
                }
            }
            mex += 1;
        }
        self.options.len()
    }

    #[inline(always)]
    fn start_block(&mut self, splits: &Splits<C>, values: &[C]) {
        let start = values.len();
        self.start = start;
        self.options.fill([false; LANES]);
        self.tried.fill(0);
        self.near.clear();
        self.borderline.clear();
        for &part in &self.rare {
            let back = part.size + part.take;
            let splits_evenly = (start..start + LANES).contains(&(back + part.size));
            if back >= start || (splits_evenly && !splits.rules.is_octal()) {
                self.borderline.push(part);
            } else if back < LANES {
                self.near.push((back, part.value));
            } else {
                mark_lanes(&mut self.options, window(values, start - back), part.value);
            }
        }
        // Where the rare heaps cost this much anyway, some common parts pay for themselves: they
        // mark the easy rare values more cheaply than probes find them.
        let extra = (self.rare.len() / 2).saturating_sub(LANES);
        let take = splits.takes[0];
        for size in LANES..(LANES + extra).min(start.saturating_sub(take) / 2) {
            mark_lanes(&mut self.options, window(values, start - take - size), values[size]);
        }
    }

    /// Tries the probes of `value` on the whole block, until one hits in `lane`.
    #[inline(always)]
    fn probe(&mut self, values: &[C], value: usize, lane: usize) -> bool {
        let untried = &self.probes[value][self.tried[value]..];
        for batch in untried.chunks(PROBE_BATCH) {
            let start = self.start;
            let windows = batch.iter().map(|p| (window(values, start - p.back as usize), p.wanted));
            match_lanes(&mut self.options[value], windows);
            self.tried[value] += batch.len();
            if self.options[value][lane] {
                return true;
            }
        }
        false
    }

    /// Keeps the small part of a split that gave `value` as a probe for later heaps.
    fn learn(&mut self, values: &[C], value: usize, split: Split, frequency: impl Fn(C) -> i64) {
        let back = split.small + split.take;
        if back < self.start {
            let wanted = C::new(value) ^ values[split.small];
            let probes = &mut self.probes[value];
            let rank = probes.partition_point(|probe| frequency(probe.wanted) >= frequency(wanted));
            if rank < MAX_PROBES {
                probes.truncate(MAX_PROBES - 1);
                probes.insert(rank, Probe { back: back as u32, wanted });
            }
        }
    }
}

#[inline(always)]
fn window<C>(values: &[C], start: usize) -> &[C; LANES] {
    values[start..].first_chunk().expect("the window ends before the block")
}
