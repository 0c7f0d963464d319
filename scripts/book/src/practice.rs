//! A chapter's links to Codeforces problems of its kind that the workspace does not solve.

use anyhow::{Context, Result};
use catalog::Address;
use catalog::course::{Chapter, Course};

use crate::{links, markdown};

/// Under a line of titles, each has a problem's number, rating, title and topic, with tabs between.
const PRACTICE: &str = "docs/theory/practice.tsv";
const INTRODUCTION: &str = "On Codeforces, by its own ratings. An AI model chose the topics.";
const WHY_NONE: &str = "There is no list here. The course draws its practice from Codeforces' game problems, \
                        and none that it leaves unsolved was sorted under this topic.";

/// A Markdown section, or nothing if the workspace has no practice problems at all.
pub(crate) fn section(course: &Course, chapter: &Chapter) -> Result<String> {
    if !course.root.join(PRACTICE).exists() {
        return Ok(String::new());
    }
    let item = |row: &Row| {
        let link = links::to_web(&format!("{} {}", row.number, row.title), Some(&row.address));
        format!("- {}: {link}\n", row.rating)
    };
    Ok(match String::from_iter(unsolved(course, chapter)?.iter().map(item)) {
        items if items.is_empty() => format!("\n## More practice\n\n{WHY_NONE}\n"),
        items => format!("\n## More practice\n\n{INTRODUCTION}\n\n{items}"),
    })
}

/// The easiest first.
pub(crate) fn unsolved(course: &Course, chapter: &Chapter) -> Result<Vec<Row>> {
    let text = markdown::read(&course.root, PRACTICE)?;
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty()).skip(1) {
        let row = Row::parse(line).with_context(|| {
            format!("{PRACTICE}:{number}: expected a problem, a rating, a title and a topic, with tabs between")
        })?;
        if row.topic == chapter.slug && course.problems.iter().all(|it| it.id != row.id) {
            rows.push(row);
        }
    }
    rows.sort_by_key(|row| (row.rating, row.number.clone()));
    Ok(rows)
}

pub(crate) struct Row {
    pub id: String,
    /// As Codeforces writes it, such as `1033G`.
    pub number: String,
    pub rating: u32,
    pub title: String,
    pub address: String,
    topic: String,
}

impl Row {
    fn parse(line: &str) -> Option<Self> {
        let cells = Vec::from_iter(line.trim().split('\t').map(|cell| cell.trim().to_owned()));
        let [number, rating, title, topic] = cells.try_into().ok()?;
        let id = format!("cf{}", number.to_lowercase());
        let address = Address::of_id(&id)?.as_str().to_owned();
        Some(Self { id, number, rating: rating.parse().ok()?, title, address, topic })
    }
}
