//! `cargo xtask try`.

use std::path::PathBuf;
use std::process::ExitCode;

use anstream::adapter::strip_str;
use anyhow::{Context, Result};
use catalog::{Problem, Progress, Workspace};
use plumbing::console::{print, tell};
use plumbing::scratch;
use plumbing::text::shell_word;
use serde_json::{Value, json};

use super::console::Console;
use super::{check, exit_code, trusted_solution};
use crate::compile::{self, Attempt, Language, advice};
use crate::remote::event::{Event, Listener};
use crate::remote::protocol::{Scope, TryTask};
use crate::run::{Limits, Program, interrupt};
use crate::verdict::excerpt;
use crate::verdict::report::{Report, Verdict};

/// What to judge: a file, a command, or a command that runs a file.
#[derive(Clone, Debug, Default)]
pub struct TryOptions {
    pub file: Option<PathBuf>,
    pub command: Option<String>,
    /// What the time limit is multiplied by.
    pub time_factor: Option<f64>,
    /// What the memory limit is multiplied by.
    pub memory_factor: Option<f64>,
    /// The only input to run.
    pub input: Option<PathBuf>,
    pub json: bool,
}

/// Judges a learner's own attempt at a problem, and ends with one verdict.
pub fn try_attempt(workspace: &Workspace, id: &str, options: &TryOptions) -> Result<ExitCode> {
    exit_code(judge_and_record(workspace, &workspace.problem(id)?, options))
}

fn judge_and_record(
    workspace: &Workspace,
    problem: &Problem,
    options: &TryOptions,
) -> Result<bool> {
    let (mut console, mut results, mut verdict) = (Console::default(), Vec::new(), Verdict::Failed);
    judge(problem, options, &mut |event| {
        if let Event::Judged { title, report } = &event {
            // A failure is the last result.
            verdict = if report.verdict == Verdict::Skipped { verdict } else { report.verdict };
            results.push(as_json(title, report));
        }
        if options.json { Ok(()) } else { console.hear(&problem.id, event) }
    })?;
    interrupt::hush();

    let mut next_step = None;
    if verdict == Verdict::Failed {
        tell("error: no output was compared with a right one, so there is no verdict to give");
    } else if options.input.is_none() {
        match Progress::record(workspace, &problem.id, verdict.code()) {
            Ok(_) if verdict.is_failure() => {}
            Ok(progress) => next_step = progress.next_step(workspace, &problem.id),
            Err(error) => tell(format!("warning: the verdict is not recorded: {error:#}")),
        }
    }
    if options.json {
        let all = json!({ "id": problem.id, "verdict": verdict.code(), "results": results });
        print(&format!("{all:#}\n"))?;
    } else {
        console.conclude(next_step, verdict)?;
    }
    Ok(!verdict.is_failure())
}

/// Builds and runs the attempt. Its failure, if it has one, comes with what may help.
fn judge(problem: &Problem, options: &TryOptions, listener: Listener) -> Result<()> {
    let folder = scratch::folder()?;
    let [time, memory] = [options.time_factor, options.memory_factor].map(|it| it.unwrap_or(1.0));
    let limits = Limits::of(problem).stretched(time, memory);
    let (built, language) = match (&options.command, options.file.as_deref()) {
        (Some(command), file) => {
            (Ok(compile::command::prepare(problem, command, file, folder.path())?), None)
        }
        (None, file) => {
            let file = file.context("name a file, or give --command")?;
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
    let task = TryTask {
        advice_on_files: advice::on_files(&code).filter(|_| !attempt.files.are_used()),
        attempt,
        solution: trusted_solution(problem)?,
        scope: input.map_or(Scope::Everything, Scope::OneInput),
        command: Some(options.as_typed(&problem.id)),
    };
    check::try_attempt(problem, task, &mut |event| match event {
        Event::Judged { title, mut report } => {
            if let (Some(copy), Some(file)) = (&copy, &options.file) {
                report.detail =
                    report.detail.replace(&*copy.to_string_lossy(), &file.to_string_lossy());
            }
            listener(Event::Judged {
                title,
                report: with_help(report, language, limits, &warnings, &code),
            })
        }
        event => listener(event),
    })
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

/// `docs/studying.md` lists the keys.
fn as_json(title: &str, Report { verdict, usage, detail, .. }: &Report) -> Value {
    json!({
        "case": title,
        "verdict": verdict.code(),
        "cpu_ms": usage.map(|it| it.cpu.as_micros() as f64 / 1e3),
        "memory_bytes": usage.and_then(|it| it.memory_bytes),
        "detail": strip_str(detail).to_string(),
    })
}

impl TryOptions {
    fn as_typed(&self, id: &str) -> String {
        let words = [
            Some(format!("cargo xtask try {}", shell_word(id))),
            self.file.as_ref().map(shell_word),
            self.command.as_ref().map(|command| format!("--command {}", shell_word(command))),
            self.time_factor.map(|factor| format!("--time-factor {factor}")),
            self.memory_factor.map(|factor| format!("--memory-factor {factor}")),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}
