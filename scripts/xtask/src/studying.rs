//! The verbs that show the problems and the guide.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use book::show::{self, Reveal};
use book::{Screen, index, list, progress, site};
use catalog::course::Course;
use catalog::{Progress, Workspace};
use plumbing::console::{print, tell};

pub fn show(workspace: &Workspace, id: &[String], hint: usize, solution: bool) -> Result<()> {
    let course = book::load(workspace);
    let reveal = if solution { Reveal::Solution } else { Reveal::Hints(hint) };
    let render = |problem| show::render(&course, problem, reveal, Screen::stdout());
    if !id.is_empty() {
        return Ok(print(&render(&workspace.problem(&id.join(" "))?)?)?);
    }
    warn_of_skipped(&course);
    Ok(print(&match progress::place(&course, &Progress::load(workspace)?) {
        (Some(problem), place) => format!("{place}\n{}", render(problem)?),
        (None, place) => place,
    })?)
}

pub fn list(
    workspace: &Workspace,
    with_progress: bool,
    topic: Option<&str>,
    judge: Option<&str>,
    json: bool,
) -> Result<()> {
    let course = &book::load(workspace);
    let progress = with_progress.then(|| Progress::load(workspace)).transpose()?;
    let problems = list::select(course, topic, judge.map(str::parse).transpose()?)?;
    warn_of_skipped(course);
    Ok(print(&match progress {
        Some(progress) if json => progress::json(course, &problems, &progress)?,
        None if json => list::json(course, &problems)?,
        _ if problems.is_empty() => {
            tell("no problem matches");
            String::new()
        }
        Some(progress) => progress::table(course, &problems, &progress, Screen::stdout()),
        None => list::table(course, &problems, Screen::stdout()),
    })?)
}

pub fn index(workspace: &Workspace, check: bool) -> Result<()> {
    let course = &book::load(workspace);
    let changed = if check { index::stale(course)? } else { index::refresh(course)? };
    let own = course.problems.iter().filter(|problem| !problem.is_published());
    let own = Vec::from_iter(own.map(|problem| problem.id.as_str()));
    if !own.is_empty() {
        print(&format!("Left out, with `personal = true` or no topics: {}\n", own.join(", ")))?;
    }
    if changed.is_empty() {
        return Ok(print("The tables of problems are up to date.\n")?);
    }
    ensure!(!check, "out of date: {}; run `cargo xtask index`", changed.join(", "));
    Ok(print(&String::from_iter(changed.iter().map(|path| format!("Updated {path}\n"))))?)
}

pub fn build_site(workspace: &Workspace, check: bool) -> Result<()> {
    let (games, mut faults) = (judge::tool::games(workspace)?, Vec::new());
    let course = book::load(workspace);
    let (submissions, without_file) = submissions(workspace, &course);
    let front_page = site::build(&course, &games.json_by_name, &submissions, &mut faults);
    // With no site, no page lacks its file.
    faults.extend(without_file.into_iter().filter(|_| front_page.is_ok()));
    faults.extend(games.failures.iter().map(site::Fault::unfinished));
    let is_error = |fault: &site::Fault| check || fault.is_broken;
    for fault in &faults {
        tell(format!("{}: {}", if is_error(fault) { "error" } else { "warning" }, fault.message));
    }
    print(&format!("Built {}\n", front_page?.display()))?;
    ensure!(!faults.iter().any(is_error), "the site has the faults listed above");
    Ok(())
}

/// The file to submit by each problem's id, and why any are missing.
fn submissions(
    workspace: &Workspace,
    course: &Course,
) -> (BTreeMap<String, site::Submission>, Vec<site::Fault>) {
    let (mut submissions, mut faults) = (BTreeMap::new(), Vec::new());
    let files = bundle::site::files(workspace, &course.problems).unwrap_or_else(|error| {
        faults.push(site::Fault::unfinished(error.context("there are no files to submit")));
        Vec::new()
    });
    for (problem, file) in course.problems.iter().zip(files) {
        let id = problem.id.clone();
        match file {
            Ok((text, language)) => _ = submissions.insert(id, site::Submission { text, language }),
            Err(_) => faults.push(site::Fault::unfinished(format!(
                "{id} has no file to submit; `cargo xtask bundle {id}` tells why"
            ))),
        }
    }
    (submissions, faults)
}

fn warn_of_skipped(course: &Course) {
    for fault in &course.skipped {
        tell(format!("warning: left out {fault}"));
    }
}
