//! Reads a sequence as a brute force might print it.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, bail, ensure};

use super::labels::{self, Numbering};
use super::tokens::{self, Piece, integer};
use crate::text::quote;

/// How many terms a report lists.
pub(super) const SHOWN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sequence {
    /// Which column of a grid it is.
    pub title: Option<String>,
    /// The integers, or indices into `words`.
    pub codes: Vec<i128>,
    /// Empty for a sequence of integers.
    pub words: Vec<String>,
    pub numbering: Numbering,
    /// How the text was cut into terms, for the report.
    pub reading: String,
    /// What else the report should say of the input.
    pub notes: Vec<String>,
}

impl Sequence {
    pub fn parse(lines: &[Piece]) -> Result<Sequence> {
        let (answers, indices) = labels::strip(lines);
        let (mut tokens, mut unit) = tokens::split(&answers);
        ensure!(!tokens.is_empty(), "the input has no terms: pipe a sequence in");

        let numbering = match indices {
            Some(indices) if tokens.len() == answers.len() => indices.numbering(&mut tokens)?,
            Some(indices) => match indices.of_rows(&tokens) {
                Some(numbering) => numbering,
                None => {
                    (tokens, unit) = (answers.clone(), "one answer to a line");
                    indices.numbering(&mut tokens)?
                }
            },
            None => Numbering::assumed(0),
        };
        // With its `n` beside it, a word among numbers is surely an answer.
        let are_words = numbering.is_given && tokens.iter().any(|it| integer(it.1).is_none());
        let has_number = tokens.iter().any(|it| integer(it.1).is_some());
        let mut reading = if are_words && has_number { "answers" } else { unit }.to_owned();
        if !numbering.is_given && answers != lines {
            reading += ", without their labels";
        }
        let (codes, words) = encode(&tokens, are_words)?;
        Ok(Sequence { title: None, codes, words, numbering, reading, notes: Vec::new() })
    }

    pub fn show(&self, code: i128) -> String {
        if self.words.is_empty() { code.to_string() } else { self.words[code as usize].clone() }
    }

    pub fn list(&self, codes: &[i128]) -> String {
        let shown: Vec<String> = codes.iter().take(SHOWN).map(|&code| self.show(code)).collect();
        let has_phrases = self.words.iter().any(|word| word.contains(' '));
        shown.join(if has_phrases { ", " } else { " " })
            + if codes.len() > SHOWN { " ..." } else { "" }
    }

    /// Each `n` with its term, if the first is `first_n`.
    pub fn numbered(&self, first_n: i128) -> impl Iterator<Item = (i128, i128)> {
        let terms = self.codes.iter().enumerate();
        terms.map(move |(position, &code)| (self.numbering.n(first_n, position), code))
    }

    /// How unlikely it is to draw `codes` by chance, if each term is as common as it is here.
    pub fn bits(&self, codes: &[i128]) -> f64 {
        let counts = self.counts();
        codes.iter().map(|code| (self.codes.len() as f64 / counts[code] as f64).log2()).sum()
    }

    /// How often each term appears.
    pub fn counts(&self) -> BTreeMap<i128, usize> {
        let mut counts = BTreeMap::new();
        self.codes.iter().for_each(|&code| *counts.entry(code).or_default() += 1);
        counts
    }
}

/// The code of each token, and the words that the codes stand for.
fn encode(tokens: &[Piece], are_words: bool) -> Result<(Vec<i128>, Vec<String>)> {
    let (mut codes, mut words, mut word_codes) = (Vec::new(), Vec::new(), HashMap::new());
    let first = tokens[0].1;
    for &(line, token) in tokens {
        let number = integer(token).filter(|_| !are_words);
        if !are_words && number.is_none() && tokens::is_digits(token) {
            bail!("line {line}: {} is too large: terms must be below 2^127", quote(token));
        }
        if !are_words && number.is_some() != integer(first).is_some() {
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
