//! Christmas Game from its rules: every cut of every edge is tried.

use itertools::Itertools;
use judge::generate::{self, Labels, Shape, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

/// The statement has no bound on the number of games.
const GAMES: usize = 20;

/// A picture's edges, between nodes numbered from 1.
type Edges = Vec<(usize, usize)>;

static CHRISTMAS: Rules<Vec<Edges>, Edges> = Rules::sum("picture", |edges: &Edges, moves| {
    // The copies of a repeated edge are neighbours in the list, and cutting either is one move.
    for (index, &(a, b)) in edges.iter().enumerate().dedup_by(|x, y| x.1 == y.1) {
        let mut left = edges.clone();
        left.remove(index);
        keep_what_stands(&mut left);
        moves.edge(a, b).add(format_args!("cut {a}-{b}"), left);
    }
})
.reader(read)
.show(|edges| format!("[{}]", edges.iter().map(|(a, b)| format!("{a}-{b}")).join(" ")))
.picture(|edges| {
    Picture::graph(1, edges.iter().copied())
        .note("cut an edge; all that loses its link to node 1 falls away")
})
.answers("Sally", "Harry");

fn read(input: &mut Validator) -> Vec<Vec<Edges>> {
    let games = input.repeat_until(None, |input| input.games("N", 1..=99, read_picture));
    input.ensure(games.len() <= GAMES, "there are at most 20 games");
    games
}

/// Doubled edges are expected in the judge's data, and loops are not.
fn read_picture(input: &mut Validator) -> Edges {
    let (m, k) = input.line(|input| (input.int("m", 1..=99), input.count("k", 0..=499)));
    let edges = input.edges(k, m);
    input.ensure(edges.iter().all(|(a, b)| a != b), "no edge is a loop");
    input.ensure((1..=k + 1).contains(&m), "a picture has a root, and is connected");
    let search = Search::new(&edges);
    input.ensure(search.order.len() == m, "a picture is connected");
    let mut degree = vec![0; m + 1];
    edges.iter().flat_map(|&(a, b)| [a, b]).for_each(|node| degree[node] += 1);
    let are_bare = search.on_cycle().iter().zip(degree).all(|(&on, degree)| !on || degree == 2);
    input.ensure(are_bare, "a gift meets the rest of its picture in one node");
    edges.iter().map(|&(a, b)| (a.min(b), a.max(b))).sorted().collect()
}

/// Drops the edges that are not joined to the root. Each edge has its larger end second.
fn keep_what_stands(edges: &mut Edges) {
    let mut is_joined = vec![false; edges.iter().map(|&(_, b)| b).max().unwrap_or(1) + 1];
    is_joined[1] = true;
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &(a, b) in edges.iter() {
            if is_joined[a] != is_joined[b] {
                (is_joined[a], is_joined[b], has_grown) = (true, true, true);
            }
        }
    }
    edges.retain(|&(a, _)| is_joined[a]);
}

/// A breadth-first search from the root.
struct Search {
    order: Vec<usize>,
    parent: Vec<usize>,
    depth: Vec<Option<usize>>,
    /// The edges by which no node was first reached. Each closes a cycle.
    spare: Edges,
}

impl Search {
    fn new(edges: &Edges) -> Self {
        let size = edges.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(1) + 1;
        let mut exits = vec![Vec::new(); size];
        for (index, &(a, b)) in edges.iter().enumerate() {
            exits[a].push((b, index));
            exits[b].push((a, index));
        }
        let (mut order, mut parent, mut depth) = (vec![1], vec![0; size], vec![None; size]);
        let mut spare = edges.iter().copied().map(Some).collect_vec();
        depth[1] = Some(0);
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            for &(next, index) in &exits[node] {
                if depth[next].is_none() {
                    (parent[next], depth[next]) = (node, depth[node].map(|depth| depth + 1));
                    spare[index] = None;
                    order.push(next);
                }
            }
            done += 1;
        }
        Self { order, parent, depth, spare: spare.into_iter().flatten().collect() }
    }

    /// Whether the edge from each node to its parent lies on a cycle.
    fn on_cycle(&self) -> Vec<bool> {
        let mut on_cycle = vec![false; self.parent.len()];
        for &(mut a, mut b) in &self.spare {
            while a != b {
                let deeper = if self.depth[a] > self.depth[b] { &mut a } else { &mut b };
                on_cycle[*deeper] = true;
                *deeper = self.parent[*deeper];
            }
        }
        on_cycle
    }
}

/// What a group of nodes that cycles tie together is worth, from its numbers of nodes and edges.
type Worth = fn(usize, usize) -> usize;

const BY_EDGES: Worth = |_, edges| edges % 2;

fn value(picture: &Edges, worth: Worth) -> usize {
    let search = Search::new(picture);
    let on_cycle = search.on_cycle();
    let [mut nodes, mut edges, mut carried] = [1, 0, 0].map(|start| vec![start; on_cycle.len()]);
    for &(a, _) in &search.spare {
        edges[a] += 1;
    }
    for &node in search.order[1..].iter().rev() {
        let parent = search.parent[node];
        if on_cycle[node] {
            nodes[parent] += nodes[node];
            edges[parent] += edges[node] + 1;
            carried[parent] ^= carried[node];
        } else {
            carried[parent] ^= (worth(nodes[node], edges[node]) ^ carried[node]) + 1;
        }
    }
    worth(nodes[1], edges[1]) ^ carried[1]
}

fn total(pictures: &[Edges], worth: Worth) -> usize {
    pictures.iter().fold(0, |xor, picture| xor ^ value(picture, worth))
}

fn answer(text: &str, worth: Worth) -> String {
    CHRISTMAS.answer_with(text, |pictures| total(pictures, worth) != 0)
}

fn repeated_edges_dropped(text: &str) -> String {
    CHRISTMAS.answer_with(text, |pictures| {
        let simple = pictures.iter().map(|edges| edges.iter().copied().dedup().collect());
        total(&simple.collect_vec(), BY_EDGES) != 0
    })
}

/// A main tree with gifts of 2 to `longest` edges. A small `reach` makes the tree deep.
fn picture(rng: &mut Rng, nodes: usize, reach: usize, longest: usize) -> Edges {
    let (mut edges, mut tree, mut next) = (Edges::new(), vec![1], 2);
    while next <= nodes {
        let hook = tree[tree.len() - rng.usize(1..=reach.min(tree.len()))];
        if rng.u32(..3) == 0 {
            let end = (next + rng.usize(1..longest)).min(nodes + 1);
            edges.extend(
                [hook].into_iter().chain(next..end).chain([hook]).tuple_windows::<(_, _)>(),
            );
            next = end;
        } else {
            edges.push((hook, next));
            tree.push(next);
            next += 1;
        }
    }
    edges
}

fn path(edges: usize) -> Edges {
    (1..=edges).map(|node| (node, node + 1)).collect()
}

/// Adds two paths that leave the game worth `goal`. One could need too many nodes.
fn worth_exactly(mut pictures: Vec<Edges>, goal: usize) -> Vec<Edges> {
    let missing = total(&pictures, BY_EDGES) ^ goal;
    pictures.extend([missing & 64, missing % 64].into_iter().filter(|&edges| edges > 0).map(path));
    pictures
}

fn print(rng: &mut Rng, pictures: Vec<Edges>) -> String {
    generate::games(pictures.iter().map(|edges| {
        let nodes = edges.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(1);
        line([nodes, edges.len()]) + &Labels::shuffled(rng, nodes, 1).edges(rng, edges)
    }))
}

/// Half of the games are made lost, and the others miss that by one of the lowest `bits` bits.
fn games(
    rng: &mut Rng,
    count: usize,
    bits: u32,
    pictures: impl Fn(&mut Rng) -> Vec<Edges>,
) -> String {
    let game = |_| {
        let goal = if rng.bool() { 0 } else { 1 << rng.u32(..bits) };
        let pictures = worth_exactly(pictures(rng), goal);
        print(rng, pictures)
    };
    (0..count).map(game).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games(rng, size.div_ceil(3), 3, |rng| {
        let nodes = [rng.usize(1..=size.min(7) + 1), rng.usize(1..=3)];
        nodes[..rng.usize(1..=2)].iter().map(|&nodes| picture(rng, nodes, 3, 5)).collect()
    })
}

/// Connected graphs of any shape, with loops.
fn any_graphs(rng: &mut Rng, size: usize) -> String {
    games(rng, size.div_ceil(3), 3, |rng| {
        let nodes = rng.usize(1..=size.min(6));
        let mut edges = generate::tree(rng, nodes, usize::MAX);
        edges.extend((0..rng.usize(..=3)).map(|_| (rng.usize(1..=nodes), rng.usize(1..=nodes))));
        vec![edges]
    })
}

/// The root and up to 98 more nodes, as gifts of `length` edges that all hang on the root.
fn flower(length: usize) -> Edges {
    let rings = (2..=101 - length).step_by(length - 1).map(|first| first..first + length - 1);
    rings.flat_map(|ring| [1].into_iter().chain(ring).chain([1]).tuple_windows()).collect()
}

/// A picture at a limit: a bare tree of some shape, the most gifts on a node, or the longest gift.
fn extreme_picture(rng: &mut Rng) -> Edges {
    if rng.bool() {
        let nodes = rng.usize(98..=99);
        return pick(Shape::ALL, rng).tree(rng, nodes);
    }
    flower(pick([2, 3, 4, 5, 98, 99], rng))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games(rng, size, 7, |rng| {
        let any_picture = |rng: &mut Rng| {
            if rng.u32(..4) == 0 {
                return extreme_picture(rng);
            }
            let nodes = pick([1, 99, rng.usize(1..=99)], rng);
            let (reach, longest) = (pick([1, 2, 99], rng), pick([2, 6, 99], rng));
            picture(rng, nodes, reach, longest)
        };
        (0..rng.usize(1..=size)).map(|_| any_picture(rng)).collect()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CHRISTMAS)
        .starts(&[
            "1\n3 3\n1 2\n1 3\n2 3\n",
            "2\n3 3\n1 2\n1 3\n2 3\n2 1\n1 2\n",
            "2\n4 4\n1 2\n2 3\n2 4\n3 4\n2 1\n1 2\n",
            "2\n4 4\n1 2\n2 3\n2 4\n3 4\n3 2\n1 2\n2 3\n",
            "2\n5 5\n1 2\n2 3\n2 4\n3 5\n4 5\n4 3\n1 2\n1 3\n3 4\n",
            "2\n6 6\n1 2\n1 3\n2 4\n2 5\n4 5\n3 6\n4 3\n1 2\n2 3\n2 4\n",
            "2\n7 7\n1 2\n2 3\n2 4\n3 5\n4 5\n1 6\n6 7\n5 5\n1 2\n2 3\n2 4\n3 4\n1 5\n",
        ])
        .generator(generate)
        .generator_beyond_bounds(any_graphs)
        .middle_generator(middle)
        .quick_inputs(100)
        .outcomes(&["Sally", "Harry"])
        .reference(|text| answer(text, BY_EDGES))
        .known_wrong("repeated-edges-dropped", repeated_edges_dropped)
        .known_wrong("nodes-counted", |text| {
            answer(text, |nodes, _| if nodes > 1 { nodes % 2 } else { 0 })
        })
        .known_wrong("gifts-worth-nothing", |text| answer(text, |_, _| 0))
        .worst_case("deep-trees", |rng, scale| {
            games(rng, GAMES * scale, 7, |rng| (0..97).map(|_| picture(rng, 99, 1, 5)).collect())
        })
        .worst_case("most-edges", |rng, scale| {
            let doubled_star = (2..=99).flat_map(|node| [(1, node); 2]).collect_vec();
            games(rng, GAMES * scale, 7, |_| vec![doubled_star.clone(); 98])
        })
        .checks_input()
        .refuses("no-root", "1\n0 0\n", "the number of nodes")
        .refuses("missing-node", "1\n2 1\n1 3\n", "a node")
        .run()
}
