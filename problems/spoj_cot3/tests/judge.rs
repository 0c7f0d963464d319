//! Combat on a tree from its rules: every white node is tried, and the whole tree is one position.

use itertools::Itertools;
use judge::generate::{self, Labels, Shape, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use std::collections::BTreeSet;
use std::process::ExitCode;

const NODES: usize = 100_000;

/// Nodes count from 1. Entry 0 is the root's parent, and is black.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Tree {
    parent: Vec<usize>,
    is_white: Vec<bool>,
}

static COMBAT: Rules<Tree> = Rules::new(|tree: &Tree, moves| {
    for node in tree.white_nodes() {
        moves.at([node]).add(format_args!("pick {node}"), tree.after(node));
    }
})
.reader(|input| vec![read(input)])
.show(|tree| match tree.white_nodes().join(" ") {
    nodes if nodes.is_empty() => "all black".into(),
    nodes => format!("white {nodes}"),
})
.picture(|tree| {
    let paint = |picture: Picture, node: usize| {
        if tree.is_white[node] {
            picture.mark(node, Mark::White).label(node, "w")
        } else {
            picture.mark(node, Mark::Dark)
        }
    };
    // Laying out a large tree would take too long.
    if tree.parent.len() > 100 {
        return Picture::row(tree.white_nodes()).note("these nodes are white");
    }
    (1..tree.parent.len())
        .fold(Picture::graph(1, tree.edges()), paint)
        .note("pick a white node (w); its path to node 1 turns black")
})
.output(|trees| report(trees[0].white_nodes().filter(|&node| !COMBAT.wins(&trees[0].after(node)))));

fn read(input: &mut Validator) -> Tree {
    let n = input.line(|input| input.count("n", 1..=NODES));
    let is_white = input.repeat(n, |input| input.one_of("a colour", 0..=1u8) == 0);
    input.end_line();
    Tree::new(&input.tree(n), is_white)
}

impl Tree {
    /// Edges are (parent, child), and the colours start with node 1.
    fn new(edges: &[(usize, usize)], mut is_white: Vec<bool>) -> Self {
        is_white.insert(0, false);
        let mut parent = vec![0; is_white.len()];
        edges.iter().for_each(|&(above, node)| parent[node] = above);
        Self { parent, is_white }
    }

    fn edges(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (2..self.parent.len()).map(|node| (self.parent[node], node))
    }

    fn white_nodes(&self) -> impl Iterator<Item = usize> + '_ {
        self.is_white.iter().positions(|&is_white| is_white)
    }

    fn after(&self, mut node: usize) -> Self {
        let mut tree = self.clone();
        while node != 0 {
            tree.is_white[node] = false;
            node = tree.parent[node];
        }
        tree
    }

    /// Every node, each after its parent.
    fn top_down(&self) -> Vec<usize> {
        let mut children = vec![Vec::new(); self.parent.len()];
        self.edges().for_each(|(parent, child)| children[parent].push(child));
        let mut order = vec![1];
        for index in 0..self.parent.len() - 1 {
            order.extend(&children[order[index]]);
        }
        order
    }
}

fn report(nodes: impl Iterator<Item = usize>) -> String {
    let lines: String = nodes.map(|node| format!("{node}\n")).collect();
    if lines.is_empty() { "-1\n".into() } else { lines }
}

/// A set of numbers, each stored xor `mask`.
#[derive(Default)]
struct Options {
    mask: usize,
    /// `(bits, high)` is here if all stored numbers with `number >> bits == high` are.
    full_blocks: BTreeSet<(u32, usize)>,
}

impl Options {
    fn insert(&mut self, number: usize) {
        let (mut bits, mut high) = (0, number ^ self.mask);
        while self.full_blocks.insert((bits, high)) && self.full_blocks.contains(&(bits, high ^ 1))
        {
            (bits, high) = (bits + 1, high / 2);
        }
    }

    /// The smaller set goes into the larger.
    fn absorb(&mut self, mut other: Self) {
        if other.full_blocks.len() > self.full_blocks.len() {
            std::mem::swap(self, &mut other);
        }
        for &(_, stored) in other.full_blocks.iter().filter(|(bits, _)| *bits == 0) {
            self.insert(stored ^ other.mask);
        }
    }

    fn mex(&self) -> usize {
        (0..=self.full_blocks.len().max(1).ilog2()).rev().fold(0, |mex, bits| {
            let is_full = self.full_blocks.contains(&(bits, (mex ^ self.mask) >> bits));
            mex | usize::from(is_full) << bits
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    BlackNodesListed,
    BlackNodesBlock,
    SiblingsForgotten,
}

/// The tree's Grundy value, and the value that is left when the path to each node is black.
fn values(tree: &Tree, mistake: Option<Mistake>) -> (usize, Vec<usize>) {
    let (order, size) = (tree.top_down(), tree.parent.len());
    let [mut grundy, mut below, mut left] = [0; 3].map(|zero| vec![zero; size]);
    // A node's options are kept xor `below[node]` until all its children are done.
    let mut options = (0..size).map(|_| Options::default()).collect_vec();
    for &node in order.iter().rev() {
        let mut own = std::mem::take(&mut options[node]);
        let forgets = mistake == Some(Mistake::SiblingsForgotten);
        own.mask ^= if forgets { 0 } else { below[node] };
        if tree.is_white[node] {
            own.insert(below[node]);
        }
        grundy[node] = own.mex();
        own.mask ^= if forgets { 0 } else { grundy[node] };
        below[tree.parent[node]] ^= grundy[node];
        if tree.is_white[node] || mistake != Some(Mistake::BlackNodesBlock) {
            options[tree.parent[node]].absorb(own);
        }
    }
    left[0] = grundy[1];
    for node in order {
        left[node] = left[tree.parent[node]] ^ grundy[node] ^ below[node];
    }
    (grundy[1], left)
}

fn answer(text: &str, mistake: Option<Mistake>) -> String {
    let tree = parse(text, read);
    let left = values(&tree, mistake).1;
    let is_move = |node: usize| tree.is_white[node] || mistake == Some(Mistake::BlackNodesListed);
    report((1..left.len()).filter(|&node| is_move(node) && left[node] == 0))
}

/// A small `reach` makes a deep tree. A node is white with `percent` chance.
fn grow(rng: &mut Rng, n: usize, percent: u32, reach: usize) -> Tree {
    Tree::new(&generate::tree(rng, n, reach), (0..n).map(|_| rng.u32(..100) < percent).collect())
}

/// Blackens the root, and hangs on it the white path that cancels the rest.
fn make_lost(mut tree: Tree) -> Tree {
    tree.is_white[1] = false;
    for step in 0..values(&tree, None).0 {
        tree.parent.push(if step == 0 { 1 } else { tree.parent.len() - 1 });
        tree.is_white.push(true);
    }
    tree
}

fn to_input(rng: &mut Rng, tree: &Tree) -> String {
    let labels = Labels::shuffled(rng, tree.parent.len() - 1, 1);
    let colours = tree.is_white[1..].iter().map(|&is_white| u8::from(!is_white));
    list(labels.arrange(colours)) + &labels.edges(rng, &tree.edges().collect_vec())
}

/// A third of the trees are lost.
fn random(rng: &mut Rng, nodes: usize) -> String {
    let (n, percent) = (rng.usize(nodes / 2..=nodes), pick([30, 70, 70, 100], rng));
    let reach = pick([1, 2, 3, 5, NODES], rng);
    let tree = grow(rng, n, percent, reach);
    let tree = if rng.u32(..3) == 0 { make_lost(tree) } else { tree };
    to_input(rng, &tree)
}

/// Few small trees have several winning moves, so this sometimes looks for one.
fn generate(rng: &mut Rng, size: usize) -> String {
    let tries = (0..pick([1, 20], rng)).map(|_| random(rng, size + 2));
    tries.find_or_last(|text| answer(text, None).lines().count() > 1).unwrap()
}

/// Any shape, from all black to all white. A third of the trees are lost.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = 20 * size * size;
    if rng.bool() {
        return random(rng, n);
    }
    let (edges, percent) = (pick(Shape::ALL, rng).tree(rng, n), pick([0, 2, 50, 90, 100], rng));
    let tree = Tree::new(&edges, (0..n).map(|_| rng.u32(..100) < percent).collect());
    let tree = if rng.u32(..3) == 0 { make_lost(tree) } else { tree };
    to_input(rng, &tree)
}

fn all_white(rng: &mut Rng, scale: usize, shape: Shape) -> String {
    let edges = shape.tree(rng, NODES * scale);
    to_input(rng, &Tree::new(&edges, vec![true; NODES * scale]))
}

/// A black root with two white paths, one a node longer. Only the pick that evens them wins, so
/// two values near 50,000 must be told apart.
fn two_paths(rng: &mut Rng, scale: usize) -> String {
    let n = NODES * scale;
    let edges = (2..=n).map(|node| (node.max(3) - 2, node)).collect_vec();
    to_input(rng, &Tree::new(&edges, (1..=n).map(|node| node > 1).collect()))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COMBAT)
        .starts(&[
            "3\n0 0 0\n1 2\n1 3\n",
            "5\n1 0 0 0 0\n1 2\n1 3\n2 4\n3 5\n",
            "5\n0 0 0 0 0\n1 2\n1 3\n2 4\n2 5\n",
            "6\n1 0 0 0 0 0\n1 2\n1 3\n2 4\n2 5\n3 6\n",
            "8\n0 0 0 1 0 0 1 0\n1 2\n1 3\n2 4\n2 5\n3 6\n3 7\n5 8\n",
            "7\n1 0 0 0 0 0 0\n1 2\n1 3\n1 4\n3 5\n4 6\n6 7\n",
            "9\n1 0 0 0 0 0 1 0 0\n1 2\n1 3\n2 4\n2 5\n3 6\n4 7\n5 8\n7 9\n",
            "10\n0 0 1 0 0 0 0 0 0 0\n1 2\n1 3\n2 4\n2 5\n3 6\n4 7\n5 8\n6 9\n7 10\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["lost", "one move", "several"], |output| {
            vec![match output.lines().collect_vec()[..] {
                ["-1"] => "lost",
                [_] => "one move",
                _ => "several",
            }]
        })
        .reference(|text| answer(text, None))
        .known_wrong("black-nodes-listed", |text| answer(text, Some(Mistake::BlackNodesListed)))
        .known_wrong("black-nodes-block", |text| answer(text, Some(Mistake::BlackNodesBlock)))
        .known_wrong("siblings-forgotten", |text| answer(text, Some(Mistake::SiblingsForgotten)))
        .worst_cases(
            "white",
            [Shape::Path, Shape::Star, Shape::Caterpillar, Shape::Binary],
            all_white,
        )
        .worst_case("two-paths", two_paths)
        .worst_case("lost-random", |rng, scale| {
            let tree = make_lost(grow(rng, NODES * scale * 4 / 5, 90, 100));
            to_input(rng, &tree)
        })
        .checks_input()
        .refuses("no-root", "0\n", "root")
        .refuses("third-colour", "1\n2\n", "a colour")
        .refuses("missing-node", "2\n0 0\n1 3\n", "a node")
        .refuses("cycle", "4\n0 0 0 0\n1 2\n2 3\n3 1\n", "cycle")
        .refuses("loop", "2\n0 0\n2 2\n", "cycle")
        .run()
}
