use common::nim::Move;
use common::{bash, fibonacci_nim, lasker, misere_nim, moore, nim, staircase, wythoff};
use fastrand::Rng;
use pretty_assertions::assert_eq;

use crate::rules::{Heaps, nim_k, replace, splitting, with};
use crate::search::{Search, all_lists};

fn after(heaps: &[u64], Move { heap, take }: Move) -> Heaps {
    with(heaps, heap, heaps[heap] - take)
}

#[test]
fn bash_matches_its_rules() {
    for max_take in [0, 1, 2, 3, 7, 100, u64::MAX] {
        let mut game =
            Search::normal(|&heap: &u64| (heap.saturating_sub(max_take)..heap).collect());
        for heap in 0..60 {
            let left = bash::winning_move(heap, max_take).map(|take| heap - take);
            game.check(&heap, bash::is_win(heap, max_take), left);
            assert_eq!(bash::value(heap, max_take), game.value(&heap));
        }
    }
    assert_eq!(bash::winning_move(u64::MAX, u64::MAX), Some(u64::MAX));
}

#[test]
fn nim_matches_its_rules() {
    let mut game = Search::normal(nim_k(1));
    for heaps in all_lists(4, 6) {
        let left = nim::winning_move(&heaps).map(|turn| after(&heaps, turn));
        game.check(&heaps, nim::is_win(heaps.clone()), left);
        assert_eq!(nim::sum(heaps.clone()), game.value(&heaps));
    }
}

#[test]
fn misere_nim_matches_its_rules() {
    let mut game = Search::misere(nim_k(1));
    for heaps in all_lists(5, 4) {
        let left = misere_nim::winning_move(&heaps).map(|turn| after(&heaps, turn));
        game.check(&heaps, misere_nim::is_win(heaps.clone()), left);
    }
}

#[test]
fn staircase_matches_its_rules() {
    let carry = |steps: &[u64], turn: Move| {
        let mut steps = after(steps, turn);
        if turn.heap > 0 {
            steps[turn.heap - 1] += turn.take;
        }
        steps
    };
    let mut game = Search::normal(|steps: &Heaps| {
        let turns = |heap: usize| (1..=steps[heap]).map(move |take| Move { heap, take });
        (0..steps.len()).flat_map(turns).map(|turn| carry(steps, turn)).collect()
    });
    for steps in [all_lists(4, 3), all_lists(5, 2)].concat() {
        let left = staircase::winning_move(&steps).map(|turn| carry(&steps, turn));
        game.check(&steps, staircase::is_win(steps.clone()), left);
        assert_eq!(staircase::value(steps.clone()), game.value(&steps));
    }
}

#[test]
fn moore_matches_its_rules() {
    for k in [0, 1, 2, 3, usize::MAX] {
        let mut game = Search::normal(nim_k(k));
        for heaps in [all_lists(4, 4), all_lists(5, 2)].concat() {
            let left = moore::winning_move(&heaps, k).map(|turn| {
                turn.into_iter().fold(heaps.clone(), |heaps, part| after(&heaps, part))
            });
            game.check(&heaps, moore::is_win(heaps.clone(), k), left);
        }
    }
}

#[test]
fn moore_balances_full_size_heaps() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let k = rng.usize(1..6);
        let mut heaps: Heaps = (0..rng.usize(1..12)).map(|_| rng.u64(..)).collect();
        let turn = moore::winning_move(&heaps, k).unwrap();
        assert!(turn.len() <= k && turn.iter().all(|part| part.take > 0));
        turn.iter().for_each(|part| heaps[part.heap] -= part.take);
        for bit in 0..64 {
            assert_eq!(heaps.iter().filter(|&heap| (heap >> bit) & 1 == 1).count() % (k + 1), 0);
        }
    }
    assert!(moore::is_win([1 << 63], 2));
}

#[test]
fn fibonacci_nim_matches_its_rules() {
    let mut game = Search::normal(|&(heap, max_take): &(u64, u64)| {
        (1..=max_take.min(heap)).map(|take| (heap - take, 2 * take)).collect()
    });
    for heap in 0..100u64 {
        assert_eq!(fibonacci_nim::is_win(heap), game.wins(&(heap, heap.saturating_sub(1))));
        for max_take in 0..=heap {
            let fewest = (1..=max_take).find(|take| !game.wins(&(heap - take, 2 * take)));
            assert_eq!(fibonacci_nim::winning_move(heap, max_take), fewest);
        }
    }
}

#[test]
fn zeckendorf_reaches_the_top_of_u64() {
    const F93: u64 = 12_200_160_415_121_876_738;
    assert!(!fibonacci_nim::is_win(F93));
    let terms = fibonacci_nim::zeckendorf(u64::MAX);
    assert_eq!((terms[0], terms.iter().sum()), (F93, u64::MAX));
    assert!(terms.windows(2).all(|pair| pair[0] / 2 >= pair[1]), "neighbouring terms");
}

#[test]
fn wythoff_matches_its_rules() {
    let mut game = Search::normal(|&(a, b): &(u64, u64)| {
        let from_one = (0..a).map(|x| (x, b)).chain((0..b).map(|y| (a, y)));
        from_one.chain((1..=a.min(b)).map(|take| (a - take, b - take))).collect()
    });
    for a in 0..70 {
        for b in 0..70 {
            game.check(&(a, b), wythoff::is_win(a, b), wythoff::winning_move(a, b));
        }
    }
}

/// A second description of the lost pairs, with no φ: the smaller heap's Zeckendorf sum ends on
/// an even place, and moving each term up one place gives the larger.
fn is_lost_by_zeckendorf(a: u64, b: u64) -> bool {
    let mut fibonacci = vec![1u128, 2];
    (0..92).for_each(|i| fibonacci.push(fibonacci[i] + fibonacci[i + 1]));
    let (mut rest, mut shifted, mut last_place) = (u128::from(a.min(b)), 0, 0);
    for place in (0..93).rev() {
        if fibonacci[place] <= rest {
            rest -= fibonacci[place];
            shifted += fibonacci[place + 1];
            last_place = place;
        }
    }
    last_place % 2 == 0 && shifted == u128::from(a.max(b))
}

#[test]
fn wythoff_is_exact_on_all_of_u64() {
    let mut rng = Rng::with_seed(2);
    let mut heap =
        || [rng.u64(..), u64::MAX - rng.u64(..3), rng.u64(..) >> rng.u32(..64)][rng.usize(..3)];
    for _ in 0..3000 {
        let (a, b) = (heap(), heap());
        assert_eq!(wythoff::is_win(a, b), !is_lost_by_zeckendorf(a, b));
        let Some((x, y)) = wythoff::winning_move(a, b) else { continue };
        assert!(x == a || y == b || a - x == b - y, "({a}, {b}) to ({x}, {y})");
        assert!(x <= a && y <= b && is_lost_by_zeckendorf(x, y) && !wythoff::is_win(x, y));
        assert!(x.min(y) == 0 || wythoff::is_win(x - 1, y - 1));
    }
}

#[test]
fn lasker_matches_its_rules() {
    let mut game = Search::normal(splitting(|heap| {
        let splits = (1..heap).map(|left| vec![left, heap - left]);
        (0..heap).map(|rest| vec![rest]).chain(splits).collect()
    }));
    for heaps in [all_lists(3, 5), all_lists(2, 9)].concat() {
        let left = lasker::winning_move(&heaps).map(|turn| match turn {
            lasker::Move::Take { heap, take } => replace(&heaps, heap, &[heaps[heap] - take]),
            lasker::Move::Split { heap, into } => replace(&heaps, heap, &[into.0, into.1]),
        });
        game.check(&heaps, lasker::is_win(heaps.clone()), left);
    }
    for heap in 0..18 {
        assert_eq!(lasker::value(heap), game.value(&vec![heap]));
    }
}

#[test]
fn lasker_handles_the_heap_whose_value_overflows() {
    assert!(lasker::is_win([u64::MAX]) && !lasker::is_win([u64::MAX; 2]));
    let turn = lasker::Move::Split { heap: 0, into: (1, u64::MAX - 1) };
    assert_eq!(lasker::winning_move(&[u64::MAX, u64::MAX - 1, 1]), Some(turn));
}
