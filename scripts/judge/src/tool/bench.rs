//! `cargo xtask bench`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, anyhow};
use catalog::{Problem, Workspace};
use plumbing::console::tell;
use plumbing::{cargo, text};
use serde::Serialize;

use super::console::Progress;
use super::{Selection, exit_code};
use crate::compile::cargo::Build;
use crate::compile::cpp;
use crate::remote::event::{Event, Measurement};
use crate::remote::protocol::{self, BenchTask, Task};
use crate::run::{Limits, MB, Program};

pub struct BenchOptions {
    /// How many times the judge's largest input to generate.
    pub scale: u32,
    /// Whether to print JSON in place of a Markdown table.
    pub json: bool,
    /// Whether to measure the Rust bundle even where the judge takes `submit.cpp`.
    pub bundle: bool,
}

/// One worst case. The field names are those of the JSON, and null means unknown.
#[derive(Serialize)]
struct Row {
    id: String,
    case: String,
    /// `ok`, `refused`, or a failure's verdict.
    status: &'static str,
    refusal: Option<String>,
    opt_level: u8,
    input_bytes: u64,
    cpu_ms: Option<f64>,
    time_limit_share: Option<f64>,
    memory_bytes: Option<u64>,
    memory_limit_share: Option<f64>,
    baseline_ms: Option<f64>,
    baseline_ratio: Option<f64>,
}

#[derive(Serialize)]
struct Failure {
    id: String,
    message: String,
}

#[derive(Serialize)]
struct Results {
    scale: u32,
    results: Vec<Row>,
    failures: Vec<Failure>,
}

/// Makes and compiles a problem's Rust bundle.
type Bundler<'a> = &'a dyn Fn(&Problem) -> Result<PathBuf>;

/// Measures the files that the judges take, on their worst cases.
pub fn bench(
    workspace: &Workspace,
    ids: &[String],
    options: &BenchOptions,
    bundler: Bundler,
) -> Result<ExitCode> {
    let selection = Selection::new(workspace, ids)?;
    let suites = Build::suites(&selection.sound())?;
    let baseline = baseline(workspace)?;

    let mut results = Results { scale: options.scale, results: Vec::new(), failures: Vec::new() };
    for (id, problem) in &selection.0 {
        let measured = problem.as_ref().map_err(|error| anyhow!("{error:#}")).and_then(|problem| {
            let limits = Limits::of(problem).times(options.scale);
            let wants_cpp = !problem.judge.takes_rust() && !options.bundle;
            let (solution, opt_level) =
                match wants_cpp.then(|| cpp::program(problem, limits)).flatten() {
                    Some(program) => (program.map_err(|report| anyhow!(report.detail))?, 2),
                    None => {
                        let opt_level = problem.judge.rust().value.map_or(3, |rust| rust.opt_level);
                        (Program::new(problem, &bundler(problem)?, limits), opt_level)
                    }
                };
            let baseline = baseline.as_ref().map(|it| Program::new(problem, it, limits.untimed()));
            let task = BenchTask { solution, baseline, scale: options.scale };
            results.measure(problem, suites.suite(problem)?, task, opt_level)
        });
        if let Err(error) = measured {
            results.fail(id, &format!("{error:#}"));
        }
    }
    let text = if options.json { serde_json::to_string_pretty(&results)? } else { results.table() };
    let printed = if text.is_empty() { Ok(()) } else { writeln!(io::stdout(), "{text}") };
    for Failure { id, message } in &results.failures {
        tell(format_args!("error: {id}: {message}"));
    }
    exit_code(printed.map(|()| results.failures.is_empty()).map_err(Into::into))
}

/// The example of `common` that only reads its input.
fn baseline(workspace: &Workspace) -> Result<Option<PathBuf>> {
    if !workspace.root().join("common/examples/read_tokens.rs").is_file() {
        return Ok(None);
    }
    let mut build = cargo::command(workspace.root());
    build.args(["build", "--release", "--package=common", "--example=read_tokens"]);
    Ok(cargo::build(&mut build)?.into_iter().find_map(|it| it.executable))
}

impl Results {
    fn measure(
        &mut self,
        problem: &Problem,
        suite: &Path,
        task: BenchTask,
        opt_level: u8,
    ) -> Result<()> {
        let mut progress = Progress::default();
        protocol::ask(suite, problem, Task::Bench(task), &mut |event| {
            match event {
                Event::Progress(case) => progress.show(&problem.id, &case),
                Event::Measured(measurement) => self.add(problem, measurement, opt_level),
                _ => {}
            }
            Ok(())
        })
    }

    fn fail(&mut self, id: &str, message: &str) {
        let message = anstream::adapter::strip_str(message).to_string();
        self.failures.push(Failure { id: id.to_owned(), message });
    }

    fn add(&mut self, problem: &Problem, measurement: Measurement, opt_level: u8) {
        let Measurement { case, input_bytes, report, refusal, baseline } = measurement;
        let status = if refusal.is_some() {
            "refused"
        } else if report.verdict.is_failure() {
            self.fail(&problem.id, &format!("{case}: {report}"));
            report.verdict.code()
        } else {
            "ok"
        };
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1e3;
        let usage = report.usage.filter(|_| refusal.is_none());
        let (cpu_ms, baseline_ms) =
            (usage.map(|u| milliseconds(u.cpu)), baseline.map(milliseconds));
        let memory_bytes = usage.and_then(|usage| usage.memory_bytes);
        let memory_limit = (problem.memory_limit_mb * MB) as f64;
        self.results.push(Row {
            id: problem.id.clone(),
            case,
            status,
            refusal,
            opt_level,
            input_bytes,
            cpu_ms,
            time_limit_share: cpu_ms.map(|ms| ms / problem.time_limit_ms as f64),
            memory_bytes,
            memory_limit_share: memory_bytes.map(|bytes| bytes as f64 / memory_limit),
            baseline_ms,
            baseline_ratio: cpu_ms.zip(baseline_ms.filter(|&ms| ms > 0.0)).map(|(a, b)| a / b),
        });
    }

    /// Markdown, padded so that it also reads well in a terminal.
    fn table(&self) -> String {
        if self.results.is_empty() {
            return String::new();
        }
        let titles = "Problem|Worst case|Input MB|CPU ms|Of limit|Peak MB|Of limit|Vs reading|Note";
        let mut rows = vec![Vec::from_iter(titles.split('|').map(String::from))];
        rows.extend(self.results.iter().map(|row| row.cells().into()));
        if self.results.iter().all(|row| row.status == "ok") {
            rows.iter_mut().for_each(|row| _ = row.pop());
        }
        let is_figure = |column: usize| (2..=7).contains(&column);
        text::pad(&mut rows, is_figure);
        let rule = |(column, title): (usize, &String)| {
            "-".repeat(title.len() - 1) + if is_figure(column) { ":" } else { "-" }
        };
        rows.insert(1, rows[0].iter().enumerate().map(rule).collect());
        Vec::from_iter(rows.iter().map(|row| format!("| {} |", row.join(" | ")))).join("\n")
    }
}

impl Row {
    fn cells(&self) -> [String; 9] {
        let figure =
            |value: Option<f64>, unit| value.map_or("n/a".into(), |x| format!("{x:.1}{unit}"));
        let megabytes = |bytes: Option<u64>| figure(bytes.map(|b| b as f64 / MB as f64), "");
        let percent = |share: Option<f64>| figure(share.map(|share| 100.0 * share), "%");
        let note = match (&self.refusal, self.status) {
            (Some(refusal), _) => format!("refused: {refusal}"),
            (None, "ok") => String::new(),
            (None, verdict) => verdict.to_owned(),
        };
        [
            self.id.clone(),
            self.case.replace('|', "\\|"),
            megabytes(Some(self.input_bytes)),
            figure(self.cpu_ms, ""),
            percent(self.time_limit_share),
            megabytes(self.memory_bytes),
            percent(self.memory_limit_share),
            figure(self.baseline_ratio, "x"),
            note.replace('|', "\\|"),
        ]
    }
}
