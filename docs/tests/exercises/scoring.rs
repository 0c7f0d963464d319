//! The exercises and examples of `scoring.md`.

use std::hash::Hash;

use crate::page::assert_answers;
use crate::search::{lead, value};

/// The minimax value, where Max has the even turns from 0, and play ends when there is no move.
pub fn minimax<P: Clone + Eq + Hash>(
    start: P,
    moves: impl Fn(&P, usize) -> Vec<P>,
    score: impl Fn(&P) -> i64,
) -> i64 {
    value((start, 0), |(position, turn), value| {
        let values = moves(position, *turn).into_iter().map(|next| value((next, turn + 1)));
        let best = if turn % 2 == 0 { values.max() } else { values.min() };
        best.unwrap_or_else(|| score(position))
    })
}

/// Max's score when the players pick from the cards 1 to `last` in turn, after these `first_picks`.
pub fn picking(last: usize, first_picks: &[usize], score: impl Fn(&[usize]) -> i64) -> i64 {
    let moves = |hands: &[Vec<usize>; 2], turn: usize| {
        let is_allowed = |card: &usize| first_picks.get(turn).is_none_or(|pick| pick == card);
        let is_free = |card: &usize| hands.iter().all(|hand| !hand.contains(card));
        let pick = |card| {
            let mut hands = hands.clone();
            hands[turn % 2].push(card);
            hands[turn % 2].sort_unstable();
            hands
        };
        (1..=last).filter(is_allowed).filter(is_free).map(pick).collect()
    };
    minimax([vec![], vec![]], moves, |hands| score(&hands[0]))
}

fn pile_lead(pile: &[i64]) -> i64 {
    lead(pile, |&pile| {
        (1..=pile.len().min(2)).map(|take| (&pile[take..], pile[..take].iter().sum())).collect()
    })
}

fn bar_lead(rows: i64, columns: i64) -> i64 {
    lead((rows, columns), |&(rows, columns)| match rows * columns {
        0 => vec![],
        _ => vec![((rows - 1, columns), columns), ((rows, columns - 1), rows)],
    })
}

enum Tree {
    End(i64),
    Choice(Vec<Tree>),
}

fn ends(scores: &[i64]) -> Tree {
    Tree::Choice(scores.iter().copied().map(Tree::End).collect())
}

/// The search as the chapter states it. It notes the ends that it reads.
fn alpha_beta(tree: &Tree, is_max: bool, window: [i64; 2], read: &mut Vec<i64>) -> i64 {
    let [mut alpha, mut beta] = window;
    let options = match tree {
        Tree::Choice(options) => options,
        &Tree::End(score) => {
            read.push(score);
            return score;
        }
    };
    for option in options {
        let result = alpha_beta(option, !is_max, [alpha, beta], read);
        (alpha, beta) = if is_max { (alpha.max(result), beta) } else { (alpha, beta.min(result)) };
        if alpha >= beta {
            break;
        }
    }
    if is_max { alpha } else { beta }
}

fn value_and_ends_read(tree: &Tree, is_max: bool) -> (i64, Vec<i64>) {
    let mut read = Vec::new();
    (alpha_beta(tree, is_max, [i64::MIN, i64::MAX], &mut read), read)
}

#[test]
fn the_answers_are_right() {
    let pile = [3, 1, 1, 9, 2];
    assert_eq!([4, 3, 2, 1, 0].map(|gone| pile_lead(&pile[gone..])), [2, 11, 8, -7, 10]);
    assert!(3 - pile_lead(&pile[1..]) > 4 - pile_lead(&pile[2..]));
    let points = (pile.iter().sum::<i64>() + pile_lead(&pile)) / 2;

    let lists = [[5, 7, 6], [8, 4, 9], [3, 10, 2]];
    let (_, read) = value_and_ends_read(&Tree::Choice(lists.map(|it| ends(&it)).into()), true);
    let unread = Vec::from_iter(lists.concat().into_iter().filter(|end| !read.contains(end)));
    let [a, b, c] = unread[..] else { panic!("{unread:?}") };

    let longest_run =
        |hand: &[usize]| hand.chunk_by(|a, b| a + 1 == *b).map(<[_]>::len).max().unwrap() as i64;
    let run = picking(8, &[], longest_run);
    assert_eq!(picking(8, &[2], longest_run), run);

    assert_eq!([bar_lead(3, 5), bar_lead(4, 4)], [3, 0]);
    let squares = (20 + bar_lead(4, 5)) / 2;

    let unread = format!("{a}, {b} and {c}");
    assert_answers("scoring", [points.to_string(), unread, run.to_string(), squares.to_string()]);
}

#[test]
fn the_order_of_moves_decides_what_alpha_beta_reads() {
    /// Max has the first of an even number of turns. Each move outweighs all the later ones.
    fn tree(turns: u32, score: i64, gains: [i64; 4]) -> Tree {
        let unit = (-10_i64).pow(turns);
        let options = || gains.map(|gain| tree(turns - 1, score + gain * unit, gains));
        if turns == 0 { Tree::End(score) } else { Tree::Choice(options().into()) }
    }
    let (value, best_first) = value_and_ends_read(&tree(6, 0, [3, 2, 1, 0]), true);
    let (same_value, best_last) = value_and_ends_read(&tree(6, 0, [0, 1, 2, 3]), true);
    assert_eq!((value, best_first.len(), best_last.len()), (same_value, 127, 4096));
}

#[test]
fn a_search_that_was_cut_short_gives_only_a_bound() {
    let game = |n: &dyn Fn() -> Tree| {
        Tree::Choice([3, 0].map(|other| Tree::Choice(vec![Tree::End(other), n()])).into())
    };
    assert_eq!(value_and_ends_read(&game(&|| ends(&[2, 1])), false), (1, vec![3, 2, 0, 2, 1]));
    let stored = alpha_beta(&ends(&[2, 1]), false, [3, i64::MAX], &mut Vec::new());
    assert_eq!((stored, value_and_ends_read(&game(&|| Tree::End(stored)), false).0), (2, 2));
}
