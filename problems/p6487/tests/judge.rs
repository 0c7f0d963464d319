//! Checks the smallest winning opening against a search of every move.

use std::process::ExitCode;

use judge::generate::{awkward, pick};
use judge::{Picture, Rng, Rules, Validator, parse};

const LARGEST: u64 = 1_000_000_000_000_000;

/// The pebbles left, and the most that the next move may take.
static HEAP: Rules<(u64, u64)> = Rules::new(|&(pebbles, most): &(u64, u64), moves| {
    for take in 1..=most {
        let left = pebbles - take;
        moves.stones(0, take).add(format_args!("take {take}"), (left, left.min(2 * take)));
    }
})
.reader(|input| {
    let n = read(input);
    // Taking everything always wins, so the game worth playing is the second, which forbids that.
    vec![(n, n), (n, n.saturating_sub(1))]
})
.show(|(pebbles, most)| format!("{pebbles} left, take at most {most}"))
.picture(|&(pebbles, most)| {
    Picture::heaps([pebbles])
        .note(format!("take at most {most} now; then at most twice the last take"))
})
.output(|games| {
    let opening = HEAP.options(&games[0]).iter().position(|next| !HEAP.wins(next));
    // Taking everything wins, so only an empty heap has no opening.
    format!("{}\n", opening.map_or(0, |index| index + 1))
});

/// Removes the largest Fibonacci number that fits until one is left.
fn smallest_term(n: u64) -> u64 {
    let (mut fits, mut next) = (1, 2);
    while next <= n {
        (fits, next) = (next, fits + next);
    }
    if fits == n { n } else { smallest_term(n - fits) }
}

fn reference(text: &str) -> String {
    format!("{}\n", smallest_term(parse(text, read)))
}

/// The rule of the game where a move may only match the one before.
fn lowest_bit(text: &str) -> String {
    format!("{}\n", 1u64 << parse(text, read).trailing_zeros())
}

fn read(input: &mut Validator) -> u64 {
    input.line(|input| input.int("n", 2..=LARGEST))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    format!("{}\n", rng.usize(2..=size * size * 3 / 2 + 2))
}

/// A few large Fibonacci numbers added up, since a random heap nearly always has a tiny answer.
fn middle(rng: &mut Rng, size: usize) -> String {
    let fibonacci = |index| (0..index).fold((0, 1), |(a, b), _| (b, a + b)).0;
    let top = 23 + 5 * size - rng.usize(..5);
    let lower_terms = (0..rng.usize(..3)).map(|_| fibonacci(top - rng.usize(2..=top / 2)));
    let sum = fibonacci(top) + lower_terms.sum::<u64>();
    let border = awkward(rng, 2..=LARGEST);
    format!("{}\n", pick([sum - 1, sum, sum, sum, sum + 1, border], rng).min(LARGEST))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&HEAP)
        .starts(&["4\n", "7\n", "8\n", "12\n", "13\n", "18\n", "20\n"])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["one", "two", "more"], |output| match output.trim() {
            "1" => vec!["one"],
            "2" => vec!["two"],
            _ => vec!["more"],
        })
        .reference(reference)
        .known_wrong("lowest-bit", lowest_bit)
        .worst_case("largest", |_, _| "1000000000000000\n".into())
        .worst_case("largest-fibonacci", |_, _| "806515533049393\n".into())
        .worst_case("most-terms", |_, _| "806515533049392\n".into())
        .worst_case("two-huge-terms", |_, _| "996908023758528\n".into())
        // The terms that "most-terms" skips, for a table with a slip in one of them.
        .worst_case("the-other-terms", |_, _| "498454011879263\n".into())
        // The largest term, and the least that is past 2^31 or past 2^32.
        .worst_case("answer-past-31-bits", |_, _| "806518504264466\n".into())
        .worst_case("answer-past-32-bits", |_, _| "806520340576369\n".into())
        // The largest term, if only the low 32 bits are compared.
        .worst_case("fibonacci-in-32-bits", |_, _| "806519828016689\n".into())
        .cases_beyond_bounds(&["one-pebble"])
        .checks_input()
        .refuses("empty-heap", "0\n", "empty")
        .run()
}
