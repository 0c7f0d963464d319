//! The text that the site's search looks through. What would give a problem away is left out.

use std::collections::HashSet;

use catalog::Problem;
use catalog::course::Course;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Serialize;

use crate::contents::MISTAKES;
use crate::markdown::{self, one_line};
use crate::page::{self, Page};
use crate::{facts, index, layout, maths, practice};

/// One possible result.
#[derive(Serialize)]
pub(super) struct Entry {
    kind: Kind,
    url: String,
    /// The name of its page, or nothing if it opens that page.
    page: String,
    title: String,
    text: String,
    /// A problem's id, and its address at its judge.
    id: String,
    address: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Lesson,
    Mistake,
    Manual,
    Problem,
    Practice,
}

impl Entry {
    fn new(kind: Kind, place: &str, title: String) -> Self {
        let url = plumbing::markdown::escape_path(place.trim_end_matches(".md")) + ".html";
        let [page, text, id, address] = Default::default();
        Self { kind, url, page, title, text, id, address }
    }
}

/// A page from `file://` may load a script, but may fetch no JSON.
pub(super) fn script(entries: &[Entry]) -> String {
    format!("document.currentScript.entries = {};\n", serde_json::json!(entries))
}

/// An entry for each heading of the page `name`, without its list of problems.
pub(super) fn sections(course: &Course, place: &str, name: &str, text: &str) -> Vec<Entry> {
    let is_chapter = course.chapters.iter().any(|chapter| chapter.path == place);
    let kind = if is_chapter { Kind::Lesson } else { Kind::Manual };
    let text = index::without_list(text);
    let events = Vec::from_iter(markdown::parse(&text));
    let (mut entries, mut anchors) = (Vec::new(), HashSet::new());
    let is_heading = |event: &Event| matches!(event, Event::Start(Tag::Heading { .. }));
    for (number, section) in events.chunk_by(|_, next| !is_heading(next)).enumerate() {
        let (mut entry, mut events) =
            (Entry::new(kind, place, name.into()), section.iter().cloned());
        if is_heading(&section[0]) {
            entry.title = markdown::heading_text(&mut events);
            entry.url += &format!("#{}", markdown::add_anchor(&mut anchors, &entry.title));
        }
        entry.text = words(events.collect());
        if number > 0 {
            entry.page = name.to_owned();
            entry.kind = if place == MISTAKES { Kind::Mistake } else { kind };
        }
        let tells_a_trap = entry.kind == Kind::Mistake && section.iter().any(links_to_a_problem);
        if !tells_a_trap && (number == 0 || !entry.text.is_empty()) {
            entries.push(entry);
        }
    }
    entries
}

fn links_to_a_problem(event: &Event) -> bool {
    matches!(event, Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains("../problems/"))
}

/// Of a problem, only the statement and the facts are searched.
pub(super) fn problem(problem: &Problem, place: &str) -> Entry {
    let text = layout::bare(&page::read(problem).ok().flatten().unwrap_or_default());
    let title = markdown::title(&page::split_title(problem, &text).0).unwrap_or_default();
    let (page, facts) = (Page::parse(&text), facts::list(problem));
    let statement = page.section("Problem").into_iter().flat_map(|it| it.events.iter().cloned());
    let statement = statement.skip_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let text = words(statement.chain(markdown::parse(&facts)).collect());
    let text = format!("{text} {}", problem.original_title.as_deref().unwrap_or_default());
    let (id, address) = (problem.id.clone(), problem.url.clone().unwrap_or_default());
    Entry { text, id, address, ..Entry::new(Kind::Problem, place, title) }
}

pub(super) fn practice_problems(course: &Course) -> Vec<Entry> {
    let mut entries = Vec::new();
    for chapter in &course.chapters {
        for row in practice::unsolved(course, chapter).unwrap_or_default() {
            let title = format!("Codeforces {}: {}", row.number, row.title);
            let mut entry = Entry::new(Kind::Practice, &chapter.path, title);
            entry.url += "#more-practice";
            entry.text =
                format!("Rated {}, with no solution here. The link tells its topic.", row.rating);
            entries.push(Entry { id: row.id, address: row.address, ..entry });
        }
    }
    entries
}

/// The text on one line, with formulas as one would type them, such as `10^9`.
fn words(events: Vec<Event>) -> String {
    let piece = |event: Event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::InlineMath(latex) | Event::DisplayMath(latex) => maths::to_text(&latex),
        Event::Start(_) | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {
            String::new()
        }
        _ => " ".to_owned(),
    };
    one_line(&String::from_iter(events.into_iter().map(piece)))
}
