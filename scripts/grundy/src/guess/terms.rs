//! Reads a sequence as a brute force might print it.

use std::collections::HashMap;
use std::io::Read;

use anyhow::{Result, bail, ensure};

use crate::text::{self, content_lines, is_separator, quote};

/// A sequence of integers, or of words such as `First` and `Second`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The integers, or indices into `words`.
    pub(super) codes: Vec<i128>,
    /// Empty for a sequence of integers.
    pub(super) words: Vec<String>,
    /// The index of the first term, if a column of indices gave it.
    pub(super) first_index: Option<i128>,
}

impl Terms {
    /// Reads terms split by spaces, commas or lines. Brackets, `#` comments, labels such as `12:`
    /// at the start of a line and a header above numbers are skipped. Lines of `index value` pairs
    /// give the sequence of their values.
    ///
    /// # Errors
    /// If there are no terms, or if words and numbers are mixed.
    pub fn read(source: impl Read) -> Result<Terms> {
        let text = text::read(source)?;
        let mut lines: Vec<(usize, &str)> = content_lines(&text).collect();
        lines.retain(|(_, line)| fields(line).next().is_some());
        let has_number = |line: &str| fields(line).any(|field| integer(field).is_some());
        if let [(_, first), (_, second), ..] = lines[..]
            && !has_number(first)
            && has_number(second)
        {
            lines.remove(0);
        }

        let first_index = index_column(&lines);
        let tokens = lines.iter().flat_map(|&(number, line)| {
            let labels = match first_index {
                Some(_) => fields(line).count() - 1,
                None => has_label(line).into(),
            };
            fields(line).skip(labels).map(move |token| (number, token))
        });
        let mut terms = Terms { codes: Vec::new(), words: Vec::new(), first_index };
        let mut word_codes = HashMap::new();
        let mut first = None;
        for (line, token) in tokens {
            let first = *first.get_or_insert(token);
            let number = integer(token);
            if number.is_some() != terms.words.is_empty() && !terms.codes.is_empty() {
                let (token, first) = (quote(token), quote(first));
                bail!("line {line}: {token} follows {first}: give only integers, or only words");
            }
            terms.codes.push(number.unwrap_or_else(|| {
                *word_codes.entry(token).or_insert_with(|| {
                    terms.words.push(token.to_owned());
                    terms.words.len() as i128 - 1
                })
            }));
        }
        ensure!(!terms.codes.is_empty(), "the input has no terms: pipe a sequence in");
        terms.spell_out_lone_word();
        Ok(terms)
    }

    /// A lone word such as `LWWLWW` is a sequence of letters.
    fn spell_out_lone_word(&mut self) {
        if let ([_], [word]) = (&self.codes[..], &self.words[..]) {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            letters.dedup();
            let code = |letter| letters.partition_point(|&other| other < letter) as i128;
            self.codes = word.chars().map(code).collect();
            self.words = letters.iter().map(char::to_string).collect();
        }
    }

    pub(super) fn show(&self, code: i128) -> String {
        if self.words.is_empty() { code.to_string() } else { self.words[code as usize].clone() }
    }
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_separator(c) || "[](){}\"':=".contains(c)).filter(|field| !field.is_empty())
}

/// Whether the line starts like `20: 1 4 2`.
fn has_label(line: &str) -> bool {
    line.split_once(':').is_some_and(|(label, _)| fields(label).count() == 1)
}

fn integer(token: &str) -> Option<i128> {
    // A spreadsheet may turn 3 into 3.0, and a hyphen into a minus sign.
    let whole = match token.split_once('.') {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => token,
    };
    match whole.strip_prefix('−') {
        Some(magnitude) => magnitude.parse::<i128>().ok()?.checked_neg(),
        None => whole.parse().ok(),
    }
}

/// The first index, if every line is a pair like `3 2` or `sg[3] = 2` and the indices count up.
fn index_column(lines: &[(usize, &str)]) -> Option<i128> {
    let index = |line: &str| {
        let fields: Vec<&str> = fields(line).collect();
        let mut numbers = fields.split_last()?.1.iter().filter_map(|field| integer(field));
        numbers.next().filter(|_| numbers.next().is_none())
    };
    let first = i128::from(i64::try_from(index(lines.first()?.1)?).ok()?);
    let counts_up = (first..).zip(lines).all(|(expected, (_, line))| index(line) == Some(expected));
    (counts_up && lines.len() >= 3).then_some(first)
}
