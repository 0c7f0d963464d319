//! The hard problems that close a part. The files list them in the course, and the site gives each set a page.

use catalog::Problem;
use catalog::course::{Course, MIXED_SET};

use crate::contents::{COURSE, previous_and_next, way_to_start};
use crate::markdown::escape;
use crate::{index, links};

pub(crate) struct MixedSet<'a> {
    /// That of its part, from 1.
    pub number: usize,
    part: String,
    problems: Vec<&'a Problem>,
}

impl<'a> MixedSet<'a> {
    pub fn all(course: &'a Course) -> Vec<Self> {
        let parts = (1..).zip(course.parts()).filter(|(_, part)| !part.mixed_set.is_empty());
        let sets = parts.map(|(number, part)| Self {
            number,
            part: part.title.unwrap_or_default(),
            problems: part.mixed_set,
        });
        sets.collect()
    }

    /// The set of the part with this number, from 1.
    pub fn of_part(course: &'a Course, number: usize) -> Option<Self> {
        Self::all(course).into_iter().find(|set| set.number == number)
    }

    pub fn name(&self) -> String {
        format!("{MIXED_SET} {}", self.number)
    }

    /// Its place in the course's list. On the site, a link there leads to [`Self::path`].
    pub fn anchor(&self) -> String {
        format!("mixed-set-{}", self.number)
    }

    /// Of its page, which only the site has.
    pub fn path(&self) -> String {
        format!("docs/{}.md", self.anchor())
    }

    /// A Markdown link to it in the file `from`.
    pub fn link(&self, from: &str, text: &str) -> String {
        format!("[{text}]({}#{})", links::relative(from, COURSE), self.anchor())
    }

    pub fn in_course(&self, course: &Course) -> String {
        format!(
            "\n<a id=\"{}\"></a>**{}**, with the topics hidden.{}\n\n{}",
            self.anchor(),
            self.link(COURSE, &self.name()),
            way_to_start(course, COURSE).map(|it| format!(" {it}")).unwrap_or_default(),
            index::items(&self.problems, COURSE, ""),
        )
    }

    pub fn page(&self, course: &Course) -> String {
        let path = self.path();
        format!(
            "# {}\n\n\
             These are the hard problems that close **{}**. Each may need any chapter so far. As in a \
             contest, nothing tells you which: finding the idea is part of the problem. {}\n\n\
             No chapter depends on them, so they can wait for a second pass. Each has hints, and its \
             topics are folded below those.\n\n\
             From easy to hard, with the difficulty out of 5:\n\n{}{}",
            self.name(),
            escape(&self.part),
            way_to_start(course, &path).unwrap_or_default(),
            index::items(&self.problems, &path, ""),
            previous_and_next(course, &path),
        )
    }
}
