//! The cells of `cargo xtask table`. The command lays them out.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::text;
use rules::{AnyRules, Method, Outcome, Position, Solver};

use super::{Print, Study, read, search};
use crate::remote::protocol::TableOptions;
use crate::remote::watch;

const MOST_CELLS: i128 = 100_000;

/// Prints each cell as it is found, row after row. With `--lost`, only a lost one is not empty.
pub fn cells(study: &Study, options: &TableOptions, print: Print) -> Result<()> {
    let template = options.template.replace("\\n", "\n") + "\n";
    for (name, is_given) in [("n", true), ("m", options.m.is_some())] {
        let is_used = template.contains(&format!("{{{name}}}"));
        ensure!(is_used || !is_given, "the template has no {{{name}}}");
        ensure!(is_given || !is_used, "the template has {{{name}}}, so give -{name} A..B");
    }
    let length =
        |range: &RangeInclusive<i64>| i128::from(*range.end()) - i128::from(*range.start()) + 1;
    let cells = length(&options.n).saturating_mul(options.m.as_ref().map_or(1, length));
    ensure!(cells <= MOST_CELLS, "the table is too large: it may have {MOST_CELLS} cells");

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
    for (n, m) in options.places() {
        let input = template.replace("{n}", &n.to_string());
        let (input, place) = match m {
            Some(m) => (input.replace("{m}", &m.to_string()), format!("n = {n}, m = {m}")),
            None => (input, format!("n = {n}")),
        };
        let checked = study.checked(&input, &mut answer);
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
