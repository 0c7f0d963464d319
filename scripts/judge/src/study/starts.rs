//! The positions that a game is played from, in the terminal and on the site.
//!
//! Unless the suite names its own, up to eight are chosen from the samples and the generator: won and
//! lost ones, from small to large, and if possible none that one move ends. The site also has the
//! samples' own games, as far as they are small.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use rules::{AnyRules, Method, Outcome};
use serde_json::{Value, json};

use super::analysis::choices;
use super::{Study, count_games, plays, read, search, with_either_method};
use crate::suite::examples::Origin;
use crate::suite::valid::stored_example;

const STARTS: usize = 8;
const MOST_GAMES_OF_A_SAMPLE: usize = 20;
/// For the chosen starts of one game on the site, and again for its samples.
const MOST_BYTES: usize = 200_000;
/// The share of a search's budget for all the positions that are looked at.
const SHARE_FOR_ALL: f64 = 0.3;

/// What one start may cost.
#[derive(Clone, Copy)]
struct Allowance {
    /// Of a search's budget.
    share: f64,
    moves: usize,
    bytes: usize,
}

const GENERATED: Allowance = Allowance { share: 0.02, moves: 40, bytes: MOST_BYTES / 4 };
const NAMED: Allowance = Allowance { share: 0.2, ..GENERATED };
const SAMPLE: Allowance = Allowance { share: 0.04, moves: 120, bytes: MOST_BYTES / 2 };

pub struct Start {
    pub input: String,
    /// Which game of the input it is.
    pub index: usize,
    /// For the player who begins.
    pub outcome: Outcome,
    /// Whether there is a choice that matters, and no move ends the game.
    is_a_contest: bool,
    /// The position in words.
    shown: String,
    /// Where the problem's page shows it, if it is from a sample.
    sample: Option<String>,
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
        let samples = self.samples().into_iter();
        let seeds = suite.within_bounds((0..100).map(|seed| Origin::Small { seed }));
        let (mut found, mut spent, mut seen) = (Vec::new(), 0.0, HashSet::new());
        for input in samples.chain(seeds.map_while(|origin| self.0.input(origin).ok())) {
            let games = count_games(rules, &input).unwrap_or(0);
            // Where an input asks about every size, the last are the ones worth playing.
            for index in (0..games).rev().take(4) {
                let start = examine(rules, &input, index, GENERATED, &mut spent).ok();
                found.extend(start.filter(|it| seen.insert(it.plays.to_string())));
            }
            if spent > SHARE_FOR_ALL {
                break;
            }
        }
        ensure!(!found.is_empty(), "no sample has a position to play; name a file");
        Ok(choose(found))
    }

    /// The [starts](Self::starts), and then the samples' other games that are small enough.
    pub fn starts_with_samples(&self) -> Result<Vec<Start>> {
        let (rules, mut starts, samples) = (self.rules()?, self.starts()?, self.samples());
        let mut bytes = 0;
        for (number, input) in (1..).zip(&samples) {
            let (games, mut spent) = (count_games(rules, input).unwrap_or(0), 0.0);
            for index in 0..games.min(MOST_GAMES_OF_A_SAMPLE) {
                if spent > SHARE_FOR_ALL {
                    break;
                }
                let Ok(start) = examine(rules, input, index, SAMPLE, &mut spent) else { continue };
                let mut name = "Sample".to_owned();
                name.extend((samples.len() > 1).then(|| format!(" {number}")));
                name.extend((games > 1).then(|| format!(", game {}", index + 1)));
                if let Some(same) = starts.iter_mut().find(|it| it.plays == start.plays) {
                    same.sample.get_or_insert(name);
                } else if bytes + start.bytes <= MOST_BYTES {
                    bytes += start.bytes;
                    starts.push(Start { sample: Some(name), ..start });
                }
            }
        }
        Ok(starts)
    }

    /// Their inputs. One that cannot be read is empty, and so holds no game.
    fn samples(&self) -> Vec<String> {
        let cases = self.0.referee.problem.cases().unwrap_or_default();
        let input = |case| stored_example(case).map(|it| it.text().into()).unwrap_or_default();
        cases.iter().filter(|case| case.is_sample()).map(input).collect()
    }
}

/// The last game of each input, in the order given.
pub fn named(rules: &dyn AnyRules, inputs: &[&str]) -> Result<Vec<Start>> {
    let start = |input: &str| {
        let games = count_games(rules, input)?;
        examine(rules, input, games - 1, NAMED, &mut 0.0)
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
    allowance: Allowance,
    spent: &mut f64,
) -> Result<Start> {
    with_either_method(|method| {
        let mut solver = rules.solver(method);
        solver.wants_spots = true;
        solver.ration_budget(allowance.share);
        let position = read(&mut solver, input)?.swap_remove(index);
        let start = search(|| {
            let moves = choices(&mut solver, &position);
            rules::ensure_searchable((1..=allowance.moves).contains(&moves.len()));
            let plays = plays::of(&mut solver, &position, allowance.bytes);
            let outcome = solver.value(&position).outcome;
            let can_err =
                moves.iter().any(|it| (it.outcome, it.lead) != (moves[0].outcome, moves[0].lead));
            let lasts = moves.iter().all(|it| !solver.moves(&it.made.leaves).is_empty());
            let is_a_contest = lasts && moves.len() > 1 && (can_err || outcome != Outcome::Win);
            let bytes = plays.to_string().len();
            let (input, shown) = (input.to_owned(), solver.show(&position));
            Start { input, index, outcome, is_a_contest, shown, sample: None, plays, bytes }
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

/// A game as the site's `game/match.js` takes it.
pub fn as_json(rules: &dyn AnyRules, starts: Vec<Start>) -> Value {
    let kind = rules.solver(Method::Search).kind();
    let start = |Start { input, index, shown, sample, mut plays, .. }: Start| {
        (plays["shown"], plays["sample"]) = (json!(shown), json!(sample));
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
