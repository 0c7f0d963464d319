//! Tells the edges from a judge's first line, a title or a footer.
//!
//! `n m` or `n m start` is a header if `m` edges follow and it can be no edge itself. A line that could
//! be either is refused.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Result, bail};

use super::edge_list::Line;
use crate::text::{quote, words};

/// A header may declare this many vertices, each of which takes memory.
const MOST_VERTICES: usize = 10_000_000;

/// Takes a judge's `n m` out of `lines` where it can be nothing else, and returns the vertices that
/// it declares. A line that could be a header, a title or a part of the graph is refused.
pub(super) fn take(lines: &mut Vec<Line>) -> Result<Range<usize>> {
    // The number of games or of vertices may have a line of its own.
    let starts_alone = lines.first().is_some_and(|line| counts(line).len() == 1);
    for at in 0..lines.len().min(1 + usize::from(starts_alone)) {
        let (line, rest) = (&lines[at], &lines[at + 1..]);
        let edges = rest.iter().map(|line| line.names.len() - 1).sum::<usize>();
        let lone = Vec::from_iter(rest.iter().filter(|line| line.names.len() == 1));
        let names = names_in(rest);
        let numbers = Vec::from_iter(names.iter().filter_map(|name| name.parse::<usize>().ok()));
        let are_up_to = |n: usize| !rest.is_empty() && numbers.iter().all(|&vertex| vertex <= n);
        let fit = |n: usize| are_up_to(n) && !(numbers.contains(&0) && numbers.contains(&n));
        // A list often starts with all the moves from its largest vertex.
        let goes_on = |n: usize| {
            rest.first().is_some_and(|next| next.names[0] == line.names[0]) && n > 2 * names.len()
        };
        match counts(line)[..] {
            [n, _] if goes_on(n) => {}
            [n] if !numbers.contains(&n) && lone.len() <= 2 && (are_up_to(n) || n == edges) => {
                return refuse(line);
            }
            [n, m, ref more @ ..] if m == edges && are_up_to(n) => {
                // A vertex that has edges needs no line of its own, unless it holds the token.
                let ends_with_token = matches!(rest, [edges @ .., last]
                    if counts(last).len() == 1 && names_in(edges).contains(last.names[0]));
                let is_no_edge = m > n || !more.is_empty() || numbers.is_empty() || ends_with_token;
                if at > 0 || !is_no_edge || !fit(n) || names.len() > n || n > MOST_VERTICES {
                    return refuse(line);
                }
                lines.remove(0);
                let first = usize::from(!numbers.contains(&0));
                return Ok(if numbers.is_empty() { 0..0 } else { first..first + n });
            }
            [n, _] if fit(n) && (n <= 2 * names.len() || numbers.is_empty()) => {
                return refuse(line);
            }
            _ => {}
        }
    }
    refuse_titles(lines).map(|()| 0..0)
}

pub(super) fn refuse_titles(lines: &[Line]) -> Result<()> {
    match lines {
        [first, rest @ ..] if is_title(first, rest) => refuse(first),
        [rest @ .., last] if is_title(last, rest) && are_numbers(&rest[1..]) => refuse(last),
        _ => Ok(()),
    }
}

/// The numbers of a line that has nothing else.
fn counts(line: &Line) -> Vec<usize> {
    words(line.text).map(str::parse).collect::<Result<_, _>>().unwrap_or_default()
}

fn names_in<'a>(lines: &[Line<'a>]) -> HashSet<&'a str> {
    lines.iter().flat_map(|line| &line.names).map(|name| super::line::unquoted(name)).collect()
}

fn are_numbers(lines: &[Line]) -> bool {
    !lines.is_empty() && names_in(lines).iter().all(|name| name.parse::<i128>().is_ok())
}

/// Whether the line starts with a word in a graph of numbers, or has nothing to do with the graph.
fn is_title(line: &Line, rest: &[Line]) -> bool {
    let (first, known) = (line.names[0], names_in(rest));
    let is_explicit = super::line::has_arrow(line.text) || super::line::unquoted(first) != first;
    let is_apart = line.names.iter().all(|name| !known.contains(name)) && !line.text.contains(':');
    let is_long = known.iter().filter(|name| name.len() >= first.len()).count() * 2 < known.len();
    let numbers = known.iter().filter(|name| name.parse::<i128>().is_ok()).count();
    let is_odd = 3 * numbers > 2 * known.len() || (is_apart && is_long && rest.len() > 1);
    !is_explicit && first.parse::<i128>().is_err() && !known.contains(first) && is_odd
}

fn refuse<T>(line: &Line) -> Result<T> {
    let (kind, written) = match line.names[..] {
        [vertex] if counts(line).is_empty() => ("a vertex", format!("\"{vertex}\"")),
        [vertex] => ("a vertex", format!("{vertex}:")),
        [from, to, ..] => ("an edge", format!("{from} -> {to}")),
        [] => unreachable!("every line has a name"),
    };
    bail!(
        "line {}: {} could be a header, a title or {kind}: delete all but the graph, or else write {}",
        line.number,
        quote(line.text),
        quote(&written)
    )
}
