//! Each kind of game, against its textbook result.

use std::panic::catch_unwind;

use crate::{AnyRules, Method, Moves, Outcome, Rules, Spot, TooLarge};

fn take(&heap: &u32, moves: &mut Moves<u32>) {
    (1..=heap).for_each(|take| moves.add(take, heap - take));
}

fn numbers(text: &str) -> Vec<Vec<u32>> {
    vec![text.split(' ').map(|word| word.parse().unwrap()).collect()]
}

static NIM: Rules<Vec<u32>, u32> = Rules::sum("heap", take).read(numbers);

fn grundy(rules: &dyn AnyRules, input: &str) -> Option<u32> {
    let mut solver = rules.solver(Method::Grundy);
    let start = solver.read(input).remove(0);
    solver.value(&start).grundy
}

#[test]
fn nim_is_won_by_the_xor_and_misere_nim_differs_on_ones() {
    static MISERE: Rules<Vec<u32>, u32> = Rules::sum("heap", take).read(numbers).misere();
    for code in 0..216 {
        let heaps = vec![code % 6, code / 6 % 6, code / 36];
        let xor = heaps[0] ^ heaps[1] ^ heaps[2];
        assert_eq!(NIM.wins(&heaps), xor != 0);
        assert_eq!(MISERE.wins(&heaps), (xor != 0) != heaps.iter().all(|&heap| heap <= 1));
    }
    assert_eq!(
        (grundy(&NIM, "500 600 700"), grundy(&MISERE, "5 6")),
        (Some(500 ^ 600 ^ 700), None)
    );
    assert_eq!(NIM.options(&vec![2, 1]), [[1, 1], [0, 1], [2, 0]]);
}

#[test]
fn a_split_is_a_sum() {
    static KAYLES: Rules<Vec<u32>, u32> = Rules::sum("row", |&row: &u32, moves| {
        for rest in row.saturating_sub(2)..row {
            (0..=rest).for_each(|left| moves.split("", [left, rest - left]));
        }
    })
    .read(numbers);
    for (row, value) in (0..).zip([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]) {
        assert_eq!(grundy(&KAYLES, &row.to_string()), Some(value));
        assert_eq!(KAYLES.wins(&vec![row, 5]), value != 4);
    }
}

#[test]
fn endless_play_is_a_draw_whichever_position_is_asked_first() {
    const EDGES: [&[usize]; 7] = [&[], &[2, 0], &[1], &[4, 1], &[3], &[6], &[5, 2]];
    let expected = [
        Outcome::Loss,
        Outcome::Win,
        Outcome::Loss,
        Outcome::Draw,
        Outcome::Draw,
        Outcome::Loss,
        Outcome::Win,
    ];
    for first in 0..7 {
        let rules =
            Rules::new(|&at: &usize, moves| EDGES[at].iter().for_each(|&to| moves.add(to, to)));
        for at in (first..7).chain(0..first) {
            assert_eq!(rules.outcome(&at), expected[at], "{at}, after {first}");
        }
    }
}

#[test]
fn an_escaper_wins_endless_play_from_either_side() {
    /// The hunter's and the hare's cells in a ring of `n`. Each stays or steps to a neighbour.
    static RING: Rules<(usize, [usize; 2], usize)> =
        Rules::new(|&(n, at, mover): &(usize, [usize; 2], usize), moves| {
            if at[0] == at[1] {
                return moves.end("caught", [Outcome::Win, Outcome::Loss][mover]);
            }
            for step in [0, 1, n - 1] {
                let mut next = at;
                next[mover] = (at[mover] + step) % n;
                moves.add(step, (n, next, 1 - mover));
            }
        })
        .partisan(|position| ["Hunter", "Hare"][position.2])
        .escaper("Hare");
    let outcomes = |n, hare| [0, 1].map(|mover| RING.outcome(&(n, [0, hare], mover)));
    assert_eq!(outcomes(4, 2), [Outcome::Loss, Outcome::Win]);
    assert_eq!(outcomes(4, 1), [Outcome::Win, Outcome::Win]);
    assert_eq!(outcomes(3, 1), [Outcome::Win, Outcome::Loss]);
}

#[test]
fn a_solver_stays_right_after_a_search_that_was_given_up() {
    let mut solver = NIM.solver(Method::Search);
    let [pile, sum] = ["40", "40 300"].map(|input| solver.read(input).remove(0));
    assert_eq!(solver.value(&pile).grundy, None);
    assert!(solver.by_either_method(0.0001, |it| it.value(&sum)).is_err());
    let value = solver.by_either_method(0.01, |it| it.value(&sum)).unwrap();
    assert_eq!(value.grundy, Some(40 ^ 300));
}

#[test]
fn both_methods_together_keep_to_their_share() {
    let mut solver = NIM.solver(Method::Search);
    let start = solver.read("1000000").remove(0);
    assert!(solver.by_either_method(0.01, |it| it.value(&start)).is_err());
    assert!((0.0099..0.0101).contains(&solver.spent()), "{}", solver.spent());
}

#[test]
fn rules_may_end_a_game_with_any_outcome() {
    /// Take one or two stones. Three heaps end the game.
    static HEAP: Rules<u32> = Rules::new(|&heap: &u32, moves| match heap {
        0 => moves.end("empty", Outcome::Win),
        4 => moves.end("four", Outcome::Draw),
        8 => moves.end("eight", Outcome::Loss),
        _ => (1..=heap.min(2)).for_each(|take| moves.add(take, heap - take)),
    });
    let (won, lost, drawn) = (Outcome::Win, Outcome::Loss, Outcome::Draw);
    let expected = [won, lost, won, won, drawn, drawn, drawn, drawn, lost, won, won, lost];
    assert!((0..12).rev().map(|heap| HEAP.outcome(&heap)).eq(expected.into_iter().rev()));
}

#[test]
fn a_score_is_the_movers_lead() {
    static ENDS: Rules<Vec<i64>> = Rules::new(|row: &Vec<i64>, moves| {
        if let (Some((&left, after)), Some((&right, before))) =
            (row.split_first(), row.split_last())
        {
            moves.score("left", after.to_vec(), left);
            moves.score("right", before.to_vec(), right);
        }
    })
    .scored();
    assert_eq!(ENDS.lead(&vec![10, 80, 90, 30]), 10);
    assert_eq!((ENDS.lead(&vec![10, 100, 10]), ENDS.outcome(&vec![4, 4])), (-80, Outcome::Draw));
}

#[test]
fn a_long_game_needs_no_stack_and_a_huge_one_is_refused() {
    static STEPS: Rules<u32> =
        Rules::new(|&n, moves| (n.checked_sub(1).into_iter()).for_each(|n| moves.add("", n)));
    assert!(STEPS.wins(&300_001));
    assert!(catch_unwind(|| STEPS.wins(&u32::MAX)).unwrap_err().is::<TooLarge>());
    assert!(!STEPS.wins(&4));
}

#[test]
fn equal_moves_are_one_with_a_way_for_each_and_places_go_to_no_other() {
    static CARDS: Rules<Vec<u8>> = Rules::new(|cards: &Vec<u8>, moves| {
        for (place, card) in cards.iter().enumerate() {
            moves.at([place]).add(card, Vec::new());
        }
        moves.add("pass", Vec::new());
    })
    .read(|_| vec![vec![7, 8, 7]]);
    let mut solver = CARDS.solver(Method::Search);
    solver.wants_spots = true;
    let start = solver.read("").remove(0);
    let ways = Vec::from_iter(solver.moves(&start).into_iter().map(|it| it.ways));
    let at = |place| vec![Spot::Place(place)];
    assert_eq!(ways, [vec![at(0), at(2)], vec![at(1)], vec![vec![]]]);
}

#[test]
fn positions_with_one_hash_stay_apart() {
    #[derive(Clone, Debug, PartialEq, Eq)]
    struct Heap(u32);
    impl std::hash::Hash for Heap {
        fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
    }
    static BASH: Rules<Heap> = Rules::new(|&Heap(heap), moves| {
        (1..=heap.min(2)).for_each(|take| moves.add(take, Heap(heap - take)));
    });
    assert!((0..30).all(|heap| BASH.wins(&Heap(heap)) == (heap % 3 != 0)));
}
