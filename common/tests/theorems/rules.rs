//! The moves of the games that several tests play.

pub type Heaps = Vec<u64>;
pub type Edges = Vec<(usize, usize)>;

/// Reads edges written as `0-1 1-2`.
pub fn edges(text: &str) -> Edges {
    let ends = text.split_whitespace().map(|edge| edge.split_once('-').unwrap());
    ends.map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap())).collect()
}

/// Those of the edges in the bit set `present` that are joined to the ground, which is vertex 0.
pub fn standing(edges: &[(usize, usize)], present: u32) -> u32 {
    let (mut held_edges, mut held_vertices) = (0, 1_u32);
    loop {
        let before = held_edges;
        for (index, &(a, b)) in edges.iter().enumerate() {
            let ends = 1 << a | 1 << b;
            if present >> index & 1 == 1 && held_vertices & ends != 0 {
                held_edges |= 1 << index;
                held_vertices |= ends;
            }
        }
        if held_edges == before {
            return held_edges;
        }
    }
}

/// Hackenbush: what stands after each cut of an edge that is both `present` and `allowed`.
pub fn cuts(edges: &[(usize, usize)], present: u32, allowed: u32) -> Vec<u32> {
    let choices =
        (0..edges.len()).map(|index| 1 << index).filter(|edge| edge & present & allowed != 0);
    choices.map(|edge| standing(edges, present ^ edge)).collect()
}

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
