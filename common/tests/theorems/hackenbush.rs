use common::hackenbush;
use fastrand::Rng;

use crate::rules::{Edges, cuts, edges, standing};
use crate::search::Search;

fn searched(edges: &Edges) -> u64 {
    Search::normal(|&present: &u32| cuts(edges, present, !0)).value(&standing(edges, !0))
}

/// The value of a picture, on which the search and `common` must agree.
#[track_caller]
fn value(picture: &str) -> u64 {
    let value = searched(&edges(picture));
    assert_eq!(hackenbush::value(16, &edges(picture)), value, "{picture}");
    value
}

#[test]
fn every_graph_on_four_vertices_matches_search() {
    let pairs: Edges = (0..4).flat_map(|a| (a..4).map(move |b| (a, b))).collect();
    let mut search = Search::normal(|&present: &u32| cuts(&pairs, present, !0));
    for present in 0..1 << pairs.len() {
        let chosen = (0..pairs.len()).filter(|index| present >> index & 1 == 1);
        let edges: Edges = chosen.map(|index| pairs[index]).collect();
        let expected = search.value(&standing(&pairs, present));
        assert_eq!(hackenbush::value(4, &edges), expected, "{edges:?}");
    }
}

#[test]
fn random_graphs_with_loops_and_repeated_edges_match_search() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..800 {
        let n = rng.usize(1..=8);
        // Most of a tree, so that there are bridges and loose parts, and then a few more edges.
        let mut edges: Edges = (1..n).map(|child| (rng.usize(..child), child)).collect();
        edges.retain(|_| rng.u8(..10) > 0);
        edges.extend((0..rng.u8(..4)).map(|_| (rng.usize(..n), rng.usize(..n))));
        rng.shuffle(&mut edges);
        assert_eq!(hackenbush::value(n, &edges), searched(&edges), "{edges:?}");
    }
}

/// From the tests of CGSuite.
#[test]
fn published_values() {
    assert_eq!(value("0-1 1-2 2-3 3-4 4-5 5-6 6-7"), 7);
    assert_eq!(value("0-1 1-2 2-3 3-4 3-5 1-6 6-7 7-8 8-9 6-10 10-11 1-12 12-13 13-14 12-15"), 5);
}

#[test]
fn a_branch_is_not_a_heap_of_its_edges() {
    assert_eq!(value("0-1 1-2 1-3"), 1);
}

#[test]
fn one_is_added_to_each_child_and_not_to_their_xor() {
    assert_eq!(value("0-1 0-2"), 0);
}

#[test]
fn fusion_counts_edges_and_not_vertices() {
    assert_eq!(value("0-1 1-2 2-0 0-3 3-4 4-0"), 0);
    assert_eq!(value("0-1 1-2 2-0 1-3 3-2"), 1);
}

#[test]
fn loops_and_repeated_edges_count() {
    assert_eq!(["0-1", "0-1 0-1", "", "0-0"].map(value), [1, 0, 0, 1]);
}

#[test]
fn what_a_cycle_carries_stands_on_the_fused_vertex() {
    assert_eq!(value("0-1 1-2 2-0 1-3"), 0);
    assert_eq!(value("0-1 1-2 2-3 3-0 2-4"), 1);
}

#[test]
fn a_tall_picture_does_not_overflow_the_stack() {
    let mut edges: Edges = (0..100_000).map(|vertex| (vertex, vertex + 1)).collect();
    assert_eq!(hackenbush::value(100_001, &edges), 100_000);
    edges.push((100_000, 0));
    assert_eq!(hackenbush::value(100_001, &edges), 1);
}
