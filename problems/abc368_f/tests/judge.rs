//! The dividing game searched from its rules.

use itertools::Itertools;
use judge::generate::{falling_primes, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const MOST_NUMBERS: usize = 100_000;
const LARGEST: u32 = 100_000;

static DIVIDING: Rules<Vec<u32>, u32> = Rules::sum("number", |&number: &u32, moves| {
    for divisor in divisors(number).filter(|&divisor| divisor < number) {
        moves.at([0]).add(format_args!("change to {divisor}"), divisor);
    }
})
.reader(|input| vec![read(input)])
.picture(|&number| Picture::row([number]))
.answers("Anna", "Bruno");

fn read(input: &mut Validator) -> Vec<u32> {
    let numbers = input.list("N", 1..=MOST_NUMBERS, "a number", 2..=LARGEST);
    input.ensure(!numbers.contains(&0), "a number must be positive, since everything divides 0");
    numbers
}

/// Divisors come in pairs, and the smaller of a pair is at most the square root.
fn divisors(number: u32) -> impl Iterator<Item = u32> {
    let small = (1..).take_while(move |&d| d <= number / d).filter(|d| number % d == 0);
    small.flat_map(|d| [d, number / d]).sorted().dedup()
}

/// With repeats, by trial division.
fn prime_factors(mut number: u32) -> Vec<u32> {
    let (mut factors, mut prime) = (vec![], 2);
    while prime * prime <= number {
        if number % prime == 0 {
            factors.push(prime);
            number /= prime;
        } else {
            prime += 1;
        }
    }
    factors.push(number);
    factors
}

fn grundy(number: u32) -> usize {
    prime_factors(number).len()
}

fn xor(numbers: &[u32], value: fn(u32) -> usize) -> usize {
    numbers.iter().fold(0, |sum, &number| sum ^ value(number))
}

fn answer(text: &str, value: fn(u32) -> usize) -> String {
    DIVIDING.answer_with(text, |numbers| xor(numbers, value) != 0)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let count = rng.usize(size.min(2)..=size.min(4));
    let tries = (0..3).map(|_| (0..count).map(|_| rng.u32(2..=6 * size as u32)).collect_vec());
    list(tries.find_or_last(|numbers| !DIVIDING.wins(numbers)).unwrap())
}

/// Makes the game lost, with a power of two for each of the at most 5 binary digits of the xor.
fn balanced(mut numbers: Vec<u32>) -> Vec<u32> {
    let xor = xor(&numbers, grundy);
    numbers.extend([1, 2, 4, 8, 16].iter().filter(|&bit| xor & bit != 0).map(|bit| 1 << bit));
    numbers
}

/// An end of the range, the largest prime or square of one, or a number with 16 factors. Or else
/// a power, or a product of two primes near the root, where trial division stops.
fn tricky(rng: &mut Rng) -> u32 {
    let special = pick([2, LARGEST, 99_991, 313 * 313, 65_536, 98_304], rng);
    let base = pick([2, 3, rng.u32(2..=46), rng.u32(2..=316)], rng);
    let power = base.pow(rng.u32(2..=LARGEST.ilog(base)));
    let primes = falling_primes(316).take(5).collect_vec();
    let product = (pick(&primes, rng) * pick(&primes, rng)) as u32;
    pick([special, special, power, product, rng.u32(2..=LARGEST)], rng)
}

/// Balanced numbers, with one more, or with two more that differ by one prime factor.
fn middle(rng: &mut Rng, size: usize) -> String {
    let mut numbers = balanced((0..rng.usize(1..=size.pow(3))).map(|_| tricky(rng)).collect());
    let extra = tricky(rng);
    let near_twin = extra / prime_factors(extra)[0];
    numbers.extend([extra, near_twin].into_iter().take(pick([0, 0, 1, 2], rng)).filter(|&n| n > 1));
    list(numbers)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&DIVIDING)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Anna", "Bruno"])
        .reference(|text| answer(text, grundy))
        .known_wrong("distinct-primes", |text| {
            answer(text, |number| prime_factors(number).iter().dedup().count())
        })
        .known_wrong("counts-divisors", |text| answer(text, |number| divisors(number).count() - 1))
        .known_wrong("table-one-short", |text| {
            answer(text, |number| if number < LARGEST { grundy(number) } else { 0 })
        })
        .known_wrong("misses-the-last-square", |text| {
            answer(text, |number| if number == 313 * 313 { 1 } else { grundy(number) })
        })
        .worst_case("largest-prime", |_, scale| list(vec![99_991; MOST_NUMBERS * scale - 1]))
        // No number has more divisors than these 128. The game is lost only with the last copy.
        .worst_case("most-divisors", |_, scale| list(vec![98_280; MOST_NUMBERS * scale]))
        .worst_case("every-number", |_, scale| {
            list(balanced((2..=LARGEST).rev().cycle().take(MOST_NUMBERS * scale - 5).collect()))
        })
        .checks_input()
        .refuses("zero", "1\n0\n", "a number")
        .refuses("number-beyond-the-sieve", "1\n10000001\n", "a number")
        .run()
}
