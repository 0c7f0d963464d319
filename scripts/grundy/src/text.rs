//! Text files as people save them.

use std::io::Read;

use anyhow::{Context, Result, ensure};
pub(crate) use itertools::join;

/// Reads UTF-8, or the UTF-16 that PowerShell's `>` writes, and ends every line with `\n`.
pub(crate) fn read(source: impl Read) -> Result<String> {
    let text = plumbing::text::read(source).context("cannot read the input")?;
    ensure!(!text.contains('\0'), "the input is not text in UTF-8: save it in that encoding");
    // A Chinese keyboard types wide digits and colons, which follow `0` to `:` in order.
    let narrow = |c| {
        if ('０'..='：').contains(&c) {
            char::from(b'0' + (c as u32 - '０' as u32) as u8)
        } else {
            c
        }
    };
    Ok(plumbing::text::without_odd_blanks(&text).chars().map(narrow).collect())
}

/// The lines that hold more than a comment, without it, each with its number from 1.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let contents = text.lines().map(|line| {
        let line = line.split('#').next().unwrap_or_default();
        line.split("//").next().unwrap_or_default().trim()
    });
    // A Markdown fence comes along with a paste, and `sep=,` with a spreadsheet's export.
    let is_wrapping = |line: &str| line.starts_with("```") || line.starts_with("sep=");
    (1..)
        .zip(contents)
        .filter(move |(_, line)| !is_wrapping(line) && !line.chars().all(is_separator))
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '，' | '、')
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A user's text, made short and printable for a one-line message.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// `1 heap`, `2 heaps`.
pub(crate) fn count(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
