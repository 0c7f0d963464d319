//! Reads a list of edges.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};

use super::line::{self, unquoted};
use crate::text::{content_lines, quote};

/// First lines that name the columns of a spreadsheet.
const HEADERS: [[&str; 2]; 3] = [["from", "to"], ["source", "target"], ["src", "dst"]];

pub(super) struct EdgeList {
    pub names: Vec<String>,
    /// For each vertex, the vertices one move away, each once.
    pub moves: Vec<Vec<usize>>,
    pub warning: Option<String>,
}

pub(super) fn parse(text: &str) -> Result<EdgeList> {
    let mut rows = rows(text)?;
    let first: Vec<String> =
        rows.iter().take(1).flatten().map(|name| name.to_lowercase()).collect();
    let is_reversed = HEADERS.iter().any(|header| first.iter().rev().eq(header));
    if is_reversed || HEADERS.iter().any(|header| first == header) {
        rows.remove(0);
    }
    if is_reversed {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    ensure!(!rows.is_empty(), "there are no edges: write `FROM TO`, one to a line");

    let mut mentioned = HashSet::new();
    let mut names: Vec<&str> = rows.iter().flatten().copied().collect();
    names.retain(|name| mentioned.insert(*name));
    if names.iter().all(|name| name.parse::<i128>().is_ok()) {
        names.sort_by_cached_key(|name| name.parse::<i128>().ok());
    }
    let vertex: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let mut moves = vec![Vec::new(); names.len()];
    for row in &rows {
        if let [from, to] = row[..] {
            moves[vertex[from]].push(vertex[to]);
        }
    }
    for targets in &mut moves {
        targets.sort_unstable();
        targets.dedup();
    }
    let warning = (starts_with_counts(&rows) || starts_with_title(&rows)).then(|| {
        let first = quote(&rows[0].join(" "));
        format!(
            "the first line, {first}, is read as part of the graph; remove it if it is a header"
        )
    });
    Ok(EdgeList { names: names.into_iter().map(String::from).collect(), moves, warning })
}

/// The edges and the lone vertices, in the order of the text.
fn rows(text: &str) -> Result<Vec<Vec<&str>>> {
    let mut rows = Vec::new();
    let mut doubtful = Vec::new();
    for (number, line) in content_lines(text) {
        let names = line::names(line)
            .with_context(|| format!("line {number}: {} is not an edge", quote(line)))?;
        let Some((&from, targets)) = names.split_first() else { continue };
        if may_hide_an_edge(from, targets) {
            doubtful.push((number, from));
        }
        if targets.is_empty() {
            rows.push(vec![unquoted(from)]);
        }
        rows.extend(targets.iter().map(|to| vec![unquoted(from), unquoted(to)]));
    }
    // Such a name is a vertex after all if a clear edge uses it.
    let is_clear = |row: &&Vec<&str>| row.len() == 2 && !may_hide_an_edge(row[0], &row[1..]);
    let known: HashSet<&str> = rows.iter().filter(is_clear).flatten().copied().collect();
    for (number, name) in doubtful {
        ensure!(
            known.contains(name),
            "line {number}: {} could be an edge or a name: write `FROM -> TO`, or put the name in quotes",
            quote(name)
        );
    }
    Ok(rows)
}

/// Whether the first name of a line has a sign inside it, as in `a-b` or `1:2,3`.
fn may_hide_an_edge(from: &str, targets: &[&str]) -> bool {
    let is_sign = |c: char| "-–—−:=>~".contains(c);
    let has_sign = match targets {
        [] => from.trim_matches(is_sign).contains(is_sign),
        [to, ..] => from.contains(':') && !to.contains(':'),
    };
    has_sign && unquoted(from) == from
}

/// Whether the first line could be a judge's `n m`. It could as well be an edge, so it stays one.
fn starts_with_counts(rows: &[Vec<&str>]) -> bool {
    let number = |name: &str| name.parse::<usize>().ok();
    let [vertices, edges] = rows[0][..] else { return false };
    let is_vertex = |name: &&str| number(name).is_some_and(|name| Some(name) <= number(vertices));
    rows.len() > 1
        && number(edges) == Some(rows.len() - 1)
        && rows[1..].iter().flatten().all(is_vertex)
}

/// Whether the first line is all words, in a graph that is mostly numbers.
fn starts_with_title(rows: &[Vec<&str>]) -> bool {
    let has_number = |row: &&Vec<&str>| row.iter().any(|name| name.parse::<i128>().is_ok());
    !has_number(&&rows[0]) && 2 * rows.iter().filter(has_number).count() >= rows.len()
}
