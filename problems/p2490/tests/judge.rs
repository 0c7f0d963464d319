//! Checks the count by playing out every placement of the pieces on a short strip.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::pick;
use judge::{Rng, Rules, Validator, parse};

const MODULUS: u64 = 1_000_000_007;

/// The cells of the pieces from left to right (white at even indexes), whether White moves, and
/// the most pieces that a turn may slide.
type Position = (Vec<usize>, bool, usize);

static STRIP: Rules<Position> = Rules::new(|&(ref cells, white_moves, most): &Position, moves| {
    // Each piece's destinations, staying included. The piece in its way is always an enemy.
    let destinations = (0..cells.len()).map(|i| match (i % 2 == 0, white_moves) {
        (true, true) => cells[i]..cells[i + 1],
        (false, false) => cells[i - 1] + 1..cells[i] + 1,
        _ => cells[i]..cells[i] + 1,
    });
    for next in destinations.multi_cartesian_product() {
        let moved = next.iter().zip(cells).filter(|(a, b)| a != b).count();
        if (1..=most).contains(&moved) {
            moves.add(format_args!("slide {moved} pieces"), (next, !white_moves, most));
        }
    }
});

/// The numbers of cells and of pieces, and the most pieces that a turn may slide.
fn read(input: &mut Validator) -> (usize, usize, usize) {
    input.line(|input| {
        let (n, k) = (input.int("n", 2..=10_000), input.int("k", 2..=100));
        input.ensure(k % 2 == 0 && k <= n, "k must be even, and at most n");
        let d = input.int("d", 1..=k);
        input.ensure(d > 0, "d must be positive");
        (n, k, d)
    })
}

fn brute_force(text: &str) -> String {
    let (n, k, d) = parse(text, read);
    let won = (0..n).combinations(k).filter(|cells| STRIP.wins(&(cells.clone(), true, d)));
    format!("{}\n", won.count())
}

/// The textbook table over bits, where a lost position has a multiple of `step(d)` in each bit.
fn count_by_bits(text: &str, step: fn(usize) -> usize) -> String {
    let (n, k, d) = parse(text, read);
    let mut choose = vec![vec![0; k + 1]; n + 1];
    choose[0][0] = 1;
    for i in 1..=n {
        choose[i][0] = 1;
        for j in 1..=k {
            choose[i][j] = (choose[i - 1][j - 1] + choose[i - 1][j]) % MODULUS;
        }
    }
    let (heaps, empty) = (k / 2, n - k);
    let mut by_sum = vec![0; empty + 1];
    by_sum[0] = 1;
    for bit in (0..).take_while(|bit| 1 << bit <= empty) {
        let mut next = vec![0; empty + 1];
        for ones in (0..=heaps).step_by(step(d)) {
            for sum in ones << bit..=empty {
                let ways = by_sum[sum - (ones << bit)] * choose[heaps][ones];
                next[sum] = (next[sum] + ways) % MODULUS;
            }
        }
        by_sum = next;
    }
    let lost: u64 =
        (0..=empty).map(|sum| by_sum[sum] * choose[n - heaps - sum][heaps] % MODULUS).sum();
    format!("{}\n", (choose[n][k] + MODULUS - lost % MODULUS) % MODULUS)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let k = 2 * rng.usize(1..=size.div_ceil(3));
    let empty = rng.usize(0..=size.min(12 - k));
    // A reach of half the pieces or more is all one game, so favour the smaller ones.
    let d = rng.usize(1..=k).min(rng.usize(1..=k));
    format!("{} {k} {d}\n", k + empty)
}

/// Strips that are full, longest, or just long enough for one more bit in a heap.
fn middle(rng: &mut Rng, size: usize) -> String {
    let k = 2 * pick([1, 50, rng.usize(1..=5), rng.usize(1..=5 * size)], rng);
    let d = pick([1, (k / 2 - 1).max(1), k / 2, k, rng.usize(1..=k.div_ceil(4))], rng);
    let room_for_a_bit = ((d + 1) << rng.u32(..13)) - rng.usize(0..=1);
    let empty = pick([rng.usize(0..=1), 10_000, room_for_a_bit, rng.usize(..1000 * size)], rng);
    format!("{} {k} {d}\n", (k + empty).min(10_000))
}

fn long_strip(scale: usize, k: usize, d: usize) -> String {
    format!("{} {k} {d}\n", 10_000 * scale)
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain("it counts the winning placements, and its input names none of them")
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output == "0\n" { "zero" } else { "positive" }]
        })
        .reference(|text| count_by_bits(text, |d| d + 1))
        .known_wrong("plain-nim", |text| count_by_bits(text, |_| 2))
        .known_wrong("multiples-of-d", |text| count_by_bits(text, |d| d))
        .worst_case("one-piece-a-turn", |_, scale| long_strip(scale, 100, 1))
        .worst_case("two-pieces-a-turn", |_, scale| long_strip(scale, 100, 2))
        .worst_case("all-but-one-piece", |_, scale| long_strip(scale, 100, 49))
        .worst_case("every-piece", |_, scale| long_strip(scale, 100, 100))
        .worst_case("one-pair", |_, scale| long_strip(scale, 2, 1))
        // Two equal heaps reach 4998, the largest in any lost placement.
        .worst_case("two-pairs", |_, scale| long_strip(scale, 4, 1))
        // The least d at which only empty heaps lose.
        .worst_case("every-own-piece", |_, scale| long_strip(scale, 100, 50))
        // The shortest strip on which bit 12 counts.
        .worst_case("top-bit-just-fits", |_, _| format!("{} 100 1\n", 100 + (2 << 12)))
        .checks_input()
        .refuses("odd-k", "5 3 1\n", "even")
        .refuses("more-pieces-than-cells", "3 4 1\n", "k from 0 to 3")
        .refuses("no-piece-may-move", "4 2 0\n", "d must be positive")
        .run()
}
