//! The inputs that the real judge could send, with their right outputs.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use plumbing::{file, text};
use rules::{Fault, Reading};

use super::Suite;
use super::examples::{Contestant, Example, Examples, Origin};
use crate::referee::{Program, Referee};
use crate::{Case, Comparison};

impl<'a> Examples<'a> {
    /// For inputs of any size. The reference stands in for a solution that fails a sample, and for
    /// an interactive one, whose output is no answer.
    pub fn by_solution(
        suite: &'a Suite,
        referee: &'a Referee,
        solution: Option<&'a Program>,
    ) -> Self {
        let problem = &referee.problem;
        let is_trusted = |solution: &&Program| {
            let cases = problem.cases().unwrap_or_default();
            let passes = |case| !referee.judge_case(solution, case, 0).verdict.is_failure();
            let samples = cases.partition_point(Case::is_sample).max(1);
            problem.compare != Comparison::Interactor
                && !cases.is_empty()
                && cases[..samples].iter().all(passes)
        };
        match solution.filter(is_trusted) {
            Some(solution) => Self { suite, referee, oracle: Some(Contestant::Program(solution)) },
            None => Self::by_reference(suite, referee),
        }
    }

    /// Each valid input of `origins`, once.
    pub fn valid_examples(
        self,
        origins: impl IntoIterator<Item = Origin>,
    ) -> impl Iterator<Item = Result<Example>> {
        let mut seen = HashSet::new();
        let mut example = move |origin| {
            let input = self.input(origin)?;
            let is_wanted = seen.insert(input.clone()) && self.is_valid(&input)?;
            is_wanted.then(|| self.answer(origin, input)).transpose()
        };
        self.suite
            .within_bounds(origins.into_iter())
            .filter_map(move |origin| example(origin).transpose())
    }

    /// The samples, and those other stored cases that are valid, each with its name.
    pub fn valid_stored_cases(&self) -> Result<Vec<(String, Example)>> {
        let mut valid = Vec::new();
        for case in self.referee.problem.cases()? {
            let example = stored_example(&case)?;
            if case.is_sample() || self.is_valid(&example.input)? {
                valid.push((case.name, example));
            }
        }
        Ok(valid)
    }

    /// A user's file, which must be valid. Its output is the `.out` beside it, or else the oracle's.
    pub fn example_in(&self, path: &Path) -> Result<Example> {
        let lines = file::read(path)?;
        let mut input = as_a_judge_sends(&lines);
        if !self.is_valid(&input)? {
            // Stray blanks are no reason to refuse what a person has typed.
            let lines = lines.lines().map(text::one_line).filter(|line| !line.is_empty());
            input = lines.map(|line| line + "\n").collect();
        }
        let fault = |Fault(fault)| anyhow!("the judge would not send this input: {fault}");
        self.validate(&input, Reading::Strict)?.map_err(fault)?;
        let beside = path.with_extension("out");
        if beside != path && beside.is_file() {
            return Ok(Example {
                origin: Origin::File,
                input,
                expected: Some(file::read(&beside)?),
            });
        }
        self.answer(Origin::File, input)
    }
}

/// A stored case, without what an editor may have done to its line ends.
pub fn stored_example(case: &Case) -> Result<Example> {
    let (input, expected) = case.read().with_context(|| format!("the case {}", case.name))?;
    let input = as_a_judge_sends(&String::from_utf8_lossy(&input));
    let expected = Some(String::from_utf8_lossy(&expected).into_owned());
    Ok(Example { origin: Origin::File, input, expected })
}

fn as_a_judge_sends(input: &str) -> String {
    text::tidy(input).lines().map(|line| line.to_owned() + "\n").collect()
}
