//! The exercises of `counting.md`, and its claims about many dice.

use crate::moves::{divide_by_a_prime_power, rests};
use crate::page::assert_answers;
use crate::search::{in_one_heap, wins};

/// Every list of `length` heaps, each with one of the `sizes`. A repeated size is more likely.
fn lists(sizes: &[u32], length: usize) -> Vec<Vec<u32>> {
    (0..length).fold(vec![Vec::new()], |lists, _| {
        lists
            .iter()
            .flat_map(|list| sizes.iter().map(move |&it| [list, &[it][..]].concat()))
            .collect()
    })
}

/// How many of the `starts` are lost, if a move takes one of the `amounts` from one heap.
fn count_lost(mut starts: Vec<Vec<u32>>, amounts: &[u32]) -> usize {
    let moves = |heaps: &Vec<u32>| {
        let mut options = in_one_heap(heaps, |heap| rests(heap, amounts));
        options.iter_mut().for_each(|heaps| heaps.sort_unstable());
        options
    };
    // Starts that differ only in their order are searched once.
    starts.iter_mut().for_each(|heaps| heaps.sort_unstable());
    starts.sort_unstable();
    let alike = starts.chunk_by(|a, b| a == b);
    alike.filter(|starts| !wins(starts[0].clone(), moves)).map(<[_]>::len).sum()
}

const DIE: &[u32] = &[1, 2, 3, 4, 5, 6];

#[test]
fn answers() {
    // No heap has more than 6 stones, so this is Nim.
    let lost_in_nim = |starts| count_lost(starts, &[1, 2, 3, 4, 5, 6]);
    let mut shares = lists(&[0, 1, 2, 3, 4, 5, 6], 4);
    shares.retain(|heaps| heaps.iter().sum::<u32>() == 6);
    let divisors = Vec::from_iter((1..=10800).filter(|it| 10800 % it == 0));
    assert_eq!(divisors.len(), 60);
    assert_answers(
        "counting",
        [
            (216 - lost_in_nim(lists(DIE, 3))).to_string(),
            format!("{}/81", 81 - lost_in_nim(lists(&[1, 2, 2], 4))),
            lost_in_nim(shares).to_string(),
            divisors.iter().filter(|&&it| !wins(it, divide_by_a_prime_power)).count().to_string(),
        ],
    );
}

#[test]
fn many_heaps() {
    assert_eq!(count_lost(lists(DIE, 4), &[1, 3, 4]), 328);
    let lost_tosses = |heaps| count_lost(lists(&[4, 5], heaps), &[1, 3, 4]);
    assert_eq!([1, 2, 3, 4, 5].map(lost_tosses), [0, 2, 0, 8, 0]);
}
