//! Alice and Bob from its rules: every missing difference is tried.

use std::collections::BTreeSet;
use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const LARGEST: u32 = 1_000_000_000;

type Set = BTreeSet<u32>;

static DIFFERENCES: Rules<Set> = Rules::new(|set: &Set, moves| {
    // Pairs that give no move cost time too, and the search does not count them.
    judge::ensure_searchable(set.len() <= 100);
    for (small, large) in set.iter().tuple_combinations().unique_by(|&(a, b)| b - a) {
        let difference = large - small;
        if !set.contains(&difference) {
            let next = set.iter().copied().chain([difference]).collect();
            moves.at(has_cells(set).then_some(difference as usize - 1));
            moves.add(format_args!("add {large} - {small} = {difference}"), next);
        }
    }
})
.reader(read)
.show(|set| set.iter().join(" "))
.picture(picture)
.answers("Alice", "Bob");

/// Whether the picture has a cell for each number up to the largest, written or not.
fn has_cells(set: &Set) -> bool {
    set.last() <= Some(&40)
}

fn picture(set: &Set) -> Picture {
    if !has_cells(set) {
        return Picture::row(set);
    }
    let numbers = (1..=set.last().copied().unwrap_or(0)).collect_vec();
    let cells = Picture::grid(numbers.chunks(8)).axes(0..0, 0..0);
    set.iter()
        .fold(cells, |cells, &number| cells.mark(number as usize - 1, Mark::Token))
        .note("the marked numbers are on the board; add a difference of two of them")
}

fn read(input: &mut Validator) -> Vec<Set> {
    let numbers = input.list("n", 2..=100, "a number", 1..=LARGEST);
    input.ensure(numbers.iter().all_unique(), "the numbers all differ");
    input.ensure(!numbers.contains(&0), "the numbers are positive");
    vec![Set::from_iter(numbers)]
}

/// Finds the step among the divisors of the smallest number, without Euclid's algorithm.
fn wins_by_trial_division(set: &Set) -> bool {
    let (smallest, largest) = (set.first().unwrap(), set.last().unwrap());
    let low = (1..).take_while(|d| d * d <= *smallest).filter(|d| smallest % d == 0);
    let divisors = low.flat_map(|d| [d, smallest / d]);
    let step = divisors.filter(|d| set.iter().all(|number| number % d == 0)).max().unwrap();
    largest / step % 2 != set.len() as u32 % 2
}

/// `n` of the first `range` multiples of `step`, in any order.
fn multiples(rng: &mut Rng, n: usize, range: u32, step: u32) -> String {
    let factors = std::iter::repeat_with(|| rng.u32(1..=range)).unique().take(n);
    list(factors.map(|factor| factor * step))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let range = size / 2 + 4;
    let (n, step) = (rng.usize(2..=range.min(5)), pick([1, 2, 3, 4, 6], rng));
    multiples(rng, n, range as u32, step)
}

/// Each number lacks another prime that all the rest have, so every one is needed for the gcd.
fn each_lacks_a_prime(rng: &mut Rng) -> String {
    let mut primes = [2, 3, 5, 7, 11, 13, 17, 19, 23][..rng.usize(3..=9)].to_vec();
    rng.shuffle(&mut primes);
    primes.truncate(rng.usize(3..=primes.len()));
    let product: u32 = primes.iter().product();
    let step = awkward(rng, 1..=(LARGEST / product).into()) as u32;
    list(primes.iter().map(|prime| product / prime * step))
}

/// One number, in any place, halves the step of all the others.
fn one_halves_the_step(rng: &mut Rng, n: usize, step: u32) -> String {
    let pairs = LARGEST / step / 2;
    let evens = std::iter::repeat_with(|| 2 * rng.u32(1..=pairs)).unique();
    let mut factors = evens.take((n - 1).min(pairs as usize)).collect_vec();
    factors.insert(rng.usize(..=factors.len()), 2 * rng.u32(1..=pairs) - 1);
    list(factors.iter().map(|factor| factor * step))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let step = pick([1, 2, 1 << rng.u32(..23), 2 * rng.u32(1..=5000), LARGEST / 100], rng);
    let n = pick([2, 3, 10 * size], rng);
    match rng.u32(..4) {
        0 | 1 => each_lacks_a_prime(rng),
        2 => one_halves_the_step(rng, n, step),
        _ => multiples(rng, n, LARGEST / step, step),
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&DIFFERENCES)
        .starts(&[
            "3\n2 5 6\n",
            "3\n5 6 7\n",
            "3\n4 10 12\n",
            "3\n6 9 21\n",
            "3\n4 10 16\n",
            "4\n3 7 8 10\n",
            "3\n6 15 27\n",
        ])
        .generator(generate)
        .quick_inputs(120)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| DIFFERENCES.answer_with(text, wins_by_trial_division))
        .worst_case("longest-play", |_, _| list([1, LARGEST]))
        .worst_case("fibonacci", |_, _| list([701_408_733, 433_494_437]))
        .worst_case("random", |rng, scale| multiples(rng, 100 * scale, LARGEST, 1))
        .worst_case("nothing-missing", |rng, _| multiples(rng, 100, 100, LARGEST / 100))
        .worst_case("one-missing", |_, _| list((1..=99).map(|k| (k + 1) * (LARGEST / 100))))
        .worst_case("last-breaks-the-step", |_, scale| {
            list((1..100 * scale as u32).map(|k| LARGEST - 1024 * k).chain([1]))
        })
        // The costliest for a gcd that subtracts, or that counts down from the smallest number.
        .worst_case("largest-numbers", |_, scale| {
            list((0..100 * scale as u32).map(|k| LARGEST - k))
        })
        .checks_input()
        .refuses("zero", "2\n0 2\n", "a number")
        .run()
}
