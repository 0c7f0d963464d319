//! The course as one learner sees it: what is solved, and what comes next.

use anyhow::Result;
use catalog::course::{Course, MIXED_SET};
use catalog::{Problem, Progress};
use serde::Serialize;

use crate::list::Entry;
use crate::markdown::one_line;
use crate::screen::{Screen, columns};

/// The first unsolved problem, if any, and a line that says where the learner is.
pub fn place<'a>(course: &'a Course, progress: &Progress) -> (Option<&'a Problem>, String) {
    let steps = course.steps();
    let count = count(&Vec::from_iter(steps.iter().map(|step| step.0)), progress);
    let next = steps.iter().find(|(problem, _)| !progress.is_solved(&problem.id));
    let advice = match next {
        None if steps.is_empty() => "The course has no problems.".to_owned(),
        None => "That is the whole course. Well done!".to_owned(),
        Some((_, reading)) if reading.is_empty() => "This one is from a mixed set.".to_owned(),
        Some((_, reading)) => {
            let chapters = Vec::from_iter(reading.iter().map(|chapter| chapter.name_and_path()));
            format!("Read {} for this one.", chapters.join(" and "))
        }
    };
    (next.map(|step| step.0), format!("{count} {advice}\n"))
}

/// The `selected` problems under their parts and chapters, each with a tick or its last verdict.
pub fn table(
    course: &Course,
    selected: &[&Problem],
    progress: &Progress,
    screen: Screen,
) -> String {
    let row = |problem: &&Problem| {
        let verdict = progress.verdict(&problem.id).unwrap_or("");
        let mark = if progress.is_solved(&problem.id) { "✓" } else { verdict };
        let difficulty = problem.difficulty.map_or("-".to_owned(), |it| it.to_string());
        [mark, &problem.id, problem.judge.slug(), &difficulty, &problem.title].map(one_line).into()
    };
    let rows = columns(&Vec::from_iter(selected.iter().map(row)), usize::MAX);
    let group = |heading: &str, problems: &[&Problem]| {
        let row_of = |problem: &&Problem| selected.iter().position(|it| it.id == problem.id);
        let lines = problems.iter().filter_map(row_of).map(|at| format!("    {}\n", rows[at]));
        let lines: String = lines.collect();
        (!lines.is_empty()).then(|| format!("{heading}\n{lines}"))
    };
    let mut blocks = Vec::new();
    for part in course.parts() {
        let mut text = String::new();
        for (chapter, problems) in &part.lessons {
            let heading = chapter.name_and_path();
            // The whole course also has the chapters with nothing to solve.
            let bare = (selected.len() == course.problems.len()).then(|| format!("{heading}\n"));
            text.extend(group(&heading, problems).or(bare));
        }
        text.extend(group(MIXED_SET, &part.mixed_set));
        if !text.is_empty() {
            blocks.extend(part.title.map(|title| screen.bold(&one_line(&title)) + "\n"));
            blocks.push(text);
        }
    }
    blocks.extend(group("No chapter", &course.with_no_chapter()));
    blocks.push(count(selected, progress) + "\n");
    blocks.join("\n")
}

#[derive(Serialize)]
struct Marked<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    solved: bool,
    verdict: Option<&'a str>,
}

/// As [`crate::list::json`], in course order, with the progress.
pub fn json(course: &Course, selected: &[&Problem], progress: &Progress) -> Result<String> {
    let in_order = course.steps().into_iter().map(|step| step.0).chain(course.with_no_chapter());
    let entries = in_order.filter(|it| selected.iter().any(|other| other.id == it.id)).map(|it| {
        let entry = Entry::of(course, it);
        Marked { entry, solved: progress.is_solved(&it.id), verdict: progress.verdict(&it.id) }
    });
    Ok(serde_json::to_string_pretty(&Vec::from_iter(entries))? + "\n")
}

fn count(problems: &[&Problem], progress: &Progress) -> String {
    let solved = problems.iter().filter(|problem| progress.is_solved(&problem.id)).count();
    format!("Solved {solved} of {}.", problems.len())
}
