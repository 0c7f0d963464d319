//! Orders and distances against their definitions. Refusals are in `bad_input.rs`.

use common::io::{Input, Within};
use common::tree;
use fastrand::Rng;
use pretty_assertions::assert_eq;

fn random_tree(rng: &mut Rng, vertices: usize) -> Vec<(usize, usize)> {
    let mut label: Vec<usize> = (0..vertices).collect();
    rng.shuffle(&mut label);
    let mut edges: Vec<_> = (1..vertices).map(|v| (label[rng.usize(..v)], label[v])).collect();
    rng.shuffle(&mut edges);
    edges.into_iter().map(|(a, b)| if rng.bool() { (a, b) } else { (b, a) }).collect()
}

#[test]
fn top_down_reaches_each_vertex_once_and_depth_first() {
    let mut rng = Rng::with_seed(1);
    for vertices in (1..=12).cycle().take(600) {
        let (edges, root) = (random_tree(&mut rng, vertices), rng.usize(..vertices));
        let (mut reached, mut path) = (vec![root], vec![root]);
        for (parent, child) in tree::top_down(&edges, root) {
            assert!(edges.contains(&(parent, child)) || edges.contains(&(child, parent)));
            assert!(!reached.contains(&child), "{edges:?}");
            // A depth-first search goes on only from the path to the vertex it reached last.
            path.truncate(path.iter().position(|&vertex| vertex == parent).unwrap() + 1);
            path.push(child);
            reached.push(child);
        }
        assert_eq!(reached.len(), vertices);
    }
}

#[test]
fn a_long_path_needs_no_stack() {
    let path: Vec<_> = (0..500_000).map(|v| (v, v + 1)).collect();
    assert!(tree::top_down(&path, 0) == path);
    assert_eq!(tree::distances(&tree::neighbours(500_001, &path), 0)[500_000], Some(500_000));
}

#[test]
fn the_first_vertex_of_the_input_becomes_the_root() {
    let read = |text: &str, range| tree::read(&mut Input::new(text.as_bytes()), Within("", range));
    assert_eq!(read("3 2 2 1", 1..=3), [(0, 1), (1, 2)]);
    assert_eq!(read("2 1 1 0", 0..=2), [(0, 1), (1, 2)]);
    assert_eq!(read("", 1..=1), []);
}

#[test]
fn distances_are_the_fewest_steps_in_any_graph() {
    let mut rng = Rng::with_seed(2);
    for vertices in (1..=10).cycle().take(500) {
        let edges: Vec<_> =
            (0..vertices).map(|_| (rng.usize(..vertices), rng.usize(..vertices))).collect();
        let start = rng.usize(..vertices);
        let mut expected = vec![None; vertices];
        expected[start] = Some(0);
        for steps in 0..vertices {
            for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                if expected[from] == Some(steps) {
                    expected[to].get_or_insert(steps + 1);
                }
            }
        }
        assert_eq!(tree::distances(&tree::neighbours(vertices, &edges), start), expected);
    }
}

#[test]
fn a_graph_has_a_topological_order_exactly_when_no_path_comes_back() {
    let mut rng = Rng::with_seed(3);
    for vertices in (1..=8).cycle().take(500) {
        let edges: Vec<_> =
            (0..rng.usize(..8)).map(|_| (rng.usize(..vertices), rng.usize(..vertices))).collect();
        let graph = common::Adjacency::new(vertices, edges.iter().copied());
        let has_cycle = edges.iter().any(|&(from, to)| graph.distances(to)[from].is_some());
        let order = graph.topological_order();
        assert_eq!(order.is_none(), has_cycle, "{edges:?}");
        if let Some(order) = order {
            let place = |vertex| order.iter().position(|&it| it == vertex).unwrap();
            assert_eq!(order.len(), vertices);
            assert!(edges.iter().all(|&(from, to)| place(from) < place(to)));
        }
    }
}
