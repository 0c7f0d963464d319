//! The exercises of `matching.md`.

use crate::page::assert_answers;
use crate::search::{winner, wins};

/// The vertices from which the player who must move the token loses.
fn lost_starts(vertices: &[u32], are_joined: impl Fn(u32, u32) -> bool) -> Vec<String> {
    let moves = |&(token, visited): &(u32, u32)| {
        let free = vertices.iter().filter(|&&to| visited >> to & 1 == 0 && are_joined(token, to));
        free.map(|&to| (to, visited | 1 << to)).collect()
    };
    let lost = vertices.iter().filter(|&&start| !wins((start, 1 << start), moves));
    lost.map(u32::to_string).collect()
}

fn by_edges(edges: &[(u32, u32)]) -> impl Fn(u32, u32) -> bool {
    |a, b| edges.contains(&(a, b)) || edges.contains(&(b, a))
}

fn knight() -> String {
    let is_jump = |a: u32, b: u32| (a / 4).abs_diff(b / 4) * (a % 4).abs_diff(b % 4) == 2;
    assert!((0..8).all(|a| (0..8).filter(|&b| is_jump(a, b)).count() == 1));
    winner(!lost_starts(&Vec::from_iter(0..16), is_jump).is_empty())
}

fn using_up_edges() -> String {
    let triangles = vec![(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2)];
    assert!(lost_starts(&[0, 1, 2, 3, 4], by_edges(&triangles)).contains(&"0".to_owned()));
    winner(wins((0, triangles), |(token, edges)| {
        let exits = edges.iter().filter(|(a, b)| a == token || b == token);
        let without = |used| edges.iter().copied().filter(|&edge| edge != used).collect();
        exits.map(|&(a, b)| (a + b - token, without((a, b)))).collect()
    }))
}

#[test]
fn answers() {
    let tree = by_edges(&[(1, 2), (2, 3), (2, 4), (4, 5), (5, 6), (6, 7)]);
    let one_divides = |a: u32, b: u32| a.is_multiple_of(b) || b.is_multiple_of(a);
    assert_answers(
        "matching",
        [
            lost_starts(&[1, 2, 3, 4, 5, 6, 7], tree).join(" and "),
            knight(),
            using_up_edges(),
            lost_starts(&[2, 3, 4, 5, 6, 9, 10], one_divides).join(", "),
        ],
    );
}
