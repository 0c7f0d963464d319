//! `cargo xtask explain`.

mod game;
mod text;

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use rules::{AnyRules, Method, TooLarge};

use self::game::{Explainer, Extent, Game};
use super::{read, search};
use crate::remote::event::{Event, Listener};
use crate::remote::watch;
use crate::suite::Suite;

/// About what the lists of moves may take in the JSON of all games together.
const BYTES_OF_JSON: usize = 500_000;
const MOST_FAILURES_NAMED: usize = 10;

/// No longer input is worth reading an explanation of, unasked.
const LONGEST_SUGGESTED: usize = 1000;
const SHARE_FOR_SUGGESTING: f64 = 0.05;
/// That share takes well under a second, so only rules that hang come to this.
const WAIT_FOR_SUGGESTING: Duration = Duration::from_secs(30);

/// Explains every game, or in full the `only` one. A game that is too large hides no other.
pub fn run(
    rules: &dyn AnyRules,
    input: &str,
    json: bool,
    only: Option<usize>,
    listener: Listener,
) -> Result<()> {
    let mut solver = rules.solver(Method::Grundy);
    let starts = read(&mut solver, input)?;
    let count = starts.len();
    if let Some(number) = only {
        ensure!((1..=count).contains(&number), "there is no game {number}: the input has {count}");
    }
    let numbers = only.map_or(1..=count, |number| number..=number);
    let mut explainer = Explainer::new(solver, numbers.clone().count(), 1.0);
    let mut extent = match (only, json) {
        (Some(_), _) => Extent::Whole,
        (None, true) => Extent::Bytes(BYTES_OF_JSON / count),
        (None, false) => Extent::Screen,
    };
    let mut page = text::Page::new(count, only.is_some());
    let (mut games, mut failures) = (Vec::new(), Vec::new());
    for number in numbers.clone() {
        listener(Event::Progress(format!("searching game {number} of {count}")))?;
        let start = &starts[number - 1];
        let game = search(|| explainer.game(start, extent)).and_then(|game| Ok(game?));
        let game: Option<Game> = match game {
            Ok(game) => Some(game),
            Err(error) if count == 1 => return Err(error),
            Err(error) if error.is::<TooLarge>() && only.is_none() => None,
            Err(error) => return Err(error.context(format!("game {number}"))),
        };
        failures.extend(game.is_none().then_some(number));
        if json {
            games.push(game);
            continue;
        }
        listener(Event::Output(page.add(number, game.as_ref())))?;
        if page.is_full() {
            extent = Extent::Verdict;
        }
    }
    if !json {
        listener(Event::Output(page.footer()))?;
    } else if failures.len() < games.len() {
        listener(Event::Output(format!("{{\"games\":{}}}\n", serde_json::to_string(&games)?)))?;
    }
    refuse(&failures)
}

fn refuse(failures: &[usize]) -> Result<()> {
    if failures.is_empty() {
        return Ok(());
    }
    let (named, others) = failures.split_at(failures.len().min(MOST_FAILURES_NAMED));
    let mut games = Vec::from_iter(named.iter().map(usize::to_string)).join(", ");
    games.extend((!others.is_empty()).then(|| format!(" and {} more", others.len())));
    bail!("game {games}: {TooLarge} beside the others (--game N searches one alone)")
}

/// Whether `explain` copes with `input` at once. A verdict waits for the answer, so rules that
/// hang are left behind in their thread.
pub fn can_explain(suite: &Suite, input: &str) -> bool {
    let Some(rules) = suite.rules.filter(|_| input.len() <= LONGEST_SUGGESTED) else {
        return false;
    };
    let (input, (answer, answered)) = (input.to_owned(), mpsc::channel());
    let copes = move || {
        let mut solver = rules.solver(Method::Grundy);
        let starts = solver.read(&input);
        let mut explainer = Explainer::new(solver, starts.len(), SHARE_FOR_SUGGESTING);
        let mut is_told =
            |it| explainer.game(it, Extent::Screen).is_ok_and(|it| it.moves.is_some());
        !starts.is_empty() && starts.iter().all(&mut is_told)
    };
    thread::spawn(move || answer.send(watch::catching("the search", copes).unwrap_or(false)));
    answered.recv_timeout(WAIT_FOR_SUGGESTING) == Ok(true)
}
