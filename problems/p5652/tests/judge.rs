//! Checks the range queries by playing each one out, token and values and all.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};

/// A prime with 7 as a primitive root, as large as `P * (B + 1) < 2^31 - 1` allows.
const LONG_MODULUS: u64 = 268_435_367;
const LONG_MULTIPLIER: u64 = 7;

/// The token's position counted from 1, the values from there to `r`, and the reach.
type Position = (usize, Vec<u32>, usize);
/// The ranges `(l, r)`, which count from 0. There may be 10^7, so they are made on demand.
type Queries = Box<dyn Iterator<Item = (usize, usize)>>;

static TOKEN: Rules<Position> = Rules::new(|(token, ahead, reach): &Position, moves| {
    for step in ahead.iter().take(reach + 1).positions(|&value| value > 0) {
        let (verb, target) = (if step == 0 { "stay on" } else { "move to" }, token + step);
        moves
            .at([step])
            .add(format_args!("{verb} #{target}"), land(target, &ahead[step..], *reach));
    }
})
.reader(|input| {
    let (values, reach, queries) = read(input);
    let starts = queries.enumerate().map(|(index, (l, r))| {
        judge::ensure_searchable(index < 1000);
        land(l + 1, &values[l..=r], reach)
    });
    starts.collect()
})
.show(|(token, ahead, m)| {
    format!("token on {token}, values from there {}, m = {m}", ahead.iter().join(" "))
})
.picture(|(token, ahead, reach)| {
    Picture::row(ahead)
        .labels((*token..).map(|number| format!("#{number}")))
        .mark(0, Mark::Token)
        .note(format!("stay or go up to {reach} right, onto a value above 0, and lower it by 1"))
})
.output(|queries| sum_of_squares(queries.iter().map(|query| TOKEN.wins(query))));

/// Puts the token on `target`, whose value is the first of `ahead`, and lowers that value.
fn land(target: usize, ahead: &[u32], reach: usize) -> Position {
    (target, [&[ahead[0].saturating_sub(1)], &ahead[1..]].concat(), reach)
}

/// The values, the reach and the queries.
fn read(input: &mut Validator) -> (Vec<u32>, usize, Queries) {
    let (n, m) = (input.count("n", 1..=1_000_000), input.int("m", 1..=1_000_000));
    let (q, is_listed) = (input.count("q", 1..=10_000_000), input.one_of("the type", 0..=1u8) == 0);
    input.ensure(n > 0, "n must be positive");
    input.ensure(!is_listed || q <= 1_000_000, "over 10^6 queries must be of type 1");
    input.end_line();
    let values = input.line(|input| input.ints("a value", n, 1..=1_000_000_000));
    input.ensure(!values.contains(&0), "a value must be positive");
    (values, m, if is_listed { read_ranges(input, n, q) } else { read_stream(input, n, q) })
}

/// The statement only implies `l <= r`, but published solutions rely on that.
fn read_ranges(input: &mut Validator, n: usize, q: usize) -> Queries {
    let range = |input: &mut Validator| {
        let l = input.one_of("l", 1..=n);
        (l - 1, input.one_of("r", l..=n) - 1)
    };
    Box::new(input.repeat(q, |input| input.line(range)).into_iter())
}

/// The statement's `AB < P` may be a misprint for `A, B < P`, so both must hold.
fn read_stream(input: &mut Validator, n: usize, q: usize) -> Queries {
    let [a, b, c, p] = ["A", "B", "C", "P"].map(|name| input.one_of(name, 0..=1u64 << 31));
    input.ensure(a.max(b).max(a * b).max(c) < p, "A, B, A * B and C must be below P");
    input.ensure(p * (b + 1) < (1 << 31) - 1, "P * (B + 1) must be below 2^31 - 1");
    input.end_line();
    let terms = std::iter::successors(Some(a), move |x| Some((x * b + c) % p)).skip(1);
    let ends = terms.map(move |x| x as usize % n);
    Box::new(ends.tuples().take(q).map(|(u, v)| (u.min(v), u.max(v))))
}

fn sum_of_squares(are_won: impl Iterator<Item = bool>) -> String {
    let won = (1u64..).zip(are_won).filter(|&(_, is_won)| is_won);
    format!("{}\n", won.fold(0, |sum, (i, _)| (sum + i * i) % (1 << 32)))
}

/// Numbers the forest of links `p -> last odd value before p - reach` by depth-first search.
/// Node `p + 1` stands for position `p`, and node 0 is a root above all the trees.
fn losing_chains(values: &[u32], reach: usize) -> impl Fn(usize, usize) -> bool {
    let n = values.len();
    let mut last_odd = vec![0; n + 1];
    let mut children = vec![Vec::new(); n + 1];
    for node in 1..=n {
        last_odd[node] = last_odd[node - 1];
        if values[node - 1] % 2 == 1 {
            last_odd[node] = node;
            children[last_odd[node.saturating_sub(reach + 1)]].push(node);
        }
    }
    let mut subtree = vec![0..0; n + 1];
    let (mut path, mut clock) = (vec![0], 0u32);
    while let Some(&node) = path.last() {
        if let Some(child) = children[node].pop() {
            clock += 1;
            subtree[child].start = clock;
            path.push(child);
        } else {
            subtree[node].end = clock + 1;
            path.pop();
        }
    }
    move |l, r| !subtree[l + 1].contains(&subtree[last_odd[r + 1]].start)
}

fn by_chains(text: &str, reach_used: fn(usize) -> usize) -> String {
    let (values, reach, queries) = parse(text, read);
    let first_wins = losing_chains(&values, reach_used(reach));
    sum_of_squares(queries.map(|(l, r)| first_wins(l, r)))
}

fn listed_queries(rng: &mut Rng, values: &[u32], reach: usize, q: usize) -> String {
    let n = values.len();
    let mut text = line([n, reach, q, 0]) + &line(values);
    for _ in 0..q {
        let (u, v) = (rng.usize(1..=n), rng.usize(1..=n));
        text += &line([u.min(v), u.max(v)]);
    }
    text
}

fn generated_queries(values: &[u32], reach: usize, q: usize, parameters: [u64; 4]) -> String {
    line([values.len(), reach, q, 1]) + &line(values) + &line(parameters)
}

fn queries_of_either_type(
    rng: &mut Rng,
    values: &[u32],
    reach: usize,
    q: usize,
    b_below_p: bool,
) -> String {
    if rng.bool() {
        return listed_queries(rng, values, reach, q);
    }
    let modulus_bits = rng.u32(0..31);
    let any = rng.u64(1..=1 << modulus_bits);
    let p = pick([any, any, awkward(rng, 1..=(1 << 31) - 2)], rng);
    let largest_b = ((1 << 31) - 2) / p - 1;
    let b = pick([largest_b, rng.u64(0..=largest_b)], rng);
    let b = if b_below_p { b % p } else { b };
    let a = rng.u64(0..=(p - 1) / b.max(1));
    generated_queries(values, reach, q, [a, b, rng.u64(..p), p])
}

fn generate(rng: &mut Rng, size: usize, b_below_p: bool) -> String {
    let n = rng.usize(1..=size + size / 2);
    let values = (0..n).map(|_| pick([1, 1, 2, 3, 3, 4], rng)).collect_vec();
    let reach = rng.usize(1..=n + 1).min(rng.usize(1..=4));
    // A lone query shows its outcome in the sum.
    let q = if rng.bool() { 1 } else { rng.usize(1..=3 * size) };
    queries_of_either_type(rng, &values, reach, q, b_below_p)
}

/// Enough queries for the sum to pass 2^32. A short reach or a short row makes many of them lost.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = pick([rng.usize(1..=20), rng.usize(1..=300 * size)], rng);
    let odd_percent = pick([0, 10, 50, 50, 90, 100, 100], rng);
    let values = (0..n).map(|_| {
        let half = pick([1, 500_000_000, rng.u32(1..=500_000_000)], rng);
        2 * half - u32::from(rng.u32(..100) < odd_percent)
    });
    let values = values.collect_vec();
    let reach = pick([1, 1, rng.usize(2..=10), rng.usize(1..=n), n, 1_000_000], rng);
    let q = rng.usize(1..=600 * size);
    queries_of_either_type(rng, &values, reach, q, true)
}

/// Values of nine digits or more, `odd_percent` of them odd.
fn full_values(rng: &mut Rng, scale: usize, odd_percent: u32) -> Vec<u32> {
    let value = |_| 2 * rng.u32(50_000_001..=500_000_000) - u32::from(rng.u32(..100) < odd_percent);
    (0..1_000_000 * scale).map(value).collect()
}

fn scattered(rng: &mut Rng, scale: usize, odd_percent: u32, reach: usize) -> String {
    let values = full_values(rng, scale, odd_percent);
    let parameters = [1, LONG_MULTIPLIER, 12_345, LONG_MODULUS];
    generated_queries(&values, reach, 10_000_000 * scale, parameters)
}

/// One odd value, a long even stretch, and a third of the row odd, all linked to that first one.
/// A walk back to the last odd value is slow here. Half of the queries start at the first.
fn long_even_stretch(rng: &mut Rng, scale: usize) -> String {
    let (n, q) = (1_000_000 * scale, 100_000 * scale);
    let values = (0..n).map(|index| if index == 0 || index > 2 * n / 3 { 1 } else { 2 });
    let ranges = (0..q).map(|_| {
        let r = pick([n, rng.usize(1..=n), rng.usize(1..=n)], rng);
        line([pick([1, 1, r, rng.usize(1..=r)], rng), r])
    });
    line([n, n / 3, q, 0]) + &line(values) + &ranges.collect::<String>()
}

/// A short period would keep the queries in the cache and flatter the benchmark.
/// The modulus is prime, so the period is the multiplier's order, which divides `P - 1`.
fn worst_case_queries_never_repeat() {
    let power = |exponent: u64| {
        let bits = (0..u64::BITS).rev().map(|bit| (exponent >> bit & 1) as u32);
        bits.fold(1, |x, bit| x * x % LONG_MODULUS * LONG_MULTIPLIER.pow(bit) % LONG_MODULUS)
    };
    let order = LONG_MODULUS - 1;
    assert_eq!(power(order), 1);
    for divisor in (2..).take_while(|d| d * d <= order).filter(|d| order % d == 0) {
        assert!(power(divisor) != 1 && power(order / divisor) != 1);
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TOKEN)
        .starts(&[
            "3 1 1 0\n2 2 1\n1 3\n",
            "3 1 1 0\n3 2 1\n1 3\n",
            "5 1 1 0\n2 2 3 2 1\n1 5\n",
            "5 2 1 0\n2 1 2 3 2\n1 5\n",
            "6 2 1 0\n3 2 1 3 2 2\n1 6\n",
            "8 2 1 0\n3 1 2 2 3 1 2 1\n1 8\n",
            "8 3 1 0\n3 2 1 2 3 2 2 2\n1 8\n",
        ])
        .validator(read)
        .generator(|rng, size| generate(rng, size, true))
        .generator_beyond_bounds(|rng, size| generate(rng, size, false))
        .middle_generator(middle)
        .outcomes_by(&["all lost", "some won"], |output| {
            vec![if output == "0\n" { "all lost" } else { "some won" }]
        })
        .reference(|text| by_chains(text, |reach| reach))
        .known_wrong("reach-one-short", |text| by_chains(text, |reach| reach - 1))
        // Two paths of 5 * 10^5 nodes: half of the queries are lost, with no pattern to predict.
        .worst_case("deep-paths", |rng, scale| scattered(rng, scale, 100, 1))
        .worst_case("random-parities", |rng, scale| scattered(rng, scale, 50, 1))
        .worst_case("wide-forest", |rng, scale| scattered(rng, scale, 90, 1000))
        .worst_case("no-links", |rng, scale| scattered(rng, scale, 100, 1_000_000 * scale))
        .worst_case("listed-queries", |rng, scale| {
            let values = full_values(rng, scale, 50);
            listed_queries(rng, &values, 2, 1_000_000 * scale)
        })
        .worst_case("long-even-stretch", long_even_stretch)
        .checks_input()
        .refuses("unknown-type", "1 1 1 2\n1\n1 1\n", "the type")
        .refuses("empty-value", "1 1 1 0\n0\n1 1\n", "a value")
        .refuses("range-past-the-end", "2 1 1 0\n1 1\n1 3\n", "a position")
        .refuses("modulus-of-zero", "2 1 1 1\n1 1\n0 0 0 0\n", "P must be positive")
        .test("queries-never-repeat", worst_case_queries_never_repeat)
        .run()
}
