//! The tokens are played out with no Grundy values, and the drawing is solved as linear equations.
//!
//! There is no end to the possible starts, so the brute force takes one fact on trust: two more
//! tokens on one vertex change no winner, as a move of one is copied with the other.

use itertools::Itertools;
use judge::generate::{Labels, hourglass, line, pick};
use judge::{Rng, Validator, ensure_searchable, parse};
use std::collections::HashMap;
use std::process::ExitCode;

const P: u64 = 998_244_353;
const MOST: usize = 100_000;

type Edges = Vec<(usize, usize)>;

/// Where the edges from each vertex lead, with the vertices counted from 0.
fn read(input: &mut Validator) -> Vec<Vec<usize>> {
    let (n, m) = input.line(|input| (input.int("n", 1..=MOST), input.count("m", 0..=MOST)));
    let mut options = vec![Vec::new(); n];
    for (from, to) in input.edges(m, n) {
        options[from - 1].push(to - 1);
    }
    input.ensure(grundy_values(&options).is_some(), "the graph must have no cycle");
    options
}

/// A depth-first search, which gives `None` if it finds a cycle.
fn grundy_values(options: &[Vec<usize>]) -> Option<Vec<usize>> {
    let (mut values, mut entered) = (vec![None; options.len()], vec![false; options.len()]);
    let mut stack = (0..options.len()).map(|vertex| (vertex, false)).collect_vec();
    while let Some((vertex, is_leaving)) = stack.pop() {
        if is_leaving {
            let seen: Vec<usize> =
                options[vertex].iter().map(|&to| values[to]).collect::<Option<_>>()?;
            values[vertex] = (0..).find(|value| !seen.contains(value));
        } else if !std::mem::replace(&mut entered[vertex], true) {
            stack.push((vertex, true));
            stack.extend(options[vertex].iter().map(|&to| (to, false)));
        }
    }
    values.into_iter().collect()
}

fn wins(tokens: Vec<usize>, options: &[Vec<usize>], known: &mut HashMap<Vec<usize>, bool>) -> bool {
    if let Some(&won) = known.get(&tokens) {
        return won;
    }
    let won = (0..tokens.len()).any(|token| {
        options[tokens[token]].iter().any(|&to| {
            let mut next = tokens.clone();
            next[token] = to;
            next.sort_unstable();
            !wins(next, options, known)
        })
    });
    known.insert(tokens, won);
    won
}

/// Alice's chance from state 0, where a draw either xors the state with one of `steps` or stops.
/// Each state gives an equation, and Gaussian elimination removes all unknowns but the first.
fn chance(steps: &[usize], won: &[bool]) -> String {
    let inverse = |x: u64| {
        let bits = (0..30).rev().map(|place| (P - 2) >> place & 1);
        bits.fold(1, |power, bit| power * power % P * x.pow(bit as u32) % P)
    };
    let draws = steps.iter().copied().counts();
    let equation = |state: usize| {
        let mut row = vec![0; won.len() + 1];
        (row[0], row[state + 1]) = (u64::from(won[state]), steps.len() as u64 + 1);
        for (step, &count) in &draws {
            row[(state ^ step) + 1] = (row[(state ^ step) + 1] + P - count as u64) % P;
        }
        row
    };
    let mut rows = (0..won.len()).map(equation).collect_vec();
    for unknown in (2..=won.len()).rev() {
        let pivot = rows.swap_remove(rows.iter().position(|row| row[unknown] != 0).unwrap());
        let scale = P - inverse(pivot[unknown]);
        for row in &mut rows {
            let factor = row[unknown] * scale % P;
            for (cell, above) in row.iter_mut().zip(&pivot[..unknown]) {
                *cell = (*cell + factor * above) % P;
            }
        }
    }
    line([rows[0][0] * inverse(rows[0][1]) % P])
}

/// A state is the set of vertices with an odd number of tokens.
fn brute_force(text: &str) -> String {
    let options = parse(text, read);
    let (n, mut known) = (options.len(), HashMap::new());
    ensure_searchable(n <= 8);
    let tokens = |set: usize| (0..n).filter(|vertex| set >> vertex & 1 == 1).collect();
    let won = (0..1 << n).map(|set| wins(tokens(set), &options, &mut known)).collect_vec();
    chance(&(0..n).map(|vertex| 1 << vertex).collect_vec(), &won)
}

/// A state is the xor of the Grundy values.
fn reference(text: &str) -> String {
    let values = grundy_values(&parse(text, read)).unwrap();
    let states = (values.iter().max().unwrap() + 1).next_power_of_two();
    chance(&values, &(0..states).map(|xor| xor != 0).collect_vec())
}

fn to_input(rng: &mut Rng, n: usize, edges: Edges) -> String {
    let labels = Labels::shuffled(rng, n, 0);
    let mut edges = edges.iter().map(|&(u, v)| line([labels.of(u), labels.of(v)])).collect_vec();
    rng.shuffle(&mut edges);
    line([n, edges.len()]) + &edges.concat()
}

fn all_edges(n: usize) -> Edges {
    (1..=n).tuple_combinations().collect()
}

fn random_edges(rng: &mut Rng, n: usize, m: usize) -> Edges {
    let edge = |_| {
        let from = rng.usize(1..n);
        (from, rng.usize(from + 1..=n))
    };
    (0..m).map(edge).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, density) = (rng.usize(1..=size.min(3)) + size / 3, rng.u32(2..=5));
    let edges = all_edges(n).into_iter().filter(|_| rng.u32(..5) < density).collect();
    to_input(rng, n, edges)
}

/// A complete part gives large values. Random edges may repeat.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([6 * size, 100 * size], rng);
    let (complete, m) = (rng.usize(..=6 * size), rng.usize(..=3 * n));
    let edges = [all_edges(complete), random_edges(rng, n, m)].concat();
    to_input(rng, n, edges)
}

fn shape(edge: fn(usize) -> (usize, usize)) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| {
        let edges = (1..MOST * scale).map(edge).map(|(from, to)| line([from, to]));
        line([MOST * scale, MOST * scale - 1]) + &edges.collect::<String>()
    }
}

/// One vertex has a third of the edges coming in, and a third going out. The rest lead on to a sink,
/// which gives it the value 0: a memo that takes 0 for unknown works it out for each edge in.
fn lost_waist(rng: &mut Rng, scale: usize) -> String {
    let (vertices, sink) = (2 * MOST * scale / 3, MOST * scale);
    let mut edges = hourglass(vertices);
    edges.extend((vertices.div_ceil(2) + 1..=vertices).map(|from| (from, sink)));
    to_input(rng, sink, edges)
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("the tokens are placed at random, and its input names no position")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .quick_inputs(80)
        .middle_generator(middle)
        .reference(reference)
        .worst_case("largest-values", |rng, scale| {
            to_input(rng, MOST * scale, all_edges(((2 * MOST * scale) as f64).sqrt() as usize))
        })
        .worst_case("random", |rng, scale| {
            let edges = random_edges(rng, MOST * scale, MOST * scale);
            to_input(rng, MOST * scale, edges)
        })
        .worst_case("path-up", shape(|v| (v, v + 1)))
        .worst_case("path-down", shape(|v| (v + 1, v)))
        .worst_case("star-out", shape(|v| (1, v + 1)))
        .worst_case("star-in", shape(|v| (v + 1, 1)))
        .worst_case("hourglass", lost_waist)
        .checks_input()
        .refuses("huge-n", "10000000 0\n", "n from 1")
        .refuses("cycle", "2 2\n1 2\n2 1\n", "cycle")
        .refuses("missing-vertex", "2 1\n1 3\n", "a vertex")
        .run()
}
