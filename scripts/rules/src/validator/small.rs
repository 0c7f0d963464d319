//! Every valid input, from the smallest up, found by asking the reader what may come next.

use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};

use super::{Reading, Validator, validate};
use crate::graph::TooLarge;

/// How many beginnings of inputs are read. Their number grows exponentially with the size.
const MOST_READINGS: usize = 60_000;
const LARGEST_SIZE: usize = 1000;

/// What a reader asks for where its text has run out.
#[derive(Default)]
pub(super) struct Sequel {
    /// The ends of lines that come first.
    pub line_ends: String,
    pub token: Option<Token>,
    /// What may follow them in place of the token, and end the input.
    pub last_line: Option<String>,
}

pub(super) enum Token {
    Number(RangeInclusive<i128>),
    Word { letters: String, lengths: RangeInclusive<usize> },
}

impl Token {
    /// All of this size, unless they are more than `most`.
    fn spellings(&self, size: usize, most: usize) -> Option<Vec<String>> {
        let mut all = Vec::new();
        match self {
            Self::Number(range) => {
                let values = [0].into_iter().filter(|_| size == 1);
                let values = values.chain([size as i128, -(size as i128)]);
                all.extend(values.filter(|it| range.contains(it)).map(|it| it.to_string()));
            }
            // A length counts bytes, so with other letters only the reader can tell.
            Self::Word { letters, lengths } if lengths.contains(&size) || !letters.is_ascii() => {
                all.push(String::new());
                for _ in 0..size {
                    let longer = |word| letters.chars().map(move |it| format!("{word}{it}"));
                    all = all.iter().flat_map(longer).take(most + 1).collect();
                }
            }
            Self::Word { .. } => {}
        }
        (all.len() <= most).then_some(all)
    }
}

/// The start of an input, up to where `token` comes.
struct Beginning {
    text: String,
    size: usize,
    token: Token,
}

/// All the inputs that `read` accepts of size 1, then all of size 2, and so on while they are few.
///
/// The size of an input is the sum of its numbers, without their signs. A 0 or a letter counts 1.
pub fn inputs_by_size(read: &dyn Fn(&mut Validator)) -> impl Iterator<Item = Vec<String>> {
    let (mut beginnings, mut readings_left) = (Vec::new(), MOST_READINGS);
    let of_size = move |size: usize| {
        let mut texts = Vec::from_iter((size == 0).then(String::new));
        for Beginning { text, size: so_far, token } in &beginnings {
            let tokens = token.spellings(size - so_far, readings_left)?;
            readings_left -= tokens.len();
            texts.extend(tokens.iter().map(|token| format!("{text}{token}")));
        }
        let mut inputs = Vec::new();
        for text in texts {
            let Sequel { line_ends, token, last_line } = sequel(read, &text).ok()?;
            let mut text = text + &line_ends;
            let is_in_a_line = !text.is_empty() && !text.ends_with('\n');
            if let Some(last_line) = last_line {
                let whole = format!("{text}{}{last_line}", if is_in_a_line { "\n" } else { "" });
                inputs.extend(validate(read, &whole, Reading::Strict).is_ok().then_some(whole));
            }
            text.extend(is_in_a_line.then_some(' '));
            beginnings.extend(token.map(|token| Beginning { text, size, token }));
        }
        Some(inputs)
    };
    (0..=LARGEST_SIZE).map_while(of_size).skip(1)
}

/// Nothing can follow a `text` that has a fault, or that the reader panics on.
fn sequel(read: &dyn Fn(&mut Validator), text: &str) -> Result<Sequel, TooLarge> {
    let mut input = Validator::new(text, Reading::Probing);
    match panic::catch_unwind(AssertUnwindSafe(|| read(&mut input))) {
        Ok(()) => input.sequel.last_line = Some(String::new()),
        Err(cause) if cause.is::<TooLarge>() => return Err(TooLarge),
        Err(_) => {}
    }
    Ok(input.sequel)
}
