//! A suite as the tests of `cargo test -p ID`.

use std::collections::{BTreeMap, HashSet};
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use libtest_mimic::{Arguments, Completion, Trial};

use super::bad_input::{self, Specimen, has_words};
use super::examples::{Contestant, Example, Examples};
use super::{KnownWrong, Pace, Solution, Solver, Suite, on_deep_stack};
use crate::process::Limits;
use crate::referee::{Program, Referee};
use crate::report::{Report, Verdict};
use crate::{Case, cpp};

/// The quick stress takes this many seeds, from 0.
const QUICK_INPUTS: u64 = 200;
const LEAST_OUTCOME_PERCENT: usize = 10;
const SHRINKING_TIME: Duration = Duration::from_secs(1);

pub fn run(mut suite: Suite) -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(1);
    let trials = match suite.take_referee(&suite.manifest_dir.clone()) {
        Ok(referee) => Plan::trials(Shared::new(suite, referee)),
        Err(error) => vec![Trial::test("metadata", move || Err(format!("{error:#}").into()))],
    };
    libtest_mimic::run(&arguments, trials).exit_code()
}

/// What the tests have in common. The costly parts are made once, when first needed.
struct Shared {
    suite: Suite,
    referee: Referee,
    rust: Program,
    cpp: OnceLock<Result<Program, Report>>,
    examples: OnceLock<Result<Vec<Example>, String>>,
}

impl Shared {
    fn new(suite: Suite, referee: Referee) -> Self {
        let rust = Program::new(&suite.binary, Limits::of(&referee.problem).untimed());
        Self { suite, referee, rust, cpp: OnceLock::new(), examples: OnceLock::new() }
    }

    fn cpp(&self) -> &Result<Program, Report> {
        self.cpp.get_or_init(|| {
            let program = cpp::program(&self.referee.problem, self.rust.limits);
            program.unwrap_or_else(|| Err(Report::failed("submit.cpp is gone")))
        })
    }

    fn search(&self) -> Result<Examples<'_>> {
        Examples::new(&self.suite, &self.referee)
    }

    fn examples(&self) -> Result<&[Example]> {
        let search = self.search()?;
        let seeds = 0..self.suite.quick_inputs.unwrap_or(QUICK_INPUTS);
        let make = || seeds.map(|seed| search.example(seed)).collect::<Result<_>>();
        let examples = self.examples.get_or_init(|| make().map_err(|error| error.to_string()));
        examples.as_deref().map_err(|error| anyhow!("{error}"))
    }

    fn stress(&self, contestant: Contestant) -> Result<()> {
        let search = self.search()?;
        let mut tried = HashSet::new();
        let mut examples = self.examples()?.iter().filter(|example| tried.insert(&example.input));
        let Some(failure) = examples.find_map(|e| search.failure(contestant, e)) else {
            return Ok(());
        };
        search.shorten(contestant, failure, Instant::now() + SHRINKING_TIME).report.into_result()
    }

    /// The name of each stored case, and how `solve` does on it.
    fn on_stored_cases(&self, solve: &Solver) -> Result<Vec<(String, Report)>> {
        let judge = |case: Case| {
            let (input, expected) = case.read()?;
            let [input, expected] = [&input, &expected].map(|text| String::from_utf8_lossy(text));
            Ok((case.name, Contestant::Function(solve).judge(&self.referee, &input, &expected)))
        };
        self.referee.problem.cases()?.into_iter().map(judge).collect()
    }

    fn check_reference(&self) -> Result<()> {
        let reference = self.suite.reference.as_ref().context("there is no reference")?;
        for (case, report) in self.on_stored_cases(reference)? {
            report.into_result().context(case)?;
        }
        match (self.search(), self.suite.independent_reference()) {
            (Ok(_), Some(reference)) => self.stress(Contestant::Function(reference)),
            _ => Ok(()),
        }
    }

    /// A panic is no rejection unless it was declared, since a typo in the parser gives one too.
    fn check_rejected(&self, wrong: &KnownWrong) -> Result<()> {
        let stored = self.on_stored_cases(&wrong.solve)?.into_iter().map(|(_, report)| report);
        let examples = if self.search().is_ok() { self.examples()? } else { &[] };
        let generated = examples.iter().map(|Example { input, expected, .. }| {
            Contestant::Function(&wrong.solve).judge(&self.referee, input, expected)
        });
        let mut other_failure = None;
        for report in stored.chain(generated).filter(|report| report.verdict.is_failure()) {
            let cause = report.detail.split("\ninput:").next().unwrap_or_default();
            let message = cause.strip_prefix("it panicked: ").unwrap_or(cause);
            match (&wrong.panic, report.verdict) {
                (None, Verdict::WrongAnswer) => return Ok(()),
                (Some(words), Verdict::RuntimeError) if has_words(message, words) => return Ok(()),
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

    fn check_outcomes(&self) -> Result<()> {
        for (names, classify) in &self.suite.outcomes {
            let mut counts: BTreeMap<&str, usize> = names.iter().map(|&name| (name, 0)).collect();
            for outcome in self.examples()?.iter().flat_map(|example| classify(&example.expected)) {
                *counts.entry(outcome).or_default() += 1;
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

    fn specimen(&self) -> Result<Specimen<'_>> {
        Specimen::new(&self.referee.problem, &self.rust)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Rust,
    Cpp,
}

struct Plan {
    shared: Arc<Shared>,
    trials: Vec<Trial>,
}

impl Plan {
    fn trials(shared: Shared) -> Vec<Trial> {
        let mut plan = Self { shared: Arc::new(shared), trials: Vec::new() };
        plan.add_runs(Language::Rust);
        if plan.shared.referee.problem.cpp_source().is_some() {
            plan.add_runs(Language::Cpp);
        }
        plan.add_evidence();
        plan.add_bad_input();
        plan.trials
    }

    /// The stored cases, the quick stress and the worst cases, which both languages go through.
    fn add_runs(&mut self, language: Language) {
        let Shared { suite, referee, .. } = &*Arc::clone(&self.shared);
        match referee.problem.cases() {
            Err(error) => self.add_for(language, Pace::Quick, "cases", |_, _| Err(error)),
            Ok(cases) => {
                for case in cases {
                    for round in 0..referee.rounds() {
                        let name = format!("case::{}", referee.title(&case.name, round));
                        let case = case.clone();
                        self.add_for(language, Pace::Quick, &name, move |shared, program| {
                            shared.referee.judge_case(program, &case, round).into_result()
                        });
                    }
                }
            }
        }
        if self.shared.search().is_ok() {
            self.add_for(language, Pace::Quick, "stress", |shared, program| {
                shared.stress(Contestant::Program(program))
            });
        }
        for (index, (name, _)) in suite.worst_cases.iter().enumerate() {
            let name = format!("worst_case::{name}");
            self.add_for(language, Pace::Slow, &name, move |shared, program| {
                let (input, expected) = shared.suite.worst_example(index)?;
                shared.referee.judge(program, &input, expected.as_deref()).into_result()
            });
        }
    }

    fn add_evidence(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        if !suite.outcomes.is_empty() {
            self.add("outcomes", Shared::check_outcomes);
        }
        if suite.reference.is_some() {
            self.add("reference", Shared::check_reference);
        }
        for (index, KnownWrong { name, .. }) in suite.known_wrong.iter().enumerate() {
            self.add(&format!("known_wrong::{name}"), move |shared| {
                shared.check_rejected(&shared.suite.known_wrong[index])
            });
        }
        for (index, (name, pace, _)) in suite.tests.iter().enumerate() {
            self.add_for(Language::Rust, *pace, name, move |shared, program| {
                shared.suite.tests[index].2(&Solution(program.clone()));
                Ok(())
            });
        }
    }

    fn add_bad_input(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        if suite.checks_input {
            self.add("input::untidy", |shared| shared.specimen()?.untidy());
            self.add("input::truncated", |shared| shared.specimen()?.truncated());
            self.add("input::words", |shared| shared.specimen()?.words_for_numbers());
            self.add("input::extremes", |shared| shared.specimen()?.extreme_numbers());
        }
        for refusal in &suite.refusals {
            let (input, words) = (refusal.input.clone(), refusal.words.clone());
            self.add(&format!("refuses::{}", refusal.name), move |shared| {
                bad_input::refuses(&shared.rust, &input, &words)
            });
        }
    }

    fn add(&mut self, name: &str, test: impl FnOnce(&Shared) -> Result<()> + Send + 'static) {
        self.add_for(Language::Rust, Pace::Quick, name, |shared, _| test(shared));
    }

    fn add_for(
        &mut self,
        language: Language,
        pace: Pace,
        name: &str,
        test: impl FnOnce(&Shared, &Program) -> Result<()> + Send + 'static,
    ) {
        let shared = Arc::clone(&self.shared);
        let name = if language == Language::Cpp { format!("cpp::{name}") } else { name.to_owned() };
        let trial = Trial::ignorable_test(name, move || {
            let program = match (language == Language::Cpp).then(|| shared.cpp()) {
                None => &shared.rust,
                Some(Ok(program)) => program,
                Some(Err(Report { verdict: Verdict::Skipped, detail, .. })) => {
                    return Ok(Completion::ignored_with(detail));
                }
                Some(Err(report)) => return Err(format!("submit.cpp: {}", report.detail).into()),
            };
            on_deep_stack(|| test(&shared, program)).map_err(|error| format!("{error:#}"))?;
            Ok(Completion::Completed)
        });
        self.trials.push(trial.with_ignored_flag(pace == Pace::Slow));
    }
}
