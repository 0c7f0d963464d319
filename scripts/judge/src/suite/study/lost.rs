//! `cargo xtask table --lost` with no template: the smallest lost positions.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use anyhow::{Result, ensure};
use plumbing::console::tell;
use rules::{AnyRules, Method, Outcome, Picture, Position, Shape, Solver};

use super::drawing::draw;
use super::{Study, by_either_method, read, search};
use crate::suite::examples::Origin;
use crate::watch::TOO_LARGE;

const INPUTS: u64 = 300;
const MOST_POSITIONS: usize = 100;
const MOST_LINES: usize = 300;
/// The share of a search's budget that the list may take.
const SHARE: f64 = 0.5;

/// What the picture weighs, if there is one, and then the text, with the shorter first.
type Size = (u64, usize, String);

/// A position that was reached.
struct Entry {
    size: Size,
    is_lost: bool,
    /// A line, or a drawing.
    text: String,
    is_drawn: bool,
    /// The lines under its pictures.
    notes: String,
    /// What it has in common with the same trees under other vertex numbers.
    shape: Option<String>,
}

pub fn list(study: &Study) -> Result<String> {
    let (rules, suite, id) = (study.rules()?, study.0.suite, &study.0.referee.problem.id);
    ensure!(suite.generator.is_some(), "{id} has no `.generator(...)` in its tests/judge.rs");
    let seeds = suite.within_bounds((0..INPUTS).map(|seed| Origin::Small { seed }));
    let inputs = seeds.map(|origin| study.0.input(origin)).collect::<Result<Vec<_>>>()?;
    let entries = by_either_method(|method| explore(rules, method, &inputs))?;
    let (mut lost, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| it.is_lost);
    lost.sort_by(|a, b| a.size.cmp(&b.size));

    let is_ambiguous = |with_notes| {
        let others = HashSet::<String>::from_iter(others.iter().map(|it| it.print(with_notes)));
        lost.iter().any(|it| others.contains(&it.print(with_notes)))
    };
    // Most notes only repeat the rules.
    let with_notes = is_ambiguous(false);
    if lost.is_empty() {
        tell("note: no position that was reached is lost");
    } else if with_notes && is_ambiguous(true) {
        tell(
            "note: some of these are not lost in every input, as they print only part of the game",
        );
    }
    let (mut listed, mut list) = (HashSet::new(), String::new());
    for entry in &lost {
        let text = entry.print(with_notes);
        if listed.insert(entry.shape.clone().unwrap_or_else(|| text.clone())) {
            list += &text;
            if listed.len() == MOST_POSITIONS || list.lines().count() >= MOST_LINES {
                break;
            }
        }
    }
    Ok(list)
}

/// Always goes on from the smallest position, so what the budget leaves out is large.
fn explore(rules: &dyn AnyRules, method: Method, inputs: &[String]) -> Result<Vec<Entry>> {
    let (mut solver, mut starts, mut entries) = (rules.solver(method), Vec::new(), Vec::new());
    for input in inputs {
        starts.extend(read(&mut solver, input)?);
    }
    solver.renew_budget();
    solver.ration_budget(SHARE);
    let ended = search(|| {
        let (mut seen, mut waiting, mut reached) = (HashSet::new(), BinaryHeap::new(), starts);
        loop {
            for position in reached.into_iter().map(|it| solver.tidy(it)).collect::<Vec<_>>() {
                if seen.insert(position.clone()) {
                    waiting.push(Reverse((size(&mut solver, &position), position)));
                }
            }
            let Some(Reverse((size, position))) = waiting.pop() else { break };
            entries.push(Entry::new(&mut solver, &position, size));
            reached = solver.moves(&position).into_iter().map(|it| it.leaves).collect();
        }
    });
    match ended {
        Err(error) if error.to_string() != TOO_LARGE => Err(error),
        Err(error) if !entries.iter().any(|it| it.is_lost) => Err(error),
        _ => Ok(entries),
    }
}

fn size(solver: &mut Solver, position: &Position) -> Size {
    let (pictures, text) = (solver.pictures(position), solver.show(position));
    let has_no_parts = pictures.as_ref().is_some_and(Vec::is_empty);
    let weight = pictures.iter().flatten().map(weight).fold(0, u64::saturating_add);
    (weight, if has_no_parts { 0 } else { text.len() }, text)
}

/// The numbers in a picture added up, where each place counts at least 1. A vertex's number is a name.
fn weight(Picture { shape, places, note }: &Picture) -> u64 {
    let sum = |text: &str| {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        numbers.fold(0, u64::saturating_add)
    };
    let is_graph = matches!(shape, Shape::Graph { .. });
    let weights = places.iter().map(|it| sum(if is_graph { &it.label } else { &it.text }).max(1));
    weights.fold(sum(note), u64::saturating_add)
}

/// A tree without its vertices' numbers, and with each vertex's children in one order.
fn tree_shape(Picture { shape, places, .. }: &Picture) -> Option<String> {
    let Shape::Graph { depths, edges } = shape else { return None };
    let mut subtrees: Vec<(usize, String)> = Vec::new();
    for (&depth, place) in depths.iter().zip(places).rev() {
        let mut children = subtrees.split_off(subtrees.partition_point(|it| it.0 <= depth));
        children.sort();
        let children = String::from_iter(children.into_iter().map(|it| it.1));
        subtrees.push((depth, format!("({:?}{}{children})", place.mark, place.label)));
    }
    subtrees.pop().filter(|_| edges.len() < places.len()).map(|root| root.1)
}

impl Entry {
    fn new(solver: &mut Solver, position: &Position, size: Size) -> Self {
        let pictures = solver.pictures(position).unwrap_or_default();
        let mut notes = Vec::from_iter(pictures.iter().map(|it| it.note.as_str()));
        notes.retain(|note| !note.is_empty());
        notes.dedup();
        let drawing = draw(solver, position);
        let lines = drawing.as_ref().unwrap_or(&size.2).lines().filter(|it| !notes.contains(it));
        let mut text = Vec::from_iter(lines).join("\n");
        let is_drawn = drawing.is_some() || text.contains('\n');
        let mover = solver.mover(position).map(|it| format!("({it} to move)")).unwrap_or_default();
        if !mover.is_empty() {
            text = format!("{text}{}{mover}", if is_drawn { "\n" } else { "  " });
        }
        let notes = notes.join("; ");
        let shapes = pictures.iter().map(tree_shape).collect::<Option<Vec<_>>>();
        let shape = shapes.filter(|it| !it.is_empty()).map(|mut shapes| {
            shapes.sort();
            shapes.concat() + &mover + &notes
        });
        let is_lost = solver.value(position).outcome == Outcome::Loss;
        Self { size, is_lost, text, is_drawn, notes, shape }
    }

    fn print(&self, with_notes: bool) -> String {
        let Self { text, notes, .. } = self;
        match (self.is_drawn, with_notes && !notes.is_empty()) {
            (true, true) => format!("{text}\n{notes}\n\n"),
            (true, false) => format!("{text}\n\n"),
            (false, true) => format!("{text}  ({notes})\n"),
            (false, false) => format!("{text}\n"),
        }
    }
}
