//! Game on Tree from its rules: every cut of every edge is tried.
//!
//! A random tree is nearly always won, which says little. Many trees here get the one path on the
//! root that makes them lost, so only the exact Grundy value gives the right answer.

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::{input, source::once::OnceSource};
use std::process::ExitCode;

const VERTICES: usize = 100_000;

/// Edges as (parent, child). Each comes after the edge above it.
type Tree = Vec<(usize, usize)>;

static CUTTING: Rules<Tree> = Rules::new(|tree: &Tree, moves| {
    for &cut in tree {
        let mut is_joined = vec![false; last_vertex(tree) + 1];
        is_joined[1] = true;
        let mut left = tree.clone();
        left.retain(|&(parent, child)| {
            is_joined[child] = is_joined[parent] && (parent, child) != cut;
            is_joined[child]
        });
        moves.add(format_args!("cut {}-{}", cut.0, cut.1), left);
    }
})
.read(|text| vec![hang(&edges(text))])
.show(|tree| tree.iter().map(|(parent, child)| format!("{parent}-{child}")).join(" "))
.answers("Alice", "Bob");

fn edges(text: &str) -> Vec<(usize, usize)> {
    input! { from OnceSource::from(text), n: usize, edges: [(usize, usize); n - 1] }
    edges
}

fn last_vertex(edges: &[(usize, usize)]) -> usize {
    edges.iter().map(|&(x, y)| x.max(y)).max().unwrap_or(1)
}

/// The edges by which a search from vertex 1 reaches the other vertices.
fn hang(edges: &[(usize, usize)]) -> Tree {
    let mut neighbours = vec![Vec::new(); edges.len() + 2];
    for &(x, y) in edges {
        neighbours[x].push(y);
        neighbours[y].push(x);
    }
    let (mut tree, mut pending) = (Tree::new(), vec![1]);
    let mut is_seen = (0..neighbours.len()).map(|vertex| vertex == 1).collect_vec();
    while let Some(parent) = pending.pop() {
        for &child in &neighbours[parent] {
            if !std::mem::replace(&mut is_seen[child], true) {
                tree.push((parent, child));
                pending.push(child);
            }
        }
    }
    tree
}

/// Each vertex's number, where all start at 0 and `add_child` takes in one child's.
fn fold_up(tree: &Tree, add_child: fn(usize, usize) -> usize) -> Vec<usize> {
    let mut values = vec![0; last_vertex(tree) + 1];
    for &(parent, child) in tree.iter().rev() {
        values[parent] = add_child(values[parent], values[child]);
    }
    values
}

fn grundy(tree: &Tree) -> usize {
    fold_up(tree, |value, child| value ^ (child + 1))[1]
}

fn branches_are_heaps(tree: &Tree) -> bool {
    let below = fold_up(tree, |edges, child| edges + child + 1);
    let branches = tree.iter().filter(|&&(parent, _)| parent == 1);
    branches.fold(0, |xor, &(_, child)| xor ^ (below[child] + 1)) != 0
}

fn one_added_after_the_xor(tree: &Tree) -> bool {
    let mut xors = vec![None; last_vertex(tree) + 1];
    for &(parent, child) in tree.iter().rev() {
        xors[parent] = Some(xors[parent].unwrap_or(0) ^ xors[child].map_or(0, |xor| xor + 1));
    }
    xors[1] != Some(0)
}

fn validate(input: &mut Validator) {
    let n = input.count("N", 2..=VERTICES);
    input.end_line();
    let edges = input.repeat(n - 1, |input| {
        let edge = (input.int("x", 1..=n), input.int("y", 1..=n));
        input.end_line();
        edge
    });
    input.ensure(hang(&edges).len() == n - 1, "the edges form a tree");
}

/// Each vertex hangs on one of the `reach` before it, so a small reach makes a deep tree.
fn grow(rng: &mut Rng, vertices: usize, reach: usize) -> Tree {
    (2..=vertices).map(|child| (child - rng.usize(1..=reach.min(child - 1)), child)).collect()
}

fn with_path(mut tree: Tree, length: usize) -> Tree {
    let first = tree.len() + 2;
    let link = |child| (if child == first { 1 } else { child - 1 }, child);
    tree.extend((first..first + length).map(link));
    tree
}

fn make_lost(tree: Tree) -> Tree {
    let value = grundy(&tree);
    with_path(tree, value)
}

/// Shuffles the labels but the root's, the edges, and the two ends of each.
fn to_input(rng: &mut Rng, mut tree: Tree) -> String {
    let mut label = (0..tree.len() + 2).collect_vec();
    rng.shuffle(&mut label[2..]);
    rng.shuffle(&mut tree);
    let line = |&(x, y): &(usize, usize)| {
        let (x, y) = if rng.bool() { (x, y) } else { (y, x) };
        format!("{} {}\n", label[x], label[y])
    };
    format!("{}\n{}", tree.len() + 1, tree.iter().map(line).join(""))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (vertices, reach) = (rng.usize(2..=size + 2), rng.usize(1..=6));
    let tree = grow(rng, vertices, reach);
    let tree = if rng.bool() { make_lost(tree) } else { tree };
    to_input(rng, tree)
}

/// Lost trees, and trees whose cancelling path is wrong in one bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (vertices, reach) = (rng.usize(2..=300 * size), [1, 2, 3, 10, VERTICES][rng.usize(..5)]);
    let tree = grow(rng, vertices, reach);
    let length = grundy(&tree) ^ if rng.bool() { 0 } else { 1 << rng.u32(..10) };
    to_input(rng, with_path(tree, length))
}

fn lost(rng: &mut Rng, vertices: usize, reach: usize) -> String {
    let tree = make_lost(grow(rng, vertices, reach));
    to_input(rng, tree)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CUTTING)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| CUTTING.answer_with(text, |tree| grundy(tree) != 0))
        .known_wrong("branches-are-heaps", |text| CUTTING.answer_with(text, branches_are_heaps))
        .known_wrong("one-added-after-the-xor", |text| {
            CUTTING.answer_with(text, one_added_after_the_xor)
        })
        .known_wrong("parent-comes-first", |text| {
            CUTTING.answer_with(text, |_| grundy(&edges(text)) != 0)
        })
        .known_wrong("parity-of-the-edges", |text| {
            CUTTING.answer_with(text, |tree| tree.len() % 2 == 1)
        })
        .worst_case("path", |rng, scale| to_input(rng, with_path(vec![], VERTICES * scale - 1)))
        // The value is 2^16, which 16 bits take for 0.
        .worst_case("seventeen-bits", |rng, scale| {
            let (long, short) = (5 * 16_384 * scale, 16_384 * scale);
            to_input(rng, with_path(with_path(vec![], long), short))
        })
        .worst_case("lost-two-paths", |rng, scale| lost(rng, VERTICES * scale / 2, 1))
        .worst_case("lost-random", |rng, scale| lost(rng, (VERTICES - 1000) * scale, usize::MAX))
        .checks_input()
        .refuses("no-root", "0\n", "root")
        .refuses("missing-vertex", "2\n1 3\n", "a vertex")
        .run()
}
