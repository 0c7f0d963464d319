//! `grundy period`.

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use grundy::period::{self, Finding, Period, Proof};
use grundy::{Game, parse_number};
use serde_json::json;

#[derive(Args)]
pub struct Options {
    /// The game, such as kayles or octal:0.16
    game: String,
    /// The largest heap to compute [default: as many as some seconds allow]
    #[arg(long, value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    max: Option<u64>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let game: Game = options.game.parse()?;
    let finding = super::with_progress(|progress| period::find(&game, options.max, progress))?;
    let (found, reason) = explain(&game, finding);
    let proved = finding.proved().is_some();
    match options.format {
        Format::Json => {
            let report = json!({
                "game": game.to_string(),
                "preperiod": found.map(|found| found.preperiod),
                "period": found.map(|found| found.period),
                "proved": proved,
                "reason": reason,
            });
            writeln!(out, "{report}")?;
        }
        Format::Text => {
            let missing = if matches!(finding, Finding::Never(_)) { "none" } else { "unknown" };
            let show = |number: Option<u64>| number.map_or(missing.to_owned(), |n| n.to_string());
            writeln!(out, "preperiod: {}", show(found.map(|found| found.preperiod)))?;
            writeln!(out, "period: {}", show(found.map(|found| found.period)))?;
            writeln!(out, "proved: {}\n{reason}", if proved { "yes" } else { "no" })?;
        }
    }
    Ok(())
}

fn explain(game: &Game, finding: Finding) -> (Option<Period>, String) {
    match finding {
        Finding::Proved(found @ Period { preperiod, period }, proof) => {
            let by = match proof {
                Proof::GuySmith => "Guy and Smith's bound",
                Proof::Formula => "induction on the heap",
                _ => "a repeated finite state",
            };
            (Some(found), format!("G(n + {period}) = G(n) for every n >= {preperiod}, by {by}."))
        }
        Finding::Unproved { searched, candidate } => {
            let seen = match candidate {
                Some(_) => {
                    format!("Only a guess: it fits heaps up to {searched}, and may break later.")
                }
                None => format!("No period shows in heaps up to {searched}."),
            };
            let advice = if game.to_string() == "grundy" {
                "Grundy's game is no octal game, so Guy and Smith's bound cannot prove one."
            } else if *game == Game::SubtractPrimes {
                "There is no largest move, so no search can prove one."
            } else {
                "A larger --max searches further."
            };
            (candidate, format!("{seen} {advice}"))
        }
        Finding::Never(reason) => (None, format!("{game} has no period: {reason}.")),
    }
}
