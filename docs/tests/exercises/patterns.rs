//! The exercises of `patterns.md`, and its pattern in lists.

use crate::moves::rests;
use crate::page::assert_answers;
use crate::search::{grundy, in_one_heap, wins};

fn take_2_4_or_7(heap: u32) -> usize {
    grundy(heap, |&heap| rests(heap, &[2, 4, 7]))
}

fn take_at_most_half(heap: u32) -> usize {
    grundy(heap, |&heap| (1..=heap / 2).map(|take| heap - take).collect())
}

fn wins_by_dividing(heap: u32) -> bool {
    wins(heap, |&heap| if heap == 0 { Vec::new() } else { vec![heap / 2, heap / 3] })
}

fn wins_by_baking(larder: (u32, u32)) -> bool {
    wins(larder, |&(eggs, cups)| {
        let bake = |&(e, c): &(u32, u32)| eggs.checked_sub(e).zip(cups.checked_sub(c));
        [(2, 1), (1, 2)].iter().filter_map(bake).collect()
    })
}

#[test]
fn answers() {
    let first = (36..).find(|&heap| !wins_by_dividing(heap)).unwrap();
    let last = (first..).find(|&heap| wins_by_dividing(heap + 1)).unwrap();
    let larders = [(30, 50), (31, 31), (31, 50), (32, 32)];
    let lost = larders.iter().filter(|&&it| !wins_by_baking(it)).map(|it| format!("{it:?}"));
    assert_answers(
        "patterns",
        [
            take_2_4_or_7(100).to_string(),
            format!("{first} to {last}"),
            take_at_most_half(99).to_string(),
            Vec::from_iter(lost).join(" and "),
        ],
    );
}

#[test]
fn the_patterns_that_the_answers_give() {
    let values = Vec::from_iter((0..20).map(take_2_4_or_7));
    assert_eq!(values, [vec![0, 0, 1, 1, 2, 2, 0, 3], [1, 0, 2].repeat(4)].concat());

    let values = Vec::from_iter((0..=25).map(take_at_most_half));
    assert_eq!(values[1..=12], [0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6]);
    assert!((0..=12).all(|k| values[2 * k] == k && values[2 * k + 1] == values[k]));

    for (eggs, cups) in (0..12).flat_map(|eggs| (0..12).map(move |cups| (eggs, cups))) {
        let is_lost = u32::min(eggs, cups).is_multiple_of(3) || (eggs == cups && eggs % 3 == 1);
        assert_eq!(wins_by_baking((eggs, cups)), !is_lost, "{eggs} and {cups}");
    }
}

fn one_heap_or_all(heaps: &[u32]) -> Vec<Vec<u32>> {
    let mut options = in_one_heap(heaps, |heap| Vec::from_iter(heap.checked_sub(1)));
    options.extend(heaps.iter().map(|heap| heap.checked_sub(1)).collect::<Option<Vec<_>>>());
    options.iter_mut().for_each(|heaps| heaps.sort_unstable());
    options
}

#[test]
fn three_parities_decide_a_list() {
    for length in 1..=5 {
        let list = |code: u32| Vec::from_iter((0..length).map(|at| code / 5_u32.pow(at) % 5));
        for heaps in (0..5_u32.pow(length)).map(list).filter(|heaps| heaps.is_sorted()) {
            let total: u32 = heaps.iter().sum();
            let is_lost = total.is_multiple_of(2) && (length % 2 == 1 || heaps[0] % 2 == 0);
            assert_eq!(wins(heaps.clone(), |it| one_heap_or_all(it)), !is_lost, "{heaps:?}");
        }
    }
}
