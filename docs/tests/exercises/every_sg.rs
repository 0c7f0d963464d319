//! The exercises of `every-sg.md`.

use crate::page::{assert_answers, joined};
use crate::search::{value, winner, winning_moves, wins};

/// Every turn, given the pieces that each move leaves of one game. A finished game stays as it is.
fn in_every_game(games: &[u32], leaves: impl Fn(u32) -> Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    let mut turns = vec![Vec::new()];
    for &game in games {
        let options = Some(leaves(game)).filter(|it| !it.is_empty()).unwrap_or(vec![vec![game]]);
        let extended = |turn: Vec<u32>| options.iter().map(move |left| [&turn[..], left].concat());
        turns = turns.into_iter().flat_map(extended).collect();
    }
    turns.retain(|turn| turn != games);
    turns
}

fn taking(takes: &[u32]) -> impl Fn(&Vec<u32>) -> Vec<Vec<u32>> {
    move |heaps| {
        in_every_game(heaps, |heap| {
            takes.iter().filter_map(|&take| Some(vec![heap.checked_sub(take)?])).collect()
        })
    }
}

fn cutting() -> impl Fn(&Vec<u32>) -> Vec<Vec<u32>> {
    |ropes| in_every_game(ropes, |rope| (1..=rope / 2).map(|a| vec![a, rope - a]).collect())
}

fn steps(game: u32, turns: impl Fn(&Vec<u32>) -> Vec<Vec<u32>>) -> u32 {
    value(vec![game], |games, steps: &mut dyn FnMut(Vec<u32>) -> u32| {
        let options = Vec::from_iter(turns(games).into_iter().map(steps));
        let longest_lost = options.iter().filter(|steps| steps.is_multiple_of(2)).max();
        longest_lost.or(options.iter().min()).map_or(0, |steps| steps + 1)
    })
}

#[test]
fn answers() {
    let [turn] = &winning_moves(vec![5, 7], taking(&[1, 3, 4]))[..] else { panic!() };
    let thirds = (1..=12).filter(|&third| !wins(vec![7, 8, third], taking(&[1, 2])));
    let [cut] = &winning_moves(vec![10], cutting())[..] else { panic!() };
    assert_answers(
        "every-sg",
        [
            format!("{:?}", (turn[0], turn[1])),
            winner(wins(vec![5, 6, 8, 9], taking(&[1, 3, 4]))),
            joined(thirds, " and "),
            format!("{} and {}", cut[0], cut[1]),
        ],
    );
}

#[test]
fn steps_in_the_answers() {
    for heap in 0..=12 {
        assert_eq!(steps(heap, taking(&[1, 2])), heap / 3 * 2 + (heap % 3).min(1));
    }
    let ropes = Vec::from_iter((1..=9).map(|rope| steps(rope, cutting())));
    assert_eq!(ropes, [0, 1, 2, 3, 3, 3, 4, 5, 5]);
}
