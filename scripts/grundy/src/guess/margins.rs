//! Tells the terms from what stands above and below them: titles, headers, counts and timings.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail};

use super::grid::CORNER;
use super::labels::{Label, common_step};
use super::tokens::{Piece, fields, integer, integers, is_row, words};
use crate::text::quote;

/// The most lines that are looked at on each side.
const MOST_LINES: usize = 8;
/// A line that starts so is likely an answer, even if it never comes again.
const ANSWERS: &str =
    "first second alice bob yes no win lose draw tie impossible inf infinity nan n/a";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

enum Role {
    Terms,
    Title,
    Unclear,
}

/// Takes the titles out of `lines`, and returns them. A line that may be either is refused.
pub(super) fn trim<'a>(lines: &mut Vec<Piece<'a>>) -> Result<Vec<Piece<'a>>> {
    let mut titles = Vec::new();
    let Some(model) = typical(lines) else { return Ok(titles) };
    for side in [Side::Above, Side::Below] {
        for _ in 0..MOST_LINES {
            let mut inward = Vec::from_iter(lines.iter().map(|&(_, line)| line));
            let at = if side == Side::Above { 0 } else { lines.len() - 1 };
            if side == Side::Below {
                inward.reverse();
            }
            let [line, rest @ ..] = &inward[..] else { break };
            match if rest.is_empty() { Role::Terms } else { role(line, rest, model, side) } {
                Role::Terms => break,
                Role::Title => titles.push(lines.remove(at)),
                Role::Unclear => bail!(
                    "line {}: {} could be a title, a count or terms: delete it, or else write \
                     each term as `N: TERM`",
                    lines[at].0,
                    quote(line)
                ),
            }
        }
    }
    Ok(titles)
}

/// The line in the middle of the terms. A title weighs little, since its words do not repeat.
fn typical<'a>(lines: &[Piece<'a>]) -> Option<&'a str> {
    let mut uses = HashMap::<&str, usize>::new();
    lines.iter().flat_map(|it| fields(it.1)).for_each(|it| *uses.entry(it).or_default() += 1);
    let weight = |field: &str| match is_string(field) {
        true => field.len(),
        false => usize::from(integer(field).is_some() || uses[field] > 1),
    };
    let weight = |(_, line): &Piece| fields(line).map(weight).sum::<usize>();
    let (total, mut so_far) = (lines.iter().map(weight).sum::<usize>(), 0);
    let middle = lines.iter().find(|line| {
        so_far += weight(line);
        2 * so_far > total
    });
    middle.or(lines.last()).map(|&(_, line)| line)
}

/// The `rest` of the lines start with the one next to `line`.
fn role(line: &str, rest: &[&str], model: &str, side: Side) -> Role {
    let opens_list = line.matches(['[', '{']).count() > line.matches([']', '}']).count();
    let is_next_label = Label::of(line).zip(Label::of(rest[0])).is_some_and(|(own, next)| {
        own.has_mark && own.is_like(&next) && (own.index - next.index).abs() <= 1
    });
    if line.starts_with(CORNER) {
        Role::Title
    } else if opens_list || is_next_label || line == model || rest.contains(&line) {
        Role::Terms
    } else if let Some(role) = beside_labels(line, rest, side) {
        role
    } else if !is_string(model)
        && numbers(model).len() + usize::from(model.contains('=')) > text(model).len()
    {
        beside_numbers(line, rest, model, side)
    } else {
        beside_words(line, rest, model, side)
    }
}

/// Where terms have their `n`, leaving a line out shifts nothing.
fn beside_labels(line: &str, rest: &[&str], side: Side) -> Option<Role> {
    let margin = (rest.len() / 4).min(MOST_LINES);
    let core = &rest[margin..rest.len() - margin];
    let labels: Vec<Label> = core.iter().map(|line| Label::of(line)).collect::<Option<_>>()?;
    let [first, second, ..] = &labels[..] else { return None };
    let is_bare = !first.has_mark && text(core[0]).is_empty();
    // A few rows of bare numbers may start 0, 1, 2, 3 by chance.
    let counts =
        |step| labels.len() > 3 && (!is_bare || first.is_pair() || (step == 1 && labels.len() > 7));
    let are_labels = first.has_mark || common_step(&labels).is_some_and(counts);
    if !are_labels || !labels.iter().all(|label| label.is_like(first)) {
        return None;
    }
    let Some(own) = Label::of(line).filter(|own| own.is_like(first)) else {
        return Some(Role::Title);
    };
    let is_next =
        Label::of(rest[0]).is_some_and(|next| next.index - own.index == second.index - first.index);
    let is_usual = rest.iter().any(|other| text(other) == text(line));
    Some(match (is_usual, is_next) {
        (false, false) => Role::Title,
        (false, true) if is_bare => Role::Unclear,
        // A row of `m`, with nothing in its corner.
        _ if is_bare && side == Side::Above && numbers(line).len() < numbers(core[0]).len() => {
            Role::Title
        }
        (true, false) if side == Side::Above => Role::Unclear,
        _ => Role::Terms,
    })
}

fn beside_numbers(line: &str, rest: &[&str], model: &str, side: Side) -> Role {
    let (own, width) = (numbers(line), numbers(model).len());
    if text(line).is_empty() || text(line) == text(model) {
        let is_narrow = own.len() <= 3 || 2 * own.len() <= width;
        let is_odd = side == Side::Above && own.len() != width && is_narrow;
        return if is_odd || is_count(&own, rest, side) { Role::Unclear } else { Role::Terms };
    }
    let is_named = side == Side::Above && text(line).len() == 1 && !own.is_empty();
    match own.len() > text(line).len() {
        // The first row of a wrapped sequence may bear its name.
        true if is_named && own.len() >= 5 && 2 * own.len() > width => Role::Terms,
        // Here it is the stray word that the error should name.
        true if side == Side::Below && !line.starts_with(char::is_alphabetic) => Role::Terms,
        true => Role::Unclear,
        // After `values:` may come the first term of a column.
        false if is_named && width == 1 && line.trim_end_matches(':').contains(':') => {
            Role::Unclear
        }
        false if is_answer(line) && side == Side::Above && words(line).count() == 1 => {
            Role::Unclear
        }
        false => Role::Title,
    }
}

/// Whether one of a few numbers stands out, and is that of the lines or terms, or their last index.
fn is_count(own: &[i128], rest: &[&str], side: Side) -> bool {
    let terms = Vec::from_iter(rest.iter().flat_map(|line| numbers(line)));
    let nearby = if side == Side::Above { terms.first() } else { terms.iter().max() };
    let counts = |number: i128, count: usize| [count as i128, count as i128 - 1].contains(&number);
    let stands_out = |&&number: &&i128| number >= 8 && nearby.is_some_and(|&it| it < number / 2);
    let mut suspects = own.iter().filter(stands_out);
    own.len() <= 3 && suspects.any(|&it| counts(it, rest.len()) || counts(it, terms.len()))
}

fn beside_words(line: &str, rest: &[&str], model: &str, side: Side) -> Role {
    let (own, length) = (text(line), words(line).count());
    let known: HashSet<Vec<&str>> = rest.iter().map(|line| text(line)).collect();
    let is_made_of_known = if is_string(model) {
        let is_end = side == Side::Below && line.chars().all(|letter| model.contains(letter));
        is_end || is_string(line) || (length == 1 && line.len() == model.len())
    } else if is_row(model) {
        is_row(line) || own.iter().all(|word| known.iter().any(|line| line.contains(word)))
    } else {
        // If few answers come twice, one that comes once is nothing odd.
        known.contains(&own) || (known.len() > 3 && 2 * known.len() > rest.len())
    };
    let has_digit = |line: &str| line.contains(char::is_numeric);
    let is_like_answer =
        is_answer(line) && is_answer(model) && (own.len() == 1 || text(model).ends_with(&own[1..]));
    let is_prose = has_digit(line) && !rest.iter().any(|line| has_digit(line));
    let lacks_tabs = model.contains('\t') && !line.contains('\t');
    if own.is_empty() && is_prose {
        Role::Unclear
    } else if is_made_of_known || is_like_answer {
        Role::Terms
    } else if is_prose || line.ends_with(':') || is_string(model) || lacks_tabs || length > 4 {
        Role::Title
    } else {
        Role::Unclear
    }
}

fn is_answer(line: &str) -> bool {
    words(line)
        .next()
        .is_some_and(|word| ANSWERS.split(' ').any(|it| it.eq_ignore_ascii_case(word)))
}

/// Whether the text is like `LWWLWW`, with a term in each character.
fn is_string(text: &str) -> bool {
    let is_repetitive = || 2 * text.chars().collect::<HashSet<_>>().len() < text.chars().count();
    let is_number = integer(text).is_some() && !text.starts_with('0') && text.len() < 20;
    !is_number && text.len() >= 6 && text.chars().all(char::is_alphanumeric) && is_repetitive()
}

fn numbers(line: &str) -> Vec<i128> {
    fields(line).filter_map(integer).collect()
}

fn text(line: &str) -> Vec<&str> {
    fields(line).filter(|field| integers(field).next().is_none()).collect()
}
