//! The sidebar. The buttons for next and previous follow its order.

use std::collections::BTreeMap;

use catalog::course::Course;

use super::workspace;
use crate::contents::{COURSE, MISTAKES, NEW_GAME, README, WHAT_NEXT};
use crate::markdown::escape;
use crate::mixed_set::MixedSet;
use crate::page;

/// The Markdown link to each page that is not listed yet, by the page's path in the workspace.
#[derive(Default)]
pub(super) struct Summary(BTreeMap<String, String>);

impl Summary {
    pub fn add(&mut self, path: &str, name: &str, place: &str) {
        self.0.insert(path.to_owned(), format!("[{}](<{place}>)", escape(name)));
    }

    pub fn text(mut self, course: &Course, front_page: &str, docs: &[String]) -> String {
        let mut summary = format!("{}\n", self.0.remove(front_page).unwrap_or_default());
        let mut sections = vec![("Course".to_owned(), self.take([COURSE, NEW_GAME], ""))];
        for (number, part) in (1..).zip(course.parts()) {
            sections.extend(part.title.map(|title| (escape(&title), String::new())));
            let (_, list) = sections.last_mut().expect("there is a first");
            for (chapter, problems) in part.lessons {
                *list += &self.take([&chapter.path], "");
                *list += &self.take(problems.into_iter().map(page::path), "  ");
            }
            *list += &self.take(MixedSet::of_part(course, number).map(|set| set.path()), "");
            *list += &self.take(part.mixed_set.into_iter().map(page::path), "  ");
        }
        sections.last_mut().expect("there is a first").1 += &self.take([MISTAKES, WHAT_NEXT], "");
        sections
            .push(("Other problems".into(), self.take(course.problems.iter().map(page::path), "")));
        sections.push((
            "Manual".into(),
            self.take([workspace::PAGE, README], "") + &self.take(docs, ""),
        ));
        for (title, list) in sections.iter().filter(|(_, list)| !list.is_empty()) {
            summary += &format!("\n# {title}\n\n{list}");
        }
        let files: Vec<String> = self.0.keys().cloned().collect();
        if !files.is_empty() {
            summary += "\n---\n\n- [Linked files]()\n";
        }
        summary + &self.take(files, "  ")
    }

    fn take(&mut self, paths: impl IntoIterator<Item: AsRef<str>>, indent: &str) -> String {
        let links = paths.into_iter().filter_map(|path| self.0.remove(path.as_ref()));
        links.map(|link| format!("{indent}- {link}\n")).collect()
    }
}
