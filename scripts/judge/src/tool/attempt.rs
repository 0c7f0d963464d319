//! `cargo xtask try`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use catalog::{Comparison, Problem, Progress, Workspace};
use plumbing::console::{print, tell};
use plumbing::scratch;
use plumbing::text::shell_word;

use super::console::Console;
use super::results::Results;
use super::{check, exit_code, marking, subject, trusted_solution};
use crate::compile::cargo::Build;
use crate::compile::{self, Attempt, Language, advice};
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::{OwnFiles, Scope, TryTask};
use crate::run::{Files, Limits, MB, Program, interrupt};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

/// How to judge a file, a command, or a command that runs a file.
#[derive(Clone, Debug, Default)]
pub struct TryOptions {
    pub command: Option<String>,
    /// What the time limit is multiplied by.
    pub time_factor: Option<f64>,
    /// What the memory limit is multiplied by.
    pub memory_factor: Option<f64>,
    /// The only input to run.
    pub input: Option<PathBuf>,
    pub brute_force: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    /// Of a stress with either of those two.
    pub duration: Duration,
    pub first_seed: u64,
    pub json: bool,
}

/// Judges attempts, and gives each one verdict. `words` are a problem's id, if any, and the files.
pub fn try_attempt(
    workspace: &Workspace,
    words: &[PathBuf],
    options: &TryOptions,
) -> Result<ExitCode> {
    let (problem, files) = subject::read(workspace, words)?;
    ensure!(!files.is_empty() || options.command.is_some(), "name a file, or give --command");
    let (file, folder) = (files.first().map(PathBuf::as_path), scratch::folder()?);
    let is_listed = problem.is_some();
    let problem = problem.unwrap_or_else(|| subject::stand_in(workspace, file));
    let mut setting = Setting { problem, is_listed, options, own: OwnFiles::default() };
    setting.check()?;
    setting.own = setting.build_own_files(folder.path())?;
    exit_code(match files {
        [] | [_] => judge_and_record(workspace, &setting, file),
        _ => marking::mark(&setting, files),
    })
}

fn judge_and_record(workspace: &Workspace, setting: &Setting, file: Option<&Path>) -> Result<bool> {
    let Setting { problem, options, .. } = setting;
    let (mut console, mut results) = (Console::default(), Results::default());
    setting.judge(file, &mut |event| {
        if let Event::Judged { title, report } = &event {
            results.0.push((title.clone(), report.clone()));
        }
        if options.json { Ok(()) } else { console.hear(&problem.id, event) }
    })?;
    interrupt::hush();

    let (verdict, mut next_step) = (results.verdict(), None);
    if verdict == Verdict::Failed {
        tell("error: no output was compared with a right one, so there is no verdict to give");
    } else if setting.is_listed && options.input.is_none() {
        match Progress::record(workspace, &problem.id, verdict.code()) {
            Ok(_) if verdict.is_failure() => {}
            Ok(progress) => next_step = progress.next_step(workspace, &problem.id),
            Err(error) => tell(format!("warning: the verdict is not recorded: {error:#}")),
        }
    }
    if options.json {
        print(&format!("{:#}\n", results.as_json(setting.id())))?;
    } else {
        console.conclude(next_step, verdict)?;
    }
    Ok(!verdict.is_failure())
}

/// What is the same for every file of one command.
pub(super) struct Setting<'a> {
    problem: Problem,
    /// Whether the problem is one of the workspace's, and no stand-in.
    is_listed: bool,
    pub options: &'a TryOptions,
    own: OwnFiles,
}

impl Setting<'_> {
    pub fn id(&self) -> Option<&str> {
        self.is_listed.then_some(&self.problem.id)
    }

    fn limits(&self) -> Limits {
        let TryOptions { time_factor, memory_factor, .. } = self.options;
        Limits::of(&self.problem)
            .stretched(time_factor.unwrap_or(1.0), memory_factor.unwrap_or(1.0))
    }

    fn check(&self) -> Result<()> {
        let TryOptions { brute_force, generator, input, .. } = self.options;
        ensure!(
            self.problem.compare != Comparison::Interactor
                || brute_force.is_none() && generator.is_none(),
            "{} is interactive, so it has no outputs for --brute and --gen to compare",
            self.problem.id
        );
        ensure!(
            self.is_listed || input.is_some() || brute_force.is_some() && generator.is_some(),
            "name a problem before the file, or give both --brute FILE and --gen FILE"
        );
        Ok(())
    }

    /// Builds both at once, in the temporary `folder`.
    fn build_own_files(&self, folder: &Path) -> Result<OwnFiles> {
        let TryOptions { brute_force, generator, input, first_seed, duration, .. } = self.options;
        let build = |source: Option<&PathBuf>, role| {
            let (Some(source), folder) = (source, folder.join(role)) else { return Ok(None) };
            fs::create_dir(&folder)?;
            compile::helper::build(&self.problem, source, &folder, self.limits()).map(Some)
        };
        let (brute_force, generator) = thread::scope(|scope| {
            let brute_force = scope.spawn(|| build(brute_force.as_ref(), "brute"));
            let generator = build(generator.as_ref().filter(|_| input.is_none()), "gen");
            (brute_force.join().expect("building does not panic"), generator)
        });
        let generator = generator?.map(|it| Program { files: Files::default(), ..it });
        Ok(OwnFiles {
            brute_force: brute_force?,
            generator,
            first_seed: *first_seed,
            duration: *duration,
        })
    }

    /// Builds and runs the attempt. Its failure, if it has one, comes with what may help.
    pub fn judge(&self, file: Option<&Path>, listener: Listener) -> Result<()> {
        let Self { problem, options, .. } = self;
        let (folder, limits) = (scratch::folder()?, self.limits());
        let (built, language) = match &options.command {
            Some(command) => {
                (Ok(compile::command::prepare(problem, command, file, folder.path())?), None)
            }
            None => {
                let file = file.context("there is no file to judge")?;
                (compile::build(problem, file, folder.path(), limits)?, Some(Language::of(file)?))
            }
        };
        let limits = language.map_or(limits, |language| language.widen(limits));
        let Attempt { launch, warnings, copy, code } = match built {
            Ok(attempt) => attempt,
            Err(report) => {
                let report = with_help(report, language, limits, "", "");
                return listener(Event::Judged { title: String::new(), report });
            }
        };
        let attempt = Program::launched(problem, launch, limits);
        let input = options.input.as_ref().map(std::path::absolute).transpose()?;
        let whole = if self.is_listed { Scope::Everything } else { Scope::OwnStress };
        let suites = Build::suites(&[problem])?;
        let task = TryTask {
            advice_on_files: advice::on_files(&code).filter(|_| !attempt.files.are_used()),
            attempt,
            solution: if self.is_listed { trusted_solution(problem, &suites)? } else { None },
            scope: input.map_or(whole, Scope::OneInput),
            own: self.own.clone(),
            command: Some(self.as_typed(file)),
        };
        check::try_attempt(problem, &suites, task, &mut |event| match event {
            Event::Judged { title, mut report } => {
                if let (Some(copy), Some(file)) = (&copy, file) {
                    report.detail =
                        report.detail.replace(&*copy.to_string_lossy(), &file.to_string_lossy());
                }
                let mut report = with_help(report, language, limits, &warnings, &code);
                if !self.is_listed {
                    let (time, memory) = (limits.cpu, limits.memory_bytes / MB);
                    report.detail += &format!(
                        "{}with no problem named: {time:?}, {memory} MB, and lines must match but for blanks at their ends",
                        if report.detail.is_empty() { "" } else { "\n" }
                    );
                }
                listener(Event::Judged { title, report })
            }
            event => listener(event),
        })
    }

    /// Without the generator, since a repeat runs a saved input.
    fn as_typed(&self, file: Option<&Path>) -> String {
        let TryOptions { command, brute_force, time_factor, memory_factor, .. } = self.options;
        let words = [
            Some("cargo xtask try".to_owned()),
            self.id().map(shell_word),
            file.map(shell_word),
            command.as_ref().map(|command| format!("--command {}", shell_word(command))),
            brute_force.as_ref().map(|file| format!("--brute {}", shell_word(file))),
            time_factor.map(|factor| format!("--time-factor {factor}")),
            memory_factor.map(|factor| format!("--memory-factor {factor}")),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}

/// Without a `language`, the attempt is a command.
fn with_help(
    mut report: Report,
    language: Option<&Language>,
    limits: Limits,
    warnings: &str,
    code: &str,
) -> Report {
    let by_verdict = match (report.verdict, language) {
        (Verdict::TimeLimit, Some(it)) if !report.was_waiting(limits) => it.if_slow,
        (Verdict::TimeLimit, Some(_)) => advice::on_waiting(code),
        (Verdict::MemoryLimit, None) => Some("a runtime's own memory counts; see --memory-factor"),
        _ => None,
    };
    let advice = advice::on(&report.detail).or(by_verdict);
    if !warnings.trim().is_empty() {
        let warnings = excerpt::diagnostics(warnings).replace('\n', "\n  ");
        report = report.with(|| format!("the compiler had warned:\n  {warnings}"));
    }
    advice.into_iter().fold(report, |report, advice| report.with(|| format!("advice: {advice}")))
}
