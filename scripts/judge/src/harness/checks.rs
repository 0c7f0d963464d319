//! What the tests of `cargo test -p ID` check.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use catalog::Case;
use libtest_mimic::Completion;
use plumbing::file;
use rules::{Fault, Reading};
use walkdir::WalkDir;

use super::bad_input::{Specimen, has_words};
use crate::compile::cpp;
use crate::remote::watch;
use crate::run::{Limits, Program};
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::suite::referee::Referee;
use crate::suite::valid::stored_example;
use crate::suite::{KnownWrong, Pace, Solver, Suite};
use crate::verdict::excerpt;
use crate::verdict::panic::Cause;
use crate::verdict::report::Report;

const LEAST_OUTCOME_PERCENT: usize = 10;
/// How many of the small inputs a test takes by default. A slow test takes the rest.
const FIRST_INPUTS: usize = 50;

/// What the tests have in common. The costly parts are made once, when first needed.
pub struct Shared {
    pub suite: Suite,
    pub referee: Referee,
    pub rust: Program,
    cpp: OnceLock<Result<Program, Report>>,
    /// The small inputs, each with the brute force's output.
    examples: Vec<(Origin, OnceLock<Result<Example, String>>)>,
}

impl Shared {
    pub fn new(suite: Suite, referee: Referee) -> Self {
        let rust =
            Program::new(&referee.problem, &suite.binary, Limits::of(&referee.problem).untimed());
        let origins = suite.budget_for_tests().small_origins();
        let examples = origins.into_iter().map(|origin| (origin, OnceLock::new())).collect();
        Self { suite, referee, rust, cpp: OnceLock::new(), examples }
    }

    pub fn cpp(&self) -> &Result<Program, Report> {
        self.cpp.get_or_init(|| {
            let program = cpp::program(&self.referee.problem, self.rust.limits);
            program.unwrap_or_else(|| Err(Report::failed("submit.cpp is gone")))
        })
    }

    pub fn small(&self) -> Result<Examples<'_>> {
        Examples::by_brute_force(&self.suite, &self.referee)
    }

    pub fn large(&self) -> Examples<'_> {
        Examples::by_reference(&self.suite, &self.referee)
    }

    /// Which of the small inputs are for tests of this pace.
    pub fn share(&self, pace: Pace) -> Range<usize> {
        let first = FIRST_INPUTS.min(self.examples.len());
        if pace == Pace::Quick { 0..first } else { first..self.examples.len() }
    }

    fn examples(&self, which: Range<usize>) -> impl Iterator<Item = Result<&Example>> {
        self.examples[which].iter().map(|(origin, made)| {
            let make = || self.small()?.example(*origin);
            let example = made.get_or_init(|| make().map_err(|error| error.to_string()));
            example.as_ref().map_err(|error| anyhow!("{error}"))
        })
    }

    /// Holds a program to the reference on large inputs.
    pub fn check_large(&self, program: &Program, origins: Vec<Origin>) -> Result<Completion> {
        for origin in origins {
            let example = self.large().example(origin)?;
            let is_worst = matches!(origin, Origin::Worst { .. });
            let program = if is_worst { program } else { &program.unmeasured() };
            let report = demand(self.large(), Contestant::Program(program), example)?;
            if report.was_left_out() {
                return Ok(Completion::ignored_with(report.detail));
            }
        }
        Ok(Completion::Completed)
    }

    /// The stored and the worst cases are the ones that hold it to the memory limit exactly.
    pub fn stress_program(&self, program: &Program, pace: Pace) -> Result<()> {
        self.stress(Contestant::Program(&program.unmeasured()), pace)
    }

    fn stress(&self, contestant: Contestant, pace: Pace) -> Result<()> {
        let mut tried = HashSet::new();
        for example in self.examples(self.share(pace)) {
            let example = example?;
            if tried.insert(&example.input) {
                demand(self.small()?, contestant, example.clone())?;
            }
        }
        Ok(())
    }

    /// Holds all that the quick tests hold to the brute force, on the rest of the small inputs.
    pub fn stress_further(&self, program: &Program) -> Result<()> {
        self.stress_program(program, Pace::Slow)?;
        if let Some(reference) = self.large().oracle {
            self.stress(reference, Pace::Slow).context("the reference")?;
        }
        if let (Some(rules), true) = (self.suite.rules, self.suite.has_own_brute_force) {
            let solve: Solver = Box::new(|input| rules.brute_force(input));
            self.stress(Contestant::Function("the rules", &solve), Pace::Slow)
                .context("the rules")?;
        }
        self.check_outcomes_of(0..self.examples.len())
    }

    /// The name of each stored case, and how a function does on it.
    fn on_stored_cases(&self, function: Contestant) -> Result<Vec<(String, Report)>> {
        let judge = |case: Case| {
            let (input, expected) = case.read()?;
            let example = Example { origin: Origin::File, input, expected: Some(expected) };
            Ok((case.name, self.large().judge(function, &example)))
        };
        self.referee.problem.cases()?.into_iter().map(judge).collect()
    }

    pub fn check_reference(&self) -> Result<()> {
        let reference = self.large().oracle.context("there is no reference")?;
        for (case, report) in self.on_stored_cases(reference)? {
            report.into_result().context(case)?;
        }
        if self.small().is_ok() { self.stress(reference, Pace::Quick) } else { Ok(()) }
    }

    /// The rules must give the samples' answers, wherever they can search them. If they can search
    /// none, another stored case stands in.
    pub fn check_rules(&self) -> Result<Completion> {
        let rules = self.suite.rules.context("there are no rules")?;
        let solve: Solver = Box::new(|input| rules.brute_force(input));
        let function = Contestant::Function("the rules", &solve);
        let mut has_compared = false;
        for case in self.referee.problem.cases()? {
            let example = stored_example(&case)?;
            if case.is_sample() || !has_compared && self.large().is_valid(&example.text())? {
                let report = self.large().judge(function, &example);
                if report.panic != Some(Cause::TooLarge) {
                    report.into_result().context(case.name)?;
                    has_compared = true;
                }
            }
        }
        if self.suite.has_own_brute_force && self.small().is_ok() {
            self.stress(function, Pace::Quick)?;
        } else if !has_compared {
            return Ok(Completion::ignored_with("no stored case is small enough to search"));
        }
        Ok(Completion::Completed)
    }

    /// The solution must agree with the rules on each start that the suite names.
    pub fn check_starts(&self) -> Result<()> {
        let rules = self.suite.rules.context("`.starts(...)` needs `.rules(...)`")?;
        let solve: Solver = Box::new(|input| rules.brute_force(input));
        let examples =
            Examples { oracle: Some(Contestant::Function("the rules", &solve)), ..self.large() };
        self.suite.starts.iter().try_for_each(|&input| {
            self.check_valid(input, "")?;
            let example = examples.answer(Origin::File, input)?;
            demand(examples, Contestant::Program(&self.rust), example).map(drop)
        })
    }

    fn check_valid(&self, input: &str, source: &str) -> Result<()> {
        let fault = |Fault(fault)| {
            anyhow!("invalid input: {fault}{}{source}", excerpt::context(input.as_bytes()))
        };
        self.large().validate(input, Reading::Strict)?.map(drop).map_err(fault)
    }

    pub fn check_samples_valid(&self) -> Result<Completion> {
        let mut samples = self.referee.problem.cases()?;
        samples.retain(Case::is_sample);
        for case in &samples {
            self.check_valid(&stored_example(case)?.text(), &format!("\nin {}", case.name))?;
        }
        Ok(unless_empty(&samples, "no stored case is named sample-1 or the like"))
    }

    /// Each case that is kept from attempts must exist, and be one that the validator refuses.
    pub fn check_beyond_bounds(&self) -> Result<()> {
        let cases = self.referee.problem.cases()?;
        self.suite.cases_beyond_bounds.iter().try_for_each(|&name| {
            let case = cases.iter().find(|it| it.name == name);
            let example = stored_example(case.with_context(|| format!("no case {name}"))?)?;
            ensure!(!self.large().is_valid(&example.text())?, "{name} is within the bounds");
            Ok(())
        })
    }

    pub fn check_all_valid(&self, origins: Vec<Origin>) -> Result<()> {
        let check = |it| self.check_valid(&self.large().input(it)?, &self.large().source(it));
        self.suite.within_bounds(origins.into_iter()).try_for_each(check)
    }

    /// A panic is no rejection unless it was declared, since a typo in the parser gives one too.
    pub(super) fn check_rejected(&self, wrong: &KnownWrong) -> Result<()> {
        let function = Contestant::Function("the known wrong solution", &wrong.solve);
        let stored = self.on_stored_cases(function)?.into_iter().map(|(_, report)| Ok(report));
        let examples = self.examples(0..self.small().map_or(0, |_| self.examples.len()));
        let generated = examples.map(|example| example.map(|it| self.large().judge(function, it)));
        let mut other_failure = None;
        for report in stored.chain(generated) {
            let report = report?;
            match (&wrong.panic, &report.panic) {
                _ if !report.verdict.is_failure() => continue,
                (None, None) => return Ok(()),
                (Some(words), Some(cause)) if has_words(&cause.to_string(), words) => return Ok(()),
                _ => other_failure.get_or_insert(report),
            };
        }
        match (other_failure, &wrong.panic) {
            (None, _) => bail!(
                "this wrong solution passes every stored case and the quick stress: add a case"
            ),
            (Some(report), None) => bail!(
                "it never gives a wrong answer; declare a panic with `.known_panic`\n{report}"
            ),
            (Some(report), Some(words)) => bail!("it never panics with {words:?}\n{report}"),
        }
    }

    /// A few inputs may be one-sided by chance, so only all of them can fail it.
    pub fn check_outcomes(&self) -> Result<()> {
        self.check_outcomes_of(self.share(Pace::Quick))
            .or_else(|_| self.check_outcomes_of(0..self.examples.len()))
    }

    fn check_outcomes_of(&self, which: Range<usize>) -> Result<()> {
        for (names, classify) in &self.suite.outcomes {
            let mut counts: BTreeMap<&str, usize> = names.iter().map(|&name| (name, 0)).collect();
            for example in self.examples(which.clone()) {
                let Example { input, expected, .. } = example?;
                let output = String::from_utf8_lossy(expected.as_deref().unwrap_or_default());
                let (who, context) = ("the function of `.outcomes_by`", excerpt::context(input));
                for outcome in watch::call(who, &context, || classify(&output))? {
                    *counts.entry(outcome).or_default() += 1;
                }
            }
            let total = counts.values().sum::<usize>().max(1);
            for name in names {
                ensure!(
                    100 * counts[name] >= LEAST_OUTCOME_PERCENT * total,
                    "{name:?} is under {LEAST_OUTCOME_PERCENT}% of the outcomes {counts:?}: \
                     have the generator aim for it"
                );
            }
        }
        Ok(())
    }

    /// Whether the solution has `#[test]`s that its manifest keeps Cargo from running.
    pub fn has_lost_unit_tests(&self) -> bool {
        let read = |path: &Path| file::read(path).unwrap_or_default();
        let folder = &self.referee.problem.dir;
        let manifest: toml::Table = read(&folder.join("Cargo.toml")).parse().unwrap_or_default();
        let is_tested = manifest.get("bin").and_then(|it| it.get(0)?.get("test")?.as_bool());
        let has_one = |text: String| {
            text.lines().flat_map(|it| it.split("//").next()).any(|it| it.contains("#[test]"))
        };
        let mut sources = WalkDir::new(folder.join("src")).into_iter().flatten();
        is_tested == Some(false) && sources.any(|source| has_one(read(source.path())))
    }

    pub fn specimen(&self) -> Result<Specimen> {
        Specimen::new(&self.referee.problem, self.rust.unmeasured())
    }
}

/// A test that went through nothing is ignored, and not passed.
pub fn unless_empty<T>(checked: &[T], why: &str) -> Completion {
    if checked.is_empty() { Completion::ignored_with(why) } else { Completion::Completed }
}

/// Fails with the smallest input that can be found, unless `contestant` passes `example`.
fn demand(examples: Examples, contestant: Contestant, example: Example) -> Result<Report> {
    let may_reseed = true;
    examples.smallest_failure(contestant, example, may_reseed).map_err(|failure| {
        anyhow!("{}", examples.tell(&failure, |_| examples.source(failure.example.origin)))
    })
}
