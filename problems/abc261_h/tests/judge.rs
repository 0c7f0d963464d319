//! Game on Graph by minimax, with a limit on the number of moves that grows until nothing changes.

use itertools::Itertools;
use judge::generate::{Labels, awkward, pick};
use judge::{Rng, Validator, parse};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::ExitCode;

const MOST: usize = 200_000;
const HEAVIEST: u64 = 1_000_000_000;
const ENDLESS: u64 = u64::MAX;

type Edge = (usize, usize, u64);

/// The start, and the exits of each vertex with their weights. Vertex 0 is unused.
fn read(input: &mut Validator) -> (usize, Vec<Vec<(usize, u64)>>) {
    let (n, m) = (input.one_of("N", 1..=MOST), input.count("M", 0..=MOST));
    let start = input.line(|input| input.one_of("v", 1..=n));
    let edges: Vec<Edge> = input.repeat(m, |input| {
        let (a, b) = (input.one_of("A", 1..=n), input.one_of("B", 1..=n));
        (a, b, input.line(|input| input.int("C", 0..=HEAVIEST)))
    });
    let pairs = edges.iter().map(|&(a, b, _)| (a, b)).sorted_unstable().dedup();
    input.ensure(pairs.filter(|(a, b)| a != b).count() == m, "no loop and no repeated edge");
    let mut exits = vec![Vec::new(); n + 1];
    for (a, b, weight) in edges {
        exits[a].push((b, weight));
    }
    (start, exits)
}

fn answer(score: u64) -> String {
    if score == ENDLESS { "INFINITY\n".into() } else { format!("{score}\n") }
}

/// One step of minimax, for Takahashi (0) or Aoki (1).
fn best(exits: &[(usize, u64)], player: usize, scores: &[[u64; 2]]) -> u64 {
    let totals = exits.iter().map(|&(to, weight)| scores[to][1 - player].saturating_add(weight));
    if player == 0 { totals.min() } else { totals.max() }.unwrap_or(0)
}

/// After t rounds, `scores` is for the game in which t moves or more count as endless.
fn brute_force(text: &str) -> String {
    let (start, exits) = parse(text, read);
    let mut scores = vec![[ENDLESS; 2]; exits.len()];
    loop {
        let next = exits.iter().map(|it| [0, 1].map(|player| best(it, player, &scores))).collect();
        if scores == next {
            return answer(scores[start][0]);
        }
        scores = next;
    }
}

/// Makes one offer for each of Aoki's positions, by minimax over its exits.
fn reference(text: &str) -> String {
    let (start, exits) = parse(text, read);
    let mut entries = vec![Vec::new(); exits.len()];
    let mut offers = BTreeSet::new();
    for (from, exits) in exits.iter().enumerate() {
        exits.iter().for_each(|&(to, weight)| entries[to].push((from, weight)));
        offers.extend((0..2).filter(|_| exits.is_empty()).map(|player| (0, from, player)));
    }
    let (mut scores, mut seen) = (vec![[ENDLESS; 2]; exits.len()], vec![0; exits.len()]);
    while let Some((score, to, player)) = offers.pop_first() {
        if scores[to][player] == ENDLESS {
            scores[to][player] = score;
            for &(from, weight) in &entries[to] {
                seen[from] += 1 - player;
                if player == 1 {
                    offers.insert((score + weight, from, 0));
                } else if seen[from] == exits[from].len() {
                    offers.insert((best(&exits[from], 1, &scores), from, 1));
                }
            }
        }
    }
    answer(scores[start][0])
}

/// The game from vertex 1, shuffled, and without loops or repeated edges.
fn to_input(rng: &mut Rng, n: usize, mut edges: Vec<Edge>) -> String {
    edges.sort_unstable();
    edges.dedup_by_key(|edge| (edge.0, edge.1));
    edges.retain(|edge| edge.0 != edge.1);
    rng.shuffle(&mut edges);
    let labels = Labels::shuffled(rng, n, 0);
    let mut text = format!("{n} {} {}\n", edges.len(), labels.of(1));
    for (a, b, weight) in edges {
        writeln!(text, "{} {} {weight}", labels.of(a), labels.of(b)).unwrap();
    }
    text
}

/// Each of `sources` has up to `exits` short edges, of which one in `back` goes backwards.
fn random(
    rng: &mut Rng,
    n: usize,
    sources: impl IntoIterator<Item = usize>,
    (exits, back): (usize, usize),
    weight: impl Fn(&mut Rng) -> u64,
) -> String {
    let edge = |from: usize| {
        let step = rng.usize(1..=4);
        let to = if rng.usize(..back) == 0 { from.saturating_sub(step) } else { from + step };
        (from, to.clamp(1, n), weight(rng))
    };
    let edges = sources.into_iter().flat_map(|from| vec![from; exits]).map(edge).collect();
    to_input(rng, n, edges)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, exits, heaviest) = (rng.usize(1..=size + 4), rng.usize(2..=3), pick([1, 9, 99], rng));
    random(rng, n, 1..n, (exits, 4), |rng| rng.u64(0..=heaviest))
}

/// One dead end or many. The weights are light, far apart, or so alike that large totals nearly tie.
fn middle(rng: &mut Rng, size: usize) -> String {
    let (n, back, dead_ends) = (30 * size, pick([4, 10, 100], rng), pick([0, 0, 5, 20], rng));
    let sources = (1..n).filter(|_| rng.u32(..100) >= dead_ends).collect_vec();
    let weights: [fn(&mut Rng) -> u64; 5] = [
        |_| 0,
        |rng| rng.u64(..=2),
        |rng| rng.u64(..=HEAVIEST),
        |rng| awkward(rng, 0..=HEAVIEST),
        |rng| HEAVIEST - rng.u64(..=2),
    ];
    let weight = pick(weights, rng);
    random(rng, n, sources, (3, back), weight)
}

/// An odd cycle with one way out, which Aoki passes by. The score is nearly 4 * 10^14.
fn two_laps(rng: &mut Rng, scale: usize) -> String {
    let n = MOST * scale;
    let cycle = (1..n).map(|from| (from, from % (n - 1) + 1, HEAVIEST));
    to_input(rng, n, cycle.chain([(n - 2, n, HEAVIEST)]).collect())
}

/// Vertex 2 has many ways in, and many ways out that make ever better offers.
fn hub(rng: &mut Rng, scale: usize) -> String {
    let n = MOST * scale / 4;
    let spoke =
        |v| [(1, v, 1), (v, 2, 1), (2, n + v, HEAVIEST - 2 * v as u64), (n + v, 3, v as u64)];
    to_input(rng, 2 * n, (4..=n).flat_map(spoke).collect())
}

/// Aoki's best of over 2^16 exits is the last to be settled. It leads to a ladder on which each rung
/// has a cheaper way out, so a search that corrects its scores does so once for every rung.
fn ladder(rng: &mut Rng, scale: usize) -> String {
    let (top, end) = (66_000 * scale, 154_000 * scale);
    let rung = |v| [(v, v + 1, 0), (v + 1, v + 2, 1), (v, end, HEAVIEST - 2 * v as u64)];
    let rungs = (top..end - 2).step_by(2).flat_map(rung);
    let exits = (3..=top).map(|to| (2, to, 1));
    to_input(rng, end, rungs.chain(exits).chain([(1, 2, 1), (end - 2, end, HEAVIEST)]).collect())
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("its scored play can go on for ever, and the search needs it to end")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["endless", "a score"], |output| {
            vec![if output.contains("INFINITY") { "endless" } else { "a score" }]
        })
        .reference(reference)
        .worst_case("two-laps", two_laps)
        .worst_case("hub", hub)
        .worst_case("ladder", ladder)
        .worst_case("no-edge", |rng, scale| to_input(rng, MOST * scale, vec![]))
        .checks_input()
        .refuses("huge-n", "100000000 0 1\n", "N from 1")
        .refuses("missing-vertex", "2 1 1\n1 3 5\n", "a vertex")
        .refuses("negative-weight", "2 1 1\n1 2 -5\n", "-5")
        .run()
}
