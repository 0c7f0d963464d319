//! Tells a grid, whose columns are sequences, from one sequence that is wrapped over lines.

use anyhow::{Context, Result, bail, ensure};

use super::labels::{Label, are_labels, common_step};
use super::sequence::Sequence;
use super::tokens::{Piece, bare, fields, integer, integers, is_row};
use super::{Pattern, best_pattern};
use crate::text::{count, quote};

/// The corner of a grid that `cargo xtask table` has labelled.
pub(super) const CORNER: &str = "n\\m";
/// What may stand between cells, the surest first.
const SEPARATORS: [&str; 7] = ["\t", "|", ";", ",", "，", "  ", " "];
const ADVICE: &str = "put tabs between the cells of a grid, or one sequence on one line";

struct Row<'a> {
    line: Piece<'a>,
    n: Option<i128>,
    cells: Vec<&'a str>,
}

struct Grid<'a> {
    rows: Vec<Row<'a>>,
    /// How many cells most rows have.
    width: usize,
    separator: &'static str,
}

/// The sequences in the `lines`: their columns, or else all of them as one.
pub(super) fn sequences(lines: &[Piece], header: Option<&str>) -> Result<Vec<Sequence>> {
    let ms = header.and_then(|header| header.strip_prefix(CORNER));
    let ms = ms.map(|ms| Vec::from_iter(fields(ms)));
    let labels = Label::of_all(lines).unwrap_or_default();
    let is_marked = !labels.is_empty() && labels.iter().all(|label| label.has_mark);
    let step = common_step(&labels).filter(|_| labels.len() >= 3);
    // A column of `n` with a gap is still one, and the gap is refused.
    let is_next = |pair: &&[Label]| pair[0].is_like(&pair[1]) && pair[1].index - pair[0].index == 1;
    let ones = labels.windows(2).filter(is_next).count();
    let has_gap = ones > 5.max(labels.len() / 2) && labels.is_sorted_by_key(|label| label.index);
    let labels = if are_labels(&labels) || step.is_some() || has_gap { &labels[..] } else { &[] };
    let marked = || {
        parse(
            lines
                .iter()
                .zip(labels)
                .map(|(line, it)| (line.0, format!("{}: {}", it.index, it.answer))),
        )
    };
    let Some(grid) = Grid::find(lines, labels, ms.as_ref().map(Vec::len)) else {
        return Ok(vec![if has_gap && !are_labels(labels) {
            marked()?
        } else {
            Sequence::parse(lines)?
        }]);
    };
    let mut odd_rows = grid.rows.iter().filter(|row| row.cells.len() != grid.width);
    let odd_row = odd_rows.next();
    let is_hole = |row: &Row| grid.width > 2 && row.cells.len() + 1 == grid.width;
    let is_uneven = odd_rows.next().is_some() || odd_row.is_some_and(|row| !is_hole(row));
    // Labels such as 0, 20, 40 count wrapped terms. Uneven rows after labels are whole answers.
    let counts_terms = common_step(labels) == Some(grid.width as i128);
    if ms.is_none() && (counts_terms || (is_marked && is_uneven && grid.separator == " ")) {
        return Ok(vec![marked()?]);
    }

    let mut columns = grid.columns(|column| match &ms {
        Some(ms) => format!("m = {}", ms[column]),
        None => format!("Column {}", column + 1 + usize::from(!labels.is_empty() && !is_marked)),
    })?;
    let has_n = is_marked || (step == Some(1) && lines.len() >= 10);
    let is_sure = ms.is_some() || has_n || (grid.separator == "\t" && odd_row.is_none());
    if let (false, Ok(mut joined)) = (is_sure, Sequence::parse(lines)) {
        let names = header.map_or(0, |it| it.split(grid.separator).filter_map(cell).count());
        let has_names = step == Some(1) || names == grid.width;
        if grid.is_wrapped(&joined, &columns, has_names)? {
            joined.notes.push(format!("The {} lines were joined: {ADVICE}.", lines.len()));
            return Ok(vec![joined]);
        }
        let note = format!("The {} lines were read as a grid: {ADVICE}.", lines.len());
        columns[grid.width - 1].notes.push(note);
    }
    if let Some(Row { line: (number, line), cells, .. }) = odd_row {
        let (line, cells) = (quote(line), count(cells.len() as u64, "cell"));
        bail!(
            "line {number}: {line} has {cells}, not {}: fill it, or put one sequence on one line",
            grid.width
        );
    }
    ensure!(
        header.is_some() || !labels.is_empty() || !grid.starts_with_header(&columns),
        "line {}: {} could be a header or terms: delete it, or else start each row with `N:`",
        lines[0].0,
        quote(lines[0].1)
    );
    Ok(columns)
}

impl<'a> Grid<'a> {
    fn find(lines: &[Piece<'a>], labels: &[Label<'a>], width: Option<usize>) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let row = |(at, &line): (usize, &Piece<'a>)| {
                let text = labels.get(at).map_or(line.1, |label| label.answer);
                let cells = text.split(separator).filter_map(cell).collect();
                Row { line, n: labels.get(at).map(|label| label.index), cells }
            };
            let rows = Vec::from_iter(lines.iter().enumerate().map(row));
            let mut widths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
            widths.sort_unstable();
            let usual = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
            let mut cells = rows.iter().flat_map(|row| &row.cells);
            let are_cells = match (separator, width) {
                (_, Some(width)) => usual[0] == width && (width > 1 || separator == "  "),
                _ if usual[0] < 2 || usual.len() < 2 || 2 * usual.len() <= rows.len() => false,
                ("\t", _) => true,
                // `First win` and `Yes 3` are one answer each.
                (" ", _) if cells.clone().all(|cell| integer(cell).is_some()) => true,
                (" ", _) => {
                    rows.iter().any(|row| is_row(&row.cells.join(" ")))
                        && cells.all(|cell| integer(cell).is_none())
                }
                _ => cells.all(|cell| integers(cell).count() <= 1 && !is_row(cell)),
            };
            are_cells.then(|| Grid { rows, width: usual[0], separator })
        })
    }

    /// The columns of the longest stretch of full rows.
    fn columns(&self, title: impl Fn(usize) -> String) -> Result<Vec<Sequence>> {
        let stretches = self.rows.split(|row| row.cells.len() != self.width);
        let rows = stretches.max_by_key(|rows| rows.len()).unwrap_or_default();
        let column = |at: usize| {
            let label = |row: &Row| row.n.map_or(String::new(), |n| format!("{n}: "));
            let terms = parse(rows.iter().map(|row| (row.line.0, label(row) + row.cells[at])));
            let terms = terms.with_context(|| title(at).to_lowercase())?;
            Ok(Sequence { title: Some(title(at)), ..terms })
        };
        (0..self.width).map(column).collect()
    }

    /// Both readings have the same shape, so the one with the simpler pattern is believed.
    fn is_wrapped(&self, joined: &Sequence, columns: &[Sequence], has_names: bool) -> Result<bool> {
        let (rows, width) = (&self.rows, self.width);
        let found = Vec::from_iter(columns.iter().filter_map(pattern_size));
        let in_columns = found.iter().sum::<usize>() + (width - found.len()) * rows.len();
        let is_rectangle = rows.iter().all(|row| row.cells.len() == width);
        // Few people wrap a sequence after less than five terms.
        let is_clear = |size: usize| 2 * in_columns <= size || (width < 5 && in_columns < size);
        Ok(match pattern_size(joined) {
            Some(size) if size < in_columns || size <= width => true,
            Some(size) if is_clear(size) => false,
            _ if has_names => false,
            None if 2 * found.len() >= width && is_clear(joined.codes.len() * 2 / 3) => false,
            Some(_) if found.len() < width => true,
            None if 4 * found.len() < width => true,
            _ if !is_rectangle && width >= 5 => true,
            _ => bail!(
                "line {}: {} rows of {width} could be a grid or one sequence: {ADVICE}",
                rows[0].line.0,
                rows.len()
            ),
        })
    }

    /// Whether the first row counts as `m` would, or rises and alone breaks the columns' periods.
    fn starts_with_header(&self, columns: &[Sequence]) -> bool {
        let is_late =
            |it: &&_| matches!(best_pattern(it), Some(Pattern::Period { preperiod: 1, .. }));
        let Some(first) =
            self.rows[0].cells.iter().map(|it| integer(it)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        (self.width > 2 && first.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1)))
            || (first.is_sorted_by(|a, b| a < b)
                && 2 * columns.iter().filter(is_late).count() >= self.width)
    }
}

fn cell(text: &str) -> Option<&str> {
    Some(bare(text)).filter(|cell| !cell.is_empty())
}

fn parse(lines: impl Iterator<Item = (usize, String)>) -> Result<Sequence> {
    let lines = Vec::from_iter(lines);
    Sequence::parse(&Vec::from_iter(lines.iter().map(|(number, line)| (*number, &**line))))
}

/// How many numbers it takes to state the sequence's pattern, if it has one.
fn pattern_size(terms: &Sequence) -> Option<usize> {
    Some(match best_pattern(terms)? {
        Pattern::Period { preperiod, period, .. } => preperiod + period,
        Pattern::Runs(starts) => 2 * starts.len(),
        Pattern::Rule { .. } => 1,
    })
}
