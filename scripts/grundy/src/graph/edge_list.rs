//! Reads a list of edges.
//!
//! A line is an edge (`a b`, `a,b`, `a -> b`, `a => b`, `(a, b)`, `[a, b]`), a vertex's edges
//! (`a: b c`, `a: [b, c]`) or a lone vertex. `a-b`, `a -- b`, `a:b` and `a <-> b` are errors, as they
//! could be names or lead both ways. Comments start with `#` or `//`.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};

use super::header;
use super::line::{self, unquoted};
use crate::text::{content_lines, quote, words};

/// First lines that name the columns of a spreadsheet.
const HEADERS: [[&str; 2]; 3] = [["from", "to"], ["source", "target"], ["src", "dst"]];

pub(super) struct EdgeList {
    pub names: Vec<String>,
    /// For each vertex, the vertices one move away, each once.
    pub moves: Vec<Vec<usize>>,
}

/// A line that names a vertex, and then any vertices that it leads to.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub names: Vec<&'a str>,
}

pub(super) fn parse(text: &str) -> Result<EdgeList> {
    let mut lines = lines(text)?;
    let first = lines.iter().take(1).flat_map(|line| &line.names);
    let first = Vec::from_iter(first.map(|name| unquoted(name).to_lowercase()));
    let is_reversed = HEADERS.iter().any(|header| first.iter().rev().eq(header));
    let mut declared = Vec::new();
    if is_reversed || HEADERS.iter().any(|header| first == header) {
        lines.remove(0);
        header::refuse_titles(&lines)?;
    } else {
        declared.extend(header::take(&mut lines)?.map(|vertex| vertex.to_string()));
    }
    // Only a header may be three bare numbers.
    lines.iter().take(1).try_for_each(|first| names(first.number, first.text).map(drop))?;
    let mut rows = rows(&lines)?;
    rows.extend(declared.iter().map(|vertex| vec![&**vertex]));
    if is_reversed {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    ensure!(!rows.is_empty(), "there are no edges: write `FROM TO`, one to a line");

    let mut mentioned = HashSet::new();
    let mut names: Vec<&str> = rows.iter().flatten().copied().collect();
    names.retain(|name| mentioned.insert(*name));
    // A spreadsheet may turn 3 into 3.0 in one cell and not in another.
    for name in names.iter().filter(|name| name.contains(['.', '+'])) {
        let Ok(number) = name.parse::<f64>().map(|it| it.to_string()) else { continue };
        ensure!(
            number == *name || !mentioned.contains(&*number),
            "`{name}` and `{number}` could be one vertex or two: spell them alike, or rename one"
        );
    }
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
    Ok(EdgeList { names: names.into_iter().map(String::from).collect(), moves })
}

fn lines(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    for (number, text) in content_lines(text) {
        let are_counts = lines.is_empty() && words(text).all(|word| word.parse::<usize>().is_ok());
        let names = if are_counts { words(text).collect() } else { names(number, text)? };
        lines.extend((!names.is_empty()).then_some(Line { number, text, names }));
    }
    Ok(lines)
}

fn names(number: usize, text: &str) -> Result<Vec<&str>> {
    line::names(text).with_context(|| format!("line {number}: {} is not an edge", quote(text)))
}

/// The edges and the lone vertices, in the order of the text.
fn rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Vec<&'a str>>> {
    let mut rows = Vec::new();
    let mut doubtful = Vec::new();
    for line in lines {
        let (number, from, targets) = (line.number, line.names[0], &line.names[1..]);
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
