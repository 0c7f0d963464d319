//! Christmas Game from its rules: for each root, every way to carry presents is tried.

use std::process::ExitCode;
use std::sync::Arc;

use itertools::Itertools;
use judge::generate::{Labels, Shape, line, pick, tree};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};

const NODES: usize = 100_000;

struct Game {
    k: usize,
    neighbours: Vec<Vec<usize>>,
    presents: Vec<u32>,
}

/// Nodes count from 0.
fn read(input: &mut Validator) -> Game {
    let (n, k) = (input.count("n", 3..=NODES), input.int("k", 1..=20));
    input.ensure(k > 0, "k must be at least 1");
    input.end_line();
    let mut neighbours = vec![Vec::new(); n];
    for (x, y) in input.tree(n) {
        neighbours[x - 1].push(y - 1);
        neighbours[y - 1].push(x - 1);
    }
    let presents = input.line(|input| input.ints("a node's presents", n, 0..=1_000_000_000));
    Game { k, neighbours, presents }
}

impl Game {
    /// The nodes from `root` downwards, and each node's parent.
    fn hang_from(&self, root: usize) -> (Vec<usize>, Vec<Option<usize>>) {
        let mut order = vec![root];
        let mut parent = vec![None; self.presents.len()];
        for index in 0..parent.len() {
            let node = order[index];
            for &next in &self.neighbours[node] {
                if parent[node] != Some(next) {
                    parent[next] = Some(node);
                    order.push(next);
                }
            }
        }
        (order, parent)
    }
}

/// The game for one choice of root.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Rooted {
    root: usize,
    k: usize,
    /// For the picture, so these nodes count from 1.
    edges: Arc<[(usize, usize)]>,
    /// Each node of depth at least k, with its ancestor k edges higher.
    steps: Arc<[(usize, usize)]>,
    presents: Vec<u32>,
}

static CHRISTMAS: Rules<Rooted> = Rules::new(|game: &Rooted, moves| {
    for &(from, to) in game.steps.iter() {
        for count in 1..=game.presents[from] {
            let mut next = game.clone();
            next.presents[from] -= count;
            next.presents[to] += count;
            moves
                .at([from + 1])
                .add(format_args!("carry {count} from node {} to node {}", from + 1, to + 1), next);
        }
    }
})
.reader(|input| {
    let game = read(input);
    let nodes = 0..game.presents.len();
    judge::ensure_searchable(nodes.len() <= 500);
    let rooted = |root| {
        let (_, parent) = game.hang_from(root);
        let step = |from| Some((from, (0..game.k).try_fold(from, |node, _| parent[node])?));
        let steps = nodes.clone().filter_map(step).collect();
        let edges = nodes.clone().filter_map(|node| Some((parent[node]? + 1, node + 1))).collect();
        Rooted { root, k: game.k, edges, steps, presents: game.presents.clone() }
    };
    nodes.clone().map(rooted).collect()
})
.show(|game| format!("root {}, presents {}", game.root + 1, game.presents.iter().join(" ")))
.picture(|game| {
    let note = format!("labels count presents; edges climbed in a move: {}", game.k);
    let tree = Picture::graph(game.root + 1, game.edges.iter().copied()).note(note);
    let laden = (1..).zip(&game.presents).filter(|&(_, &count)| count > 0);
    laden.fold(tree, |tree, (node, count)| tree.mark(node, Mark::Green).label(node, count))
})
.output(|games| verdicts(games.iter().map(|game| CHRISTMAS.wins(game))));

fn verdicts(alice_wins: impl Iterator<Item = bool>) -> String {
    line(alice_wins.map(u8::from))
}

/// Rerooting on the xor of the presents at each distance modulo 2k.
fn reference(text: &str) -> String {
    let game = parse(text, read);
    let (order, parent) = game.hang_from(0);
    let period = 2 * game.k;
    let mut xors = vec![vec![0; period]; order.len()];
    for &node in order.iter().rev() {
        xors[node][0] ^= game.presents[node];
        let Some(above) = parent[node] else { continue };
        for distance in 0..period {
            xors[above][(distance + 1) % period] ^= xors[node][distance];
        }
    }
    for &node in &order {
        let Some(above) = parent[node] else { continue };
        let inside = xors[node].clone();
        for distance in 0..period {
            let outside = xors[above][(distance + 1) % period] ^ inside[distance];
            xors[node][(distance + 2) % period] ^= outside;
        }
    }
    verdicts(xors.iter().map(|root| root[game.k..].iter().fold(0, |all, xor| all ^ xor) != 0))
}

fn print(rng: &mut Rng, k: usize, presents: &[u32], edges: &[(usize, usize)]) -> String {
    let n = presents.len();
    line([n, k]) + &Labels::shuffled(rng, n, 0).edges(rng, edges) + &line(presents)
}

fn on_random_tree(rng: &mut Rng, k: usize, presents: &[u32], reach: usize) -> String {
    let edges = tree(rng, presents.len(), reach);
    print(rng, k, presents, &edges)
}

/// Long trees with few presents, so that depths pass 2k while the search stays small.
fn generate(rng: &mut Rng, size: usize) -> String {
    let mut presents = vec![0; rng.usize(2 + size / 2..=2 + size).max(3)];
    for _ in 0..rng.usize(1..=size.div_ceil(4)) {
        let node = rng.usize(..presents.len());
        presents[node] = rng.u32(1..=size.min(3) as u32);
    }
    let (k, reach) = (rng.usize(1..=size.div_ceil(3)), rng.usize(1..=4));
    // Steps of 1 make the longest games, so they get the smallest trees.
    presents.truncate(6 * k);
    on_random_tree(rng, k, &presents, reach)
}

/// The presents take only a few values, so that their xor is often zero, or a single bit.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (large, bit) = (rng.u32(..1 << 29), 1 << rng.u32(..29));
    let values = [[0, 1_000_000_000, 1_000_000_000, 1 << 29], [0, large, bit, large ^ bit]];
    let values = pick(values, rng);
    let n = pick([3, rng.usize(3..=10 * size), 20 * size * size, 50 * size], rng);
    let presents: Vec<_> = (0..n).map(|_| pick(values, rng)).collect();
    let k = pick([1, 20, rng.usize(2..=5), rng.usize(2..20)], rng);
    let (reach, shape) = (pick([1, 2, 5, n], rng), pick(Shape::ALL, rng));
    let edges = if rng.bool() { tree(rng, n, reach) } else { shape.tree(rng, n) };
    print(rng, k, &presents, &edges)
}

/// Nine nodes in ten hold the same large number and the rest none, so about half the roots lose.
fn full_size(rng: &mut Rng, k: usize, edges: &[(usize, usize)]) -> String {
    let n = edges.len() + 1;
    let mut presents = vec![1_000_000_000; n];
    presents[..n / 10].fill(0);
    rng.shuffle(&mut presents);
    print(rng, k, &presents, edges)
}

fn shaped(rng: &mut Rng, scale: usize, k: usize, shape: Shape) -> String {
    let edges = shape.tree(rng, NODES * scale);
    full_size(rng, k, &edges)
}

fn random_presents(rng: &mut Rng, scale: usize) -> String {
    let presents: Vec<_> = (0..NODES * scale).map(|_| rng.u32(..=1_000_000_000)).collect();
    on_random_tree(rng, 20, &presents, usize::MAX)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CHRISTMAS)
        .starts(&[
            "3 1\n3 1\n3 2\n2 3 0\n",
            "4 1\n4 1\n4 2\n1 3\n2 2 1 0\n",
            "4 1\n4 1\n4 2\n1 3\n1 3 2 0\n",
            "5 2\n5 1\n5 2\n1 3\n2 4\n1 0 3 3 0\n",
            "5 1\n5 1\n5 2\n1 3\n3 4\n0 2 1 1 0\n",
            "7 2\n7 1\n7 2\n1 3\n2 4\n3 5\n5 6\n0 1 1 2 3 1 0\n",
            "7 2\n7 1\n7 2\n1 3\n2 4\n3 5\n5 6\n1 0 2 1 1 2 0\n",
        ])
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["Alice", "Bob"], |output| {
            output.split_whitespace().map(|bit| if bit == "1" { "Alice" } else { "Bob" }).collect()
        })
        .reference(reference)
        .worst_case("random", random_presents)
        .worst_case("path", |rng, scale| shaped(rng, scale, 20, Shape::Path))
        .worst_case("star", |rng, scale| shaped(rng, scale, 1, Shape::Star))
        .worst_case("binary-tree", |rng, scale| shaped(rng, scale, 19, Shape::Binary))
        // A hub, a great depth and the longest step at once.
        .worst_case("broom", |rng, scale| shaped(rng, scale, 20, Shape::Broom))
        // The shortest step gives a node the most ancestors that its presents can reach.
        .worst_case("caterpillar", |rng, scale| shaped(rng, scale, 1, Shape::Caterpillar))
        .worst_case("deep-and-bushy", |rng, scale| {
            let edges = tree(rng, NODES * scale, 50);
            full_size(rng, 20, &edges)
        })
        .checks_input()
        .refuses("cycle", "4 1\n1 2\n2 3\n3 1\n1 1 1 1\n", "cycle")
        .refuses("repeated-edge", "3 1\n2 3\n3 2\n1 1 1\n", "cycle")
        .refuses("loop", "3 1\n1 2\n3 3\n1 1 1\n", "cycle")
        .refuses("missing-node", "3 1\n1 2\n2 4\n1 1 1\n", "a node")
        .refuses("oversized-table", "100000 100000\n", "memory")
        .run()
}
