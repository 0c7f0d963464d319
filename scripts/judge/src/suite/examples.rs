//! Seeded small inputs, and the search for the shortest one that fails.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};

use super::{Generator, Solver, Suite};
use crate::referee::{Program, Referee, catching};
use crate::report::{Report, Verdict};
use crate::{Rng, excerpt};

/// How many more inputs are generated, at most, in search of a shorter failure.
const SHRINKING_SEEDS: u64 = 20_000;

/// A generated input and the brute force's output.
#[derive(Clone)]
pub struct Example {
    pub seed: u64,
    pub input: String,
    pub expected: String,
}

/// What is held against the brute force.
#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    Program(&'a Program),
    Function(&'a Solver),
}

impl Contestant<'_> {
    pub fn judge(self, referee: &Referee, input: &str, expected: &str) -> Report {
        let solve = match self {
            Self::Program(program) => return referee.judge(program, input, Some(expected)),
            Self::Function(solve) => solve,
        };
        let check = |output: String| {
            referee.check_answer(input.as_bytes(), expected.as_bytes(), output.as_bytes())
        };
        let report = match catching("it", || solve(input)).map(check) {
            Ok(Ok(())) => Report::unjudged(Verdict::Accepted, ""),
            Ok(Err(difference)) => Report::unjudged(Verdict::WrongAnswer, difference),
            Err(panic) => Report::unjudged(Verdict::RuntimeError, panic),
        };
        report.with(|| excerpt::block("input", input.as_bytes()))
    }
}

pub struct Failure {
    pub example: Example,
    pub report: Report,
}

pub struct Examples<'a> {
    generator: &'a Generator,
    brute_force: &'a Solver,
    referee: &'a Referee,
}

impl<'a> Examples<'a> {
    /// The error says what the suite lacks.
    pub fn new(suite: &'a Suite, referee: &'a Referee) -> Result<Self> {
        let missing = match (&suite.generator, &suite.brute_force) {
            (Some(generator), Some(brute_force)) => {
                return Ok(Self { generator, brute_force, referee });
            }
            (Some(_), None) => "`.brute_force(...)`",
            (None, Some(_)) => "`.generator(...)`",
            (None, None) => "`.brute_force(...)` and `.generator(...)`",
        };
        bail!("a stress needs {missing} in problems/{}/tests/judge.rs", referee.problem.id)
    }

    /// The seed fixes the size too, so that the seed alone repeats an input.
    pub fn input(&self, seed: u64) -> Result<String> {
        let size = 1 + (seed % 10) as usize;
        catching("the generator", || (self.generator)(&mut Rng::with_seed(seed), size))
            .map_err(|panic| anyhow!("{panic}\n{}", self.how_to_repeat(seed)))
    }

    pub fn example(&self, seed: u64) -> Result<Example> {
        let input = self.input(seed)?;
        let expected =
            catching("the brute force", || (self.brute_force)(&input)).map_err(|panic| {
                let input = excerpt::block("input", input.as_bytes());
                anyhow!("{panic}\n{input}\n{}", self.how_to_repeat(seed))
            })?;
        Ok(Example { seed, input, expected })
    }

    fn how_to_repeat(&self, seed: u64) -> String {
        let id = &self.referee.problem.id;
        format!("repeat with: cargo xtask stress {id} --seed {seed} --seconds 0")
    }

    pub fn failure(&self, contestant: Contestant, example: &Example) -> Option<Failure> {
        let report = contestant.judge(self.referee, &example.input, &example.expected);
        let report = report.with(|| self.how_to_repeat(example.seed));
        report.verdict.is_failure().then(|| Failure { example: example.clone(), report })
    }

    /// Tries the following seeds until `deadline`, running only inputs shorter than the best.
    /// Inputs are never cut down, since only the generator knows which are valid.
    pub fn shorten(&self, contestant: Contestant, mut best: Failure, deadline: Instant) -> Failure {
        let first = best.example.seed;
        let seeds = (1..=SHRINKING_SEEDS).map(|step| first.wrapping_add(step));
        let mut tried = HashSet::new();
        for seed in seeds.take_while(|_| Instant::now() < deadline) {
            let Ok(input) = self.input(seed) else { break };
            if input.len() < best.example.input.len() && tried.insert(input) {
                let Ok(example) = self.example(seed) else { break };
                best = self.failure(contestant, &example).unwrap_or(best);
            }
        }
        best
    }
}

impl Suite {
    /// The same input on every run.
    pub(super) fn worst_input(&self, index: usize, scale: u32) -> Result<String> {
        let (name, generate) = &self.worst_cases[index];
        let who = format!("the worst case {name:?}");
        catching(&who, || generate(&mut Rng::with_seed(1), scale as usize)).map_err(|e| anyhow!(e))
    }

    /// A worst case at the judge's limits, with the reference's output if there is a reference.
    pub(super) fn worst_example(&self, index: usize) -> Result<(String, Option<String>)> {
        let input = self.worst_input(index, 1)?;
        let expected =
            self.reference.as_ref().map(|solve| catching("the reference", || solve(&input)));
        Ok((input, expected.transpose().map_err(|panic| anyhow!(panic))?))
    }
}
