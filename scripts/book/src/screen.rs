//! Text laid out for a terminal.

use std::io::{self, IsTerminal};

use textwrap::core::display_width;

/// Stands for a space at which a line must not break.
pub(crate) const TIE: &str = "\u{a0}";
const NARROWEST_COLUMN: usize = 12;

/// What the output can display.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub(crate) width: usize,
    styled: bool,
}

impl Screen {
    /// Standard output: its own width and bold type on a terminal, 80 plain columns elsewhere.
    pub fn stdout() -> Self {
        let is_terminal = io::stdout().is_terminal();
        let width = if is_terminal { textwrap::termwidth().clamp(30, 100) } else { 80 };
        Self {
            width,
            styled: anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi,
        }
    }

    pub(crate) fn bold(self, text: &str) -> String {
        if self.styled { format!("\x1b[1m{text}\x1b[22m") } else { text.to_owned() }
    }
}

/// Each row with its cells in columns. The widest columns wrap if the rows exceed `width`.
pub(crate) fn columns(rows: &[Vec<String>], width: usize) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column: usize| rows.iter().filter_map(|row| Some(display_width(row.get(column)?))).max();
    let mut widths: Vec<usize> = (0..count).filter_map(widest).collect();
    while widths.iter().map(|width| width + 2).sum::<usize>() > width.saturating_add(2) {
        match widths.iter_mut().max() {
            Some(widest) if *widest > NARROWEST_COLUMN => *widest -= 1,
            _ => break,
        }
    }
    let lay_out = |row: &Vec<String>| {
        let cells: Vec<Vec<String>> = row.iter().zip(&widths).map(|(c, &w)| wrap(c, w)).collect();
        let line = |index: usize| {
            let padded = cells.iter().zip(&widths).map(|(cell, width)| {
                let text = cell.get(index).map_or("", String::as_str);
                text.to_owned() + &" ".repeat((width + 2).saturating_sub(display_width(text)))
            });
            padded.collect::<String>().trim_end().to_owned()
        };
        (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect::<Vec<_>>().join("\n")
    };
    rows.iter().map(lay_out).collect()
}

/// Breaks only at spaces, so that paths and addresses can still be clicked.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1))
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).iter().map(|line| line.replace(TIE, " ")).collect()
}
