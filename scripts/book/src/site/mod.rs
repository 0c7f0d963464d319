//! The static site: the workspace's pages, prepared in a temporary folder and built by mdBook.

mod fault;
mod games;
mod publish;
mod rewrite;
mod spoilers;
mod stage;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use catalog::course::Course;
pub use fault::Fault;

use crate::markdown::one_line;

const INSTALL: &str = "`cargo install mdbook --version 0.5.2 --locked`";
const THEME: [(&str, &str); 6] = [
    ("game.css", include_str!("../../theme/game.css")),
    ("pictures.css", include_str!("../../theme/pictures.css")),
    ("game.js", games::SCRIPT),
    ("book.toml", include_str!("../../theme/book.toml")),
    ("site.css", include_str!("../../theme/site.css")),
    ("search.js", include_str!("../../theme/search.js")),
];

/// Builds the site in `target/book` and returns its front page.
///
/// Faults in the Markdown are added to `faults` even if mdBook then cannot be run.
/// `games` has the JSON of each playable game by its name.
pub fn build(
    course: &Course,
    games: &BTreeMap<String, String>,
    faults: &mut Vec<Fault>,
) -> Result<PathBuf> {
    let book = plumbing::scratch::folder()?;
    faults.extend(course.skipped.iter().map(Fault::broken));
    stage::write(course, &book.path().join("src"), faults)?;
    faults.extend(spoilers::links_ahead(course));
    games::add(games, &book.path().join("src"), faults)?;
    for (name, content) in THEME {
        fs::write(book.path().join(name), content)?;
    }
    // Linked source files would bloat the search's index. mdBook refuses to hear of a missing folder.
    if book.path().join("src/files").exists() {
        let mut settings = fs::File::options().append(true).open(book.path().join("book.toml"))?;
        io::Write::write_all(&mut settings, b"chapter.files.enable = false\n")?;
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
    // The search script and the settings rely on this series' page layout.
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
