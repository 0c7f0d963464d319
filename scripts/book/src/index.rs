//! What is generated in `README.md`, the chapters, the course and the problems' pages.

use std::fs;

use anyhow::{Context, Result, bail};
use catalog::Problem;

use crate::contents::{Catalog, Chapter};
use crate::markdown::{self, escape};
use crate::{layout, links, page};

pub(crate) const START: &str = "<!-- problems:start -->";
const END: &str = "<!-- problems:end -->";
const README: &str = "README.md";
pub(crate) const COURSE: &str = "docs/course.md";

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
    for problem in &catalog.problems {
        // A page with no markers is left as its author has it.
        let Ok(Some(old)) = page::read(catalog, problem) else { continue };
        let way_on = catalog.previous_and_next(&page::path(problem));
        let new = layout::complete(catalog, problem, &old, &way_on);
        if old.contains(layout::START) && new != old {
            updates.push((page::path(problem), new));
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
    let mut table = "| Chapter | Problems, from easy to hard |\n| --- | --- |\n".to_owned();
    let chapters = catalog.chapters.iter().enumerate();
    let rows =
        chapters.map(|(index, it)| (Some(index), links::to_file(README, it.name(), &it.path)));
    for (index, chapter) in rows.chain([(None, "None yet".to_owned())]) {
        let links =
            Vec::from_iter(catalog.practice(index).iter().map(|it| page_link(catalog, it, README)));
        if index.is_some() || !links.is_empty() {
            table += &format!("| {chapter} | {} |\n", links.join(", "));
        }
    }
    table
}

fn chapter_list(catalog: &Catalog, chapter: &Chapter) -> String {
    let problems = catalog.easiest_first(|problem| chapter.covers(problem));
    let is_ready = |problem: &&Problem| {
        catalog
            .last_chapter(problem)
            .is_some_and(|last| catalog.chapters[last].slug == chapter.slug)
    };
    let (ready, later): (Vec<_>, Vec<_>) = problems.into_iter().partition(is_ready);
    let mut lists = Vec::new();
    for (title, problems) in [
        ("From easy to hard, with the difficulty out of 5", ready),
        ("After later chapters", later),
    ] {
        let items = problems.iter().map(|it| format!("- {}\n", item(catalog, it, &chapter.path)));
        lists.extend(
            (!problems.is_empty()).then(|| format!("{title}:\n\n{}", items.collect::<String>())),
        );
    }
    lists.join("\n") + &catalog.previous_and_next(&chapter.path)
}

/// A problem with no topic is no part of the course.
fn course(catalog: &Catalog) -> String {
    let mut course = String::new();
    for (index, chapter) in catalog.chapters.iter().enumerate() {
        let number = format!("{}. ", index + 1);
        course +=
            &format!("{number}**{}**\n", links::to_file(COURSE, chapter.name(), &chapter.path));
        for problem in catalog.practice(Some(index)) {
            course +=
                &format!("{}- {}\n", " ".repeat(number.len()), item(catalog, problem, COURSE));
        }
    }
    let mut others = catalog.practice(None);
    others.retain(|problem| !problem.topics.is_empty());
    if !others.is_empty() {
        course += "\nProblems with no chapter:\n\n";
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
