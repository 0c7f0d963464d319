//! Positions and moves as a player types them.

use anyhow::{Context, Result, bail, ensure};
use common::nim;

use super::{Position, Strategy};
use crate::parse_number;
use crate::text::{count, quote, words};

/// Heap sizes, such as `3 4 5` or `(3, 4, 5)`.
pub(super) fn heaps(text: &str) -> Result<Vec<u64>> {
    let text = text.replace(['(', ')', '[', ']'], " ");
    // `1,000` could be one heap or two, but nobody writes a heap as `000`.
    if let Some(padded) = words(&text).find(|word| word.len() == 3 && word.starts_with('0')) {
        ensure!(!text.contains(&format!(",{padded}")), "commas part heaps: write 1000, not 1,000");
    }
    let heaps = words(&text).map(parse_number).collect::<Result<Vec<_>>>()?;
    ensure!(!heaps.is_empty(), "a position needs at least one heap");
    Ok(heaps)
}

/// The heaps that a move leaves, whether it is typed as those heaps or in words.
pub(super) fn heaps_left(
    strategy: &(impl Strategy + ?Sized),
    from: &Position,
    text: &str,
) -> Result<Vec<u64>> {
    let text = text.to_lowercase();
    let is_filler = |word: &&str| matches!(*word, "heap" | "step" | "and" | "the" | "rest");
    let words: Vec<&str> = words(&text).filter(|word| !is_filler(word)).collect();
    match words[..] {
        ["split", heap, "into", a, b] => split(&from.heaps, "0", heap, [a, b]),
        ["take", amount, "from", heap, "split", "into", a, b] => {
            split(&from.heaps, amount, heap, [a, b])
        }
        ["split", ..] => bail!("say which heap and the two parts, as in `split 1 into 2 and 5`"),
        ["take", ref rest @ ..] => Ok(strategy.after(&from.heaps, &takes(&from.heaps, rest)?)),
        _ => heaps(&text),
    }
}

fn split(heaps: &[u64], amount: &str, heap: &str, [a, b]: [&str; 2]) -> Result<Vec<u64>> {
    let (index, take) = (heap_index(heaps, heap)?, parse_number(amount)?);
    let parts = [parse_number(a)?, parse_number(b)?];
    let total = parts.into_iter().try_fold(take, u64::checked_add);
    ensure!(
        total == Some(heaps[index]),
        "that does not add up to the {} of heap {heap}",
        heaps[index]
    );
    Ok([&heaps[..index], &parts, &heaps[index + 1..]].concat())
}

/// Players number the heaps from 1.
fn heap_index(heaps: &[u64], number: &str) -> Result<usize> {
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let missing = || format!("there is no heap {}: they are 1 to {}", quote(number), heaps.len());
    index.filter(|&index| index < heaps.len()).with_context(missing)
}

/// Reads the words after `take`: `2`, `2 from 1`, `2 from both` or `2 from 1 3 from 2`.
fn takes(heaps: &[u64], rest: &[&str]) -> Result<Vec<nim::Move>> {
    let mut takes: Vec<nim::Move> = Vec::new();
    let mut add = |heap: usize, amount: &str| {
        let take = parse_number(amount)?;
        let (number, size) = (heap + 1, heaps[heap]);
        ensure!(take <= size, "heap {number} has only {}", count(size, "token"));
        ensure!(takes.iter().all(|earlier| earlier.heap != heap), "heap {number} is named twice");
        takes.push(nim::Move { heap, take });
        Ok(())
    };
    let non_empty: Vec<usize> = (0..heaps.len()).filter(|&heap| heaps[heap] > 0).collect();
    match (rest, &non_empty[..]) {
        ([amount], &[heap]) => add(heap, amount)?,
        ([amount, "from", "both"], _) if heaps.len() == 2 => add(0, amount).and(add(1, amount))?,
        _ => {
            for clause in rest.chunks(3) {
                let [amount, "from", heap] = clause else {
                    bail!("say how many and from where, as in `take 2 from 1`");
                };
                add(heap_index(heaps, heap)?, amount)?;
            }
        }
    }
    Ok(takes)
}

/// What a move took from each heap, in a game whose heaps keep their places.
pub(super) fn taken(from: &[u64], to: &[u64]) -> Result<Vec<nim::Move>> {
    ensure!(
        from.len() == to.len(),
        "give {}, 0 for an empty one",
        count(from.len() as u64, "heap")
    );
    let mut takes = Vec::new();
    for heap in (0..from.len()).filter(|&heap| from[heap] != to[heap]) {
        ensure!(to[heap] < from[heap], "heap {} cannot grow", heap + 1);
        takes.push(nim::Move { heap, take: from[heap] - to[heap] });
    }
    ensure!(!takes.is_empty(), "a move must take something");
    Ok(takes)
}

/// `take 2 from heap 1 and 3 from heap 2`.
pub(super) fn describe(takes: &[nim::Move]) -> String {
    let clauses = takes.iter().map(|take| format!("{} from heap {}", take.take, take.heap + 1));
    format!("take {}", super::join(clauses, " and "))
}
