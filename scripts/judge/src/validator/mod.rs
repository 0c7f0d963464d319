//! Holds an input to the statement: its bounds, and its exact layout.

mod outline;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::panic::{self, AssertUnwindSafe};

pub(crate) use outline::Outline;
use outline::{List, Number};

/// Reads an input strictly, as the statement describes it.
///
/// Tokens on a line stand one space apart, every line ends with `\n`, and nothing may be left
/// over. The first fault ends the validation, so no method returns an error.
///
/// Read repeated parts with [`count`](Self::count) and [`repeat`](Self::repeat) or
/// [`ints`](Self::ints). A failing input can then be cut down to the parts that matter.
///
/// ```
/// fn validate(input: &mut judge::Validator) {
///     let games = input.count("the number of games", 1..=10);
///     input.end_line();
///     input.repeat(games, |input| {
///         let n = input.count("n", 1..=10_000);
///         input.end_line();
///         input.ints("a heap", n, 0..=1_000_000_000);
///         input.end_line();
///     });
/// }
/// ```
pub struct Validator<'a> {
    text: &'a str,
    at: usize,
    /// Whether any blanks may separate tokens, and a terminator may be missing.
    is_loose: bool,
    /// Large inputs are outlined only when they must be cut.
    outline: Option<Outline>,
    /// The counts that a list may belong to, each with whether one already does.
    counts: Vec<(Number, bool)>,
}

/// What a validation unwinds with.
#[derive(Debug)]
pub(crate) struct Fault {
    pub message: String,
    /// Whether a number is merely outside the statement's bounds, so that the input may make sense.
    pub is_bound: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    Strict,
    /// Strict, and the outline is kept.
    Outlining,
    /// For what a person has typed.
    Loose,
}

// Numbers are generic or inlined here so that the problem's test, which is optimised, compiles them.
impl<'a> Validator<'a> {
    /// An integer in `range`, with no plus sign or leading zero.
    pub fn int<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        let bounds = (*range.start()).widen()..=(*range.end()).widen();
        let number = self.number(name, bounds);
        let value = T::narrow(number.value);
        if let Some(outline) = &mut self.outline {
            outline.numbers.push(number);
        }
        value
    }

    /// An integer that tells the length of a later list, or that length plus one.
    pub fn count(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        let number = self.number(name, *range.start() as i128..=*range.end() as i128);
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
        let word = &self.text[self.token(name)];
        if !lengths.contains(&word.len()) || !word.chars().all(|c| letters.contains(c)) {
            self.fail(format_args!("{name} must be {lengths:?} letters out of {letters:?}"));
        }
        word
    }

    /// The end of a line, or a blank line.
    #[inline]
    pub fn end_line(&mut self) {
        if self.is_loose {
            return;
        }
        if self.text.as_bytes().get(self.at) != Some(&b'\n') {
            self.fail("the line should end here");
        }
        self.at += 1;
    }

    /// `length` games, queries or rows, each read by `item`.
    pub fn repeat<T>(&mut self, length: usize, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let count = self.count_of(length);
        self.list(count, |_, done| done < length, item)
    }

    /// At least one item, until the line `terminator`, which is read too, or else until the end.
    pub fn repeat_until<T>(
        &mut self,
        terminator: Option<&str>,
        item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let last_line = terminator.map(|line| format!("{line}\n")).unwrap_or_default();
        let is_over = |input: &Self| {
            let rest = &input.text[input.at..];
            let is_loosely_over = || {
                rest.trim().is_empty() || rest.split_whitespace().eq(last_line.split_whitespace())
            };
            rest == last_line || input.is_loose && is_loosely_over()
        };
        let items = self.list(None, |input, done| done == 0 || !is_over(input), item);
        self.at = self.text.len();
        items
    }

    /// Any other promise of the statement, such as a bound on a sum.
    #[inline]
    pub fn ensure(&self, condition: bool, promise: &str) {
        if !condition {
            self.fail(promise);
        }
    }

    fn list<T>(
        &mut self,
        count: Option<Number>,
        has_more: impl Fn(&Self, usize) -> bool,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let (mut items, mut borders, outer_counts) = (Vec::new(), vec![self.at], self.counts.len());
        while has_more(self, items.len()) {
            items.push(item(self));
            self.counts.truncate(outer_counts);
            if self.outline.is_some() {
                borders.push(self.at);
            }
        }
        if let Some(outline) = &mut self.outline {
            outline.add(List { count, borders });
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

    #[inline]
    fn number(&mut self, name: &str, bounds: RangeInclusive<i128>) -> Number {
        let bytes = self.token(name);
        let token = &self.text[bytes.clone()];
        let is_plain =
            self.is_loose || token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
        match token.parse() {
            Ok(value) if is_plain && bounds.contains(&value) => {
                Number { bytes, value, simplest: 0.clamp(*bounds.start(), *bounds.end()) }
            }
            value => {
                let shown = &token[..token.floor_char_boundary(40)];
                let fault =
                    self.fault(format_args!("{name} must be in {bounds:?}, and is {shown:?}"));
                panic::resume_unwind(Box::new(Fault { is_bound: value.is_ok(), ..fault }))
            }
        }
    }

    #[inline]
    fn token(&mut self, name: &str) -> Range<usize> {
        let bytes = self.text.as_bytes();
        while self.is_loose && bytes.get(self.at).is_some_and(u8::is_ascii_whitespace) {
            self.at += 1;
        }
        let follows_a_token = self.at > 0 && bytes[self.at - 1] != b'\n';
        let start = self.at + usize::from(follows_a_token && bytes.get(self.at) == Some(&b' '));
        let length = bytes[start..].iter().take_while(|&&byte| byte > b' ').count();
        if length == 0 {
            self.fail(format_args!("{name} should come next"));
        }
        self.at = start + length;
        start..self.at
    }

    fn fail(&self, cause: impl Display) -> ! {
        // Unlike `panic!`, this prints nothing.
        panic::resume_unwind(Box::new(self.fault(cause)))
    }

    fn fault(&self, cause: impl Display) -> Fault {
        let line = 1 + self.text[..self.at].matches('\n').count();
        Fault { message: format!("line {line}: {cause}"), is_bound: false }
    }
}

/// The integer types, for [`Validator::int`].
#[doc(hidden)]
pub trait Integer: Copy {
    fn widen(self) -> i128;
    fn narrow(value: i128) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            #[inline]
            fn widen(self) -> i128 {
                self as i128
            }
            #[inline]
            fn narrow(value: i128) -> Self {
                value as Self
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

pub(crate) fn run(
    validate: &dyn Fn(&mut Validator),
    text: &str,
    reading: Reading,
) -> Result<Outline, Fault> {
    let (outline, is_loose) =
        ((reading == Reading::Outlining).then(Outline::default), reading == Reading::Loose);
    let text = if is_loose { text.trim_end() } else { text };
    let mut input = Validator { text, at: 0, is_loose, outline, counts: Vec::new() };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        validate(&mut input);
        input.ensure(input.at == text.len(), "the input should end here");
        input.ensure(
            is_loose || text.is_empty() || text.ends_with('\n'),
            "the line should end here",
        );
    }));
    match outcome.map_err(|payload| payload.downcast::<Fault>()) {
        Ok(()) => Ok(input.outline.unwrap_or_default()),
        Err(Ok(fault)) => Err(*fault),
        Err(Err(bug)) => panic::resume_unwind(bug),
    }
}

#[cfg(test)]
mod tests;
