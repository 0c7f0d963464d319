//! A problem's metadata and samples in words.

use std::path::Path;

use catalog::course::Course;
use catalog::{Case, Comparison, Problem, Unconfirmed};

use crate::links;
use crate::markdown::{code_block, escape};

/// A longer sample would push the statement off the screen.
const LONGEST_SAMPLE: usize = 1000;

/// The topics as Markdown for the file `from`, each linked to its chapter if it has one.
pub(crate) fn topic_links(course: &Course, problem: &Problem, from: &str) -> String {
    let link = |topic: &String| match course.chapter(topic) {
        Some(chapter) => links::to_file(from, topic, &chapter.path),
        None => escape(topic),
    };
    problem.topics.iter().map(link).collect::<Vec<_>>().join(", ")
}

/// The facts that give nothing away, as a Markdown list.
pub(crate) fn list(problem: &Problem) -> String {
    let local_name = problem.judge.local_name().map(|name| format!(" ({name})"));
    let id = format!("{}, on {}{}", problem.id, problem.judge, local_name.unwrap_or_default());
    let seconds = problem.time_limit_ms as f64 / 1000.0;
    let interactive = if problem.compare == Comparison::Interactor { ", interactive" } else { "" };
    let unconfirmed: Vec<_> = problem.unconfirmed.iter().map(|&fact| words(fact)).collect();
    let facts = [
        ("Id", escape(&id)),
        ("Limits", format!("{seconds} s, {} MB{interactive}", problem.memory_limit_mb)),
        ("Difficulty", problem.difficulty.map(|n| format!("{n} of 5")).unwrap_or_default()),
        ("Unconfirmed", unconfirmed.join(", ")),
    ];
    let known = facts.iter().filter(|(_, value)| !value.is_empty());
    known.map(|(label, value)| format!("- **{label}:** {value}\n")).collect()
}

/// A Markdown section for each sample, which ends with what `after` makes of it.
pub(crate) fn samples(problem: &Problem, after: fn(&Problem, &Case) -> String) -> String {
    let mut cases = problem.cases().unwrap_or_default();
    cases.retain(Case::is_sample);
    let mark =
        if problem.unconfirmed.contains(&Unconfirmed::Sample) { " (unconfirmed)" } else { "" };
    let [input, output] = match problem.compare {
        Comparison::Interactor => ["The interactor starts from", "The result that it demands"],
        _ => ["Input", "Output"],
    };
    let block = |path: &Path| match plumbing::file::read(path) {
        Ok(text) if text.len() <= LONGEST_SAMPLE => code_block("text", &text),
        Ok(_) => format!("It is too long to show. See testdata/{}.\n", escape(&problem.id)),
        Err(_) => format!("See testdata/{}.\n", escape(&problem.id)),
    };
    let section = |(number, case): (usize, &Case)| {
        let number = if cases.len() > 1 { format!(" {number}") } else { String::new() };
        let (given, wanted) = (block(&case.input), block(&case.expected) + &after(problem, case));
        format!("\n## Sample{number}{mark}\n\n{input}:\n\n{given}\n{output}:\n\n{wanted}")
    };
    (1..).zip(&cases).map(section).collect()
}

fn words(fact: Unconfirmed) -> String {
    if fact == Unconfirmed::Url { "link".to_owned() } else { fact.slug().replace('-', " ") }
}
