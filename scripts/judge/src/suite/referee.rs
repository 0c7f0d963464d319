//! Judges a program on one input, by whichever comparison its problem chose.

use anyhow::{Result, ensure};
use catalog::{Case, Comparison, Problem};

use crate::remote::event::{Event, Listener};
use crate::remote::watch::{self, catching, during};
use crate::run::Program;
use crate::verdict::compare::{compare, has_stray_blank};
use crate::verdict::dialogue::{self, Dialogue};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

type Ruling = Result<(), String>;
pub type Checker = Box<dyn Fn(&str, &str, &str) -> Ruling + Send + Sync>;
pub type Interactor = Box<dyn Fn(&str, &str, &mut Dialogue) -> Ruling + Send + Sync>;

/// The parts of a comparison that are code in `tests/judge.rs`.
#[derive(Default)]
pub struct CustomRules {
    pub checker: Option<Checker>,
    pub interactors: Vec<(String, Interactor)>,
}

pub struct Referee {
    pub problem: Problem,
    rules: CustomRules,
}

impl Referee {
    /// Fails unless the metadata and the rules agree, so that neither is silently ignored.
    pub fn new(problem: Problem, rules: CustomRules) -> Result<Self> {
        for (name, kind, is_given) in [
            ("checker", Comparison::Checker, rules.checker.is_some()),
            ("interactor", Comparison::Interactor, !rules.interactors.is_empty()),
        ] {
            let (setting, call) = (format!("`compare = \"{name}\"`"), format!("`.{name}(...)`"));
            let is_chosen = problem.compare == kind;
            ensure!(is_given || !is_chosen, "{setting} needs {call} in tests/judge.rs");
            ensure!(is_chosen || !is_given, "{call} needs {setting} in Cargo.toml");
        }
        if let Comparison::Float { tolerance } = problem.compare
            && tolerance >= 1.0
        {
            plumbing::console::tell(format!(
                "warning: {}: a `tolerance` of {tolerance:e} accepts almost any number; is it meant to be like 1e-6?",
                problem.id
            ));
        }
        Ok(Self { problem, rules })
    }

    /// How many runs one input takes: one for each interactor, or else just one.
    pub fn rounds(&self) -> usize {
        self.rules.interactors.len().max(1)
    }

    /// The name of one round of `case`.
    pub fn title(&self, case: &str, round: usize) -> String {
        match self.rules.interactors.get(round) {
            Some((opponent, _)) => format!("{case} vs {opponent}"),
            None => case.to_owned(),
        }
    }

    pub fn judge_cases(&self, program: &Program, listener: Listener) -> Result<()> {
        for case in self.problem.cases()? {
            for round in 0..self.rounds() {
                let title = program.title(&self.title(&case.name, round));
                listener(Event::Progress(title.clone()))?;
                listener(Event::Judged { title, report: self.judge_case(program, &case, round) })?;
            }
        }
        Ok(())
    }

    pub fn judge_case(&self, program: &Program, case: &Case, round: usize) -> Report {
        case.read().map_or_else(Report::failed, |(input, expected)| {
            self.judge_round(program, &input, Some(&expected), round)
        })
    }

    /// The first round that fails, or else the slowest.
    pub fn judge(&self, program: &Program, input: &[u8], expected: Option<&[u8]>) -> Report {
        let mut passed = Vec::new();
        for round in 0..self.rounds() {
            let report = self.judge_round(program, input, expected, round);
            match self.rules.interactors.get(round) {
                _ if !report.verdict.is_failure() => passed.push(report),
                Some((opponent, _)) => {
                    return report
                        .with(|| format!("the judge played by the strategy {opponent:?}"));
                }
                None => return report,
            }
        }
        Report::slowest(passed)
    }

    /// Without `expected` there is no `AC`: a run that keeps to the limits is a skip.
    fn judge_round(
        &self,
        program: &Program,
        input: &[u8],
        expected: Option<&[u8]>,
        round: usize,
    ) -> Report {
        if let Some((_, interactor)) = self.rules.interactors.get(round) {
            let Some(expected) = expected else {
                let why = "no `.reference(...)` gives the interactor its .out";
                return Report::unjudged(Verdict::Skipped, why);
            };
            let (who, secret, expected) = ("the interactor", text(input), text(expected));
            let play = |dialogue: &mut Dialogue| {
                let play = || interactor(&secret, &expected, dialogue);
                during(who, &excerpt::context(input), || catching(who, play))
                    .map_err(|it| it.to_string())?
            };
            let played =
                dialogue::play(&program.launch, program.limits, input, watch::excuse, play);
            return played.unwrap_or_else(Report::failed);
        }
        program.run(input).map_or_else(Report::failed, |run| {
            let mut report = Report::of_run(&run);
            if report.verdict == Verdict::Accepted {
                report = match expected.map(|it| self.check_answer(input, it, &run.stdout)) {
                    None => report.uncompared("no right solution to compare with"),
                    Some(Err(cause)) => report.wrong_answer(cause),
                    Some(Ok(())) => report,
                };
            }
            let judge = self.problem.judge;
            if report.verdict == Verdict::Accepted
                && judge.habits().minds_blanks
                && has_stray_blank(&run.stdout)
                && !expected.is_none_or(has_stray_blank)
            {
                report.detail = format!("a line ends in a blank, for which {judge} may give PE");
            }
            match program.files.reminder() {
                Some(reminder) if report.verdict.is_failure() => report.with(|| reminder),
                _ => report,
            }
            .with_evidence(input, &run)
        })
    }

    pub fn check_answer(&self, input: &[u8], expected: &[u8], actual: &[u8]) -> Ruling {
        let actual = plumbing::text::without_mark(actual);
        if matches!(actual, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) && actual != expected {
            return Err("the output is in UTF-16, and a judge compares bytes".to_owned());
        }
        let Some(checker) = &self.rules.checker else {
            return compare(self.problem.compare, self.problem.ignore_case, expected, actual);
        };
        let check = || checker(&text(input), &text(expected), &text(actual));
        during("the checker", &excerpt::context(input), || catching("the checker", check))
            .unwrap_or_else(|panic| Err(panic.to_string()))
            .map_err(|cause| format!("{cause}\n{}", excerpt::block("printed", actual)))
    }
}

/// A title and a skip for each file in `testdata/ID` that is part of no case.
pub fn unread_files(problem: &Problem) -> impl Iterator<Item = (String, Report)> + use<> {
    let skip = || {
        Report::unjudged(Verdict::Skipped, "not read: it is not one of a NAME.in and NAME.out pair")
    };
    problem.unread_files().into_iter().map(move |name| (name.escape_debug().to_string(), skip()))
}

/// Checkers and interactors get the same text on every system.
fn text(bytes: &[u8]) -> String {
    plumbing::text::without_crlf(&String::from_utf8_lossy(bytes))
}
