//! What a workspace has to study: its problems and the guide's chapters.

use std::path::PathBuf;

use catalog::{Problem, Workspace};

use crate::{links, markdown};

/// The topics in course order, one to a line. `TOPIC.md` beside it is that topic's chapter.
/// A line that starts with `#` starts a part, and names it.
const ORDER: &str = "docs/theory/order.txt";
pub(crate) const README: &str = "README.md";
pub(crate) const COURSE: &str = "docs/course.md";
pub(crate) const LIST_START: &str = "<!-- problems:start -->";
pub(crate) const LIST_END: &str = "<!-- problems:end -->";

/// The problems whose metadata can be read, and the chapters that they belong to.
pub struct Catalog {
    pub(crate) root: PathBuf,
    pub(crate) problems: Vec<Problem>,
    /// With or without a chapter yet.
    pub(crate) topics: Vec<String>,
    pub(crate) chapters: Vec<Chapter>,
    skipped: Vec<String>,
}

pub(crate) struct Chapter {
    pub slug: String,
    /// From the workspace's root.
    pub path: String,
    /// With the Chinese term in brackets.
    pub title: String,
    /// The title of its part, if the course has parts.
    pub part: Option<String>,
}

impl Catalog {
    /// Reads the workspace. A problem with bad metadata is [skipped](Self::skipped).
    pub fn load(workspace: &Workspace) -> Self {
        let root = workspace.root().to_owned();
        let (mut problems, mut skipped) = (Vec::new(), Vec::new());
        for problem in workspace.problems() {
            match problem {
                Ok(problem) => problems.push(problem),
                Err(error) => skipped.push(markdown::one_line(&format!("{error:#}"))),
            }
        }
        let order = markdown::read(&root, ORDER).unwrap_or_default();
        let mut topics = Vec::new();
        // Each part's title, and the index of its first topic.
        let mut parts = Vec::new();
        for line in order.lines() {
            match line.trim().strip_prefix('#') {
                Some(name) => {
                    parts
                        .push((format!("Part {}: {}", parts.len() + 1, name.trim()), topics.len()));
                }
                None => topics.extend(line.split_whitespace().map(String::from)),
            }
        }
        // A chapter that the order forgets comes last. Other notes have no list of problems.
        for path in links::entries(&root, "docs/theory") {
            let slug = path.strip_prefix("docs/theory/").and_then(|name| name.strip_suffix(".md"));
            if let Some(slug) = slug.filter(|slug| !topics.iter().any(|topic| topic == slug))
                && markdown::read(&root, &path).is_ok_and(|text| text.contains(LIST_START))
            {
                topics.push(slug.to_owned());
            }
        }
        let chapter = |(index, slug): (usize, &String)| {
            let path = format!("docs/theory/{slug}.md");
            let title = markdown::read(&root, &path).ok().and_then(|text| markdown::title(&text));
            let title = title.unwrap_or_else(|| slug.clone());
            let part = parts.iter().rfind(|(_, first)| *first <= index).map(|it| it.0.clone());
            root.join(&path).is_file().then(|| Chapter { slug: slug.clone(), path, title, part })
        };
        let chapters = topics.iter().enumerate().filter_map(chapter).collect();
        Self { root, problems, topics, chapters, skipped }
    }

    /// For each problem that is left out, a line that names its manifest and the fault.
    pub fn skipped(&self) -> &[String] {
        &self.skipped
    }

    pub(crate) fn chapter(&self, topic: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.slug == topic)
    }

    /// The index of the last chapter that `problem` needs.
    pub(crate) fn last_chapter(&self, problem: &Problem) -> Option<usize> {
        self.chapters.iter().rposition(|chapter| chapter.covers(problem))
    }

    /// The problems that `keep` accepts, by difficulty and then in course order.
    pub(crate) fn easiest_first(&self, keep: impl Fn(&Problem) -> bool) -> Vec<&Problem> {
        let mut problems: Vec<_> = self.problems.iter().filter(|problem| keep(problem)).collect();
        problems.sort_by_key(|problem| {
            let chapter = self.last_chapter(problem).unwrap_or(usize::MAX);
            (problem.difficulty.unwrap_or(u8::MAX), chapter)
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
}
