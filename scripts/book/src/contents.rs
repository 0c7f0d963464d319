//! What a workspace has to study: its problems and the guide's chapters.

use std::path::PathBuf;

use catalog::{Problem, Workspace};

use crate::{links, markdown, page};

/// The topics in course order, one to a line. `TOPIC.md` beside it is that topic's chapter.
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
        let mut topics: Vec<String> = order.split_whitespace().map(String::from).collect();
        // A chapter that the order forgets comes last. Other notes have no list of problems.
        for path in links::entries(&root, "docs/theory") {
            let slug = path.strip_prefix("docs/theory/").and_then(|name| name.strip_suffix(".md"));
            if let Some(slug) = slug.filter(|slug| !topics.iter().any(|topic| topic == slug))
                && markdown::read(&root, &path).is_ok_and(|text| text.contains(LIST_START))
            {
                topics.push(slug.to_owned());
            }
        }
        let chapter = |slug: &String| {
            let path = format!("docs/theory/{slug}.md");
            let title = markdown::read(&root, &path).ok().and_then(|text| markdown::title(&text));
            let title = title.unwrap_or_else(|| slug.clone());
            root.join(&path).is_file().then(|| Chapter { slug: slug.clone(), path, title })
        };
        let chapters = topics.iter().filter_map(chapter).collect();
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

    /// The problems that are ready to be tried after the chapter with this index, or in no chapter.
    pub(crate) fn practice(&self, chapter: Option<usize>) -> Vec<&Problem> {
        self.easiest_first(|problem| self.last_chapter(problem) == chapter)
    }

    /// The paths of the course's pages: its front page, then each chapter followed by its problems.
    pub(crate) fn course(&self) -> Vec<String> {
        let mut course = vec![COURSE.to_owned()];
        for (index, chapter) in self.chapters.iter().enumerate() {
            course.push(chapter.path.clone());
            course.extend(self.practice(Some(index)).into_iter().map(page::path));
        }
        course
    }

    /// Links for the page at `path` to its neighbours in the course.
    pub(crate) fn previous_and_next(&self, path: &str) -> String {
        let mut course = self.course();
        course.retain(|stop| self.root.join(stop).is_file());
        let Some(at) = course.iter().position(|stop| stop == path) else { return String::new() };
        let link = |text, at: usize| Some(links::to_file(path, text, course.get(at)?));
        let links = [link("Previous", at.wrapping_sub(1)), link("Next", at + 1)];
        format!("\nIn the course: {}\n", Vec::from_iter(links.into_iter().flatten()).join(" · "))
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
