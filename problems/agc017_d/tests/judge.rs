//! Game on Tree from its rules: every cut of every edge is tried.
//!
//! A random tree is nearly always won, which says little. Many trees here get the one path on the
//! root that makes them lost, so only the exact Grundy value gives the right answer.

mod hackenbush_game;

use itertools::Itertools;
use judge::generate::{self, Labels, ODD_PAST_16_BITS, Shape, pick};
use judge::{Picture, Rng, Rules, Validator, parse};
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
        moves.edge(cut.0, cut.1).add(format_args!("cut {}-{}", cut.0, cut.1), left);
    }
})
.reader(|input| {
    let n = vertices(input);
    vec![input.tree(n)]
})
.show(|tree| tree.iter().map(|(parent, child)| format!("{parent}-{child}")).join(" "))
.picture(|tree| Picture::graph(1, tree.iter().copied()))
.answers("Alice", "Bob");

fn vertices(input: &mut Validator) -> usize {
    input.line(|input| input.count("N", 2..=VERTICES))
}

fn last_vertex(edges: &[(usize, usize)]) -> usize {
    edges.iter().map(|&(x, y)| x.max(y)).max().unwrap_or(1)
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

fn parent_comes_first(text: &str) -> String {
    let edges = parse(text, |input| {
        let n = vertices(input);
        input.edges(n - 1, n)
    });
    CUTTING.answer_with(text, |_| grundy(&edges) != 0)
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

fn to_input(rng: &mut Rng, tree: Tree) -> String {
    let n = tree.len() + 1;
    format!("{n}\n{}", Labels::shuffled(rng, n, 1).edges(rng, &tree))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (vertices, reach) = (rng.usize(2..=size + 2), rng.usize(1..=6));
    let tree = generate::tree(rng, vertices, reach);
    let tree = if rng.bool() { make_lost(tree) } else { tree };
    to_input(rng, tree)
}

/// Lost trees, and trees whose cancelling path is wrong in one bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (vertices, reach) = (rng.usize(2..=300 * size), pick([2, 3, 10], rng));
    let shape = pick(Shape::ALL, rng);
    let tree =
        if rng.bool() { shape.tree(rng, vertices) } else { generate::tree(rng, vertices, reach) };
    let length = grundy(&tree) ^ if rng.bool() { 0 } else { 1 << rng.u32(..10) };
    to_input(rng, with_path(tree, length))
}

fn lost(rng: &mut Rng, vertices: usize, reach: usize) -> String {
    let tree = make_lost(generate::tree(rng, vertices, reach));
    to_input(rng, tree)
}

/// The tree shrinks by tenths until the path that cancels it fits beside it.
fn lost_shape(rng: &mut Rng, scale: usize, shape: Shape) -> String {
    let limit = VERTICES * scale;
    let mut trees =
        (1..=10).rev().map(|tenths| make_lost(shape.tree(rng, limit / 10 * tenths - 1)));
    let tree = trees.find(|tree| tree.len() < limit).unwrap();
    to_input(rng, tree)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CUTTING)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| CUTTING.answer_with(text, |tree| grundy(tree) != 0))
        .known_wrong("branches-are-heaps", |text| CUTTING.answer_with(text, branches_are_heaps))
        .known_wrong("one-added-after-the-xor", |text| {
            CUTTING.answer_with(text, one_added_after_the_xor)
        })
        .known_wrong("parent-comes-first", parent_comes_first)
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
        // Too many neighbours for a short array or a scan, and too many deep leaves to climb from each.
        .worst_cases("lost", [Shape::Star, Shape::Broom, Shape::Caterpillar], lost_shape)
        // Won by an odd number of leaves, which 16 bits hold as a negative number.
        .worst_case("odd-star", |rng, scale| {
            let star = Shape::Star.tree(rng, 1 + ODD_PAST_16_BITS * (2 * scale - 1));
            to_input(rng, star)
        })
        .checks_input()
        .refuses("no-root", "0\n", "root")
        .refuses("missing-vertex", "2\n1 3\n", "a vertex")
        .side_game("hackenbush", &hackenbush_game::RULES, hackenbush_game::STARTS)
        .run()
}
