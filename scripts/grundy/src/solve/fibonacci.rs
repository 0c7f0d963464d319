//! Fibonacci Nim.

use anyhow::{Result, bail, ensure};
use common::fibonacci_nim;

use super::{Move, Position, Strategy, Verdict, join, typed};

pub(super) struct Fibonacci;

/// A heap before the first move, or a heap and the most that may be taken from it.
pub(super) fn start(numbers: &[u64]) -> Result<Position> {
    match *numbers {
        [heap] => Ok(position(heap, heap.saturating_sub(1))),
        [heap, limit] => Ok(position(heap, limit)),
        _ => {
            bail!("a position of fibonacci is one heap, then optionally the most that may be taken")
        }
    }
}

fn position(heap: u64, limit: u64) -> Position {
    Position { heaps: vec![heap], limit: Some(limit.min(heap)) }
}

fn heap_and_limit(position: &Position) -> (u64, u64) {
    (position.heaps[0], position.limit.unwrap_or(0))
}

impl Strategy for Fibonacci {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(self.good_move(position).is_some())
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let (heap, limit) = heap_and_limit(position);
        let terms = fibonacci_nim::zeckendorf(heap);
        let Some(smallest) = terms.last() else { return vec!["The heap is empty.".into()] };
        let can = if self.verdict(position) == Verdict::Win { "is within" } else { "exceeds" };
        vec![
            format!(
                "As a sum of non-neighbouring Fibonacci numbers, {heap} = {}.",
                join(&terms, " + ")
            ),
            "The position is won exactly when the smallest term can be taken.".into(),
            format!("That term, {smallest}, {can} the limit of {limit}."),
        ]
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        let (heap, limit) = heap_and_limit(position);
        fibonacci_nim::winning_move(heap, limit).map(|take| vec![heap - take])
    }

    fn stalling_move(&self, position: &Position) -> Option<Vec<u64>> {
        let (heap, limit) = heap_and_limit(position);
        (limit > 0).then(|| vec![heap - 1])
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        let (heap, limit) = heap_and_limit(from);
        let take = typed::taken(&from.heaps, &to)?[0].take;
        ensure!(take <= limit, "that takes {take}, and the limit is {limit}");
        let leaves = position(heap - take, take.saturating_mul(2));
        Ok(Move { description: format!("take {take}"), leaves })
    }

    fn instructions(&self) -> String {
        "Rules: the first move may not take everything, and each later one takes at most twice \
         the move before. Whoever cannot move loses.\n\
         Type the heap that you leave, or `take 2`."
            .into()
    }

    fn read_move(&self, from: &Position, text: &str) -> Result<Vec<u64>> {
        // The limit follows from the move, so it is dropped from a pasted position.
        let text = text.split_once("(limit").map_or(text, |(heap, _)| heap);
        typed::heaps_left(self, from, text)
    }

    fn show(&self, position: &Position) -> String {
        let (heap, limit) = heap_and_limit(position);
        format!("{heap} (limit {limit})")
    }
}
