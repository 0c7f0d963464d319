//! Finds links that lead to a problem before the course has reached it.

use catalog::course::{Course, LIST_START};
use pulldown_cmark::{Event, Tag};

use super::fault::Fault;
use crate::{layout, links, markdown, page};

/// A problem's page may link to earlier problems, and a chapter to its own too. A mixed set can wait
/// for a second pass, so its problems are never behind the reader.
pub(super) fn links_ahead(course: &Course) -> Vec<Fault> {
    let mut ahead = Vec::from_iter(course.steps().into_iter().map(|(it, _)| page::folder(it)));
    let mixed = course.problems.iter().filter(|problem| course.is_mixed(problem));
    let (mixed, mut faults) = (Vec::from_iter(mixed.map(page::folder)), Vec::new());
    let mut check = |path: &str, ahead: &[String]| {
        let text = markdown::read(&course.root, path).unwrap_or_default();
        // What is generated says where it leads, or is folded as a spoiler.
        let written = layout::bare(text.split(LIST_START).next().unwrap_or_default());
        for link in links_in(&written).filter(|link| !links::is_external(link)) {
            let target = links::resolve(path, &link).map(|it| it.path + "/").unwrap_or_default();
            let leads_into = |folder: &String| {
                let folder = format!("{folder}/");
                target.starts_with(&folder) && !path.starts_with(&folder)
            };
            let cause = if ahead.iter().any(leads_into) {
                "it gives away a problem that comes later in the course"
            } else if mixed.iter().any(leads_into) {
                "it gives away a problem of a mixed set"
            } else {
                continue;
            };
            faults.push(Fault::unfinished(format!("{path}: bad link `{link}`: {cause}")));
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
