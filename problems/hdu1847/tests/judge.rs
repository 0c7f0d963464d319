//! Taking powers of two, searched from the rules. The search covers the judge's whole range.

use itertools::Itertools;
use judge::generate::pick;
use judge::{Picture, Rng, Rules, Validator};
use std::{process::ExitCode, sync::OnceLock};

static CARDS: Rules<u32> = Rules::new(|&cards: &u32, moves| {
    for take in powers_of_two(cards) {
        moves.stones(0, take).add(format_args!("take {take}"), cards - take);
    }
})
.reader(read)
.picture(|&cards| Picture::heaps([cards]).note("take 1, 2, 4, 8 or any other power of two"))
.answers("Kiki", "Cici");

fn powers_of_two(most: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).map(|power| 1 << power).take_while(move |&take| take <= most)
}

/// Fills a won/lost table upwards, where the brute force searches downwards.
fn by_table(&cards: &u32) -> bool {
    static WINS: OnceLock<Vec<bool>> = OnceLock::new();
    let table = WINS.get_or_init(|| {
        let mut wins = vec![false; 2048];
        for stack in 0..1024 {
            if !wins[stack] {
                (0..=10).for_each(|power| wins[stack + (1 << power)] = true);
            }
        }
        wins[..1024].to_vec()
    });
    table[cards as usize]
}

/// Forgets that 1 is a power of two.
static NEVER_TAKES_ONE: Rules<u32> = Rules::new(|&cards: &u32, moves| {
    powers_of_two(cards).skip(1).for_each(|take| moves.add(take, cards - take));
});

fn read(input: &mut Validator) -> Vec<u32> {
    let stacks = input.repeat_until(None, |input| input.line(|input| input.int("n", 1..=1000)));
    // The statement has no such bound.
    input.ensure(stacks.len() <= 1000, "there are at most 1000 games");
    stacks
}

fn generate(rng: &mut Rng, size: usize) -> String {
    (0..size).map(|_| rng.usize(1..=10 * size * size)).join("\n") + "\n"
}

/// Both ends of the range, and stacks at and beside a power of two.
fn middle(rng: &mut Rng, size: usize) -> String {
    let mut stacks = (0..10 * size).map(|_| {
        let near_a_power = (2 << rng.u32(..9)) + rng.u32(0..=2) - 1;
        pick([1, rng.u32(998..=1000), near_a_power, rng.u32(1..=1000)], rng)
    });
    stacks.join("\n") + "\n"
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CARDS)
        .starts(&["5\n", "6\n", "10\n", "12\n", "17\n", "21\n", "28\n"])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Kiki", "Cici"])
        .reference(|text| CARDS.answer_with(text, by_table))
        .known_wrong("never-takes-one-card", |text| {
            CARDS.answer_with(text, |cards| NEVER_TAKES_ONE.wins(cards))
        })
        .worst_case("largest-first", |_, scale| {
            (1..=1000).rev().cycle().take(1000 * scale).join("\n") + "\n"
        })
        .worst_case_beyond_bounds("every-stack", |_, scale| {
            (1..=1000).cycle().take(100_000 * scale).join("\n") + "\n"
        })
        .worst_case_beyond_bounds("random", |rng, scale| {
            (0..100_000 * scale).map(|_| rng.u32(1..=1000)).join("\n") + "\n"
        })
        .checks_input()
        .run()
}
