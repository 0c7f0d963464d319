//! Tokens on a graph. A move slides any one of them along an edge.

use anyhow::{Context, Result, bail, ensure};
use common::graph::{self, Outcome};

use super::{Move, Position, Strategy, Verdict, explain_xor, join, show_xor, unmatched};
use crate::graph::{Graph, Value};
use crate::text::{count, quote, words};

pub(super) struct Tokens(pub Graph);

impl Tokens {
    pub fn vertices(&self, text: &str) -> Result<Vec<u64>> {
        let vertex = |name: &str| {
            let found = self.0.names().iter().position(|known| known == name);
            Ok(found.with_context(|| format!("the graph has no vertex {}", quote(name)))? as u64)
        };
        let tokens = words(text).map(vertex).collect::<Result<Vec<_>>>()?;
        ensure!(!tokens.is_empty(), "a position needs at least one vertex");
        Ok(tokens)
    }

    fn name(&self, vertex: u64) -> &str {
        &self.0.names()[vertex as usize]
    }

    /// The finite values of the tokens, and for each infinite one the values it can move to.
    fn values(&self, tokens: &[u64]) -> (Vec<u64>, Vec<&[u32]>) {
        let (mut finite, mut infinite) = (Vec::new(), Vec::new());
        for &vertex in tokens {
            match self.0.value(vertex as usize) {
                Value::Finite(value) => finite.push(u64::from(*value)),
                Value::Infinite(exits) => infinite.push(&exits[..]),
            }
        }
        (finite, infinite)
    }

    /// A position is lost exactly when all its values are finite and their xor is 0.
    fn verdict_of(&self, tokens: &[u64]) -> Verdict {
        let (finite, infinite) = self.values(tokens);
        let xor = common::nim::sum(finite);
        match infinite[..] {
            [] => Verdict::win_if(xor != 0),
            [exits] if exits.contains(&(xor as u32)) => Verdict::Win,
            _ => Verdict::Draw,
        }
    }

    fn options(&self, tokens: &[u64]) -> impl Iterator<Item = Vec<u64>> {
        tokens.iter().enumerate().flat_map(move |(token, &vertex)| {
            self.0.moves[vertex as usize].iter().map(move |&to| {
                let mut moved = tokens.to_vec();
                moved[token] = to as u64;
                moved
            })
        })
    }

    fn total_rank(&self, tokens: &[u64]) -> u128 {
        tokens.iter().map(|&vertex| self.0.ranks[vertex as usize] as u128).sum()
    }
}

impl Strategy for Tokens {
    fn verdict(&self, position: &Position) -> Verdict {
        self.verdict_of(&position.heaps)
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let tokens = &position.heaps;
        let listed =
            tokens.iter().map(|&v| format!("G({}) = {}", self.name(v), self.0.value(v as usize)));
        let mut lines = vec![format!("Grundy values: {}.", join(listed, ", "))];
        let (finite, infinite) = self.values(tokens);
        lines.push(match infinite.len() {
            0 => explain_xor(&finite),
            1 => {
                let has =
                    if self.verdict(position) == Verdict::Win { "has one" } else { "has none" };
                let xor = show_xor(&finite);
                format!(
                    "A win needs a move from the infinite value to the value {xor}, and it {has}."
                )
            }
            _ => "With two infinite values, either player can keep the game going.".into(),
        });
        if let [vertex] = tokens[..]
            && let Outcome::Win(moves) | Outcome::Loss(moves) = self.0.outcome(vertex as usize)
        {
            lines.push(format!("With best play the game ends after {}.", count(moves, "move")));
        }
        lines
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        let tokens = &position.heaps;
        if let [vertex] = tokens[..] {
            let best = graph::best_move(&self.0.moves[vertex as usize], &self.0.outcomes)?;
            return Some(vec![best as u64]);
        }
        let leaving =
            |verdict| self.options(tokens).filter(move |to| self.verdict_of(to) == verdict);
        // Not every move to a lost position makes progress. The least total rank always does.
        let winning = leaving(Verdict::Loss).min_by_key(|to| self.total_rank(to));
        winning.or_else(|| leaving(Verdict::Draw).next())
    }

    fn stalling_move(&self, position: &Position) -> Option<Vec<u64>> {
        self.options(&position.heaps).max_by_key(|to| self.total_rank(to))
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        let tokens = &from.heaps;
        ensure!(to.len() == tokens.len(), "type `FROM -> TO`, or the vertices of all the tokens");
        let has_edge = |a: u64, b: u64| self.0.moves[a as usize].contains(&(b as usize));
        let left: Vec<u64> = unmatched(tokens, &to).collect();
        let (start, end) = match (&left[..], unmatched(&to, tokens).next()) {
            (&[start], Some(end)) => (start, end),
            ([], _) => {
                let looped = tokens.iter().find(|&&vertex| has_edge(vertex, vertex));
                looped.map(|&vertex| (vertex, vertex)).context("a token must move")?
            }
            _ => bail!("a move slides only one token"),
        };
        let (a, b) = (self.name(start), self.name(end));
        if !has_edge(start, end) {
            let targets = self.0.moves[start as usize].iter().map(|&to| self.name(to as u64));
            let targets =
                if targets.len() == 0 { "nowhere".into() } else { join(targets.take(20), ", ") };
            bail!("there is no edge from {a} to {b}: {a} leads to {targets}");
        }
        Ok(Move { description: format!("slide {a} -> {b}"), leaves: Position::new(to) })
    }

    fn instructions(&self) -> String {
        "Rules: a move slides one token along an edge. Whoever cannot move loses.\n\
         Type `FROM -> TO`, or the vertices where you leave the tokens."
            .into()
    }

    fn read_move(&self, from: &Position, text: &str) -> Result<Vec<u64>> {
        let Some((start, end)) = text.split_once("->") else { return self.vertices(text) };
        let start = words(start).last().unwrap_or_default();
        let (&[start], &[end]) = (&self.vertices(start)?[..], &self.vertices(end)?[..]) else {
            bail!("type one vertex on each side of `->`");
        };
        let token = from.heaps.iter().position(|&vertex| vertex == start);
        let mut moved = from.heaps.clone();
        moved[token.with_context(|| format!("no token is on {}", self.name(start)))?] = end;
        let has_loop = self.0.moves[start as usize].contains(&(start as usize));
        ensure!(start != end || has_loop, "a token must move");
        Ok(moved)
    }

    fn show(&self, position: &Position) -> String {
        join(position.heaps.iter().map(|&vertex| self.name(vertex)), " ")
    }
}
