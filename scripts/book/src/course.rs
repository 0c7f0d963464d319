//! The order of study: parts, their chapters, and the problems that follow each.

use catalog::Problem;

use crate::contents::{COURSE, Catalog, Chapter};
use crate::{links, page};

/// From this difficulty on, finding the topic is part of the problem.
const HARD: u8 = 4;
pub(crate) const MIXED_SET: &str = "Mixed set";

pub(crate) struct Part<'a> {
    /// Such as "Part 1: Reasoning about games". A course that is not divided has none.
    pub title: Option<String>,
    /// Each chapter, with the problems that are ready to be tried after it.
    pub lessons: Vec<(&'a Chapter, Vec<&'a Problem>)>,
    /// The hard problems, in an order that tells nothing of their chapters.
    pub mixed_set: Vec<&'a Problem>,
}

impl Catalog {
    pub(crate) fn course(&self) -> Vec<Part<'_>> {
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

    /// Whether `chapter` is the last that `problem` needs.
    pub(crate) fn follows(&self, problem: &Problem, chapter: &Chapter) -> bool {
        self.last_chapter(problem).is_some_and(|last| self.chapters[last].slug == chapter.slug)
    }

    /// Whether `problem` is in the mixed set of a part.
    pub(crate) fn is_mixed(&self, problem: &Problem) -> bool {
        let part = self.last_chapter(problem).and_then(|last| self.chapters[last].part.as_ref());
        part.is_some() && problem.difficulty >= Some(HARD)
    }

    /// Links for the page at `path` to its neighbours in the course.
    pub(crate) fn previous_and_next(&self, path: &str) -> String {
        let mut stops = vec![COURSE.to_owned()];
        for part in self.course() {
            for (chapter, problems) in part.lessons {
                stops.push(chapter.path.clone());
                stops.extend(problems.into_iter().map(page::path));
            }
            stops.extend(part.mixed_set.into_iter().map(page::path));
        }
        stops.retain(|stop| self.root.join(stop).is_file());
        let Some(at) = stops.iter().position(|stop| stop == path) else { return String::new() };
        let link = |text, at: usize| Some(links::to_file(path, text, stops.get(at)?));
        let links = [link("Previous", at.wrapping_sub(1)), link("Next", at + 1)];
        format!("\nIn the course: {}\n", Vec::from_iter(links.into_iter().flatten()).join(" · "))
    }
}
