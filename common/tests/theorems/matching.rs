use common::matching::Game;
use fastrand::Rng;

use crate::rules::{Edges, edges};
use crate::search::Search;

type Graph = Vec<Vec<usize>>;
/// The token's vertex, and the bit set of the vertices that it has left.
type Position = (usize, u32);

fn graph(vertices: usize, edges: &Edges) -> Graph {
    let mut neighbours = vec![Vec::new(); vertices];
    for &(a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    neighbours
}

fn steps(graph: &Graph) -> impl Fn(&Position) -> Vec<Position> + '_ {
    |&(token, gone)| {
        let gone = gone | 1 << token;
        graph[token]
            .iter()
            .filter(|&next| gone >> next & 1 == 0)
            .map(|&next| (next, gone))
            .collect()
    }
}

fn searched(graph: &Graph) -> Vec<bool> {
    let mut search = Search::normal(steps(graph));
    (0..graph.len()).map(|start| search.wins(&(start, 0))).collect()
}

/// The lost starts of a bipartite graph, on which the search and `common` must agree.
#[track_caller]
fn lost_starts(graph: &Graph) -> Vec<usize> {
    let wins = searched(graph);
    assert_eq!(Game::new(graph).unwrap().winning_starts(), wins, "{graph:?}");
    (0..graph.len()).filter(|&start| !wins[start]).collect()
}

/// The size of a maximum matching that avoids the bit set `gone`, by trying them all.
fn most_pairs(graph: &Graph, gone: u32) -> usize {
    let is_free = |vertex: &usize| gone >> vertex & 1 == 0;
    let Some(first) = (0..graph.len()).find(is_free) else { return 0 };
    let paired = graph[first].iter().copied().filter(is_free);
    let sizes = paired.map(|next| 1 + most_pairs(graph, gone | 1 << first | 1 << next));
    sizes.fold(most_pairs(graph, gone | 1 << first), usize::max)
}

fn random_bipartite(rng: &mut Rng) -> Graph {
    let n = rng.usize(1..=12);
    let side: Vec<bool> = (0..n).map(|_| rng.bool()).collect();
    let pairs = (0..rng.usize(..=4 * n)).map(|_| (rng.usize(..n), rng.usize(..n)));
    graph(n, &pairs.filter(|&(a, b)| side[a] != side[b]).collect())
}

#[test]
fn the_theorem_holds_on_every_small_graph_and_only_bipartite_ones_are_accepted() {
    for n in 0..=5 {
        let pairs: Edges = (0..n).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
        for present in 0..1 << pairs.len() {
            let chosen = (0..pairs.len()).filter(|index| present >> index & 1 == 1);
            let edges: Edges = chosen.map(|index| pairs[index]).collect();
            let graph = graph(n, &edges);
            let wins = searched(&graph);
            let is_needed = |start: usize| most_pairs(&graph, 1 << start) < most_pairs(&graph, 0);
            assert_eq!((0..n).map(is_needed).collect::<Vec<_>>(), wins, "{edges:?}");

            let splits = |side: u32| edges.iter().all(|(a, b)| (side >> a ^ side >> b) & 1 == 1);
            let answer = Game::new(&graph).map(|mut game| game.winning_starts());
            assert_eq!(answer, (0..1 << n).any(splits).then_some(wins), "{edges:?}");
        }
    }
}

#[test]
fn random_bipartite_graphs_match_search() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        lost_starts(&random_bipartite(&mut rng));
    }
}

#[test]
fn leaving_matches_search_along_random_games() {
    let mut rng = Rng::with_seed(2);
    for round in 0..1000 {
        let graph = random_bipartite(&mut rng);
        let (mut game, mut search) = (Game::new(&graph).unwrap(), Search::normal(steps(&graph)));
        let mut position = Some((rng.usize(..graph.len()), 0));
        while let Some((token, gone)) = position {
            // This call could repair a matching that `leave` has spoilt, so half the games omit it.
            if round % 2 == 0 {
                let wins = |start: usize| gone >> start & 1 == 0 && search.wins(&(start, gone));
                let expected: Vec<bool> = (0..graph.len()).map(wins).collect();
                assert_eq!(game.winning_starts(), expected, "{graph:?} without {gone:b}");
            }
            assert_eq!(
                game.leave(token),
                search.wins(&(token, gone)),
                "{graph:?} without {gone:b}"
            );
            position = rng.choice(steps(&graph)(&(token, gone)));
        }
    }
}

#[test]
fn one_maximum_matching_does_not_decide_a_start() {
    // The matching 0-1 covers vertex 0, and the matching 1-2 covers vertex 2.
    assert_eq!(lost_starts(&graph(3, &edges("0-1 1-2"))), [0, 2]);
}

#[test]
fn a_vertex_that_is_always_covered_is_won_for_the_mover() {
    assert!(lost_starts(&graph(2, &edges("0-1"))).is_empty());
}

#[test]
fn lost_starts_can_lie_on_both_of_two_equal_sides() {
    // The letter H. Its sides are 0, 2, 4, 6 and 1, 3, 5, 7.
    assert_eq!(lost_starts(&graph(8, &edges("0-1 2-1 1-4 4-3 3-6 6-5 6-7"))), [0, 2, 5, 7]);
}

#[test]
fn marking_goes_wrong_on_an_odd_cycle_so_the_graph_is_refused() {
    let kite = graph(5, &edges("0-1 0-2 1-3 1-4 3-4"));
    let partner = [Some(1), Some(0), None, Some(4), Some(3)];
    let mut marked = vec![2];
    for _ in 0..3 {
        let next = marked.iter().flat_map(|&vertex| &kite[vertex]);
        marked = next.filter_map(|&next| partner[next]).collect();
    }
    assert!(marked.contains(&0));
    Search::normal(steps(&kite)).check(&(0, 0), true, Some((2, 1)));
    assert!(Game::new(&kite).is_none());

    // A loop, and a cycle of 7 away from vertex 0.
    assert!(Game::new(&graph(2, &edges("0-1 1-1"))).is_none());
    assert!(Game::new(&graph(8, &edges("1-2 2-3 3-4 4-5 5-6 6-7 7-1"))).is_none());
}

#[test]
fn the_theorem_fails_when_edges_are_directed_or_used_up() {
    assert_eq!(searched(&vec![vec![1], vec![]]), [true, false]);

    let triangle = edges("0-1 1-2 2-0");
    assert_eq!(searched(&graph(3, &triangle)), [false; 3]);
    let mut using_edges = Search::normal(|&(token, used): &Position| {
        let exits = (0..)
            .zip(&triangle)
            .filter(|&(index, &(a, b))| used >> index & 1 == 0 && (a == token || b == token));
        exits.map(|(index, (a, b)): (u32, _)| (a + b - token, used | 1 << index)).collect()
    });
    assert!(using_edges.wins(&(0, 0)));
}

#[test]
fn a_result_gives_neither_the_misere_result_nor_the_grundy_value() {
    let path = graph(4, &edges("0-1 1-2 2-3"));
    assert!(lost_starts(&path).is_empty());
    assert!(Search::misere(steps(&path)).wins(&(1, 0)));
    assert_eq!(Search::normal(steps(&path)).value(&(1, 0)), 2);
}
