//! The amounts of a subtraction game, as they are written.

use anyhow::{Result, ensure};

use crate::parse_number;
use crate::text::{join, quote, words};

/// Each amount costs a step for every heap, so a range may not bring a list beyond this length.
const MOST_AMOUNTS: u64 = 10_000;
/// More consecutive amounts than this are shown as a range.
const LONGEST_RUN_SHOWN: usize = 10;

pub(crate) fn parse_one(text: &str) -> Result<u64> {
    let amount = parse_number(text)?;
    ensure!(amount > 0, "a move must take something, so the parameter cannot be 0");
    Ok(amount)
}

/// Reads amounts and ranges, such as `1,4..6`, into a rising list.
pub(crate) fn parse_list(list: &str) -> Result<Vec<u64>> {
    let mut amounts = Vec::new();
    for item in words(list) {
        let Some((least, most)) = item.split_once("..=").or_else(|| item.split_once("..")) else {
            amounts.push(parse_one(item)?);
            continue;
        };
        let range = quote(item);
        ensure!(!least.is_empty() && !most.is_empty(), "{range} needs both ends, as in 2..5");
        let (least, most) = (parse_one(least)?, parse_one(most)?);
        ensure!(least <= most, "{range} is empty: write the smaller end first");
        ensure!(
            (most - least).saturating_add(amounts.len() as u64) < MOST_AMOUNTS,
            "{range} makes over {MOST_AMOUNTS} amounts; to take 1 to N, bash:N has no limit"
        );
        amounts.extend(least..=most);
    }
    ensure!(!amounts.is_empty(), "subtract needs amounts, as in subtract:1,3,4");
    amounts.sort_unstable();
    amounts.dedup();
    Ok(amounts)
}

pub(crate) fn show(amounts: &[u64], separator: &str) -> String {
    let runs = amounts.chunk_by(|a, b| a.checked_add(1) == Some(*b)).map(|run| match run {
        [least, .., most] if run.len() > LONGEST_RUN_SHOWN => format!("{least}..{most}"),
        _ => join(run, separator),
    });
    join(runs, separator)
}
