//! Tree Game searched stone by stone, as one game for each starting vertex.

mod sweep_game;

use itertools::Itertools;
use judge::generate::{Labels, Shape, awkward, line, list, pick, tree};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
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
            let vertex = token + 1;
            moves.at([vertex]).add(format_args!("take a stone, go to vertex {vertex}"), next);
        }
    }
})
.reader(|input| {
    let board = read(input);
    (0..board.stones.len()).map(|token| Board { token, ..board.clone() }).collect()
})
.show(|board| format!("stones {}, token on {}", board.stones.iter().join(" "), board.token + 1))
.picture(picture)
.output(|starts| report(starts.len(), |vertex| TREE.wins(&starts[vertex])));

fn picture(Board { neighbours, stones, token }: &Board) -> Picture {
    if stones.len() > 40 {
        let note = format!("the stones on each vertex; the token is on vertex {}", token + 1);
        return Picture::heaps(stones).mark(*token, Mark::Token).note(note);
    }
    let pairs = (0..stones.len()).flat_map(|a| neighbours[a].iter().map(move |b| (a + 1, b + 1)));
    let tree = Picture::graph(1, pairs.filter(|(a, b)| a < b)).mark(token + 1, Mark::Token);
    let tree = (1..).zip(stones).fold(tree, |tree, (vertex, count)| tree.label(vertex, count));
    tree.note("the number beside a vertex counts its stones")
}

fn read(input: &mut Validator) -> Board {
    let stones = input.list("N", 2..=VERTICES, "a number of stones", 0..=LARGEST);
    let n = stones.len();
    input.ensure(n > 0, "a tree must have a vertex");
    let (mut neighbours, mut component) = (vec![Vec::new(); n], (0..n).collect_vec());
    // Unlike `tree`, this keeps the input's order, in which the moves are then listed.
    for (a, b) in input.edges(n - 1, n).into_iter().map(|(a, b)| (a - 1, b - 1)) {
        neighbours[a].push(b);
        neighbours[b].push(a);
        let (old, new) = (component[a], component[b]);
        input.ensure(old != new, "the edges must form a tree");
        component.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    Board { neighbours: Arc::new(neighbours), stones, token: 0 }
}

fn report(n: usize, wins: impl Fn(usize) -> bool) -> String {
    line((1..=n).filter(|vertex| wins(vertex - 1)))
}

fn answer(text: &str, wins: fn(&Board, usize) -> bool) -> String {
    let board = parse(text, read);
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

/// Hangs each vertex from one of the `reach` before it, then hides that order.
fn to_input(rng: &mut Rng, stones: Vec<u32>, reach: usize) -> String {
    let edges = tree(rng, stones.len(), reach);
    shuffled(rng, stones, &edges)
}

fn shuffled(rng: &mut Rng, stones: Vec<u32>, edges: &[(usize, usize)]) -> String {
    let labels = Labels::shuffled(rng, stones.len(), 0);
    list(labels.arrange(stones)) + &labels.edges(rng, edges)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, most) = (rng.usize(2..=2 + size / 2), rng.u32(1..=4));
    let stones = (0..n).map(|_| rng.u32(0..=most)).collect();
    to_input(rng, stones, 3)
}

fn shaped(rng: &mut Rng, stones: Vec<u32>, shape: Shape) -> String {
    let edges = shape.tree(rng, stones.len());
    shuffled(rng, stones, &edges)
}

/// Trees of every shape, with long descents, and with ties at the ends of the range and of the types.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(2..=5 * size * size);
    let border = awkward(rng, 2..=u64::from(LARGEST) - 2) as u32;
    let range = pick([0..=3, 0..=LARGEST, LARGEST - 9..=LARGEST, border - 2..=border + 2], rng);
    let mut stones = (0..n).map(|_| rng.u32(range.clone())).collect_vec();
    if rng.bool() {
        stones.sort_unstable_by(|a, b| b.cmp(a));
    }
    let shape = pick(Shape::ALL, rng);
    shaped(rng, stones, shape)
}

/// A star whose centre wins only along the last edge, which makes every leaf lose.
fn last_way_out(_: &mut Rng, scale: usize) -> String {
    let n = VERTICES * scale;
    list((1..n).chain([0])) + &(2..=n).map(|leaf| line([1, leaf])).join("")
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TREE)
        .starts(&[
            "3\n3 2 3\n3 2\n3 1\n",
            "4\n3 3 2 2\n1 4\n4 2\n2 3\n",
            "5\n2 3 2 3 3\n1 5\n5 2\n5 3\n5 4\n",
            "5\n3 3 3 3 2\n5 4\n5 2\n5 1\n4 3\n",
            "6\n4 4 2 3 1 3\n6 2\n6 4\n4 5\n5 1\n4 3\n",
            "6\n4 2 4 2 4 3\n2 5\n2 6\n6 1\n1 3\n6 4\n",
            "7\n3 3 3 2 3 3 3\n7 6\n6 5\n7 2\n2 3\n2 1\n3 4\n",
            "7\n4 4 3 1 2 2 3\n5 1\n5 4\n5 6\n6 7\n7 2\n7 3\n",
        ])
        .validator(read)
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
        .worst_cases("falling", [Shape::Path, Shape::Broom], |rng, scale, shape| {
            shaped(rng, (0..VERTICES * scale).map(|rank| LARGEST - rank as u32).collect(), shape)
        })
        // Every leaf wins by a step to the centre, which overruns a short array of neighbours.
        .worst_case("rising-star", |rng, scale| {
            shaped(rng, (0..(VERTICES * scale) as u32).collect(), Shape::Star)
        })
        .worst_case("last-way-out", last_way_out)
        .worst_case("random", |rng, scale| {
            let stones = (0..VERTICES * scale).map(|_| rng.u32(0..=LARGEST)).collect();
            to_input(rng, stones, VERTICES * scale)
        })
        .worst_case("no-winner", |rng, scale| to_input(rng, vec![LARGEST; VERTICES * scale], 3))
        .checks_input()
        .refuses("no-such-vertex", "2\n1 2\n1 3\n", "a vertex")
        .refuses("cycle", "3\n1 2 3\n1 2\n2 1\n", "not a tree")
        .side_game("sweep", &sweep_game::RULES, sweep_game::STARTS)
        .run()
}
