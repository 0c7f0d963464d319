//! Tree Game searched stone by stone, as one game for each starting vertex.

use itertools::Itertools;
use judge::{Rng, Rules, Validator};
use proconio::{input, marker::Usize1, source::once::OnceSource};
use std::{process::ExitCode, sync::Arc};

const VERTICES: usize = 3000;
const LARGEST: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Board {
    neighbours: Arc<Vec<Vec<usize>>>,
    stones: Vec<u32>,
    token: usize,
}

static TREE: Rules<Board> = Rules::new(|board: &Board, moves| {
    if board.stones[board.token] > 0 {
        for &token in &board.neighbours[board.token] {
            let mut next = Board { token, ..board.clone() };
            next.stones[board.token] -= 1;
            moves.add(format_args!("take a stone, go to vertex {}", token + 1), next);
        }
    }
})
.read(|text| {
    let board = read(text);
    (0..board.stones.len()).map(|token| Board { token, ..board.clone() }).collect()
})
.show(|board| format!("stones {}, token on {}", board.stones.iter().join(" "), board.token + 1))
.output(|starts| report(starts.len(), |vertex| TREE.wins(&starts[vertex])));

fn read(text: &str) -> Board {
    input! { from OnceSource::from(text), n: usize, stones: [u32; n], edges: [(Usize1, Usize1); n - 1] }
    let mut neighbours = vec![Vec::new(); n];
    for (a, b) in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    Board { neighbours: Arc::new(neighbours), stones, token: 0 }
}

fn report(n: usize, wins: impl Fn(usize) -> bool) -> String {
    format!("{}\n", (1..=n).filter(|vertex| wins(vertex - 1)).join(" "))
}

fn answer(text: &str, wins: fn(&Board, usize) -> bool) -> String {
    let board = read(text);
    report(board.stones.len(), |vertex| wins(&board, vertex))
}

/// Searches afresh from `vertex`, never stepping back, and only where `is_step(here, there)` allows.
fn descend(board: &Board, vertex: usize, parent: usize, is_step: fn(&u32, &u32) -> bool) -> bool {
    board.neighbours[vertex].iter().any(|&next| {
        next != parent
            && is_step(&board.stones[vertex], &board.stones[next])
            && !descend(board, next, vertex, is_step)
    })
}

fn validate(input: &mut Validator) {
    let n = input.count("N", 2..=VERTICES);
    input.end_line();
    input.ints("a number of stones", n, 0..=LARGEST);
    input.end_line();
    let mut component = (0..=n).collect_vec();
    input.repeat(n - 1, |input| {
        let (a, b) = (component[input.int("a", 1..=n)], component[input.int("b", 1..=n)]);
        input.ensure(a != b, "the edges form a tree");
        input.end_line();
        component.iter_mut().filter(|label| **label == a).for_each(|label| *label = b);
    });
}

/// Hangs each vertex from one of the `reach` before it, then hides that order.
fn to_input(rng: &mut Rng, stones: Vec<u32>, reach: usize) -> String {
    let mut names = (1..=stones.len()).collect_vec();
    rng.shuffle(&mut names);
    let mut edges = Vec::new();
    for child in 1..stones.len() {
        let mut ends = [names[child], names[rng.usize(child.saturating_sub(reach)..child)]];
        rng.shuffle(&mut ends);
        edges.push(format!("{} {}\n", ends[0], ends[1]));
    }
    rng.shuffle(&mut edges);
    let by_name = names.iter().zip(stones).sorted().map(|(_, stones)| stones).join(" ");
    format!("{}\n{by_name}\n{}", names.len(), edges.concat())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, most) = (rng.usize(2..=2 + size / 2), rng.u32(1..=4));
    let stones = (0..n).map(|_| rng.u32(0..=most)).collect();
    to_input(rng, stones, 3)
}

/// Paths and bushy trees, with ties at both ends of the range, and with long descents.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(2..=5 * size * size);
    let range = rng.choice([0..=3, 0..=LARGEST, LARGEST - 9..=LARGEST]).unwrap();
    let mut stones = (0..n).map(|_| rng.u32(range.clone())).collect_vec();
    if rng.bool() {
        stones.sort_unstable_by(|a, b| b.cmp(a));
    }
    let reach = [1, 3, n][rng.usize(..3)];
    to_input(rng, stones, reach)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TREE)
        .validator(validate)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["no winner", "one", "several"], |output| {
            vec![["no winner", "one", "several"][output.split_whitespace().count().min(2)]]
        })
        .reference(|text| answer(text, |board, start| descend(board, start, start, u32::gt)))
        .known_wrong("steps-on-ties", |text| {
            answer(text, |board, start| descend(board, start, start, u32::ge))
        })
        .known_wrong("any-smaller-neighbour", |text| {
            answer(text, |Board { neighbours, stones, .. }, start| {
                neighbours[start].iter().any(|&next| stones[next] < stones[start])
            })
        })
        .known_wrong("minus-one-for-none", |text| match TREE.brute_force(text) {
            output if output.trim().is_empty() => "-1\n".into(),
            output => output,
        })
        .worst_case("falling-path", |rng, scale| {
            to_input(rng, (0..VERTICES * scale).map(|depth| LARGEST - depth as u32).collect(), 1)
        })
        .worst_case("random", |rng, scale| {
            let stones = (0..VERTICES * scale).map(|_| rng.u32(0..=LARGEST)).collect();
            to_input(rng, stones, VERTICES * scale)
        })
        .worst_case("no-winner", |rng, scale| to_input(rng, vec![LARGEST; VERTICES * scale], 3))
        .checks_input()
        .refuses("no-such-vertex", "2\n1 2\n1 3\n", "a vertex")
        .refuses("cycle", "3\n1 2 3\n1 2\n2 1\n", "not a tree")
        .run()
}
