//! `cargo xtask table`.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::text;
use rules::{AnyRules, Method, Outcome, Solver};

use super::{Study, by_either_method, read, search};
use crate::protocol::TableOptions;
use crate::watch;

const MOST_CELLS: i128 = 100_000;
/// The cell of a lost position.
const LOST: &str = "lost";

pub fn make(study: &Study, options: &TableOptions) -> Result<String> {
    let template = options.template.replace("\\n", "\n") + "\n";
    for (name, is_given) in [("n", true), ("m", options.m.is_some())] {
        let is_used = template.contains(&format!("{{{name}}}"));
        ensure!(is_used || !is_given, "the template has no {{{name}}}");
        ensure!(is_given || !is_used, "the template has {{{name}}}, so give -{name} A..B");
    }
    let (ns, ms) = (options.n.clone(), options.m.clone().unwrap_or(0..=0));
    let length =
        |range: &RangeInclusive<i64>| i128::from(*range.end()) - i128::from(*range.start()) + 1;
    let cells = length(&ns).saturating_mul(length(&ms));
    ensure!(cells <= MOST_CELLS, "the table is too large: it may have {MOST_CELLS} cells");

    let rules = (options.grundy || options.lost).then(|| study.rules()).transpose()?;
    let (brute_force, mut solver) = (study.brute_force()?, None);
    let mut answer = |input: &str| match rules {
        Some(rules) if options.lost => {
            Ok(if is_lost(rules, &mut solver, input)? { LOST } else { "" }.to_owned())
        }
        Some(rules) => {
            grundy_values(solver.get_or_insert_with(|| rules.solver(Method::Grundy)), input)
        }
        None => watch::call("the brute force", "", || brute_force(input)),
    };
    let mut rows = Vec::new();
    for n in ns.clone() {
        let cell = |m: i64| {
            let input = template.replace("{n}", &n.to_string()).replace("{m}", &m.to_string());
            let place =
                if options.m.is_some() { format!("n = {n}, m = {m}") } else { format!("n = {n}") };
            let answer = study.checked(&input, &mut answer);
            let answer = answer.map_err(|error| anyhow!(text::one_line(&format!("{error:#}"))));
            answer.map(|(answer, _)| text::one_line(&answer)).context(place)
        };
        rows.push(ms.clone().map(cell).collect::<Result<Vec<_>>>()?);
    }

    if options.lost {
        let places = ns.flat_map(|n| ms.clone().map(move |m| (n, m)));
        let lost = places.zip(rows.concat()).filter(|(_, cell)| cell == LOST);
        let line = |((n, m), _)| match options.m {
            Some(_) => format!("{n} {m}\n"),
            None => format!("{n}\n"),
        };
        return Ok(lost.map(line).collect());
    }
    if !options.labels {
        return Ok(rows.iter().map(|row| row.join("\t") + "\n").collect());
    }
    ns.zip(&mut rows).for_each(|(n, row)| row.insert(0, format!("{n}:")));
    if options.m.is_some() {
        rows.insert(0, ["n\\m".to_owned()].into_iter().chain(ms.map(|m| m.to_string())).collect());
    }
    text::pad(&mut rows, |column| column == 0);
    Ok(rows.iter().map(|row| row.join("  ").trim_end().to_owned() + "\n").collect())
}

/// Whether the input's last game is lost. The `kept` solver lasts until it fails or is full.
fn is_lost(rules: &dyn AnyRules, kept: &mut Option<Box<Solver>>, input: &str) -> Result<bool> {
    by_either_method(|method| {
        let mut solver = kept.take().unwrap_or_else(|| rules.solver(method));
        solver.renew_budget();
        let starts = read(&mut solver, input)?;
        let outcome = search(|| solver.value(&starts[starts.len() - 1]).outcome)?;
        *kept = (solver.spent() < 1.0).then_some(solver);
        Ok(outcome == Outcome::Loss)
    })
}

fn grundy_values(solver: &mut Solver, input: &str) -> Result<String> {
    let starts = read(solver, input)?;
    let values = search(|| {
        starts
            .iter()
            .map(|start| Some(solver.value(start).grundy?.to_string()))
            .collect::<Option<Vec<_>>>()
    });
    Ok(values?
        .context(
            "there is no Grundy value: that needs an impartial game that ends, in normal play",
        )?
        .join(" "))
}
