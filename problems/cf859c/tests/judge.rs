//! Pie Rules by minimax. A turn is all that a player decides before the token changes hands.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{awkward, line, list, pick};
use judge::{Picture, Rng, Rules};

const LARGEST: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    slices: Vec<u32>,
    bob_holds: bool,
}

fn name(is_bob: bool) -> &'static str {
    if is_bob { "Bob" } else { "Alice" }
}

static PIE: Rules<Game> = Rules::new(|game: &Game, moves| {
    let next = |slices: &[u32]| Game { slices: slices.to_vec(), bob_holds: !game.bob_holds };
    let mut given = 0;
    for (index, &slice) in game.slices.iter().enumerate() {
        let (before, rest) =
            (game.slices[..index].iter().format(" "), next(&game.slices[index + 1..]));
        let points = i64::from(slice) - given;
        moves.at([index]);
        match index {
            0 => moves.score(format_args!("eat {slice}"), rest, points),
            _ => moves.score(format_args!("give away {before}, and eat {slice}"), rest, points),
        }
        given += i64::from(slice);
    }
    if !game.slices.is_empty() {
        moves.at(0..game.slices.len()).score("give away all that is left", next(&[]), -given);
    }
})
.scored()
.partisan(|game| name(game.bob_holds))
.reader(|input| {
    let slices = input.list("N", 1..=50, "a slice", 1..=LARGEST);
    vec![Game { slices, bob_holds: true }]
})
.show(|game| format!("[{}], {} has the token", game.slices.iter().join(" "), name(game.bob_holds)))
.picture(|game| {
    let holder = name(game.bob_holds);
    let note = format!("{holder} has the token, and gives slices away until eating one");
    Picture::row(&game.slices).label(0, "next").note(note)
})
.output(|games| {
    let total: i64 = games[0].slices.iter().copied().map(i64::from).sum();
    let bob = (total + PIE.lead(&games[0])) / 2;
    line([total - bob, bob])
});

/// Keeps both totals, and lets the holder care only for their own.
fn reference(text: &str) -> String {
    let slices = PIE.starts(text).remove(0).slices;
    let (bob, alice) = slices.iter().rev().fold((0, 0), |(holder, other), &slice| {
        (other + u64::from(slice), holder).max((holder, other + u64::from(slice)))
    });
    line([alice, bob])
}

fn pie(rng: &mut Rng, n: usize) -> String {
    let largest = pick([2, 3, 4, 10, LARGEST], rng);
    list((0..n).map(|_| rng.u32(1..=largest)))
}

/// Slices far apart in size, large ones that nearly tie, or crumbs before one that outweighs them
/// all, so that the first choice depends on the last slice.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = 5 * size - pick([0, 0, 1, rng.usize(..5)], rng);
    match rng.u32(..4) {
        0 => list((0..n).map(|_| awkward(rng, 1..=LARGEST.into()))),
        1 => list((0..n).map(|_| LARGEST - rng.u32(..4))),
        2 => list((1..n).map(|_| rng.u32(1..=1000)).chain([LARGEST])),
        _ => pie(rng, n),
    }
}

fn outcome(output: &str) -> Vec<&'static str> {
    vec![if output.split_whitespace().all_equal() { "level" } else { "Bob ahead" }]
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&PIE)
        .starts(&[
            "3\n2 5 1\n",
            "3\n3 3 4\n",
            "4\n4 4 4 4\n",
            "4\n5 2 6 3\n",
            "5\n3 1 4 2 6\n",
            "6\n2 2 5 5 3 3\n",
            "7\n6 3 8 2 7 4 5\n",
        ])
        .generator(pie)
        .middle_generator(middle)
        .quick_inputs(100)
        .outcomes_by(&["level", "Bob ahead"], outcome)
        .reference(reference)
        .worst_case("all-largest", |_, scale| list(vec![LARGEST; 50 * scale]))
        .worst_case("rising", |_, scale| list((1..=50).map(|i| 2000 * i).cycle().take(50 * scale)))
        .worst_case("falling", |_, scale| {
            list((1..=50).rev().map(|i| 2000 * i).cycle().take(50 * scale))
        })
        .checks_input()
        .refuses("negative-slice", "1\n-1\n", "-1")
        .run()
}
