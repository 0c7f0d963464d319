//! A suite as the tests of `cargo test -p ID`.

use std::fs;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use libtest_mimic::{Arguments, Completion, Trial};

use super::checks::{Shared, demand};
use super::examples::{Contestant, Origin};
use super::serve::{on_deep_stack, take_referee};
use super::{KnownWrong, Pace, Solution, Suite, bad_input};
use crate::check;
use crate::referee::Program;
use crate::report::{Report, Verdict};

/// Two of each size.
const MIDDLE_INPUTS: u64 = 20;

pub fn run(mut suite: Suite) -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(1);
    let folder = suite.manifest_dir.clone();
    let trials = match take_referee(&mut suite, &folder) {
        Ok(referee) => Plan::trials(Shared::new(suite, referee)),
        Err(error) => vec![Trial::test("metadata", move || Err(format!("{error:#}").into()))],
    };
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn middle_origins(count: u64) -> impl Iterator<Item = Origin> {
    (0..count).map(|seed| Origin::Middle { seed })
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
        for (name, report) in check::unread_files(&plan.shared.referee.problem) {
            let skip = || Ok(Completion::ignored_with(report.detail));
            plan.trials.push(Trial::ignorable_test(format!("case::{name}"), skip));
        }
        if plan.shared.suite.validator.is_some() {
            plan.add_validation();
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
        if self.shared.small().is_ok() {
            self.add_for(language, Pace::Quick, "stress", |shared, program| {
                shared.stress(Contestant::Program(program))
            });
        }
        let middle = suite
            .middle_generator
            .iter()
            .map(|_| ("middle".to_owned(), middle_origins(MIDDLE_INPUTS).collect()));
        let worst = suite
            .worst_origins()
            .map(|it| (format!("worst_case::{}", suite.name_of(it)), vec![it]));
        for (name, origins) in middle.chain(worst) {
            self.add_for(language, Pace::Slow, &name, move |shared, program| {
                let (large, program) = (shared.large(), Contestant::Program(program));
                origins.into_iter().try_for_each(|it| demand(large, program, large.example(it)?))
            });
        }
    }

    fn add_validation(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        self.add("valid::samples", Shared::check_samples_valid);
        if suite.generator.is_some() {
            self.add("valid::generator", |shared| shared.check_all_valid(shared.quick_origins()));
        }
        if suite.middle_generator.is_some() {
            self.add_for(Language::Rust, Pace::Slow, "valid::middle", |shared, _| {
                shared.check_all_valid(middle_origins(super::attempt::MIDDLE_INPUTS))
            });
        }
        for origin in suite.within_bounds(suite.worst_origins()) {
            let name = format!("valid::worst_case::{}", suite.name_of(origin));
            self.add_for(Language::Rust, Pace::Slow, &name, move |shared, _| {
                shared.check_all_valid([origin].into_iter())
            });
        }
    }

    fn add_evidence(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        if suite.rules.is_some() {
            self.add("rules", Shared::check_rules);
        }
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
        let attempts = fs::read_dir(self.shared.referee.problem.dir.join("tests/attempts"));
        for file in attempts.into_iter().flatten().flatten() {
            let name = format!("attempt::{}", file.file_name().display());
            self.add_for(Language::Rust, Pace::Slow, &name, move |shared, _| {
                super::attempt::check_kept(shared, &file.path())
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
