//! Game with Marbles from its rules: every order of naming the colours is tried.

use itertools::Itertools;
use judge::generate::{ODD_PAST_16_BITS, Order, awkward, games, line, list, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const COLOURS: usize = 200_000;
const MOST: u32 = 1_000_000_000;

/// Alice's and Bob's marbles of each colour, and whose turn it is: 0 for Alice, 1 for Bob.
type Table = (Vec<[u32; 2]>, usize);

/// Marbles that the opponent can no longer touch are the mover's points.
static MARBLES: Rules<Table> = Rules::new(|(colours, mover): &Table, moves| {
    for index in colours.iter().positions(|colour| !colour.contains(&0)) {
        let (mut left, kept) = (colours.clone(), colours[index][*mover] - 1);
        (left[index][*mover], left[index][1 - mover]) = (kept, 0);
        let text = format!("name colour {}", index + 1);
        moves.at([index, colours.len() + index]).score(text, (left, 1 - mover), kept.into());
    }
})
.scored()
.partisan(|&(_, mover)| ["Alice", "Bob"][mover])
.reader(read)
.show(|(colours, _)| colours.iter().map(|[a, b]| format!("{a}:{b}")).join(" "))
.picture(|(colours, _)| {
    Picture::grid([0, 1].map(|owner| colours.iter().map(move |colour| colour[owner])))
        .axes(["Alice", "Bob"], 1..)
        .paint("0", Mark::Dark)
        .note("a column for each colour: the mover gives up one marble, and the other player all")
})
.output(|tables| tables.iter().map(|table| line([MARBLES.lead(table)])).collect());

fn read(input: &mut Validator) -> Vec<Table> {
    let tables = input.games("t", 1..=10_000, |input| {
        let alices = input.list("n", 2..=COLOURS, "a", 1..=MOST);
        let bobs = input.line(|input| input.ints("b", alices.len(), 1..=MOST));
        input.ensure(!alices.contains(&0) && !bobs.contains(&0), "both must hold every colour");
        (alices.into_iter().zip(bobs).map(|(a, b)| [a, b]).collect_vec(), 0)
    });
    let total: usize = tables.iter().map(|(colours, _)| colours.len()).sum();
    input.ensure(total <= COLOURS, "the sum of n is at most 200000");
    tables
}

/// Starts from Bob naming every colour, and gives Alice every other stake.
fn reference(text: &str) -> String {
    let score = |(colours, _): Table| {
        let all_bobs: i64 = colours.iter().map(|&[_, b]| 1 - i64::from(b)).sum();
        let stakes = colours.iter().map(|&[a, b]| i64::from(a + b - 2)).sorted_unstable();
        line([all_bobs + stakes.rev().step_by(2).sum::<i64>()])
    };
    MARBLES.starts(text).into_iter().map(score).collect()
}

fn game(n: usize, colour: impl FnMut(usize) -> (u32, u32)) -> String {
    let (alices, bobs): (Vec<_>, Vec<_>) = (0..n).map(colour).unzip();
    list(alices) + &line(bobs)
}

fn random(rng: &mut Rng, n: usize, most: u32) -> String {
    game(n, |_| (rng.u32(1..=most), rng.u32(1..=most)))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(3)).map(|_| {
        let n = rng.usize(2..=2 + size / 3);
        random(rng, n, 2 + size as u32)
    }))
}

/// Two counts that add up to `total`.
fn split(rng: &mut Rng, total: u32) -> (u32, u32) {
    let alices = rng.u32(total.saturating_sub(MOST).max(1)..=MOST.min(total - 1));
    (alices, total - alices)
}

/// Many stakes are equal or nearly so: the counts are at the ends of the range, or are far apart
/// and have nearly the same sum.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let n = rng.usize(2..=30 * size);
        if rng.bool() {
            let total = awkward(rng, 2..=u64::from(2 * MOST - 2)) as u32;
            return game(n, |index| split(rng, total + index as u32 % 3));
        }
        let mut count = || pick([1, 2, MOST - 1, MOST, rng.u32(1..=MOST)], rng);
        game(n, |_| (count(), count()))
    }))
}

/// Each stake twice, mirrored. A quicksort with a middle pivot is quadratic on the valley or on the
/// peak, depending on its direction.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    let counts = order.arrange(rng, (0..COLOURS * scale).map(|index| index as u32 / 2 + 1));
    games([game(counts.len(), |index| (counts[index], 2 * counts[index]))])
}

/// One huge game, and then the most games that can follow it, each of two colours.
fn rising_for_alice_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let tiny = 10_000 * scale - 1;
    let rising = game(COLOURS * scale - 2 * tiny, |index| (MOST / 2 + index as u32, 1));
    games([rising].into_iter().chain((0..tiny).map(|_| random(rng, 2, 9))))
}

/// An odd count of equal stakes, past 16 bits, leaves the last colour to Bob.
fn odd_counts(_: &mut Rng, scale: usize) -> String {
    let counts = [ODD_PAST_16_BITS, (1 << 16) + 1].repeat(scale).into_iter();
    games(counts.map(|count| game(count + 1, |index| if index < count { (5, 5) } else { (2, 3) })))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&MARBLES)
        .starts(&[
            "1\n2\n4 2\n1 7\n",
            "1\n2\n2 3\n6 4\n",
            "1\n3\n4 2 1\n1 2 4\n",
            "1\n3\n5 1 3\n2 8 6\n",
            "1\n4\n6 2 5 3\n1 7 5 2\n",
            "1\n4\n3 6 1 4\n8 2 7 5\n",
            "1\n5\n8 2 6 4 5\n1 9 3 7 2\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["negative", "not negative"], |output| {
            let sign =
                |score: &str| if score.starts_with('-') { "negative" } else { "not negative" };
            output.lines().map(sign).collect()
        })
        .reference(reference)
        .worst_case("random", |rng, scale| games([random(rng, COLOURS * scale, MOST)]))
        .worst_case("rising-for-alice-then-tiny", rising_for_alice_then_tiny)
        .worst_case("falling-for-bob", |_, scale| {
            games([game(COLOURS * scale, |index| (1, MOST - index as u32))])
        })
        .worst_case("all-cancel", |_, scale| games([game(COLOURS * scale, |_| (MOST, MOST))]))
        .worst_case("many-games", |rng, scale| {
            games((0..10_000 * scale).map(|_| random(rng, 20, MOST)))
        })
        .worst_cases("stakes", [Order::Valley, Order::Peak], ordered)
        .worst_case("odd-counts", odd_counts)
        .checks_input()
        .refuses("missing-colour", "1\n2\n1 2\n0 3\n", "marbles")
        .run()
}
