//! Lays out a row for each `n`, with a column for each `m`.

use super::Layout;
use crate::remote::table::{Place, TableOptions};

pub struct Rows<'a> {
    options: &'a TableOptions,
    /// The values of `m`, until they are printed.
    header: Option<Vec<String>>,
    /// The `n` and the cells of the row that is not yet printed.
    row: Option<(i64, Vec<String>)>,
    /// Of the widest cell so far.
    width: usize,
}

impl<'a> Rows<'a> {
    pub fn new(options: &'a TableOptions) -> Self {
        let header = options.m.clone().map(|_| Vec::new());
        Self { options, header, row: None, width: 2 }
    }
}

impl Layout for Rows<'_> {
    fn add(&mut self, &Place { n, m, .. }: &Place, cell: String, _: bool) -> String {
        if self.options.lost {
            let m = m.map(|m| format!(" {m}")).unwrap_or_default();
            return if cell.is_empty() { cell } else { format!("{n}{m}\n") };
        }
        if let (Some(header), Some(m)) = (&mut self.header, m) {
            header.push(m.to_string());
        }
        self.row.get_or_insert((n, Vec::new())).1.push(cell);
        let is_last = m == self.options.m.as_ref().map(|ms| *ms.end());
        if is_last { self.rest() } else { String::new() }
    }

    fn rest(&mut self) -> String {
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
