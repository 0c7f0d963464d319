//! False claims about scoring games. A move takes the number at either end of one of several rows.

use crate::search::all_lists;

/// Each move, as its points and the rows that it leaves.
fn moves<'a>(rows: &[&'a [i64]]) -> Vec<(i64, Vec<&'a [i64]>)> {
    let mut moves = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        for (&points, rest) in [row.split_first(), row.split_last()].into_iter().flatten() {
            moves.push((points, [&rows[..index], &[rest], &rows[index + 1..]].concat()));
        }
    }
    moves
}

/// Max's points less Min's at the end of best play, where `score` is that difference so far.
fn minimax(rows: &[&[i64]], score: i64, is_max: bool) -> i64 {
    let sign = if is_max { 1 } else { -1 };
    let ends = moves(rows)
        .into_iter()
        .map(|(points, rest)| minimax(&rest, score + sign * points, !is_max));
    if is_max { ends.max() } else { ends.min() }.unwrap_or(score)
}

fn value(rows: &[&[i64]]) -> i64 {
    minimax(rows, 0, true)
}

/// The difference form, with the best lead starting at `floor`.
fn lead(rows: &[&[i64]], floor: i64) -> i64 {
    let leads = moves(rows).into_iter().map(|(points, rest)| points - lead(&rest, floor));
    leads.max().map_or(0, |best| best.max(floor))
}

#[test]
fn the_difference_form_matches_minimax() {
    for row in all_lists(5, 3) {
        let row: Vec<i64> = row.iter().map(|&points| points as i64 - 1).collect();
        assert_eq!(lead(&[&row], i64::MIN), value(&[&row]), "{row:?}");
    }
}

#[test]
fn the_largest_gain_is_not_the_best_move() {
    assert_eq!(minimax(&[&[9, 1, 1]], 2, false), -7);
    assert_eq!(minimax(&[&[2, 9, 1]], 1, false), 7);
    assert_eq!(value(&[&[2, 9, 1, 1]]), 7);
}

#[test]
fn the_best_lead_may_not_start_at_zero() {
    assert_eq!((value(&[&[1, 9, 1]]), lead(&[&[1, 9, 1]], 0)), (-7, 0));
}

#[test]
fn the_values_of_the_parts_do_not_give_the_value_of_a_sum() {
    assert_eq!((value(&[&[1]]), value(&[&[1], &[1]])), (1, 0));
    assert_eq!((value(&[&[1, 2, 1]]), value(&[&[1, 1]])), (0, 0));
    assert_eq!((value(&[&[1, 2, 1], &[1, 3, 1]]), value(&[&[1, 1], &[1, 3, 1]])), (1, -1));
}
