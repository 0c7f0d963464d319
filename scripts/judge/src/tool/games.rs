//! The games that `cargo xtask book` puts on the site.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Error, Result};
use catalog::{Problem, Workspace};
use plumbing::file;
use serde_json::{Map, Value};

use super::console::Progress;
use crate::compile::cargo::{Build, has_suite};
use crate::remote::event::Event;
use crate::remote::protocol::{self, Question, Task};

/// The playable games of a workspace. A problem whose games fail stops no other.
#[derive(Default)]
pub struct Games {
    pub json_by_name: BTreeMap<String, String>,
    pub failures: Vec<Error>,
}

/// Builds the suites, and asks those that have changed since their games were kept in `target/games`.
pub fn games(workspace: &Workspace) -> Result<Games> {
    let problems = Vec::from_iter(workspace.problems().into_iter().flatten().filter(has_suite));
    let suites = Build::suites(&Vec::from_iter(&problems))?;
    let (mut games, mut progress) = (Games::default(), Progress::default());
    for (number, problem) in (1..).zip(&problems) {
        progress.show(&problem.id, &format!("playing its games, {number} of {}", problems.len()));
        match suites.suite(problem).and_then(|suite| games_of(problem, suite)) {
            Ok(own) => games
                .json_by_name
                .extend(own.into_iter().map(|(name, game)| (name, game.to_string()))),
            Err(error) => games.failures.push(error.context(format!("{} has no game", problem.id))),
        }
    }
    Ok(games)
}

fn games_of(problem: &Problem, suite: &Path) -> Result<Map<String, Value>> {
    let kept = problem.root().join(format!("target/games/{}.json", problem.id));
    let mut sources = vec![suite.to_owned(), problem.dir.join("Cargo.toml")];
    sources.extend(problem.testdata.exists().then(|| problem.testdata.clone()));
    sources.extend(problem.cases().unwrap_or_default().into_iter().map(|case| case.input));
    if file::is_newer(&kept, &sources)
        && let Ok(games) = serde_json::from_str(&file::read(&kept).unwrap_or_default())
    {
        return Ok(games);
    }
    let mut json = String::new();
    protocol::ask(suite, problem, Task::Study(Question::Games), &mut |event| {
        if let Event::Output(output) = event {
            json += &output;
        }
        Ok(())
    })?;
    file::replace(&kept, &json)?;
    Ok(serde_json::from_str(&json)?)
}
