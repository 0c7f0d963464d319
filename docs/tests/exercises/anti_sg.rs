//! The exercises of `anti-sg.md`.

use crate::moves::rests;
use crate::page::{assert_answers, joined};
use crate::search::{grundy, in_one_heap, winner, wins_misere};

fn values<const N: usize>(heaps: [u32; N], leaves: impl Fn(u32) -> Vec<u32>) -> [usize; N] {
    heaps.map(|heap| grundy(heap, |&heap| leaves(heap)))
}

fn wins_sum(heaps: &[u32], leaves: impl Fn(u32) -> Vec<u32>) -> bool {
    wins_misere(heaps.to_vec(), |heaps| in_one_heap(heaps, &leaves))
}

fn with_the_ending_rule() -> String {
    let leaves = |heap| rests(heap, &[1, 3, 4]);
    let value = values([0, 1, 2, 3, 4, 5, 6, 7, 8], leaves);
    assert_eq!([3, 5, 8, 1, 4].map(|heap| value[heap]), [1, 3, 1, 1, 2]);
    let moves = |heaps: &Vec<u32>| {
        let is_over = heaps.iter().all(|&heap| value[heap as usize] == 0);
        if is_over { Vec::new() } else { in_one_heap(heaps, leaves) }
    };
    assert!(!wins_misere(vec![3, 0], moves));
    let lost = moves(&vec![3, 5, 8]).into_iter().filter(|left| !wins_misere(left.clone(), moves));
    Vec::from_iter(lost.map(|left| format!("{:?}", (left[0], left[1], left[2])))).join(" and ")
}

fn bash() -> String {
    let leaves = |heap| rests(heap, &[1, 2]);
    assert_eq!(values([4, 7, 9, 10], leaves), [1, 1, 0, 1]);
    winner(wins_sum(&[4, 7, 9, 10], leaves))
}

fn stiff_three() -> String {
    let leaves = |heap| if heap == 3 { vec![2] } else { (0..heap).collect() };
    assert_eq!(values([1, 2, 3], leaves), [1, 2, 0]);
    assert!(!wins_sum(&[3], leaves));
    winner(wins_sum(&[1, 3], leaves))
}

fn ribbons() -> String {
    let leaves = |length: u32| Vec::from_iter(1..=length / 2);
    assert_eq!(values([1, 2, 3, 4, 5, 6, 7, 13], leaves), [0, 1, 1, 2, 2, 2, 2, 3]);
    let winning = leaves(13).into_iter().filter(|&kept| !wins_sum(&[2, 3, kept], leaves));
    joined(winning, " or ")
}

#[test]
fn answers() {
    assert_answers("anti-sg", [with_the_ending_rule(), bash(), stiff_three(), ribbons()]);
}
