//! Sharti searched over whole boards, a formula for each cell, and a sweep for full size.

use itertools::{Itertools, iproduct};
use judge::generate::pick;
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use std::process::ExitCode;

const LARGEST: u32 = 1_000_000_000;

/// The top row, the left column, the bottom row and the right column.
type Rectangle = (u32, u32, u32, u32);
type Cell = (u32, u32);

/// The number of columns, the cells row by row with 1 for white, and the longest side of a square.
/// The search counts bytes, so wide cells make it give up sooner on a board such as sample 2.
type Board = (usize, Vec<usize>, usize);

static SHARTI: Rules<Board> = Rules::new(|&(width, ref colours, k): &Board, moves| {
    for corner in (0..colours.len()).filter(|&cell| colours[cell] == 1) {
        let (i, j) = (corner / width + 1, corner % width + 1);
        for side in 1..=i.min(j).min(k) {
            let square =
                iproduct!(i - side..i, j - side..j).map(|(row, column)| row * width + column);
            let mut next = colours.clone();
            square.clone().for_each(|cell| next[cell] ^= 1);
            moves.at(square).add(
                format_args!("invert {side} by {side}, ending at ({i}, {j})"),
                (width, next, k),
            );
        }
    }
})
.reader(|input| {
    let (rectangles, k) = read(input);
    // No move reaches below or to the right of the rectangles, so the board may end there.
    let width = rectangles.iter().map(|&(_, _, c, d)| c.max(d) as usize).max().unwrap_or(1);
    judge::ensure_searchable(width <= 100);
    let mut colours = vec![0; width * width];
    cells(&rectangles).for_each(|(i, j)| colours[(i as usize - 1) * width + j as usize - 1] = 1);
    vec![(width, colours, k as usize)]
})
.show(|(width, colours, k)| {
    let draw = |row: &[usize]| row.iter().map(|&colour| ['.', 'W'][colour]).join("");
    format!("k = {k}, {}", colours.chunks(*width).map(draw).join("/"))
})
.picture(|(width, colours, k)| {
    let rows = colours.chunks(*width).map(|row| row.iter().map(|&colour| ["B", "W"][colour]));
    Picture::grid(rows)
        .paint("B", Mark::Dark)
        .paint("W", Mark::White)
        .note(format_args!("invert a square of side at most {k} whose bottom right cell is white"))
})
.answers("Hamed", "Malek");

/// The white rectangles, and k.
fn read(input: &mut Validator) -> (Vec<Rectangle>, u32) {
    let n = input.int("n", 1..=LARGEST);
    let (m, k) = (input.count("m", 1..=50_000), input.int("k", 1..=n));
    input.ensure(n > 0 && k > 0, "the board and a square must each have a cell");
    input.end_line();
    let rectangles = input.repeat(m, |input| {
        let (a, b) = (input.one_of("a", 1..=n), input.one_of("b", 1..=n));
        input.line(|input| (a, b, input.one_of("c", a..=n), input.one_of("d", b..=n)))
    });
    (rectangles, k)
}

/// Each cell, once for every rectangle that holds it.
fn cells(rectangles: &[Rectangle]) -> impl Iterator<Item = Cell> + '_ {
    rectangles.iter().flat_map(|&(a, b, c, d)| iproduct!(a..=c, b..=d))
}

fn winner(value: u32) -> String {
    if value != 0 { "Hamed\n" } else { "Malek\n" }.to_owned()
}

fn cell_value((i, j): Cell, k: u32) -> u32 {
    1 << i.trailing_zeros().min(j.trailing_zeros()).min(k.ilog2())
}

fn cell_by_cell(text: &str, value: fn(Cell, u32) -> u32) -> u32 {
    let (rectangles, k) = parse(text, read);
    cells(&rectangles).unique().fold(0, |sum, cell| sum ^ value(cell, k))
}

fn overlaps_cancel(text: &str) -> String {
    let (rectangles, k) = parse(text, read);
    winner(cells(&rectangles).fold(0, |sum, cell| sum ^ cell_value(cell, k)))
}

/// A range of columns. In `odd`, bit e says that an odd number of its covered columns are
/// multiples of 2^e.
#[derive(Clone, Default)]
struct Node {
    covers: i32,
    odd: u32,
}

/// Adds `change` to the covers of the columns `left + 1..=right`. The node spans those of `cuts`.
fn cover(tree: &mut [Node], node: usize, cuts: &[u32], (left, right): (u32, u32), change: i32) {
    let (first, last, half) = (cuts[0], cuts[cuts.len() - 1], cuts.len() / 2);
    if right <= first || last <= left {
        return;
    } else if left <= first && last <= right {
        tree[node].covers += change;
    } else {
        cover(tree, 2 * node, &cuts[..=half], (left, right), change);
        cover(tree, 2 * node + 1, &cuts[half..], (left, right), change);
    }
    // (last >> e) - (first >> e) multiples of 2^e lie between, and that is odd where bit e differs.
    tree[node].odd = match tree[node].covers {
        0 => tree[2 * node].odd ^ tree[2 * node + 1].odd,
        _ => first ^ last,
    };
}

/// The board's Grundy value, by one sweep over the rows.
fn sweep(rectangles: &[Rectangle], k: u32) -> u32 {
    let cuts = rectangles.iter().flat_map(|&(_, b, _, d)| [b - 1, d]).sorted_unstable();
    let cuts = cuts.dedup().collect_vec();
    let edges =
        rectangles.iter().flat_map(|&(a, b, c, d)| [(a - 1, 1, (b - 1, d)), (c, -1, (b - 1, d))]);
    let mut tree = vec![Node::default(); 4 * cuts.len().next_power_of_two()];
    let (mut odd, mut rows_done) = (0, 0);
    for (row, change, columns) in edges.sorted_unstable_by_key(|edge| edge.0) {
        odd ^= tree[1].odd & (rows_done ^ row);
        rows_done = row;
        cover(&mut tree, 1, &cuts, columns, change);
    }
    // Bit e now counts the cells worth at least 2^e, so take away those that are worth more.
    odd %= 2 << k.ilog2();
    odd ^ odd >> 1
}

/// The search stops at small boards, and the formula takes the reference on from there.
fn sweep_matches_the_cells() {
    let mut rng = Rng::with_seed(0);
    for n in (1..=70).cycle().take(210) {
        let rectangles = (0..=n % 6).map(|_| rectangle(&mut rng, 1, n, n)).collect_vec();
        let k = rng.u32(1..=n);
        let text = to_input(n, k, &rectangles);
        assert_eq!(sweep(&rectangles, k), cell_by_cell(&text, cell_value), "{text}");
    }
}

fn to_input(n: u32, k: u32, rectangles: &[Rectangle]) -> String {
    let lines = rectangles.iter().map(|(a, b, c, d)| format!("{a} {b} {c} {d}")).join("\n");
    format!("{n} {} {k}\n{lines}\n", rectangles.len())
}

/// A rectangle in the rows `top..=bottom` and the columns `1..=right`. Its sides are often at the
/// border, or beside a multiple of a power of two.
fn rectangle(rng: &mut Rng, top: u32, bottom: u32, right: u32) -> Rectangle {
    let mut span = |least: u32, most: u32| {
        let ends = [(); 2].map(|()| {
            let (any, power) = (rng.u32(least..=most), 1 << rng.u32(..=most.ilog2()));
            let round = (any / power * power + rng.u32(0..=1)).clamp(least, most);
            pick([least, most, any, any, any, round, round, round], rng)
        });
        (ends[0].min(ends[1]), ends[0].max(ends[1]))
    };
    let ((a, c), (b, d)) = (span(top, bottom), span(1, right));
    (a, b, c, d)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (rows, columns) = pick(&[(2, 2), (3, 3), (2, 5), (5, 2)][..size.min(4)], rng);
    let n = u32::max(rows, columns);
    let rectangles = (0..rng.usize(1..=3)).map(|_| rectangle(rng, 1, rows, columns)).collect_vec();
    to_input(n, rng.u32(1..=n), &rectangles)
}

/// Gives the board this `value` by adding cells (2^e, 2^e). All `rectangles` must lie below those.
fn with_value(rng: &mut Rng, mut rectangles: Vec<Rectangle>, k: u32, value: u32) -> Vec<Rectangle> {
    let missing = sweep(&rectangles, k) ^ value;
    for power in (0..30).map(|e| 1 << e) {
        // A repeat changes nothing, and keeps the number of rectangles fixed.
        let cell = (power, power, power, power);
        rectangles.push(if missing & power != 0 { cell } else { rectangles[0] });
    }
    rng.shuffle(&mut rectangles);
    rectangles
}

/// Lost boards, boards that are won by a single bit, and some that are left as they fall.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([LARGEST, 1 << rng.u32(1..30), rng.u32(2..=LARGEST)], rng);
    let power = 1 << rng.u32(..=n.ilog2());
    let k = pick([1, n, power, n.min(2 * power - 1), power], rng);
    let is_aimed = 1 << k.ilog2() < n && rng.u32(..5) > 0;
    let top = if is_aimed { (1 << k.ilog2()) + 1 } else { 1 };
    let mut rectangles = (0..size * size).map(|_| rectangle(rng, top, n, n)).collect_vec();
    if is_aimed {
        let value = pick([0, 0, 1 << k.ilog2(), 1 << rng.u32(..=k.ilog2())], rng);
        rectangles = with_value(rng, rectangles, k, value);
    }
    to_input(n, k, &rectangles)
}

/// The most rectangles, none taller than `height`, and with hardly a coordinate in common.
fn largest(rng: &mut Rng, scale: usize, height: u32, value: u32) -> String {
    let rectangles = (30..50_000 * scale).map(|_| {
        let (a, b) = (rng.u32((1 << 29) + 1..=LARGEST), rng.u32(1..=LARGEST));
        (a, b, rng.u32(a..=LARGEST.min(a + height - 1)), rng.u32(b..=LARGEST))
    });
    let rectangles = rectangles.collect();
    to_input(LARGEST, LARGEST, &with_value(rng, rectangles, LARGEST, value))
}

/// Thin strips, flat and upright in turn, so each crosses half of the others and little is hidden.
fn lattice(rng: &mut Rng, scale: usize) -> String {
    let top = (1 << 29) + 1;
    let strips = (30..50_000 * scale).map(|index| {
        let (at, width) = (rng.u32(top..LARGEST - 99), rng.u32(..99));
        if index % 2 == 0 { (at, 1, at + width, LARGEST) } else { (top, at, LARGEST, at + width) }
    });
    let strips = strips.collect();
    to_input(LARGEST, LARGEST, &with_value(rng, strips, LARGEST, 0))
}

/// All rectangles have the same columns and share a row, so one count of covers passes 2^15.
fn stacked(rng: &mut Rng, scale: usize) -> String {
    let shared = LARGEST / 4 * 3;
    let rectangles = (30..50_000 * scale)
        .map(|_| (rng.u32((1 << 29) + 1..=shared), 1, rng.u32(shared..=LARGEST), LARGEST - 1));
    let rectangles = rectangles.collect();
    to_input(LARGEST, LARGEST, &with_value(rng, rectangles, LARGEST, 0))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SHARTI)
        .starts(&[
            "2 1 2\n1 2 2 2\n",
            "3 2 2\n1 3 1 3\n3 1 3 2\n",
            "3 2 2\n2 2 2 2\n1 3 2 3\n",
            "3 1 2\n2 3 3 3\n",
            "3 1 3\n3 1 3 3\n",
            "3 2 3\n3 1 3 3\n1 3 1 3\n",
        ])
        .validator(read)
        .generator(generate)
        .quick_inputs(60)
        .middle_generator(middle)
        .outcomes(&["Hamed", "Malek"])
        .reference(|text| {
            let (rectangles, k) = parse(text, read);
            winner(sweep(&rectangles, k))
        })
        .known_wrong("overlaps-cancel", overlaps_cancel)
        .known_wrong("parity-of-the-area", |text| winner(cell_by_cell(text, |_, _| 1)))
        .known_wrong("k-rounded-up", |text| {
            winner(cell_by_cell(text, |cell, k| cell_value(cell, k.next_power_of_two())))
        })
        .known_wrong("product-for-minimum", |text| {
            let value = |(i, j), k| cell_value((i, i), k) * cell_value((j, j), k);
            winner(cell_by_cell(text, value))
        })
        .worst_case("tall-and-lost", |rng, scale| largest(rng, scale, LARGEST, 0))
        .worst_case("flat-and-won-by-the-top-bit", |rng, scale| {
            largest(rng, scale, 100_000, 1 << 29)
        })
        .worst_case("lattice", lattice)
        .worst_case("stacked", stacked)
        .test("sweep-matches-the-cells", sweep_matches_the_cells)
        .checks_input()
        .refuses("k-past-n", "2 1 3\n1 1 2 2\n", "k")
        .refuses("off-the-board", "2 1 1\n1 1 3 2\n", "lie on the board")
        .refuses("corners-swapped", "2 1 1\n2 2 1 1\n", "hold a cell")
        .run()
}
