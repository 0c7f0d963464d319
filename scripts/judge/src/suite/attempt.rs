//! Judges a learner's attempt, on only those inputs that the real judge could send.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::Suite;
use super::checks::Shared;
use super::examples::{Contestant, Example, Examples, Origin};
use crate::check;
use crate::protocol::{Event, Listener, Scope, TryTask};
use crate::referee::{Program, Referee};
use crate::report::{Report, Verdict};

const SMALL_INPUTS: u64 = 300;
pub const MIDDLE_INPUTS: u64 = 100;
/// A slow language gets fewer inputs of each kind, but one of every size.
const TIME_FOR_EACH_KIND: Duration = Duration::from_secs(5);
const SIZES: usize = 10;
const KEPT_INPUTS: u64 = 30;

/// Goes from the samples to the worst cases, and stops at the first failure.
pub fn run(suite: &Suite, referee: &Referee, task: &TryTask, listener: Listener) -> Result<()> {
    let large = Examples::by_solution(suite, referee, task.solution.as_ref());
    let mut trial = Trial { task, listener, has_failed: false };
    if let Scope::OneInput(path) = &task.scope {
        let example = large.example_in(path).with_context(|| path.display().to_string())?;
        return trial.judge("input", &large, [Ok(example)]);
    }

    for (title, report) in check::unread_files(&referee.problem) {
        trial.tell(title, report)?;
    }
    // A problem that is being written may have generators and no case yet.
    let has_only_generators = suite.generator.is_some() && referee.problem.cases().is_err();
    let stored = if has_only_generators { Vec::new() } else { large.valid_stored_cases()? };
    for (name, example) in stored {
        trial.judge(&name, &large, [Ok(example)])?;
    }
    if let Scope::StoredCases = task.scope {
        return Ok(());
    }

    let small = Examples::by_brute_force(suite, referee).unwrap_or(large);
    let origins = (0..SMALL_INPUTS).map(|seed| Origin::Small { seed });
    if suite.generator.is_some() {
        trial.judge("small", &small, small.valid_examples(origins))?;
    } else {
        trial.tell(
            "small".into(),
            Report::unjudged(Verdict::Skipped, "the problem has no generator"),
        )?;
    }
    if suite.middle_generator.is_some() {
        let origins = (0..MIDDLE_INPUTS).map(|seed| Origin::Middle { seed });
        trial.judge("middle", &large, large.valid_examples(origins))?;
    }
    for origin in suite.within_bounds(suite.worst_origins()) {
        let title = format!("worst case {}", suite.name_of(origin));
        trial.judge(&title, &large, large.valid_examples([origin]))?;
    }
    Ok(())
}

/// Demands that an attempt gets the verdict that its name starts with, as in `wa-overflow.cpp`.
///
/// It meets only the first random inputs of [`run`], so that a slow machine changes nothing.
pub fn check_kept(shared: &Shared, file: &Path) -> Result<()> {
    let Shared { suite, referee, rust, .. } = shared;
    let folder = plumbing::scratch::folder()?;
    let launch = crate::attempt::build(&referee.problem, file, folder.path())??;
    let attempt = Program { launch, ..rust.clone() };

    let large = Examples::by_solution(suite, referee, Some(rust));
    let small = Examples::by_brute_force(suite, referee).unwrap_or(large);
    let seeds = |has_generator: bool| 0..if has_generator { KEPT_INPUTS } else { 0 };
    let small_origins = seeds(suite.generator.is_some()).map(|seed| Origin::Small { seed });
    let middle = seeds(suite.middle_generator.is_some()).map(|seed| Origin::Middle { seed });
    let stored = large.valid_stored_cases()?.into_iter().map(|(_, example)| Ok(example));
    let mut verdict = Verdict::Accepted;
    for example in stored
        .chain(small.valid_examples(small_origins))
        .chain(large.valid_examples(middle.chain(suite.within_bounds(suite.worst_origins()))))
    {
        verdict = large.judge(Contestant::Program(&attempt), &example?).verdict;
        if verdict.is_failure() {
            break;
        }
    }
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ensure!(name.split('-').next() == Some(verdict.code()), "its verdict is {}", verdict.code());
    Ok(())
}

struct Trial<'a> {
    task: &'a TryTask,
    listener: Listener<'a>,
    has_failed: bool,
}

impl Trial<'_> {
    /// Gives one result line for all of `batch`. Does nothing after a failure.
    fn judge(
        &mut self,
        title: &str,
        examples: &Examples,
        batch: impl IntoIterator<Item = Result<Example>>,
    ) -> Result<()> {
        if self.has_failed {
            return Ok(());
        }
        (self.listener)(Event::Progress(title.to_owned()))?;
        let (mut spent, mut passed, mut is_compared) = (Duration::ZERO, Vec::new(), true);
        let (attempt, may_reseed) = (Contestant::Program(&self.task.attempt), true);
        for example in batch {
            let (example, start) = (example?, Instant::now());
            is_compared &= example.expected.is_some();
            match examples.smallest_failure(attempt, example, may_reseed) {
                Ok(report) => passed.push(report),
                Err(failure) => {
                    let repeat = |input: &str| match &self.task.command {
                        Some(command) => format!("\nrepeat with: {command} --input {input}"),
                        None => String::new(),
                    };
                    return self.tell(title.to_owned(), examples.tell(&failure, repeat));
                }
            }
            spent += start.elapsed();
            if passed.len() >= SIZES && spent > TIME_FOR_EACH_KIND {
                break;
            }
        }
        let remark = match (passed.len(), examples.oracle) {
            (0, _) => "the validator accepts no such input".to_owned(),
            _ if !is_compared => "no right solution to compare with".to_owned(),
            (1, _) | (_, None) => String::new(),
            (count, Some(Contestant::Function(who, _))) => format!("{count} inputs against {who}"),
            (count, Some(Contestant::Program(_))) => format!("{count} inputs against the solution"),
        };
        self.tell(title.to_owned(), Report::slowest(passed).saying(remark))
    }

    fn tell(&mut self, title: String, report: Report) -> Result<()> {
        if self.has_failed {
            return Ok(());
        }
        self.has_failed = report.verdict.is_failure();
        (self.listener)(Event::Judged { title, report })
    }
}
