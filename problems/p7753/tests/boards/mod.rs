//! Sets of points with equally many lines each way, so that counting the lines decides nothing.

use itertools::{Itertools, iproduct};
use judge::Rng;
use judge::generate::{games, line};

use crate::Point;

pub fn to_input(points: impl IntoIterator<Item = Point>) -> String {
    games(points.into_iter().map(|(x, y)| line([x, y])))
}

/// Gives the lines new coordinates up to `most`, shuffles the points, and may exchange x and y.
pub fn disguised(rng: &mut Rng, most: usize, mut points: Vec<Point>) -> String {
    let [xs, ys] = [(); 2].map(|()| {
        let mut coordinates = Vec::from_iter(1..=most);
        rng.shuffle(&mut coordinates);
        coordinates
    });
    rng.shuffle(&mut points);
    let is_mirrored = rng.bool();
    let moved = points.into_iter().map(|(x, y)| (xs[x - 1], ys[y - 1]));
    to_input(moved.map(|(x, y)| if is_mirrored { (y, x) } else { (x, y) }))
}

/// `base`, and then random points of the square that are `allowed`, up to `count` in all.
fn filled(
    rng: &mut Rng,
    (side, count): (usize, usize),
    base: Vec<Point>,
    allowed: impl Fn(&Point) -> bool,
) -> Vec<Point> {
    let count = count.max(base.len());
    let random = (0..4 * count).map(|_| (rng.usize(1..=side), rng.usize(1..=side)));
    base.into_iter().chain(random.filter(allowed)).unique().take(count).collect()
}

fn diagonal(side: usize) -> Vec<Point> {
    (1..=side).map(|it| (it, it)).collect()
}

/// The diagonal pairs off all the lines, and random points hide it.
pub fn paired(rng: &mut Rng, side: usize, count: usize) -> Vec<Point> {
    filled(rng, (side, count), diagonal(side), |_| true)
}

/// With no point above the diagonal, that is the only way to pair off the lines.
pub fn paired_one_way(rng: &mut Rng, side: usize, count: usize) -> Vec<Point> {
    filled(rng, (side, count), diagonal(side), |&(x, y)| y < x)
}

/// Some vertical lines share one fewer horizontal ones, so just one line each way is left over.
/// `side` is at least 3.
pub fn crowded(rng: &mut Rng, side: usize, count: usize) -> Vec<Point> {
    let shared = rng.usize(side / 3..=(2 * side / 3).min(side - 2));
    let crowd = (1..=shared + 1).flat_map(|x| [(x, 1 + x % shared), (x, 1 + (x + 1) % shared)]);
    let others = (shared + 2..=side).flat_map(|x| [(x, x - 1), (x, x)]);
    let base = crowd.chain(others).unique().collect();
    filled(rng, (side, count), base, |&(x, y)| x > shared + 1 || y <= shared)
}

/// One path through all the lines. Pairing them in order, of the input or of the coordinates, leaves
/// its two ends, so the last augmenting path is all of it.
pub fn staircase(side: usize) -> Vec<Point> {
    let steps = (1..side).map(|x| (x, x)).chain((1..side).map(|x| (x, x + 1)));
    steps.chain([(side, 1)]).collect()
}

/// Each new vertical line can be paired only by moving all the earlier ones.
pub fn triangle(side: usize) -> Vec<Point> {
    iproduct!(1..=side, 1..=side).filter(|(x, y)| x + y <= side + 1).collect()
}

/// Two lines that are full of points, and the diagonal.
pub fn arrow(side: usize) -> Vec<Point> {
    (2..=side).flat_map(|it| [(1, it), (it, 1)]).chain(diagonal(side)).collect()
}
