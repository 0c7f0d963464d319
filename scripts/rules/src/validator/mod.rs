//! The one reader of a problem's input: it holds a text to the statement, and returns what it read.

mod outline;
mod shapes;
mod small;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::panic::{self, AssertUnwindSafe};

pub use outline::Outline;
use outline::{List, Number};
pub use small::inputs_by_size;
use small::{Sequel, Token};

/// Reads an input as the statement describes it.
///
/// In what a judge sends, tokens on a line stand one space apart, every line ends with `\n`, and
/// nothing is left over. The first fault ends the reading, so no method returns an error.
///
/// Read repeated parts with a [`count`](Self::count) and [`repeat`](Self::repeat), or with a method
/// that does both. A failing input can then be cut down to the parts that matter.
///
/// ```
/// # use rules::{Validator, parse};
/// fn read(input: &mut Validator) -> Vec<Vec<u32>> {
///     input.games("T", 1..=10, |input| input.list("n", 1..=10_000, "a heap", 0..=9999))
/// }
/// assert_eq!(parse("1\n2\n5 6\n", read), [[5, 6]]);
/// ```
pub struct Validator<'a> {
    text: &'a str,
    at: usize,
    reading: Reading,
    findings: Findings,
    /// The counts that a list may belong to, each with whether one already does.
    counts: Vec<(Number, bool)>,
    sequel: Sequel,
}

/// What a reading unwinds with: a line's number, and what is wrong there.
#[derive(Debug)]
pub struct Fault(pub String);

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Strict,
    /// Strict, and the outline is kept. Large inputs are outlined only when they must be cut.
    Outlining,
    /// Strict, of a text that stops after some token, to learn what may come next.
    Probing,
    /// For what a person has typed: any blanks, no need of a terminator, and numbers out of bounds.
    Loose,
    /// Loose, and no promise is checked. For [`parse`].
    Trusting,
}

#[derive(Default)]
pub struct Findings {
    pub outline: Outline,
    /// The first number that a loose reading let pass outside its bounds.
    pub excused: Option<Fault>,
    /// Where a trusting reading was through, if more follows.
    pub left_over: Option<Fault>,
}

impl<'a> Validator<'a> {
    /// An integer in `range`, with no plus sign or leading zero.
    ///
    /// A position that is only studied may have another value of `T` here, such as an empty pile, but
    /// none with a sign that `range` lacks.
    pub fn int<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        if self.reading != Reading::Loose {
            return self.integer(name, range, T::ALL);
        }
        let bottom = if range.start().widen() < 0 { *T::ALL.start() } else { 0 };
        // A validator that returns nothing may have a narrower type than the rules beside it.
        let top = if range.end().widen() > 0 { i128::MAX } else { 0 };
        self.integer(name, range, bottom..=top)
    }

    /// An integer that means nothing outside `range`, such as a vertex. No other is ever read.
    pub fn one_of<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        self.integer(name, range.clone(), range.start().widen()..=range.end().widen())
    }

    /// An integer that tells the length of a later list, or that length plus one.
    pub fn count(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let room = 0..=self.text.len() as i128 + 1;
        let number = self.number(name, range.start().widen()..=range.end().widen(), room);
        self.counts.push((number.clone(), false));
        number.value as usize
    }

    /// `length` integers in `range`, on the current line.
    pub fn ints<T: Integer>(
        &mut self,
        name: &str,
        length: usize,
        range: RangeInclusive<T>,
    ) -> Vec<T> {
        self.repeat(length, |input| input.int(name, range.clone()))
    }

    /// A token made of `letters`, with a length in `lengths`.
    pub fn word(&mut self, name: &str, letters: &str, lengths: RangeInclusive<usize>) -> &'a str {
        if self.is_probing_the_end() {
            self.sequel.token =
                Some(Token::Word { letters: letters.to_owned(), lengths: lengths.clone() });
        }
        let word = &self.text[self.token(name)];
        let fits = || lengths.contains(&word.len()) && word.chars().all(|c| letters.contains(c));
        if self.reading != Reading::Trusting && !fits() {
            self.fail(format_args!("{name} must be {lengths:?} letters out of {letters:?}"));
        }
        word
    }

    /// The end of a line, or a blank line.
    pub fn end_line(&mut self) {
        if self.is_loose() {
            return;
        }
        if self.is_probing_the_end() {
            return self.sequel.line_ends.push('\n');
        }
        if self.text.as_bytes().get(self.at) != Some(&b'\n') {
            self.fail("the line should end here");
        }
        self.at += 1;
    }

    /// `length` games, queries or rows, each read by `item`.
    pub fn repeat<T>(&mut self, length: usize, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = self.count_of(length);
        self.items(count, |_, done| done < length, item)
    }

    /// At least one item, until the line `terminator`, which is read too, or else until the end.
    pub fn repeat_until<T>(
        &mut self,
        terminator: Option<&str>,
        item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let last_line = terminator.map(|line| format!("{line}\n")).unwrap_or_default();
        let is_over = |input: &Self, done: usize| {
            let rest = &input.text[input.at..];
            if !input.is_loose() {
                return done > 0 && rest == last_line;
            }
            let zipped = tokens(rest).zip(tokens(&last_line));
            let agreeing = zipped.filter(|(token, wanted)| token == wanted).count();
            rest.is_empty() || terminator.is_some() && agreeing == tokens(&last_line).count()
        };
        let has_more = |input: &mut Self, done: usize| {
            if input.is_probing_the_end() && done > 0 {
                input.sequel.last_line = Some(last_line.clone());
            }
            input.reading == Reading::Probing || !is_over(input, done)
        };
        let items = self.items(None, has_more, item);
        // A table's template can come out as a second terminator.
        while self.is_loose() && self.at < self.text.len() && is_over(self, 0) {
            tokens(&last_line).for_each(|_| _ = self.token("the last line"));
        }
        if !self.is_loose() {
            self.at = self.text.len();
        }
        items
    }

    /// Any other promise of the statement, such as a bound on a sum.
    pub fn ensure(&self, condition: bool, promise: &str) {
        if !condition && self.reading != Reading::Trusting {
            self.fail(promise);
        }
    }

    fn is_loose(&self) -> bool {
        matches!(self.reading, Reading::Loose | Reading::Trusting)
    }

    fn is_probing_the_end(&self) -> bool {
        self.reading == Reading::Probing && self.at == self.text.len()
    }

    fn items<T>(
        &mut self,
        count: Option<Number>,
        has_more: impl Fn(&mut Self, usize) -> bool,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let (mut items, mut borders, outer_counts) = (Vec::new(), vec![self.at], self.counts.len());
        while has_more(self, items.len()) {
            items.push(item(self));
            self.counts.truncate(outer_counts);
            if self.reading == Reading::Outlining {
                borders.push(self.at);
            }
        }
        if self.reading == Reading::Outlining {
            self.findings.outline.add(List { count, borders });
        }
        items
    }

    /// The first count that fits and has no list yet, or else the latest that fits.
    fn count_of(&mut self, length: usize) -> Option<Number> {
        let fits = |count: &Number| (0..=1).contains(&(count.value - length as i128));
        let unused = self.counts.iter().position(|(count, is_used)| fits(count) && !is_used);
        let index = unused.or_else(|| self.counts.iter().rposition(|(count, _)| fits(count)))?;
        self.counts[index].1 = true;
        Some(self.counts[index].0.clone())
    }

    fn integer<T: Integer>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
        excusable: RangeInclusive<i128>,
    ) -> T {
        let number = self.number(name, range.start().widen()..=range.end().widen(), excusable);
        let value = T::narrow(number.value).unwrap_or(*range.end());
        if self.reading == Reading::Outlining {
            self.findings.outline.numbers.push(number);
        }
        value
    }

    fn number(
        &mut self,
        name: &str,
        bounds: RangeInclusive<i128>,
        excusable: RangeInclusive<i128>,
    ) -> Number {
        if self.is_probing_the_end() {
            self.sequel.token = Some(Token::Number(bounds.clone()));
        }
        let bytes = self.token(name);
        let token = &self.text[bytes.clone()];
        let is_plain = token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
        let cause = || {
            let shown = &token[..token.floor_char_boundary(40)];
            format!("{name} must be in {bounds:?}, and is {shown:?}")
        };
        let value = match token.parse() {
            Ok(value) if bounds.contains(&value) && (is_plain || self.is_loose()) => value,
            Ok(value) if excusable.contains(&value) && self.is_loose() => {
                if self.findings.excused.is_none() {
                    self.findings.excused = Some(self.fault(cause()));
                }
                value
            }
            _ => self.fail(cause()),
        };
        Number { bytes, value, simplest: 0.max(*bounds.start()).min(*bounds.end()) }
    }

    fn token(&mut self, name: &str) -> Range<usize> {
        let rest = &self.text[self.at..];
        let from_token = if self.is_loose() {
            rest.trim_start_matches(is_blank)
        } else if self.at == 0 || self.text[..self.at].ends_with('\n') {
            rest
        } else {
            rest.strip_prefix(' ').unwrap_or(rest)
        };
        let length = from_token.find(is_blank).unwrap_or(from_token.len());
        if length == 0 {
            self.fail(format_args!("{name} should come next"));
        }
        let start = self.text.len() - from_token.len();
        self.at = start + length;
        start..self.at
    }

    fn fail(&self, cause: impl Display) -> ! {
        // Unlike `panic!`, this prints nothing.
        panic::resume_unwind(Box::new(self.fault(cause)))
    }

    fn fault(&self, cause: impl Display) -> Fault {
        let line = 1 + self.text[..self.at].matches('\n').count();
        Fault(format!("line {line}: {cause}"))
    }

    fn new(text: &'a str, reading: Reading) -> Self {
        let (findings, counts, sequel) = Default::default();
        let mut input = Self { text, at: 0, reading, findings, counts, sequel };
        if input.is_loose() {
            input.text = text.trim_end_matches(is_blank);
        }
        input
    }
}

/// What separates tokens for a solution's `Input`.
fn is_blank(c: char) -> bool {
    matches!(c, '\x01'..=' ' | '\u{feff}') || c.is_whitespace()
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|token| !token.is_empty())
}

/// The integer types, for [`Validator::int`].
#[doc(hidden)]
pub trait Integer: Copy {
    const ALL: RangeInclusive<i128>;
    fn widen(self) -> i128;
    fn narrow(value: i128) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const ALL: RangeInclusive<i128> = Self::MIN as i128..=Self::MAX as i128;
            fn widen(self) -> i128 {
                self as i128
            }
            fn narrow(value: i128) -> Option<Self> {
                value.try_into().ok()
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

/// What `read` makes of `text`, for a reference or a checker.
///
/// Bounds and promises are not checked, since a suite's inputs may go beyond them. A text that
/// cannot be read at all unwinds, and the test that asked fails with the line at fault.
pub fn parse<T>(text: &str, read: impl FnOnce(&mut Validator) -> T) -> T {
    read(&mut Validator::new(text, Reading::Trusting))
}

/// Holds all of `text` to `read`.
pub fn validate(
    read: &dyn Fn(&mut Validator),
    text: &str,
    reading: Reading,
) -> Result<Findings, Fault> {
    let mut input = Validator::new(text, reading);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        read(&mut input);
        let (is_through, promise) = (input.at == input.text.len(), "the input should end here");
        input.ensure(is_through, promise);
        input.findings.left_over = (!is_through).then(|| input.fault(promise));
        let is_ended = input.is_loose() || text.is_empty() || text.ends_with('\n');
        input.ensure(is_ended, "the line should end here");
    }));
    match outcome.map_err(|payload| payload.downcast::<Fault>()) {
        Ok(()) => Ok(input.findings),
        Err(Ok(fault)) => Err(*fault),
        // A reader need not cope with a number outside its bounds.
        Err(Err(bug)) => Err(input.findings.excused.unwrap_or_else(|| panic::resume_unwind(bug))),
    }
}

#[cfg(test)]
mod tests;
