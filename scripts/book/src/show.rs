//! One problem in the terminal, with as much of its solution as was asked for.

use anyhow::{Result, ensure};
use catalog::{Comparison, Problem};
use pulldown_cmark::Event;

use crate::contents::Catalog;
use crate::markdown::{self, escape};
use crate::page::{self, Page, Section};
use crate::terminal::{self, Screen};

/// A longer sample would push the statement off the screen.
const LONGEST_SAMPLE: usize = 1000;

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
    catalog: &Catalog,
    problem: &Problem,
    reveal: Reveal,
    screen: Screen,
) -> Result<String> {
    let text = page::read(catalog, problem)?.unwrap_or_else(|| page::placeholder(problem));
    let text = page::with_facts(catalog, problem, &text);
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
    parts.extend(sample(catalog, problem).map(|sample| of_text(&sample)));
    for (number, hint) in (1..).zip(&hints[..shown]) {
        parts.extend([of_text(&format!("## Hint {number} of {count}")), of_events(hint)]);
    }
    if reveal == Reveal::Solution {
        let is_elsewhere =
            |s: &&Section| ["Problem", "Hints", page::TRY_IT].iter().any(|it| s.is(it));
        let rest = page.sections.iter().filter(|section| !is_elsewhere(section));
        parts.extend(rest.map(|section| of_events(&section.events)));
        for source in page::sources(catalog, problem).iter().filter(|path| path.ends_with(".rs")) {
            let code = markdown::code_block("", &markdown::read(&catalog.root, source)?);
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
    next.push(vec![format!("{}:", page::TRY_IT), page::try_command(problem)]);
    parts.push(terminal::columns(&next, usize::MAX).join("\n") + "\n");
    parts.retain(|part| !part.is_empty());
    Ok(parts.join("\n"))
}

/// The first sample as Markdown. An interactive problem's cases are not what its program reads.
fn sample(catalog: &Catalog, problem: &Problem) -> Option<String> {
    let read = |extension: &str| {
        let path = format!("testdata/{}/sample-1.{extension}", problem.id);
        let text = markdown::read(&catalog.root, &path).ok()?;
        (text.len() <= LONGEST_SAMPLE).then(|| markdown::code_block("", &text))
    };
    if problem.compare == Comparison::Interactor {
        return None;
    }
    Some(format!("## Sample\nInput:\n{}Output:\n{}", read("in")?, read("out")?))
}
