//! `cargo xtask table`.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, ensure};
use plumbing::text;
use rules::{Method, Solver};

use super::{Study, read, search};
use crate::protocol::TableOptions;
use crate::watch;

const MOST_CELLS: i128 = 100_000;

pub fn make(study: &Study, options: &TableOptions, labelled: bool) -> Result<String> {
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

    let mut solver =
        options.grundy.then(|| study.rules()).transpose()?.map(|it| it.solver(Method::Grundy));
    let brute_force = study.brute_force()?;
    let mut answer = |input: &str| match &mut solver {
        Some(solver) => grundy_values(solver, input),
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

    if !labelled {
        return Ok(rows.iter().map(|row| row.join("\t") + "\n").collect());
    }
    ns.zip(&mut rows).for_each(|(n, row)| row.insert(0, format!("{n}:")));
    if options.m.is_some() {
        rows.insert(0, ["n\\m".to_owned()].into_iter().chain(ms.map(|m| m.to_string())).collect());
    }
    text::pad(&mut rows, |column| column == 0);
    Ok(rows.iter().map(|row| row.join("  ").trim_end().to_owned() + "\n").collect())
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
