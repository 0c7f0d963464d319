//! Integer readers for `input!` that parse eight digits at a time and explain bad tokens.

use std::any::type_name;
use std::fmt::Display;
use std::io::BufRead;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use proconio::source::{Readable, RuntimeReadable, Source};

use super::error::{ENDED_EARLY, refuse, refuse_token};
use super::input::each_byte;

/// Reads an integer as plain `T` does, but faster if it has many digits: `heap: Int<u64>`.
pub struct Int<T>(PhantomData<T>);

impl<T: TryFrom<i128>> Readable for Int<T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let token = source.next_token().unwrap_or_else(|| refuse(ENDED_EARLY));
        parse(token).unwrap_or_else(|| {
            refuse_token(format_args!("an integer that fits {}", type_name::<T>()), token)
        })
    }
}

/// Reads the length of a list as a `usize`: `n: Count, heaps: [u64; n]`.
///
/// `input!` allocates a list before it reads it, so a count above 10^8 is refused.
pub enum Count {}

impl Readable for Count {
    type Output = usize;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        Within("a count", 0..=100_000_000).read(source)
    }
}

/// Reads an integer in a range, and names it when it is outside.
///
/// ```
/// use common::io::{Input, Within};
///
/// let mut input = Input::new("4 1 3".as_bytes());
/// proconio::input! {
///     from &mut input,
///     n: with Within("n", 1..=9),
///     cards: with Within("a card", 0..=4).list(2),
/// }
/// assert_eq!((n, cards), (4, vec![1, 3]));
/// ```
#[derive(Clone, Debug)]
pub struct Within<T>(pub &'static str, pub RangeInclusive<T>);

impl<T: TryFrom<i128> + PartialOrd + Display + Copy> Within<T> {
    /// Reads `length` such integers into a `Vec`.
    pub fn list(self, length: usize) -> impl RuntimeReadable<Output = Vec<T>> {
        List { item: self, length }
    }
}

impl<T: TryFrom<i128> + PartialOrd + Display + Copy> RuntimeReadable for Within<T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let (name, (low, high)) = (self.0, self.1.into_inner());
        let token = source.next_token();
        match token.and_then(parse) {
            Some(value) if low <= value && value <= high => value,
            _ => refuse_outside(name, low, high, token),
        }
    }
}

#[cold]
fn refuse_outside<T: Display>(name: &str, low: T, high: T, token: Option<&str>) -> ! {
    match token {
        Some(token) => refuse_token(format_args!("{name} from {low} to {high}"), token),
        None => refuse(format_args!("{ENDED_EARLY}: expected {name}")),
    }
}

struct List<T> {
    item: Within<T>,
    length: usize,
}

impl<T: TryFrom<i128> + PartialOrd + Display + Copy> RuntimeReadable for List<T> {
    type Output = Vec<T>;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<T> {
        (0..self.length).map(|_| self.item.clone().read(source)).collect()
    }
}

#[inline(always)]
fn parse<T: TryFrom<i128>>(token: &str) -> Option<T> {
    let fit = |value: i128| T::try_from(value).ok();
    match token.as_bytes() {
        [digit @ b'0'..=b'9'] => fit((digit - b'0').into()),
        [b'-', digits @ ..] if !digits.is_empty() => fit(-i128::from(parse_digits(digits)?)),
        digits => match parse_digits(digits) {
            Some(value) => fit(value.into()),
            // A leading plus or more than 64 bits: rare enough to leave to the standard parser.
            None => fit(token.parse().ok()?),
        },
    }
}

#[inline(always)]
fn parse_digits(digits: &[u8]) -> Option<u64> {
    if digits.len() < 8 {
        return digits.iter().try_fold(0, |value, byte| {
            let digit = byte.wrapping_sub(b'0');
            (digit < 10).then(|| value * 10 + u64::from(digit))
        });
    }
    // Eight characters as one number, the first lowest, each turned into its digit.
    let word = |characters: &[u8]| {
        Some(u64::from_le_bytes(characters[..8].try_into().ok()?) ^ each_byte(b'0'))
    };
    // The first word holds the 1 to 8 digits that leave whole words after them.
    let head = (digits.len() - 1) % 8 + 1;
    let mut value = eight_digits(word(digits)? << (64 - 8 * head))?;
    for characters in digits[head..].chunks_exact(8) {
        value = value.checked_mul(100_000_000)?.checked_add(eight_digits(word(characters)?)?)?;
    }
    Some(value)
}

/// The number whose decimal digits are the bytes of `word`, or `None` if one exceeds 9.
#[inline(always)]
fn eight_digits(word: u64) -> Option<u64> {
    if (word.wrapping_add(each_byte(0x80 - 10)) | word) & each_byte(0x80) != 0 {
        return None;
    }
    // Each multiplication joins neighbours: digits to pairs, pairs to fours, fours to eight.
    let pairs = (word.wrapping_mul(10 * 0x100 + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 * 0x1_0000 + 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 * 0x1_0000_0000 + 1) >> 32)
}
