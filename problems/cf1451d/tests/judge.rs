//! Circle Game searched from its rules, point by point.

mod two_heaps_game;

use std::process::ExitCode;

use judge::generate::{games, line, near_root_of_two, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const MOST: u32 = 100_000;

/// The token's x and y, and then d and k.
type Game = [u64; 4];

static CIRCLE: Rules<Game> = Rules::new(|&[x, y, d, k]: &Game, moves| {
    for (text, x, y) in [("right", x + k, y), ("up", x, y + k)] {
        if u128::from(x).pow(2) + u128::from(y).pow(2) <= u128::from(d).pow(2) {
            let cell = (d / k - y / k) * (d / k + 1) + x / k;
            moves.at([cell as usize]).add(text, [x, y, d, k]);
        }
    }
})
.reader(read)
.show(|[x, y, d, k]| format!("({x}, {y}), d = {d}, k = {k}"))
.picture(picture)
.answers("Ashish", "Utkarsh");

/// The points that the token can reach, with the centre at the bottom left.
fn picture(&[x, y, d, k]: &Game) -> Picture {
    let (steps, note) = (d / k, format!("a push is {k}, and must end within {d} of (0, 0)"));
    if steps > 12 {
        return Picture::row([x, y]).label(0, "x").label(1, "y").note(note);
    }
    let row = |up: u64| {
        let inside = (0..=steps).filter(move |right| (right * k).pow(2) + (up * k).pow(2) <= d * d);
        inside.map(move |right| if (right * k, up * k) == (x, y) { "o" } else { "." })
    };
    let axis = (0..=steps).map(|step| step * k);
    Picture::grid((0..=steps).rev().map(row))
        .axes(axis.clone().rev(), axis)
        .paint("o", Mark::Token)
        .note(note)
}

fn read(input: &mut Validator) -> Vec<Game> {
    input.games("t", 1..=100, |input| {
        let d = input.int("d", 1..=MOST);
        let k = input.int("k", 1..=d);
        input.ensure(k > 0, "k must be positive");
        input.end_line();
        [0, 0, d.into(), k.into()]
    })
}

/// Steps right and up in turn, and counts the steps that fit.
fn reference(text: &str) -> String {
    CIRCLE.answer_with(text, |&[_, _, d, k]| {
        let fits = |steps: &u64| (steps / 2 * k).pow(2) + (steps.div_ceil(2) * k).pow(2) <= d * d;
        (1..).take_while(fits).count() % 2 == 1
    })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let d = rng.u32(1..=4 * size as u32);
        line([d, pick([1, d.min(2), rng.u32(1..=d)], rng)])
    }))
}

/// The radii, in steps, at which the circle all but meets a point on the diagonal (`x`), or meets or
/// all but meets a point beside it (`y`).
fn tight_radii() -> Vec<u32> {
    let radii = near_root_of_two(2 * u64::from(MOST)).flat_map(|(x, y)| [x as u32, y as u32]);
    radii.filter(|&radius| radius < MOST).collect()
}

/// Every tight radius, with the shortest step, the longest and one between.
fn near_the_circle(rng: &mut Rng, scale: usize) -> String {
    games(tight_radii().repeat(scale).into_iter().flat_map(|radius| {
        [1, rng.u32(1..=MOST / radius), MOST / radius].map(|k| line([radius * k, k]))
    }))
}

/// The radius is tight or one off that, or the values are extreme.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..3 * size).map(|_| {
        let tight = pick(tight_radii(), rng);
        let k = rng.u32(1..=(MOST - 1) / tight);
        let near = (tight * k + rng.u32(0..=2) - 1).max(k);
        line(pick([[near, k], [near, k], [MOST, k], [MOST, MOST], [rng.u32(k..=MOST), k]], rng))
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CIRCLE)
        .starts(&[
            "1\n2 1\n",
            "1\n3 1\n",
            "1\n5 2\n",
            "1\n4 1\n",
            "1\n10 2\n",
            "1\n6 1\n",
            "1\n7 1\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["Ashish", "Utkarsh"])
        .reference(reference)
        .worst_case("unit-steps", |_, scale| {
            games((0..100 * scale as u32).map(|index| line([MOST - index, 1])))
        })
        .worst_case("long-steps", |rng, scale| {
            games((0..100 * scale).map(|_| line([MOST, rng.u32(10_000..=MOST)])))
        })
        .worst_case("near-the-circle", near_the_circle)
        .checks_input()
        .refuses("no-step", "1\n5 0\n", "k")
        .refuses("huge-radius", "1\n5000000000 1\n", "d")
        .side_game("two_heaps", &two_heaps_game::RULES, two_heaps_game::STARTS)
        .run()
}
