//! `grundy solve`.

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use grundy::Game;
use grundy::solve::{Position, Solver, Verdict};

#[derive(Args)]
pub struct Options {
    /// The game, such as nim or kayles
    game: String,
    /// The heaps, or the vertices that hold a graph's tokens
    #[arg(required = true, allow_negative_numbers = true)]
    position: Vec<String>,
}

impl Options {
    /// A solver that leaves stdin free for a player's moves.
    pub fn solver(&self) -> Result<(Solver, Position)> {
        let game = self.game.parse()?;
        ensure!(
            game != Game::Graph("-".into()),
            "play reads your moves from stdin, so give the graph in a file, as graph:FILE"
        );
        self.solver_of(&game)
    }

    fn solver_of(&self, game: &Game) -> Result<(Solver, Position)> {
        let position = self.position.join(" ");
        super::with_progress(|progress| Solver::new(game, &position, progress))
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (solver, position) = options.solver_of(&options.game.parse()?)?;
    let (verdict, best) = (solver.verdict(&position), solver.best_move(&position)?);
    let (result, kind) = match verdict {
        Verdict::Win => ("The first player wins.", "Winning"),
        Verdict::Loss => ("The second player wins.", ""),
        Verdict::Draw => ("It is a draw.", "Drawing"),
    };
    writeln!(out, "{result}")?;
    solver.explain(&position).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    match best {
        None => writeln!(out, "There is no move: the game is over.")?,
        Some(_) if verdict == Verdict::Loss => writeln!(out, "Every move loses.")?,
        Some(best) => {
            let leaves = solver.show(&best.leaves);
            writeln!(out, "{kind} move: {}, leaving {leaves}", best.description)?;
        }
    }
    Ok(())
}
