//! Fibonacci Nim searched from its rules.

use itertools::Itertools;
use judge::generate::{awkward, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::{iter::successors, process::ExitCode};

const MAX_HEAP: u64 = (1 << 31) - 1;

/// The stones left, and the most that the next move may take.
static HEAP: Rules<(u64, u64)> = Rules::new(|&(stones, most): &(u64, u64), moves| {
    for take in 1..=most {
        let left = stones - take;
        moves.stones(0, take).add(format_args!("take {take}"), (left, left.min(2 * take)));
    }
})
.reader(|input| read(input).into_iter().map(|n| (n, n - 1)).collect())
.show(|(stones, most)| format!("{stones} left, may take up to {most}"))
.picture(|&(stones, most)| {
    Picture::heaps([stones])
        .note(format!("take at most {most} now; then at most double the last take"))
})
.answers("First win", "Second win");

fn fibonacci() -> impl Iterator<Item = u64> {
    successors(Some((2, 3)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a)
}

fn read(input: &mut Validator) -> Vec<u64> {
    let heaps = input.repeat_until(Some("0"), |input| input.line(|it| it.int("n", 2..=MAX_HEAP)));
    // The statement has no such bound.
    input.ensure(heaps.len() <= 1000, "there are at most 1000 games");
    heaps
}

fn to_input(mut heaps: impl Iterator<Item = u64>) -> String {
    heaps.join("\n") + "\n0\n"
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input((0..size).map(|_| {
        let tries = (0..size).map(|_| rng.u64(2..=4 * (size * size) as u64));
        tries.find_or_last(|&stones| !HEAP.wins(&(stones, stones - 1))).unwrap()
    }))
}

/// Fibonacci numbers, their neighbours, and what 32-bit overflow makes of the larger ones.
fn near_fibonacci_heaps() -> Vec<u64> {
    let near = fibonacci().take(60).flat_map(|f| [f - 1, f, f + 1]).map(|n| n % (1 << 32));
    near.chain([MAX_HEAP]).filter(|n| (2..=MAX_HEAP).contains(n)).collect()
}

fn near_fibonacci(rng: &mut Rng, scale: usize) -> String {
    let heaps = near_fibonacci_heaps();
    to_input((0..100_000 * scale).map(|_| pick(&heaps, rng)))
}

/// Also sums of two Fibonacci numbers, which a test in floating point can take for a third,
/// and heaps that are a single bit or a usual prime away from one, which a narrow key drops.
fn middle(rng: &mut Rng, size: usize) -> String {
    let terms = fibonacci().take_while(|&f| f <= MAX_HEAP).collect_vec();
    let near = near_fibonacci_heaps();
    to_input((0..20 * size).map(|_| {
        let [f, g] = [(); 2].map(|()| pick(&terms, rng));
        let (one_bit_off, any) = (f ^ 1 << rng.u32(..31), rng.u64(2..=MAX_HEAP));
        let congruent = f + pick([1_000_003, 998_244_353, 1_000_000_007], rng);
        let border = awkward(rng, 2..=MAX_HEAP);
        let heaps = [f, f + g, one_bit_off, congruent, pick(&near, rng), border, any];
        pick(heaps, rng).clamp(2, MAX_HEAP)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&HEAP)
        .starts(&[
            "4\n0\n", "5\n0\n", "7\n0\n", "8\n0\n", "11\n0\n", "13\n0\n", "17\n0\n", "20\n0\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First win", "Second win"])
        .reference(|text| {
            HEAP.answer_with(text, |&(n, _)| fibonacci().find(|&f| f >= n) != Some(n))
        })
        .known_wrong("limit-not-doubled", |text| {
            HEAP.answer_with(text, |(n, _)| !n.is_power_of_two())
        })
        .worst_case("each-near-fibonacci", |_, scale| {
            to_input(near_fibonacci_heaps().into_iter().cycle().take(1000 * scale))
        })
        .worst_case_beyond_bounds("near-fibonacci", near_fibonacci)
        .worst_case_beyond_bounds("large-heaps", |rng, scale| {
            to_input((0..100_000 * scale).map(|_| rng.u64(1_000_000_000..=MAX_HEAP)))
        })
        .checks_input()
        .run()
}
