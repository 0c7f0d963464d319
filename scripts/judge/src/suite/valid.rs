//! The inputs that the real judge could send, with their right outputs.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use catalog::{Case, Comparison, Problem};
use plumbing::text;
use rules::{Fault, Reading};

use super::Suite;
use super::examples::{Contestant, Example, Examples, Origin};
use super::referee::Referee;
use crate::run::Program;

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

    /// A stored case, or why the judge would not send it.
    pub fn sent_for(&self, case: &Case) -> Result<Result<Example>> {
        let example = stored_example(case)?;
        Ok(self.as_valid(&example.input)?.map(|input| Example { input, ..example }))
    }

    /// Stray blanks are no reason to refuse what a person has typed. The inner error is any other.
    pub fn as_valid(&self, bytes: &[u8]) -> Result<Result<Vec<u8>>> {
        let input = String::from_utf8_lossy(bytes);
        if self.is_valid(&input)? {
            return Ok(Ok(bytes.to_owned()));
        }
        let lines = input.lines().map(text::one_line).filter(|line| !line.is_empty());
        let input: String = lines.map(|line| line + "\n").collect();
        let fault = |Fault(fault)| anyhow!("the judge would not send this input: {fault}");
        Ok(self.validate(&input, Reading::Strict)?.map(|_| input.into()).map_err(fault))
    }

    /// A user's file, which must be valid, and a remark on where its right output comes from.
    ///
    /// The `.out` beside it may be a compiler's, or the attempt's own. So it outranks the oracle
    /// only in the folders that hold right outputs.
    pub fn example_in(&self, path: &Path) -> Result<(Example, String)> {
        let input = read(path).and_then(|it| self.as_valid(&it)?);
        let input = input.with_context(|| path.display().to_string())?;
        let beside = path.with_extension("out");
        // A saved output may be from before the user mended their brute force.
        if beside == path || !beside.is_file() || self.own_brute_force().is_some() {
            return Ok((self.answer(Origin::File, input)?, String::new()));
        }
        let (problem, name) =
            (&self.referee.problem, beside.file_name().unwrap_or_default().display());
        let place = fs::canonicalize(path)?;
        let holds_it =
            |folder: &Path| fs::canonicalize(folder).is_ok_and(|it| place.starts_with(it));
        if self.oracle.is_none()
            || holds_it(&problem.testdata)
            || holds_it(&failures_folder(problem))
        {
            let expected = read(&beside).with_context(|| beside.display().to_string())?;
            let example = Example { origin: Origin::File, input, expected: Some(expected) };
            return Ok((example, format!("the right output is taken from {name}")));
        }
        let example = self.answer(Origin::File, input)?;
        let right = example.expected.as_deref().unwrap_or_default();
        let agrees = self.referee.check_answer(&example.input, right, &read(&beside)?);
        let remark =
            agrees.err().map(|_| format!("{name} is ignored, as the workspace's answer differs"));
        Ok((example, remark.unwrap_or_default()))
    }
}

/// Where the files of a problem's failures are kept.
pub fn failures_folder(problem: &Problem) -> PathBuf {
    problem.root().join("target").join("failures").join(&problem.id)
}

/// A stored case, without what an editor may have done to its line ends.
pub fn stored_example(case: &Case) -> Result<Example> {
    let (input, expected) = case.read().with_context(|| format!("the case {}", case.name))?;
    Ok(Example {
        origin: Origin::File,
        input: text::as_a_judge_sends(input),
        expected: Some(expected),
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    Ok(text::as_a_judge_sends(text::read_bytes(fs::File::open(path)?)?))
}
