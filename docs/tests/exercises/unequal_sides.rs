//! The exercises and examples of `unequal-sides.md`.

use crate::moves::without;
use crate::page::assert_answers;
use crate::scoring::{minimax, picking};
use crate::search::{in_one_heap, winning_moves, wins};

/// The token's score, when Alice may move it up to `reach` cells, and Bob one.
fn token(row: &[i64], start: usize, turns: usize, reach: usize) -> i64 {
    let moves = |&cell: &usize, turn: usize| {
        let reach = [reach, 1][turn % 2];
        (0..row.len()).filter(|to| turn < turns && to.abs_diff(cell) <= reach).collect()
    };
    minimax(start, moves, |&cell| row[cell])
}

/// Whether Alice gets a climber to the top, if she moves only the climbers that `may_move` allows.
/// They are listed by their steps from the top, highest first.
fn climbs(start: &[u32], may_move: impl Fn([usize; 2], usize) -> bool) -> bool {
    let moves = |climbers: &Vec<u32>, turn: usize| {
        let count = if climbers.contains(&0) { 0 } else { climbers.len() };
        if turn % 2 == 1 {
            return (0..count).map(|index| without(climbers, index)).collect();
        }
        // A climber who is named twice moves alone.
        let pairs = (0..count).flat_map(|a| (a..count).map(move |b| [a, b]));
        let advance = |pair: [usize; 2]| {
            let after = |index| climbers[index] - u32::from(pair.contains(&index));
            let mut next = Vec::from_iter((0..count).map(after));
            next.sort_unstable();
            next
        };
        pairs.filter(|&pair| may_move(pair, count)).map(advance).collect()
    };
    minimax(start.to_vec(), moves, |climbers| climbers.contains(&0).into()) == 1
}

/// Whether Alice can be sure of seeing `target` marbles in a jar.
fn fills_a_jar(target: u32) -> bool {
    // There are 35 ways to fill the jars to below 5, and her quickest win repeats none.
    let most_turns = 2 * 35;
    let is_filled = |jars: &Vec<u32>| jars.iter().any(|&jar| jar >= target);
    let drop_one = |jars: &Vec<u32>| in_one_heap(jars, |jar| vec![jar + 1]);
    let moves = |jars: &Vec<u32>, turn: usize| {
        let mut options = match turn % 2 {
            _ if is_filled(jars) || turn == most_turns => vec![],
            0 => drop_one(jars).iter().flat_map(drop_one).collect(),
            _ => in_one_heap(jars, |_| vec![0]),
        };
        options.iter_mut().for_each(|jars| jars.sort_unstable());
        options
    };
    minimax(vec![0; 3], moves, |jars| is_filled(jars).into()) == 1
}

/// The heaviest lorry that gets from `town` to D.
fn heaviest(town: char, roads: &[(&str, u32)]) -> u32 {
    let drive = |index: usize| {
        let (ends, limit) = roads[index];
        let to = ends.chars().find(|&end| end != town && ends.contains(town))?;
        Some(limit.min(heaviest(to, &without(roads, index))))
    };
    if town == 'D' { u32::MAX } else { (0..roads.len()).filter_map(drive).max().unwrap_or(0) }
}

#[test]
fn the_answers_are_right() {
    let [even, odd] = [100, 101].map(|turns| token(&[2, 9, 6, 7, 5], 2, turns, 1));

    let removals = |(cards, is_alice): &(Vec<u32>, bool)| {
        let may_take =
            |n: u32| if *is_alice { (2..n).all(|d| !n.is_multiple_of(d)) } else { n % 2 == 1 };
        let allowed = (0..cards.len()).filter(|&index| may_take(cards[index]));
        allowed.map(|index| (without(cards, index), !is_alice)).collect()
    };
    let taken =
        |(left, _): (Vec<u32>, bool)| (2..).find(|n| !left.contains(n)).unwrap().to_string();
    let openings = winning_moves((Vec::from_iter(2..=13), true), removals);
    let cards = Vec::from_iter(openings.into_iter().map(taken));
    let (last, others) = cards.split_last().unwrap();

    let marbles = (1..=5).take_while(|&target| fills_a_jar(target)).count();

    let roads = [("AB", 9), ("BD", 8), ("BC", 7), ("CD", 6), ("AC", 5), ("AD", 3)];
    let tonnes = (0..roads.len()).map(|closed| heaviest('A', &without(&roads, closed))).min();

    assert_answers(
        "unequal-sides",
        [
            format!("{even} and {odd}"),
            format!("{} and {last}", others.join(", ")),
            marbles.to_string(),
            format!("{} tonnes", tonnes.unwrap()),
        ],
    );
}

#[test]
fn the_pennies_go_first() {
    let moves = |&(pennies, twopences, is_alice): &(u32, u32, bool)| {
        let payments: &[_] = if is_alice { &[(2, 0), (0, 1)] } else { &[(1, 0)] };
        let pay = |&(p, t)| Some((pennies.checked_sub(p)?, twopences.checked_sub(t)?, !is_alice));
        payments.iter().filter_map(pay).collect()
    };
    assert_eq!(winning_moves((5, 1, true), moves), [(3, 1, false)]);
    assert!(!wins((1, 0, true), moves) && wins((1, 0, false), moves));
    for (pennies, twopences) in (0..20).flat_map(|p| (0..5).map(move |t| (p, t))) {
        let needed = [1, 2, 0][pennies as usize % 3];
        assert_eq!(wins((pennies, twopences, true), moves), twopences >= needed);
    }
}

#[test]
fn bob_keeps_two_chests_shut() {
    // Each way to drive his three nails, and the chests that it keeps shut.
    let plans = (0..64).map(|code| [1, 4, 16].map(|unit| code / unit % 4));
    let shut = Vec::from_iter(plans.map(|plan| {
        let nails = |chest: usize| plan[..chest].iter().filter(|&&it| it == chest).count();
        Vec::from_iter((0..4).filter(|&chest| nails(chest) >= [1, 1, 2, 2][chest]))
    }));
    assert_eq!(shut.iter().map(Vec::len).max(), Some(2));
    assert!(shut.contains(&vec![1, 3]) && !shut.contains(&vec![1, 2]));
    assert!(shut.contains(&vec![1]) && shut.contains(&vec![2]));
}

#[test]
fn the_first_round_decides_only_if_both_can_undo() {
    assert_eq!([1, 2, 3, 4].map(|turns| token(&[5, 4, 3, 9, 0], 2, turns, 1)), [9, 3, 9, 3]);
    for code in 0..81 {
        let row = [1, 3, 9, 27].map(|unit| code / unit % 3);
        for (start, turns) in (0..4).flat_map(|start| (3..=6).map(move |turns| (start, turns))) {
            assert_eq!(token(&row, start, turns, 1), token(&row, start, 2 - turns % 2, 1));
        }
    }
    assert_eq!([1, 3].map(|turns| token(&[0, 0, 0, 9], 0, turns, 2)), [0, 9]);
}

#[test]
fn level_climbers_win_by_their_weight() {
    let any = |_, _| true;
    for (count, steps) in (1..=9).flat_map(|count| (1..=4).map(move |steps| (count, steps))) {
        assert_eq!(climbs(&vec![steps; count], any), count >= 1 << (steps - 1));
    }
    assert!([&[2, 3, 3][..], &[2, 2], &[1]].iter().all(|in_figure| climbs(in_figure, any)));
    assert!(!climbs(&[3; 4], |pair, count| pair == [0, 1] || count == 1));
    assert!(!climbs(&[2, 3, 4, 4], any));
}

#[test]
fn the_best_pair_on_the_board_is_out_of_reach() {
    let row = [9, 8, 1, 5, 6, 7];
    let best_pair = |cells: &[usize]| {
        let pairs = cells.windows(2).filter(|two| two[0] + 1 == two[1]);
        pairs.map(|two| row[two[0] - 1].min(row[two[1] - 1])).max().unwrap_or(0)
    };
    assert_eq!((best_pair(&[1, 2, 3, 4, 5, 6]), picking(6, &[], best_pair)), (8, 5));
}
