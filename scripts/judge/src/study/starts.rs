//! The positions that a game is played from, in the terminal and on the site.
//!
//! Unless the suite names its own, up to eight are chosen from the samples and the generator: won and
//! lost ones, from small to large, and if possible none that one move ends.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use rules::{AnyRules, Method, Outcome};
use serde_json::{Value, json};

use super::analysis::choices;
use super::{Study, count_games, plays, read, search, with_either_method};
use crate::suite::examples::Origin;
use crate::suite::valid::stored_example;

const STARTS: usize = 8;
/// For all of one game's starts on the site. One start may take a quarter.
const MOST_BYTES: usize = 200_000;
/// A position with more moves is no small one.
const MOST_MOVES: usize = 40;
/// In shares of a search's budget: what one position may cost, and all that are looked at.
const SHARE_FOR_ONE: f64 = 0.02;
const SHARE_FOR_ALL: f64 = 0.3;

pub struct Start {
    pub input: String,
    /// Which game of the input it is.
    pub index: usize,
    /// For the player who begins.
    pub outcome: Outcome,
    /// Whether there is a choice that matters, and no move ends the game.
    is_a_contest: bool,
    plays: Value,
    bytes: usize,
}

impl Study<'_> {
    /// From easy to harder: those that the suite names, or else a choice from its samples and generator.
    pub fn starts(&self) -> Result<Vec<Start>> {
        let (rules, suite) = (self.rules()?, self.0.suite);
        if !suite.starts.is_empty() {
            return named(rules, suite.starts);
        }
        let mut cases = self.0.referee.problem.cases().unwrap_or_default();
        cases.retain(|case| case.is_sample());
        let samples =
            cases.iter().filter_map(|case| Some(stored_example(case).ok()?.text().into()));
        let seeds = suite.within_bounds((0..100).map(|seed| Origin::Small { seed }));
        let (mut found, mut spent, mut seen) = (Vec::new(), 0.0, HashSet::new());
        for input in samples.chain(seeds.map_while(|origin| self.0.input(origin).ok())) {
            let games = count_games(rules, &input).unwrap_or(0);
            // Where an input asks about every size, the last are the ones worth playing.
            for index in (0..games).rev().take(4) {
                let start = examine(rules, &input, index, SHARE_FOR_ONE, &mut spent).ok();
                found.extend(start.filter(|it| seen.insert(it.plays.to_string())));
            }
            if spent > SHARE_FOR_ALL {
                break;
            }
        }
        ensure!(!found.is_empty(), "no sample has a position to play; name a file");
        Ok(choose(found))
    }
}

/// The last game of each input, in the order given.
pub fn named(rules: &dyn AnyRules, inputs: &[&str]) -> Result<Vec<Start>> {
    let start = |input: &str| {
        let games = count_games(rules, input)?;
        examine(rules, input, games - 1, 0.2, &mut 0.0)
    };
    inputs
        .iter()
        .map(|input| start(input).with_context(|| format!("the start {input:?} must be small")))
        .collect()
}

fn examine(
    rules: &dyn AnyRules,
    input: &str,
    index: usize,
    share: f64,
    spent: &mut f64,
) -> Result<Start> {
    with_either_method(|method| {
        let mut solver = rules.solver(method);
        solver.ration_budget(share);
        let position = read(&mut solver, input)?.swap_remove(index);
        let start = search(|| {
            let moves = choices(&mut solver, &position);
            rules::ensure_searchable((1..=MOST_MOVES).contains(&moves.len()));
            let plays = plays::of(&mut solver, &position, MOST_BYTES / 4);
            let outcome = solver.value(&position).outcome;
            let can_err =
                moves.iter().any(|it| (it.outcome, it.lead) != (moves[0].outcome, moves[0].lead));
            let lasts = moves.iter().all(|it| !solver.moves(&it.made.leaves).is_empty());
            let is_a_contest = lasts && moves.len() > 1 && (can_err || outcome != Outcome::Win);
            let bytes = plays.to_string().len();
            Start { input: input.to_owned(), index, outcome, is_a_contest, plays, bytes }
        });
        *spent += solver.spent();
        start
    })
}

/// Of each outcome alike, spread over the sizes. Poorer ones only fill what is left.
fn choose(mut found: Vec<Start>) -> Vec<Start> {
    found.sort_by_key(|it| it.bytes);
    let rank = |start: &Start| {
        let alike = found
            .iter()
            .filter(|it| (it.outcome, it.is_a_contest) == (start.outcome, start.is_a_contest));
        let (smaller, all) =
            (alike.clone().take_while(|it| !std::ptr::eq(*it, start)).count(), alike.count());
        // The middle, the largest, the quarters, and then the rest from the top.
        let place = [all / 2, all - 1, all / 4, 3 * all / 4].iter().position(|&it| it == smaller);
        (!start.is_a_contest, place.unwrap_or(4 + all - smaller))
    };
    let ranks = Vec::from_iter(found.iter().map(rank));
    let mut ranked = Vec::from_iter(ranks.into_iter().zip(found));
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut chosen: Vec<Start> = Vec::new();
    for (_, start) in ranked {
        let wanted = if start.is_a_contest { STARTS } else { STARTS - 2 };
        let fits = chosen.iter().map(|it| it.bytes).sum::<usize>() + start.bytes <= MOST_BYTES;
        if chosen.len() < wanted && fits
            || chosen.iter().all(|it| it.outcome != start.outcome) && start.outcome != Outcome::Draw
        {
            chosen.push(start);
        }
    }
    chosen.sort_by_key(|it| it.bytes);
    chosen
}

/// A game as the site's `game.js` takes it.
pub fn as_json(rules: &dyn AnyRules, starts: Vec<Start>) -> Value {
    let kind = rules.solver(Method::Search).kind();
    let start = |Start { input, index, mut plays, .. }: Start| {
        (plays["input"], plays["index"]) = (json!(input), json!(index));
        plays
    };
    json!({
        "partName": kind.part_name,
        "isScored": kind.is_scored,
        "escaper": kind.escaper,
        "answers": rules.answers(),
        "starts": Vec::from_iter(starts.into_iter().map(start)),
    })
}
