//! Grundy values on a graph with cycles, after Smith (1966) and Fraenkel and Perl (1975).
//!
//! A vertex has the value `v` if it has options of every smaller value and none of value `v`, and
//! if every option without a smaller value can be answered by a move back to `v`. With no cycles
//! this is the mex. A vertex that never qualifies is infinite.

use std::collections::VecDeque;
use std::fmt;

use crate::text::join;

/// The Grundy value of a vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// In any sum, the vertex acts as a Nim heap of this size.
    Finite(u32),
    /// A token here can be kept moving for ever. These are the finite values it can move to.
    Infinite(Vec<u32>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Finite(value) => write!(f, "{value}"),
            Value::Infinite(exits) if exits.is_empty() => write!(f, "inf"),
            Value::Infinite(exits) => write!(f, "inf({})", join(exits, "/")),
        }
    }
}

/// Each vertex's value, and its place in the order in which the finite values were found.
/// O(edges) for each value that occurs.
pub(super) fn label(moves: &[Vec<usize>]) -> (Vec<Value>, Vec<usize>) {
    let mut predecessors = vec![Vec::new(); moves.len()];
    for (from, targets) in moves.iter().enumerate() {
        targets.iter().for_each(|&to| predecessors[to].push(from));
    }
    let mut finite: Vec<Option<u32>> = vec![None; moves.len()];
    let mut ranks = vec![usize::MAX; moves.len()];
    let mut next_rank = 0;
    // The latest value that each vertex was seen to have as an option.
    let mut reaches: Vec<Option<u32>> = vec![None; moves.len()];
    // For a candidate, its options that have no value yet and no move to the current value.
    let mut unanswered = vec![0; moves.len()];
    // The vertices with no value yet, and with options of every value so far.
    let mut candidates: Vec<usize> = (0..moves.len()).collect();

    for value in 0.. {
        if candidates.is_empty() {
            break;
        }
        for &vertex in &candidates {
            unanswered[vertex] = moves[vertex].iter().filter(|&&to| finite[to].is_none()).count();
        }
        let mut ready: VecDeque<usize> =
            candidates.iter().copied().filter(|&vertex| unanswered[vertex] == 0).collect();
        while let Some(vertex) = ready.pop_front() {
            (finite[vertex], ranks[vertex]) = (Some(value), next_rank);
            next_rank += 1;
            for &answerer in &predecessors[vertex] {
                if finite[answerer].is_some() || reaches[answerer].replace(value) == Some(value) {
                    continue;
                }
                for &earlier in &predecessors[answerer] {
                    if unanswered[earlier] > 0 {
                        unanswered[earlier] -= 1;
                        if unanswered[earlier] == 0 {
                            ready.push_back(earlier);
                        }
                    }
                }
            }
        }
        candidates.retain(|&vertex| {
            unanswered[vertex] = 0;
            finite[vertex].is_none() && reaches[vertex] == Some(value)
        });
    }

    let infinite = |vertex: usize| {
        let mut exits: Vec<u32> = moves[vertex].iter().filter_map(|&to| finite[to]).collect();
        exits.sort_unstable();
        exits.dedup();
        Value::Infinite(exits)
    };
    let value = |vertex: usize| finite[vertex].map_or_else(|| infinite(vertex), Value::Finite);
    ((0..moves.len()).map(value).collect(), ranks)
}
