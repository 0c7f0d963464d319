//! The `grundy` command.

mod cli;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use grundy::guess::{Guess, Terms};

const GAMES: &str = "\
Games:
  nim                take any amount from a heap
  bash:3             take 1 to 3
  subtract:1,3,4     take one of these amounts
  subtract:2..5      take 2 to 5; a list may hold ranges, as in subtract:1,4..6
  subtract:squares   take a square number
  subtract:primes    take a prime number
  subtract:powers:2  take 1, 2, 4, 8 and so on, or the powers of another base
  octal:0.77         any octal game; kayles is 0.77 and dawson is 0.137
  grundy             split a heap into two unequal heaps
  lasker             take any amount from a heap, or split it
  wythoff            take from one of two heaps, or the same amount from both
  fibonacci          take less than all at first, then at most twice the last move
  staircase          carry any amount one step down; list the steps from the lowest
  moore:2            take any amounts from at most 2 heaps
  misere-nim         Nim in which whoever takes the last token loses
  graph:FILE         move a token along an edge; FILE has one `FROM TO` to a line
  graph:-            the same, with the edges on stdin (not in play)

Numbers may be written as 1000000, 10^6 or 1e6.";

/// Tabulates, solves and plays impartial games.
#[derive(Parser)]
#[command(version, after_help = GAMES)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// Print the Grundy values of heaps 0 to N
    #[command(after_help = GAMES)]
    Table(cli::table::Options),
    /// Find the period of a game's values, and prove it
    #[command(after_help = GAMES)]
    Period(cli::period::Options),
    /// Guess the pattern of a sequence on stdin, such as a brute force's answers
    Guess,
    /// Say who wins a position, why, and by what move
    #[command(after_help = GAMES)]
    Solve(cli::solve::Options),
    /// Play a position against a perfect opponent
    #[command(after_help = GAMES)]
    Play(cli::play::Options),
}

fn main() -> ExitCode {
    let verb = match Arguments::try_parse() {
        Ok(arguments) => arguments.verb,
        Err(error) => return usage(&error),
    };
    let Err(error) = run(verb) else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen all it wants.
    if plumbing::console::is_closed_pipe(&*error) {
        return ExitCode::SUCCESS;
    }
    cli::tell(&format!("error: {error:#}"));
    ExitCode::FAILURE
}

fn run(verb: Verb) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match verb {
        Verb::Table(options) => cli::table::run(&options, &mut out)?,
        Verb::Period(options) => cli::period::run(&options, &mut out)?,
        Verb::Solve(options) => cli::solve::run(&options, &mut out)?,
        Verb::Play(options) => cli::play::run(&options, &mut out)?,
        Verb::Guess => {
            let input = plumbing::console::ask_for(io::stdin().lock(), "the sequence");
            write!(out, "{}", Guess::new(Terms::read(input)?))?;
        }
    }
    Ok(out.flush()?)
}

/// Prints help as it is, and a mistake in the arguments as one line.
fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let message = error.to_string();
    let lines = message.lines().map(str::trim).filter(|line| !line.is_empty());
    let cause =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    cli::tell(&cause.collect::<Vec<_>>().join(" "));
    ExitCode::from(2)
}
