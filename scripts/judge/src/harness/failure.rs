//! Makes a failure as small as it can, and keeps its files.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, process};

use anyhow::Result;
use plumbing::text::shell_word;
use rules::{Findings, Reading};

use crate::compile::advice;
use crate::run::Stopwatch;
use crate::study;
use crate::suite::examples::{Contestant, Example, Examples, Origin};
use crate::suite::valid::failures_folder;
use crate::verdict::report::{Report, Verdict};

/// The search among later seeds ends after this many or this long.
const RESEEDING: (u64, Duration) = (20_000, Duration::from_secs(1));
/// Cutting an input down ends after this many tries or this long.
const CUTTING: (usize, Duration) = (2000, Duration::from_secs(5));

pub struct Failure {
    pub example: Example,
    pub report: Report,
    /// The example that failed first, if a smaller one has taken its place.
    first: Option<Example>,
}

impl Failure {
    pub fn new(example: Example, report: Report) -> Self {
        Self { example, report, first: None }
    }

    /// Past a limit, each further run would be as costly, and a smaller input would pass anyway.
    pub fn is_worth_shrinking(&self) -> bool {
        matches!(self.report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && advice::on(&self.report.detail).is_none()
            && str::from_utf8(&self.example.input).is_ok()
    }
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
        Err(Box::new(self.shrink(contestant, Failure::new(example, report), may_reseed)))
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
        let (mut stopwatch, mut tried) =
            (Stopwatch::start(process::id(), RESEEDING.1), HashSet::new());
        let origins =
            (1..=RESEEDING.0).map(|step| Origin::Small { seed: first.wrapping_add(step) });
        for origin in self.suite.within_bounds(origins) {
            if stopwatch.has_run_out() {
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
        let (mut stopwatch, mut tries) = (Stopwatch::start(process::id(), CUTTING.1), 0);
        let (mut part, mut parts_unchanged) = (0, 0);
        // The parts take turns, and each is simplified for as long as that works.
        loop {
            let text = best.example.text().into_owned();
            let Ok(Findings { outline, .. }) = self.validate(&text, Reading::Outlining)? else {
                return Ok(false);
            };
            while best.example.input == text.as_bytes() {
                if parts_unchanged >= outline.parts() {
                    return Ok(true);
                }
                part %= outline.parts();
                for input in outline.simplifications(&text, part) {
                    tries += 1;
                    if tries > CUTTING.0 || stopwatch.has_run_out() {
                        return Ok(false);
                    }
                    if self.adopt(contestant, best, best.example.origin, input)? {
                        break;
                    }
                }
                (part, parts_unchanged) = match best.example.input == text.as_bytes() {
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
            best.report = report;
            best.first.get_or_insert(std::mem::replace(&mut best.example, example));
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
                let explain = study::can_explain(self.suite, &failure.example.text())
                    .then(|| format!("\nsee why with: cargo xtask explain {id} {input}"));
                lines.collect::<String>() + &explain.unwrap_or_default() + &repeat(&input)
            }
        };
        report
    }

    fn keep(
        &self,
        Failure { example, report, first }: &Failure,
    ) -> Result<Vec<(&'static str, PathBuf)>> {
        let titles = ["input file:   ", "expected file:", "printed file: "];
        let saved = self.save(example, Some(&report.printed))?;
        let mut paths = Vec::from_iter(
            titles.into_iter().zip(saved).filter_map(|(it, path)| Some((it, path?))),
        );
        if let Some(first) = first {
            let [input, ..] = self.save(first, None)?;
            paths.extend(input.map(|path| ("first failure:", path)));
        }
        Ok(paths)
    }

    /// The files of the input and the outputs. The name depends on their contents, and is never
    /// that of a file that holds anything else, such as an input that the user has edited since.
    pub fn save(&self, example: &Example, printed: Option<&[u8]>) -> Result<[Option<PathBuf>; 3]> {
        let contents = [
            ("in", Some(&*example.input)),
            ("out", example.expected.as_deref()),
            ("printed", printed),
        ];
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(contents) as u32;
        let path = |step: u32, end: &str| {
            failures_folder(&self.referee.problem)
                .join(format!("{:08x}.{end}", hash.wrapping_add(step)))
        };
        let is_free = |&step: &u32| {
            contents.iter().all(|&(end, bytes)| {
                fs::read(path(step, end)).ok().is_none_or(|it| Some(&*it) == bytes)
            })
        };
        let step = (0..).find(is_free).unwrap_or_default();
        let files = contents.map(|(end, bytes)| Some((path(step, end), bytes?)));
        let missing = files.iter().flatten().filter(|(path, _)| !path.exists());
        plumbing::file::create_all(&Vec::from_iter(missing.cloned()))?;
        Ok(files.map(|file| Some(file?.0)))
    }
}
