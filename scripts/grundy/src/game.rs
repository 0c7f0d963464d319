//! The games, and how they are written.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use crate::text::quote;
use crate::{Rules, amounts, parse_number};

const EXAMPLES: &str = "nim, bash:3, subtract:1,3,4, subtract:2..5, subtract:squares, \
    subtract:primes, subtract:powers:2, octal:0.77, kayles, dawson, grundy, lasker, wythoff, \
    fibonacci, staircase, moore:2, misere-nim, graph:FILE and graph:-";

/// An impartial game, usually parsed from its written form. Except in misère Nim, whoever cannot
/// move loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    /// `nim`: take any amount from a heap.
    Nim,
    /// `bash:3`: take from 1 to this many.
    Bash(u64),
    /// `subtract:1,3,4` or `subtract:2..5`: take one of these amounts, which are positive and rise.
    Subtract(Vec<u64>),
    /// `subtract:squares`: take a square number.
    SubtractSquares,
    /// `subtract:primes`: take a prime number.
    SubtractPrimes,
    /// `subtract:powers:2`: take 1 or a higher power of this base, which is at least 2.
    SubtractPowers(u64),
    /// `octal:0.77`, `kayles`, `dawson` or `grundy`.
    Splitting(Rules),
    /// `lasker`: take any amount from a heap, or split it.
    Lasker,
    /// `wythoff`: take any amount from one of two heaps, or the same from both.
    Wythoff,
    /// `fibonacci`: take less than all at first, then at most twice the previous move.
    Fibonacci,
    /// `staircase`: carry any amount one step down.
    Staircase,
    /// `moore:2`: take any amounts from at most this many heaps.
    Moore(u64),
    /// `misere-nim`: Nim in which whoever takes the last token loses.
    MisereNim,
    /// `graph:FILE`: move a token along an edge listed in this file, or on stdin if it is `-`.
    Graph(PathBuf),
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, parameter) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim().to_lowercase().replace('_', "-");
        let needed = |example: &str| {
            let given = Some(parameter.trim()).filter(|given| !given.is_empty());
            given.with_context(|| format!("{name} needs a parameter, as in {name}:{example}"))
        };
        let plain = match &*name {
            "bash" => return Ok(Game::Bash(amounts::parse_one(needed("3")?)?)),
            "moore" => return Ok(Game::Moore(amounts::parse_one(needed("2")?)?)),
            "subtract" => return parse_subtraction(needed("1,3,4")?),
            "octal" => return Ok(Game::Splitting(needed("0.77")?.parse()?)),
            "graph" => return Ok(Game::Graph(needed("edges.txt")?.into())),
            "nim" => Game::Nim,
            "kayles" => Game::Splitting("0.77".parse()?),
            "dawson" => Game::Splitting("0.137".parse()?),
            "grundy" => Game::Splitting(Rules::grundys_game()),
            "lasker" => Game::Lasker,
            "wythoff" => Game::Wythoff,
            "fibonacci" => Game::Fibonacci,
            "staircase" => Game::Staircase,
            "misere-nim" | "misère-nim" => Game::MisereNim,
            _ => bail!("unknown game {}: the games are {EXAMPLES}", quote(text)),
        };
        ensure!(!text.contains(':'), "{name} takes no parameter");
        Ok(plain)
    }
}

fn parse_subtraction(parameter: &str) -> Result<Game> {
    if !parameter.starts_with(char::is_alphabetic) {
        return Ok(Game::Subtract(amounts::parse_list(parameter)?));
    }
    let lowered = parameter.to_lowercase();
    Ok(match (&*lowered, lowered.strip_prefix("powers:")) {
        ("squares", _) => Game::SubtractSquares,
        ("primes", _) => Game::SubtractPrimes,
        (_, Some(base)) if !base.is_empty() => {
            let base = parse_number(base)?;
            ensure!(base >= 2, "the base of the powers must be at least 2");
            Game::SubtractPowers(base)
        }
        _ => bail!(
            "subtract takes amounts such as 1,3,4 or 2..5, or squares, primes or powers:2, not {}",
            quote(parameter)
        ),
    })
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Game::Nim => write!(f, "nim"),
            Game::Bash(most) => write!(f, "bash:{most}"),
            Game::Subtract(list) => write!(f, "subtract:{}", amounts::show(list, ",")),
            Game::SubtractSquares => write!(f, "subtract:squares"),
            Game::SubtractPrimes => write!(f, "subtract:primes"),
            Game::SubtractPowers(base) => write!(f, "subtract:powers:{base}"),
            Game::Splitting(rules) => write!(f, "{rules}"),
            Game::Lasker => write!(f, "lasker"),
            Game::Wythoff => write!(f, "wythoff"),
            Game::Fibonacci => write!(f, "fibonacci"),
            Game::Staircase => write!(f, "staircase"),
            Game::Moore(heaps) => write!(f, "moore:{heaps}"),
            Game::MisereNim => write!(f, "misere-nim"),
            Game::Graph(file) => write!(f, "graph:{}", file.display()),
        }
    }
}

impl Game {
    /// The most tokens that a move takes, if the game has a finite list of moves.
    pub(crate) fn most_taken(&self) -> Option<u64> {
        match self {
            Game::Subtract(amounts) => amounts.iter().copied().max(),
            Game::Splitting(rules) => Some(rules.most_taken() as u64),
            _ => None,
        }
    }

    /// The error for a game that has no single sequence of values.
    pub(crate) fn has_no_sequence(&self) -> Error {
        let (reason, instead) = match self {
            Game::Wythoff => ("its positions are pairs of heaps", "table"),
            Game::Graph(_) => ("its positions are vertices, not heap sizes", "table"),
            Game::Staircase => {
                ("a heap's worth depends on its step, not on its size alone", "solve")
            }
            Game::Moore(_) => ("a move spans several heaps, so their values do not xor", "solve"),
            _ => ("Grundy values assume that the last mover wins", "solve"),
        };
        anyhow::anyhow!("{self} has no sequence of heap values: {reason}; try `grundy {instead}`")
    }
}
