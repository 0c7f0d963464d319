//! The games that `cargo xtask book` puts on the site.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use plumbing::console::tell;
use plumbing::file;
use serde_json::Value;

use super::console::Progress;
use crate::cargo::{Build, has_suite};
use crate::event::Event;
use crate::protocol::{self, Question, Task};
use crate::{Problem, Workspace};

/// Each game's JSON by its name. A problem whose games fail is warned of, and stops no other.
///
/// They are kept in `target/games`. Only with `refresh` are suites built, and those that have
/// changed asked again.
#[doc(hidden)]
pub fn games(workspace: &Workspace, refresh: bool) -> Result<BTreeMap<String, String>> {
    let problems = Vec::from_iter(workspace.problems().into_iter().flatten().filter(has_suite));
    let suites = Build::suites(&Vec::from_iter(problems.iter().filter(|_| refresh)))?;
    let (mut games, mut progress) = (BTreeMap::new(), Progress::default());
    for (number, problem) in (1..).zip(&problems) {
        let kept = workspace.root().join(format!("target/games/{}.json", problem.id));
        if refresh {
            progress
                .show(&problem.id, &format!("playing its games, {number} of {}", problems.len()));
            if let Err(error) = suites.suite(problem).and_then(|it| export(problem, it, &kept)) {
                progress.clear();
                tell(format!("warning: {} has no game: {error:#}", problem.id));
                _ = fs::remove_file(&kept);
            }
        }
        let own: BTreeMap<String, Value> =
            serde_json::from_str(&file::read(&kept).unwrap_or_default()).unwrap_or_default();
        games.extend(own.into_iter().map(|(name, game)| (name, game.to_string())));
    }
    Ok(games)
}

fn export(problem: &Problem, suite: &Path, kept: &Path) -> Result<()> {
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    let cases = problem.cases().unwrap_or_default();
    let sources = cases.iter().map(|case| &*case.input).chain([suite, &problem.testdata]);
    if changed(kept) > sources.filter_map(changed).max() {
        return Ok(());
    }
    protocol::ask(suite, problem, Task::Study(Question::Games), &mut |event| {
        match super::unless_refused(event)? {
            Event::Output(json) => file::replace(kept, &json),
            _ => Ok(()),
        }
    })
}
