//! The exercises of `partisan.md`, and its example of a direct argument.

use std::hash::Hash;

use crate::page::assert_answers;
use crate::search::wins;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Player {
    Left,
    Right,
}
use Player::{Left, Right};

/// The pieces that each move of a player leaves of one part.
type Moves<Part> = fn(&Part, Player) -> Vec<Vec<Part>>;

fn starter_wins<Part: Clone + Ord + Hash>(
    parts: &[Part],
    starter: Player,
    moves: Moves<Part>,
) -> bool {
    wins((parts.to_vec(), starter), |(parts, mover)| {
        let mut options = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            for pieces in moves(part, *mover) {
                let mut rest = [&parts[..index], &pieces, &parts[index + 1..]].concat();
                rest.sort();
                options.push((rest, if *mover == Left { Right } else { Left }));
            }
        }
        options
    })
}

fn outcome<Part: Clone + Ord + Hash>(parts: &[Part], moves: Moves<Part>) -> &'static str {
    match [Left, Right].map(|starter| starter_wins(parts, starter, moves)) {
        [true, true] => "The first player",
        [false, false] => "The second player",
        [true, false] => "Left",
        [false, true] => "Right",
    }
}

fn balancing_stalk() -> String {
    let cuts: Moves<String> = |stalk, mover| {
        let edges = stalk.match_indices(if mover == Left { 'B' } else { 'R' });
        edges.map(|(height, _)| vec![stalk[..height].to_owned()]).collect()
    };
    // The binary digits after the leading 1 spell every stalk of up to four edges.
    let stalks = (2..32).map(|code| format!("{code:b}")[1..].replace('0', "B").replace('1', "R"));
    let balances = |stalk: &String| {
        outcome(&["BRB", "RB", stalk].map(String::from), cuts) == "The second player"
    };
    stalks.filter(balances).collect()
}

fn dominoes() -> &'static str {
    let placings: Moves<Vec<(u32, u32)>> = |cells, mover| {
        let domino =
            |&(x, y): &(u32, u32)| [(x, y), if mover == Left { (x, y + 1) } else { (x + 1, y) }];
        let fitting = cells.iter().map(domino).filter(|[_, end]| cells.contains(end));
        fitting
            .map(|covered| vec![cells.iter().copied().filter(|it| !covered.contains(it)).collect()])
            .collect()
    };
    let ell = || vec![(0, 0), (0, 1), (0, 2), (1, 0)];
    let row = |length| Vec::from_iter((0..length).map(|x| (x, 0)));
    assert_eq!(outcome(&[ell(), ell(), row(2)], placings), "The second player");
    outcome(&[ell(), ell(), ell(), row(4)], placings)
}

fn heaps_that_left_wins() -> usize {
    let takes: Moves<u32> = |heap, mover| {
        let takes = if mover == Left { [1, 2] } else { [2, 3] };
        takes.into_iter().filter_map(|take| Some(vec![heap.checked_sub(take)?])).collect()
    };
    let won = Vec::from_iter((1..=30).filter(|&heap| starter_wins(&[heap], Left, takes)));
    assert!(won.iter().all(|heap| !heap.is_multiple_of(4)));
    won.len()
}

fn cakes() -> &'static str {
    let cuts: Moves<(u32, u32)> = |&(rows, columns), mover| match mover {
        Left => (1..columns).map(|at| vec![(rows, at), (rows, columns - at)]).collect(),
        Right => (1..rows).map(|at| vec![(at, columns), (rows - at, columns)]).collect(),
    };
    assert_eq!([2, 3].map(|columns| outcome(&[(2, columns)], cuts)), ["The second player"; 2]);
    outcome(&[(2, 4), (2, 1)], cuts)
}

#[test]
fn answers() {
    assert_answers(
        "partisan",
        [&balancing_stalk(), dominoes(), &heaps_that_left_wins().to_string(), cakes()],
    );
}

#[test]
fn odd_takes_against_even_takes() {
    let takes: Moves<u32> = |&heap, mover| {
        let least = if mover == Left { 1 } else { 2 };
        (least..=heap).step_by(2).map(|take| vec![heap - take]).collect()
    };
    for heap in 1..=20_u32 {
        let expected = if heap.is_multiple_of(2) { "The first player" } else { "Left" };
        assert_eq!(outcome(&[heap], takes), expected);
    }
}
