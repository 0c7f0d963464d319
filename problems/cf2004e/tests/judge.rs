//! Not a Nim Problem searched from its rules.
//!
//! Random piles are nearly always won, so large games get two piles that cancel the rest.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, equal_keys, falling_primes, games, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const PILES: usize = 300_000;
const LARGEST: usize = 10_000_000;
const ROOT_OF_LARGEST: u64 = 3162;

static COPRIME: Rules<Vec<usize>, usize> = Rules::sum("pile", |&pile: &usize, moves| {
    for take in (1..=pile).filter(|&take| gcd(pile, take) == 1) {
        moves.stones(0, take).add(format_args!("take {take}"), pile - take);
    }
})
.reader(read)
.picture(|&pile| {
    Picture::heaps([pile]).note("the amount taken and the pile's size may share no factor but 1")
})
.answers("Alice", "Bob");

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn read(input: &mut Validator) -> Vec<Vec<usize>> {
    let games = input.games("t", 1..=10_000, |it| it.list("n", 1..=PILES, "a pile", 1..=LARGEST));
    input.ensure(games.iter().map(Vec::len).sum::<usize>() <= PILES, "at most 300000 piles in all");
    games
}

/// The primes up to `largest`, after a 1, so that a prime's index is its rank.
fn ranked(largest: usize) -> Vec<usize> {
    let (mut primes, mut is_composite) = (vec![1, 2], vec![false; largest / 2 + 1]);
    let mut n = 3;
    while n <= largest {
        if !is_composite[n / 2] {
            primes.push(n);
            let mut multiple = n.saturating_mul(n);
            while multiple <= largest {
                is_composite[multiple / 2] = true;
                multiple += 2 * n;
            }
        }
        n += 2;
    }
    primes
}

/// The xor of the values, each found by a binary search or by trial division. Equal piles cancel.
fn xor(piles: &[usize], primes: &[usize]) -> usize {
    let value = |pile: usize| match pile {
        1 => 1,
        _ if pile % 2 == 0 => 0,
        _ => primes
            .binary_search(&pile)
            .unwrap_or_else(|_| (2..).find(|&rank| pile % primes[rank] == 0).unwrap()),
    };
    let counts = piles.iter().sorted_unstable().dedup_with_count();
    counts.filter(|(count, _)| count % 2 == 1).fold(0, |xor, (_, &pile)| xor ^ value(pile))
}

fn reference(text: &str) -> String {
    let primes = ranked(COPRIME.starts(text).into_iter().flatten().max().unwrap_or(0));
    COPRIME.answer_with(text, |piles| xor(piles, &primes) != 0)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let odd = |rng: &mut Rng| 2 * rng.usize(..=size) + usize::from(rng.u32(..5) > 0);
        let tries = (0..4).map(|_| (0..rng.usize(1..=3)).map(|_| odd(rng).max(1)).collect_vec());
        list(tries.find_or_last(|piles| !COPRIME.wins(piles)).unwrap())
    }))
}

/// Games with these numbers of piles, which in turn are lost and have a xor of just one bit.
fn cancelling(rng: &mut Rng, sizes: &[usize], largest: usize) -> String {
    let primes = ranked(largest);
    let top_bit = (primes.len() - 1).ilog2();
    games(sizes.iter().enumerate().map(|(game, &piles)| {
        let pile = |_| pick([pick(&primes, rng), rng.usize(1..=largest)], rng);
        // A table that is too short misses the largest pile or the last prime.
        let ends = [largest, primes[primes.len() - 1]];
        let mut piles = (4..piles).map(pile).chain(ends).collect_vec();
        let rest = xor(&piles, &primes) ^ (game % 2) << rng.u32(..=top_bit);
        let with_value = |value: usize| if value < 2 { 2 - value } else { primes[value] };
        piles.extend([rest & 1 << top_bit, rest & !(1 << top_bit)].map(with_value));
        list(piles)
    }))
}

/// No composite is costlier to factor by trial than a product of two primes near the bound's root.
/// Each is worth its smaller prime, so a pile of that prime cancels it.
fn hardest_composites(rng: &mut Rng, scale: usize) -> String {
    let primes = falling_primes(ROOT_OF_LARGEST).take(60).collect_vec();
    let mut is_unpaired = vec![false; primes.len()];
    let product = |_| {
        let (a, b) = (rng.usize(..primes.len()), rng.usize(..primes.len()));
        is_unpaired[a.max(b)] ^= true;
        primes[a] * primes[b]
    };
    let mut piles = (primes.len()..PILES * scale).map(product).collect_vec();
    piles.extend(primes.iter().zip(is_unpaired).map(|(&prime, odd)| if odd { prime } else { 2 }));
    games([list(piles)])
}

/// One huge lost game, and then the most games that can follow it.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let tiny = vec![4; 10_000 * scale - 1];
    cancelling(rng, &[vec![PILES * scale - 4 * tiny.len()], tiny].concat(), LARGEST)
}

/// An odd count past 16 bits wins the first game, and cancels other piles in the next two.
fn odd_counts(rng: &mut Rng, scale: usize) -> String {
    let odd = ODD_PAST_16_BITS;
    let counts: [&[(u32, usize)]; 3] =
        [&[(7, odd)], &[(5, odd), (1, 1), (3, 1)], &[(3, odd), (9, 2 * odd - 1)]];
    games(counts.repeat(scale).into_iter().map(|counts| list(equal_keys(rng, counts.to_vec()))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COPRIME)
        .starts(&[
            "1\n2\n2 3\n",
            "1\n2\n3 3\n",
            "1\n2\n4 5\n",
            "1\n2\n3 9\n",
            "1\n3\n1 5 6\n",
            "1\n3\n3 5 7\n",
            "1\n3\n1 3 5\n",
            "1\n3\n5 6 9\n",
        ])
        .generator(generate)
        .quick_inputs(60)
        .middle_generator(|rng, size| cancelling(rng, &[4 + size, 4].repeat(10), 99 * size.pow(3)))
        .outcomes(&["Alice", "Bob"])
        .reference(reference)
        .worst_case("large-then-tiny", large_then_tiny)
        .worst_case("many-games", |rng, scale| cancelling(rng, &vec![30; 10_000 * scale], LARGEST))
        .worst_case("hardest-composites", hardest_composites)
        .worst_case("odd-counts", odd_counts)
        .checks_input()
        .refuses("huge-pile", "1\n1\n100000001\n", "a pile")
        .run()
}
