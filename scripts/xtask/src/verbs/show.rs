use std::process::ExitCode;

use book::show::{self, Reveal};
use book::{Catalog, Screen};
use catalog::Workspace;

#[derive(clap::Args)]
pub struct Args {
    /// The problem, in any usual spelling: cf1585g, 1585G, AcWing 891
    #[arg(required = true)]
    id: Vec<String>,
    /// Also print hints 1 to N
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    hint: usize,
    /// Print every hint, the worked solution and the source
    #[arg(long)]
    solution: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.id.join(" "))?;
    let reveal = if args.solution { Reveal::Solution } else { Reveal::Hints(args.hint) };
    book::print(&show::render(&Catalog::load(&workspace), &problem, reveal, Screen::stdout())?)?;
    Ok(ExitCode::SUCCESS)
}
