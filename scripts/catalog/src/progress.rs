//! What the learner has tried and solved. `docs/studying.md` describes the file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::file;
use plumbing::text::one_line;
use serde::Deserialize;
use toml_edit::{DocumentMut, Value};

use crate::Workspace;
use crate::course::Course;
use crate::workspace::read_manifest;

const FILE: &str = ".progress.toml";
const FORMAT: i64 = 1;

/// For each problem that was tried, `AC` if it was ever accepted, or else its last verdict.
#[derive(Debug)]
pub struct Progress {
    verdicts: BTreeMap<String, String>,
}

/// An unknown key is refused, since a misspelt `[verdicts]` would read as no progress.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    format: i64,
    #[serde(default)]
    verdicts: BTreeMap<String, String>,
}

impl Progress {
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let path = workspace.root().join(FILE);
        if !path.exists() {
            return Ok(Self { verdicts: BTreeMap::new() });
        }
        let damaged = |fault: &str| {
            anyhow!(
                "cannot read {FILE} ({}); mend it, or delete it to start afresh",
                one_line(fault)
            )
        };
        let table = read_manifest(&path).map_err(|error| damaged(&error.to_string()))?;
        let format = table.get("format").and_then(toml::Value::as_integer).unwrap_or(FORMAT);
        ensure!(
            format <= FORMAT,
            "{FILE} has the newer format {format}; update the workspace, or move the file away"
        );
        let saved: Saved = table.try_into().map_err(|error| damaged(&error.to_string()))?;
        ensure!(saved.format == FORMAT, damaged(&format!("there is no format {format}")));
        Ok(Self { verdicts: saved.verdicts })
    }

    /// Saves the verdict of a full run, such as `AC` or `WA`. A solved problem stays solved.
    pub fn record(workspace: &Workspace, id: &str, verdict: &str) -> Result<Self> {
        let _turn = wait_for_turn(workspace).with_context(|| format!("cannot lock {FILE}"))?;
        let mut progress = Self::load(workspace)?;
        if !progress.is_solved(id) {
            progress.verdicts.insert(id.to_owned(), verdict.to_owned());
            write_verdict(&workspace.root().join(FILE), id, verdict)
                .with_context(|| format!("cannot write {FILE}"))?;
        }
        Ok(progress)
    }

    pub fn verdict(&self, id: &str) -> Option<&str> {
        self.verdicts.get(id).map(String::as_str)
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.verdict(id).is_some_and(|verdict| verdict.eq_ignore_ascii_case("AC"))
    }

    /// What to do once the problem `after` is solved, with no final newline.
    /// A workspace with no course has no next step.
    pub fn next_step(&self, workspace: &Workspace, after: &str) -> Option<String> {
        let title_of = |text: &str| text.lines().find_map(|it| it.strip_prefix("# ")).map(one_line);
        let course = Course::load(workspace, title_of);
        let mut steps = course.steps();
        if steps.is_empty() {
            return None;
        }
        let mut read = Vec::new();
        if let Some(at) = steps.iter().position(|(problem, _)| problem.id == after) {
            read = steps[at].1.clone();
            steps.rotate_left(at + 1);
        }
        let Some((problem, reading)) = steps.iter().find(|(it, _)| !self.is_solved(&it.id)) else {
            return Some("Next: nothing, as you have solved the whole course. Well done!".into());
        };
        let unread = reading.iter().filter(|chapter| !read.contains(chapter));
        let mut tasks = Vec::from_iter(unread.map(|it| format!("read {}", it.name_and_path())));
        tasks.push(format!("solve {}: cargo xtask show {}", one_line(&problem.title), problem.id));
        Some(format!("Next: {}", tasks.join("\nThen: ")))
    }
}

/// Changes that one entry, and leaves the learner's comments, order and layout.
fn write_verdict(path: &Path, id: &str, verdict: &str) -> Result<()> {
    let text = if path.exists() { file::read(path)? } else { format!("format = {FORMAT}\n") };
    let mut document: DocumentMut = text.parse()?;
    let entry = &mut document["verdicts"].or_insert(toml_edit::table())[id];
    let mut verdict = Value::from(verdict);
    if let Some(old) = entry.as_value() {
        *verdict.decor_mut() = old.decor().clone();
    }
    *entry = verdict.into();
    file::save_edit(path, &document.to_string())
}

/// The lock is a file apart, because each record replaces the progress file with a new one.
fn wait_for_turn(workspace: &Workspace) -> Result<File> {
    let folder = workspace.root().join("target");
    fs::create_dir_all(&folder)?;
    let lock = File::create(folder.join("progress.lock"))?;
    lock.lock()?;
    Ok(lock)
}
