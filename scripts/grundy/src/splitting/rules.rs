//! The moves of an octal game or of Grundy's game.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

use crate::text::join;

/// The most digits after the point. Each one that splits costs a pass for every heap.
const MAX_DIGITS: usize = 255;

/// A game whose moves take tokens from a heap and leave at most two heaps in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// `digits[k]` says what may be left after taking `k` tokens: bit `i` allows `i` heaps.
    digits: Vec<u8>,
    /// Whether the two parts of a split must differ in size.
    unequal: bool,
}

impl Rules {
    /// Grundy's game: split a heap into two of different sizes.
    pub(crate) fn grundys_game() -> Self {
        Rules { digits: vec![4], unequal: true }
    }

    /// Guy and Smith's bound needs equal splits to be legal, as they are in every octal game.
    pub(crate) fn is_octal(&self) -> bool {
        !self.unequal
    }

    pub(crate) fn most_taken(&self) -> usize {
        self.digits.len() - 1
    }

    /// Whether taking `take` tokens may leave `heaps` non-empty heaps.
    pub(crate) fn allows(&self, take: u64, heaps: u8) -> bool {
        let digit = usize::try_from(take).ok().and_then(|take| self.digits.get(take));
        digit.is_some_and(|digit| digit >> heaps & 1 == 1)
    }

    /// The rules as a clause, for a player.
    pub(crate) fn in_words(&self) -> String {
        if self.unequal {
            return "a move splits one heap into two of different sizes".into();
        }
        let kinds = [
            "if that is all of it",
            "if that is not all of it",
            "without splitting it",
            "and splits the rest in two",
            "and splits the rest in two, if there is any",
            "if that is not all of it, and may split the rest in two",
            "and may split the rest in two",
        ];
        let moves = (1..).zip(kinds).filter_map(|(digit, kind)| {
            let takes = (0..self.digits.len()).filter(|&take| self.digits[take] == digit);
            let takes = join(takes, " or ");
            (!takes.is_empty()).then(|| format!("takes {takes} from a heap {kind}"))
        });
        let moves: Vec<String> = moves.collect();
        if moves.is_empty() {
            "there are no moves".into()
        } else {
            format!("a move {}", moves.join("; or "))
        }
    }

    /// The numbers of tokens whose taking may leave `heaps` non-empty heaps, in rising order.
    pub(crate) fn takes_leaving(&self, heaps: u8) -> impl Iterator<Item = usize> {
        (0..self.digits.len()).filter(move |&take| self.allows(take as u64, heaps))
    }

    /// The sizes that the smaller part can have when `tokens` are split in two.
    pub(crate) fn small_parts(&self, tokens: u64) -> Range<u64> {
        1..tokens.saturating_sub(self.unequal.into()) / 2 + 1
    }
}

impl FromStr for Rules {
    type Err = Error;

    /// Reads an octal code such as `0.77`, `.137` or `4.07`.
    fn from_str(code: &str) -> Result<Self> {
        let Some((whole, fraction)) = code.split_once('.') else {
            bail!("an octal code has a point, as in octal:0.77");
        };
        let mut digits = match whole {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => bail!(
                "an octal code starts with `0.`, or `4.` if a move may split and take nothing"
            ),
        };
        ensure!(
            whole == "4" || !fraction.is_empty(),
            "the octal code has no digits after the point"
        );
        for digit in fraction.trim_end_matches('0').chars() {
            let Some(bits) = digit.to_digit(8) else {
                bail!("{digit:?} is not an octal digit: use 0 to 7");
            };
            digits.push(bits as u8);
        }
        ensure!(digits.len() <= MAX_DIGITS + 1, "an octal code has at most {MAX_DIGITS} digits");
        Ok(Rules { digits, unequal: false })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.unequal {
            return f.write_str("grundy");
        }
        write!(f, "octal:{}.", self.digits[0])?;
        let fraction = if self.digits.len() > 1 { &self.digits[1..] } else { &[0] };
        fraction.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
