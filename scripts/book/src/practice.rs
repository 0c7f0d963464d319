//! A chapter's links to Codeforces problems of its kind that the workspace does not solve.

use anyhow::{Context, Result};
use catalog::Address;
use catalog::course::{Chapter, Course};

use crate::{links, markdown};

/// Under a line of titles, each has a problem's number, rating, title and topic, with tabs between.
const PRACTICE: &str = "docs/theory/practice.tsv";

/// A Markdown section, or nothing if there is no such problem.
pub(crate) fn section(course: &Course, chapter: &Chapter) -> Result<String> {
    if !course.root.join(PRACTICE).exists() {
        return Ok(String::new());
    }
    let text = markdown::read(&course.root, PRACTICE)?;
    let mut items = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty()).skip(1) {
        let row = Row::parse(line).with_context(|| {
            format!("{PRACTICE}:{number}: expected a problem, a rating, a title and a topic, with tabs between")
        })?;
        if row.topic == chapter.slug && course.problems.iter().all(|it| it.id != row.id) {
            items.push((row.rating, format!("- {}: {}\n", row.rating, row.link)));
        }
    }
    if items.is_empty() {
        return Ok(String::new());
    }
    items.sort();
    Ok(format!(
        "\n## More practice\n\nOn Codeforces, by its own ratings. An AI model chose the topics.\n\n{}",
        String::from_iter(items.into_iter().map(|(_, item)| item))
    ))
}

struct Row<'a> {
    id: String,
    rating: u32,
    link: String,
    topic: &'a str,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let cells = Vec::from_iter(line.trim().split('\t').map(str::trim));
        let [number, rating, title, topic] = cells[..] else { return None };
        let id = format!("cf{}", number.to_lowercase());
        let link = links::to_web(&format!("{number} {title}"), Some(Address::of_id(&id)?.as_str()));
        Some(Self { id, rating: rating.parse().ok()?, link, topic })
    }
}
