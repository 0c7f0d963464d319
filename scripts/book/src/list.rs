//! The problems of a topic or a judge, as a table or as JSON.

use anyhow::{Result, bail};
use catalog::course::Course;
use catalog::{Judge, Problem};
use plumbing::text::simplify;
use serde::Serialize;

use crate::markdown::one_line;
use crate::screen::{Screen, columns};

/// The problems that have the topic and the judge, where given, from easy to hard.
///
/// A topic is its slug in any letter case, or a part of its slug or of its chapter's title that
/// fits no other, such as `威佐夫`.
pub fn select<'a>(
    course: &'a Course,
    topic: Option<&str>,
    judge: Option<Judge>,
) -> Result<Vec<&'a Problem>> {
    let topic = topic.map(|spelling| find_topic(course, spelling)).transpose()?;
    Ok(course.easiest_first(|problem| {
        let has =
            |topic: &String| course.open_topics(problem).iter().any(|it| simplify(it) == *topic);
        judge.is_none_or(|judge| problem.judge == judge) && topic.as_ref().is_none_or(has)
    }))
}

/// The topic that `spelling` stands for, [simplified](simplify).
fn find_topic(course: &Course, spelling: &str) -> Result<String> {
    let mut known: Vec<&str> = course.topics.iter().map(String::as_str).collect();
    for topic in course.problems.iter().flat_map(|problem| &problem.topics) {
        if !known.iter().any(|known| simplify(known) == simplify(topic)) {
            known.push(topic);
        }
    }
    let wanted = simplify(spelling);
    if known.iter().any(|topic| simplify(topic) == wanted) {
        return Ok(wanted);
    }
    let fits = |topic: &&str| {
        let title = course.chapter(topic).map_or("", |chapter| &chapter.title);
        !wanted.is_empty() && [*topic, title].iter().any(|name| simplify(name).contains(&wanted))
    };
    match known.iter().copied().filter(fits).collect::<Vec<_>>()[..] {
        [topic] => Ok(simplify(topic)),
        [] => bail!("unknown topic {spelling:?}; the topics are {}", one_line(&known.join(", "))),
        ref several => bail!("the topic {spelling:?} could be {}", one_line(&several.join(" or "))),
    }
}

/// A heading, and one line for each problem.
pub fn table(course: &Course, problems: &[&Problem], screen: Screen) -> String {
    let heading = ["ID", "JUDGE", "DIFFICULTY", "TOPICS", "TITLE"].map(|name| screen.bold(name));
    let rows = problems.iter().map(|problem| {
        let topics = match course.open_topics(problem) {
            [] if course.is_mixed(problem) => "(mixed set)".into(),
            [] => "-".into(),
            topics => topics.join(","),
        };
        let difficulty = problem.difficulty.map_or("-".to_owned(), |it| it.to_string());
        [&problem.id, problem.judge.slug(), &difficulty, &topics, &problem.title].map(one_line)
    });
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(rows).map(Vec::from).collect();
    columns(&rows, usize::MAX).into_iter().map(|row| row + "\n").collect()
}

/// The keys are those of the manifest. `docs/studying.md` lists them.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Entry<'a> {
    id: &'a str,
    judge: &'a str,
    url: Option<&'a str>,
    title: &'a str,
    original_title: Option<&'a str>,
    time_limit_ms: u64,
    memory_limit_mb: u64,
    topics: &'a [String],
    difficulty: Option<u8>,
    unconfirmed: Vec<&'a str>,
}

impl<'a> Entry<'a> {
    pub fn of(course: &Course, problem: &'a Problem) -> Self {
        Self {
            id: &problem.id,
            judge: problem.judge.slug(),
            url: problem.url.as_deref(),
            title: &problem.title,
            original_title: problem.original_title.as_deref(),
            time_limit_ms: problem.time_limit_ms,
            memory_limit_mb: problem.memory_limit_mb,
            topics: course.open_topics(problem),
            difficulty: problem.difficulty,
            unconfirmed: problem.unconfirmed.iter().map(|fact| fact.slug()).collect(),
        }
    }
}

/// A JSON array with an object for each problem.
pub fn json(course: &Course, problems: &[&Problem]) -> Result<String> {
    let entries = Vec::from_iter(problems.iter().map(|problem| Entry::of(course, problem)));
    Ok(serde_json::to_string_pretty(&entries)? + "\n")
}
