//! Nim played on every list of heaps that chance can deal.

use itertools::Itertools;
use judge::generate::{awkward, line, pick};
use judge::{Rng, Rules, Validator, ensure_searchable, parse};
use std::process::ExitCode;

/// A probability has six decimals, so it is a whole number of millionths.
const MILLION: u32 = 1_000_000;
const MOST_HEAPS: u64 = 1_000_000_000;

static NIM: Rules<Vec<usize>, usize> = Rules::sum("heap", |&heap: &usize, moves| {
    for take in 1..=heap {
        moves.add(format_args!("take {take}"), heap - take);
    }
});

fn read_millionths(input: &mut Validator) -> u32 {
    let word = input.word("a probability", "0123456789.", 1..=8);
    let chance: f64 = word.parse().unwrap_or(f64::NAN);
    input.ensure(chance <= 1.0, "a probability must be a number from 0 to 1");
    (chance * f64::from(MILLION)).round() as u32
}

/// The number of heaps, and the chance of each size.
fn read(input: &mut Validator) -> (u64, Vec<f64>) {
    let (n, x) = input.line(|input| (input.int("n", 1..=MOST_HEAPS), input.count("x", 1..=100)));
    let shares = input
        .line(|input| [vec![read_millionths(input)], input.repeat(x, read_millionths)].concat());
    input.ensure(shares.iter().sum::<u32>() == MILLION, "the probabilities must add up to 1");
    (n, shares.into_iter().map(|share| f64::from(share) / f64::from(MILLION)).collect())
}

fn brute_force(text: &str) -> String {
    let (n, chances) = parse(text, read);
    ensure_searchable((chances.len() as f64).powf(n as f64) <= 20_000.0);
    let deals = (0..n).map(|_| 0..chances.len()).multi_cartesian_product();
    let chance_of = |heaps: Vec<usize>| heaps.iter().map(|&heap| chances[heap]).product::<f64>();
    let won = deals.filter(|heaps| NIM.wins(heaps)).fold(0.0, |sum, heaps| sum + chance_of(heaps));
    format!("{won:.10}\n")
}

/// The distribution of the xor of `n` heaps, by repeated squaring. `keep` may alter each product.
fn xor_chances(n: u64, chances: &[f64], keep: &dyn Fn(&mut [f64])) -> Vec<f64> {
    let length = chances.len().next_power_of_two();
    let convolve = |a: &[f64], b: &[f64]| {
        let mut product = vec![0.0; length];
        for (x, of_x) in a.iter().enumerate() {
            b.iter().enumerate().for_each(|(y, of_y)| product[x ^ y] += of_x * of_y);
        }
        keep(&mut product);
        product
    };
    (0..=n.ilog2()).rev().fold(vec![1.0], |so_far, bit| {
        let doubled = convolve(&so_far, &so_far);
        if n >> bit & 1 == 1 { convolve(&doubled, chances) } else { doubled }
    })
}

/// Each product is scaled to a total of 1, so that rounding errors do not grow.
fn losing_chance(n: u64, chances: &[f64]) -> f64 {
    xor_chances(n, chances, &|product| {
        let total: f64 = product.iter().sum();
        product.iter_mut().for_each(|chance| *chance /= total);
    })[0]
}

fn answer(text: &str, losing_chance: fn(u64, &[f64]) -> f64) -> String {
    let (n, chances) = parse(text, read);
    format!("{:.10}\n", 1.0 - losing_chance(n, &chances))
}

fn xors_above_x_dropped(n: u64, chances: &[f64]) -> f64 {
    xor_chances(n, chances, &|product| product[chances.len()..].fill(0.0))[0]
}

fn single_precision(n: u64, chances: &[f64]) -> f64 {
    let round = |list: &mut [f64]| list.iter_mut().for_each(|it| *it = f64::from(*it as f32));
    let mut chances = chances.to_vec();
    round(&mut chances);
    xor_chances(n, &chances, &round)[0]
}

fn uniform_when_many(n: u64, chances: &[f64]) -> f64 {
    let xors = chances.len().next_power_of_two();
    if n > 1_000_000 { 1.0 / xors as f64 } else { losing_chance(n, chances) }
}

/// Each of `shares` is a size and its millionths. The other sizes up to `x` never come.
fn to_input(n: u64, x: usize, shares: impl IntoIterator<Item = (usize, u32)>) -> String {
    let mut millionths = vec![0; x + 1];
    shares.into_iter().for_each(|(size, share)| millionths[size] += share);
    let decimal = |share: u32| format!("{}.{:06}", share / MILLION, share % MILLION);
    format!("{n} {x}\n{}", line(millionths.into_iter().map(decimal)))
}

/// Shares out `total` millionths among `sizes` at random.
fn share_out(rng: &mut Rng, total: u32, sizes: Vec<usize>) -> Vec<(usize, u32)> {
    let cuts = (1..sizes.len()).map(|_| rng.u32(..=total)).chain([0, total]).sorted();
    sizes.into_iter().zip(cuts.tuple_windows().map(|(from, to)| to - from)).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=size.min(5));
    // The fewer the heaps, the larger the search can afford them.
    let x = rng.usize(1..=[100, 20, 7, 4, 2][n - 1].min(2 * size));
    let sizes = (0..rng.usize(1..=2 * x)).map(|_| rng.usize(..=x)).collect();
    to_input(n as u64, x, share_out(rng, MILLION, sizes))
}

/// Most distributions are level after a few dozen heaps, whatever `n` is. One with rare sizes beside
/// a few common ones is not, so here the exact number of heaps still matters.
fn middle(rng: &mut Rng, size: usize) -> String {
    let x = pick([100, 64, 63, rng.usize(1..=10 * size)], rng);
    let sizes =
        |rng: &mut Rng, count| (0..count).map(|_| pick([x, rng.usize(..=x)], rng)).collect();
    let (common_count, rare_count) = (pick([1, 1, 2, 4, 200], rng), pick([1, 3, 20], rng));
    let (common, rare) = (sizes(rng, common_count), sizes(rng, rare_count));
    let rare_total = pick([0, 1, 20, 1000], rng);
    let levelling = u64::from(2 * MILLION / rare_total.max(1));
    let n = pick([awkward(rng, 1..=MOST_HEAPS), rng.u64(1..=levelling), rng.u64(1..=8)], rng);
    let shares = [share_out(rng, MILLION - rare_total, common), share_out(rng, rare_total, rare)];
    to_input(n, x, shares.concat())
}

/// No even number of these sizes has the xor of an odd number of them.
fn odd_sizes(rng: &mut Rng, n: u64, scale: usize) -> String {
    to_input(n, 100 * scale, share_out(rng, MILLION, (1..100 * scale).step_by(2).collect()))
}

/// Seven bits that each change once in a million heaps.
fn slow_to_level(n: u64, scale: usize) -> String {
    let rare = (0..7).map(|bit| (1 << bit, 1));
    to_input(n, 100 * scale, rare.chain([(0, MILLION - 7)]))
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("the heaps are random, so its input names no position")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .middle_generator(middle)
        .reference(|text| answer(text, losing_chance))
        .known_wrong("xors-above-x-dropped", |text| answer(text, xors_above_x_dropped))
        .known_wrong("uniform-when-many", |text| answer(text, uniform_when_many))
        .known_wrong("single-precision", |text| answer(text, single_precision))
        .known_wrong("signs-dropped", |text| {
            // An even power has no sign.
            answer(text, |n, it| losing_chance(if n > 1000 { n + n % 2 } else { n }, it))
        })
        .known_wrong("fewer-heaps", |text| {
            answer(text, |n, it| losing_chance(n.min(5000 + n % 2), it))
        })
        .worst_case("every-size", |rng, scale| {
            let shares = share_out(rng, MILLION, (0..=100 * scale).collect());
            to_input(MOST_HEAPS, 100 * scale, shares)
        })
        .worst_case("odd-sizes-even-count", |rng, scale| odd_sizes(rng, MOST_HEAPS, scale))
        // All 29 bits are set, which costs repeated squaring the most products.
        .worst_case("odd-sizes-odd-count", |rng, scale| odd_sizes(rng, (1 << 29) - 1, scale))
        .worst_case("half-level", |_, scale| slow_to_level(1_000_000, scale))
        .worst_case("nearly-level", |_, scale| slow_to_level(4_500_000, scale))
        .worst_case("xor-of-127", |_, scale| {
            to_input(MOST_HEAPS, 100 * scale, [(63, MILLION / 2), (64, MILLION / 2)])
        })
        .checks_input()
        .refuses("total-is-not-1", "2 1\n0.5 0.25\n", "add up to 1")
        .refuses("negative-probability", "2 2\n-0.5 1 0.5\n", "a probability")
        .run()
}
