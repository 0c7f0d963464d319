//! Checks Wythoff's game against a search of every move.

use std::process::ExitCode;

use judge::generate::{awkward, line, pick};
use judge::{Picture, Rng, Rules, Solution, Validator};

const LARGEST: u64 = 1_000_000_000;
const WIDEST_LOST_GAP: u64 = 381_966_011;

static WYTHOFF: Rules<(u64, u64)> = Rules::new(|&(a, b): &(u64, u64), moves| {
    for take in 1..=a {
        moves.stones(0, take).add(format_args!("take {take} from pile 1"), (a - take, b));
    }
    for take in 1..=b {
        moves.stones(1, take).add(format_args!("take {take} from pile 2"), (a, b - take));
    }
    for take in 1..=a.min(b) {
        moves.stones(0, take).stones(1, take);
        moves.add(format_args!("take {take} from both"), (a - take, b - take));
    }
})
.reader(|input| vec![read(input)])
.show(|(a, b)| format!("{a} {b}"))
.picture(|&(a, b)| {
    Picture::heaps([a, b])
        .label(0, "#1")
        .label(1, "#2")
        .note("take from one pile, or equally from both")
})
.answers("1", "0");

/// Whether `x <= gap * phi`, for `x >= 1`: `gap * phi` is the positive root of this quadratic.
fn at_most_golden(x: u64, gap: u64) -> bool {
    x * x <= x * gap + gap * gap
}

fn reference(text: &str) -> String {
    WYTHOFF.answer_with(text, |&(a, b)| {
        let (small, gap) = (a.min(b), a.abs_diff(b));
        !at_most_golden(small, gap) || at_most_golden(small + 1, gap)
    })
}

fn float_golden_multiple(gap: u64) -> u64 {
    (gap as f64 * ((1.0 + 5f64.sqrt()) / 2.0)) as u64
}

fn with_floats(text: &str) -> String {
    WYTHOFF.answer_with(text, |&(a, b)| a.min(b) != float_golden_multiple(a.abs_diff(b)))
}

/// Luogu states only the upper bound, and no test of its is known to have an empty pile.
fn read(input: &mut Validator) -> (u64, u64) {
    input.line(|input| (input.int("a", 1..=LARGEST), input.int("b", 1..=LARGEST)))
}

/// Half of the games are lost ones, found by making winning moves.
fn generate(rng: &mut Rng, size: usize, least: u64) -> String {
    let largest = 3 * size as u64;
    let mut piles = (rng.u64(least..=largest), rng.u64(least..=largest));
    if rng.bool() {
        let mut options = WYTHOFF.options(&piles).into_iter();
        piles = options.find(|next| next.0 >= least && !WYTHOFF.wins(next)).unwrap_or(piles);
    }
    line([piles.0, piles.1])
}

/// A lost pair or its neighbour. A Fibonacci gap brings `gap * phi` closest to an integer,
/// and a sum of two comes next.
fn middle(rng: &mut Rng, size: usize) -> String {
    let [fibonacci, other] =
        [(); 2].map(|()| (0..rng.usize(31..=41)).fold((1, 1), |(a, b), _| (b, a + b)).0);
    let (sum, border) = (WIDEST_LOST_GAP.min(fibonacci + other), awkward(rng, 0..=WIDEST_LOST_GAP));
    let any = rng.u64(1..=WIDEST_LOST_GAP >> (2 * (10 - size)));
    let gap = pick([0, WIDEST_LOST_GAP, fibonacci, fibonacci, sum, border, any, any], rng);
    let estimate = float_golden_multiple(gap);
    let lost = estimate - u64::from(!at_most_golden(estimate, gap));
    let near = pick([lost.saturating_sub(1), lost, lost, lost + 1, LARGEST - gap], rng).max(1);
    let mut piles = [near, near + gap];
    rng.shuffle(&mut piles);
    line(piles)
}

/// Finds every gap in range that `f64` gets wrong, and tries the two positions it spoils.
fn gaps_that_floats_spoil(solution: &Solution) {
    let spoiled: Vec<u64> = (1..=WIDEST_LOST_GAP)
        .filter(|&gap| !at_most_golden(float_golden_multiple(gap), gap))
        .collect();
    assert_eq!(spoiled.len(), 14);
    for gap in spoiled {
        let too_large = float_golden_multiple(gap);
        for (a, expected) in [(too_large - 1, "0"), (too_large, "1")] {
            let game = format!("{a} {}\n", a + gap);
            assert_eq!(solution.run(&game).trim(), expected, "{game}");
        }
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&WYTHOFF)
        .starts(&["1 2\n", "2 3\n", "3 5\n", "4 6\n", "7 4\n", "6 9\n", "6 10\n", "9 12\n"])
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes(&["0", "1"])
        .reference(reference)
        .known_wrong("floats", with_floats)
        .worst_case("largest-lost", |_, _| "999999999 618033988\n".into())
        .worst_case("one-stone-and-the-most", |_, _| "1 1000000000\n".into())
        .worst_case_beyond_bounds("widest-gap", |_, _| "0 1000000000\n".into())
        .worst_case("fibonacci-piles", |_, _| "433494437 701408733\n".into())
        // Here `gap * phi` is least above an integer, so a phi that is cut short falls below it.
        .worst_case("just-above-an-integer-lost", |_, _| "433494437 267914296\n".into())
        .worst_case("just-above-an-integer-won", |_, _| "267914295 433494436\n".into())
        // Each pile is 2^16 short of the largest lost pair, so the low bits still fit the rule.
        .worst_case("lost-in-16-bits", |_, _| line([618_033_988 - 65_536, 999_999_999 - 65_536]))
        .worst_case("largest-equal-piles", |_, _| line([LARGEST; 2]))
        .cases_beyond_bounds(&["empty-piles"])
        .checks_input()
        .slow_test("gaps-that-floats-spoil", gaps_that_floats_spoil)
        .run()
}
