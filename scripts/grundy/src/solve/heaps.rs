//! Sums of heaps in which a move changes one heap, so the xor of their values decides.

use anyhow::{Context, Result, bail, ensure};
use common::{bash, lasker, nim};

use super::{Move, Position, Strategy, Verdict, explain_xor, join};
use crate::Game::{
    self, Bash, Lasker, Nim, Splitting, Subtract, SubtractPowers, SubtractPrimes, SubtractSquares,
};
use crate::period::Period;
use crate::primes::is_prime;
use crate::search::Search;
use crate::{Progress, amounts, powers};

/// What a move leaves of a heap: two parts, either of which may be empty.
type Parts = [u64; 2];

pub(super) struct Heaps {
    game: Game,
    /// The values, for a game that has no formula.
    search: Option<Search>,
}

impl Heaps {
    pub fn new(game: &Game, heaps: &[u64], progress: Progress) -> Result<Heaps> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        let search = match game {
            Nim | Bash(_) | SubtractPowers(_) => None,
            Lasker => {
                ensure!(largest < u64::MAX, "a heap of {largest} has the value 2^64, too large");
                None
            }
            _ => Some(Search::reaching(game, largest, progress)?),
        };
        Ok(Heaps { game: game.clone(), search })
    }

    fn value(&self, heap: u64) -> u64 {
        match (&self.search, &self.game) {
            (Some(search), _) => search.value(heap).into(),
            (None, Bash(most)) => bash::value(heap, *most),
            (None, SubtractPowers(base)) => powers::value(heap, *base),
            (None, Lasker) => lasker::value(heap),
            (None, _) => heap,
        }
    }

    fn values(&self, position: &Position) -> Vec<u64> {
        position.heaps.iter().map(|&heap| self.value(heap)).collect()
    }

    fn period(&self) -> Option<Period> {
        Some(self.search.as_ref()?.proved()?.0)
    }

    /// Enough of the options of `heap` to show every value that it has, mildest first.
    /// Nim, Bash's game and Lasker's need no such search, and give only their mildest option.
    fn options(&self, heap: u64) -> Box<dyn Iterator<Item = Parts> + '_> {
        let taking = move |take: u64| Some([heap.checked_sub(take)?, 0]);
        match &self.game {
            Subtract(amounts) => Box::new(amounts.iter().copied().map_while(taking)),
            SubtractSquares => Box::new((1..).map(|root: u64| root * root).map_while(taking)),
            SubtractPrimes => Box::new((2..).filter(|&take| is_prime(take)).map_while(taking)),
            SubtractPowers(base) => Box::new(powers::all(*base).map_while(taking)),
            Splitting(rules) => {
                // Moving a period from the small part to the large one changes neither value.
                let enough = self.period().map_or(u64::MAX, |p| p.preperiod + p.period);
                let takes = 0..=heap.min(rules.most_taken() as u64);
                Box::new(takes.flat_map(move |take| {
                    let left = heap - take;
                    let whole = rules.allows(take, u8::from(left > 0)).then_some([left, 0]);
                    let smalls = rules.small_parts(left);
                    let smalls =
                        smalls.take_while(move |&small| rules.allows(take, 2) && small <= enough);
                    whole.into_iter().chain(smalls.map(move |small| [small, left - small]))
                }))
            }
            _ => Box::new(taking(1).into_iter()),
        }
    }

    fn allows(&self, take: u64, parts: &[u64]) -> bool {
        match (&self.game, parts) {
            (Splitting(rules), [a, b]) if a == b && !rules.is_octal() => false,
            (Splitting(rules), _) => rules.allows(take, parts.len() as u8),
            (Lasker, [_, _]) => take == 0,
            (_, [_, _]) => false,
            (Bash(most), _) => take <= *most,
            (Subtract(amounts), _) => amounts.contains(&take),
            (SubtractSquares, _) => take.isqrt().pow(2) == take,
            (SubtractPrimes, _) => is_prime(take),
            (SubtractPowers(base), _) => powers::all(*base).any(|power| power == take),
            _ => true,
        }
    }

    fn rule(&self) -> String {
        match &self.game {
            Bash(most) => format!("a move takes 1 to {most} tokens from one heap"),
            Subtract(list) => format!("a move takes {} from one heap", amounts::show(list, " or ")),
            SubtractSquares => "a move takes a square number of tokens from one heap".into(),
            SubtractPrimes => "a move takes a prime number of tokens from one heap".into(),
            SubtractPowers(base) => {
                format!("a move takes 1 or a higher power of {base} from one heap")
            }
            Splitting(rules) => rules.in_words(),
            Lasker => "a move takes any amount from one heap, or splits one in two".into(),
            _ => "a move takes any amount from one heap".into(),
        }
    }
}

impl Strategy for Heaps {
    fn verdict(&self, position: &Position) -> Verdict {
        Verdict::win_if(nim::is_win(self.values(position)))
    }

    fn explain(&self, position: &Position) -> Vec<String> {
        let values = self.values(position);
        let listed =
            position.heaps.iter().zip(&values).map(|(heap, value)| format!("G({heap}) = {value}"));
        let mut lines = vec![format!("Grundy values: {}.", join(listed, ", "))];
        if let Some(found @ Period { preperiod, period }) = self.period()
            && position.heaps.iter().any(|&heap| found.reduce(heap) != heap)
        {
            lines.push(format!(
                "The values have a proved period of {period} from heap {preperiod} on."
            ));
        }
        lines.push(explain_xor(&values));
        lines
    }

    fn good_move(&self, position: &Position) -> Option<Vec<u64>> {
        let heaps = &position.heaps;
        let (heap, parts) = if self.game == Lasker {
            match lasker::winning_move(heaps)? {
                lasker::Move::Take { heap, take } => (heap, [heaps[heap] - take, 0]),
                lasker::Move::Split { heap, into } => (heap, into.into()),
            }
        } else {
            // Play Nim on the values. By the mex rule, a heap has an option of any smaller value.
            let values = self.values(position);
            let nim::Move { heap, take } = nim::winning_move(&values)?;
            let is_wanted = |&[a, b]: &Parts| self.value(a) ^ self.value(b) == values[heap] - take;
            match self.game {
                Nim | Bash(_) => (heap, [heaps[heap] - take, 0]),
                _ => (heap, self.options(heaps[heap]).find(is_wanted)?),
            }
        };
        Some(replace(heaps, heap, parts))
    }

    fn stalling_move(&self, position: &Position) -> Option<Vec<u64>> {
        let heaps = &position.heaps;
        let movable =
            (0..heaps.len()).filter_map(|heap| Some((heap, self.options(heaps[heap]).next()?)));
        let (heap, parts) = movable.max_by_key(|&(heap, _)| heaps[heap])?;
        Some(replace(heaps, heap, parts))
    }

    fn check(&self, from: &Position, to: Vec<u64>) -> Result<Move> {
        check_one_heap(from, &to, &self.rule(), |take, parts| self.allows(take, parts))
    }

    fn instructions(&self) -> String {
        let how = match &self.game {
            Splitting(rules) if !rules.allows(0, 2) => {
                "`take 2 from 1 and split the rest into 3 and 4`"
            }
            Splitting(_) | Lasker => "`split 1 into 3 and 4`",
            _ => "`take 2 from 1`",
        };
        format!(
            "Rules: {}. Whoever cannot move loses.\nType all the heaps that you leave, or {how} for heap 1.",
            self.rule()
        )
    }
}

/// Checks a move that replaces one heap with at most two. Order and empty heaps do not matter.
/// `allows` gets the number of tokens taken and the non-empty parts left.
pub(super) fn check_one_heap(
    from: &Position,
    to: &[u64],
    rule: &str,
    allows: impl Fn(u64, &[u64]) -> bool,
) -> Result<Move> {
    let (gone, parts) = (missing_from(to, &from.heaps), missing_from(&from.heaps, to));
    let size = match gone[..] {
        [size] if parts.len() <= 2 => size,
        [] if parts.is_empty() => bail!("that changes nothing"),
        [] => bail!("a move cannot add tokens"),
        [_] => bail!("{rule}"),
        _ => bail!("a move changes only one heap; type the others too, as they are"),
    };
    let take = parts.iter().try_fold(size, |left, &part| left.checked_sub(part));
    let take = take.context("a move cannot add tokens")?;
    ensure!(allows(take, &parts), "{rule}");

    // Among equal heaps, the one meant is the first whose place has changed.
    let equals = (0..from.heaps.len()).filter(|&heap| from.heaps[heap] == size);
    let heap = equals.min_by_key(|&heap| to.get(heap) == Some(&size)).unwrap_or(0);
    let number = heap + 1;
    let description = match (take, &parts[..]) {
        (0, [a, b]) => format!("split heap {number} into {a} and {b}"),
        (_, [a, b]) => {
            format!("take {take} from heap {number} and split the rest into {a} and {b}")
        }
        _ => format!("take {take} from heap {number}"),
    };
    let parts = [0, 1].map(|part| parts.get(part).copied().unwrap_or(0));
    Ok(Move { description, leaves: Position::new(replace(&from.heaps, heap, parts)) })
}

/// The non-empty `heaps` that `others` has no match for, counting repeats.
fn missing_from(others: &[u64], heaps: &[u64]) -> Vec<u64> {
    super::unmatched(heaps, others).filter(|&heap| heap > 0).collect()
}

/// An emptied heap stays as a 0, so that the others keep their numbers.
fn replace(heaps: &[u64], heap: usize, [first, second]: Parts) -> Vec<u64> {
    let mut heaps = heaps.to_vec();
    heaps[heap] = first;
    if second > 0 {
        heaps.insert(heap + 1, second);
    }
    heaps
}
