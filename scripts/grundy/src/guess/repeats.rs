//! Periods, arithmetic periods and constant runs.

use super::{Pattern, Terms};

/// The plain or the arithmetic period, whichever predicts more terms.
pub(super) fn period(terms: &Terms) -> Option<Pattern> {
    let codes = &terms.codes;
    let plain = best_repeat(codes, 0).map(|repeat| (repeat, 0));
    let arithmetic = || {
        let differences = codes.windows(2).map(|pair| pair[1].checked_sub(pair[0]));
        let repeat = best_repeat(&differences.collect::<Option<Vec<_>>>()?, 1)?;
        let step = codes[repeat.start + repeat.period].checked_sub(codes[repeat.start])?;
        Some((repeat, step))
    };
    let arithmetic = terms.words.is_empty().then(arithmetic).flatten();
    let (Repeat { start, period }, step) = plain
        .into_iter()
        .chain(arithmetic)
        .min_by_key(|(repeat, _)| repeat.start + repeat.period)?;
    let found = Pattern::Period { preperiod: start, period, step };
    (!rests_on_long_runs(codes, start, period)).then_some(found)
}

/// A few long runs of equal terms, if that is what the sequence is.
pub(super) fn runs(terms: &Terms) -> Option<Pattern> {
    let codes = &terms.codes;
    let starts: Vec<usize> =
        (0..codes.len()).filter(|&i| i == 0 || codes[i] != codes[i - 1]).collect();
    (starts.len() > 1 && starts.len() * 3 <= codes.len()).then_some(Pattern::Runs(starts))
}

/// Whether the repeat may be no more than the wait for the next rare answer.
fn rests_on_long_runs(codes: &[i128], start: usize, period: usize) -> bool {
    let changes = codes[start + period - 1..].windows(2).filter(|pair| pair[0] != pair[1]).count();
    if changes > 0 {
        // One rare answer makes two changes. They convince only in a short period that starts early.
        return (changes < 4 && start > 2) || (changes < 3 && period > 8);
    }
    // A constant end must dominate, and neither its value nor any long run may have ended before.
    let before = &codes[..start];
    start * 3 > codes.len()
        || before.contains(&codes[start])
        || before.chunk_by(|a, b| a == b).any(|run| run.len() > 2)
}

#[derive(Clone, Copy)]
struct Repeat {
    start: usize,
    period: usize,
}

/// The repeat at the end of `items` that predicts the most of them, if chance hardly explains it.
/// `bonus` is how many more terms of the user's sequence it predicts than items.
fn best_repeat(items: &[i128], bonus: usize) -> Option<Repeat> {
    let len = items.len();
    let matched = matches_from_end(items);
    let convincing = |&period: &usize| {
        let predicted = matched[period] + bonus;
        let covered = predicted + period;
        // A short repeat must fill most of the sequence; a long one is telling even as a tail.
        let fills = covered * 3 >= (len + bonus) * 2 && matched[period] >= 2;
        predicted >= period && (fills || (predicted >= 12 && covered * 8 >= len))
    };
    let period = (1..len).filter(convincing).min_by_key(|&period| len - matched[period])?;
    Some(Repeat { start: len - period - matched[period], period })
}

/// For each shift, how many items at the end equal the items that far before them: the Z-function
/// of the reversed sequence.
fn matches_from_end(items: &[i128]) -> Vec<usize> {
    let len = items.len();
    let from_end = |i: usize| items[len - 1 - i];
    let mut matched = vec![0; len];
    let mut furthest = 0..0;
    for shift in 1..len {
        let known = furthest.contains(&shift);
        let mut run =
            if known { matched[shift - furthest.start].min(furthest.end - shift) } else { 0 };
        while shift + run < len && from_end(run) == from_end(shift + run) {
            run += 1;
        }
        matched[shift] = run;
        if shift + run > furthest.end {
            furthest = shift..shift + run;
        }
    }
    matched
}
