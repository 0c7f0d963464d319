//! Makes a failure as small as it can, and keeps its files.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use plumbing::text::shell_word;
use rules::{Findings, Reading};

use super::examples::{Contestant, Example, Examples, Origin};
use super::study;
use crate::Problem;
use crate::attempt::advice;
use crate::report::{Report, Verdict};

/// The search among later seeds ends after this many or this long.
const RESEEDING: (u64, Duration) = (20_000, Duration::from_secs(1));
/// Cutting an input down ends after this many tries or this long.
const CUTTING: (usize, Duration) = (2000, Duration::from_secs(5));

pub struct Failure {
    pub example: Example,
    pub report: Report,
}

impl Failure {
    /// Past a limit, each further run would be as costly, and a smaller input would pass anyway.
    fn is_worth_shrinking(&self) -> bool {
        matches!(self.report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && advice::on(&self.report.detail).is_none()
    }
}

/// Where the files of a problem's failures are kept.
pub fn folder(problem: &Problem) -> PathBuf {
    problem.root().join("target").join("failures").join(&problem.id)
}

impl Examples<'_> {
    /// Judges `example`. A failure comes back on the smallest input that was found to fail.
    pub fn smallest_failure(
        &self,
        contestant: Contestant,
        example: Example,
        may_reseed: bool,
    ) -> Result<Report, Box<Failure>> {
        let report = self.judge(contestant, &example);
        if !report.verdict.is_failure() {
            return Ok(report);
        }
        Err(Box::new(self.shrink(contestant, Failure { example, report }, may_reseed)))
    }

    pub fn shrink(
        &self,
        contestant: Contestant,
        mut failure: Failure,
        may_reseed: bool,
    ) -> Failure {
        if !failure.is_worth_shrinking() {
            return failure;
        }
        if let (Origin::Small { seed }, true) = (failure.example.origin, may_reseed) {
            _ = self.reseed(contestant, &mut failure, seed);
        }
        let whole = failure.example.input.clone();
        let is_finished = self.cut(contestant, &mut failure).unwrap_or(false);
        if failure.example.input != whole {
            let verdict = failure.report.verdict.code();
            failure.report.detail += &match is_finished {
                true => format!("\nthe input was cut down until no further cut gave {verdict}"),
                false => "\nthe input was cut down in part; a smaller one may fail too".to_owned(),
            };
        }
        failure
    }

    /// Runs those inputs of the following seeds that are shorter than the best.
    fn reseed(&self, contestant: Contestant, best: &mut Failure, first: u64) -> Result<()> {
        let (start, mut tried) = (Instant::now(), HashSet::new());
        let origins =
            (1..=RESEEDING.0).map(|step| Origin::Small { seed: first.wrapping_add(step) });
        for origin in self.suite.within_bounds(origins) {
            if start.elapsed() > RESEEDING.1 {
                break;
            }
            let input = self.input(origin)?;
            if input.len() < best.example.input.len() && tried.insert(input.clone()) {
                self.adopt(contestant, best, origin, input)?;
            }
        }
        Ok(())
    }

    /// Drops games and items, and lowers numbers, as far as the validator and the failure allow.
    /// Returns whether it came to the end of that before its budget did.
    fn cut(&self, contestant: Contestant, best: &mut Failure) -> Result<bool> {
        let (start, mut tries) = (Instant::now(), 0);
        let (mut part, mut parts_unchanged) = (0, 0);
        // The parts take turns, and each is simplified for as long as that works.
        loop {
            let text = best.example.input.clone();
            let Ok(Findings { outline, .. }) = self.validate(&text, Reading::Outlining)? else {
                return Ok(false);
            };
            while best.example.input == text {
                if parts_unchanged >= outline.parts() {
                    return Ok(true);
                }
                part %= outline.parts();
                for input in outline.simplifications(&text, part) {
                    tries += 1;
                    if tries > CUTTING.0 || start.elapsed() > CUTTING.1 {
                        return Ok(false);
                    }
                    if self.adopt(contestant, best, best.example.origin, input)? {
                        break;
                    }
                }
                (part, parts_unchanged) = match best.example.input == text {
                    true => (part + 1, parts_unchanged + 1),
                    false => (part, 0),
                };
            }
        }
    }

    /// Whether `input` is valid and gets the same verdict, and so replaces the best.
    fn adopt(
        &self,
        contestant: Contestant,
        best: &mut Failure,
        origin: Origin,
        input: String,
    ) -> Result<bool> {
        if !self.is_valid(&input)? {
            return Ok(false);
        }
        let Ok(example) = self.answer(origin, input) else { return Ok(false) };
        let report = self.judge(contestant, &example);
        let fails = report.verdict == best.report.verdict;
        if fails {
            *best = Failure { example, report };
        }
        Ok(fails)
    }

    /// The report, with the paths of the saved files and what `repeat` says, given the input's.
    pub fn tell(&self, failure: &Failure, repeat: impl FnOnce(&str) -> String) -> Report {
        let mut report = failure.report.clone();
        report.detail += &match self.keep(failure) {
            Err(error) => format!("\nnot saved: {error:#}"),
            Ok(paths) => {
                let lines =
                    paths.iter().map(|(title, path)| format!("\n{title} {}", path.display()));
                let (id, input) = (&self.referee.problem.id, shell_word(&paths[0].1));
                let explain = study::can_explain(self.suite, &failure.example.input)
                    .then(|| format!("\nsee why with: cargo xtask explain {id} {input}"));
                lines.collect::<String>() + &explain.unwrap_or_default() + &repeat(&input)
            }
        };
        report
    }

    fn keep(&self, Failure { example, report }: &Failure) -> Result<Vec<(&'static str, PathBuf)>> {
        let problem = &self.referee.problem;
        let name = BuildHasherDefault::<DefaultHasher>::new().hash_one(&example.input) as u32;
        let stem = folder(problem).join(format!("{name:08x}"));
        let printed = String::from_utf8_lossy(&report.printed);
        let files = [
            ("input file:   ", "in", Some(&*example.input)),
            ("expected file:", "out", example.expected.as_deref()),
            ("printed file: ", "printed", Some(&*printed)),
        ];
        let mut paths = Vec::new();
        for (title, extension, text) in files {
            let Some(text) = text else { continue };
            plumbing::file::replace(&stem.with_extension(extension), text)?;
            paths.push((title, stem.with_extension(extension)));
        }
        Ok(paths)
    }
}
