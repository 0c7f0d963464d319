//! Poachers from its rules, with the whole forest searched as one position.
//!
//! A random forest is nearly always won, which says little. A path of `m` vertices is a Nim heap
//! of `m`, so many inputs here add the one path that makes the forest lost: the solution then
//! answers rightly only if it has the exact Grundy value.

use std::process::ExitCode;
use std::sync::Arc;

use itertools::Itertools;
use judge::generate::{Labels, games, list};
use judge::{Picture, Rng, Rules, Validator};
use rustc_hash::FxHashSet;

const VERTICES: usize = 500_000;

/// The children of each vertex. The roots are the children of vertex 0.
type Children = Vec<Vec<usize>>;

fn children(parents: &[usize]) -> Children {
    let mut children = vec![Vec::new(); parents.len() + 1];
    for (vertex, &parent) in (1..).zip(parents) {
        children[parent].push(vertex);
    }
    children
}

/// The whole forest, and the root of this tree in it.
type Tree = (Arc<Children>, usize);

static POACHERS: Rules<Vec<Tree>, Tree> = Rules::sum("tree", |(forest, root): &Tree, moves| {
    for (depth, Cut { last_level, roots }) in (1..).zip(cuts(forest, *root)) {
        let trees = roots.into_iter().map(|root| (Arc::clone(forest), root));
        moves.at(last_level);
        moves.split(format_args!("cut {depth} level{}", if depth > 1 { "s" } else { "" }), trees);
    }
})
.reader(|input| {
    let forests = read(input).into_iter().map(Arc::new);
    forests.map(|all| all[0].iter().map(|&root| (Arc::clone(&all), root)).collect()).collect()
})
.show(|(forest, root)| show(forest, *root))
.picture(|(forest, root)| picture(forest, *root))
.answers("YES", "NO");

fn picture(children: &Children, root: usize) -> Picture {
    let (mut edges, mut pending) = (Vec::new(), vec![root]);
    while let Some(vertex) = pending.pop() {
        if edges.len() + children[vertex].len() > 100 {
            return Picture::row([root]).note("the root of a tree too large to draw");
        }
        edges.extend(children[vertex].iter().map(|&child| (vertex, child)));
        pending.extend(&children[vertex]);
    }
    Picture::graph(root, edges).note("cut from the top, no deeper than the tree's highest leaf")
}

fn read(input: &mut Validator) -> Vec<Children> {
    let forests = input.games("t", 1..=VERTICES, |input| {
        let n = input.line(|input| input.count("n", 1..=VERTICES));
        let forest = children(&input.repeat(n, |input| input.one_of("a parent", 0..=n)));
        input.ensure(top_down(&forest).len() == n, "the parents form a forest");
        input.end_line();
        forest
    });
    let vertices: usize = forests.iter().map(|forest| forest.len() - 1).sum();
    input.ensure(vertices <= VERTICES, "the sum of n is at most 500000");
    forests
}

/// The vertices, each after its parent. One on a cycle is never reached from the roots.
fn top_down(children: &Children) -> Vec<usize> {
    let (mut order, mut pending) = (Vec::new(), children[0].clone());
    while let Some(vertex) = pending.pop() {
        order.push(vertex);
        pending.extend(&children[vertex]);
    }
    order
}

struct Cut {
    /// The deepest vertices that it deletes.
    last_level: Vec<usize>,
    /// Those of the trees that it leaves.
    roots: Vec<usize>,
}

/// Each legal cut of the tree at `root`, from the shallowest down.
fn cuts(children: &Children, root: usize) -> impl Iterator<Item = Cut> + '_ {
    let mut level = Some(vec![root]);
    std::iter::from_fn(move || {
        let deleted = level.take()?;
        let below = deleted.iter().flat_map(|&vertex| &children[vertex]).copied().collect_vec();
        let reached_a_leaf = deleted.iter().any(|&vertex| children[vertex].is_empty());
        level = (!reached_a_leaf).then(|| below.clone());
        Some(Cut { last_level: deleted, roots: below })
    })
}

/// A vertex, then its subtrees in brackets.
fn show(children: &Children, vertex: usize) -> String {
    let below = children[vertex].iter().map(|&child| show(children, child)).join(" ");
    if below.is_empty() { vertex.to_string() } else { format!("{vertex}({below})") }
}

#[derive(Default)]
struct Valued {
    /// The values that the cuts leave, the deepest cut first.
    options: Vec<usize>,
    seen: FxHashSet<usize>,
    value: usize,
}

/// The Grundy value of a forest. An only child hands its set of options on to its parent.
fn grundy(children: &Children) -> usize {
    let mut trees: Vec<Valued> = children.iter().map(|_| Valued::default()).collect();
    for vertex in top_down(children).into_iter().rev() {
        let mut below: Vec<_> =
            children[vertex].iter().map(|&c| std::mem::take(&mut trees[c])).collect();
        let top_cut = below.iter().fold(0, |xor, tree| xor ^ tree.value);
        let tree = &mut trees[vertex];
        if below.len() == 1 {
            *tree = below.remove(0);
        } else {
            for depth in (1..=below.iter().map(|tree| tree.options.len()).min().unwrap_or(0)).rev()
            {
                let cuts = below.iter().map(|tree| tree.options[tree.options.len() - depth]);
                tree.options.push(cuts.fold(0, |xor, value| xor ^ value));
            }
            tree.seen.extend(&tree.options);
        }
        tree.options.push(top_cut);
        tree.seen.insert(top_cut);
        while tree.seen.contains(&tree.value) {
            tree.value += 1;
        }
    }
    children[0].iter().fold(0, |xor, &root| xor ^ trees[root].value)
}

fn deepest_cut_leaves_nothing(text: &str) -> String {
    fn value(children: &Children, roots: &[usize]) -> usize {
        roots.iter().fold(0, |xor, &root| {
            let mut cuts = cuts(children, root).map(|cut| cut.roots).collect_vec();
            cuts.last_mut().unwrap().clear();
            let options: Vec<_> = cuts.iter().map(|roots| value(children, roots)).collect();
            xor ^ (0..).find(|value| !options.contains(value)).unwrap()
        })
    }
    POACHERS.answer_with(text, |trees| {
        let (forest, _) = &trees[0];
        value(forest, &forest[0]) != 0
    })
}

/// Gives the parent of a vertex from 1 on, as an earlier vertex or 0.
type Shape<'a> = &'a dyn Fn(&mut Rng, usize) -> usize;

fn grow(rng: &mut Rng, count: usize, shape: Shape) -> Vec<usize> {
    (1..=count).map(|vertex| shape(rng, vertex)).collect()
}

/// Adds the path that cancels the forest's value.
fn make_lost(mut parents: Vec<usize>) -> Vec<usize> {
    for step in 0..grundy(&children(&parents)) {
        parents.push(if step == 0 { 0 } else { parents.len() });
    }
    parents
}

/// Relabels the vertices at random, so that a parent may come after its child.
fn print(rng: &mut Rng, forests: &[Vec<usize>]) -> String {
    games(forests.iter().map(|parents| {
        let labels = Labels::shuffled(rng, parents.len(), 0);
        list(labels.arrange(parents.iter().map(|&parent| labels.of(parent))))
    }))
}

/// Chains that fork once in `odds` vertices. Plain random trees have too small a rank.
fn forking(rng: &mut Rng, vertex: usize, odds: usize) -> usize {
    if vertex > 1 && rng.usize(..odds) == 0 { rng.usize(1..vertex) } else { vertex - 1 }
}

fn small_forest(rng: &mut Rng, size: usize) -> Vec<usize> {
    let (count, odds) = (rng.usize(size..=2 * size), rng.usize(2..=5));
    let shape =
        |rng: &mut Rng, vertex| if rng.u32(..16) == 0 { 0 } else { forking(rng, vertex, odds) };
    let parents = grow(rng, count, &shape);
    if rng.bool() { make_lost(parents) } else { parents }
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let forests: Vec<_> = (0..size.div_ceil(2)).map(|_| small_forest(rng, size)).collect();
    print(rng, &forests)
}

/// Chains of `length` vertices, each forking into `width` more: wide, yet high in rank.
fn branching(rng: &mut Rng, vertex: usize, length: usize, width: usize) -> usize {
    let (chain, step) = ((vertex - 1) / length, (vertex - 1) % length);
    if chain == 0 || step > 0 {
        return vertex - 1;
    }
    ((chain - 1) / width + 1) * length - usize::from(rng.u32(..8) == 0)
}

/// Forests that are lost, or one vertex short of that.
fn middle(rng: &mut Rng, size: usize) -> String {
    let forest = |_| {
        let (count, length, width) =
            (rng.usize(1..=50 * size), rng.usize(1..=30), rng.usize(2..=6));
        let mut parents = make_lost(if rng.bool() {
            grow(rng, count, &|rng, vertex| forking(rng, vertex, length))
        } else {
            grow(rng, count, &|rng, vertex| branching(rng, vertex, length, width))
        });
        if rng.u32(..3) == 0 {
            parents.pop();
        }
        parents
    };
    let forests: Vec<_> = (0..2 * size).map(forest).collect();
    print(rng, &forests)
}

/// A lost forest of nearly the full size: the tree shrinks until its path fits beside it.
fn lost(rng: &mut Rng, scale: usize, shape: Shape) -> String {
    let limit = VERTICES * scale;
    let mut tree = grow(rng, limit - 100, shape);
    loop {
        let forest = make_lost(tree.clone());
        if forest.len() <= limit {
            return print(rng, &[forest]);
        }
        tree.truncate(tree.len() - (forest.len() - limit).min(tree.len() / 2));
    }
}

/// Two long legs below one fork, and a long handle above it.
fn tuning_fork(rng: &mut Rng, scale: usize) -> String {
    let part = VERTICES * scale / 5;
    let parents = grow(rng, 3 * part - 7, &|_, v| if v == 2 * part { part } else { v - 1 });
    print(rng, &[make_lost(parents)])
}

/// Won paths whose values are 2^15 to 2^18. Each is 0 to a program that keeps too few bits.
fn one_high_bit(rng: &mut Rng, scale: usize) -> String {
    let paths = [15, 16, 17, 18].repeat(scale).into_iter().map(|bit| (0..1 << bit).collect());
    print(rng, &paths.collect_vec())
}

/// A root over a leaf and a path of 2^18 + 1. Both cuts leave 2^18, so that bit alone makes it lost.
fn uneven_fork(rng: &mut Rng, scale: usize) -> String {
    print(rng, &vec![(0..(1 << 18) + 2).chain([1]).collect(); scale])
}

fn path(rng: &mut Rng, scale: usize) -> String {
    print(rng, &[(0..VERTICES * scale).collect()])
}

fn many_small_forests(rng: &mut Rng, scale: usize) -> String {
    let forests: Vec<_> = (0..VERTICES * scale / 20).map(|_| small_forest(rng, 5)).collect();
    print(rng, &forests)
}

/// A random tree of half the vertices, and then forests of two, lost and won in turn.
fn lost_random_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let half = VERTICES * scale / 2;
    let large = make_lost(grow(rng, half - 100, &|rng, v| forking(rng, v, 1)));
    let tiny = (0..half / 2).map(|index| vec![0, index % 2]);
    print(rng, &[large].into_iter().chain(tiny).collect_vec())
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&POACHERS)
        .starts(&[
            "1\n4\n0 1 0 3\n",
            "1\n4\n0 1 2 0\n",
            "1\n5\n0 1 1 0 4\n",
            "1\n7\n0 1 2 2 0 5 0\n",
            "1\n8\n0 1 1 2 3 0 6 7\n",
            "1\n9\n0 1 2 2 3 4 0 7 7\n",
            "1\n12\n0 1 1 2 3 4 5 5 0 9 10 10\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["YES", "NO"])
        .reference(|text| POACHERS.answer_with(text, |trees| grundy(&trees[0].0) != 0))
        .known_wrong("deepest-cut-leaves-nothing", deepest_cut_leaves_nothing)
        .worst_case("path", path)
        .worst_case("lost-at-the-limit", |rng, scale| {
            print(rng, &[make_lost((0..VERTICES * scale / 2).collect())])
        })
        .worst_case("lost-tuning-fork", tuning_fork)
        .worst_case("won-by-one-high-bit", one_high_bit)
        .worst_case("lost-uneven-fork", uneven_fork)
        .worst_case("lost-star", |rng, scale| lost(rng, scale, &|_, v| usize::from(v > 1)))
        .worst_case("lost-binary-tree", |rng, scale| lost(rng, scale, &|_, v| v / 2))
        .worst_case("lost-caterpillar", |rng, scale| {
            lost(rng, scale, &|_, v| (v - 1) - usize::from(v > 1 && v % 2 == 1))
        })
        .worst_case("lost-random-then-tiny", lost_random_then_tiny)
        .worst_case("lost-long-branches", |rng, scale| {
            lost(rng, scale, &|rng, v| forking(rng, v, 1000))
        })
        .worst_case("many-small-forests", many_small_forests)
        .worst_case("many-lone-vertices", |rng, scale| print(rng, &vec![vec![0]; VERTICES * scale]))
        .checks_input()
        .refuses("parent-cycle", "1\n2\n2 1\n", "cycle")
        .refuses("own-parent", "1\n2\n0 2\n", "cycle")
        .refuses("leaf-under-a-cycle", "1\n3\n2 1 1\n", "cycle")
        .refuses("missing-parent", "1\n2\n0 3\n", "a parent")
        .run()
}
