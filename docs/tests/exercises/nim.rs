//! The exercises of `nim.md`, and its games in disguise.

use crate::moves::divide_by_a_prime_power;
use crate::page::assert_answers;
use crate::search::{in_one_heap, winner, winning_moves, wins};

fn nim(heaps: &[u32]) -> Vec<Vec<u32>> {
    in_one_heap(heaps, |heap| (0..heap).collect())
}

#[test]
fn answers() {
    let with_a_pass = |(heaps, has_pass): &(Vec<u32>, bool)| {
        let takes = nim(heaps).into_iter().map(|left| (left, *has_pass));
        takes.chain(has_pass.then(|| (heaps.clone(), false))).collect()
    };
    let halve = |n: u32| (1..=n).map(|times| n.checked_shr(times).unwrap_or(0)).collect();
    let moves = winning_moves(vec![9, 12, 14], |heaps| nim(heaps));
    assert_eq!(moves, [[2, 12, 14], [9, 7, 14], [9, 12, 5]]);
    assert!(!wins((vec![2, 4, 6], false), with_a_pass));
    let [left] = winning_moves(2016, divide_by_a_prime_power)[..] else { panic!("one move wins") };
    assert_answers(
        "nim",
        [
            moves.len().to_string(),
            winner(wins((vec![2, 4, 6], true), with_a_pass)),
            format!("Divide by {}", 2016 / left),
            winner(wins(vec![6, 20, 50], |numbers| in_one_heap(numbers, halve))),
        ],
    );
}

#[test]
fn a_rook_is_two_distances() {
    let slides = |&(x, y): &(u32, u32)| {
        (0..x).map(|left| (left, y)).chain((0..y).map(|down| (x, down))).collect()
    };
    assert_eq!(winning_moves((3, 5), slides), [(3, 3)]);
    assert!(!wins((4, 4), slides));
}

#[test]
fn wagons_are_their_gaps() {
    let pushes = |cells: &[u32; 3]| {
        let mut options = Vec::new();
        for wagon in 0..3 {
            let obstacle = if wagon == 0 { 0 } else { cells[wagon - 1] };
            for distance in 1..cells[wagon] - obstacle {
                let mut next = *cells;
                next[wagon..].iter_mut().for_each(|cell| *cell -= distance);
                options.push(next);
            }
        }
        options
    };
    assert!(pushes(&[2, 5, 9]).contains(&[2, 4, 8]));
    assert!(!wins([2, 5, 9], pushes));
    assert!(wins(vec![2, 3, 4], |heaps| nim(heaps)));
}

#[test]
fn exponents_and_counts_of_prime_factors() {
    assert!(!wins(360, divide_by_a_prime_power) && !wins(6, divide_by_a_prime_power));
    let cancellations = |fractions: &[(u32, u32); 3]| {
        let mut options = Vec::new();
        for (index, &(top, bottom)) in fractions.iter().enumerate() {
            for divisor in (2..=top).filter(|it| top % it == 0 && bottom % it == 0) {
                let mut next = *fractions;
                next[index] = (top / divisor, bottom / divisor);
                options.push(next);
            }
        }
        options
    };
    assert!(!wins([(12, 18), (8, 40), (10, 15)], cancellations));
}

#[test]
fn a_bag_matters_only_if_its_moves_cannot_be_undone() {
    let to_one_heap = |(heaps, bag): &(Vec<u32>, u32)| {
        let mut options = Vec::from_iter(nim(heaps).into_iter().map(|left| (left, *bag)));
        for added in 1..=*bag {
            let grown = in_one_heap(heaps, |heap| vec![heap + added]);
            options.extend(grown.into_iter().map(|heaps| (heaps, bag - added)));
        }
        options
    };
    assert!(!wins((vec![1, 2, 3], 4), to_one_heap) && !wins((vec![1, 1], 2), to_one_heap));

    let to_both_heaps = |position: &(Vec<u32>, u32)| {
        let (heaps, bag) = position;
        let shares = (1..*bag).flat_map(|a| (1..=bag - a).map(move |b| (a, b)));
        let shared = shares.map(|(a, b)| (vec![heaps[0] + a, heaps[1] + b], bag - a - b));
        shared.chain(to_one_heap(position)).collect()
    };
    assert!(winning_moves((vec![1, 1], 2), to_both_heaps).contains(&(vec![2, 2], 0)));
}
