//! `cargo xtask table`: lays out cells as they come, so that no failure takes them along.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use catalog::Workspace;
use plumbing::console::is_closed_pipe;

use super::study::{ask, hear};
use crate::remote::protocol::{Question, TableOptions, Task};

/// Prints the brute force's answer for each value of one or two variables, or the lost positions.
pub fn table(workspace: &Workspace, id: &str, options: &TableOptions) -> Result<ExitCode> {
    let question = Question::Table(options.clone());
    if options.template.is_empty() {
        return ask(workspace, id, question);
    }
    let (mut rows, mut places) = (Rows::new(options), options.places());
    let heard = hear(&workspace.problem(id)?, Task::Study(question), &mut |cell| {
        let (n, m) = places.next().expect("a suite sends one cell for each place");
        Ok(io::stdout().write_all(rows.add(n, m, cell).as_bytes())?)
    });
    _ = io::stdout().write_all(rows.end_row().as_bytes());
    match heard {
        Err(error) if !is_closed_pipe(&*error) => Err(error),
        _ => Ok(ExitCode::SUCCESS),
    }
}

struct Rows<'a> {
    options: &'a TableOptions,
    /// The values of `m`, until they are printed.
    header: Option<Vec<String>>,
    /// The `n` and the cells of the row that is not yet printed.
    row: Option<(i64, Vec<String>)>,
    /// Of the widest cell so far.
    width: usize,
}

impl<'a> Rows<'a> {
    fn new(options: &'a TableOptions) -> Self {
        let header = options.m.clone().map(|_| Vec::new());
        Self { options, header, row: None, width: 2 }
    }

    /// Takes the next cell, and returns the lines that it completes.
    fn add(&mut self, n: i64, m: Option<i64>, cell: String) -> String {
        if self.options.lost {
            let m = m.map(|m| format!(" {m}")).unwrap_or_default();
            return if cell.is_empty() { cell } else { format!("{n}{m}\n") };
        }
        if let (Some(header), Some(m)) = (&mut self.header, m) {
            header.push(m.to_string());
        }
        self.row.get_or_insert((n, Vec::new())).1.push(cell);
        let is_last = m == self.options.m.as_ref().map(|ms| *ms.end());
        if is_last { self.end_row() } else { String::new() }
    }

    fn end_row(&mut self) -> String {
        let Some((n, cells)) = self.row.take() else { return String::new() };
        let header = self.header.take().map(|ms| ("n\\m".to_owned(), ms));
        let rows = Vec::from_iter(header.into_iter().chain([(format!("{n}:"), cells)]));
        let widths = rows.iter().flat_map(|it| &it.1).map(|cell| cell.chars().count());
        self.width = widths.fold(self.width, usize::max);

        let (ns, width) = (&self.options.n, self.width);
        let corner = if self.options.m.is_some() { "n\\m".len() } else { 0 };
        let labels = [ns.start(), ns.end()].map(|n| format!("{n}:").len());
        let label_width = labels.into_iter().fold(corner, usize::max);
        let line = |(label, cells): &(String, Vec<String>)| {
            let cells = String::from_iter(cells.iter().map(|cell| format!("  {cell:width$}")));
            format!("{label:>label_width$}{}\n", cells.trim_end())
        };
        rows.iter().map(line).collect()
    }
}
