//! Luogu P7753, Lines: draw new lines in turn, each through a marked point of the one before.
//!
//! This is a matching game whose vertices are the lines and whose edges are the points. Mirko
//! chooses the start, so he wins unless a matching covers every line. O(L * N) for L lines.

use common::input;
use common::io::{Count, Within};
use common::matching::Game;

/// For each line, the lines that cross it at a marked point. The vertical line at `x` has the
/// number `2 * x`, and the horizontal one at `y` has `2 * y + 1`.
fn crossings(points: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let largest = points.iter().map(|&(x, y)| x.max(y)).max().unwrap_or(0);
    let mut crossings = vec![Vec::new(); 2 * largest + 2];
    for &(x, y) in points {
        let (vertical, horizontal) = (2 * x, 2 * y + 1);
        crossings[vertical].push(horizontal);
        crossings[horizontal].push(vertical);
    }
    crossings
}

fn mirko_wins(points: &[(usize, usize)]) -> bool {
    let crossings = crossings(points);
    let slavko_wins = Game::new(&crossings).expect("parallel lines never cross").winning_starts();
    (0..crossings.len()).any(|line| !crossings[line].is_empty() && !slavko_wins[line])
}

fn main() {
    input! { n: Count }
    let mut points = Vec::new();
    for _ in 0..n {
        input! { x: with Within("X", 0..=100_000), y: with Within("Y", 0..=100_000) }
        points.push((x, y));
    }
    println!("{}", if mirko_wins(&points) { "Mirko" } else { "Slavko" });
}
