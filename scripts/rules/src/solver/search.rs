//! The search: depth first without recursion, then sweeps over whatever lies on cycles.

use std::sync::Arc;

use super::Solver;
use crate::graph::{Id, Node, Options};
use crate::value::{Outcome, Value};

const DRAWN: Value =
    Value { outcome: Outcome::Draw, grundy: None, lead: None, length: 0, is_escape: false };

impl Solver {
    pub(super) fn solve(&mut self, start: Id) -> Value {
        self.searches += 1;
        // The line of play from `start`: each node, what its value needs, and how much of that is met.
        let mut line = Vec::from_iter(self.enter(start));
        let mut undecided = Vec::new();
        while let Some((id, needs, met)) = line.last_mut() {
            let is_lost =
                |id: Id| self.node(id).value.is_some_and(|it| it.outcome == Outcome::Loss);
            let is_won = self.stops_at_a_win() && *met > 0 && is_lost(needs.nodes[*met - 1]);
            if let (Some(&next), false) = (needs.nodes.get(*met), is_won) {
                *met += 1;
                line.extend(self.enter(next));
                continue;
            }
            if !self.decide(*id, needs) {
                undecided.push((*id, Arc::clone(needs)));
            }
            line.pop();
        }

        assert!(undecided.is_empty() || !self.kind.is_scored, "a game with scores must end");
        loop {
            let before = undecided.len();
            undecided.retain(|(id, needs)| {
                self.graph.spend(needs.nodes.len() / 16 + 1);
                !self.decide(*id, needs)
            });
            if undecided.len() == before {
                break;
            }
        }
        // Neither player can force the end here.
        undecided.iter().for_each(|&(id, _)| self.graph.nodes[id as usize].value = Some(DRAWN));
        self.node(start).value.expect("every searched node has a value")
    }

    fn node(&self, id: Id) -> &Node {
        &self.graph.nodes[id as usize]
    }

    /// Starts on a node, unless that has been done.
    fn enter(&mut self, id: Id) -> Option<(Id, Arc<Options>, usize)> {
        // A sum needs its parts' Grundy values, which `Method::Search` may have left out.
        let needs_grundy = self.finds_grundy() && self.kind.part_name.is_some();
        let node = &mut self.graph.nodes[id as usize];
        let is_solved = node.value.is_some_and(|it| it.grundy.is_some() || !needs_grundy);
        if is_solved || node.search == self.searches {
            return None;
        }
        (node.search, node.value) = (self.searches, None);
        let needs = match self.parts_to_xor(id) {
            Some(parts) => Arc::new(Options { nodes: parts.to_vec(), ..Options::default() }),
            None => self.options(id),
        };
        Some((id, needs, 0))
    }

    fn parts_to_xor(&self, id: Id) -> Option<&[Id]> {
        self.node(id).parts.as_deref().filter(|_| self.finds_grundy())
    }

    pub(super) fn options(&mut self, id: Id) -> Arc<Options> {
        if let Some(options) = &self.node(id).options {
            return Arc::clone(options);
        }
        let options = Arc::new(match self.node(id).parts.clone() {
            Some(parts) => self.options_of_sum(&parts),
            None => self.list_moves(id, None).options,
        });
        // Only a part of a sum is asked again.
        if self.kind.part_name.is_some() && self.node(id).parts.is_none() {
            self.graph.nodes[id as usize].options = Some(Arc::clone(&options));
        }
        options
    }

    fn options_of_sum(&mut self, parts: &[Id]) -> Options {
        let (mut all, mut next) = (Options::default(), Vec::new());
        for (index, &part) in parts.iter().enumerate() {
            if index > 0 && parts[index - 1] == part {
                continue;
            }
            let options = self.options(part);
            all.points.extend(&options.points);
            for &option in &options.nodes {
                next.clear();
                next.extend_from_slice(self.node(option).parts.as_deref().unwrap_or(&[option]));
                // A part with no move changes nothing, and would tell equal positions apart.
                next.retain(|&part| !self.options(part).nodes.is_empty());
                next.extend(parts[..index].iter().chain(&parts[index + 1..]));
                all.nodes.push(self.graph.sum(&mut next));
            }
        }
        all
    }

    /// Gives a node its value, if enough is known of those that it `needs`.
    fn decide(&mut self, id: Id, needs: &Options) -> bool {
        let values = needs.nodes.iter().map(|&id| self.node(id).value);
        let value = if let Some(outcome) = needs.end {
            Some(Value { outcome, ..DRAWN })
        } else if self.parts_to_xor(id).is_some() {
            let length =
                values.clone().flatten().fold(0, |sum, value| value.length.saturating_add(sum));
            let grundy = values.into_iter().try_fold(0, |sum, value| Some(sum ^ value?.grundy?));
            let grundy =
                grundy.expect("a part of the sum allows endless play, so it has no Grundy value");
            Some(Value {
                outcome: if grundy == 0 { Outcome::Loss } else { Outcome::Win },
                grundy: Some(grundy),
                length,
                ..DRAWN
            })
        } else if self.kind.is_scored {
            let leads =
                values.zip(&needs.points).map(|(value, points)| Some(points - value?.lead?));
            let lead =
                leads.collect::<Option<Vec<_>>>().map(|all| all.into_iter().max().unwrap_or(0));
            lead.map(|lead| Value { outcome: Outcome::of_lead(lead), lead: Some(lead), ..DRAWN })
        } else {
            let grundy = self.finds_grundy().then(|| mex(values.clone())).flatten();
            // With no cycle to fear, the length of a lost position may be its shortest too.
            let shortest = grundy
                .filter(|&grundy| grundy == 0)
                .and_then(|_| values.clone().flatten().map(|it| it.length + 1).min());
            self.outcome(values).map(|(outcome, length)| Value {
                outcome,
                length: shortest.unwrap_or(length),
                grundy,
                ..DRAWN
            })
        };
        self.graph.nodes[id as usize].value = value;
        value.is_some()
    }

    /// The outcome and length of a position, given what is known of its options.
    fn outcome(
        &self,
        options: impl Iterator<Item = Option<Value>> + Clone,
    ) -> Option<(Outcome, u32)> {
        let lost = options.clone().flatten().filter(|value| value.outcome == Outcome::Loss);
        if let Some(shortest) = lost.map(|value| value.length).min() {
            return Some((Outcome::Win, shortest + 1));
        }
        let (mut best, mut longest) = (Outcome::Loss, None);
        for option in options {
            best = best.max(option?.outcome.reversed());
            longest = longest.max(Some(option?.length + 1));
        }
        let is_won = longest.is_none() && self.kind.is_misere;
        Some((if is_won { Outcome::Win } else { best }, longest.unwrap_or(0)))
    }
}

/// The least number that is no option's Grundy value, if they all have one.
fn mex(options: impl ExactSizeIterator<Item = Option<Value>>) -> Option<u32> {
    let mut seen = vec![false; options.len() + 1];
    for option in options {
        if let Some(seen) = seen.get_mut(option?.grundy? as usize) {
            *seen = true;
        }
    }
    seen.iter().position(|&seen| !seen).map(|least| least as u32)
}
