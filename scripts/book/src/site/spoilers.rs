//! Finds links that lead to a problem before the course has reached it.

use catalog::course::{Course, LIST_START};
use pulldown_cmark::{Event, Tag};

use super::fault::Fault;
use crate::{layout, links, markdown, page};

/// A problem's page may link to earlier problems, and a chapter to its own too.
pub(super) fn links_ahead(course: &Course) -> Vec<Fault> {
    let mut ahead = Vec::from_iter(course.steps().into_iter().map(|(it, _)| page::folder(it)));
    let mut faults = Vec::new();
    let mut check = |path: &str, ahead: &[String]| {
        let text = markdown::read(&course.root, path).unwrap_or_default();
        // What is generated says where it leads, or is folded as a spoiler.
        let written = layout::bare(text.split(LIST_START).next().unwrap_or_default());
        for link in links_in(&written).filter(|link| !links::is_external(link)) {
            let target = links::resolve(path, &link).map(|it| it.path + "/").unwrap_or_default();
            if ahead.iter().any(|folder| target.starts_with(&format!("{folder}/"))) {
                let cause = "it gives away a problem that comes later in the course";
                faults.push(Fault::unfinished(format!("{path}: bad link `{link}`: {cause}")));
            }
        }
    };
    for part in course.parts() {
        let lessons = part.lessons.into_iter().map(|(chapter, its)| (Some(chapter), its));
        for (chapter, problems) in lessons.chain([(None, part.mixed_set)]) {
            chapter.into_iter().for_each(|it| check(&it.path, &ahead[problems.len()..]));
            for problem in problems {
                ahead.remove(0);
                check(&page::path(problem), &ahead);
            }
        }
    }
    faults
}

fn links_in(text: &str) -> impl Iterator<Item = String> {
    markdown::parse(text).flat_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => vec![dest_url.to_string()],
        Event::Html(html) | Event::InlineHtml(html) => {
            markdown::html_tags(&html).filter_map(|tag| markdown::attribute(&tag, "href")).collect()
        }
        _ => Vec::new(),
    })
}
