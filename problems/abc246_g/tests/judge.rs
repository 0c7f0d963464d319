//! Game on Tree 3 from its rules: Aoki tries every vertex, and Takahashi every child.

use std::collections::BinaryHeap;
use std::mem;
use std::process::ExitCode;
use std::sync::Arc;

use itertools::Itertools;
use judge::generate::{self, Labels, Order, Shape, awkward, equal_keys, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const VERTICES: usize = 200_000;
const LARGEST: u32 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    /// Edges as (parent, child). Each comes after the edge above it.
    tree: Arc<Vec<(usize, usize)>>,
    /// By vertex. The first two are unused.
    numbers: Vec<u32>,
    token: usize,
    aoki_moves: bool,
    is_over: bool,
}

impl Game {
    fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.tree.iter().filter(move |edge| edge.0 == vertex).map(|edge| edge.1)
    }
}

static DESCENT: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.tree.len() < 16);
    if game.is_over {
        return;
    }
    if game.aoki_moves {
        // Backwards, so that of equally good moves the computer picks the lowest vertex number.
        for vertex in (2..game.numbers.len()).rev() {
            let mut next = Game { aoki_moves: false, ..game.clone() };
            next.numbers[vertex] = 0;
            moves.at([vertex]).score(format_args!("erase vertex {vertex}"), next, 0);
        }
        return;
    }
    for child in game.children(game.token) {
        let next = |is_over| Game { token: child, aoki_moves: true, is_over, ..game.clone() };
        if game.children(child).next().is_some() {
            moves.at([child]).score(format_args!("go to {child} and play on"), next(false), 0);
        }
        let points = game.numbers[child].into();
        moves.at([child]).score(format_args!("go to {child} and stop"), next(true), points);
    }
})
.scored()
.partisan(|game| if game.aoki_moves { "Aoki" } else { "Takahashi" })
.reader(read)
.show(|game| format!("token at {}, numbers {}", game.token, game.numbers[2..].iter().join(" ")))
.picture(|Game { tree, numbers, token, .. }| {
    // A large tree would be slow to lay out, and too large to read.
    if tree.len() >= 100 {
        return Picture::row([token]).label(0, "token");
    }
    let drawn = Picture::graph(1, tree.iter().copied()).mark(*token, Mark::Token);
    (2..numbers.len())
        .fold(drawn, |drawn, vertex| drawn.label(vertex, numbers[vertex]))
        .note("Takahashi scores the number beside the vertex where he stops")
})
.output(|games| line([-DESCENT.lead(&games[0])]));

fn read(input: &mut Validator) -> Vec<Game> {
    let n = input.line(|input| input.count("N", 2..=VERTICES));
    let numbers = [vec![0, 0], input.line(|input| input.ints("A", n - 1, 1..=LARGEST))].concat();
    vec![Game {
        tree: Arc::new(input.tree(n)),
        numbers,
        token: 1,
        aoki_moves: true,
        is_over: false,
    }]
}

/// With no target: a subtree passes up the numbers that Aoki has had no turn for. His turn at a vertex
/// takes the largest from below it. The smaller heap is always poured into the larger.
fn by_heaps(text: &str) -> String {
    let Game { tree, numbers, .. } = &DESCENT.starts(text)[0];
    let mut below = vec![BinaryHeap::new(); numbers.len()];
    for &(parent, child) in tree.iter().rev() {
        let mut heap = mem::take(&mut below[child]);
        heap.pop();
        heap.push(numbers[child]);
        if heap.len() > below[parent].len() {
            mem::swap(&mut heap, &mut below[parent]);
        }
        below[parent].extend(heap);
    }
    below[1].pop();
    line([below[1].pop().unwrap_or(0)])
}

struct Vertex {
    needs_of_children: i32,
    mark: i32,
    is_leaf: bool,
}

/// Tries every target, with this formula for a vertex's need.
fn with_need(need: fn(Vertex) -> i32) -> impl Fn(&str) -> String {
    move |text| {
        let game = &DESCENT.starts(text)[0];
        let can_get = |&target: &u32| {
            let need = |vertex: usize, needs_of_children| {
                let mark = i32::from(game.numbers[vertex] >= target);
                need(Vertex {
                    needs_of_children,
                    mark,
                    is_leaf: game.children(vertex).count() == 0,
                })
            };
            let mut sums = vec![0; game.numbers.len()];
            for &(parent, child) in game.tree.iter().rev() {
                sums[parent] += need(child, sums[child]);
            }
            need(1, sums[1]) > 0
        };
        line([game.numbers[2..].iter().copied().filter(can_get).max().unwrap_or(0)])
    }
}

/// Aoki erases only children of the token's vertex, so two threats below a vertex are past saving.
fn short_sighted(vertex: Vertex) -> i32 {
    if vertex.needs_of_children >= 2 { 2 } else { vertex.mark }
}

fn never_stopping_early(vertex: Vertex) -> i32 {
    if vertex.is_leaf { vertex.mark } else { (vertex.needs_of_children - 1).max(0) }
}

/// The `numbers` go to the vertices 2, 3 and so on of the `tree`, which are then renumbered.
fn input(rng: &mut Rng, tree: &[(usize, usize)], numbers: Vec<u32>) -> String {
    let labels = Labels::shuffled(rng, tree.len() + 1, 1);
    let numbers = labels.arrange([0].into_iter().chain(numbers));
    line([numbers.len()]) + &line(&numbers[1..]) + &labels.edges(rng, tree)
}

/// Numbers that rise with the depth make the marks far from the root count.
fn random(rng: &mut Rng, n: usize, number: impl Fn(&mut Rng) -> u32) -> String {
    let (reach, shape) = (pick([2, 3, n], rng), pick(Shape::ALL, rng));
    let tree = if rng.bool() { generate::tree(rng, n, reach) } else { shape.tree(rng, n) };
    let (numbers, order) = ((1..n).map(|_| number(rng)).collect_vec(), rng.bool());
    let numbers = if order { Order::Rising } else { Order::Shuffled }.arrange(rng, numbers);
    input(rng, &tree, numbers)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(12..=60 * size);
    match rng.u32(..3) {
        0 => random(rng, n, |rng| awkward(rng, 1..=LARGEST.into()) as u32),
        1 => random(rng, n, |rng| LARGEST - rng.u32(..n as u32)),
        _ => random(rng, n, |rng| rng.u32(1..=LARGEST)),
    }
}

/// The numbers differ, and rise with the depth. In a broom and a caterpillar, the answer then
/// depends on the far end.
fn rising(rng: &mut Rng, scale: usize, shape: Shape) -> String {
    let n = VERTICES * scale;
    let (tree, step) = (shape.tree(rng, n), LARGEST / n as u32);
    let numbers = (0..n as u32 - 1).map(|rank| rank * step + rng.u32(1..=step)).collect();
    input(rng, &tree, numbers)
}

/// The largest number comes 2^16 + 1 times, which 16 bits count as once.
fn wrapping_star(rng: &mut Rng, scale: usize) -> String {
    let (n, copies) = (VERTICES * scale, (1 << 16) + 1);
    let numbers = equal_keys(rng, [(LARGEST, copies), (LARGEST - 1, n - 1 - copies)]);
    let tree = Shape::Star.tree(rng, n);
    input(rng, &tree, numbers)
}

/// Each number twice, in an order that is slow for a quicksort on the middle item.
fn bushy_valley(rng: &mut Rng, scale: usize) -> String {
    let n = VERTICES * scale;
    let (tree, labels) = (Shape::Bushy.tree(rng, n), Labels::shuffled(rng, n, 1));
    let numbers = Order::Valley.arrange(rng, (1..n).map(|rank| rank.div_ceil(2)));
    line([n]) + &line(numbers) + &labels.edges(rng, &tree)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&DESCENT)
        .starts(&[
            "4\n3 7 5\n1 2\n1 3\n1 4\n",
            "4\n1 2 2\n1 2\n2 3\n2 4\n",
            "5\n8 9 1 1\n1 2\n1 3\n2 4\n3 5\n",
            "6\n4 2 6 7 8\n1 2\n1 3\n3 4\n3 5\n3 6\n",
            "7\n2 4 6 5 6 10\n1 2\n1 3\n2 4\n2 5\n5 6\n5 7\n",
            "8\n3 1 9 4 6 7 8\n1 2\n1 3\n2 4\n2 5\n3 6\n3 7\n3 8\n",
            "9\n2 5 1 3 9 8 7 6\n1 2\n1 3\n2 4\n2 5\n4 6\n4 7\n4 8\n5 9\n",
        ])
        .generator(|rng, size| random(rng, 2 + size.min(8), |rng| rng.u32(1..=9)))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output.trim() == "0" { "zero" } else { "positive" }]
        })
        .reference(by_heaps)
        .known_wrong(
            "mark-inside-the-max",
            with_need(|it| (it.needs_of_children + it.mark - 1).max(0)),
        )
        .known_wrong("no-max", with_need(|it| it.needs_of_children - 1 + it.mark))
        .known_wrong("erases-only-children", with_need(short_sighted))
        .known_wrong("never-stops-early", with_need(never_stopping_early))
        .worst_cases(
            "rising",
            [Shape::Path, Shape::Broom, Shape::Caterpillar, Shape::Binary],
            rising,
        )
        .worst_case("wrapping-star", wrapping_star)
        .worst_case("bushy-valley", bushy_valley)
        .checks_input()
        .refuses("only-a-root", "1\n", "child")
        .refuses("no-tree", "3\n1 1\n1 2\n2 1\n", "not a tree")
        .run()
}
