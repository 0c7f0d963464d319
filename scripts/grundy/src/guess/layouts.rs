//! Finds the sequences in a grid, or in the JSON of `grundy table`.

use serde_json::Value;

use super::tokens::integer;
use crate::text::join;

/// The corner of a grid that `cargo xtask table` has labelled.
const CORNER: &str = "n\\m";

/// The `values` of a JSON object, or a list of lists, as lines of text.
pub(super) fn from_json(text: &str) -> Option<String> {
    let json: Value = serde_json::from_str(text).ok()?;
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
    let is_labelled = text.trim_start().starts_with(CORNER);
    let text = if is_labelled { text.replace("  ", "\t") } else { text.to_owned() };
    let cells = |line| Vec::from_iter(str::split(line, '\t').map(str::trim));
    let mut rows = Vec::from_iter(text.lines().map(cells));
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    rows.retain(|row| row.first().is_some_and(|cell| !cell.starts_with('#')));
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
