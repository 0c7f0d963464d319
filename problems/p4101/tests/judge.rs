//! Checks the parity formula against a search of every order of merges.

use std::collections::BTreeMap;
use std::ops::Range;
use std::process::ExitCode;

use judge::generate::{awkward, games, line, pick};
use judge::{Picture, Rng, Rules, Validator};

const LARGEST: u32 = 1_000_000_000;

/// How many piles there are of each size, and `m`. A list of 10^9 piles would not fit in memory.
type Position = (BTreeMap<u32, u32>, u32);

/// Piles have no numbers, so a move names their sizes. This judge prints 0 for a win.
static MERGES: Rules<Position> = Rules::new(|(piles, m): &Position, moves| {
    // Equal piles make the same move. Only a game that is small enough to play lists every pair.
    let stones: u32 = piles.iter().map(|(size, count)| size * count).sum();
    let most_pairs = if stones <= 12 { usize::MAX } else { 1 };
    for &a in piles.keys() {
        for &b in piles.keys().filter(|&&b| b >= a && a + b <= *m) {
            let pairs = places(piles, b).flat_map(|i| places(piles, a).map(move |j| (i, j)));
            for (i, j) in pairs.filter(|(i, j)| i < j).take(most_pairs) {
                let mut next = piles.clone();
                [a, b].iter().for_each(|size| *next.get_mut(size).unwrap() -= 1);
                *next.entry(a + b).or_default() += 1;
                next.retain(|_, count| *count > 0);
                moves.at([i, j]).add(format_args!("merge {a} and {b}"), (next, *m));
            }
        }
    }
})
.reader(|input| read(input).into_iter().map(|(n, m)| (BTreeMap::from([(1, n)]), m)).collect())
.show(|(piles, m)| {
    let piles = piles.iter().map(|(size, count)| format!("{count} of size {size}"));
    format!("{}; m = {m}", Vec::from_iter(piles).join(", "))
})
.picture(|(piles, m)| {
    let limit = format!("a merged pile may have at most {m} stones");
    if piles.values().sum::<u32>() > 40 {
        let kinds = piles.iter().map(|(size, count)| format!("{count} of size {size}"));
        return Picture::row(kinds).note(limit);
    }
    let sizes = piles.iter().rev().flat_map(|(size, &count)| vec![size; count as usize]);
    Picture::heaps(sizes).note(limit)
})
.answers("0", "1");

/// Where the piles of this size are in the picture, which has the largest first.
fn places(piles: &BTreeMap<u32, u32>, size: u32) -> Range<usize> {
    let larger: u32 = piles.range(size + 1..).map(|(_, count)| count).sum();
    larger as usize..(larger + piles[&size]) as usize
}

/// Counts the moves that fill `n / m` piles and gather what is left.
fn reference(text: &str) -> String {
    MERGES.answer_with(text, |(piles, m)| {
        let n = piles[&1];
        (n / m * (m - 1) + (n % m).saturating_sub(1)) % 2 == 1
    })
}

fn rounds_down(text: &str) -> String {
    MERGES.answer_with(text, |(piles, m)| (piles[&1] - piles[&1] / m) % 2 == 1)
}

fn read(input: &mut Validator) -> Vec<(u32, u32)> {
    input.games("T", 1..=100, |input| {
        let [n, m] = input.line(|input| ["n", "m"].map(|name| input.int(name, 1..=LARGEST)));
        input.ensure(m > 0, "m must be positive");
        (n, m)
    })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let most = size as u32;
    games((0..size.div_ceil(4)).map(|_| line([rng.u32(1..=2 * most + 2), rng.u32(1..=most + 2)])))
}

/// Totals at and beside a multiple of m, where rounding matters, and the ends of ranges and types.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let magnitude = LARGEST >> rng.u32(..30);
        let [border_n, border_m] = [(); 2].map(|()| awkward(rng, 1..=LARGEST.into()) as u32);
        let m = pick([1, LARGEST, border_m, rng.u32(1..=magnitude), rng.u32(1..=magnitude)], rng);
        let full_piles = awkward(rng, 1..=(LARGEST / m).into()) as u32;
        let near_a_multiple = full_piles * m + rng.u32(0..=3) - 1;
        let any = rng.u32(1..=LARGEST);
        let n = pick([1, LARGEST, border_n, any, near_a_multiple, near_a_multiple], rng);
        line([n.clamp(1, LARGEST), m])
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&MERGES)
        .starts(&[
            "1\n4 3\n",
            "1\n5 3\n",
            "1\n6 4\n",
            "1\n7 4\n",
            "1\n8 5\n",
            "1\n9 4\n",
            "1\n10 4\n",
            "1\n10 6\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["0", "1"])
        .reference(reference)
        .known_wrong("rounds-down", rounds_down)
        .worst_case("random", |rng, scale| {
            games((0..100 * scale).map(|_| line([rng.u32(1..=LARGEST), rng.u32(1..=LARGEST)])))
        })
        .worst_case("many-full-piles", |rng, scale| {
            games((0..100 * scale).map(|_| line([LARGEST - rng.u32(..50), rng.u32(1..=10)])))
        })
        .worst_case("limit-near-total", |rng, scale| {
            games((0..100 * scale).map(|_| line([LARGEST - rng.u32(..4), LARGEST - rng.u32(..4)])))
        })
        .checks_input()
        .refuses("limit-of-zero", "1\n3 0\n", "m must be positive")
        .run()
}
