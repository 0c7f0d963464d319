//! One problem in the terminal, with as much of its solution as was asked for.

use anyhow::{Result, ensure};
use catalog::Problem;
use catalog::course::Course;
use pulldown_cmark::Event;

use crate::markdown::{self, escape};
use crate::page::{self, Page, Section};
use crate::screen::{Screen, columns};
use crate::{facts, layout, terminal};

/// How much to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    /// The statement and this many hints, from the first.
    Hints(usize),
    /// The whole page and the source.
    Solution,
}

/// The text to print. Asking for a hint that doesn't exist is an error.
pub fn render(
    course: &Course,
    problem: &Problem,
    reveal: Reveal,
    screen: Screen,
) -> Result<String> {
    let text = page::read(problem)?.unwrap_or_else(|| page::placeholder(problem));
    let text = layout::bare(&text);
    let (title, rest) = page::split_title(problem, &text);
    let text = format!("{title}\n{}\n<!-- -->\n\n{rest}", facts::list(problem));
    let page = Page::parse(&text);
    let hints = page.hints();
    let (id, count) = (&problem.id, hints.len());
    let shown = if let Reveal::Hints(shown) = reveal { shown } else { count };
    ensure!(shown <= count, "there is no hint {shown}: {id} has {count}");

    let path = page::path(problem);
    let of_events = |events: &[Event]| terminal::render(events, &path, screen);
    let of_text = |text: &str| of_events(&markdown::parse(text).collect::<Vec<_>>());
    let mut parts = vec![of_events(&page.opening)];
    parts.extend(page.section("Problem").map(|section| of_events(&section.events)));
    parts.push(of_text(&facts::samples(problem, |_, _| String::new())));
    for (number, hint) in (1..).zip(&hints[..shown]) {
        parts.extend([of_text(&format!("## Hint {number} of {count}")), of_events(hint)]);
    }
    if reveal == Reveal::Solution {
        let topics = facts::topic_links(course, problem, &path);
        parts.extend((!topics.is_empty()).then(|| of_text(&format!("## Topics\n{topics}"))));
        let is_elsewhere = |s: &&Section| ["Problem", "Hints", "Try it"].iter().any(|it| s.is(it));
        let rest = page.sections.iter().filter(|section| !is_elsewhere(section));
        parts.extend(rest.map(|section| of_events(&section.events)));
        for source in page::sources(problem).iter().filter(|path| path.ends_with(".rs")) {
            let code = markdown::code_block("", &markdown::read(&course.root, source)?);
            parts.push(of_text(&format!("## {}\n{code}", escape(source))));
        }
    }
    let command = format!("cargo xtask show {id}");
    let mut next: Vec<Vec<String>> = (shown + 1..=count)
        .map(|number| vec![format!("Hint {number}:"), format!("{command} --hint {number}")])
        .collect();
    if reveal != Reveal::Solution {
        next.push(vec!["Solution:".to_owned(), format!("{command} --solution")]);
    }
    next.push(vec!["Try it:".to_owned(), page::try_command(problem)]);
    parts.push(columns(&next, usize::MAX).join("\n") + "\n");
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("\n"))
}
