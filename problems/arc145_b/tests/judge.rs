//! AB Game from its rules: each starting size is searched as a game of its own.

use std::process::ExitCode;

use judge::generate::{awkward, line, pick};
use judge::{Picture, Rng, Rules, Validator, ensure_searchable, parse};

const MOST: u64 = 1_000_000_000_000_000_000;
const MOST_SEARCHED: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Heap {
    stones: u64,
    a: u64,
    b: u64,
    is_alices_turn: bool,
}

static AB_GAME: Rules<Heap> = Rules::new(|&heap: &Heap, moves| {
    let unit = if heap.is_alices_turn { heap.a } else { heap.b };
    for take in (1..=heap.stones / unit).map(|times| times * unit) {
        let (stones, is_alices_turn) = (heap.stones - take, !heap.is_alices_turn);
        let next = Heap { stones, is_alices_turn, ..heap };
        moves.stones(0, take).add(format_args!("take {take}"), next);
    }
})
.partisan(|heap| if heap.is_alices_turn { "Alice" } else { "Bob" })
.read(every_size)
.show(|Heap { stones, a, b, .. }| format!("a heap of {stones}, A = {a}, B = {b}"))
.picture(|Heap { stones, a, b, .. }| {
    Picture::heaps([stones]).note(format_args!("Alice takes multiples of {a}, and Bob of {b}"))
})
.output(|heaps| line([heaps.iter().filter(|heap| AB_GAME.wins(heap)).count()]));

fn read(input: &mut Validator) -> [u64; 3] {
    let [n, a, b] = input.line(|input| ["N", "A", "B"].map(|name| input.int(name, 1..=MOST)));
    input.ensure(n > 0 && a > 0 && b > 0, "N, A and B must be positive");
    [n, a, b]
}

fn every_size(text: &str) -> Vec<Heap> {
    let [largest, a, b] = parse(text, read);
    ensure_searchable(largest <= MOST_SEARCHED);
    (1..=largest).map(|stones| Heap { stones, a, b, is_alices_turn: true }).collect()
}

/// The answer if `count` were the truth about N, A and B.
fn by_rule(count: fn(i128, i128, i128) -> i128) -> impl Fn(&str) -> String {
    move |text| {
        let [n, a, b] = parse(text, read).map(i128::from);
        line([count(n, a, b)])
    }
}

/// Takes the lost sizes away: those below A, and those whose remainder is at least B.
fn all_but_the_lost(n: i128, a: i128, b: i128) -> i128 {
    let high_remainders_below = |end: i128| end / a * (a - b).max(0) + (end % a - b).max(0);
    let end = a.max(n + 1);
    end - a - (high_remainders_below(end) - high_remainders_below(a))
}

/// The page's formula, with `k` won sizes to a block and no test for N < A.
fn by_blocks(n: i128, a: i128, k: i128) -> i128 {
    (n / a - 1) * k + k.min(n % a + 1)
}

fn through_doubles(n: i128, a: i128, b: i128) -> i128 {
    let [n, a, b] = [n, a, b].map(|number| number as f64 as i128);
    all_but_the_lost(n, a, b)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let size = size as u64;
    let (a, b) = (rng.u64(1..=2 + size), rng.u64(1..=2 + size));
    let most = pick([a + 1, 5 * size, 5 * size, 5 * size], rng);
    line([rng.u64(1..=most), a, b])
}

/// A and B are far apart or nearly equal, and N is near the start or the end of a run of won sizes.
fn middle(rng: &mut Rng, _: usize) -> String {
    let near = |rng: &mut Rng, number: u64| (number + rng.u64(0..=2)).clamp(2, MOST + 1) - 1;
    let a = awkward(rng, 1..=MOST);
    let b = pick([awkward(rng, 1..=MOST), rng.u64(1..=a), near(rng, a)], rng);
    let block = a * pick([awkward(rng, 1..=MOST / a), rng.u64(1..=MOST / a)], rng);
    let around = block + pick([0, a.min(b) - 1, rng.u64(..a)], rng);
    line([near(rng, around), a, b])
}

/// Only N grows with the scale, as far as 64 bits allow.
fn scaled(n: u64, a: u64, b: u64) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| line([n.saturating_mul(scale as u64), a, b])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&AB_GAME)
        .validator(read)
        .starts(&["4 2 1\n", "7 2 3\n", "8 3 2\n", "11 5 2\n", "14 4 3\n", "18 5 3\n", "20 3 4\n"])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["none won", "some won"], |output| {
            vec![if output.trim() == "0" { "none won" } else { "some won" }]
        })
        .reference(by_rule(all_but_the_lost))
        .known_wrong("sizes-below-a", by_rule(|n, a, b| all_but_the_lost(n + a, a, b) - 1))
        .known_wrong("no-test-for-small-n", by_rule(|n, a, b| by_blocks(n, a, a.min(b))))
        .known_wrong("b-to-a-block", by_rule(|n, a, b| by_blocks(n, a, b).max(0)))
        .known_wrong("last-run-always-whole", by_rule(|n, a, b| n / a * a.min(b)))
        .known_wrong(
            "last-block-all-won",
            by_rule(|n, a, b| if n < a { 0 } else { (n / a - 1) * a.min(b) + n % a + 1 }),
        )
        .known_wrong("doubles", by_rule(through_doubles))
        .worst_case("most-blocks", scaled(MOST - 1, 3, 2))
        .worst_case("longest-run", scaled(MOST, MOST / 2 + 1, MOST / 2 - 3))
        .worst_case("many-long-blocks", scaled(MOST, 1_000_000_007, 999_999_937))
        .worst_case("blocks-times-b-overflows", scaled(MOST - 1, 2, MOST))
        .worst_case("one-short-of-a-move", scaled(MOST - 1, MOST, MOST))
        .checks_input()
        .refuses("alice-takes-nothing", "5 0 1\n", "must be positive")
        .refuses("bob-takes-nothing", "5 1 0\n", "must be positive")
        .run()
}
