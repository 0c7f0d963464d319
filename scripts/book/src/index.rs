//! What is generated in `README.md`, the chapters, the course and the problems' pages.
//!
//! The files name only published problems, so that a user's own change nothing that an update brings.

use anyhow::{Context, Result, bail, ensure};
use catalog::Problem;
use catalog::course::{Chapter, Course, LIST_START, MIXED_SET};

use crate::contents::{COURSE, README};
use crate::markdown::{self, escape};
use crate::mixed_set::MixedSet;
use crate::{layout, links, page, practice, seal};

const LIST_END: &str = "<!-- problems:end -->";

/// Rewrites the lists that are out of date, and returns the paths of their files.
///
/// Only the lines between the markers change. A file that doesn't exist is left out. If one has
/// lost its markers or was edited between them, or a problem cannot be read, nothing is written.
pub fn refresh(course: &Course) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for (path, text) in updates(course)? {
        plumbing::file::save_edit(&course.root.join(&path), &text)
            .with_context(|| format!("cannot write {path}"))?;
        paths.push(path);
    }
    Ok(paths)
}

/// The paths of the files that [`refresh`] would rewrite.
pub fn stale(course: &Course) -> Result<Vec<String>> {
    Ok(updates(course)?.into_iter().map(|(path, _)| path).collect())
}

fn updates(course: &Course) -> Result<Vec<(String, String)>> {
    ensure!(course.skipped.is_empty(), course.skipped.join("; "));
    let published = &course.published();
    let chapters = course.chapters.iter().map(|chapter| chapter.path.as_str());
    let mut updates = Vec::new();
    for path in [README, COURSE].into_iter().chain(chapters) {
        if course.root.join(path).exists() {
            let old = plumbing::file::read(&course.root.join(path))
                .with_context(|| format!("cannot read {path}"))?;
            let new = up_to_date(published, path, &old)?;
            if new != old {
                updates.push((path.to_owned(), new));
            }
        }
    }
    for problem in &course.problems {
        // A page with no markers is left as its author has it.
        let Ok(Some(old)) = page::read(problem) else { continue };
        let (path, parts) = (page::path(problem), layout::generated_parts(&old));
        let way_on = crate::contents::previous_and_next(published, &path);
        let new = layout::complete(course, problem, &old, &layout::Extras::ending(&way_on));
        if !parts.is_empty() && new != old {
            parts.iter().try_for_each(|part| seal::ensure_replaceable(&path, part, &new))?;
            updates.push((path, new));
        }
    }
    Ok(updates)
}

/// `text`, the content of the file at `path`, with its list brought up to date if it has one.
pub(crate) fn up_to_date(course: &Course, path: &str, text: &str) -> Result<String> {
    let list = match course.chapters.iter().find(|chapter| chapter.path == path) {
        Some(chapter) => chapter_list(course, chapter)?,
        None if path == README => table(course),
        None if path == COURSE => course_page(course),
        None => return Ok(text.to_owned()),
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let find = |marker: &str| -> Vec<usize> {
        let is_marker = |line: &str| markdown::one_line(line) == marker;
        (0..lines.len()).filter(|&line| is_marker(lines[line])).collect()
    };
    let (start, end) = match (&find(LIST_START)[..], &find(LIST_END)[..]) {
        (&[start], &[end]) if start < end => (start, end),
        _ => bail!("{path} needs one line `{LIST_START}` and, below it, one line `{LIST_END}`"),
    };
    seal::ensure_replaceable(path, &lines[start + 1..end].concat(), &list)?;
    Ok(lines[..=start].concat() + &seal::sealed(&list) + &lines[end..].concat())
}

/// `text` as its author wrote it.
pub(crate) fn without_list(text: &str) -> String {
    let (before, rest) = text.split_once(&format!("\n{LIST_START}")).unwrap_or((text, ""));
    format!("{before}{}", rest.split_once(LIST_END).unwrap_or_default().1)
}

fn table(course: &Course) -> String {
    let mut table = "| Chapter | Problems, from easy to hard |\n| --- | --- |\n".to_owned();
    let row = |name: &str, problems: &[&Problem]| {
        let links = Vec::from_iter(problems.iter().map(|it| page_link(it, README)));
        format!("| {name} | {} |\n", links.join(", "))
    };
    let row_if_any = |name, problems: &[_]| (!problems.is_empty()).then(|| row(name, problems));
    for part in course.parts() {
        table.extend(part.title.map(|title| row(&format!("**{}**", escape(&title)), &[])));
        for (chapter, problems) in part.lessons {
            table += &row(&links::to_file(README, chapter.name(), &chapter.path), &problems);
        }
        table.extend(row_if_any(MIXED_SET, &part.mixed_set));
    }
    table.extend(row_if_any("None yet", &course.with_no_chapter()));
    table
}

fn chapter_list(course: &Course, chapter: &Chapter) -> Result<String> {
    let problems = course.easiest_first(|problem| chapter.covers(problem));
    let (mixed, open): (Vec<_>, Vec<_>) = problems.into_iter().partition(|it| course.is_mixed(it));
    let (ready, later) = open.into_iter().partition(|it| course.follows(it, chapter));
    let list = |title: &str, problems: Vec<&Problem>| {
        let items = items(&problems, &chapter.path, "");
        (!items.is_empty()).then(|| format!("{title}:\n\n{items}"))
    };
    let spoiler = "Spoiler: the problems of the mixed sets that use this chapter";
    let mixed = layout::fold(spoiler, &items(&mixed, &chapter.path, ""));
    let lists = [
        list("From easy to hard, with the difficulty out of 5", ready),
        list("After later chapters", later),
        mixed.strip_suffix('\n').map(String::from),
    ];
    Ok(Vec::from_iter(lists.into_iter().flatten()).join("\n")
        + &practice::section(course, chapter)?
        + &crate::contents::previous_and_next(course, &chapter.path))
}

/// A problem with no topic is no part of the course.
fn course_page(course: &Course) -> String {
    let (mut parts, mut numbers) = (Vec::new(), 1..);
    for (part_number, part) in (1..).zip(course.parts()) {
        let mut text = part.title.map(|it| format!("## {}\n\n", escape(&it))).unwrap_or_default();
        for ((chapter, problems), number) in part.lessons.iter().zip(&mut numbers) {
            let link = links::to_file(COURSE, chapter.name(), &chapter.path);
            let number = format!("{number}. ");
            text += &format!("{number}**{link}**\n");
            text += &items(problems, COURSE, &" ".repeat(number.len()));
        }
        text.extend(MixedSet::of_part(course, part_number).map(|set| set.in_course(course)));
        parts.push(text);
    }
    let (mut course, mut others) = (parts.join("\n"), course.with_no_chapter());
    others.retain(|problem| !problem.topics.is_empty());
    if !others.is_empty() {
        course += "\nProblems with no chapter:\n\n";
    }
    course + &items(&others, COURSE, "")
}

pub(crate) fn items(problems: &[&Problem], from: &str, indent: &str) -> String {
    let item = |problem: &&Problem| {
        let difficulty = problem.difficulty.map(|n| format!(" ({n})")).unwrap_or_default();
        let link = page_link(problem, from);
        format!("{indent}- {link}: {}{difficulty}\n", escape(&problem.title))
    };
    problems.iter().map(item).collect()
}

/// A link to the problem's page, or to its folder while it has none.
fn page_link(problem: &Problem, from: &str) -> String {
    let page = Some(page::path(problem)).filter(|page| problem.root().join(page).is_file());
    links::to_file(from, &problem.id, &page.unwrap_or_else(|| page::folder(problem)))
}
