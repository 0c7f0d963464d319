//! The moves of the games that several tests play.

pub type Heaps = Vec<u64>;

pub fn with(heaps: &[u64], index: usize, size: u64) -> Heaps {
    let mut heaps = heaps.to_vec();
    heaps[index] = size;
    heaps
}

/// Moves in 1 to `k` parts at once, where `options` lists one part's moves.
pub fn move_in_up_to(k: usize, parts: &[u64], options: impl Fn(u64) -> Vec<u64>) -> Vec<Heaps> {
    let mut turns = vec![(0, parts.to_vec())];
    for (index, &part) in parts.iter().enumerate() {
        for (moved, heaps) in turns.clone().into_iter().filter(|turn| turn.0 < k) {
            turns.extend(options(part).into_iter().map(|to| (moved + 1, with(&heaps, index, to))));
        }
    }
    turns.into_iter().skip(1).map(|turn| turn.1).collect()
}

pub fn nim_k(k: usize) -> impl Fn(&Heaps) -> Vec<Heaps> {
    move |heaps| move_in_up_to(k, heaps, |heap| (0..heap).collect())
}

/// The moves of a sum in which `options` lists the heaps that one heap can become.
pub fn splitting(options: impl Fn(u64) -> Vec<Heaps>) -> impl Fn(&Heaps) -> Vec<Heaps> {
    move |heaps| {
        let moves_in = |index: usize| {
            options(heaps[index]).into_iter().map(move |new| replace(heaps, index, &new))
        };
        (0..heaps.len()).flat_map(moves_in).collect()
    }
}

/// Sorted and without empty heaps, to keep the search small.
pub fn replace(heaps: &[u64], index: usize, new: &[u64]) -> Heaps {
    let mut heaps = [&heaps[..index], &heaps[index + 1..], new].concat();
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

/// Knock down one pin, or two neighbours.
pub fn kayles(row: u64) -> Vec<Heaps> {
    let rests = (1..=row.min(2)).map(|pins| row - pins);
    rests.flat_map(|rest| (0..=rest).map(move |left| vec![left, rest - left])).collect()
}
