//! What the tools add to a problem's page: its facts and samples, the way to try it, and the folds.
//!
//! Each addition stands between markers, so that it can be taken out and made again.

use std::ops::Range;

use catalog::course::Course;
use catalog::{Case, Problem};
use pulldown_cmark::{Event, HeadingLevel};

use crate::markdown::{self, code_block, one_line};
use crate::{facts, page, seal};

const START: &str = "<!-- generated:start -->";
const END: &str = "<!-- generated:end -->";

/// Each addition, with its markers.
fn additions(text: &str) -> Vec<Range<usize>> {
    let (mut additions, mut start) = (Vec::new(), None);
    for (event, range) in markdown::parse(text).into_offset_iter() {
        match event {
            Event::Html(html) if html.trim() == START => start = Some(range.start),
            Event::Html(html) if html.trim() == END => {
                let end = range.end + usize::from(text[range.end..].starts_with('\n'));
                additions.extend(start.take().map(|start| start..end));
            }
            _ => {}
        }
    }
    additions
}

/// What stands between each pair of markers.
pub(crate) fn generated_parts(text: &str) -> Vec<&str> {
    let inside = |range: Range<usize>| text[range].trim().strip_prefix(START)?.strip_suffix(END);
    additions(text).into_iter().filter_map(inside).collect()
}

/// The page as its author wrote it.
pub(crate) fn bare(text: &str) -> String {
    plumbing::text::edit(text, additions(text).into_iter().map(|it| (it, String::new())).collect())
}

/// Markdown to add to a page. The site has more of it than the files.
pub(crate) struct Extras<'a> {
    pub after_sample: fn(&Problem, &Case) -> String,
    /// The name of the solution's fold, and what comes first in it.
    pub solution: (&'a str, &'a str),
    /// What follows that fold.
    pub ending: &'a str,
}

impl<'a> Extras<'a> {
    pub fn ending(ending: &'a str) -> Self {
        Self { after_sample: |_, _| String::new(), solution: ("Solution", ""), ending }
    }
}

/// The page in the order of study: statement, samples, attempt, hints, and the solution folded.
pub(crate) fn complete(course: &Course, problem: &Problem, text: &str, extras: &Extras) -> String {
    let command = page::try_command(problem);
    let text = bare(text).replace(&format!("\n## Try it\n\n{}", code_block("sh", &command)), "");
    let (hints, solution) = (after(&text, &["Problem"]), after(&text, &["Problem", "Hints"]));

    let mut next_steps = format!("{command}       # judge your attempt");
    let tests = markdown::read(&course.root, &page::tests(problem));
    if tests.is_ok_and(|tests| tests.contains(".rules(")) {
        let id = one_line(&problem.id);
        next_steps +=
            &format!("\ncargo xtask explain {id} INPUT  # see why an input is won or lost");
    }
    let path = page::path(problem);
    let way_to_start =
        crate::contents::way_to_start(course, &path).filter(|_| course.is_mixed(problem));
    let statement = format!(
        "<div class=\"facts\">\n\n{}\n</div>\n{}\n## Try it\n\n{}{}",
        facts::list(problem),
        facts::samples(problem, extras.after_sample),
        code_block("sh", &next_steps),
        way_to_start
            .map(|it| format!("\nThis one is from a mixed set. {it}\n"))
            .unwrap_or_default(),
    );
    let topics = fold("Topics", &facts::topic_links(course, problem, &path));
    let (summary, first) = extras.solution;
    let parts = [
        (&text[..hints], statement),
        (
            &text[hints..solution],
            format!("{topics}<details>\n<summary>{summary}</summary>\n{first}"),
        ),
        (&text[solution..], format!("</details>\n\n{}", extras.ending.trim())),
    ];
    let join = |(written, added): (&str, String)| {
        let gap = if written.trim().is_empty() { "" } else { "\n\n" };
        let added = seal::sealed(&format!("{}\n", added.trim_end()));
        format!("{}{gap}{START}\n{added}{END}\n", written.trim_end())
    };
    parts.map(join).join("\n")
}

/// Where the first section starts that has none of these names.
fn after(text: &str, names: &[&str]) -> usize {
    let mut events = markdown::parse(text).into_offset_iter();
    while let Some((event, range)) = events.next() {
        if markdown::starts_heading(&event, HeadingLevel::H2) {
            let name = markdown::heading_text(events.by_ref().map(|(event, _)| event));
            if !names.iter().any(|it| it.eq_ignore_ascii_case(&name)) {
                return range.start;
            }
        }
    }
    text.len()
}

pub(crate) fn fold(summary: &str, content: &str) -> String {
    match content.trim() {
        "" => String::new(),
        content => {
            format!("<details>\n<summary>{summary}</summary>\n\n{content}\n\n</details>\n\n")
        }
    }
}
