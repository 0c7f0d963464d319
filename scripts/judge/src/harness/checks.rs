//! What the tests of `cargo test -p ID` check.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use catalog::Case;
use libtest_mimic::Completion;
use rules::{Fault, Reading};

use super::bad_input::{Specimen, has_words};
use crate::compile::cpp;
use crate::remote::watch;
use crate::run::{Limits, Program};
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::suite::referee::Referee;
use crate::suite::stages::Budget;
use crate::suite::valid::stored_example;
use crate::suite::{KnownWrong, Solver, Suite};
use crate::verdict::excerpt;
use crate::verdict::panic::Cause;
use crate::verdict::report::Report;

const LEAST_OUTCOME_PERCENT: usize = 10;

/// What the tests have in common. The costly parts are made once, when first needed.
pub struct Shared {
    pub suite: Suite,
    pub referee: Referee,
    pub rust: Program,
    cpp: OnceLock<Result<Program, Report>>,
    examples: OnceLock<Result<Vec<Example>, String>>,
}

impl Shared {
    pub fn new(suite: Suite, referee: Referee) -> Self {
        let rust =
            Program::new(&referee.problem, &suite.binary, Limits::of(&referee.problem).untimed());
        Self { suite, referee, rust, cpp: OnceLock::new(), examples: OnceLock::new() }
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

    pub fn budget(&self) -> Budget {
        Budget { small: self.suite.quick_inputs.unwrap_or(Budget::TESTS.small), ..Budget::TESTS }
    }

    fn examples(&self) -> Result<&[Example]> {
        let small = self.small()?;
        let origins = self.budget().small_origins().into_iter();
        let make = || origins.map(|it| small.example(it)).collect::<Result<_>>();
        let examples = self.examples.get_or_init(|| make().map_err(|error| error.to_string()));
        examples.as_deref().map_err(|error| anyhow!("{error}"))
    }

    /// Holds a program to the reference on large inputs.
    pub fn check_large(&self, program: &Program, origins: Vec<Origin>) -> Result<Completion> {
        for origin in origins {
            let example = self.large().example(origin)?;
            let report = demand(self.large(), Contestant::Program(program), example)?;
            if report.was_left_out() {
                return Ok(Completion::ignored_with(report.detail));
            }
        }
        Ok(Completion::Completed)
    }

    pub fn stress(&self, contestant: Contestant) -> Result<()> {
        let mut tried = HashSet::new();
        let mut examples = self.examples()?.iter().filter(|example| tried.insert(&example.input));
        examples
            .try_for_each(|example| demand(self.small()?, contestant, example.clone()).map(drop))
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
        if self.small().is_ok() { self.stress(reference) } else { Ok(()) }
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
            self.stress(function)?;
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
            let case = cases
                .iter()
                .find(|it| it.name == name)
                .with_context(|| format!("no case {name}"))?;
            ensure!(
                !self.large().is_valid(&stored_example(case)?.text())?,
                "{name} is within the bounds"
            );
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
        let stored = self.on_stored_cases(function)?.into_iter().map(|(_, report)| report);
        let examples = if self.small().is_ok() { self.examples()? } else { &[] };
        let generated = examples.iter().map(|example| self.large().judge(function, example));
        let mut other_failure = None;
        for report in stored.chain(generated).filter(|report| report.verdict.is_failure()) {
            match (&wrong.panic, &report.panic) {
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

    pub fn check_outcomes(&self) -> Result<()> {
        for (names, classify) in &self.suite.outcomes {
            let mut counts: BTreeMap<&str, usize> = names.iter().map(|&name| (name, 0)).collect();
            for Example { input, expected, .. } in self.examples()? {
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

    pub fn specimen(&self) -> Result<Specimen<'_>> {
        Specimen::new(&self.referee.problem, &self.rust)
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
