//! Computes a game's values until there are enough, or until they prove a period.

use anyhow::{Context, Result};
use common::mex::Mex;

use crate::proof::{Period, Proof, prove};
use crate::{Game, Progress, Rules, Sequence, Values, memory, primes};

/// The default search ends after this many steps or heaps. Both suffice for 0.354.
const DEFAULT_STEPS: u64 = 6_500_000_000;
const DEFAULT_HEAPS: usize = 1 << 25;
/// No proof applies to Grundy's game, so a long search there would only waste time.
const DEFAULT_HEAPS_UNPROVABLE: usize = 1 << 20;
/// Nor does one apply to taking primes, where each heap costs more.
const DEFAULT_HEAPS_OF_PRIMES: u64 = 1 << 17;
/// Progress is reported after this many steps.
const STEPS_PER_REPORT: u64 = 20_000_000;

/// How far to go when no period turns up.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    UpTo(u64),
    Default,
}

impl Effort {
    /// The most heaps and steps allowed.
    fn limits(self, default_heaps: usize, bytes_each: u64) -> Result<(usize, u64)> {
        Ok(match self {
            Effort::UpTo(heap) => (memory::check(u128::from(heap) + 1, bytes_each)?, u64::MAX),
            Effort::Default => (default_heaps, DEFAULT_STEPS),
        })
    }
}

pub(crate) struct Search {
    pub values: Values,
    /// A period that answers for the heaps beyond `values`.
    period: Option<(Period, Proof)>,
    /// Whether amounts were left out, so that the period holds only for heaps below them.
    omits_moves: bool,
}

impl Search {
    fn new(values: Values, period: Option<(Period, Proof)>) -> Search {
        Search { values, period, omits_moves: false }
    }

    pub fn run(game: &Game, effort: Effort, progress: Progress) -> Result<Search> {
        match (game, effort) {
            (Game::Splitting(rules), _) => splitting(rules, effort, progress),
            (Game::Subtract(amounts), _) => subtraction(amounts, effort, progress),
            (Game::SubtractSquares, Effort::UpTo(heap)) => squares(heap, progress),
            (Game::SubtractPrimes, _) => {
                let heap =
                    if let Effort::UpTo(heap) = effort { heap } else { DEFAULT_HEAPS_OF_PRIMES };
                Ok(Search::new(primes::values(heap, progress)?, None))
            }
            _ => Err(game.has_no_sequence()),
        }
    }

    /// Values or a period that answer for every heap up to `largest`.
    pub fn reaching(game: &Game, largest: u64, progress: Progress) -> Result<Search> {
        if let Game::Subtract(amounts) = game
            && game.most_taken() > Some(largest)
        {
            // An amount that no heap allows would only delay the proof.
            let usable = amounts.iter().copied().filter(|&amount| amount <= largest).collect();
            let search = Search::reaching(&Game::Subtract(usable), largest, progress)?;
            return Ok(Search { omits_moves: true, ..search });
        }
        let has_proof = match game {
            Game::Splitting(rules) => rules.is_octal(),
            _ => matches!(game, Game::Subtract(_)),
        };
        let mut obstacle = format!("{game} has no formula or proved period");
        if has_proof && largest >= DEFAULT_HEAPS as u64 {
            let search = Search::run(game, Effort::Default, progress)?;
            if search.period.is_some() {
                return Ok(search);
            }
            obstacle = format!("heaps up to {} prove no period", search.values.len() - 1);
        }
        Search::run(game, Effort::UpTo(largest), progress).context(obstacle)
    }

    /// The period, if it is proved for every heap of the game.
    pub fn proved(&self) -> Option<(Period, Proof)> {
        self.period.filter(|_| !self.omits_moves)
    }

    /// The value of `heap`, which must have been computed unless a period is proved.
    pub fn value(&self, heap: u64) -> u32 {
        self.values.at(self.period.map_or(heap, |(period, _)| period.reduce(heap)) as usize)
    }
}

fn splitting(rules: &Rules, effort: Effort, progress: Progress) -> Result<Search> {
    let proof = match rules.takes_leaving(2).next() {
        None => Some(Proof::RepeatedState),
        Some(_) => rules.is_octal().then_some(Proof::GuySmith),
    };
    let default_heaps = if proof.is_some() { DEFAULT_HEAPS } else { DEFAULT_HEAPS_UNPROVABLE };
    // Two bytes a value, and the solver's mirrored half.
    let (max_len, max_steps) = effort.limits(default_heaps, 4)?;
    let mut sequence = Sequence::new(rules.clone());
    let (mut len, mut steps) = (0, 0);
    loop {
        let next_check = max_len.min(len + len / 8 + 64);
        sequence.reserve(max_len.min(next_check.next_power_of_two()));
        while len < next_check && steps < max_steps {
            let heaps = (next_check - len).min((STEPS_PER_REPORT / sequence.cost()) as usize + 1);
            steps += heaps as u64 * sequence.cost();
            len += heaps;
            sequence.extend_to(len);
            report(progress, (len, max_len), (steps, max_steps));
        }
        let reach = rules.most_taken() as u64;
        let proved = proof.and_then(|by| Some((prove(sequence.values(), by, reach)?, by)));
        if proved.is_some() || len == max_len || steps >= max_steps {
            return Ok(Search::new(sequence.into_values(), proved));
        }
    }
}

fn subtraction(amounts: &[u64], effort: Effort, progress: Progress) -> Result<Search> {
    let (max_len, max_steps) = effort.limits(DEFAULT_HEAPS, 10)?;
    let reach = amounts.iter().copied().max().unwrap_or(0);
    let amounts: Vec<usize> = amounts.iter().filter_map(|&amount| amount.try_into().ok()).collect();
    let mut len = max_len.min(64);
    loop {
        // Each round starts again with twice the heaps, which at most doubles the work.
        let table = common::subtraction::table(&amounts, len - 1);
        let values: Values = table.into_iter().map(|value| value as u32).collect();
        let proof = Proof::RepeatedState;
        let proved = prove(&values, proof, reach).map(|period| (period, proof));
        let steps = 8 * len as u64 * amounts.len() as u64;
        if proved.is_some() || len == max_len || steps >= max_steps {
            return Ok(Search::new(values, proved));
        }
        report(progress, (len, max_len), (steps, max_steps));
        len = max_len.min(len.saturating_mul(2));
    }
}

/// The moves have no end here, so no state is finite and no period is sought.
fn squares(max_heap: u64, progress: Progress) -> Result<Search> {
    let len = memory::check(u128::from(max_heap) + 1, 3)?;
    let mut values = Values::new();
    values.reserve(len);
    let mut mex = Mex::new();
    for heap in 0..len {
        let options = (1..heap.isqrt() + 1).map(|root| values.at(heap - root * root).into());
        values.push(mex.of(options) as u32);
        if heap % 1024 == 0 {
            progress(heap as u64, max_heap);
        }
    }
    Ok(Search::new(values, None))
}

/// Reports on whichever limit is nearer.
fn report(progress: Progress, heaps: (usize, usize), steps: (u64, u64)) {
    let (done, total) = (heaps.0 as u64, heaps.1 as u64);
    let by_steps = (steps.0 as f64 / steps.1 as f64 * total as f64) as u64;
    progress(done.max(by_steps).min(total), total);
}
