//! Reads a sequence as a brute force might print it.

use std::collections::{BTreeMap, HashMap};
use std::io::Read;

use anyhow::{Result, bail, ensure};

use super::labels::{self, Numbering};
use super::tokens::{self, Piece, integer, integers};
use crate::text::{self, content_lines, quote};

/// A sequence of integers, or of answers such as `First win` and `Second win`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The integers, or indices into `words`.
    pub(super) codes: Vec<i128>,
    /// Empty for a sequence of integers.
    pub(super) words: Vec<String>,
    pub(super) numbering: Numbering,
    /// How the text was cut into terms, for the report.
    pub(super) reading: String,
}

impl Terms {
    /// Reads integers, words, one answer to a line or a string of digits or letters. Brackets, `#`
    /// comments, labels such as `Case #1:` and a header above numbers are skipped. Lines of
    /// `index value` pairs give the sequence of their values.
    ///
    /// # Errors
    /// If there are no terms, words and numbers are mixed, or the indices skip some.
    pub fn read(source: impl Read) -> Result<Terms> {
        let text = labels::normalize(&text::read(source)?);
        let mut lines: Vec<Piece> = content_lines(&text).collect();
        lines.retain(|(_, line)| tokens::words(line).next().is_some());
        let header = has_header(&lines).then(|| lines.remove(0));
        let (answers, indices) = labels::strip(&lines);
        let (mut tokens, unit) = tokens::split(&answers);
        ensure!(!tokens.is_empty(), "the input has no terms: pipe a sequence in");

        let mut reading = unit.to_owned();
        let numbering = match indices {
            Some(indices) if tokens.len() == answers.len() => indices.numbering(&mut tokens)?,
            _ => Numbering::assumed(0),
        };
        if !numbering.is_given && answers != lines {
            reading += ", without their labels";
        }
        if let Some((_, header)) = header {
            reading += &format!(", below the header {}", quote(header));
        }
        let (codes, words) = encode(&tokens)?;
        Ok(Terms { codes, words, numbering, reading })
    }

    pub(super) fn show(&self, code: i128) -> String {
        if self.words.is_empty() { code.to_string() } else { self.words[code as usize].clone() }
    }

    /// Each `n` with its term, if the first is `first_n`.
    pub(super) fn numbered(&self, first_n: i128) -> impl Iterator<Item = (i128, i128)> {
        let terms = self.codes.iter().enumerate();
        terms.map(move |(position, &code)| (self.numbering.n(first_n, position), code))
    }

    /// How often each term appears.
    pub(super) fn counts(&self) -> BTreeMap<i128, usize> {
        let mut counts = BTreeMap::new();
        self.codes.iter().for_each(|&code| *counts.entry(code).or_default() += 1);
        counts
    }
}

/// Whether words stand above numbers. An answer such as `No` above `Yes 3` comes again.
fn has_header(lines: &[Piece]) -> bool {
    let [(_, first), rest @ ..] = lines else { return false };
    let has_number = |line| integers(line).next().is_some();
    !has_number(first)
        && rest.first().is_some_and(|(_, second)| has_number(second))
        && rest.iter().all(|(_, line)| line != first)
}

/// The code of each token, and the words that the codes stand for.
fn encode(tokens: &[Piece]) -> Result<(Vec<i128>, Vec<String>)> {
    let (mut codes, mut words, mut word_codes) = (Vec::new(), Vec::new(), HashMap::new());
    let first = tokens[0].1;
    for &(line, token) in tokens {
        let number = integer(token);
        if number.is_none() && tokens::is_digits(token) {
            bail!("line {line}: {} is too large: terms must be below 2^127", quote(token));
        }
        if number.is_some() != integer(first).is_some() {
            let (token, first) = (quote(token), quote(first));
            bail!("line {line}: {token} follows {first}: give only integers, or only words");
        }
        codes.push(number.unwrap_or_else(|| {
            *word_codes.entry(plumbing::text::one_line(token)).or_insert_with_key(|word| {
                words.push(word.clone());
                words.len() as i128 - 1
            })
        }));
    }
    Ok((codes, words))
}
