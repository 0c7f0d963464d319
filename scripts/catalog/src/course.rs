//! The order of study: parts, their chapters, and the problems that follow each.

use std::path::PathBuf;

use plumbing::text::one_line;
use walkdir::WalkDir;

use crate::{Problem, Workspace};

/// Holds `TOPIC.md` for each chapter, and `order.txt` with the topics in course order.
/// A line there that starts with `#` starts a part, and names it. Ids after a topic and a colon
/// come first among that chapter's problems of their difficulty.
const THEORY: &str = "docs/theory";
/// Starts a page's list of problems, and so tells a chapter from other notes.
pub const LIST_START: &str = "<!-- problems:start -->";
pub const MIXED_SET: &str = "Mixed set";
/// From this difficulty on, finding the topic is part of the problem.
const HARD: u8 = 4;

/// The problems whose metadata can be read, and the chapters that they belong to.
#[derive(Clone)]
pub struct Course {
    pub root: PathBuf,
    pub problems: Vec<Problem>,
    /// With or without a chapter yet.
    pub topics: Vec<String>,
    pub chapters: Vec<Chapter>,
    pub skipped: Vec<String>,
    openers: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct Chapter {
    pub slug: String,
    /// From the workspace's root.
    pub path: String,
    /// With the Chinese term in brackets.
    pub title: String,
    /// The title of its part, if the course has parts.
    pub part: Option<String>,
}

pub struct Part<'a> {
    /// Such as "Part 1: Reasoning about games". A course that is not divided has none.
    pub title: Option<String>,
    /// Each chapter, with the problems that are ready to be tried after it.
    pub lessons: Vec<(&'a Chapter, Vec<&'a Problem>)>,
    /// The hard problems, in an order that tells nothing of their chapters.
    pub mixed_set: Vec<&'a Problem>,
}

impl Course {
    /// `title_of` finds the title in a chapter's text, as this crate parses no Markdown.
    pub fn load(workspace: &Workspace, title_of: fn(&str) -> Option<String>) -> Self {
        let root = workspace.root().to_owned();
        let (mut problems, mut skipped) = (Vec::new(), Vec::new());
        for problem in workspace.problems() {
            match problem {
                Ok(problem) => problems.push(problem),
                Err(error) => skipped.push(one_line(&format!("{error:#}"))),
            }
        }
        let read = |name: &str| plumbing::file::read(&root.join(THEORY).join(name));
        let (mut topics, mut openers) = (Vec::new(), Vec::new());
        // Each part's title, and the index of its first topic.
        let mut parts = Vec::new();
        for line in read("order.txt").unwrap_or_default().lines() {
            match line.trim().strip_prefix('#') {
                Some(name) => {
                    parts
                        .push((format!("Part {}: {}", parts.len() + 1, name.trim()), topics.len()));
                }
                None => {
                    let (names, ids) = line.split_once(':').unwrap_or((line, ""));
                    topics.extend(names.split_whitespace().map(String::from));
                    openers.extend(ids.split_whitespace().map(String::from));
                }
            }
        }
        // A chapter that the order forgets comes last.
        let files = WalkDir::new(root.join(THEORY)).max_depth(1).sort_by_file_name();
        for file in files.into_iter().flatten() {
            if let Some(name) = file.file_name().to_str().filter(|name| !name.starts_with('.'))
                && let Some(slug) = name.strip_suffix(".md")
                && !topics.iter().any(|topic| topic == slug)
                && read(name).is_ok_and(|text| text.contains(LIST_START))
            {
                topics.push(slug.to_owned());
            }
        }
        let chapter = |(index, slug): (usize, &String)| {
            let path = format!("{THEORY}/{slug}.md");
            let title = read(&format!("{slug}.md")).ok().and_then(|text| title_of(&text));
            let title = title.unwrap_or_else(|| slug.clone());
            let part = parts.iter().rfind(|(_, first)| *first <= index).map(|it| it.0.clone());
            root.join(&path).is_file().then(|| Chapter { slug: slug.clone(), path, title, part })
        };
        let chapters = topics.iter().enumerate().filter_map(chapter).collect();
        Self { root, problems, topics, chapters, skipped, openers }
    }

    /// The course as every checkout has it, without the user's own problems.
    pub fn published(&self) -> Self {
        let mut course = self.clone();
        course.problems.retain(Problem::is_published);
        course
    }

    pub fn parts(&self) -> Vec<Part<'_>> {
        let mut parts = Vec::new();
        for chapters in self.chapters.chunk_by(|a, b| a.part == b.part) {
            let title = chapters[0].part.clone();
            let mut part = Part { title, lessons: Vec::new(), mixed_set: Vec::new() };
            for chapter in chapters {
                let ready = self.easiest_first(|problem| self.follows(problem, chapter));
                let (mixed, open): (Vec<_>, _) =
                    ready.into_iter().partition(|it| self.is_mixed(it));
                part.lessons.push((chapter, open));
                part.mixed_set.extend(mixed);
            }
            part.mixed_set.sort_by_key(|problem| (problem.difficulty, &problem.id));
            parts.push(part);
        }
        parts
    }

    /// The course's problems in order, each with the chapters to read for it: none in a mixed set,
    /// and otherwise its own, after any just before that have no problems to lead to them.
    pub fn steps(&self) -> Vec<(&Problem, Vec<&Chapter>)> {
        let (mut steps, mut reading) = (Vec::new(), Vec::new());
        for part in self.parts() {
            for (chapter, problems) in part.lessons {
                reading.push(chapter);
                if !problems.is_empty() {
                    steps.extend(problems.into_iter().map(|problem| (problem, reading.clone())));
                    reading.clear();
                }
            }
            steps.extend(part.mixed_set.into_iter().map(|problem| (problem, Vec::new())));
        }
        steps
    }

    pub fn chapter(&self, topic: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.slug == topic)
    }

    /// The index of the last chapter that `problem` needs.
    fn last_chapter(&self, problem: &Problem) -> Option<usize> {
        self.chapters.iter().rposition(|chapter| chapter.covers(problem))
    }

    /// Whether `chapter` is the last that `problem` needs.
    pub fn follows(&self, problem: &Problem, chapter: &Chapter) -> bool {
        self.last_chapter(problem).is_some_and(|last| self.chapters[last].slug == chapter.slug)
    }

    /// Whether `problem` is in the mixed set of a part.
    pub fn is_mixed(&self, problem: &Problem) -> bool {
        let part = self.last_chapter(problem).and_then(|last| self.chapters[last].part.as_ref());
        part.is_some() && problem.difficulty >= Some(HARD)
    }

    /// None for a problem of a mixed set, where finding them is part of the task.
    pub fn open_topics<'a>(&self, problem: &'a Problem) -> &'a [String] {
        if self.is_mixed(problem) { &[] } else { &problem.topics }
    }

    pub fn with_no_chapter(&self) -> Vec<&Problem> {
        self.easiest_first(|problem| self.last_chapter(problem).is_none())
    }

    /// The problems that `keep` accepts, by difficulty and then in course order.
    pub fn easiest_first(&self, keep: impl Fn(&Problem) -> bool) -> Vec<&Problem> {
        let mut problems: Vec<_> = self.problems.iter().filter(|problem| keep(problem)).collect();
        problems.sort_by_key(|problem| {
            // The place of a mixed set's problem must not tell its chapter.
            let chapter = self.last_chapter(problem).filter(|_| !self.is_mixed(problem));
            let opener = self.openers.iter().position(|id| *id == problem.id);
            (
                problem.difficulty.unwrap_or(u8::MAX),
                chapter.unwrap_or(usize::MAX),
                opener.unwrap_or(usize::MAX),
            )
        });
        problems
    }
}

impl Chapter {
    pub fn covers(&self, problem: &Problem) -> bool {
        problem.topics.contains(&self.slug)
    }

    /// The title without the Chinese term.
    pub fn name(&self) -> &str {
        self.title.rsplit_once(" (").map_or(&self.title, |(name, _)| name)
    }

    pub fn name_and_path(&self) -> String {
        one_line(&format!("{} ({})", self.name(), self.path))
    }
}
