use std::fmt::{Debug, Display};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use grundy::{
    Game, Progress, Rules, Sequence, Values, graph, guess, no_progress, parse_number, period,
    solve, table, wythoff,
};

use crate::Auto;

const _: fn(&str) -> anyhow::Result<u64> = parse_number;
const _: fn(u64, u64) = no_progress;

fn game_variants() {
    let _: fn(u64) -> Game = Game::Bash;
    let _: fn(Vec<u64>) -> Game = Game::Subtract;
    let _: fn(Rules) -> Game = Game::Splitting;
    let _: fn(u64) -> Game = Game::Moore;
    let _: fn(PathBuf) -> Game = Game::Graph;
    let _: [Game; 7] = [
        Game::Nim,
        Game::SubtractSquares,
        Game::Lasker,
        Game::Wythoff,
        Game::Fibonacci,
        Game::Staircase,
        Game::MisereNim,
    ];
}
fn game_traits(
    it: Game,
) -> impl Clone + Debug + PartialEq + Eq + FromStr<Err = anyhow::Error> + Display + Auto {
    it
}

fn rules_traits(
    it: Rules,
) -> impl Clone + Debug + PartialEq + Eq + FromStr<Err = anyhow::Error> + Display + Auto {
    it
}

const _: fn(Rules) -> Sequence = Sequence::new;
const _: fn(Rules) -> Sequence = Sequence::portable;
const _: fn(&mut Sequence, usize) = Sequence::extend_to;
const _: fn(&Sequence) -> &Values = Sequence::values;
fn sequence_traits(it: Sequence) -> impl Auto {
    it
}

const _: fn(&Values) -> usize = Values::len;
const _: fn(&Values) -> bool = Values::is_empty;
const _: fn(&Values, usize) -> u32 = Values::at;
fn values_iter(it: &Values) -> impl ExactSizeIterator<Item = u32> + Clone {
    Values::iter(it)
}
fn values_traits(it: Values) -> impl Clone + Debug + FromIterator<u32> + Auto {
    it
}

fn progress<'a>(it: Progress<'a>) -> &'a dyn Fn(u64, u64) {
    it
}
fn progress_from<'a>(it: &'a dyn Fn(u64, u64)) -> Progress<'a> {
    it
}

fn graph_value_variants(it: graph::Value) {
    let _: fn(u32) -> graph::Value = graph::Value::Finite;
    let _: fn(Vec<u32>) -> graph::Value = graph::Value::Infinite;
    match it {
        graph::Value::Finite(..) | graph::Value::Infinite(..) => {}
    }
}
fn graph_value_traits(it: graph::Value) -> impl Clone + Debug + PartialEq + Eq + Display + Auto {
    it
}

const _: fn(&Path) -> anyhow::Result<graph::Graph> = graph::Graph::open;
fn graph_read(source: impl Read) -> anyhow::Result<graph::Graph> {
    graph::Graph::read(source)
}
const _: fn(&graph::Graph) -> &[String] = graph::Graph::names;
const _: fn(&graph::Graph, usize) -> common::graph::Outcome = graph::Graph::outcome;
const _: fn(&graph::Graph, usize) -> &graph::Value = graph::Graph::value;
const _: fn(&graph::Graph) -> Option<&str> = graph::Graph::warning;
fn graph_traits(it: graph::Graph) -> impl Auto {
    it
}

fn guess_terms_read(source: impl Read) -> anyhow::Result<guess::Terms> {
    guess::Terms::read(source)
}
fn guess_terms_traits(it: guess::Terms) -> impl Clone + Debug + PartialEq + Eq + Auto {
    it
}

fn guess_pattern_variants() {
    let _ = |preperiod: usize, period: usize, step: i128| guess::Pattern::Period {
        preperiod,
        period,
        step,
    };
    let _: fn(Vec<usize>) -> guess::Pattern = guess::Pattern::Runs;
}
fn guess_pattern_traits(it: guess::Pattern) -> impl Clone + Debug + PartialEq + Eq + Auto {
    it
}

const _: fn(guess::Terms) -> guess::Guess = guess::Guess::new;
const _: fn(&guess::Guess) -> &[guess::Pattern] = guess::Guess::patterns;
fn guess_traits(it: guess::Guess) -> impl Display + Auto {
    it
}

const _: fn(&Game, Option<u64>, Progress<'_>) -> anyhow::Result<period::Finding> = period::find;

fn period_fields(it: period::Period) -> period::Period {
    let _: u64 = it.preperiod;
    let _: u64 = it.period;
    period::Period { preperiod: it.preperiod, period: it.period }
}
fn period_traits(it: period::Period) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn period_proof_variants() {
    let _: [period::Proof; 2] = [period::Proof::RepeatedState, period::Proof::GuySmith];
}
fn period_proof_traits(it: period::Proof) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn period_finding_variants(it: period::Finding) {
    let _: fn(period::Period, period::Proof) -> period::Finding = period::Finding::Proved;
    let _ = |searched: u64, candidate: Option<period::Period>| period::Finding::Unproved {
        searched,
        candidate,
    };
    let _: fn(&'static str) -> period::Finding = period::Finding::Never;
    match it {
        period::Finding::Proved(..)
        | period::Finding::Unproved { .. }
        | period::Finding::Never(..) => {}
    }
}
const _: fn(period::Finding) -> Option<period::Period> = period::Finding::proved;
fn period_finding_traits(it: period::Finding) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn solve_verdict_variants(it: solve::Verdict) {
    match it {
        solve::Verdict::Win | solve::Verdict::Loss | solve::Verdict::Draw => {}
    }
}
fn solve_verdict_traits(it: solve::Verdict) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn solve_position_traits(it: solve::Position) -> impl Clone + Debug + PartialEq + Eq + Auto {
    it
}

fn solve_move_fields(it: solve::Move) {
    let _: String = it.description;
    let _: solve::Position = it.leaves;
}
fn solve_move_traits(it: solve::Move) -> impl Clone + Debug + PartialEq + Eq + Auto {
    it
}

const _: fn(&Game, &str, Progress<'_>) -> anyhow::Result<(solve::Solver, solve::Position)> =
    solve::Solver::new;
const _: fn(&solve::Solver, &solve::Position) -> solve::Verdict = solve::Solver::verdict;
const _: fn(&solve::Solver, &solve::Position) -> Vec<String> = solve::Solver::explain;
const _: fn(&solve::Solver, &solve::Position) -> anyhow::Result<Option<solve::Move>> =
    solve::Solver::best_move;
const _: fn(&solve::Solver, &solve::Position, &str) -> anyhow::Result<solve::Move> =
    solve::Solver::read_move;
const _: fn(&solve::Solver) -> String = solve::Solver::instructions;
const _: fn(&solve::Solver, &solve::Position) -> String = solve::Solver::show;
const _: fn(&solve::Solver) -> Option<&str> = solve::Solver::warning;
fn solve_solver_traits(it: solve::Solver) -> impl Unpin {
    it
}

const _: fn(&Game, u64, Progress<'_>) -> anyhow::Result<Values> = table::values;

const _: fn(u64, Progress<'_>) -> anyhow::Result<Vec<(u64, u64)>> = wythoff::lost_pairs;

const _: fn(u64, Progress<'_>) -> anyhow::Result<wythoff::Grid> = wythoff::Grid::new;
const _: fn(&wythoff::Grid) -> usize = wythoff::Grid::side;
const _: fn(&wythoff::Grid, usize, usize) -> u32 = wythoff::Grid::at;
fn wythoff_grid_traits(it: wythoff::Grid) -> impl Auto {
    it
}

const _: Game = Game::SubtractPrimes;
const _: fn(u64) -> Game = Game::SubtractPowers;
const _: period::Proof = period::Proof::Formula;
fn guess_pattern_variants_2(it: guess::Pattern) {
    if let guess::Pattern::Rule { first_n, statement, evidence, .. } = it {
        let _: (i128, String, String) = (first_n, statement, evidence);
    }
}
