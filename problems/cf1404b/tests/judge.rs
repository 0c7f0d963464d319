//! Tree Tag from its rules: every jump is tried. Bob wins by endless play.

use std::cmp::Reverse;
use std::process::ExitCode;
use std::sync::Arc;

use itertools::Itertools;
use judge::generate::{self, Labels, Shape, games, line, one_large_then_tiny, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

const VERTICES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    /// Edges as (parent, child). Each comes after the edge above it.
    tree: Arc<Vec<(usize, usize)>>,
    /// Alice's vertex and Bob's.
    at: [usize; 2],
    ranges: [usize; 2],
    mover: usize,
}

static TAG: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.tree.len() < 100);
    if game.at[0] == game.at[1] {
        return moves.end("Bob is caught", [Outcome::Win, Outcome::Loss][game.mover]);
    }
    let from = game.at.map(|vertex| distances(&game.tree, vertex));
    let (own, from_bob) = (&from[game.mover], &from[1]);
    let in_range = (1..own.len()).filter(|&to| own[to] <= game.ranges[game.mover]);
    // Of equally good moves the computer picks the last, so Alice closes in even when Bob can escape.
    for to in in_range.sorted_by_key(|&to| Reverse(from_bob[to])) {
        let mut next = Game { mover: 1 - game.mover, ..game.clone() };
        next.at[game.mover] = to;
        let verb = if own[to] == 0 { "stay at" } else { "jump to" };
        moves.at([to]).add(format_args!("{verb} {to}"), next);
    }
})
.partisan(|game| ["Alice", "Bob"][game.mover])
.escaper("Bob")
.reader(read)
.show(|Game { at: [a, b], .. }| format!("Alice at {a}, Bob at {b}"))
.picture(|Game { tree, at: [a, b], ranges: [da, db], .. }| {
    let note = format!("longest jump: Alice {da}, Bob {db}");
    // A large tree would be slow to lay out, and too large to read.
    if tree.len() >= 100 {
        return Picture::row([a, b]).label(0, "Alice").label(1, "Bob").note(note);
    }
    let tree = Picture::graph(1, tree.iter().copied()).note(note);
    tree.mark(*b, Mark::Red).mark(*a, Mark::Blue).label(*a, "Alice").label(*b, "Bob")
})
.answers("Alice", "Bob");

/// A path goes up and then down, so one pass each way finds it.
fn distances(tree: &[(usize, usize)], start: usize) -> Vec<usize> {
    let mut distances = vec![tree.len(); tree.len() + 2];
    distances[start] = 0;
    let upwards = tree.iter().rev().map(|&(parent, child)| (child, parent));
    for (from, to) in upwards.chain(tree.iter().copied()) {
        distances[to] = distances[to].min(distances[from] + 1);
    }
    distances
}

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=10_000, |input| {
        let n = input.count("n", 2..=VERTICES);
        let at = ["a", "b"].map(|name| input.one_of(name, 1..=n));
        input.ensure(at[0] != at[1], "the players start on different vertices");
        let ranges = ["da", "db"].map(|name| input.int(name, 1..=n - 1));
        input.end_line();
        Game { tree: Arc::new(input.tree(n)), at, ranges, mover: 0 }
    });
    let vertices: usize = games.iter().map(|game| game.tree.len() + 1).sum();
    input.ensure(vertices <= VERTICES, "the trees have at most 100000 vertices");
    games
}

/// Joins the two deepest branches at each vertex.
fn diameter(tree: &[(usize, usize)]) -> usize {
    let (mut height, mut longest) = (vec![0; tree.len() + 2], 0);
    for &(parent, child) in tree.iter().rev() {
        longest = longest.max(height[parent] + height[child] + 1);
        height[parent] = height[parent].max(height[child] + 1);
    }
    longest
}

fn alice_wins(Game { tree, at: [a, b], ranges: [da, db], .. }: &Game) -> bool {
    distances(tree, *a)[*b] <= *da || diameter(tree).min(*db) <= 2 * da
}

/// The ranges are mostly on the borders between the cases.
fn random(rng: &mut Rng, n: usize) -> String {
    let (reach, shape) = (pick([1, 2, 3, n], rng), pick(Shape::ALL, rng));
    let tree = if rng.bool() { generate::tree(rng, n, reach) } else { shape.tree(rng, n) };
    let a = rng.usize(1..n);
    let b = rng.usize(a + 1..=n);
    let (gap, half) = (distances(&tree, a)[b], diameter(&tree).div_ceil(2));
    let da = pick([1, gap - 1, gap, half - 1, half - 1, half - 1, half, n - 1], rng).max(1);
    let db = pick([2 * da, 2 * da + 1, 2 * da + 1, n, rng.usize(1..n)], rng).min(n - 1);
    let labels = Labels::shuffled(rng, n, 0);
    line([n, labels.of(a), labels.of(b), da, db]) + &labels.edges(rng, &tree)
}

/// Alice starts in the middle of a path, whose diameter is `2 * da + spare`.
fn path(rng: &mut Rng, scale: usize, spare: usize) -> String {
    let da = VERTICES * scale / 2 - 1;
    let n = 2 * da + spare + 1;
    let (tree, labels) = (generate::tree(rng, n, 1), Labels::shuffled(rng, n, 0));
    games([line([n, labels.of(da), labels.of(n), da, n - 1]) + &labels.edges(rng, &tree)])
}

/// Bob starts as far away as he can, with the least range and room that let him escape.
/// Only a star is too small for that.
fn narrow_escape(rng: &mut Rng, scale: usize, shape: Shape) -> String {
    let n = VERTICES * scale;
    let (tree, labels) = (shape.tree(rng, n), Labels::shuffled(rng, n, 0));
    let from_alice = distances(&tree, n);
    let b = (1..n).max_by_key(|&vertex| from_alice[vertex]).unwrap();
    let da = ((diameter(&tree) - 1) / 2).max(1);
    games([line([n, labels.of(n), labels.of(b), da, 2 * da + 1]) + &labels.edges(rng, &tree)])
}

/// The trees shrink, so what one leaves in an array lies past the end of the next.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..20).map(|game| random(rng, 4 + 12 * size / (1 + game % 4))))
}

fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(VERTICES * scale, 10_000 * scale, 5);
    games(sizes.into_iter().map(|n| random(rng, n)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TAG)
        .starts(&[
            "1\n4 2 3 1 2\n1 2\n1 3\n3 4\n",
            "1\n4 2 4 1 3\n1 2\n1 3\n3 4\n",
            "1\n6 4 5 1 2\n1 2\n1 3\n2 4\n3 5\n3 6\n",
            "1\n6 1 6 1 3\n1 2\n1 3\n2 4\n2 5\n3 6\n",
            "1\n7 5 7 2 5\n1 2\n1 3\n1 4\n2 5\n3 6\n4 7\n",
            "1\n7 4 7 2 5\n1 2\n1 3\n2 4\n3 5\n3 6\n5 7\n",
            "1\n8 7 8 2 4\n1 2\n1 3\n2 4\n3 5\n3 6\n4 7\n5 8\n",
        ])
        .generator(|rng, size| games((0..2).map(|_| random(rng, 2 + size.min(7)))))
        .middle_generator(middle)
        .quick_inputs(60)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| TAG.answer_with(text, alice_wins))
        .worst_case("covered-path", |rng, scale| path(rng, scale, 0))
        .worst_case("one-edge-longer", |rng, scale| path(rng, scale, 1))
        .worst_cases("leafy", [Shape::Star, Shape::Broom, Shape::Binary], narrow_escape)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("alice-cannot-move", "1\n2 1 2 0 0\n1 2\n", "da")
        .refuses("no-tree", "1\n3 1 2 1 1\n1 2\n2 1\n", "not a tree")
        .run()
}
