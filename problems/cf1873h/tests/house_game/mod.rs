//! The chase through seven rooms, which the chapter on pursuit opens with.
//! Unlike in Mad City, the players step in turn.

use itertools::Itertools;
use judge::{Mark, Outcome, Picture, Rules};

const DOORS: [(usize, usize); 8] = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5), (5, 6), (6, 4)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chase {
    runner: usize,
    chaser: usize,
    is_runners_turn: bool,
}

pub static RULES: Rules<Chase> = Rules::new(|&chase: &Chase, moves| {
    let Chase { runner, chaser, is_runners_turn } = chase;
    if runner == chaser {
        let outcome = if is_runners_turn { Outcome::Loss } else { Outcome::Win };
        return moves.end("the runner is caught", outcome);
    }
    let from = if is_runners_turn { runner } else { chaser };
    // Of equal moves the computer makes the last, so it gives chase even where that is in vain.
    for to in steps(from).sorted_by_key(|&room| distance(room, runner)).rev() {
        let (runner, chaser) = if is_runners_turn { (to, chaser) } else { (runner, to) };
        let text = if to == from { "stay in" } else { "go to" };
        let next = Chase { runner, chaser, is_runners_turn: !is_runners_turn };
        moves.at([to]).add(format_args!("{text} room {to}"), next);
    }
})
.partisan(|chase| if chase.is_runners_turn { "the runner" } else { "the chaser" })
.escaper("the runner")
.reader(|input| {
    let (runner, chaser) = input.line(|it| (it.int("her room", 0..=6), it.int("his room", 0..=6)));
    vec![Chase { runner, chaser, is_runners_turn: true }]
})
.show(|chase| format!("the runner in {}, the chaser in {}", chase.runner, chase.chaser))
.picture(|chase| {
    Picture::graph(1, DOORS)
        .mark(chase.runner, Mark::Blue)
        .mark(chase.chaser, Mark::Red)
        .label(chase.runner, "runner")
        .label(chase.chaser, "chaser")
});

/// The rooms that one turn can lead to.
fn steps(from: usize) -> impl Iterator<Item = usize> {
    let doors = DOORS.into_iter().filter(move |&(a, b)| a == from || b == from);
    doors.map(move |(a, b)| a + b - from).chain([from])
}

fn distance(from: usize, to: usize) -> usize {
    let (mut reached, mut turns) = (vec![from], 0);
    while !reached.contains(&to) {
        reached = reached.into_iter().flat_map(steps).unique().collect();
        turns += 1;
    }
    turns
}

/// Each is the runner's room, and the chaser's.
pub const STARTS: &[&str] = &["4 1\n", "4 0\n", "0 3\n", "5 1\n", "4 5\n", "2 6\n"];
