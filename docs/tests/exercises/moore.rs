//! The exercises of `moore.md`.

use crate::page::{assert_answers, joined};
use crate::search::{in_one_heap, winner, winning_moves, wins};

/// What may be left by taking from at most `k` heaps, or from none.
fn lowered(heaps: &[u32], k: usize) -> Vec<Vec<u32>> {
    let (Some((&last, others)), 1..) = (heaps.split_last(), k) else { return vec![heaps.to_vec()] };
    let with_last = |left| {
        let rests = lowered(others, k - usize::from(left < last));
        rests.into_iter().map(move |rest| [rest, vec![left]].concat())
    };
    (0..=last).flat_map(with_last).collect()
}

fn nim_k(heaps: &[u32], k: usize) -> Vec<Vec<u32>> {
    let mut options = lowered(heaps, k);
    options.retain(|left| left != heaps);
    // The order of the heaps does not matter, and sorting them keeps the search small.
    options.iter_mut().for_each(|left| left.sort_unstable());
    options
}

fn three_heaps() -> String {
    assert!(!wins(vec![3, 5, 6], |heaps| nim_k(heaps, 1)));
    let [left] = &winning_moves(vec![3, 5, 6], |heaps| nim_k(heaps, 2))[..] else { panic!() };
    format!("{:?}", (left[0], left[1], left[2]))
}

fn losing_limits() -> String {
    let lost = (1..=6).filter(|&k| !wins(vec![1, 1, 2, 2, 3, 3], |heaps| nim_k(heaps, k)));
    joined(lost, " and ")
}

fn circle() -> String {
    assert!(wins(vec![2, 2, 3, 3], |heaps| nim_k(heaps, 2)));
    winner(wins(vec![2, 3, 2, 3], |heaps| {
        let are_neighbours =
            |left: &Vec<u32>| (0..2).all(|i| left[i] == heaps[i] || left[i + 2] == heaps[i + 2]);
        lowered(heaps, 2).into_iter().filter(|left| left != heaps && are_neighbours(left)).collect()
    }))
}

fn rooks() -> String {
    let slides = |coordinates: &Vec<u32>| in_one_heap(coordinates, |from| (0..from).collect());
    winner(wins(vec![1, 4, 5, 5], |coordinates| {
        let once = slides(coordinates);
        once.iter().flat_map(slides).chain(once.clone()).collect()
    }))
}

#[test]
fn answers() {
    assert_answers("moore", [three_heaps(), losing_limits(), circle(), rooks()]);
}
