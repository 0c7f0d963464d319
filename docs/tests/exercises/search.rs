//! Plays a game out by its rules, with no theorem.

use std::collections::HashMap;
use std::hash::Hash;

/// The value of `start`, where `rule` finds a position's value from those that it asks for.
pub fn value<P: Clone + Eq + Hash, V: Clone>(
    start: P,
    rule: impl Fn(&P, &mut dyn FnMut(P) -> V) -> V,
) -> V {
    fn ask<P: Clone + Eq + Hash, V: Clone>(
        position: P,
        rule: &impl Fn(&P, &mut dyn FnMut(P) -> V) -> V,
        known: &mut HashMap<P, V>,
    ) -> V {
        if let Some(value) = known.get(&position) {
            return value.clone();
        }
        let value = rule(&position, &mut |next| ask(next, rule, known));
        known.insert(position, value.clone());
        value
    }
    ask(start, &rule, &mut HashMap::new())
}

/// Whether the player to move wins, if whoever cannot move loses.
pub fn wins<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
    value(start, |position, wins: &mut dyn FnMut(P) -> bool| {
        moves(position).into_iter().any(|next| !wins(next))
    })
}

/// The same, if whoever cannot move wins.
pub fn wins_misere<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
    value(start, |position, wins: &mut dyn FnMut(P) -> bool| {
        let options = moves(position);
        options.is_empty() || options.into_iter().any(|next| !wins(next))
    })
}

/// The mover's points less the opponent's, where each move comes with its points.
pub fn lead<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<(P, i64)>) -> i64 {
    value(start, |position, lead| {
        moves(position).into_iter().map(|(next, points)| points - lead(next)).max().unwrap_or(0)
    })
}

/// The least Grundy value that no move leads to.
pub fn grundy<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> usize {
    value(start, |position, grundy| {
        let options = Vec::from_iter(moves(position).into_iter().map(grundy));
        (0..).find(|value| !options.contains(value)).unwrap()
    })
}

/// The positions that the winning moves leave, if whoever cannot move loses.
pub fn winning_moves<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> Vec<P> {
    moves(&start).into_iter().filter(|next| !wins(next.clone(), &moves)).collect()
}

/// The moves of a game on several heaps, given what a move may leave of one.
pub fn in_one_heap(heaps: &[u32], leaves: impl Fn(u32) -> Vec<u32>) -> Vec<Vec<u32>> {
    let with = |index: usize, left| [&heaps[..index], &[left], &heaps[index + 1..]].concat();
    let moves = |index| leaves(heaps[index]).into_iter().map(move |left| with(index, left));
    (0..heaps.len()).flat_map(moves).collect()
}

/// As an answer names the winner.
pub fn winner(first_wins: bool) -> String {
    format!("The {} player", if first_wins { "first" } else { "second" })
}
