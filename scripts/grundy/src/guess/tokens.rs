//! Decides what one term is: a number, a line, a word or a character.
//!
//! Titles and footers are skipped and named, and a line that could also be terms is refused. Rows of
//! equal length may be a grid or one wrapped sequence: the simpler pattern decides, or else tabs do.

use std::collections::HashSet;

use crate::text::is_separator;

/// Some text, after the number of the line that it is on.
pub(super) type Piece<'a> = (usize, &'a str);

/// The terms, and what to call them in the report.
pub(super) fn split<'a>(lines: &[Piece<'a>]) -> (Vec<Piece<'a>>, &'static str) {
    if lines.iter().all(|(_, line)| integers(line).next().is_none()) {
        let phrases = cut(lines, |line| line.split([',', ';', '|']).map(bare));
        let words = cut(lines, words);
        return if is_one_string(&words) {
            characters(&words)
        } else if are_answers(lines) {
            (cut(lines, |line| [bare(line)]), "one answer to a line")
        } else if are_answers(&phrases) {
            (phrases, "answers between commas")
        } else {
            (words, "words")
        };
    }
    let all_fields = cut(lines, fields);
    if is_one_string(&all_fields) {
        characters(&all_fields)
    } else if is_one_integer_in_fixed_text(lines) {
        (cut(lines, integers), "integers")
    } else if are_answers_with_numbers(lines) {
        (cut(lines, |line| [bare(line)]), "one answer to a line")
    } else {
        (all_fields, "integers")
    }
}

fn cut<'a, Parts>(lines: &[Piece<'a>], parts: impl Fn(&'a str) -> Parts) -> Vec<Piece<'a>>
where
    Parts: IntoIterator<Item = &'a str>,
{
    let numbered = |&(number, line): &Piece<'a>| parts(line).into_iter().map(move |p| (number, p));
    lines.iter().flat_map(numbered).filter(|(_, part)| !part.is_empty()).collect()
}

fn characters<'a>(pieces: &[Piece<'a>]) -> (Vec<Piece<'a>>, &'static str) {
    let unit = if is_digits(pieces[0].1) { "single digits" } else { "single letters" };
    (cut(pieces, |piece| piece.split_inclusive(|_| true)), unit)
}

/// Whether each piece is one answer, as `First win` is.
fn are_answers(pieces: &[Piece]) -> bool {
    pieces.len() > 1 && !pieces.iter().any(|(_, piece)| is_row(piece))
}

/// Whether the text repeats its words, as `W L W` does.
pub(super) fn is_row(text: &str) -> bool {
    words(text).collect::<HashSet<_>>().len() * 3 <= words(text).count() * 2
}

/// Whether the lines are like `No` and `Yes 3`. If none comes twice, the numbers are likelier labels.
fn are_answers_with_numbers(lines: &[Piece]) -> bool {
    let distinct: HashSet<&str> = lines.iter().map(|&(_, line)| line).collect();
    let has_word = |line: &&str| fields(line).any(|field| integer(field).is_none());
    distinct.len() < lines.len() && distinct.iter().all(has_word)
}

/// Whether the lines are like `sg = 2`, and differ only in the number.
fn is_one_integer_in_fixed_text(lines: &[Piece]) -> bool {
    let text = |line| fields(line).filter(|field| integer(field).is_none());
    lines.iter().all(|(_, line)| integers(line).count() == 1 && text(line).eq(text(lines[0].1)))
}

/// Whether the pieces are one string such as `0101232` or `LWWLWW`, perhaps wrapped over lines.
fn is_one_string(pieces: &[Piece]) -> bool {
    let [full @ .., (_, last)] = pieces else { return false };
    let Some((_, first)) = full.first() else {
        return last.len() > 1 && (is_digits(last) || integer(last).is_none());
    };
    let width = first.len();
    let is_wrapped = last.len() <= width && full.iter().all(|(_, piece)| piece.len() == width);
    if pieces.iter().all(|(_, piece)| is_digits(piece)) {
        let is_no_number =
            |(_, piece): &Piece| (piece.starts_with('0') && piece.len() > 1) || piece.len() >= 20;
        return (full.iter().all(|(_, piece)| piece.len() >= 5) && pieces.iter().any(is_no_number))
            || (is_wrapped && width >= 8 && last.len() + 1 < width);
    }
    // A real word of this length has more than three different letters.
    let letters: HashSet<char> = pieces.iter().flat_map(|(_, piece)| piece.chars()).collect();
    is_wrapped && first.chars().count() >= 6 && letters.len() <= 3 && integer(first).is_none()
}

/// The text without the quotes and brackets of a list. The bracket of `:)` stays.
pub(super) fn bare(text: &str) -> &str {
    let marks = if text.contains(char::is_alphanumeric) { "[]{}\"'()" } else { "[]{}\"'" };
    text.trim_matches(|c| is_separator(c) || marks.contains(c))
}

/// The words of a line. Unlike [`fields`], it keeps answers such as `=_=` whole.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).map(bare).filter(|word| !matches!(*word, "" | "(" | ")"))
}

pub(super) fn ends_field(c: char) -> bool {
    is_separator(c) || "[](){}\"':=".contains(c)
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(ends_field).filter(|field| !field.is_empty())
}

pub(super) fn integers(line: &str) -> impl Iterator<Item = &str> {
    fields(line).filter(|field| is_digits(field) || integer(field).is_some())
}

pub(super) fn is_digits(token: &str) -> bool {
    token.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn integer(token: &str) -> Option<i128> {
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
