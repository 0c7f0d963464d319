//! What a workspace has to study: its problems and the guide's chapters.

use catalog::Workspace;
use catalog::course::Course;

use crate::mixed_set::MixedSet;
use crate::{links, markdown, page};

pub(crate) const README: &str = "README.md";
pub(crate) const COURSE: &str = "docs/course.md";
/// How to start on a game with no topic, as those of the mixed sets are.
pub(crate) const NEW_GAME: &str = "docs/new-game.md";
pub(crate) const MISTAKES: &str = "docs/common-mistakes.md";
/// The course's last page.
pub(crate) const WHAT_NEXT: &str = "docs/what-next.md";

/// Reads the workspace. A problem with bad metadata is [skipped](Course::skipped).
pub fn load(workspace: &Workspace) -> Course {
    Course::load(workspace, markdown::title)
}

/// Links for the page at `path` to its neighbours in the course.
pub(crate) fn previous_and_next(course: &Course, path: &str) -> String {
    let sets = MixedSet::all(course);
    let mut stops = vec![COURSE.to_owned()];
    for (number, part) in (1..).zip(course.parts()) {
        for (chapter, problems) in part.lessons {
            stops.push(chapter.path.clone());
            stops.extend(problems.into_iter().map(page::path));
        }
        stops.extend(sets.iter().filter(|set| set.number == number).map(MixedSet::path));
        stops.extend(part.mixed_set.into_iter().map(page::path));
    }
    stops.extend([MISTAKES, WHAT_NEXT].map(String::from));
    let set_at = |stop: &str| sets.iter().find(|set| set.path() == stop);
    stops.retain(|stop| course.root.join(set_at(stop).map_or(stop.as_str(), |_| COURSE)).is_file());
    let Some(at) = stops.iter().position(|stop| stop == path) else { return String::new() };
    let link = |text, at: usize| {
        let stop = stops.get(at)?;
        let to_set = set_at(stop).map(|set| set.link(path, &format!("{text}: {}", set.name())));
        Some(to_set.unwrap_or_else(|| links::to_file(path, text, stop)))
    };
    let links = [link("Previous", at.wrapping_sub(1)), link("Next", at + 1)];
    format!("\nIn the course: {}\n", Vec::from_iter(links.into_iter().flatten()).join(" · "))
}

/// A sentence that leads from the page `from` to [`NEW_GAME`], if the workspace has that.
pub(crate) fn way_to_start(course: &Course, from: &str) -> Option<String> {
    let link = links::to_file(from, "a game you have never seen", NEW_GAME);
    course.root.join(NEW_GAME).is_file().then(|| format!("See how to start on {link}."))
}
