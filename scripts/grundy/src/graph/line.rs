//! Reads one line of an edge list.

use anyhow::{Result, ensure};

use crate::text::is_separator;

/// A longer arrow comes before the one that it ends in.
const ARROWS: [&str; 7] = ["-->", "==>", "->", "=>", "→", "⟶", "⇒"];
const OPENERS: [char; 3] = ['(', '[', '{'];
const CLOSERS: [char; 3] = [')', ']', '}'];

/// A vertex, then the vertices that it leads to, with any quotes left on. A line of nothing but
/// brackets gives no names.
pub(super) fn names(line: &str) -> Result<Vec<&str>> {
    const ADVICE: &str = "write `FROM TO`, one to a line, or `FROM: TO TO`";
    ensure!(!line.contains("<-") && !line.contains("<=>"), "write each direction as `FROM -> TO`");
    let arrow = ARROWS.iter().find_map(|arrow| line.split_once(arrow));
    // A colon with no space after it may be part of a name.
    let ends_name = |rest: &str| {
        rest.chars().next().is_none_or(|next| is_separator(next) || OPENERS.contains(&next))
    };
    let colon = line.split_once(':').filter(|(_, rest)| arrow.is_none() && ends_name(rest));
    let names = match arrow.or(colon) {
        Some((from, to)) => {
            ensure!(words(from).count() == 1, ADVICE);
            words(from).chain(words(to)).collect()
        }
        None => Vec::from_iter(words(line)),
    };
    ensure!(names.len() <= 2 || colon.is_some(), ADVICE);
    // What follows `digraph G {` or `1: [` belongs to it, and cannot be read line by line.
    ensure!(names.is_empty() || !line.ends_with(OPENERS), ADVICE);
    ensure!(names.iter().all(|name| is_name(name)), ADVICE);
    Ok(names)
}

pub(super) fn has_arrow(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow))
}

pub(super) fn unquoted(name: &str) -> &str {
    // A single quote at only one end is a prime, as in `a'`.
    let inner = name.strip_prefix('\'').and_then(|name| name.strip_suffix('\''));
    inner.unwrap_or(name).trim_matches('"')
}

/// The words without the brackets around them. Those of `f(1)` are its own, and stay.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(is_separator).map(|word| {
        let word = word.trim_start_matches(OPENERS);
        let surplus = word.matches(CLOSERS).count().saturating_sub(word.matches(OPENERS).count());
        &word[..word.trim_end_matches(CLOSERS).len().max(word.len() - surplus)]
    });
    words.filter(|word| !unquoted(word).is_empty())
}

/// Whether the word is free of the remains of some other notation.
fn is_name(word: &str) -> bool {
    let has_remains = word.matches(OPENERS).count() != word.matches(CLOSERS).count()
        || word.trim_matches(':') != word
        || has_arrow(word);
    !word.contains(char::is_control) && (unquoted(word) != word || !has_remains)
}
