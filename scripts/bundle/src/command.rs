//! What `cargo xtask bundle` does: makes the file that a problem's judge takes, and checks it.

use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use catalog::{Judge, Problem, Workspace};
use judge::tool::{BenchOptions, in_order};
use plumbing::console::{print, tell};

use crate::compiler::minor_version;
pub use crate::language::Language;
use crate::read::source::read_text;
use crate::{Bundle, Compiler, Options, Workspace as Crates};

/// What to make, and where to put it. By default: what the judge takes, checked, on standard output.
#[derive(Clone, Debug, Default)]
pub struct BundleOptions {
    /// A file to write in place of printing.
    pub output: Option<PathBuf>,
    /// A folder to fill with `ID.rs` or `ID.cpp`.
    pub out_dir: Option<PathBuf>,
    /// A user's own Rust file, in place of the problem's solution.
    pub source: Option<PathBuf>,
    /// A judge in place of each problem's own.
    pub judge: Option<Judge>,
    /// A language in place of the one that the judge takes.
    pub language: Option<Language>,
    /// Whether to skip the problem's cases.
    pub no_check: bool,
    /// As for [`Compiler::find`].
    pub rustc: Option<PathBuf>,
}

/// Takes ids in any usual spelling, or none for every problem, or for a `source` of no problem.
/// Remarks go to standard error.
pub fn bundle(workspace: &Workspace, ids: &[String], options: &BundleOptions) -> Result<()> {
    if let (Some(source), []) = (&options.source, ids) {
        return Bundler::new(workspace, options)?.deliver(&source.display().to_string(), None);
    }
    let is_every_cpp = ids.is_empty() && options.language == Some(Language::Cpp);
    let mut ids = workspace.select(ids)?;
    if is_every_cpp {
        ids.retain(|id| workspace.problem(id).map_or(true, |it| it.cpp_source().is_some()));
        ensure!(!ids.is_empty(), "no problem has a submit.cpp");
    }
    ensure!(options.out_dir.is_some() || ids.len() == 1, "several problems need --out-dir DIR");
    let bundler = Bundler::new(workspace, options)?;
    match &options.out_dir {
        Some(folder) => bundler.fill_folder(folder, &ids),
        None => bundler.deliver(&ids[0], Some(&workspace.problem(&ids[0])?)),
    }
}

/// `cargo xtask bench`, which measures what each judge would run.
pub fn bench(workspace: &Workspace, ids: &[String], options: &BenchOptions) -> Result<ExitCode> {
    let (defaults, folder) = (BundleOptions::default(), plumbing::scratch::folder()?);
    let bundler = Bundler::new(workspace, &defaults)?;
    let build = |problem: &Problem| {
        let program = folder.path().join(&problem.id).with_extension(EXE_EXTENSION);
        fs::copy(bundler.compile(Some(problem))?.0.executable(), &program)?;
        Ok(program)
    };
    judge::tool::bench(workspace, ids, options, &build)
}

pub(crate) struct Bundler<'a> {
    options: &'a BundleOptions,
    compiler: Compiler,
    problems: &'a Workspace,
    crates: Crates,
}

/// A file to submit.
pub(crate) struct Submission {
    pub text: String,
    /// The files it was made from.
    pub sources: Vec<PathBuf>,
    /// Its size and what it has passed, then anything else worth knowing.
    summary: String,
    /// What to choose in the judge's list of languages.
    pub entry: &'static str,
}

impl<'a> Bundler<'a> {
    pub fn new(problems: &'a Workspace, options: &'a BundleOptions) -> Result<Self> {
        let compiler = Compiler::find(options.rustc.as_deref())?;
        Ok(Self { options, compiler, problems, crates: Crates::load(problems.root())? })
    }

    /// Without a `problem`, there must be a source.
    fn deliver(&self, name: &str, problem: Option<&Problem>) -> Result<()> {
        let language = self.language_of(problem)?;
        // Where standard output goes to a file, saving there would replace what it holds.
        let output = self.options.output.as_deref().filter(|it| *it != Path::new("/dev/stdout"));
        output.map(|path| language.check_file_name(path)).transpose()?;
        let submission = self.make(problem, language)?;
        match output {
            Some(path) => self.crates.save(path, &submission.text, &submission.sources)?,
            None => print(&submission.text).context("cannot print the bundle")?,
        }
        tell(format!("{name}: {}", submission.summary));
        let judge = self.judge_of(problem);
        if let Some(url) = problem.and_then(|problem| problem.url.as_ref()) {
            tell(format!("Problem: {url}"));
        }
        let entry = submission.entry;
        match (language, judge.takes_rust()) {
            (Language::Rust, true) | (Language::Cpp, false) => {
                tell(format!("Language to choose on {judge}: {entry}"))
            }
            (Language::Cpp, true) => tell(format!("Language to choose on {judge}: any C++")),
            (Language::Rust, false) => {
                tell(format!("{}, so do not submit this there.", no_rust(judge)))
            }
        }
        let older_rustc = self.older_rustc(judge).filter(|_| language == Language::Rust);
        older_rustc.into_iter().for_each(tell);
        judge.warning().into_iter().for_each(tell);
        Ok(())
    }

    fn older_rustc(&self, judge: Judge) -> Option<String> {
        let theirs = judge.rust().value?.version;
        let has = if judge.rust().confirmed { "has" } else { "may have" };
        (minor_version(theirs)? < minor_version(&self.compiler.version)?).then(|| {
            format!(
                "The judge {has} the older rustc {theirs}; `--rustc PATH` checks with that one."
            )
        })
    }

    /// Works on all cores, and goes on after a problem fails.
    fn fill_folder(&self, folder: &Path, ids: &[String]) -> Result<()> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let mut failed = Vec::new();
        let report = |(id, added): (_, Result<()>)| {
            if let Err(error) = added {
                tell(format!("{id}: error: {error:#}"));
                failed.push(id);
            }
            Ok(())
        };
        in_order(
            ids.iter().map(String::as_str),
            |id| (id, self.add_to_folder(folder, id)),
            report,
        )?;
        let problems = ids.iter().filter_map(|id| self.problems.problem(id).ok());
        for judge in BTreeSet::from_iter(problems.map(|it| self.judge_of(Some(&it)))) {
            self.older_rustc(judge).into_iter().for_each(|it| tell(format!("{judge}: {it}")));
            judge.warning().into_iter().for_each(tell);
        }

        let (count, names) = (failed.len(), failed.join(", "));
        ensure!(count == 0, "{count} of {} problems failed: {names}", ids.len());
        Ok(())
    }

    fn add_to_folder(&self, folder: &Path, id: &str) -> Result<()> {
        let problem = self.problems.problem(id)?;
        let language = self.language_of(Some(&problem))?;
        let submission = self.make(Some(&problem), language)?;
        let path = folder.join(format!("{id}.{}", language.extensions()[0]));
        self.crates.save(&path, &submission.text, &submission.sources)?;
        tell(format!("{}: {}", path.display(), submission.summary));
        Ok(())
    }

    /// The one that was asked for, or else the judge's.
    pub fn language_of(&self, problem: Option<&Problem>) -> Result<Language> {
        let judge = self.judge_of(problem);
        let usual = if judge.takes_rust() { Language::Rust } else { Language::Cpp };
        let language = self.options.language.unwrap_or(usual);
        let lack = match (&self.options.source, problem) {
            _ if language == Language::Rust => return Ok(language),
            (None, Some(problem)) if problem.cpp_source().is_some() => return Ok(language),
            (None, Some(problem)) => format!("{} has no submit.cpp", problem.id),
            _ => "--source is for Rust alone".to_owned(),
        };
        ensure!(self.options.language.is_none(), lack);
        bail!("{}, and {lack}; `--lang rust` gives the Rust file regardless", no_rust(judge))
    }

    fn judge_of(&self, problem: Option<&Problem>) -> Judge {
        self.options.judge.or(problem.map(|problem| problem.judge)).unwrap_or(Judge::Other)
    }

    pub fn make(&self, problem: Option<&Problem>, language: Language) -> Result<Submission> {
        match language {
            Language::Rust => self.make_rust(problem),
            Language::Cpp => self.make_cpp(problem.context("only a problem has a submit.cpp")?),
        }
    }

    /// The bundle for the judge, and the options that it ended up with.
    fn compile(&self, problem: Option<&Problem>) -> Result<(Bundle, Options)> {
        let judge = self.judge_of(problem);
        let mut options = Options::new(self.compiler.clone());
        options.compiler.links = !self.options.no_check;
        if let Some(rust) = judge.rust().value {
            options.compiler.edition = rust.edition.to_owned();
            options.compiler.opt_level = rust.opt_level;
            options.compiler.cfgs.extend(rust.cfgs().map(String::from));
        }
        options.link = problem.and_then(|problem| problem.url.clone());
        options.size_limit = judge.source_limit().value;
        let provided = judge.provided_crates().value.iter();
        options.provided = provided.map(|it| (it.name.to_owned(), it.version.to_owned())).collect();
        let bundle = self.bundle_in_an_edition_of(judge, problem, &mut options);
        Ok((bundle.with_context(|| format!("no file for {judge}"))?, options))
    }

    fn make_rust(&self, problem: Option<&Problem>) -> Result<Submission> {
        let (judge, (bundle, options)) = (self.judge_of(problem), self.compile(problem)?);
        let check = if self.options.source.is_some() {
            judge::tool::check_attempt
        } else {
            judge::tool::check_program
        };
        let checked = match problem {
            Some(it) => self.check(it, || check(it, &bundle.executable()).map(Some))?,
            None => "not run, as no problem was named".to_owned(),
        };
        let mut summary = format!(
            "{} bytes, compiles with rustc {} as edition {}, {checked}",
            bundle.text.len(),
            options.compiler.version,
            options.compiler.effective_edition(),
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
        problem: Option<&Problem>,
        options: &mut Options,
    ) -> Result<Bundle> {
        let attempt = |options: &Options| match &self.options.source {
            None => self.crates.bundle(&problem.context("name a problem")?.id, options),
            Some(source) => bundle_source(self.problems.root(), judge, source, options),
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
        let (size, limit) = (text.len(), self.judge_of(Some(problem)).source_limit().value);
        ensure!(size <= limit, "submit.cpp has {size} bytes, and the judge takes {limit}");
        let summary =
            format!("{size} bytes, {}", self.check(problem, || judge::tool::check_cpp(problem))?);
        let entry = self.judge_of(Some(problem)).language_entry();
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

fn no_rust(judge: Judge) -> String {
    format!("{judge} {} no Rust", if judge.rust().confirmed { "takes" } else { "seems to take" })
}

fn bundle_source(root: &Path, judge: Judge, source: &Path, options: &Options) -> Result<Bundle> {
    let name = source.display();
    ensure!(source.is_file(), "there is no file {name}");
    let is_rust = source.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"));
    ensure!(is_rust, "{name} does not end in .rs, and only Rust needs bundling");
    let package =
        judge::tool::AttemptPackage::for_judge(root, judge, source, &options.compiler.edition)?;
    Crates::load(package.folder())?.bundle(package.name(), options)
}
