//! A suite as the tests of `cargo test -p ID`.

use std::fs;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail};
use libtest_mimic::{Arguments, Completion, Failed, FormatSetting, Trial};
use plumbing::console::print;
use plumbing::text::shell_word;

use super::checks::Shared;
use super::{attempt, bad_input};
use crate::remote::watch::{self, on_deep_stack};
use crate::run::Program;
use crate::suite::referee::unread_files;
use crate::suite::stages::{Budget, Stage};
use crate::suite::{KnownWrong, Pace, Solution, Suite};
use crate::verdict::report::{Report, Verdict};

pub fn run(mut suite: Suite) -> ExitCode {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(1);
    let folder = suite.manifest_dir.clone();
    let mut trials = match suite.take_referee(&folder) {
        Ok(referee) => Plan::trials(Shared::new(suite, referee)),
        Err(error) => vec![Trial::test("metadata", move || Err(in_full(error)))],
    };
    // A list of the slow tests would push the samples off the screen.
    let is_left_out = |trial: &mut Trial| {
        trial.has_ignored_flag() && arguments.is_ignored(trial) && !arguments.list
    };
    let slow =
        trials.extract_if(.., is_left_out).filter(|it| !arguments.is_filtered_out(it)).count();
    let conclusion = libtest_mimic::run(&arguments, trials);
    if slow > 0 && arguments.format != Some(FormatSetting::Json) {
        let id = folder.file_name().unwrap_or_default().display();
        let filter = arguments.filter.map(|it| format!(" {}", shell_word(it))).unwrap_or_default();
        let tests = if slow == 1 { "test" } else { "tests" };
        _ = print(&format!(
            "To run {slow} slow {tests}: cargo test -p {id} -- --ignored{filter}\n"
        ));
    }
    conclusion.exit_code()
}

fn in_full(error: anyhow::Error) -> Failed {
    format!("{error:#}").into()
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    Rust,
    Cpp,
}

type Test = Box<dyn FnOnce(&Shared, &Program) -> Result<Completion> + Send>;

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
        for (name, report) in unread_files(&plan.shared.referee.problem) {
            let skip = || Ok(Completion::ignored_with(report.detail));
            plan.trials.push(Trial::ignorable_test(format!("case::{name}"), skip));
        }
        if plan.shared.suite.validator.is_some() {
            plan.add_validation();
        }
        plan.add_evidence();
        plan.add_bad_input();
        if plan.shared.has_lost_unit_tests() {
            plan.add("unit_tests", |_| {
                bail!("src/ has a #[test] that is not run: delete `test = false` in Cargo.toml")
            });
        }
        plan.trials
    }

    /// What both languages go through.
    fn add_runs(&mut self, language: Language) {
        let shared = Arc::clone(&self.shared);
        for stage in shared.suite.stages(shared.suite.budget_for_tests()) {
            let (name, origins) = match stage {
                Stage::Stored => {
                    self.add_cases(language);
                    continue;
                }
                Stage::Small(_) => {
                    self.add_stress(language);
                    continue;
                }
                Stage::Middle(origins) => ("middle".to_owned(), origins),
                Stage::Worst(it) => (format!("worst_case::{}", shared.suite.name_of(it)), vec![it]),
            };
            let test: Test = Box::new(|it, program| it.check_large(program, origins));
            self.add_trial(language, Pace::Slow, &name, test);
        }
    }

    fn add_stress(&mut self, language: Language) {
        if self.shared.small().is_err() {
            return;
        }
        self.add_for(language, Pace::Quick, "stress", |shared, program| {
            shared.stress_program(program, Pace::Quick)
        });
        if !self.shared.share(Pace::Slow).is_empty() {
            self.add_for(
                language,
                Pace::Slow,
                "stress::more",
                move |shared, program| match language {
                    Language::Rust => shared.stress_further(program),
                    Language::Cpp => shared.stress_program(program, Pace::Slow),
                },
            );
        }
    }

    fn add_cases(&mut self, language: Language) {
        let referee = &Arc::clone(&self.shared).referee;
        let cases = match referee.problem.cases() {
            Ok(cases) => cases,
            Err(error) => return self.add_for(language, Pace::Quick, "cases", |_, _| Err(error)),
        };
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

    fn add_validation(&mut self) {
        let Shared { suite, .. } = &*Arc::clone(&self.shared);
        self.add_ignorable("valid::samples", Shared::check_samples_valid);
        if !suite.cases_beyond_bounds.is_empty() {
            self.add("cases_beyond_bounds", Shared::check_beyond_bounds);
        }
        for stage in suite.stages(Budget { middle: Budget::TRY.middle, ..suite.budget_for_tests() })
        {
            let (name, pace, origins) = match stage {
                Stage::Small(origins) if suite.generator.is_some() => {
                    ("generator".to_owned(), Pace::Quick, origins)
                }
                Stage::Middle(origins) => ("middle".to_owned(), Pace::Slow, origins),
                Stage::Worst(it) if !suite.is_beyond_bounds(it) => {
                    (format!("worst_case::{}", suite.name_of(it)), Pace::Slow, vec![it])
                }
                _ => continue,
            };
            self.add_for(Language::Rust, pace, &format!("valid::{name}"), |shared, _| {
                shared.check_all_valid(origins)
            });
        }
    }

    fn add_evidence(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        if suite.rules.is_some() {
            self.add_ignorable("rules", Shared::check_rules);
        }
        if !suite.starts.is_empty() {
            self.add("starts", Shared::check_starts);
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
                attempt::check_kept(shared, &file.path())
            });
        }
        for (index, (name, pace, _)) in suite.tests.iter().enumerate() {
            self.add_for(Language::Rust, *pace, name, move |shared, program| {
                let (name, _, test) = &shared.suite.tests[index];
                Ok(watch::call(&format!("the test {name}"), "", || {
                    test(&Solution(program.clone()))
                })?)
            });
        }
    }

    fn add_bad_input(&mut self) {
        let suite = &Arc::clone(&self.shared).suite;
        if suite.checks_input {
            self.add("input::untidy", |shared| shared.specimen()?.untidy());
            self.add("input::truncated", |shared| shared.specimen()?.truncated());
            self.add_ignorable("input::words", |shared| shared.specimen()?.words_for_numbers());
            self.add_ignorable("input::extremes", |shared| shared.specimen()?.extreme_numbers());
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

    fn add_ignorable(&mut self, name: &str, test: fn(&Shared) -> Result<Completion>) {
        self.add_trial(Language::Rust, Pace::Quick, name, Box::new(move |shared, _| test(shared)));
    }

    fn add_for(
        &mut self,
        language: Language,
        pace: Pace,
        name: &str,
        test: impl FnOnce(&Shared, &Program) -> Result<()> + Send + 'static,
    ) {
        let test: Test = Box::new(|it, program| test(it, program).and(Ok(Completion::Completed)));
        self.add_trial(language, pace, name, test);
    }

    fn add_trial(&mut self, language: Language, pace: Pace, name: &str, test: Test) {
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
            on_deep_stack(Box::new(|| test(&shared, program))).map_err(in_full)
        });
        self.trials.push(trial.with_ignored_flag(pace == Pace::Slow));
    }
}
