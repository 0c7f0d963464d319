//! Game with Tokens from its rules, searched on a 6 by 6 board.
//!
//! # Why a bounded board is enough
//!
//! The search handicaps Black: he uses only four of his tokens, keeps them on the board, and
//! loses once White touches the rim. Spare tokens and spare room never hurt him, so each start
//! that he wins here he also wins on the whole plane.
//!
//! For every other start, the brute force asserts that White can run off in a straight line which
//! no token, however it moves on the whole plane, can reach in time. So no start is left in doubt:
//! a board too small would fail that assertion rather than give a wrong count. Starts off the
//! board need no check, since White is past every token there and just keeps going.

use std::process::ExitCode;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};
use judge::generate::{Order, games, pick};
use judge::{Rng, Validator, parse};

type Point = (i64, i64);
/// A set of the board's points; (x, y) is bit `x * SIDE + y`.
type Points = u64;

const SIDE: usize = 6;
const CELLS: usize = SIDE * SIDE;
const STEPS: [Point; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const LIMIT: i64 = 100_000;

fn read(input: &mut Validator) -> Vec<Point> {
    let tokens = input.games("n", 1..=100_000, |input| {
        input.line(|input| (input.int("x", -LIMIT..=LIMIT), input.int("y", -LIMIT..=LIMIT)))
    });
    input.ensure(tokens.iter().all_unique(), "the tokens are at different points");
    tokens
}

fn print(tokens: impl IntoIterator<Item = Point>) -> String {
    games(tokens.into_iter().unique().map(|(x, y)| format!("{x} {y}\n")))
}

fn board() -> impl Iterator<Item = Point> {
    iproduct!(0..SIDE as i64, 0..SIDE as i64)
}

fn cell((x, y): Point) -> Option<usize> {
    let side = SIDE as i64;
    ((0..side).contains(&x) && (0..side).contains(&y)).then_some((x * side + y) as usize)
}

/// For each placing of four tokens (a number in base `CELLS`), the points where White, to move,
/// loses. Each pass looks one round further ahead, until no new loss is found.
fn search() -> Vec<Points> {
    let around =
        |(x, y): Point| STEPS.iter().filter_map(|(dx, dy)| cell((x + dx, y + dy))).collect();
    let neighbours: Vec<Vec<usize>> = board().map(around).collect();
    let inner: Points = (0..CELLS).filter(|&at| neighbours[at].len() == 4).map(|at| 1 << at).sum();
    let occupied = (0..4).fold(vec![0], |sets: Vec<Points>, _| {
        sets.iter().flat_map(|set| (0..CELLS).map(move |at| set | 1 << at)).collect()
    });
    let mut lost = vec![0; occupied.len()];
    loop {
        // Black's turn, a token at a time: the leading digit steps and becomes the last digit.
        let mut doomed = lost.clone();
        for _token in 0..4 {
            let leading = doomed.len() / CELLS;
            let mut stepped = Vec::with_capacity(doomed.len());
            for others in 0..leading {
                for steps in &neighbours {
                    stepped
                        .push(steps.iter().fold(0, |set, to| set | doomed[to * leading + others]));
                }
            }
            doomed = stepped;
        }
        // White loses where all four of her steps are blocked or doomed.
        for (set, blocked) in doomed.iter_mut().zip(&occupied) {
            let bad = *set | blocked;
            *set = inner & bad << 1 & bad >> 1 & bad << SIDE & bad >> SIDE;
        }
        if doomed == lost {
            return lost;
        }
        lost = doomed;
    }
}

/// Before White's step number `step`, a token has made exactly `step - 1` steps of its own.
/// Once she is off the board it can gain nothing on her, so later steps need no check.
fn can_run_away((x, y): Point, tokens: &[Point]) -> bool {
    STEPS.iter().any(|(dx, dy)| {
        iproduct!(1..=SIDE as i64, tokens).all(|(step, token)| {
            let distance = (x + step * dx - token.0).abs() + (y + step * dy - token.1).abs();
            let spare_steps = step - 1 - distance;
            spare_steps < 0 || spare_steps % 2 == 1
        })
    })
}

fn brute_force(text: &str) -> String {
    static LOST: OnceLock<Vec<Points>> = OnceLock::new();
    let tokens = parse(text, read);
    let (left, bottom) = tokens.iter().fold(tokens[0], |low, &(x, y)| (low.0.min(x), low.1.min(y)));
    let tokens: Vec<Point> = tokens.iter().map(|(x, y)| (x - left, y - bottom)).collect();
    let cells = tokens.iter().map(|&token| cell(token).expect("the tokens fit on the board"));
    let lost = cells.tuple_combinations().fold(0, |lost, (a, b, c, d)| {
        lost | LOST.get_or_init(search)[((a * CELLS + b) * CELLS + c) * CELLS + d]
    });
    for (at, start) in board().enumerate() {
        assert_eq!(lost >> at & 1 == 0, can_run_away(start, &tokens), "{start:?} is in doubt");
    }
    format!("{}\n", lost.count_ones())
}

/// Sweeps each colour along x + y, counting the starts between one token and the next.
fn reference(text: &str) -> String {
    let turned: Vec<Point> =
        parse(text, read).iter().map(|(x, y)| (x + y, x - y)).sorted().collect();
    let widen = |range: &mut (i64, i64), &(_, v): &Point| {
        *range = (range.0.min(v), range.1.max(v));
        Some(*range)
    };
    let mut total = 0;
    for colour in 0..2 {
        let tokens: Vec<_> = turned.iter().copied().filter(|(u, _)| u & 1 == colour).collect();
        let before: Vec<_> = tokens.iter().scan((i64::MAX, i64::MIN), widen).collect();
        let after: Vec<_> = tokens.iter().rev().scan((i64::MAX, i64::MIN), widen).collect();
        for next in 1..tokens.len() {
            let (left, right) = (before[next - 1], after[tokens.len() - 1 - next]);
            let height = (left.1.min(right.1) - left.0.max(right.0)).max(0);
            total += (tokens[next].0 - tokens[next - 1].0) / 2 * (height / 2);
        }
    }
    format!("{total}\n")
}

fn any_colour_blocks(text: &str) -> String {
    let tokens = parse(text, read);
    let (x0, y0) = tokens[0];
    let surrounded = |&(x, y): &Point| {
        STEPS.iter().all(|(dx, dy)| {
            let ahead = |&(a, b): &Point| (a - x) * dx + (b - y) * dy;
            let aside = |&(a, b): &Point| (a - x) * dy + (b - y) * dx;
            tokens.iter().any(|token| ahead(token) > aside(token).abs())
        })
    };
    format!("{}\n", iproduct!(x0 - 9..x0 + 9, y0 - 9..y0 + 9).filter(surrounded).count())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let side = (2 + size).min(SIDE) as i64;
    let one_colour = rng.bool();
    let mut points: Vec<_> =
        iproduct!(0..side, 0..side).filter(|(x, y)| !one_colour || (x + y) % 2 == 1).collect();
    rng.shuffle(&mut points);
    points.truncate(rng.usize(1..=2 * size + 2));
    let mut corner = || pick([-LIMIT, -7, -4, -3, 0, 1, LIMIT + 1 - side], rng);
    let (left, bottom) = (corner(), corner());
    print(points.iter().map(|(x, y)| (left + x, bottom + y)))
}

fn scattered(rng: &mut Rng, count: usize, reach: i64) -> Vec<Point> {
    (0..count).map(|_| (rng.i64(-reach..=reach), rng.i64(-reach..=reach))).collect()
}

/// A cloud of any width, at the centre or against the rim, and at times all of one colour.
fn middle(rng: &mut Rng, size: usize) -> String {
    let reach = pick([5, 30, 1000, LIMIT, LIMIT], rng);
    let count = rng.usize(4..=4 * size * size);
    let mut tokens = scattered(rng, count, reach);
    let rim = iproduct!([-reach, 0, reach], [-reach, 0, reach]);
    if rng.bool() {
        tokens.extend(rim.filter(|_| rng.bool()));
    }
    if rng.u32(..3) == 0 {
        let colour = (tokens[0].0 + tokens[0].1) & 1;
        tokens.retain(|(x, y)| (x + y) & 1 == colour);
    }
    let [right, up] = [(); 2].map(|()| rng.i64(-1..=1) * (LIMIT - reach));
    print(tokens.iter().map(|(x, y)| (x + right, y + up)))
}

/// Tokens of both colours on the rim of the whole square: the answer is near its area.
fn rim(rng: &mut Rng, scale: usize) -> String {
    print(scattered(rng, 100_000 * scale, LIMIT).into_iter().map(|(x, y)| {
        if x.abs() > y.abs() { (LIMIT * x.signum(), y) } else { (x, LIMIT * y.signum()) }
    }))
}

fn one_colour(rng: &mut Rng, scale: usize) -> String {
    print(scattered(rng, 100_000 * scale, LIMIT / 2).into_iter().map(|(u, v)| (u + v, u - v)))
}

fn one_diagonal(rng: &mut Rng, scale: usize) -> String {
    let half = 50_000 * scale as i64;
    let mut tokens: Vec<_> = (-half..half).map(|x| (x, -x)).collect();
    rng.shuffle(&mut tokens);
    print(tokens)
}

/// One row of one colour, so x, x + y and x - y all come in this `order`, whichever is sorted.
fn row(rng: &mut Rng, scale: usize, order: Order) -> String {
    let half = 50_000 * scale as i64;
    games(order.arrange(rng, -half..half).iter().map(|place| format!("{} 0\n", 2 * place)))
}

/// Both colours reach as far out as they can, at the corners and in the middle of each side.
fn outposts(_: &mut Rng, _: usize) -> String {
    let ends = [-LIMIT, 1 - LIMIT, 0, 1, LIMIT - 1, LIMIT];
    print(iproduct!(ends, ends))
}

fn agrees_on_wider_boards(solution: &judge::Solution) {
    let mut rng = Rng::with_seed(1);
    for (count, reach) in iproduct!(4..60, [5, 20, 1000, LIMIT]) {
        let text = print(scattered(&mut rng, count, reach));
        assert_eq!(solution.run(&text), reference(&text), "{text}");
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain(
            "it counts the starting points where white is caught, on an endless board",
        )
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output.trim() == "0" { "zero" } else { "positive" }]
        })
        .reference(reference)
        .known_wrong("any-colour-blocks", any_colour_blocks)
        .worst_case("random", |rng, scale| print(scattered(rng, 100_000 * scale, LIMIT)))
        .worst_case("rim-overflows-32-bits", rim)
        .worst_case("one-colour", one_colour)
        .worst_case("one-diagonal", one_diagonal)
        .worst_cases("row", [Order::Rising, Order::Peak], row)
        .worst_case("outposts", outposts)
        .slow_test("agrees-on-wider-boards", agrees_on_wider_boards)
        .checks_input()
        .refuses("distant-token", "1\n2000000000 0\n", "a coordinate")
        .run()
}
