use common::mex::{Mex, mex};
use common::period::Periodic;
use common::sprague_grundy::{Cycle, Solver};
use common::subtraction;
use fastrand::Rng;
use pretty_assertions::assert_eq;

use crate::rules::{kayles, replace, splitting};
use crate::search::{Search, all_lists};

#[test]
fn mex_is_the_least_missing_value_however_its_scratch_was_used() {
    let mut rng = Rng::with_seed(1);
    let mut scratch = Mex::new();
    for _ in 0..3000 {
        let mut values: Vec<u64> = (0..rng.u64(..200)).filter(|_| rng.u8(..50) > 0).collect();
        values.extend((0..rng.u8(..3)).map(|_| [3, 1 << 32, u64::MAX][rng.usize(..3)]));
        rng.shuffle(&mut values);
        let expected = (0..).find(|value| !values.contains(value)).unwrap();
        assert_eq!((mex(values.clone()), scratch.of(values.clone())), (expected, expected));
        let mut set = common::MexSet::new();
        for (count, &value) in (1..).zip(&values) {
            set.insert(value);
            assert_eq!(Some(set.mex()), (0..).find(|least| !values[..count].contains(least)));
        }
        let narrow = values.iter().map(|&value| value.min(255) as u8);
        assert_eq!(u64::from(common::mex(narrow)), expected);
    }
}

#[test]
fn subtraction_tables_and_periods_match_the_rules() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let amounts: Vec<usize> = (0..rng.u8(..6)).map(|_| rng.usize(..12)).collect();
        let mut game = Search::normal(|&heap: &usize| {
            amounts.iter().filter(|&&take| 0 < take && take <= heap).map(|t| heap - t).collect()
        });
        let expected: Vec<u64> = (0..=400).map(|heap| game.value(&heap)).collect();
        assert_eq!(subtraction::table(&amounts, 400), expected, "{amounts:?}");
        let periodic = subtraction::periodic(&amounts, 10_000).unwrap();
        assert_eq!((0..=400).map(|heap| periodic.at(heap)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_period_is_the_least_and_so_is_its_preperiod() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let states = rng.usize(1..20);
        let loop_start = rng.usize(..states);
        let labels: Vec<bool> = (0..states).map(|_| rng.u8(..4) == 0).collect();
        let next_term = |state: &mut usize| {
            let term = labels[*state];
            *state = if *state + 1 == states { loop_start } else { *state + 1 };
            term
        };
        let mut state = 0;
        let terms: Vec<bool> = (0..100).map(|_| next_term(&mut state)).collect();
        let holds =
            |start: usize, period: usize| terms[start + period..] == terms[start..100 - period];
        let period = (1..).find(|&period| holds(20, period)).unwrap();
        let preperiod = (0..).find(|&start| holds(start, period)).unwrap();

        let found = Periodic::find(0, 3 * states, next_term).unwrap();
        assert_eq!((found.preperiod(), found.period()), (preperiod, period));
        assert_eq!(found.at(u64::MAX), terms[20 + ((u64::MAX - 20) % period as u64) as usize]);
    }
}

#[test]
fn equal_terms_prove_no_period_while_the_state_changes() {
    let mut calls = 0;
    let found = Periodic::find(0, 50, |state| {
        *state += 1;
        calls += 1;
        0
    });
    assert_eq!((found, calls), (None, 50));
    assert_eq!(subtraction::periodic(&[usize::MAX], 1000), None);
}

#[test]
fn the_solver_matches_a_search_of_whole_kayles_positions() {
    let mut game = Search::normal(splitting(kayles));
    let mut solver = Solver::new(|&row: &u64| kayles(row));
    for rows in all_lists(3, 6) {
        let value = solver.sum(&rows).unwrap();
        assert_eq!(value, game.value(&rows));
        let turn = solver.winning_move(&rows).unwrap();
        game.check(&rows, value != 0, turn.map(|turn| replace(&rows, turn.part, &turn.leaves)));
    }
    // The last exception to the period of Kayles, and its successor (OEIS A002186).
    assert_eq!((solver.value(&70), solver.value(&82)), (Ok(6), Ok(2)));
}

#[test]
fn the_solver_survives_a_chain_of_a_million_positions() {
    let mut solver = Solver::without_splits(|&n: &u32| n.checked_sub(1));
    assert_eq!(solver.value(&1_000_001), Ok(1));
}

#[test]
fn the_solver_reports_a_cycle_and_stays_usable() {
    let moves = [vec![], vec![0], vec![3, 1], vec![2], vec![1, 2], vec![5]];
    let mut solver = Solver::new(|&p: &usize| moves[p].iter().map(|&to| vec![to]).collect());
    assert_eq!(solver.value(&4), Err(Cycle(2)));
    assert_eq!(solver.value(&4), Err(Cycle(2)));
    assert_eq!(solver.winning_move(&[1, 5]), Err(Cycle(5)));
    assert_eq!(solver.value(&1), Ok(1));
    assert_eq!(Cycle(5).to_string(), "the game has a cycle through the position 5");
}
