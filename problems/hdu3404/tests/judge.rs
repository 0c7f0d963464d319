//! Switch lights searched over whole grids, and a nim product of its own for the large ones.

use itertools::{Itertools, iproduct};
use judge::generate::{awkward, games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::collections::BTreeSet;
use std::process::ExitCode;
use std::sync::OnceLock;

const WON: &str = "Have a try, lxhgww.";
const LOST: &str = "Don't waste your time.";
const SIDE: u32 = 10_000;

/// The lamps that are on.
type Lamps = BTreeSet<(u32, u32)>;

static LIGHTS: Rules<Lamps> = Rules::new(|lamps: &Lamps, moves| {
    let (_, columns) = size_drawn(lamps);
    for &(x2, y2) in lamps {
        for (x1, y1) in iproduct!(1..=x2, 1..=y2) {
            // A set, so the corners of a flat rectangle are switched once.
            let corners = Lamps::from([(x1, y1), (x1, y2), (x2, y1), (x2, y2)]);
            moves.at(corners.iter().map(|&(x, y)| ((x - 1) * columns + y - 1) as usize));
            moves.add(format_args!("corners of ({x1},{y1})-({x2},{y2})"), lamps ^ &corners);
        }
    }
})
.reader(read)
.show(|lamps| match lamps.len() {
    0 => "all off".to_owned(),
    _ => lamps.iter().map(|(x, y)| format!("({x},{y})")).join(" "),
})
.picture(|lamps| {
    let (rows, columns) = size_drawn(lamps);
    if rows.max(columns) > 20 {
        let cells = lamps.iter().map(|(x, y)| format!("({x},{y})"));
        return Picture::row(cells).note("these lamps are on");
    }
    let cell = |x, y| if lamps.contains(&(x, y)) { "on" } else { "." };
    Picture::grid((1..=rows).map(|x| (1..=columns).map(move |y| cell(x, y))))
        .paint("on", Mark::Token)
        .note("switch a rectangle's corners; the bottom right one must be on; x is the row")
})
.answers(WON, LOST);

/// The rows and columns. At least 3 by 3, so that a small grid keeps its size as the lamps go out.
fn size_drawn(lamps: &Lamps) -> (u32, u32) {
    lamps.iter().fold((3, 3), |(rows, columns), &(x, y)| (x.max(rows), y.max(columns)))
}

/// The nim product of numbers below 2^`bits`, by Conway's rules for their halves.
fn by_halves(a: u32, b: u32, bits: u32) -> u32 {
    if bits == 1 {
        return a * b;
    }
    let (base, times) = (1 << (bits / 2), |a, b| by_halves(a, b, bits / 2));
    let high = times(a / base, b / base);
    let cross = times(a / base, b % base) ^ times(a % base, b / base);
    ((high ^ cross) * base) ^ times(a % base, b % base) ^ times(high, base / 2)
}

/// The xor of `times` over each bit of `a` and each bit of `b`.
fn bit_by_bit(a: u32, b: u32, times: impl Fn(usize, usize) -> u32) -> u32 {
    let mut sum = 0;
    for i in (0..16).filter(|i| a >> i & 1 == 1) {
        for j in 0..16 {
            sum ^= (b >> j & 1) * times(i, j);
        }
    }
    sum
}

fn nim_product(a: u32, b: u32) -> u32 {
    static OF_BITS: OnceLock<[[u32; 16]; 16]> = OnceLock::new();
    let row = |i: usize| std::array::from_fn(|j| by_halves(1 << i, 1 << j, 16));
    let of_bits = OF_BITS.get_or_init(|| std::array::from_fn(row));
    bit_by_bit(a, b, |i, j| of_bits[i][j])
}

fn total(lamps: &Lamps, value: fn(u32, u32) -> u32) -> u32 {
    lamps.iter().fold(0, |sum, &(x, y)| sum ^ value(x, y))
}

fn by_values(text: &str, value: fn(u32, u32) -> u32) -> String {
    LIGHTS.answer_with(text, |lamps| total(lamps, value) != 0)
}

/// The statement gives no least T or n.
fn read(input: &mut Validator) -> Vec<Lamps> {
    let lamp = |input: &mut Validator| (input.one_of("x", 1..=SIDE), input.one_of("y", 1..=SIDE));
    input.games("T", 1..=100, |input| {
        let n = input.line(|input| input.count("n", 1..=1000));
        let lamps = Lamps::from_iter(input.repeat(n, |input| input.line(lamp)));
        input.ensure(lamps.len() == n, "the lamps of a game must all differ");
        lamps
    })
}

fn to_input(rng: &mut Rng, count: usize, game: impl Fn(&mut Rng) -> Lamps) -> String {
    games((0..count).map(|_| {
        let mut lamps = Vec::from_iter(game(rng));
        rng.shuffle(&mut lamps);
        games(lamps.into_iter().map(|(x, y)| line([x, y])))
    }))
}

fn generate(rng: &mut Rng, size: usize, fewest: usize) -> String {
    to_input(rng, size.div_ceil(2), |rng| {
        let (width, height) = pick(&[(2, 2), (3, 3), (2, 5), (5, 2)][..size.min(4)], rng);
        let n = rng.usize(fewest..=size);
        let tries =
            (0..5).map(|_| (0..n).map(|_| (rng.u32(1..=width), rng.u32(1..=height))).collect());
        tries.find_or_last(|lamps| !LIGHTS.wins(lamps)).unwrap()
    })
}

/// `n` lamps, at least 2, of which the last two balance the others.
fn nearly_lost(rng: &mut Rng, n: usize, coordinate: fn(&mut Rng) -> u32) -> Lamps {
    let mut lamps = Lamps::new();
    while lamps.len() < n - 2 {
        lamps.insert((coordinate(rng), coordinate(rng)));
    }
    nearly_balance(rng, lamps)
}

/// Adds two lamps that make the value 0, or half the time a single bit.
fn nearly_balance(rng: &mut Rng, lamps: Lamps) -> Lamps {
    let missing = total(&lamps, nim_product) ^ (rng.u32(0..=1) << rng.u32(..16));
    loop {
        let (x, y) = (rng.u32(2..=SIDE), rng.u32(1..=SIDE));
        let rest = missing ^ nim_product(x, y);
        let pair = Lamps::from([(x, y), (1, rest)]);
        if (1..=SIDE).contains(&rest) && pair.is_disjoint(&lamps) {
            return &lamps | &pair;
        }
    }
}

/// Nearly all of the most lamps lie in one row, or in one column.
fn crowded_line(rng: &mut Rng) -> Lamps {
    let (shared, is_row) = (rng.u32(2..=SIDE), rng.bool());
    let places = (0..998).map(|index| 10 * index + rng.u32(1..=10));
    let lamps = places.map(|at| if is_row { (shared, at) } else { (at, shared) }).collect();
    nearly_balance(rng, lamps)
}

/// Lone lamps, and games at the ends of the bytes, in the far corner, or all over the grid.
fn middle(rng: &mut Rng, size: usize) -> String {
    let coordinates: [fn(&mut Rng) -> u32; 3] = [
        |rng| awkward(rng, 1..=SIDE.into()) as u32,
        |rng| SIDE - rng.u32(..20),
        |rng| pick([1, SIDE, 1 << rng.u32(..14), rng.u32(1..=SIDE)], rng),
    ];
    to_input(rng, 2 * size, |rng| {
        let coordinate = pick(coordinates, rng);
        match pick([1, 3, rng.usize(2..=2 * size * size), rng.usize(2..=20)], rng) {
            1 => Lamps::from([(coordinate(rng), coordinate(rng))]),
            n => nearly_lost(rng, n, coordinate),
        }
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&LIGHTS)
        .starts(&[
            "1\n2\n1 2\n2 1\n",
            "1\n2\n1 2\n2 3\n",
            "1\n2\n1 3\n2 2\n",
            "1\n3\n1 3\n2 1\n2 2\n",
            "1\n3\n1 2\n2 2\n2 3\n",
            "1\n3\n2 2\n3 1\n3 2\n",
            "1\n2\n2 1\n3 3\n",
        ])
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&[WON, LOST])
        .reference(|text| by_values(text, nim_product))
        .known_wrong("counted-from-0", |text| by_values(text, |x, y| nim_product(x - 1, y - 1)))
        .known_wrong("ordinary-product", |text| by_values(text, |x, y| x * y))
        .known_wrong("carry-less-product", |text| {
            by_values(text, |x, y| bit_by_bit(x, y, |i, j| 1 << (i + j)))
        })
        .known_wrong("products-of-14-bits", |text| {
            by_values(text, |x, y| nim_product(x, y) % (1 << 14))
        })
        .worst_case("nearly-lost", |rng, scale| {
            to_input(rng, 100 * scale, |rng| nearly_lost(rng, 1000, |rng| rng.u32(1..=SIDE)))
        })
        // Just below 2^13, where the coordinates have the most bits set.
        .worst_case("most-bits", |rng, scale| {
            to_input(rng, 100 * scale, |rng| nearly_lost(rng, 1000, |rng| 8191 - rng.u32(..64)))
        })
        .worst_case("crowded-lines", |rng, scale| to_input(rng, 16 * scale, crowded_line))
        .checks_input()
        .run()
}
