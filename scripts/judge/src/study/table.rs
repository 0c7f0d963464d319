//! The cells of `cargo xtask table`. The command lays them out.

use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use plumbing::text;
use rules::{AnyRules, Method, Outcome, Position, Solver};

use super::{Print, Study, read, search};
use crate::remote::table::{MOST_CELLS, TableOptions};
use crate::remote::watch;

/// Prints each cell as it is found, while there is time. With `--lost`, only a lost one is not empty.
pub fn cells(study: &Study, options: &TableOptions, print: Print) -> Result<()> {
    let rules = (options.grundy || options.lost).then(|| study.rules()).transpose()?;
    let (brute_force, mut kept) = (study.brute_force()?, None);
    let mut answer = |input: &str| {
        let Some(rules) = rules else {
            return Ok(watch::call("the brute force", "", || brute_force(input))?);
        };
        let solver = renewed(&mut kept, rules);
        let starts = read(solver, input)?;
        if options.lost { mark_if_lost(solver, &starts) } else { grundy_values(solver, &starts) }
    };
    let start = Instant::now();
    let has_time = |_: &_| options.duration.is_none_or(|it| start.elapsed() < it);
    for place in options.places().take(MOST_CELLS).take_while(has_time) {
        let checked = study.checked(&options.input(&place), &mut answer);
        let (cell, _) = checked
            .map_err(|error| anyhow!(text::one_line(&format!("{error:#}"))))
            .context(place)?;
        print(text::one_line(&cell))?;
    }
    Ok(())
}

/// A solver with a whole budget. Cells often share positions, so the `kept` one lasts until it is full.
fn renewed<'a>(kept: &'a mut Option<Box<Solver>>, rules: &dyn AnyRules) -> &'a mut Solver {
    kept.take_if(|solver| solver.spent() >= 1.0);
    let solver = kept.get_or_insert_with(|| rules.solver(Method::Grundy));
    solver.renew_budget();
    solver
}

/// The last game counts.
fn mark_if_lost(solver: &mut Solver, starts: &[Position]) -> Result<String> {
    let last = &starts[starts.len() - 1];
    let value = search(|| solver.by_either_method(1.0, |solver| solver.value(last)))??;
    Ok(if value.outcome == Outcome::Loss { "lost" } else { "" }.to_owned())
}

fn grundy_values(solver: &mut Solver, starts: &[Position]) -> Result<String> {
    let value = |start| Some(solver.value(start).grundy?.to_string());
    let values = search(|| starts.iter().map(value).collect::<Option<Vec<_>>>())?;
    let why_none =
        "there is no Grundy value: that needs an impartial game that ends, in normal play";
    Ok(values.context(why_none)?.join(" "))
}
