//! `cargo xtask try` on several files: one line for each, and no progress recorded.

use std::path::PathBuf;

use anyhow::Result;
use plumbing::console::print;
use serde_json::Value;

use super::attempt::Setting;
use super::console::Console;
use super::results::Results;
use crate::remote::event::Event;
use crate::run::interrupt;
use crate::verdict::report::{Report, Verdict};

/// Returns whether all were accepted. A file that cannot be judged stops no other.
pub fn mark(setting: &Setting, files: &[PathBuf]) -> Result<bool> {
    let (mut console, mut records, mut all_pass) = (Console::default(), Vec::new(), true);
    for file in files {
        let (name, mut results) = (file.display().to_string(), Results::default());
        let judged = setting.judge(Some(file), &mut |event| match event {
            Event::Judged { title, report } => {
                results.0.push((title, report));
                Ok(())
            }
            event => console.hear(&name, event),
        });
        interrupt::hush();
        results.0.extend(judged.err().map(|error| (String::new(), Report::failed(error))));
        all_pass &= !results.verdict().is_failure();
        if setting.options.json {
            let mut record = results.as_json(setting.id());
            record["file"] = name.into();
            records.push(record);
        } else {
            console.print(&name, "", &in_one_line(results))?;
        }
    }
    drop(console);
    if setting.options.json {
        print(&format!("{:#}\n", Value::from(records)))?;
    }
    Ok(all_pass)
}

/// The slowest run of a file that passed, or else where it failed.
fn in_one_line(mut results: Results) -> Report {
    if results.verdict() == Verdict::Accepted {
        let slowest = Report::slowest(results.0.into_iter().map(|(_, report)| report));
        return Report { verdict: Verdict::Accepted, ..slowest.saying("") };
    }
    match results.0.pop().filter(|(_, report)| report.verdict.is_failure()) {
        None => Report::failed("no output was compared with a right one"),
        Some((case, report)) if case.is_empty() => {
            let cause = report.detail.lines().next().unwrap_or_default().to_owned();
            report.saying(cause)
        }
        Some((case, report)) => report.saying(format!("fails on {case}")),
    }
}
