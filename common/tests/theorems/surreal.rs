//! A position is worth a number if the second player wins it beside a stalk of the opposite number.

use std::collections::HashMap;
use std::hash::Hash;

use common::surreal::{Dyadic, simplest_between};
use fastrand::Rng;

use crate::rules::{Edges, cuts, edges, standing};
use crate::search::Search;

/// Whether Left wins by starting, and whether Right does.
type Outcome = [bool; 2];
const FIRST: Outcome = [true, true];
const SECOND: Outcome = [false, false];
const LEFT: Outcome = [true, false];
const RIGHT: Outcome = [false, true];

/// The stalks are valued in 256ths, so they have at most 9 edges.
const ONE: i64 = 256;

fn dyadic(units: i64) -> Dyadic {
    Dyadic::new(units, 8)
}

/// Edges from the ground up: Left cuts `B`, Right cuts `R`, and either cuts `G`.
fn stalk_cuts<'a>(stalk: &&'a str, is_left: bool) -> Vec<&'a str> {
    let barred = if is_left { 'R' } else { 'B' };
    stalk.match_indices(|edge| edge != barred).map(|(height, _)| &stalk[..height]).collect()
}

/// The stalk that the halving rule values at `units`.
fn stalk_worth(units: i64) -> &'static str {
    let (mut stalk, mut total, mut step) = (String::new(), 0, ONE);
    while total != units {
        stalk.push(if total < units { 'B' } else { 'R' });
        if stalk.contains('B') && stalk.contains('R') {
            step /= 2;
        }
        total += step * (units - total).signum();
    }
    stalk.leak()
}

/// Searches the sum of a position and a stalk.
fn beside_stalk<P: Clone + Eq + Hash>(
    moves: impl Fn(&P, bool) -> Vec<P>,
) -> impl FnMut(P, &'static str) -> Outcome {
    let mut search = Search::normal(move |(position, stalk, is_left): &(P, &str, bool)| {
        let here = moves(position, *is_left).into_iter().map(|next| (next, *stalk, !is_left));
        let rests = stalk_cuts(stalk, *is_left).into_iter();
        here.chain(rests.map(|rest| (position.clone(), rest, !is_left))).collect()
    });
    move |position, stalk| {
        [true, false].map(|is_left| search.wins(&(position.clone(), stalk, is_left)))
    }
}

/// What `simplest_between` makes of a position, from the end of the game backwards.
fn number<P: Clone + Eq + Hash>(
    position: &P,
    moves: &impl Fn(&P, bool) -> Vec<P>,
    known: &mut HashMap<P, Option<Dyadic>>,
) -> Option<Dyadic> {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let [left, right] = [true, false].map(|is_left| -> Option<Vec<Dyadic>> {
        moves(position, is_left).iter().map(|next| number(next, moves, known)).collect()
    });
    let value = left.zip(right).and_then(|(left, right)| {
        simplest_between(left.into_iter().max(), right.into_iter().min())
    });
    known.insert(position.clone(), value);
    value
}

/// The value in 256ths that `common` finds, once a search has confirmed it.
#[track_caller]
fn confirmed<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P, bool) -> Vec<P>) -> Option<i64> {
    let units = in_units(number(&start, &moves, &mut HashMap::new())?);
    assert_eq!(beside_stalk(moves)(start, stalk_worth(-units)), SECOND);
    Some(units)
}

fn in_units(value: Dyadic) -> i64 {
    (-9 * ONE..=9 * ONE).find(|&units| dyadic(units) == value).unwrap()
}

/// A game in which each player has at most one move, which leaves a stalk.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Choice {
    Between(Option<&'static str>, Option<&'static str>),
    Stalk(&'static str),
}

fn choices(game: &Choice, is_left: bool) -> Vec<Choice> {
    let stalks = match *game {
        Choice::Between(left, right) => Vec::from_iter(if is_left { left } else { right }),
        Choice::Stalk(stalk) => stalk_cuts(&stalk, is_left),
    };
    stalks.into_iter().map(Choice::Stalk).collect()
}

#[test]
fn the_simplest_number_is_neither_the_midpoint_nor_the_next_integer() {
    // In eighths.
    for (left, right, expected) in [
        (None, None, 0),
        (Some(2), Some(8), 4),
        (Some(8), Some(40), 16),
        (Some(-8), Some(40), 0),
        (Some(-40), Some(-8), -16),
        (Some(-24), None, 0),
        (None, Some(24), 0),
        (Some(20), None, 24),
        (Some(0), Some(8), 4),
        (Some(2), Some(4), 3),
    ] {
        let stalk = |eighths| stalk_worth(eighths * ONE / 8);
        let game = Choice::Between(left.map(stalk), right.map(stalk));
        assert_eq!(confirmed(game, choices), Some(expected * ONE / 8), "{left:?} {right:?}");
    }
}

#[test]
fn the_simplicity_rule_matches_search_on_a_grid_of_eighths() {
    let eighths = (-24..=24).map(|eighths| eighths * ONE / 8);
    let bounds: Vec<_> =
        eighths.map(|units| Some((units, stalk_worth(units)))).chain([None]).collect();
    let mut outcome = beside_stalk(choices);
    for (left, right) in
        bounds.iter().flat_map(|left| bounds.iter().map(move |right| (left, right)))
    {
        let game = Choice::Between(left.map(|bound| bound.1), right.map(|bound| bound.1));
        let [left, right] = [left, right].map(|bound| bound.map(|bound| bound.0));
        let value = simplest_between(left.map(dyadic), right.map(dyadic));
        assert_eq!(value.is_none(), left.zip(right).is_some_and(|(left, right)| left >= right));
        let (units, expected) = match value {
            Some(value) => (in_units(value), SECOND),
            // No sum of numbers is won by whoever starts.
            None => (left.unwrap(), FIRST),
        };
        assert_eq!(outcome(game, stalk_worth(-units)), expected, "{left:?} {right:?}");
    }
}

#[test]
fn every_stalk_of_up_to_eight_edges_follows_the_halving_rule() {
    let mut known = HashMap::new();
    let stalks = (-8 * ONE..=8 * ONE).map(|units| (units, stalk_worth(units)));
    let stalks: Vec<_> = stalks.filter(|(_, stalk)| stalk.len() <= 8).collect();
    assert_eq!(stalks.len(), 511);
    let mut outcome = beside_stalk(stalk_cuts);
    for &(units, stalk) in &stalks {
        assert_eq!(number(&stalk, &stalk_cuts, &mut known), Some(dyadic(units)), "{stalk}");
        let outcomes = [-1, 0, 1].map(|extra| outcome(stalk, stalk_worth(extra - units)));
        assert_eq!(outcomes, [RIGHT, SECOND, LEFT], "{stalk}");
    }
}

#[test]
fn the_sign_of_the_total_decides_a_sum_of_stalks() {
    let mut outcome = beside_stalk(|&[a, b]: &[&'static str; 2], is_left| {
        let in_a = stalk_cuts(&a, is_left).into_iter().map(|rest| [rest, b]);
        in_a.chain(stalk_cuts(&b, is_left).into_iter().map(|rest| [a, rest])).collect()
    });
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let [a, b] = [(); 2].map(|()| rng.i64(-12..=12) * ONE / 8);
        let parts = [a, b, rng.i64(-1..=1) * ONE / 8 - a - b];
        let total: Dyadic = parts.into_iter().map(dyadic).sum();
        let [a, b, c] = parts.map(stalk_worth);
        assert_eq!(outcome([a, b], c), [total > Dyadic::ZERO, -total > Dyadic::ZERO], "{parts:?}");
    }
}

#[test]
fn halving_starts_at_the_first_change_of_colour_and_never_stops() {
    assert_eq!(confirmed("BBR", stalk_cuts), Some(3 * ONE / 2));
    assert_eq!(confirmed("BRR", stalk_cuts), Some(ONE / 4));
}

/// Blue-red Hackenbush, where `colours` has a letter for each edge.
fn picture_value(edges: &Edges, colours: &str) -> Option<i64> {
    let blue: u32 = colours.match_indices('B').map(|(index, _)| 1 << index).sum();
    let moves = |&present: &u32, is_left| cuts(edges, present, if is_left { blue } else { !blue });
    confirmed(standing(edges, !0), moves)
}

#[test]
fn every_blue_red_picture_is_a_number() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let edges: Edges = (0..6).map(|_| (rng.usize(..5), rng.usize(..5))).collect();
        let colours: String = (0..6).map(|_| if rng.bool() { 'B' } else { 'R' }).collect();
        assert!(picture_value(&edges, &colours).is_some(), "{edges:?} {colours}");
    }
}

#[test]
fn the_rules_of_green_hackenbush_fail_with_colours() {
    // Fusion would give 0, and adding 1 for the blue edge would give -1.
    assert_eq!(picture_value(&edges("0-1 1-2 2-3 3-0"), "BRRB"), Some(ONE));
    assert_eq!(picture_value(&edges("0-1 1-2 1-3"), "BRR"), Some(ONE / 4));
}

#[test]
fn published_hackenbush_values() {
    // From wopravil.cz/utils_hack2.html.
    assert_eq!(confirmed("BBRB", stalk_cuts), Some(7 * ONE / 4));
    // From the tests of CGSuite.
    assert_eq!(confirmed("BRBRRBBR", stalk_cuts), Some(77 * ONE / 128));
    assert_eq!(picture_value(&edges("0-1 1-2 1-3 3-4"), "BBRB"), Some(3 * ONE / 2));
    // The first sample of hackenbushpurplehearts on Kattis.
    let forest = edges("0-1 1-2 2-3 3-4 3-5 5-6 5-7 7-8 0-9 0-10 10-11 10-12");
    assert_eq!(picture_value(&forest, "BRBBRBBRRBRR"), Some(5 * ONE / 64));
}

#[test]
fn a_position_that_one_player_always_wins_need_not_be_a_number() {
    let mut outcome = beside_stalk(choices);
    let both_leave_one = Choice::Between(Some("B"), Some("B"));
    assert_eq!(confirmed(both_leave_one.clone(), choices), None);
    assert_eq!(outcome(both_leave_one.clone(), ""), LEFT);
    assert_eq!(outcome(both_leave_one, "R"), FIRST);

    // Up is above 0 and below the least positive stalk here.
    let up = Choice::Between(Some(""), Some("G"));
    assert_eq!(
        ["", stalk_worth(-1), "G", "GG"].map(|s| outcome(up.clone(), s)),
        [LEFT, RIGHT, FIRST, LEFT]
    );
    assert_eq!(["", "BR"].map(|s| outcome(Choice::Between(Some("B"), Some("R")), s)), [FIRST; 2]);
    assert_eq!(confirmed("GB", stalk_cuts), None);
}

#[test]
fn a_position_can_act_as_a_number_though_its_options_do_not() {
    for right in ["G", "B"] {
        let game = Choice::Between(Some("G"), Some(right));
        assert_eq!(confirmed(game.clone(), choices), None);
        assert_eq!(beside_stalk(choices)(game, ""), SECOND);
    }
}

/// The free cells, eight bits to a row. `/` ends a row, and `#` is a missing cell.
fn board(rows: &str) -> u64 {
    let cells = |(row, text): (usize, &str)| -> u64 {
        text.match_indices('.').map(|(column, _)| 1 << (8 * row + column)).sum()
    };
    rows.split('/').enumerate().map(cells).sum()
}

/// Domineering: Left lays upright dominoes, and Right flat ones.
fn dominoes(&free: &u64, is_left: bool) -> Vec<u64> {
    let places = (0..32).map(|cell| if is_left { 0x101_u64 } else { 0b11 } << cell);
    places.filter(|place| free & place == *place).map(|place| free ^ place).collect()
}

/// The values of the first two lists are from the tests of cgt-tools and from Wikipedia.
#[test]
fn domineering_boards_are_valued_or_refused() {
    for (rows, value) in [("./.", 1), ("..", -1), ("....", -2), (".##/.##/...", 0)] {
        assert_eq!(confirmed(board(rows), dominoes), Some(value * ONE), "{rows}");
    }
    for rows in [
        "../..",
        ".../...",
        ".../.../...",
        ".#/..",
        "..#/..#/...",
        ".#.#/.#..",
        "#.../..../..../....",
    ] {
        assert_eq!(confirmed(board(rows), dominoes), None, "{rows}");
    }
    // These two are numbers, but play passes through positions that are not.
    for (rows, units) in [("...../.....", ONE / 2), ("..../..../....", -3 * ONE / 2)] {
        assert_eq!(confirmed(board(rows), dominoes), None, "{rows}");
        assert_eq!(beside_stalk(dominoes)(board(rows), stalk_worth(-units)), SECOND, "{rows}");
    }
}

/// Left splits the rows of a cake and Right its columns. The tests of CGSuite have the row for 8.
#[test]
fn cutcake_has_its_published_values() {
    let mut value = [[Dyadic::ZERO; 41]; 41];
    for (m, n) in (1..=40).flat_map(|m| (1..=40).map(move |n| (m, n))) {
        let left = (1..m).map(|cut| value[cut][n] + value[m - cut][n]).max();
        let right = (1..n).map(|cut| value[m][cut] + value[m][n - cut]).min();
        value[m][n] = simplest_between(left, right).unwrap();
        let size = Dyadic::new((m.max(n) >> m.min(n).ilog2()) as i64 - 1, 0);
        assert_eq!(value[m][n], if m >= n { size } else { -size }, "{m} by {n}");
    }
    assert_eq!(value[8][1..=8], [7, 3, 3, 1, 1, 1, 1, 0].map(|value| Dyadic::new(value, 0)));
}

#[test]
fn a_value_that_does_not_fit_is_refused() {
    let (zero, least, most) = (Some(Dyadic::ZERO), Dyadic::new(1, 64), Dyadic::new(i64::MAX, 0));
    assert_eq!(simplest_between(zero, Some(least + least)), Some(least));
    assert_eq!(simplest_between(zero, Some(least)), None);
    assert_eq!(simplest_between(Some(Dyadic::new(i64::MAX - 1, 0)), None), Some(most));
    assert_eq!(simplest_between(Some(most), None), None);
    let above = |quarters| Some(most + Dyadic::new(quarters, 2));
    assert_eq!(simplest_between(above(0), above(3)), above(2));
    assert_eq!(simplest_between(None, Some(-most)), None);
}

#[test]
#[should_panic = "below 2^63 in size"]
fn a_number_that_has_no_negative_cannot_be_made() {
    Dyadic::new(i64::MIN, 0);
}

#[test]
#[should_panic = "below 2^63 in size"]
fn a_sum_cannot_leave_the_range() {
    let _ = Dyadic::new(-i64::MAX, 0) + Dyadic::new(-1, 0);
}
