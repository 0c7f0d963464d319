//! Mad City from its rules. A round is two turns: Marcel announces his step, and Valeriu picks his
//! own. An escape is endless play, and wins.

mod house_game;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::sync::Arc;

use itertools::Itertools;
use judge::generate::{self, Labels, Shape, games, line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

const VERTICES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    roads: Arc<Vec<Vec<usize>>>,
    marcel: usize,
    valeriu: usize,
    announced: Option<usize>,
}

static CITY: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.roads.len() <= 200);
    let steps = |from: usize| game.roads[from].iter().copied().chain([from]);
    let text = |from, to| if from == to { "stay at" } else { "go to" };
    if let Some(marcel) = game.announced {
        for to in steps(game.valeriu) {
            let they_cross = to == game.marcel && marcel == game.valeriu;
            let valeriu = if they_cross { marcel } else { to };
            let next = Game { marcel, valeriu, announced: None, ..game.clone() };
            moves.at([to]).add(format_args!("{} {to}", text(game.valeriu, to)), next);
        }
    } else if game.marcel == game.valeriu {
        moves.end("Valeriu is caught", Outcome::Win);
    } else {
        // Of equal moves the computer makes the last, so it gives chase even where that is in vain.
        let from_valeriu = search(&game.roads, game.valeriu);
        let distance = |&vertex: &usize| from_valeriu[vertex].map(|(distance, _)| distance);
        for to in steps(game.marcel).sorted_by_key(distance).rev() {
            let next = Game { announced: Some(to), ..game.clone() };
            moves.at([to]).add(format_args!("will {} {to}", text(game.marcel, to)), next);
        }
    }
})
.partisan(|game| if game.announced.is_none() { "Marcel" } else { "Valeriu" })
.escaper("Valeriu")
.reader(read)
.show(|Game { marcel, valeriu, announced, .. }| match announced {
    Some(to) => format!("Marcel at {marcel} and next at {to}, Valeriu at {valeriu}"),
    None => format!("Marcel at {marcel}, Valeriu at {valeriu}"),
})
.picture(picture)
.answers("NO", "YES");

fn picture(&Game { ref roads, marcel, valeriu, announced }: &Game) -> Picture {
    let plan = announced.map(|to| format!("; Marcel will be at {to} next")).unwrap_or_default();
    let note = format!("M is Marcel, and V is Valeriu{plan}");
    // A large graph would be slow to lay out, and too large to read.
    if roads.len() > 200 {
        return Picture::row([marcel, valeriu]).labels(["M", "V"]).note(note);
    }
    let edges = (1..roads.len()).flat_map(|u| roads[u].iter().map(move |&v| (u, v)));
    let mut city = Picture::graph(1, edges.filter(|(u, v)| u < v));
    if let Some(to) = announced {
        city = city.mark(to, Mark::Token);
    }
    city.mark(valeriu, Mark::Red)
        .mark(marcel, Mark::Blue)
        .label(marcel, "M")
        .label(valeriu, "V")
        .note(note)
}

/// Each vertex's distance from `start`, and the vertex before it on the way.
fn search(roads: &[Vec<usize>], start: usize) -> Vec<Option<(usize, usize)>> {
    let mut found = vec![None; roads.len()];
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((vertex, distance, before)) = queue.pop_front() {
        if found[vertex].is_none() {
            found[vertex] = Some((distance, before));
            queue.extend(roads[vertex].iter().map(|&next| (next, distance + 1, vertex)));
        }
    }
    found
}

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=1000, |input| {
        let n = input.count("n", 3..=VERTICES);
        let (marcel, valeriu) = input.line(|it| (it.one_of("a", 1..=n), it.one_of("b", 1..=n)));
        let mut roads = vec![Vec::new(); n + 1];
        for (u, v) in input.edges(n, n) {
            roads[u].push(v);
            roads[v].push(u);
        }
        roads.iter_mut().for_each(|ends| ends.sort_unstable());
        let is_simple = roads.iter().all(|ends| ends.windows(2).all(|two| two[0] != two[1]));
        input.ensure(is_simple, "there is no loop and no repeated edge");
        input.ensure(search(&roads, 1)[1..].iter().all(Option::is_some), "the graph is connected");
        Game { roads: Arc::new(roads), marcel, valeriu, announced: None }
    });
    let vertices: usize = games.iter().map(|game| game.roads.len() - 1).sum();
    input.ensure(vertices <= VERTICES, "the graphs have at most 200000 vertices");
    games
}

/// One edge is not in the search tree from Valeriu. The ways back from its ends join at his entry.
fn is_caught(game: &Game) -> bool {
    let found = search(&game.roads, game.valeriu);
    let (depth, before) = (|v: usize| found[v].unwrap().0, |v: usize| found[v].unwrap().1);
    let mut edges = (1..found.len()).flat_map(|u| game.roads[u].iter().map(move |&v| (u, v)));
    let (mut u, mut v) = edges.find(|&(u, v)| before(u) != v && before(v) != u).unwrap();
    while u != v {
        (u, v) = if depth(u) > depth(v) { (before(u), v) } else { (u, before(v)) };
    }
    search(&game.roads, game.marcel)[u].unwrap().0 <= depth(u)
}

/// A cycle on the first `ring` vertices. The others hang on it as they do in `tree`.
fn city(rng: &mut Rng, tree: &[(usize, usize)], ring: usize, [a, b]: [usize; 2]) -> String {
    let (n, cycle) = (tree.len() + 1, (1..=ring).map(|vertex| (vertex, vertex % ring + 1)));
    let edges = cycle.chain(tree[ring - 1..].iter().copied()).collect_vec();
    let labels = Labels::shuffled(rng, n, 0);
    line([n, labels.of(a), labels.of(b)]) + &labels.edges(rng, &edges)
}

fn random(rng: &mut Rng, n: usize) -> String {
    let ring = pick([3, rng.usize(3..=(n / 2).max(3)), rng.usize(3..=n)], rng);
    let (reach, shape) = (pick([1, 3, n], rng), pick(Shape::ALL, rng));
    let tree = if rng.bool() { generate::tree(rng, n, reach) } else { shape.tree(rng, n) };
    let starts = [rng.usize(1..=n), rng.usize(1..=n)];
    city(rng, &tree, ring, starts)
}

/// Marcel is opposite the foot of a long tail, and Valeriu on it, as far from the foot.
fn race(rng: &mut Rng, n: usize) -> String {
    let (half, path) = (n / 3, Shape::Path.tree(rng, n));
    city(rng, &path, 2 * half, [half, 3 * half])
}

/// A triangle with many leaves below it. Marcel is on one, and Valeriu halfway to the cycle.
/// On the broom they are about 100000 and 50000 steps away, so in 16 bits Marcel seems the nearer.
fn leafy(rng: &mut Rng, n: usize, shape: Shape) -> String {
    let tree = shape.tree(rng, n);
    let (parent, leaf) = tree[tree.len() - 1];
    city(rng, &tree, 3, [leaf, parent.div_ceil(2)])
}

/// The cities shrink, so what one leaves in an array lies past the end of the next.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..20).map(|game| random(rng, 3 + 9 * size / (1 + game % 4))))
}

/// A star, and then the most cities that can follow it.
fn star_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let tiny = 1000 * scale - 1;
    let star = leafy(rng, VERTICES * scale - 5 * tiny, Shape::Star);
    games([star].into_iter().chain((0..tiny).map(|_| random(rng, 5))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CITY)
        .starts(&[
            "1\n4 1 3\n1 2\n2 3\n3 4\n4 1\n",
            "1\n5 2 4\n1 2\n2 3\n3 1\n1 4\n4 5\n",
            "1\n5 1 4\n1 2\n2 3\n3 1\n2 4\n3 5\n",
            "1\n6 6 4\n1 2\n2 3\n3 1\n2 4\n1 5\n5 6\n",
            "1\n6 2 5\n1 2\n2 4\n4 3\n3 1\n1 5\n5 6\n",
            "1\n7 4 5\n1 2\n2 4\n4 3\n3 1\n1 5\n5 6\n5 7\n",
        ])
        .generator(|rng, size| games((0..2).map(|_| random(rng, 3 + size * 2 / 3))))
        .middle_generator(middle)
        .quick_inputs(60)
        .outcomes(&["YES", "NO"])
        .reference(|text| CITY.answer_with(text, is_caught))
        .worst_case("tied-race", |rng, scale| games([race(rng, VERTICES * scale)]))
        .worst_case("star-then-tiny", star_then_tiny)
        .worst_case("leafy-broom", |rng, scale| games([leafy(rng, VERTICES * scale, Shape::Broom)]))
        .worst_case("many-cities", |rng, scale| games((0..1000 * scale).map(|_| random(rng, 50))))
        .checks_input()
        .refuses("repeated-edge", "1\n3 1 2\n1 2\n2 1\n2 3\n", "repeated edge")
        .refuses("two-parts", "1\n4 1 2\n1 2\n2 3\n3 1\n4 4\n", "connected")
        .side_game("house", &house_game::RULES, house_game::STARTS)
        .run()
}
