use common::graph::{self, Outcome};
use common::{anti_sg, every_sg};
use fastrand::Rng;
use pretty_assertions::assert_eq;

use crate::rules::{Heaps, move_in_up_to, with};
use crate::search::{Search, all_lists};

/// Minimax to a fixed depth. A game on n positions that can be forced ends within n moves.
fn outcomes_by_minimax(moves: &[Vec<usize>]) -> Vec<Outcome> {
    // A score is 100 less the game's length, negated for the loser.
    let mut scores = vec![0i32; moves.len()];
    for _ in 0..=moves.len() {
        let score = |to: &usize| -(scores[*to] - scores[*to].signum());
        scores = moves.iter().map(|tos| tos.iter().map(score).max().unwrap_or(-100)).collect();
    }
    let outcome = |score: i32| match score {
        0 => Outcome::Draw,
        1.. => Outcome::Win(100 - score.unsigned_abs()),
        _ => Outcome::Loss(100 - score.unsigned_abs()),
    };
    scores.into_iter().map(outcome).collect()
}

#[test]
fn retrograde_analysis_matches_minimax() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..3000 {
        let n = rng.usize(..14);
        let moves: Vec<Vec<usize>> =
            (0..n).map(|_| (0..rng.u8(..4)).map(|_| rng.usize(..n)).collect()).collect();
        let outcomes = outcomes_by_minimax(&moves);
        assert_eq!(graph::solve(&moves), outcomes, "{moves:?}");
        for (options, outcome) in moves.iter().zip(&outcomes) {
            let expected = match *outcome {
                Outcome::Win(length) => Some(Outcome::Loss(length - 1)),
                Outcome::Loss(length) => length.checked_sub(1).map(Outcome::Win),
                Outcome::Draw => Some(Outcome::Draw),
            };
            assert_eq!(graph::best_move(options, &outcomes).map(|to| outcomes[to]), expected);
        }
    }
}

#[test]
fn the_loser_stalls_however_long_the_game() {
    let outcomes = [1_000_001, 1_000_003, 1_000_001].map(Outcome::Win);
    assert_eq!(graph::best_move(&[0, 1, 2], &outcomes), Some(1));
}

/// The moves of a random game on the positions 0 to 7, each leading to a smaller one.
fn acyclic_game(rng: &mut Rng) -> Vec<Vec<u64>> {
    (0..8).map(|from| (0..from).filter(|_| rng.bool()).collect()).collect()
}

#[test]
fn every_sg_matches_moving_in_every_part() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..40 {
        let moves = acyclic_game(&mut rng);
        let options = |part: u64| moves[part as usize].clone();
        let mut game = Search::normal(|parts: &Heaps| {
            let mut turns = move_in_up_to(parts.len(), parts, options);
            turns.retain(|turn| {
                turn.iter().zip(parts).all(|(to, &p)| *to != p || options(p).is_empty())
            });
            turns
        });
        let mut steps: Vec<u64> = Vec::new();
        let mut best: Vec<u64> = Vec::new();
        for (from, targets) in (0..).zip(&moves) {
            let option_steps: Vec<u64> = targets.iter().map(|&to| steps[to as usize]).collect();
            best.push(every_sg::best_move(&option_steps).map_or(from, |index| targets[index]));
            steps.push(every_sg::steps(option_steps));
        }
        for parts in all_lists(3, 7) {
            let is_win = every_sg::is_win(parts.iter().map(|&part| steps[part as usize]));
            let left = is_win.then(|| parts.iter().map(|&part| best[part as usize]).collect());
            game.check(&parts, is_win, left);
        }
    }
}

#[test]
fn anti_sg_matches_a_game_that_stops_when_all_values_are_zero() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..40 {
        let moves = acyclic_game(&mut rng);
        let options = |part: u64| moves[part as usize].clone();
        let mut one_part = Search::normal(|&part: &u64| options(part));
        let all_values: Vec<u64> = (0..8).map(|part| one_part.value(&part)).collect();
        let value = |part: &u64| all_values[*part as usize];
        let mut game = Search::misere(|parts: &Heaps| {
            let is_over = parts.iter().all(|part| value(part) == 0);
            if is_over { vec![] } else { move_in_up_to(1, parts, options) }
        });
        for parts in all_lists(3, 7) {
            let values: Vec<u64> = parts.iter().map(value).collect();
            let left = anti_sg::winning_move(&values).map(|turn| {
                let to = options(parts[turn.part]).into_iter().find(|to| value(to) == turn.value);
                with(&parts, turn.part, to.unwrap())
            });
            game.check(&parts, anti_sg::is_win(values), left);
        }
    }
}
