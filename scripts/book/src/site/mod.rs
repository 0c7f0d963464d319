//! The static site: the workspace's pages, prepared in a temporary folder and built by mdBook.

mod downloads;
mod fault;
mod games;
mod publish;
mod rewrite;
mod search;
mod spoilers;
mod stage;
mod summary;
mod workspace;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use catalog::course::Course;
pub use downloads::Submission;
pub use fault::Fault;

use crate::markdown::one_line;

const INSTALL: &str = "`cargo install mdbook --version 0.5.2 --locked`";
/// Each by its path in mdBook's folder. `book.toml` and the templates say which of them a page loads.
const THEME: &[(&str, &str)] = &[
    ("game.css", include_str!("../../theme/game.css")),
    ("pictures.css", include_str!("../../theme/pictures.css")),
    ("game.js", games::SCRIPT),
    ("book.toml", include_str!("../../theme/book.toml")),
    ("site.css", include_str!("../../theme/site.css")),
    ("theme/head.hbs", include_str!("../../theme/head.hbs")),
    ("theme/header.hbs", include_str!("../../theme/header.hbs")),
    ("src/storage.js", include_str!("../../theme/storage.js")),
    ("src/page.js", include_str!("../../theme/page.js")),
    ("src/progress.js", include_str!("../../theme/progress.js")),
    ("src/sidebar.js", include_str!("../../theme/sidebar.js")),
    ("folds.js", include_str!("../../theme/folds.js")),
    ("formulas.js", include_str!("../../theme/formulas.js")),
    ("submission.js", include_str!("../../theme/submission.js")),
    ("ticks.js", include_str!("../../theme/ticks.js")),
    ("progress-file.js", include_str!("../../theme/progress-file.js")),
    ("search-rank.js", include_str!("../../theme/search-rank.js")),
    ("search-marks.js", include_str!("../../theme/search-marks.js")),
    ("search-box.js", include_str!("../../theme/search-box.js")),
];

/// Builds the site in `target/book` and returns its front page.
///
/// Faults in the Markdown are added to `faults` even if mdBook then cannot be run.
/// `games` has the JSON of each playable game by its name, and `submissions` go by id.
pub fn build(
    course: &Course,
    games: &BTreeMap<String, String>,
    submissions: &BTreeMap<String, Submission>,
    faults: &mut Vec<Fault>,
) -> Result<PathBuf> {
    let book = plumbing::scratch::folder()?;
    faults.extend(course.skipped.iter().map(Fault::broken));
    stage::write(course, submissions, &book.path().join("src"), faults)?;
    faults.extend(spoilers::links_ahead(course));
    games::add(games, &book.path().join("src"), faults)?;
    fs::create_dir(book.path().join("theme"))?;
    for (name, content) in THEME {
        fs::write(book.path().join(name), content)?;
    }
    // mdBook empties the folder that it builds in.
    let (built, site) = (book.path().join("built"), course.root.join("target").join("book"));
    let warnings = run_mdbook(book.path(), &built)?;
    faults.extend(warnings.iter().map(|warning| Fault::unfinished(format!("mdBook: {warning}"))));
    publish::publish(&built, &site)?;
    Ok(site.join("index.html"))
}

/// Returns mdBook's warnings.
fn run_mdbook(book: &Path, site: &Path) -> Result<Vec<String>> {
    let version = match Command::new("mdbook").arg("--version").output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("mdBook is not on the PATH; install it with {INSTALL}")
        }
        output => one_line(&String::from_utf8_lossy(&output.context("cannot run mdbook")?.stdout)),
    };
    // The scripts and the settings rely on this series' page layout.
    ensure!(version.contains("v0.5."), "the site needs mdBook 0.5, not {version:?}; run {INSTALL}");

    let mut mdbook = Command::new("mdbook");
    mdbook.arg("build").arg(book).arg("--dest-dir").arg(site);
    let output = mdbook.env("NO_COLOR", "1").output().context("cannot run mdbook")?;
    let log = String::from_utf8_lossy(&output.stderr);
    let is_progress = |line: &&str| line.trim_start().starts_with("INFO");
    let log = log.lines().filter(|line| !is_progress(line)).collect::<Vec<_>>().join(" ");
    ensure!(output.status.success(), "mdBook failed: {}", one_line(&log));
    Ok(log.split("WARN ").map(one_line).filter(|warning| !warning.is_empty()).collect())
}
