//! What stands before the answer on a line, such as `Case #3:`, `sg[3] =` or a column of indices.

use anyhow::{Result, ensure};

use super::tokens::{Piece, ends_field, fields, integer, integers};
use crate::text::is_separator;

/// A number after one of these words counts the tests of a judge, and need not be `n`.
const CASE_WORDS: [&str; 7] = ["case", "game", "test", "testcase", "scenario", "round", "set"];
/// The largest `n` that a sequence with no indices is tried at starting from.
const LATEST_START: i128 = 5;

/// Which `n` each term belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbering {
    pub first: i128,
    pub stride: i128,
    /// Whether the input says so.
    pub is_given: bool,
}

impl Numbering {
    pub fn assumed(first: i128) -> Self {
        Numbering { first, stride: 1, is_given: false }
    }

    /// What the first `n` may be, with the likeliest first.
    pub fn starts(self) -> impl Iterator<Item = i128> {
        let others = (0..=LATEST_START).filter(move |&n| !self.is_given && n != self.first);
        [self.first].into_iter().chain(others)
    }

    pub fn n(self, first: i128, position: usize) -> i128 {
        first + position as i128 * self.stride
    }
}

/// Rewrites labels so that each is on the line of its answer, with no arrow, and with no `#` that
/// would start a comment.
pub(super) fn normalize(text: &str) -> String {
    let starts_with_number_sign = |line: &str| {
        line.split_once('#').is_some_and(|(before, after)| {
            after.starts_with(char::is_numeric) && !before.contains(char::is_numeric)
        })
    };
    let awaits_answer = |line: &str| {
        Label::of(line).is_some_and(|it| it.is_case && it.has_mark && it.answer.is_empty())
    };
    let lines = Vec::from_iter(text.lines().map(without_case_signs));
    // One such line alone is a comment or a title.
    let are_many =
        |is_such: &dyn Fn(&str) -> bool| lines.iter().filter(|it| is_such(it)).count() > 1;
    let has_number_signs = are_many(&starts_with_number_sign);
    let has_late_answers = are_many(&|line| awaits_answer(&line.replacen('#', "case ", 1)));
    let mut normal = String::new();
    // Line ends that were taken out come back later, so that messages name the right line.
    let mut owed_line_ends = 0;
    for line in lines {
        let line = match has_number_signs && starts_with_number_sign(&line) {
            true if line.trim_start().starts_with('#') => line.replacen('#', "case ", 1),
            true => line.replacen('#', " ", 1),
            false => line,
        };
        normal += &line.replace("->", " : ").replace("=>", " : ").replace('→', " : ");
        owed_line_ends += 1;
        if has_late_answers && awaits_answer(&line) {
            normal.push(' ');
        } else {
            normal += &"\n".repeat(std::mem::take(&mut owed_line_ends));
        }
    }
    normal
}

/// Turns each `Case #1` into `Case 1`.
fn without_case_signs(line: &str) -> String {
    let parts = line.split_inclusive('#').map(|part| match part.strip_suffix('#') {
        Some(before) if fields(before).last().is_some_and(is_case_word) => [before.trim_end(), " "],
        _ => [part, ""],
    });
    parts.flatten().collect()
}

/// Cuts a line such as `{1: 1, 2: 0}`, `sg[1]=1 sg[2]=0` or `[(1, 1), (2, 0)]` into its entries.
pub(super) fn one_to_a_piece((number, line): Piece) -> Vec<Piece> {
    let cut_at = |separators: &[char], is_entry: fn(Label) -> bool| {
        let has_text = |piece: &&str| fields(piece).next().is_some();
        let pieces = line.split(separators).filter(has_text);
        // A name or a type may stand in front.
        let pieces = Vec::from_iter(pieces.skip_while(|piece| Label::of(piece).is_none()));
        let are_entries = pieces.iter().all(|piece| Label::of(piece).is_some_and(is_entry));
        (pieces.len() > 1 && are_entries).then_some(pieces)
    };
    let pieces = (cut_at(&[',', ';'], |label| label.has_mark && label.is_pair()))
        .or_else(|| cut_at(&[' ', '\t'], |label| label.has_mark && label.is_pair()))
        .or_else(|| cut_at(&[')'], |label| label.is_pair()));
    pieces.unwrap_or(vec![line]).into_iter().map(|piece| (number, piece.trim())).collect()
}

/// The lines without their labels, and the indices if every label has one.
pub(super) fn strip<'a>(lines: &[Piece<'a>]) -> (Vec<Piece<'a>>, Option<Indices>) {
    let Some(labels) = Label::of_all(lines).filter(|labels| are_labels(labels)) else {
        // A name on some lines only heads something else, and stays to be refused.
        let are_named = lines.iter().all(|(_, line)| without_name(line) != *line);
        let bare = |&(at, line)| {
            (at, if are_named || at == lines[0].0 { without_name(line) } else { line })
        };
        return (lines.iter().map(bare).collect(), None);
    };
    let (answers, numbers) = (lines.iter().zip(&labels))
        .filter(|(_, label)| !label.answer.is_empty())
        .map(|(&(line, _), label)| {
            // In a table of a judge's answers, each has a label of its own.
            let inner = Label::of(label.answer).filter(|it| it.is_case && it.has_mark);
            ((line, inner.map_or(label.answer, |it| it.answer)), (line, label.index))
        })
        .unzip();
    (answers, Some(Indices { numbers, count_cases: labels.iter().all(|label| label.is_case) }))
}

/// By how much each index differs from the one before, if always by the same.
pub(super) fn common_step(labels: &[Label]) -> Option<i128> {
    let mut steps = labels.windows(2).map(|pair| pair[1].index - pair[0].index);
    steps.next().filter(|&first| first != 0 && steps.all(|step| step == first))
}

/// With no mark to show it, a first column holds indices only if it keeps rising or falling.
pub(super) fn are_labels(labels: &[Label]) -> bool {
    // Alone, `game: 0 1 2` is a sequence with a name.
    let is_case = |label: &Label| label.is_case && !label.answer.is_empty() && labels.len() > 1;
    let is_ordered = labels.is_sorted_by(|a, b| a.index < b.index)
        || labels.is_sorted_by(|a, b| a.index > b.index);
    labels.iter().all(|label| label.has_mark || is_case(label))
        || (labels.len() >= 3 && is_ordered && labels.iter().all(Label::is_pair))
}

/// The rest of a line that starts like `sg: 1 4 2` or `sg = [1, 4, 2]`.
fn without_name(line: &str) -> &str {
    let named = line.split_once([':', '=']).filter(|(name, _)| fields(name).count() == 1);
    named.map_or(line, |(_, rest)| rest.trim_start())
}

fn is_case_word(word: &str) -> bool {
    CASE_WORDS.iter().any(|case| word.eq_ignore_ascii_case(case))
}

/// A line, cut after its first integer.
pub(super) struct Label<'a> {
    /// What stands before the integer.
    prefix: &'a str,
    pub index: i128,
    pub answer: &'a str,
    is_case: bool,
    /// Whether a `:` or `=` shows that the integer is no term.
    pub has_mark: bool,
}

impl Label<'_> {
    pub fn of_all<'a>(lines: &[Piece<'a>]) -> Option<Vec<Label<'a>>> {
        lines.iter().map(|(_, line)| Label::of(line)).collect()
    }

    pub fn of(line: &str) -> Option<Label<'_>> {
        let (mut prefix, mut end) = ("", 0);
        let index = line.split_inclusive(ends_field).find_map(|part| {
            let (field, start) = (part.trim_end_matches(ends_field), end);
            end += part.len();
            integer(field).inspect(|_| (prefix, end) = (&line[..start], start + field.len()))
        })?;
        let rest = line[end..].trim_start_matches(|c| is_separator(c) || ")]}\"'".contains(c));
        // The `=` of `=_=` and the `:` of `:)` belong to the answer.
        let starts_answer =
            |c: char| is_separator(c) || c.is_alphanumeric() || "-−\"'[".contains(c);
        let is_glued = line[end..].starts_with(':');
        let after_mark = (rest.strip_prefix([':', '=']))
            .filter(|after| is_glued || after.chars().next().is_none_or(starts_answer));
        let answer = after_mark.unwrap_or(rest).trim_matches(is_separator);
        let is_case = fields(&line[..end]).any(is_case_word);
        let index = i64::try_from(index).ok()?.into();
        Some(Label { prefix, index, answer, is_case, has_mark: after_mark.is_some() })
    }

    /// Whether both have an answer, after labels of the same form.
    pub fn is_like(&self, other: &Label) -> bool {
        let is_same_form =
            self.has_mark == other.has_mark && self.prefix.trim() == other.prefix.trim();
        is_same_form && !self.answer.is_empty() && !other.answer.is_empty()
    }

    pub fn is_pair(&self) -> bool {
        !self.answer.is_empty() && integers(self.answer).count() <= 1
    }
}

/// The integer of each line's label.
pub(super) struct Indices {
    /// Each after the number of its line.
    numbers: Vec<(usize, i128)>,
    count_cases: bool,
}

impl Indices {
    /// The numbering of `terms` in rows, if each label is the `n` of its row's first term.
    pub fn of_rows(&self, terms: &[Piece]) -> Option<Numbering> {
        let [(_, first), _, ..] = self.numbers[..] else { return Some(Numbering::assumed(0)) };
        let before = |line: usize| terms.partition_point(|term| term.0 < line) as i128;
        let are_counted = self.numbers.iter().all(|&(line, n)| n == first + before(line));
        // Labels that go up by one count as well if only the last answer is long.
        let is_wrapped = are_counted && self.numbers[1].1 > first + 1;
        is_wrapped.then_some(Numbering { first, stride: 1, is_given: true })
    }

    /// The numbering of `terms`, one to an index, which are reversed if the indices count down.
    pub fn numbering(self, terms: &mut [Piece]) -> Result<Numbering> {
        let mut numbers = Vec::from_iter(self.numbers.iter().map(|&(_, n)| n));
        if numbers.is_sorted_by(|a, b| a > b) {
            numbers.reverse();
            terms.reverse();
        }
        let first = numbers[0];
        // A brute force that is run once for each `n` prints `Case 1` every time.
        if self.count_cases || numbers.get(1).is_some_and(|_| numbers.iter().all(|&n| n == first)) {
            return Ok(Numbering::assumed(if self.count_cases { first } else { 0 }));
        }
        let stride = numbers.get(1).map_or(1, |second| second - first);
        for (pair, (line, _)) in numbers.windows(2).zip(&terms[1..]) {
            ensure!(
                pair[1] - pair[0] == stride && stride > 0,
                "line {line}: the index goes from {} to {}, not by {stride}: space the indices \
                 evenly, or give only the terms",
                pair[0],
                pair[1]
            );
        }
        Ok(Numbering { first, stride, is_given: true })
    }
}
