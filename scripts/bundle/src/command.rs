//! What `cargo xtask bundle` does: makes the file that a problem's judge takes, and checks it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use catalog::{Judge, Problem, Workspace};
use plumbing::console::{print, tell};

use crate::read::source::read_text;
use crate::{Bundle, Compiler, Options, Workspace as Crates};

/// What to make, and where to put it. By default: the Rust file, checked, on standard output.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BundleOptions {
    /// A file to write in place of printing.
    pub output: Option<PathBuf>,
    /// A folder to fill with `ID.rs`, and `ID.cpp` where there is one.
    pub out_dir: Option<PathBuf>,
    /// A user's own Rust file, in place of the problem's solution.
    pub source: Option<PathBuf>,
    /// A judge in place of each problem's own.
    pub judge: Option<Judge>,
    pub language: Option<Language>,
    /// Whether to skip the problem's cases.
    pub no_check: bool,
    /// As for [`Compiler::find`].
    pub rustc: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    Rust,
    Cpp,
}

/// Takes ids in any usual spelling, or none for every problem. Remarks go to standard error.
pub fn bundle(workspace: &Workspace, ids: &[String], options: &BundleOptions) -> Result<()> {
    let ids = workspace.select(ids)?;
    ensure!(options.out_dir.is_some() || ids.len() == 1, "several problems need --out-dir DIR");
    let bundler = Bundler {
        compiler: Compiler::find(options.rustc.as_deref())?,
        crates: Crates::load(workspace.root())?,
        problems: workspace,
        options,
    };
    match &options.out_dir {
        Some(folder) => bundler.fill_folder(folder, &ids),
        None => bundler.deliver_one(&ids[0]),
    }
}

struct Bundler<'a> {
    options: &'a BundleOptions,
    compiler: Compiler,
    problems: &'a Workspace,
    crates: Crates,
}

/// A file to submit.
struct Submission {
    text: String,
    /// The files it was made from.
    sources: Vec<PathBuf>,
    /// Its size and what it has passed, then anything else worth knowing.
    summary: String,
    /// What to choose in the judge's list of languages.
    entry: &'static str,
}

impl Bundler<'_> {
    fn deliver_one(&self, id: &str) -> Result<()> {
        let problem = self.problems.problem(id)?;
        let language = self.options.language.unwrap_or(Language::Rust);
        let submission = self.make(&problem, language)?;
        match &self.options.output {
            Some(path) => self.crates.save(path, &submission.text, &submission.sources)?,
            None => print(&submission.text).context("cannot print the bundle")?,
        }
        tell(format!("{id}: {}", submission.summary));
        let judge = self.judge_of(&problem);
        if let Some(url) = &problem.url {
            tell(format!("Problem: {url}"));
        }
        let entry = submission.entry;
        match (language, judge.takes_rust()) {
            (Language::Rust, true) | (Language::Cpp, false) => {
                tell(format!("Language to choose on {judge}: {entry}"))
            }
            (Language::Cpp, true) => tell(format!("Language to choose on {judge}: any C++")),
            (Language::Rust, false) => {
                let takes = if judge.rust().confirmed { "takes" } else { "seems to take" };
                let way = match (&self.options.source, problem.cpp_source()) {
                    (Some(_), _) => "translate your attempt",
                    (None, Some(_)) => "add `--lang cpp`",
                    (None, None) => "write submit.cpp, then add `--lang cpp`",
                };
                tell(format!("{judge} {takes} no Rust and needs C++: {way}, and choose {entry}."));
            }
        }
        judge.warning().into_iter().for_each(tell);
        Ok(())
    }

    /// Works on all cores, and goes on after a problem fails.
    fn fill_folder(&self, folder: &Path, ids: &[String]) -> Result<()> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let (queue, failed) = (Mutex::new(ids.iter()), Mutex::new(Vec::new()));
        let next_id = || queue.lock().ok()?.next();
        let work = || {
            while let Some(id) = next_id() {
                if let Err(error) = self.add_to_folder(folder, id) {
                    tell(format!("{id}: error: {error:#}"));
                    failed.lock().into_iter().for_each(|mut failed| failed.push(id.as_str()));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
        });
        let problems = ids.iter().filter_map(|id| self.problems.problem(id).ok());
        let warnings: BTreeSet<_> =
            problems.filter_map(|it| self.judge_of(&it).warning()).collect();
        warnings.into_iter().for_each(tell);

        let failed = failed.into_inner().unwrap_or_default();
        let (count, names) = (failed.len(), failed.join(", "));
        ensure!(count == 0, "{count} of {} problems failed: {names}", ids.len());
        Ok(())
    }

    fn add_to_folder(&self, folder: &Path, id: &str) -> Result<()> {
        let problem = self.problems.problem(id)?;
        for (language, extension) in [(Language::Rust, "rs"), (Language::Cpp, "cpp")] {
            let exists = language == Language::Rust || problem.cpp_source().is_some();
            if exists && self.options.language.is_none_or(|chosen| chosen == language) {
                let submission = self.make(&problem, language)?;
                let path = folder.join(format!("{id}.{extension}"));
                self.crates.save(&path, &submission.text, &submission.sources)?;
                tell(format!("{}: {}", path.display(), submission.summary));
            }
        }
        Ok(())
    }

    fn judge_of(&self, problem: &Problem) -> Judge {
        self.options.judge.unwrap_or(problem.judge)
    }

    fn make(&self, problem: &Problem, language: Language) -> Result<Submission> {
        match language {
            Language::Rust => self.make_rust(problem),
            Language::Cpp => self.make_cpp(problem),
        }
    }

    fn make_rust(&self, problem: &Problem) -> Result<Submission> {
        let judge = self.judge_of(problem);
        let mut options = Options::new(self.compiler.clone());
        options.compiler.links = !self.options.no_check;
        if let Some(rust) = judge.rust().value {
            options.compiler.edition = rust.edition.to_owned();
            options.compiler.cfgs.extend(rust.cfgs().map(String::from));
        }
        options.link = problem.url.clone();
        options.size_limit = judge.source_limit().value;
        let provided = judge.provided_crates().value.iter();
        options.provided = provided.map(|it| (it.name.to_owned(), it.version.to_owned())).collect();

        let bundle = self.bundle_in_an_edition_of(judge, problem, &mut options);
        let bundle = bundle.with_context(|| format!("no file for {judge}"))?;
        let check =
            if self.options.source.is_some() { judge::check_attempt } else { judge::check_program };
        let mut summary = format!(
            "{} bytes, compiles with rustc {} as edition {}, {}",
            bundle.text.len(),
            options.compiler.version,
            options.compiler.effective_edition(),
            self.check(problem, || check(problem, &bundle.executable()).map(Some))?
        );
        if let Some(size) = bundle.compacted_from {
            let limit = options.size_limit;
            summary += &format!(
                "\nThe library part is compacted, since {size} bytes exceed the limit of {limit}."
            );
        }
        let other_entry = judge.entry_for_2021().filter(|_| options.compiler.edition == "2021");
        if let Some(entry) = other_entry {
            summary += &format!("\nIt does not compile as edition 2024, so choose {entry}.");
        }
        if !bundle.warnings.is_empty() {
            summary += &format!("\n{}", bundle.warnings);
        }
        let entry = other_entry.unwrap_or(judge.language_entry());
        Ok(Submission { text: bundle.text, sources: bundle.sources, summary, entry })
    }

    /// Leaves in `options` the edition that it ends up with.
    fn bundle_in_an_edition_of(
        &self,
        judge: Judge,
        problem: &Problem,
        options: &mut Options,
    ) -> Result<Bundle> {
        let attempt = |options: &Options| match &self.options.source {
            None => self.crates.bundle(&problem.id, options),
            Some(source) => bundle_attempt(problem, source, options),
        };
        let error = match attempt(options) {
            Err(error) if options.compiler.effective_edition() == "2024" => error,
            outcome => return outcome,
        };
        options.compiler.edition = "2021".to_owned();
        match attempt(options) {
            Ok(bundle) if judge.entry_for_2021().is_some() => Ok(bundle),
            Ok(_) => Err(error.context("it needs edition 2021, and only 2024 is offered there")),
            Err(_) => Err(error),
        }
    }

    fn make_cpp(&self, problem: &Problem) -> Result<Submission> {
        let path =
            problem.cpp_source().with_context(|| format!("{} has no submit.cpp", problem.id))?;
        let text = read_text(&path)?;
        let (size, limit) = (text.len(), self.judge_of(problem).source_limit().value);
        ensure!(size <= limit, "submit.cpp has {size} bytes, and the judge takes {limit}");
        let summary =
            format!("{size} bytes, {}", self.check(problem, || judge::check_cpp(problem))?);
        let entry = self.judge_of(problem).language_entry();
        Ok(Submission { text, sources: vec![path], summary, entry })
    }

    fn check(
        &self,
        problem: &Problem,
        run_cases: impl FnOnce() -> Result<Option<usize>>,
    ) -> Result<String> {
        if self.options.no_check {
            return Ok("cases not run".to_owned());
        }
        if problem.cases().is_err() {
            return Ok(format!("NOT CHECKED: there are no cases in testdata/{}", problem.id));
        }
        Ok(match run_cases().context("the file fails its check (--no-check skips it)")? {
            None => "cases skipped: no C++ compiler".to_owned(),
            Some(1) => "passes 1 case".to_owned(),
            Some(count) => format!("passes {count} cases"),
        })
    }
}

fn bundle_attempt(problem: &Problem, source: &Path, options: &Options) -> Result<Bundle> {
    let name = source.display();
    ensure!(source.is_file(), "there is no file {name}");
    let is_rust = source.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"));
    ensure!(is_rust, "{name} does not end in .rs, and only Rust needs bundling");
    let package = judge::AttemptPackage::new(problem, source, &options.compiler.edition)?;
    Crates::load(package.folder())?.bundle(package.name(), options)
}
