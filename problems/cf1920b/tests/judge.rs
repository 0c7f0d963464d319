//! The game's rules and inputs. See docs/checking.md.

// TODO: these play Nim. Make them play your game, turn them on in `main`, and delete this line.
#![allow(dead_code)]

use judge::generate::list;
use judge::{Rng, Rules, Validator};

static GAME: Rules<Vec<u32>, u32> = Rules::sum("heap", |&heap: &u32, moves| {
    for take in 1..=heap {
        moves.add(format_args!("take {take}"), heap - take);
    }
})
.reader(read)
.answers("Yes", "No");

/// The starting position of each game, with the statement's bounds and layout.
fn read(input: &mut Validator) -> Vec<Vec<u32>> {
    vec![input.list("n", 1..=100_000, "a heap", 0..=1_000_000_000)]
}

/// A random input that the brute force can afford. `size` runs from 1 to 10.
fn generate(rng: &mut Rng, size: usize) -> String {
    list((0..rng.usize(1..=3)).map(|_| rng.usize(0..=size)))
}

fn main() -> std::process::ExitCode {
    judge::suite!()
        // .rules(&GAME)
        // .generator(generate)
        // .outcomes(&["Yes", "No"])
        .run()
}
