//! Periods, arithmetic periods and constant runs.

use super::{Exceptions, Pattern, Sequence};

/// A period that repeats less often than this may be the next of many that break.
const TRUSTED_REPEATS: usize = 5;

/// The period, unless something else explains its repeats as well.
pub(super) fn period(terms: &Sequence, exceptions: Option<&Exceptions>) -> Option<Pattern> {
    let (repeat @ Repeat { start, period }, step) = best_period(terms, terms.codes.len())?;
    let is_doubtful = (start > 2 && is_too_late(terms, repeat, step))
        || exceptions.is_some_and(|it| rests_on_exceptions(it, repeat, terms.codes.len()))
        || follows_a_broken_period(terms, repeat);
    (!is_doubtful).then_some(Pattern::Period { preperiod: start, period, step })
}

/// Of the first `len` terms: the plain or the arithmetic period, whichever predicts more, and its step.
fn best_period(terms: &Sequence, len: usize) -> Option<(Repeat, i128)> {
    let codes = &terms.codes[..len];
    let plain = best_repeat(codes, 0).map(|repeat| (repeat, 0));
    let arithmetic = || {
        let differences = codes.windows(2).map(|pair| pair[1].checked_sub(pair[0]));
        let differences = differences.collect::<Option<Vec<_>>>()?;
        let repeat = best_repeat(&differences, 1)
            .filter(|&it| it.period == 1 || !rests_on_long_runs(&differences, it))?;
        let step = codes[repeat.start + repeat.period].checked_sub(codes[repeat.start])?;
        Some((repeat, step))
    };
    let arithmetic = terms.words.is_empty().then(arithmetic).flatten();
    let found = plain.into_iter().chain(arithmetic);
    let best = found.min_by_key(|(repeat, _)| repeat.start + repeat.period);
    best.filter(|&(repeat, _)| !rests_on_long_runs(codes, repeat))
}

/// Whether a repeat at the end is too slight for its preperiod, or has held and broken before.
fn is_too_late(terms: &Sequence, Repeat { start, period }: Repeat, step: i128) -> bool {
    let (codes, len) = (&terms.codes, terms.codes.len());
    let predicted = &codes[start + period..];
    let held = Vec::from_iter((period..start + period).map(|at| keeps(codes, at, period, step)));
    let held_before = held.split(|&holds| !holds).map(<[bool]>::len).max().unwrap_or(0);
    3 * held_before > predicted.len()
        || (2 * start > len && predicted.len() < 2 * period)
        || (period > 1 && terms.bits(predicted) < (len as f64).log2() + 8.0)
}

fn keeps(codes: &[i128], at: usize, period: usize, step: i128) -> bool {
    codes[at].checked_sub(codes[at - period]) == Some(step)
}

/// Whether the repeat is only the wait for the next exception, or one gap between two of them.
fn rests_on_exceptions(exceptions: &Exceptions, repeat: Repeat, len: usize) -> bool {
    if repeat.period <= exceptions.period {
        return repeat.start > 2 && !exceptions.have_ended(len);
    }
    exceptions.places.iter().filter(|&&place| place >= repeat.start + repeat.period).count() < 2
}

/// Whether a shorter table would have suggested a period that then broke. A game with an irrational
/// ratio or binary digits in it has one such period after another.
fn follows_a_broken_period(terms: &Sequence, repeat: Repeat) -> bool {
    let codes = &terms.codes;
    let has_broken = |len: usize| {
        best_period(terms, len).is_some_and(|(Repeat { start, period }, step)| {
            let is_telling = period > 2 && len - start - period >= 6;
            is_telling && !(len..codes.len()).all(|at| keeps(codes, at, period, step))
        })
    };
    codes.len() - repeat.start < TRUSTED_REPEATS * repeat.period
        && (4..16).map(|sixteenths| codes.len() * sixteenths / 16).any(has_broken)
}

/// A few long runs of equal terms, if that is what the sequence is.
pub(super) fn runs(terms: &Sequence) -> Option<Pattern> {
    let codes = &terms.codes;
    let starts: Vec<usize> =
        (0..codes.len()).filter(|&i| i == 0 || codes[i] != codes[i - 1]).collect();
    (starts.len() > 1 && starts.len() * 3 <= codes.len()).then_some(Pattern::Runs(starts))
}

/// Whether the repeat may be no more than the wait for the next rare answer.
fn rests_on_long_runs(codes: &[i128], Repeat { start, period }: Repeat) -> bool {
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
