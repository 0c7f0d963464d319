//! `cargo xtask table --lost` with no template: the smallest lost positions.
//!
//! It follows the moves from every valid input up to some size, and then from 300 of the generator's.
//! An input's size is the sum of its numbers without their signs, where a 0 or a letter counts 1.
//! Positions come in order of the numbers and cells in their pictures. A sum is listed once, without
//! its parts that have no move, and so is a tree, however its vertices are numbered.

mod entry;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use plumbing::console::tell;
use rules::{AnyRules, Method, Position, Solver, TooLarge, inputs_by_size, unless_too_large};

use self::entry::{Detail, Entry, size};
use super::{Print, Study, read, search, with_either_method};
use crate::remote::watch;
use crate::suite::examples::Origin;

const GENERATED_INPUTS: u64 = 300;
const MOST_POSITIONS: usize = 100;
const MOST_LINES: usize = 300;
/// The share of a search's budget for all the smallest inputs, and again for the generator's.
const SHARE: f64 = 0.25;
/// Drawing a position costs far more than the search pays for it, so these are counted too.
const MOST_REACHED: usize = 60_000;

pub fn list(study: &Study, print: Print) -> Result<()> {
    let (rules, suite, id) = (study.rules()?, study.0.suite, &study.0.referee.problem.id);
    ensure!(suite.generator.is_some(), "{id} has no `.generator(...)` in its tests/judge.rs");
    let seeds = suite.within_bounds((0..GENERATED_INPUTS).map(|seed| Origin::Small { seed }));
    let generated = seeds.map(|origin| study.0.input(origin)).collect::<Result<Vec<_>>>()?;
    let mut smallest = Vec::new();
    if let Some(validator) = &suite.validator {
        let mut sizes = inputs_by_size(validator);
        while let Some(inputs) = watch::call("the validator", "", || sizes.next())? {
            smallest.push(inputs);
        }
    }
    let mut reached =
        with_either_method(|method| Reached::new(rules, method, &smallest, &generated))?;
    reached.entries.sort_by(|a, b| a.size.cmp(&b.size));

    let listing = |detail| search(|| reached.listing(detail)).transpose();
    let (texts, is_cut) = Detail::ALL.into_iter().find_map(listing).context(
        "a lost position prints like one that is not: have `.show(...)` tell all that decides the game",
    )??;
    print(texts.concat())?;
    if texts.is_empty() {
        tell("note: no position that was reached is lost");
    } else if is_cut {
        tell(format!("note: the list is cut after {} positions", texts.len()));
    }
    tell(match reached.whole_up_to {
        Some(size) => format!(
            "note: as far as it goes, it has every lost position that arises from a valid input of size \
             {size} or less\n      (add up the input's numbers, with 1 for a 0 or a letter); others may be missing"
        ),
        None => {
            "note: it has only what the generator's inputs lead to, so any may be missing".into()
        }
    });
    if !reached.is_through {
        tell("note: the search ran out of work before it had followed all the generator's inputs");
    }
    Ok(())
}

/// The positions that some inputs lead to.
struct Reached {
    solver: Box<Solver>,
    entries: Vec<Entry>,
    seen: HashSet<Position>,
    /// All that arises from any input up to this size is here.
    whole_up_to: Option<usize>,
    /// Whether all that arises from the generator's inputs is here.
    is_through: bool,
}

impl Reached {
    /// `smallest` has all the valid inputs of each size, from 1 up.
    fn new(
        rules: &dyn AnyRules,
        method: Method,
        smallest: &[Vec<String>],
        generated: &[String],
    ) -> Result<Self> {
        let (solver, entries, seen) = (rules.solver(method), Vec::new(), HashSet::new());
        let mut reached = Self { solver, entries, seen, whole_up_to: None, is_through: false };
        let mut starts = Vec::new();
        for input in generated {
            reached.solver.renew_budget();
            starts.extend(read(&mut reached.solver, input)?);
        }
        reached.solver.ration_budget(SHARE);
        reached.solver.renew_budget();
        for (size, inputs) in (1..).zip(smallest) {
            let follow_all = || {
                let starts = inputs.iter().flat_map(|it| reached.solver.read(it)).collect();
                reached.follow(starts, MOST_REACHED / 2);
            };
            if search(|| unless_too_large(follow_all))?.is_err() {
                break;
            }
            reached.whole_up_to = Some(size).filter(|_| !reached.entries.is_empty());
        }
        reached.solver.renew_budget();
        reached.is_through =
            search(|| unless_too_large(|| reached.follow(starts, MOST_REACHED)))?.is_ok();
        ensure!(reached.is_through || reached.entries.iter().any(|it| it.is_lost), TooLarge);
        Ok(reached)
    }

    /// Always goes on from the smallest position, so what is left out is large.
    fn follow(&mut self, mut next: Vec<Position>, most_entries: usize) {
        let (solver, mut waiting, mut met) = (&mut *self.solver, BinaryHeap::new(), HashSet::new());
        loop {
            for position in next {
                let position = solver.tidy(position);
                if !self.seen.contains(&position) && met.insert(position.clone()) {
                    waiting.push(Reverse((size(solver, &position), position)));
                }
            }
            let Some(Reverse((size, position))) = waiting.pop() else { return };
            rules::ensure_searchable(self.entries.len() < most_entries);
            next = solver.moves(&position).into_iter().map(|it| it.leaves).collect();
            self.entries.push(Entry::new(solver, position.clone(), size));
            self.seen.insert(position);
        }
    }

    /// The first lost positions, and whether there are more. Nothing if one of their texts, in this
    /// `detail`, fails to decide the game.
    fn listing(&self, detail: Detail) -> Option<(Vec<String>, bool)> {
        let texts = Vec::from_iter(self.entries.iter().map(|it| it.print(&self.solver, detail)));
        let mut alike: HashMap<&str, Vec<&Entry>> = HashMap::new();
        texts
            .iter()
            .zip(&self.entries)
            .for_each(|(text, it)| alike.entry(text).or_default().push(it));

        let (mut listed, mut list, mut lines) = (HashSet::new(), Vec::new(), 0);
        for (text, entry) in texts.iter().zip(&self.entries).filter(|it| it.1.is_lost) {
            let shape = entry.shape.as_ref().filter(|_| detail != Detail::Everything);
            if !listed.insert(shape.unwrap_or(text)) {
                continue;
            }
            if list.len() == MOST_POSITIONS || lines >= MOST_LINES {
                return Some((list, true));
            }
            // Most notes only repeat the rules, but one that varies is a part of the position.
            let differs =
                |it: &&Entry| !it.is_lost || detail == Detail::Text && it.notes != entry.notes;
            if alike[text.as_str()].iter().any(differs) {
                return None;
            }
            lines += text.lines().count();
            list.push(text.clone());
        }
        Some((list, false))
    }
}
