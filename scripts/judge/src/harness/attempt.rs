//! Judges a learner's attempt, on only those inputs that the real judge could send.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};

use super::checks::Shared;
use super::failure::Failure;
use super::own::Stress;
use crate::compile::Language;
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::{OwnFiles, Scope, TryTask};
use crate::run::Program;
use crate::suite::Suite;
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::suite::referee::{Referee, unread_files};
use crate::suite::stages::{Budget, Stage, nothing_large};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

/// A slow attempt gets fewer random inputs.
const TIME_FOR_EACH_KIND: Duration = Duration::from_secs(5);

/// Goes from the samples to the worst cases, and stops at the first failure.
pub fn run(suite: &Suite, referee: &Referee, task: &TryTask, listener: Listener) -> Result<()> {
    let large = Examples::by_solution(suite, referee, task.solution.as_ref());
    let small = Examples::by_brute_force(suite, referee).unwrap_or(large);
    let mut trial = Trial { task, listener, has_passed: false, has_failed: false };
    let own_oracle = task.own.brute_force.as_ref().map(Contestant::Program);
    let trusted = Examples { oracle: own_oracle.or(large.oracle), ..large };
    if let Scope::OneInput(path) = &task.scope {
        let (mut example, remark) = trusted.example_in(path)?;
        if example.expected.is_none() {
            example = small.answer(Origin::File, example.input)?;
        }
        if !remark.is_empty() {
            plumbing::console::tell(format!("note: {remark}"));
        }
        return trial.judge("input", &trusted, [Ok(example)]);
    }
    let has_own_files = own_oracle.is_some() || task.own.generator.is_some();
    let by_rules = suite.brute_force.as_ref().map(|it| Contestant::Function("the brute force", it));
    let trusted = Examples { oracle: trusted.oracle.or(by_rules), ..trusted };
    if matches!(task.scope, Scope::OwnStress) {
        return trial.stress(trusted);
    }

    for (title, report) in unread_files(&referee.problem) {
        trial.tell(title, report)?;
    }
    for stage in suite.stages(if trial.is_kept() { Budget::KEPT_ATTEMPT } else { Budget::TRY }) {
        match stage {
            // A problem that is being written may have generators and no case yet.
            Stage::Stored
                if (has_own_files || suite.generator.is_some())
                    && referee.problem.cases().is_err() => {}
            Stage::Stored => {
                for case in referee.problem.cases()? {
                    match large.sent_for(&case)? {
                        Ok(example) => trial.judge(&case.name, &large, [Ok(example)])?,
                        Err(_) if suite.cases_beyond_bounds.contains(&&*case.name) => {}
                        Err(why) => {
                            trial.tell(case.name, Report::unjudged(Verdict::Skipped, why))?
                        }
                    }
                }
            }
            _ if matches!(task.scope, Scope::StoredCases) => break,
            Stage::Small(origins) if has_own_files => {
                trial.stress(trusted)?;
                if suite.generator.is_some() && small.oracle.is_some() {
                    trial.judge("small", &small, small.valid_examples(origins))?;
                }
            }
            Stage::Small(_) if suite.generator.is_none() => {
                let skip = Report::unjudged(Verdict::Skipped, "the problem has no generator");
                trial.tell("small".into(), skip)?;
            }
            Stage::Small(origins) => trial.judge("small", &small, small.valid_examples(origins))?,
            Stage::Middle(origins) => {
                trial.judge("middle", &large, large.valid_examples(origins))?
            }
            Stage::Worst(origin) if suite.is_beyond_bounds(origin) => {}
            Stage::Worst(origin) => {
                let title = format!("worst case {}", suite.name_of(origin));
                trial.judge(&title, &large, large.valid_examples([origin]))?;
            }
        }
    }
    let has_worst_case = suite.worst_cases.iter().any(|case| !case.is_beyond_bounds);
    if matches!(task.scope, Scope::Everything)
        && suite.middle_generator.is_none()
        && !has_worst_case
    {
        let (title, report) = nothing_large();
        trial.tell(title, report)?;
    }
    Ok(())
}

/// Demands that an attempt gets the verdict that its name starts with, as in `wa-overflow.cpp`.
///
/// Only one that is meant to be too slow is held to the time limit, so a slow machine changes nothing.
pub fn check_kept(shared: &Shared, file: &Path) -> Result<()> {
    let Shared { suite, referee, rust, .. } = shared;
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let wanted = name.split('-').next().unwrap_or_default();
    let is_timed = wanted == Verdict::TimeLimit.code();
    let mut limits = rust.limits;
    if is_timed {
        // Nobody reads by how much it misses the limit.
        limits.cpu = referee.problem.time_limit();
        limits.wall = limits.cpu.mul_f64(1.2);
    }
    let folder = plumbing::scratch::folder()?;
    let built = crate::compile::build(&referee.problem, file, folder.path(), limits)?;
    let launch = built.map_err(|report| anyhow!("{report}"))?.launch;
    let attempt = Program::launched(&referee.problem, launch, Language::of(file)?.widen(limits));

    let (solution, scope) = (Some(rust.clone()), Scope::KeptAttempt);
    let mut verdict = Verdict::Accepted;
    let own = OwnFiles::default();
    let task = TryTask { attempt, solution, scope, own, command: None, advice_on_files: None };
    run(suite, referee, &task, &mut |event| {
        if let Event::Judged { report, .. } = event
            && report.verdict.is_failure()
        {
            verdict = report.verdict;
        }
        Ok(())
    })?;
    ensure!(wanted == verdict.code(), "its verdict is {}", verdict.code());
    Ok(())
}

struct Trial<'a> {
    task: &'a TryTask,
    listener: Listener<'a>,
    has_passed: bool,
    has_failed: bool,
}

impl Trial<'_> {
    fn is_kept(&self) -> bool {
        matches!(self.task.scope, Scope::KeptAttempt)
    }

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
        let (mut spent, mut passed) = (Duration::ZERO, Vec::new());
        for example in batch {
            let (example, start) = (example?, Instant::now());
            let report = examples.judge(Contestant::Program(&self.task.attempt), &example);
            if report.verdict == Verdict::Failed {
                bail!("{}", report.detail.lines().next().unwrap_or_default());
            } else if report.verdict.is_failure() {
                let is_first_run = !self.has_passed && passed.is_empty();
                let report =
                    self.account_of(examples, Failure::new(example, report), is_first_run, None);
                return self.tell(title.to_owned(), report);
            }
            // By CPU time, so that a busy machine sends as many inputs. A sleeper's clock counts a little.
            let cpu = report.usage.map(|usage| usage.cpu).unwrap_or_default();
            let elapsed = start.elapsed();
            spent += cpu.clamp(elapsed / 10, elapsed);
            passed.push(report);
            if spent > TIME_FOR_EACH_KIND && !self.is_kept() {
                break;
            }
        }
        let remark = match (passed.len(), examples.oracle) {
            (0, _) => "the validator accepts no such input".to_owned(),
            (1, _) | (_, None) => String::new(),
            (count, _) => format!("{count} inputs against {}", examples.oracle_name()),
        };
        let caveat = passed.iter().map(|it| it.detail.clone()).find(|it| !it.is_empty());
        let remarks =
            Vec::from_iter([remark].into_iter().chain(caveat).filter(|it| !it.is_empty()));
        self.tell(title.to_owned(), Report::slowest(passed).saying(remarks.join("; ")))
    }

    /// Gives one result line for a stress with the user's own files. Does nothing after a failure.
    fn stress(&mut self, examples: Examples) -> Result<()> {
        if self.has_failed {
            return Ok(());
        }
        let stress = Stress::new(examples, &self.task.attempt, &self.task.own)?;
        let report = stress.run(self.listener)?.unwrap_or_else(|(failure, source)| {
            self.account_of(&examples, failure, !self.has_passed, Some(source))
        });
        self.tell("random".to_owned(), report)
    }

    /// A failure on the smallest input that is to blame, with its files. One from the user's own
    /// stress has a `source`.
    fn account_of(
        &self,
        examples: &Examples,
        failure: Failure,
        is_first_run: bool,
        source: Option<String>,
    ) -> Report {
        if self.is_kept() {
            return failure.report;
        }
        let repeat = |input: &str| match &self.task.command {
            Some(command) => format!("\nrepeat with: {command} --input {input}"),
            None => String::new(),
        };
        let attempt = Contestant::Program(&self.task.attempt);
        if let (Some(advice), true) = (&self.task.advice_on_files, is_first_run)
            && ignores_its_input(examples, attempt, &failure)
        {
            return failure.report.with(|| format!("advice: {advice}"));
        }
        let may_reseed = true;
        let mut failure = examples.shrink(attempt, failure, may_reseed);
        if let Some(source) = source {
            let Failure { example, report, .. } = &mut failure;
            let title = format!("expected, by {}", examples.oracle_name());
            let expected = excerpt::block(&title, example.expected.as_deref().unwrap_or_default());
            let printed = excerpt::block("printed", &report.printed);
            report.detail += &format!("\n{expected}\n{printed}\n{source}");
        }
        examples.tell(&failure, repeat)
    }

    fn tell(&mut self, title: String, report: Report) -> Result<()> {
        if self.has_failed {
            return Ok(());
        }
        self.has_passed |= report.verdict == Verdict::Accepted;
        self.has_failed = report.verdict.is_failure();
        (self.listener)(Event::Judged { title, report })
    }
}

/// Whether `attempt` fails in just the same way with no input at all.
fn ignores_its_input(examples: &Examples, attempt: Contestant, failure: &Failure) -> bool {
    let Failure { example, report: fed, .. } = failure;
    let unfed = examples.judge(attempt, &Example { input: Vec::new(), ..example.clone() });
    let [input, no_input] = [&*example.input, b""].map(excerpt::context);
    let is_another_crash = fed.verdict == Verdict::RuntimeError
        && fed.detail.replace(&input, &no_input) != unfed.detail;
    (fed.verdict, &fed.printed) == (unfed.verdict, &unfed.printed) && !is_another_crash
}
