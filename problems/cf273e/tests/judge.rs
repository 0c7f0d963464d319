//! Dima and Game from its rules: every starting position is listed and played out.

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, pick};
use judge::{Rng, Rules, Validator, parse};

const MODULUS: u64 = 1_000_000_007;

type Pair = (u64, u64);

static PAIRS: Rules<Vec<Pair>, Pair> = Rules::sum("pair", |&(l, r): &Pair, moves| {
    if r - l > 2 {
        let third = (r - l) / 3;
        moves.add("keep the middle third", (l + third, l + 2 * third));
        moves.add("drop the last third", (l, r - third));
    }
});

/// The number of pairs, and the largest number in one.
fn read(input: &mut Validator) -> (u16, u64) {
    input.line(|input| (input.int("n", 1..=1000), input.int("p", 1..=1_000_000_000)))
}

fn brute_force(text: &str) -> String {
    let (n, p) = parse(text, read);
    let count = (p * p.saturating_sub(1) / 2).checked_pow(n.into());
    judge::ensure_searchable(count.is_some_and(|count| count <= 1 << 22));
    let starts = (0..n).map(|_| (1..=p).tuple_combinations()).multi_cartesian_product();
    format!("{}\n", starts.filter(|start| PAIRS.wins(start)).count())
}

fn mex(a: usize, b: usize) -> usize {
    (0..).find(|&value| value != a && value != b).unwrap()
}

/// The differences below `p` at which a new Grundy value starts, and that value. It can change only
/// where an option's value does.
fn runs_below(p: u64) -> BTreeMap<u64, usize> {
    let mut runs = BTreeMap::from([(1, 0)]);
    let mut suspects = BTreeSet::from([3]);
    while let Some(d) = suspects.pop_first().filter(|&d| d < p) {
        let at = |d: u64| *runs.range(..=d).next_back().unwrap().1;
        let value = mex(at(d / 3), at(d - d / 3));
        if value != at(d - 1) {
            runs.insert(d, value);
            // The least differences whose short and long options reach `d`.
            suspects.extend([3 * d, (3 * d - 1) / 2]);
        }
    }
    runs
}

/// Pairs counted by Grundy value.
fn pairs_by_runs(p: u64) -> [u64; 4] {
    let pairs_from = |d: u64| u128::from(p - d) * u128::from(p - d + 1) / 2;
    let mut pairs = [0; 4];
    for ((start, value), (end, _)) in runs_below(p).into_iter().chain([(p, 0)]).tuple_windows() {
        pairs[value] += ((pairs_from(start) - pairs_from(end)) % u128::from(MODULUS)) as u64;
    }
    pairs.map(|count| count % MODULUS)
}

/// The same counts from a plain table, one difference at a time.
fn pairs_by_table(p: u64) -> [u64; 4] {
    let mut values = vec![0u8; p as usize];
    let mut pairs = [0; 4];
    for d in 1..values.len() {
        if d > 2 {
            values[d] = mex(values[d / 3].into(), values[d - d / 3].into()) as u8;
        }
        pairs[usize::from(values[d])] += p - d as u64;
    }
    pairs.map(|count| count % MODULUS)
}

/// Sequences of `n` pairs, counted by the xor of their values.
fn sequences(n: u16, pairs: [u64; 4]) -> [u64; 4] {
    (0..n).fold([1, 0, 0, 0], |ways, _| {
        let total = |xor: usize| (0..4).map(|last| ways[xor ^ last] * pairs[last]).sum::<u64>();
        [0, 1, 2, 3].map(|xor| total(xor) % MODULUS)
    })
}

fn answer(winning: &[u64]) -> String {
    format!("{}\n", winning.iter().sum::<u64>() % MODULUS)
}

fn reference(text: &str) -> String {
    let (n, p) = parse(text, read);
    answer(&sequences(n, pairs_by_runs(p))[1..])
}

fn xor_never_reaches_three(text: &str) -> String {
    let (n, p) = parse(text, read);
    answer(&sequences(n, pairs_by_runs(p))[1..3])
}

fn agrees_with_a_plain_table(solution: &judge::Solution) {
    for p in (1..300).chain([9_999, 1_000_003, 50_000_000]) {
        let expected = answer(&sequences(7, pairs_by_table(p))[1..]);
        assert_eq!(solution.run(&format!("7 {p}\n")), expected, "p = {p}");
        assert_eq!(pairs_by_runs(p), pairs_by_table(p), "p = {p}");
    }
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=size.div_ceil(3));
    let largest = [10 * size, 14, 7, 5][n - 1].min(5 * size * size);
    format!("{n} {}\n", rng.usize(1..=largest))
}

/// The runs grow geometrically, so `p` comes with every number of digits. Half the time it is at
/// the start of a run, where the last run is cut to nothing or to a difference or two.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([1, 2, 1000, rng.usize(1..=1000)], rng);
    let largest = 10u64.pow(size as u32 - 1);
    let (any, border) = (rng.u64(largest.div_ceil(10)..=largest), awkward(rng, 1..=largest));
    let last_start = runs_below(any).into_keys().max().unwrap();
    let p = if rng.bool() { last_start + rng.u64(..=2) } else { pick([largest, any, border], rng) };
    format!("{n} {p}\n")
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(brute_force)
        .nothing_to_explain(
            "it counts the winning sequences of pairs, and its input names none of them",
        )
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["zero", "positive"], |output| {
            vec![if output.trim() == "0" { "zero" } else { "positive" }]
        })
        .reference(reference)
        .known_wrong("xor-never-reaches-three", xor_never_reaches_three)
        .worst_case("largest", |_, scale| format!("{} 1000000000\n", 1000 * scale))
        .worst_case("one-into-the-last-run", |_, scale| format!("{} 884431706\n", 999 * scale))
        .worst_case("no-pairs", |_, scale| format!("{} 1\n", 1000 * scale))
        .slow_test("agrees-with-a-plain-table", agrees_with_a_plain_table)
        .checks_input()
        .refuses("oversized-p", "1 2000000000000000000\n", "p from 0")
        .run()
}
