//! Finds the sequences in a grid, or in the JSON of `grundy table`.

use serde_json::Value;

use super::tokens::integer;
use crate::text::{content_lines, join};

/// The corner of a grid that `cargo xtask table` has labelled.
const CORNER: &str = "n\\m";

/// The `values` of a JSON object, or a list of lists, as lines of text.
pub(super) fn from_json(text: &str) -> Option<String> {
    let json: Value = serde_json::from_str(&content(text)).ok()?;
    let rows = json.get("values").unwrap_or(&json).as_array()?;
    let line = |(n, row): (usize, &Value)| match (row, json.get("vertices")) {
        (Value::Array(cells), _) => Some(join(cells, "\t")),
        (_, Some(vertices)) => Some(format!("{}: {row}", vertices.get(n)?)),
        _ => json.is_object().then(|| format!("{n}: {row}")),
    };
    Some(rows.iter().enumerate().map(line).collect::<Option<Vec<_>>>()?.join("\n"))
}

/// The title and the text of each column, if the lines are a grid.
pub(super) fn columns(text: &str) -> Option<Vec<(String, String)>> {
    let text = content(text);
    let is_labelled = text.starts_with(CORNER);
    let text = if is_labelled { text.replace("  ", "\t") } else { text };
    let cells = |line| str::split(line, '\t').map(str::trim).filter(|cell| !cell.is_empty());
    // A title may stand above the grid.
    let lines = text.lines().skip_while(|line| !line.contains('\t'));
    let rows = Vec::from_iter(lines.map(|line| Vec::from_iter(cells(line))));
    let width = rows.first()?.len();
    if rows.len() < 2 || width < 2 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    if is_labelled {
        let text =
            |at: usize| join(rows[1..].iter().map(|it| format!("{} {}", it[0], it[at])), "\n");
        return Some((1..width).map(|at| (format!("m = {}", rows[0][at]), text(at))).collect());
    }
    let text = |at: usize| join(rows.iter().map(|row| row[at]), "\n");
    let columns = (0..width).map(|at| (format!("Column {}", at + 1), text(at)));
    (!starts_with_labels(&rows)).then(|| columns.collect())
}

fn content(text: &str) -> String {
    join(content_lines(text).map(|(_, line)| line), "\n")
}

/// Whether the rows are like `Case 3:`, `3:` or `3` before their answers. The first may be a header.
fn starts_with_labels(rows: &[Vec<&str>]) -> bool {
    let firsts = || rows[1..].iter().map(|row| row[0]);
    let is_label = |cell: &str| integer(cell).is_none() && cell.contains(char::is_numeric);
    let are_distinct = firsts().zip(firsts().skip(1)).all(|(a, b)| a != b);
    let steps = firsts().zip(firsts().skip(1)).map(|(a, b)| integer(b)?.checked_sub(integer(a)?));
    let steps = Vec::from_iter(steps);
    let count = rows[0].len() == 2 && steps.iter().all(|step| step.is_some() && *step == steps[0]);
    are_distinct && (count || firsts().all(is_label))
}
