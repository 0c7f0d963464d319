//! Deleting Divisors searched from its rules.

mod one_heap_game;

use judge::generate::{games, line, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const LARGEST: u32 = 1_000_000_000;

static DIVISORS: Rules<u32> = Rules::new(|&n: &u32, moves| {
    for small in (2..).take_while(|&small| small <= n / small).filter(|small| n % small == 0) {
        // Trying divisors is work that the search does not count.
        judge::ensure_searchable(n <= 1_000_000);
        moves.stones(0, small).add(format_args!("subtract {small}"), n - small);
        let large = n / small;
        if large != small {
            moves.stones(0, large).add(format_args!("subtract {large}"), n - large);
        }
    }
})
.reader(read)
.show(|n| format!("n = {n}"))
.picture(|&n| Picture::heaps([n]).note("subtract a divisor other than 1 and the number itself"))
.answers("Alice", "Bob");

fn read(input: &mut Validator) -> Vec<u32> {
    input.games("t", 1..=10_000, |input| {
        let n = input.line(|input| input.int("n", 1..=LARGEST));
        input.ensure(n > 0, "n must be positive");
        n
    })
}

/// The lost even numbers are 2, 8, 32 and so on.
fn wins(&n: &u32) -> bool {
    n % 2 == 0 && (0..16).all(|k| n != 2 << (2 * k))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let size = size as u32;
    games((0..size).map(|_| line([pick([rng.u32(1..=20 * size), 1 << rng.u32(..size)], rng)])))
}

/// Powers of two, their neighbours, sums and small multiples, and the end of the range.
fn near_powers(rng: &mut Rng, count: usize) -> String {
    games((0..count).map(|_| {
        let (power, any) = (1 << rng.u32(1..30), rng.u32(1..=LARGEST));
        // Rounding, or a look at the low bits alone, takes these for powers.
        let near = pick([power - 2, power + 2, power + (1 << rng.u32(1..30))], rng);
        line([pick([power, power, power - 1, near, near, 3 * power, any], rng).clamp(1, LARGEST)])
    }))
}

/// The even numbers whose least odd divisor takes longest to find. They differ, so no memo helps.
fn twice_a_prime(_: &mut Rng, scale: usize) -> String {
    let (top, mut is_prime) = (LARGEST as usize / 2, vec![true; 220_000]);
    // Entry `gap` stands for `top - gap`.
    for divisor in (2..).take_while(|divisor| divisor * divisor <= top) {
        is_prime.iter_mut().skip(top % divisor).step_by(divisor).for_each(|it| *it = false);
    }
    let gaps = (0..is_prime.len()).filter(|&gap| is_prime[gap]);
    games(gaps.cycle().take(10_000 * scale).map(|gap| line([2 * (top - gap)])))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&DIVISORS)
        .starts(&[
            "1\n8\n", "1\n12\n", "1\n16\n", "1\n27\n", "1\n32\n", "1\n36\n", "1\n64\n", "1\n128\n",
        ])
        .generator(generate)
        .quick_inputs(60)
        .middle_generator(|rng, size| near_powers(rng, 20 * size))
        .outcomes(&["Alice", "Bob"])
        .reference(|text| DIVISORS.answer_with(text, wins))
        .known_wrong("only-two-is-special", |text| {
            DIVISORS.answer_with(text, |&n| n % 2 == 0 && n != 2)
        })
        .worst_case("near-powers", |rng, scale| near_powers(rng, 10_000 * scale))
        .worst_case("largest-prime", |_, scale| games(vec![line([999_999_937]); 10_000 * scale]))
        .worst_case("twice-a-prime", twice_a_prime)
        .checks_input()
        .refuses("zero", "1\n0\n", "n")
        .side_game("one_heap", &one_heap_game::RULES, one_heap_game::STARTS)
        .run()
}
