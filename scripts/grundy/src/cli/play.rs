//! `grundy play`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use grundy::solve::{Move, Position, Solver, Verdict};

const COMMANDS: &str = "You can also type hint, undo, help or quit.";

#[derive(Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    start: super::solve::Options,
    /// Let the computer move first
    #[arg(long)]
    second: bool,
}

/// What the user chose to do with a turn.
enum Turn {
    Move(Move),
    Undo,
    Quit,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (solver, mut position) = options.start.solver()?;
    writeln!(out, "{}\n{COMMANDS}", solver.instructions())?;
    // The positions from which the user has moved.
    let mut history: Vec<Position> = Vec::new();
    let mut users_turn = !options.second;
    while let Some(best) = solver.best_move(&position)? {
        if !users_turn {
            writeln!(out, "I {}, leaving {}", best.description, solver.show(&best.leaves))?;
            (position, users_turn) = (best.leaves, true);
            continue;
        }
        match ask(&solver, &position, &best, out)? {
            Turn::Move(made) => {
                writeln!(out, "You {}, leaving {}", made.description, solver.show(&made.leaves))?;
                history.push(position);
                (position, users_turn) = (made.leaves, false);
            }
            Turn::Undo => match history.pop() {
                Some(earlier) => position = earlier,
                None => writeln!(out, "You have made no move to undo.")?,
            },
            Turn::Quit => return Ok(writeln!(out, "The game is left unfinished.")?),
        }
    }
    let stuck = if users_turn { "You have" } else { "I have" };
    let user_wins = (solver.verdict(&position) == Verdict::Win) == users_turn;
    Ok(writeln!(out, "{stuck} no move. {}", if user_wins { "You win!" } else { "I win." })?)
}

/// Prompts until the user ends the turn.
fn ask(solver: &Solver, position: &Position, best: &Move, out: &mut impl Write) -> Result<Turn> {
    writeln!(out, "\nPosition: {}", solver.show(position))?;
    loop {
        write!(out, "Your move> ")?;
        out.flush()?;
        let (line, echo) = plumbing::console::read_line()?;
        write!(out, "{echo}")?;
        let Some(line) = line else { return Ok(Turn::Quit) };
        // A move comes first, since a vertex may be named like a command.
        let problem = match solver.read_move(position, &line) {
            Ok(made) => return Ok(Turn::Move(made)),
            Err(problem) => problem,
        };
        match &*line.to_lowercase() {
            "" => {}
            "quit" | "exit" | "q" => return Ok(Turn::Quit),
            "undo" => return Ok(Turn::Undo),
            "help" | "?" => writeln!(out, "{}\n{COMMANDS}", solver.instructions())?,
            "hint" | "h" => hint(solver, position, best, out)?,
            _ => writeln!(out, "Not a legal move: {problem}. Try again, or type help.")?,
        }
    }
}

fn hint(solver: &Solver, position: &Position, best: &Move, out: &mut impl Write) -> io::Result<()> {
    solver.explain(position).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    let advice = match solver.verdict(position) {
        Verdict::Win => "You can win",
        Verdict::Draw => "You can draw",
        Verdict::Loss => "Every move loses. To play on",
    };
    writeln!(out, "{advice}: {}, leaving {}", best.description, solver.show(&best.leaves))
}
