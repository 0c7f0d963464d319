//! Deque by minimax over both ends of the row.

mod pile_game;

use itertools::Itertools;
use judge::generate::{Order, list, pick};
use judge::{Picture, Rng, Rules};
use std::process::ExitCode;

const LONGEST: usize = 3000;
const LARGEST: i64 = 1_000_000_000;

static ROW: Rules<Vec<i64>> = Rules::new(|row: &Vec<i64>, moves| {
    if let [first, rest @ ..] = &row[..] {
        moves.at([0]).score(format_args!("take {first} from the left"), rest.to_vec(), *first);
    }
    // A lone number is at both ends, and taking it is one move.
    if let [_, .., last] = row[..] {
        let rest = row[..row.len() - 1].to_vec();
        moves.at([row.len() - 1]).score(format_args!("take {last} from the right"), rest, last);
    }
})
.scored()
.reader(|input| vec![input.list("N", 1..=LONGEST, "a number", 1..=LARGEST)])
.show(|row| if row.is_empty() { "empty".into() } else { row.iter().join(" ") })
.picture(|row| Picture::row(row))
.output(|rows| format!("{}\n", ROW.lead(&rows[0])));

fn answer(text: &str, lead: fn(&[i64]) -> i64) -> String {
    format!("{}\n", lead(&ROW.starts(text)[0]))
}

/// Replaces each peak `x, y, z` by `x - y + z`, which keeps the lead and leaves a valley.
fn fuse_peaks(row: &[i64]) -> Vec<i64> {
    let mut fused = Vec::new();
    for &number in row {
        fused.push(number);
        while let [.., x, y, z] = fused[..] {
            if y < x.max(z) {
                break;
            }
            fused.splice(fused.len() - 3.., [x - y + z]);
        }
    }
    fused
}

/// The lead if both players always take the larger end, which is best in a valley.
fn greedy(row: &[i64]) -> i64 {
    match row {
        [] => 0,
        [first, rest @ ..] if Some(first) >= rest.last() => first - greedy(rest),
        [rest @ .., last] => last - greedy(rest),
    }
}

/// Only a row of odd length can leave Taro behind, so most rows have one.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = 2 * rng.usize(1..=size.div_ceil(2)) + pick([1, 1, 1, 0], rng);
    let largest = pick([3, 9, 9, 100], rng);
    list((0..n).map(|_| rng.i64(1..=largest)))
}

/// Near ties, and rows whose large numbers mostly fall to one player.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(1..=4 * size * size);
    let (kind, lucky) = (rng.u32(..4), rng.usize(..2));
    list((0..n).map(|i| match kind {
        0 => rng.i64(1..=LARGEST),
        1 => LARGEST - rng.i64(0..=3),
        _ if i % 2 == lucky || rng.u32(..30) == 0 => LARGEST - rng.i64(0..=3),
        _ => rng.i64(1..=3),
    }))
}

/// A valley has no peak to fuse, and in a peak each fusion sets off the next.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    let numbers = (0..LONGEST * scale).map(|_| rng.i64(1..=LARGEST)).collect_vec();
    list(order.arrange(rng, numbers))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&ROW)
        .starts(&[
            "3\n1 9 2\n",
            "4\n10 80 90 30\n",
            "4\n2 9 1 3\n",
            "5\n4 7 2 9 3\n",
            "6\n3 9 1 2 8 4\n",
            "7\n5 2 8 9 1 6 4\n",
            "8\n6 9 1 2 7 8 3 5\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["behind", "not behind"], |output| {
            vec![if output.starts_with('-') { "behind" } else { "not behind" }]
        })
        .reference(|text| answer(text, |row| greedy(&fuse_peaks(row))))
        .known_wrong("32-bits", |text| answer(text, |row| (greedy(&fuse_peaks(row)) as i32).into()))
        .known_wrong("larger-end", |text| answer(text, greedy))
        .known_wrong("drops-fused-zeros", |text| {
            answer(text, |row| {
                greedy(&fuse_peaks(row).into_iter().filter(|&x| x != 0).collect_vec())
            })
        })
        .known_wrong("odd-or-even-places", |text| {
            answer(text, |row| match row.len() % 2 {
                0 => row.iter().tuples().map(|(odd, even)| odd - even).sum::<i64>().abs(),
                _ => greedy(&fuse_peaks(row)),
            })
        })
        .worst_case("random", |rng, scale| list((0..LONGEST * scale).map(|_| rng.i64(1..=LARGEST))))
        .worst_case("far-ahead", |_, scale| list((0..LONGEST * scale).map(|i| [1, LARGEST][i % 2])))
        .worst_case("far-behind", |_, scale| {
            list((0..LONGEST * scale - 1).map(|i| [1, LARGEST][i % 2]))
        })
        .worst_cases("one", [Order::Valley, Order::Peak], ordered)
        // The greatest totals, and every choice is a tie.
        .worst_case("all-largest", |_, scale| list(vec![LARGEST; LONGEST * scale]))
        .checks_input()
        .refuses("too-long", "50001\n", "N")
        .side_game("pile", &pile_game::RULES, pile_game::STARTS)
        .run()
}
