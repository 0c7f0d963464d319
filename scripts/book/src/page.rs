//! A problem's worked solution, `problems/ID/README.md`, and its parts.

use anyhow::Result;
use catalog::Problem;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::links;
use crate::markdown::{self, escape};

const SECTIONS: [&str; 8] =
    ["Problem", "Hints", "Idea", "Proof", "Example", "Complexity", "Traps", "See also"];

pub(crate) fn try_command(problem: &Problem) -> String {
    format!("cargo xtask try {} FILE", markdown::one_line(&problem.id))
}

pub(crate) fn folder(problem: &Problem) -> String {
    format!("problems/{}", problem.id)
}

pub(crate) fn path(problem: &Problem) -> String {
    folder(problem) + "/README.md"
}

pub(crate) fn tests(problem: &Problem) -> String {
    folder(problem) + "/tests/judge.rs"
}

/// The page's text, or `None` if there is no such file.
pub(crate) fn read(problem: &Problem) -> Result<Option<String>> {
    let path = path(problem);
    problem.root().join(&path).exists().then(|| markdown::read(problem.root(), &path)).transpose()
}

/// What stands in for a page that is not written.
pub(crate) fn placeholder(problem: &Problem) -> String {
    let link = problem.url.as_deref().map(|url| links::to_web(url, Some(url))).unwrap_or_default();
    format!("{link}\n\nThere is no worked solution in {}.\n", escape(&path(problem)))
}

/// The page's title line, made from the metadata if it has none, and the rest of it.
pub(crate) fn split_title<'a>(problem: &Problem, text: &'a str) -> (String, &'a str) {
    if let Some((event, range)) = markdown::parse(text).into_offset_iter().next()
        && markdown::starts_heading(&event, HeadingLevel::H1)
    {
        return (text[..range.end].to_owned(), &text[range.end..]);
    }
    let original = problem.original_title.as_ref().filter(|it| **it != problem.title);
    let title = problem.title.clone() + &original.map(|it| format!(" ({it})")).unwrap_or_default();
    (format!("# {}\n\n", escape(&title)), text)
}

/// The paths of the files that make up the solution, `src/main.rs` first.
pub(crate) fn sources(problem: &Problem) -> Vec<String> {
    let folder = folder(problem);
    let mut sources = links::files_under(problem.root(), &format!("{folder}/src"), ".rs");
    sources.sort_by_key(|path| !path.ends_with("/src/main.rs"));
    sources.extend(problem.cpp_source().map(|_| format!("{folder}/submit.cpp")));
    sources
}

/// A page cut at its `##` headings.
pub(crate) struct Page<'a> {
    /// The title and whatever else comes before the first section.
    pub opening: Vec<Event<'a>>,
    pub sections: Vec<Section<'a>>,
}

pub(crate) struct Section<'a> {
    name: String,
    /// The heading and what follows it.
    pub events: Vec<Event<'a>>,
}

impl<'a> Page<'a> {
    pub fn parse(text: &'a str) -> Self {
        let events: Vec<Event> = markdown::parse(text).collect();
        let is_start = |event: &Event| markdown::starts_heading(event, HeadingLevel::H2);
        let mut page = Self { opening: Vec::new(), sections: Vec::new() };
        for part in events.chunk_by(|_, next| !is_start(next)) {
            if is_start(&part[0]) {
                let name = markdown::heading_text(part.iter().cloned());
                page.sections.push(Section { name, events: part.to_vec() });
            } else {
                page.opening = part.to_vec();
            }
        }
        page
    }

    pub fn section(&self, name: &str) -> Option<&Section<'a>> {
        self.sections.iter().find(|section| section.is(name))
    }

    /// Each `<details>` under Hints. If there is none, any text there counts as one hint.
    pub fn hints(&self) -> Vec<&[Event<'a>]> {
        let Some(Section { events, .. }) = self.section("Hints") else { return Vec::new() };
        let heading = events.iter().position(|e| matches!(e, Event::End(TagEnd::Heading(_))));
        let body = &events[heading.map_or(0, |end| end + 1)..];
        let opens = |event: &Event| matches!(event, Event::Html(html) if html.contains("<details"));
        match body.iter().position(opens) {
            Some(first) => body[first..].chunk_by(|_, next| !opens(next)).collect(),
            None if body.iter().any(|e| matches!(e, Event::Start(Tag::Paragraph | Tag::Item))) => {
                vec![body]
            }
            None => Vec::new(),
        }
    }

    /// What a finished page has and this one lacks, in words.
    pub fn gaps(&self) -> Vec<String> {
        let gap = |name: &&str| match self.section(name) {
            None => Some(format!("the section `## {name}` is missing")),
            Some(section) if section.is_empty() => {
                Some(format!("the section `## {name}` is empty"))
            }
            Some(_) => None,
        };
        SECTIONS.iter().filter_map(gap).collect()
    }
}

impl Section<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn is_empty(&self) -> bool {
        let mut body =
            self.events.iter().skip_while(|e| !matches!(e, Event::End(TagEnd::Heading(_))));
        !body.any(|event| match event {
            Event::Html(html) => html.contains("<details"),
            Event::Start(tag) => *tag != Tag::HtmlBlock,
            _ => false,
        })
    }
}
