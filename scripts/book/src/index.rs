//! The generated lists of problems in `README.md`, the chapters and the course.

use std::fs;

use anyhow::{Context, Result, bail};
use catalog::Problem;

use crate::contents::{Catalog, Chapter};
use crate::markdown::{self, escape};
use crate::{facts, links, page};

pub(crate) const START: &str = "<!-- problems:start -->";
const END: &str = "<!-- problems:end -->";
const README: &str = "README.md";
pub(crate) const COURSE: &str = "docs/course.md";
/// From this difficulty on, the course keeps a problem until after the last chapter.
const HARD: u8 = 4;

/// Rewrites the lists that are out of date, and returns the paths of their files.
///
/// Only the lines between the markers change. A file that doesn't exist is left out, and if one
/// has lost its markers, nothing is written.
pub fn refresh(catalog: &Catalog) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for (path, text) in updates(catalog)? {
        plumbing::file::replace(&catalog.root.join(&path), &text)
            .with_context(|| format!("cannot write {path}"))?;
        paths.push(path);
    }
    Ok(paths)
}

/// The paths of the files that [`refresh`] would rewrite.
pub fn stale(catalog: &Catalog) -> Result<Vec<String>> {
    Ok(updates(catalog)?.into_iter().map(|(path, _)| path).collect())
}

fn updates(catalog: &Catalog) -> Result<Vec<(String, String)>> {
    let chapters = catalog.chapters.iter().map(|chapter| chapter.path.as_str());
    let mut updates = Vec::new();
    for path in [README, COURSE].into_iter().chain(chapters) {
        if catalog.root.join(path).exists() {
            // Exactly as saved, since all but the list is written back.
            let old = fs::read_to_string(catalog.root.join(path))
                .with_context(|| format!("cannot read {path}"))?;
            let new = up_to_date(catalog, path, &old)?;
            if new != old {
                updates.push((path.to_owned(), new));
            }
        }
    }
    Ok(updates)
}

/// `text`, the content of the file at `path`, with its list brought up to date if it has one.
pub(crate) fn up_to_date(catalog: &Catalog, path: &str, text: &str) -> Result<String> {
    let list = match catalog.chapters.iter().find(|chapter| chapter.path == path) {
        Some(chapter) => chapter_list(catalog, chapter),
        None if path == README => table(catalog),
        None if path == COURSE => course(catalog),
        None => return Ok(text.to_owned()),
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let find = |marker: &str| -> Vec<usize> {
        let is_marker = |line: &str| markdown::one_line(line) == marker;
        (0..lines.len()).filter(|&line| is_marker(lines[line])).collect()
    };
    let (start, end) = match (&find(START)[..], &find(END)[..]) {
        (&[start], &[end]) if start < end => (start, end),
        _ => bail!("{path} needs one line `{START}` and, below it, one line `{END}`"),
    };
    let newline = if lines[start].ends_with("\r\n") { "\r\n" } else { "\n" };
    let list = format!("\n{list}\n").replace('\n', newline);
    Ok(lines[..=start].concat() + &list + &lines[end..].concat())
}

fn table(catalog: &Catalog) -> String {
    let mut table = "| Problem | Title | Topics | Difficulty | Judge |\n".to_owned();
    table += "| --- | --- | --- | :-: | --- |\n";
    for problem in catalog.easiest_first(|_| true) {
        let mark = if problem.unconfirmed.is_empty() { "" } else { " †" };
        let cells = [
            page_link(catalog, problem, README),
            escape(&problem.title),
            facts::topic_links(catalog, problem, README),
            facts::difficulty(problem),
            links::to_web(problem.judge.name(), problem.url.as_deref()) + mark,
        ];
        table += &format!("| {} |\n", cells.join(" | "));
    }
    if catalog.problems.iter().any(|problem| !problem.unconfirmed.is_empty()) {
        table += "\n† Some facts, such as a limit or a sample, are unconfirmed. \
                  `cargo xtask show ID` names them.\n";
    }
    table
}

fn chapter_list(catalog: &Catalog, chapter: &Chapter) -> String {
    let problems = catalog.easiest_first(|problem| chapter.covers(problem));
    if problems.is_empty() {
        return "No problem here has this topic.\n".to_owned();
    }
    let items = problems.iter().map(|problem| item(catalog, problem, &chapter.path));
    let items: String = items.map(|item| format!("- {item}\n")).collect();
    format!("From easy to hard, with the difficulty out of 5:\n\n{items}")
}

fn course(catalog: &Catalog) -> String {
    let is_hard = |problem: &Problem| problem.difficulty >= Some(HARD);
    let mut course = "## The chapters\n\n".to_owned();
    for (index, chapter) in catalog.chapters.iter().enumerate() {
        let number = format!("{}. ", index + 1);
        let link = links::to_file(COURSE, chapter.name(), &chapter.path);
        course += &format!("{number}**{link}**\n");
        let belongs = |p: &Problem| catalog.last_chapter(p) == Some(index) && !is_hard(p);
        for problem in catalog.easiest_first(belongs) {
            course +=
                &format!("{}- {}\n", " ".repeat(number.len()), item(catalog, problem, COURSE));
        }
    }
    let hard = catalog.easiest_first(|p| catalog.last_chapter(p).is_some() && is_hard(p));
    if !hard.is_empty() {
        course +=
            "\n## The hard problems\n\nTry each once you have read the chapters it names.\n\n";
    }
    for (number, problem) in (1..).zip(hard) {
        let topics = facts::topic_links(catalog, problem, COURSE);
        course += &format!("{number}. {}, after {topics}\n", item(catalog, problem, COURSE));
    }
    let others = catalog.easiest_first(|problem| catalog.last_chapter(problem).is_none());
    if !others.is_empty() {
        course += "\n## Problems with no chapter\n\n";
    }
    course.extend(others.iter().map(|problem| format!("- {}\n", item(catalog, problem, COURSE))));
    course
}

fn item(catalog: &Catalog, problem: &Problem, from: &str) -> String {
    let difficulty = problem.difficulty.map(|n| format!(" ({n})")).unwrap_or_default();
    format!("{}: {}{difficulty}", page_link(catalog, problem, from), escape(&problem.title))
}

/// A link to the problem's page, or to its folder while it has none.
fn page_link(catalog: &Catalog, problem: &Problem, from: &str) -> String {
    let page = Some(page::path(problem)).filter(|page| catalog.root.join(page).is_file());
    links::to_file(from, &problem.id, &page.unwrap_or_else(|| page::folder(problem)))
}
