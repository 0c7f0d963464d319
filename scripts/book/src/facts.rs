//! A problem's metadata in words.

use catalog::{Comparison, Problem, Unconfirmed};

use crate::contents::Catalog;
use crate::links;
use crate::markdown::escape;

/// The title, followed by the original one where it differs.
pub(crate) fn full_title(problem: &Problem) -> String {
    match &problem.original_title {
        Some(original) if *original != problem.title => format!("{} ({original})", problem.title),
        _ => problem.title.clone(),
    }
}

pub(crate) fn difficulty(problem: &Problem) -> String {
    problem.difficulty.map_or("-".to_owned(), |difficulty| difficulty.to_string())
}

/// The topics as Markdown for the file `from`, each linked to its chapter if it has one.
pub(crate) fn topic_links(catalog: &Catalog, problem: &Problem, from: &str) -> String {
    let link = |topic: &String| match catalog.chapter(topic) {
        Some(chapter) => links::to_file(from, topic, &chapter.path),
        None => escape(topic),
    };
    problem.topics.iter().map(link).collect::<Vec<_>>().join(", ")
}

/// The facts that the page at `from` leaves to the metadata, as a Markdown list.
pub(crate) fn list(catalog: &Catalog, problem: &Problem, from: &str) -> String {
    let seconds = problem.time_limit_ms as f64 / 1000.0;
    let interactive = if problem.compare == Comparison::Interactor { ", interactive" } else { "" };
    let unconfirmed: Vec<_> = problem.unconfirmed.iter().map(|&fact| words(fact)).collect();
    let facts = [
        ("Id", escape(&format!("{}, on {}", problem.id, problem.judge))),
        ("Limits", format!("{seconds} s, {} MB{interactive}", problem.memory_limit_mb)),
        ("Difficulty", problem.difficulty.map(|n| format!("{n} of 5")).unwrap_or_default()),
        ("Topics", topic_links(catalog, problem, from)),
        ("Unconfirmed", unconfirmed.join(", ")),
    ];
    let known = facts.iter().filter(|(_, value)| !value.is_empty());
    known.map(|(label, value)| format!("- **{label}:** {value}\n")).collect()
}

fn words(fact: Unconfirmed) -> String {
    if fact == Unconfirmed::Url { "link".to_owned() } else { fact.slug().replace('-', " ") }
}
