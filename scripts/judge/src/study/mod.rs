//! Answers a learner's questions about a game, inside the test binary that holds its rules.

mod analysis;
mod drawing;
mod explain;
mod lost;
mod play;
mod plays;
mod starts;
mod table;

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::console::{ask_for, tell};
use plumbing::{file, text};
use rules::{AnyRules, Fault, Method, Position, Reading, Solver, TooLarge, unless_too_large};

pub use self::explain::can_explain;
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::Question;
use crate::remote::watch;
use crate::suite::Suite;
use crate::suite::examples::Examples;
use crate::suite::referee::Referee;
use crate::verdict::panic::{Cause, Panic};

/// No longer input is searched.
const LONGEST_INPUT: usize = 64 << 10;

pub fn answer(
    suite: &Suite,
    referee: &Referee,
    question: Question,
    listener: Listener,
) -> Result<()> {
    let study = Study(Examples::by_reference(suite, referee));
    let print = &mut |text| listener(Event::Output(text));
    match question {
        Question::BruteForce { file } => {
            let solve = study.brute_force()?;
            print(study.on_input(file.as_deref(), |input| {
                Ok(watch::call("the brute force", "", || solve(input))?)
            })?)
        }
        Question::Explain { file, json, game } => {
            let rules = study.rules()?;
            study
                .on_input(file.as_deref(), |input| explain::run(rules, input, json, game, listener))
        }
        Question::Play { file, second } => play::run(&study, file.as_deref(), second, print),
        Question::Table(it) if it.lost && it.template.is_empty() => lost::list(&study, print),
        Question::Table(options) => table::cells(&study, &options, print),
        Question::Games => {
            let (id, mut games) = (&referee.problem.id, serde_json::Map::new());
            if let Some(rules) = suite.rules {
                games.insert(id.clone(), starts::as_json(rules, study.starts_with_samples()?));
            }
            for &(name, rules, inputs) in &suite.side_games {
                games.insert(
                    format!("{id}.{name}"),
                    starts::as_json(rules, starts::named(rules, inputs)?),
                );
            }
            print(serde_json::to_string(&games)?)
        }
    }
}

type Print<'a> = &'a mut dyn FnMut(String) -> Result<()>;

struct Study<'a>(Examples<'a>);

impl Study<'_> {
    fn rules(&self) -> Result<&'static dyn AnyRules> {
        let id = &self.0.referee.problem.id;
        self.0.suite.rules.with_context(|| match &self.0.suite.why_no_rules {
            Some(reason) => format!("{id} has nothing to explain: {reason}"),
            None => format!("{id} has no `.rules(...)` in its tests/judge.rs"),
        })
    }

    fn brute_force(&self) -> Result<&crate::suite::Solver> {
        let id = &self.0.referee.problem.id;
        let solve = self.0.suite.brute_force.as_ref();
        solve.with_context(|| format!("{id} has no brute force or rules"))
    }

    /// Does `work` on the checked text of a file, or of standard input.
    fn on_input<T>(&self, file: Option<&Path>, work: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let input = match file {
            Some(path) => {
                file::read(path).with_context(|| format!("cannot read {}", path.display()))?
            }
            None => {
                text::read(ask_for(io::stdin(), "an input")).context("cannot read the input")?
            }
        };
        let (result, excused) = self.checked(&input, work)?;
        if let Some(Fault(fault)) = excused {
            tell(format!("note: the judge would not send this input: {fault}"));
        }
        Ok(result)
    }

    /// A position outside the statement's bounds, such as an empty heap, is still worth studying.
    /// The first such number comes back with the result, or takes the blame if the rules panic.
    fn checked<T>(
        &self,
        input: &str,
        work: impl FnOnce(&str) -> Result<T>,
    ) -> Result<(T, Option<Fault>)> {
        ensure!(input.len() <= LONGEST_INPUT, "the input is too large to search: it is over 64 KB");
        ensure!(!input.trim().is_empty(), "the input is empty");
        let refusal = |Fault(fault)| anyhow!("cannot read the input: {fault}");
        let is_crash = |panic: &Panic| panic.cause != Cause::TooLarge;
        let excused = self.0.validate(input, Reading::Loose)?.map_err(refusal)?.excused;
        match (work(input), excused) {
            (Ok(result), excused) => Ok((result, excused)),
            (Err(error), Some(fault)) if error.downcast_ref().is_some_and(is_crash) => {
                Err(refusal(fault))
            }
            (Err(error), _) => Err(error),
        }
    }
}

/// Does `work` with Grundy values, or failing that afresh with a search that looks at fewer positions.
fn with_either_method<T>(mut work: impl FnMut(Method) -> Result<T>) -> Result<T> {
    work(Method::Grundy)
        .or_else(|error| if error.is::<TooLarge>() { work(Method::Search) } else { Err(error) })
}

/// The starting position of each game in `input`.
fn read(solver: &mut Solver, input: &str) -> Result<Vec<Position>> {
    let starts = watch::call("the reader", "", || unless_too_large(|| solver.read(input)));
    let starts = starts.map_err(|mut panic| {
        if let Cause::Bug(message) = &panic.cause {
            // What follows a semicolon is proconio's advice for programmers.
            let fault = text::one_line(message.split("; ").next().unwrap_or_default());
            panic.cause = Cause::Unreadable(fault);
        }
        panic
    })??;
    ensure!(!starts.is_empty(), "the input holds no game");
    Ok(starts)
}

fn count_games(rules: &dyn AnyRules, input: &str) -> Result<usize> {
    Ok(read(&mut rules.solver(Method::Search), input)?.len())
}

/// Runs the rules under watch. An error is one line.
fn search<T>(work: impl FnOnce() -> T) -> Result<T> {
    let result = watch::call("the search", "", || unless_too_large(work));
    Ok(result.map_err(|mut panic| {
        if let Cause::Bug(message) = &mut panic.cause {
            *message = text::one_line(message);
        }
        panic
    })??)
}
