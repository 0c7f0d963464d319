//! `cargo xtask table`: lays out cells as they come, so that no failure takes them along.

mod grid;
mod groups;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use catalog::Workspace;
use plumbing::console::{is_closed_pipe, tell};
use plumbing::{scratch, text};

use self::grid::Rows;
use self::groups::Groups;
use super::console::Progress;
use super::study::{ask, hear};
use super::subject::stand_in;
use crate::compile;
use crate::remote::protocol::{Question, Task};
use crate::remote::table::{MOST_CELLS, Place, TableOptions};
use crate::run::{Limits, Program, cores, interrupt};
use crate::verdict::helper;

/// For a table whose size does not bound its time: one of lists, or one by a user's file.
const USUAL_DURATION: Duration = Duration::from_secs(20);

type TakeCell<'a> = &'a mut dyn FnMut(String) -> Result<()>;

trait Layout {
    /// Takes the next cell, and returns the lines that it completes.
    fn add(&mut self, place: &Place, cell: String, ends_size: bool) -> String;
    /// The lines of a table that was cut short.
    fn rest(&mut self) -> String;
}

/// Prints the answer of a problem's brute force for each value of a template's variables, or the
/// lost positions.
pub fn table(workspace: &Workspace, id: &str, mut options: TableOptions) -> Result<ExitCode> {
    if options.template.is_empty() {
        return ask(workspace, id, Question::Table(options));
    }
    options.check()?;
    options.duration = options.duration.or(options.items.is_some().then_some(USUAL_DURATION));
    let (problem, task) = (workspace.problem(id)?, Task::Study(Question::Table(options.clone())));
    lay_out(&options, "the brute force", |take| hear(&problem, task, take))
}

/// As [`table`], with the answers of a user's `file`.
pub fn table_by_file(
    workspace: &Workspace,
    file: &Path,
    options: TableOptions,
) -> Result<ExitCode> {
    options.check()?;
    let (problem, folder) = (stand_in(workspace, Some(file)), scratch::folder()?);
    let brute_force = compile::helper::build(&problem, file, folder.path(), Limits::of(&problem))?;
    lay_out(&options, brute_force.name(), |take| cells_by(&brute_force, &options, take))
}

fn cells_by(brute_force: &Program, options: &TableOptions, take: TakeCell) -> Result<()> {
    let end = Instant::now() + options.duration.unwrap_or(USUAL_DURATION);
    let answer = |place: Place| {
        // A cell may take all the time that is left, and a little more if it is the last.
        let time = end.saturating_duration_since(Instant::now()) + Duration::from_secs(1);
        let limits = Limits { cpu: time, wall: time, ..brute_force.limits };
        let timed = Program { limits, ..brute_force.clone() };
        let start = Instant::now();
        match helper::output(&timed, options.input(&place).as_bytes()) {
            Err(_) if start.elapsed() >= time => Ok(None),
            output => output.map(Some).context(place),
        }
    };
    let places = options.places().take(MOST_CELLS).take_while(|_| Instant::now() < end);
    let mut has_gap = false;
    cores::in_order(places, answer, |output| {
        if !has_gap && let Some(output) = output? {
            return take(text::one_line(&String::from_utf8_lossy(&output)));
        }
        has_gap = true;
        Ok(())
    })
}

/// Prints the cells that `find` has from `who`, and how far the table is whole if some are missing.
fn lay_out(
    options: &TableOptions,
    who: &str,
    find: impl FnOnce(TakeCell) -> Result<()>,
) -> Result<ExitCode> {
    let mut layout: Box<dyn Layout> = match options.items {
        Some(_) => Box::new(Groups::default()),
        None => Box::new(Rows::new(options)),
    };
    let (mut places, mut progress) = (options.places().peekable(), Progress::default());
    let (mut cells, mut whole) = (0, None);
    let found = find(&mut |cell| {
        let place = places.next().expect("there is one cell for each place");
        let next = places.peek().map(|next| (next.n, next.m));
        cells += 1;
        if next.is_none_or(|(n, _)| n != place.n) {
            whole = Some(place.n);
        }
        let lines = layout.add(&place, cell, next != Some((place.n, place.m)));
        if lines.is_empty() {
            progress.show("table", &place.to_string());
            return Ok(());
        }
        progress.clear();
        Ok(io::stdout().write_all(lines.as_bytes())?)
    });
    interrupt::hush();
    progress.clear();
    _ = io::stdout().write_all(layout.rest().as_bytes());
    let extent = match whole {
        Some(n) => format!("the table is whole up to n = {n}"),
        None => "the table is whole for no n".to_owned(),
    };
    match (found, places.next()) {
        (Err(error), _) if is_closed_pipe(&*error) => {}
        (Err(error), _) if whole.is_some() => bail!("{error:#}; {extent}"),
        (Err(error), _) => return Err(error),
        (Ok(()), None) => {}
        (Ok(()), Some(next)) if cells == 0 => bail!("time ran out before {who} answered {next}"),
        (Ok(()), Some(_)) if cells == MOST_CELLS => {
            tell(format!("note: a table ends at {MOST_CELLS} rows; {extent}"))
        }
        (Ok(()), Some(next)) => tell(format!(
            "note: time ran out (see --seconds) before {who} answered {next}; {extent}"
        )),
    }
    Ok(ExitCode::SUCCESS)
}
