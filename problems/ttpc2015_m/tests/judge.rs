//! Coins and an Undirected Graph played from its rules, with the coins of every vertex.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;

use judge::generate::{Labels, Shape, awkward, hourglass, layers, line, pick, tree};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};

const VERTICES: usize = 100_000;
const EDGES: usize = 200_000;
const COINS: u64 = 100_000_000;

type Edge = (usize, usize);
/// `None` for a vertex with no path to 0.
type Distances = Vec<Option<usize>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    coins: Vec<u64>,
    /// Each edge once, and no loop.
    edges: Arc<[Edge]>,
    distances: Arc<Distances>,
}

static CARRYING: Rules<Game> = Rules::new(|game: &Game, moves| {
    for (from, to) in both_ways(&game.edges) {
        for count in
            (1..=game.coins[from]).take_while(|_| game.distances[to] < game.distances[from])
        {
            let mut next = game.clone();
            next.coins[from] -= count;
            next.coins[to] += count;
            moves.at([from, to]).edge(from, to);
            moves.add(format_args!("carry {count} from {from} to {to}"), next);
        }
    }
})
.reader(|input| {
    let (coins, edges) = read(input);
    let mut edges = Vec::from_iter(both_ways(&edges).filter(|(v, w)| v < w));
    edges.sort_unstable();
    edges.dedup();
    vec![Game { distances: by_shortening(coins.len(), &edges).into(), coins, edges: edges.into() }]
})
.show(|game| format!("coins {}", line(&game.coins).trim_end()))
.picture(|Game { coins, edges, .. }| {
    if coins.len() > 40 {
        return Picture::row(coins).labels(0..).note("the coins on each vertex");
    }
    let picture = Picture::graph(0, edges.iter().copied()).mark(0, Mark::Dark);
    let holders = (1..coins.len()).filter(|&vertex| coins[vertex] > 0);
    holders
        .fold(picture, |picture, vertex| picture.label(vertex, coins[vertex]))
        .note("beside a vertex are its coins; those that reach vertex 0 are out of play")
})
.answers("First", "Second");

fn read(input: &mut Validator) -> (Vec<u64>, Vec<Edge>) {
    let (n, m) = input.line(|it| (it.count("N", 1..=VERTICES), it.count("M", 0..=EDGES)));
    input.ensure(n > 0, "there must be a vertex 0");
    let coins = input.line(|input| input.ints("a number of coins", n, 0..=COINS));
    let vertex = |input: &mut Validator| input.one_of("a vertex", 0..=n - 1);
    (coins, input.repeat(m, |input| input.line(|input| (vertex(input), vertex(input)))))
}

fn both_ways(edges: &[Edge]) -> impl Iterator<Item = Edge> + '_ {
    edges.iter().flat_map(|&(v, w)| [(v, w), (w, v)])
}

fn only_the_ground(n: usize) -> Distances {
    (0..n).map(|vertex| (vertex == 0).then_some(0)).collect()
}

/// Tries every edge as the last of a path, as often as a path can have edges.
fn by_shortening(n: usize, edges: &[Edge]) -> Distances {
    let mut distances = only_the_ground(n);
    for (v, w) in (1..n).flat_map(|_| both_ways(edges)) {
        let through_v = distances[v].map(|distance| distance + 1);
        distances[w] = distances[w].into_iter().chain(through_v).min();
    }
    distances
}

/// Finds all the vertices of one distance at a time, and follows each edge one way only.
fn along_arrows(n: usize, arrows: &[Edge]) -> Distances {
    let mut targets = vec![Vec::new(); n];
    arrows.iter().for_each(|&(from, to)| targets[from].push(to));
    let (mut distances, mut layer) = (only_the_ground(n), vec![0]);
    for distance in 1..n {
        for from in std::mem::take(&mut layer) {
            for &to in &targets[from] {
                if distances[to].is_none() {
                    distances[to] = Some(distance);
                    layer.push(to);
                }
            }
        }
    }
    distances
}

fn by_layers(n: usize, edges: &[Edge]) -> Distances {
    along_arrows(n, &Vec::from_iter(both_ways(edges)))
}

fn depth_first(n: usize, edges: &[Edge]) -> Distances {
    let (mut depths, mut pending) = (vec![None; n], vec![(0, 0)]);
    while let Some((vertex, depth)) = pending.pop() {
        if depths[vertex].is_none() {
            depths[vertex] = Some(depth);
            pending
                .extend(both_ways(edges).filter(|it| it.0 == vertex).map(|it| (it.1, depth + 1)));
        }
    }
    depths
}

fn odd_vertices(distances: &Distances) -> Vec<usize> {
    (0..distances.len()).filter(|&it| distances[it].is_some_and(|far| far % 2 == 1)).collect()
}

fn winner_of_nim(heaps: impl IntoIterator<Item = u64>) -> String {
    let xor = heaps.into_iter().fold(0, |xor, heap| xor ^ heap);
    if xor != 0 { "First\n" } else { "Second\n" }.to_owned()
}

/// Plays Nim on the vertices that `measure` puts at an odd distance.
fn nim_on_odd(text: &str, measure: fn(usize, &[Edge]) -> Distances) -> String {
    let (coins, edges) = parse(text, read);
    winner_of_nim(odd_vertices(&measure(coins.len(), &edges)).into_iter().map(|it| coins[it]))
}

fn one_heap_to_a_distance(text: &str) -> String {
    let (coins, edges) = parse(text, read);
    let (distances, mut heaps) = (by_layers(coins.len(), &edges), BTreeMap::new());
    for vertex in odd_vertices(&distances) {
        *heaps.entry(distances[vertex]).or_default() += coins[vertex];
    }
    winner_of_nim(heaps.into_values())
}

fn spell(coins: &[u64], edges: &[Edge]) -> String {
    let edge_lines = String::from_iter(edges.iter().map(|(v, w)| format!("{v} {w}\n")));
    line([coins.len(), edges.len()]) + &line(coins) + &edge_lines
}

/// Loops, repeated edges and vertices with no path to 0 all come by chance.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1 + size / 3..=2 + size / 2);
    let mut coins = vec![0; n];
    (0..2 + size / 2).for_each(|_| coins[rng.usize(..n)] += 1);
    let edge_count = rng.usize(n - 1..=3 * n / 2);
    spell(&coins, &Vec::from_iter((0..edge_count).map(|_| (rng.usize(..n), rng.usize(..n)))))
}

/// Renumbers a graph on the vertices from 1, so that its vertex 1 is the ground. Where two vertices
/// are at an odd distance, their `coins` are changed to bring the xor to `wanted`.
fn with_xor(rng: &mut Rng, mut coins: Vec<u64>, mut edges: Vec<Edge>, wanted: u64) -> String {
    let labels = Labels::shuffled(rng, coins.len(), 1);
    for edge in &mut edges {
        let (v, w) = (labels.of(edge.0) - 1, labels.of(edge.1) - 1);
        *edge = if rng.bool() { (v, w) } else { (w, v) };
    }
    rng.shuffle(&mut edges);
    if let [first, second, ref others @ ..] = odd_vertices(&by_layers(coins.len(), &edges))[..] {
        let missing = others.iter().fold(wanted, |xor, &vertex| xor ^ coins[vertex]);
        (coins[first], coins[second]) = (missing & 1 << 26, missing & !(1 << 26));
    }
    spell(&coins, &edges)
}

/// Adds random edges, up to `count` in all. None joins the first `part` vertices to the other ones.
fn filled(rng: &mut Rng, mut edges: Vec<Edge>, count: usize, part: usize, n: usize) -> Vec<Edge> {
    edges.resize_with(count, || {
        let v = rng.usize(1..=n);
        (v, if v <= part { rng.usize(1..=part) } else { rng.usize(part + 1..=n) })
    });
    edges
}

/// Lost, or won by one binary digit.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = 4 + 3 * size * size;
    let (reached, reach) = (pick([n, rng.usize(n / 2..=n)], rng), pick([2, n], rng));
    let (edges, count) = (tree(rng, reached, reach), pick([n, n + size, 2 * n], rng));
    let edges = filled(rng, edges, count, reached, n);
    let coins = (0..n).map(|_| awkward(rng, 0..=COINS)).collect();
    let wanted = pick([0, 1 << rng.u32(..=26)], rng);
    with_xor(rng, coins, edges, wanted)
}

/// A lost game with the most vertices, so that any wrong distance changes the answer.
fn lost_on(rng: &mut Rng, scale: usize, edges: Vec<Edge>) -> String {
    let coins = (0..VERTICES * scale).map(|_| rng.u64(..=COINS)).collect();
    with_xor(rng, coins, edges, 0)
}

/// Half of the vertices lie between the ground and a waist, and the other half behind that.
fn waist(rng: &mut Rng, scale: usize) -> String {
    let n = VERTICES * scale;
    let behind_the_ground = hourglass(n - 1).into_iter().map(|(v, w)| (v + 1, w + 1));
    lost_on(rng, scale, (2..=n / 2).map(|vertex| (1, vertex)).chain(behind_the_ground).collect())
}

/// Many cycles of both parities, and a tenth of the vertices have no path to the ground.
fn tangle(rng: &mut Rng, scale: usize) -> String {
    let n = VERTICES * scale;
    let edges = Shape::Bushy.tree(rng, n / 10 * 9);
    let edges = filled(rng, edges, EDGES * scale, n / 10 * 9, n);
    lost_on(rng, scale, edges)
}

/// Nearly every vertex has the most coins, and the first player wins by the top binary digit.
fn equal_star(rng: &mut Rng, scale: usize) -> String {
    let edges = Shape::Star.tree(rng, VERTICES * scale);
    with_xor(rng, vec![COINS; VERTICES * scale], edges, 1 << 26)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CARRYING)
        .validator(read)
        .starts(&[
            "3 2\n0 2 1\n0 1\n1 2\n",
            "3 3\n0 2 3\n0 1\n1 2\n2 0\n",
            "4 4\n0 1 1 2\n0 1\n0 2\n1 3\n2 3\n",
            "5 5\n0 1 0 1 2\n0 1\n0 2\n1 3\n2 3\n3 4\n",
            "6 6\n0 1 2 1 0 2\n0 1\n0 2\n1 3\n2 4\n3 4\n4 5\n",
            "6 5\n0 2 1 1 1 1\n0 1\n1 2\n2 3\n0 4\n4 5\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(|text| nim_on_odd(text, by_layers))
        .known_wrong("every-vertex-counts", |text| winner_of_nim(parse(text, read).0.split_off(1)))
        .known_wrong("one-heap-to-a-distance", one_heap_to_a_distance)
        .known_wrong("depth-first", |text| nim_on_odd(text, depth_first))
        .known_wrong("edges-one-way", |text| nim_on_odd(text, along_arrows))
        .known_wrong("no-path-is-odd", |text| {
            nim_on_odd(text, |n, edges| {
                by_layers(n, edges).into_iter().map(|it| it.or(Some(usize::MAX))).collect()
            })
        })
        .worst_case("doubled-path", |rng, scale| {
            let edges = Shape::Path.tree(rng, VERTICES * scale).repeat(2);
            lost_on(rng, scale, edges)
        })
        .worst_case("many-shortest-paths", |rng, scale| {
            lost_on(rng, scale, layers(VERTICES * scale / 2, 2))
        })
        .worst_case("waist", waist)
        .worst_case("tangle", tangle)
        .worst_case("equal-star", equal_star)
        .checks_input()
        .refuses("no-vertex", "0 0\n", "N")
        .refuses("vertex-counted-from-1", "2 1\n0 1\n1 2\n", "a vertex")
        .run()
}
