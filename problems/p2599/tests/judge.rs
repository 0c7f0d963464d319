//! Nim at the two ends of a row, searched from its rules.

use itertools::Itertools;
use judge::generate::{Order, awkward, games, list, pick};
use judge::{Picture, Rng, Rules, Validator};
use std::process::ExitCode;

const LARGEST: u32 = 1_000_000_000;

type Row = Vec<u32>;

static END_NIM: Rules<Row> = Rules::new(|row: &Row, moves| {
    // A lone heap is at both ends, and its moves are listed once.
    let ends = [("left", 0), ("right", row.len().saturating_sub(1))];
    for (end, place) in ends.into_iter().take(row.len()) {
        for take in 1..=row[place] {
            let mut next = row.clone();
            next[place] -= take;
            next.retain(|&heap| heap > 0);
            moves.stones(place, take).add(format_args!("take {take} from the {end}"), next);
        }
    }
})
.reader(read)
.show(|row| if row.is_empty() { "empty".into() } else { row.iter().join(" ") })
.picture(|row| Picture::heaps(row).note("take from the leftmost or the rightmost heap"))
.answers("1", "0");

/// The heap that makes a loss on one side of a stretch, once `heap` has joined its other side.
/// Before that, `near` did so on the first side and `far` on the other.
fn extend(near: u32, far: u32, heap: u32) -> u32 {
    match heap {
        _ if heap == far => 0,
        _ if far < heap && heap <= near => heap - 1,
        _ if near <= heap && heap < far => heap + 1,
        _ => heap,
    }
}

/// The heap that makes a loss on the left of `row`, or 0 if it is lost already.
fn losing_heap(row: &[u32], extend: impl Fn(u32, u32, u32) -> u32) -> u32 {
    // For each stretch of one length, that heap on its left and on its right.
    let mut heaps = row.iter().map(|&heap| (heap, heap)).collect_vec();
    for length in 1..row.len() {
        for start in 0..row.len() - length {
            let (front, back) = (heaps[start], heaps[start + 1]);
            let left = extend(front.0, front.1, row[start + length]);
            heaps[start] = (left, extend(back.1, back.0, row[start]));
        }
    }
    heaps.first().map_or(0, |&(left, _)| left)
}

fn strict_inequalities(row: &Row) -> bool {
    let strict =
        |near, far, heap| if heap == near && heap != far { heap } else { extend(near, far, heap) };
    losing_heap(row, strict) != 0
}

fn read(input: &mut Validator) -> Vec<Row> {
    input.games("T", 1..=10, |input| {
        let mut row = input.list("n", 1..=1000, "a heap", 1..=LARGEST);
        // An empty heap is one that is gone.
        row.retain(|&heap| heap > 0);
        row
    })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let (n, largest) = (rng.usize(1..=size), rng.u32(2..=3 + size as u32 / 2));
        let tries = (0..3).map(|_| (0..n).map(|_| rng.u32(1..=largest)).collect_vec());
        list(tries.find_or_last(|row| !END_NIM.wins(row)).unwrap())
    }))
}

/// Runs of heaps from a narrow or a wide range. The ends differ by at most 1, as in every lost row.
fn close_ends(rng: &mut Rng, n: usize, longest_run: usize) -> Row {
    let border = awkward(rng, 3..=u64::from(LARGEST) - 1) as u32;
    let range =
        pick([1..=2, 1..=4, border - 2..=border + 1, LARGEST - 3..=LARGEST, 1..=LARGEST], rng);
    let mut row = Vec::new();
    while row.len() < n {
        row.extend(vec![rng.u32(range.clone()); rng.usize(1..=longest_run)]);
    }
    row.truncate(n);
    let first = (row[n - 1] + rng.u32(0..=2) - 1).clamp(1, LARGEST);
    row[..rng.usize(1..=longest_run.min(n))].fill(first);
    row
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10).map(|_| {
        let (n, longest_run) = (rng.usize(1..=10 * size), pick([1, 4, 30], rng));
        let mut row = close_ends(rng, n, longest_run);
        if rng.u32(..4) == 0 {
            row = pick(Order::ALL, rng).arrange(rng, row);
        }
        if rng.bool() {
            row[0] = losing_heap(&row[1..], extend).clamp(1, LARGEST);
        }
        // A heap cut to its low bits hides this change.
        if rng.u32(..4) == 0 && row[0] > 1 << 29 {
            row[0] -= 1 << 29;
        }
        list(row)
    }))
}

/// Equal heaps around two odd ones out. The first heap is the losing one, or in every other game
/// its neighbour, so the answer depends on heaps that lie hundreds of places from both ends.
fn decided_in_the_middle(rng: &mut Rng, scale: usize) -> String {
    games((0..10).map(|game| {
        let (n, usual) = (1000 * scale, LARGEST - 3);
        let mut row = vec![usual; n];
        for _ in 0..2 {
            row[rng.usize(n / 3..2 * n / 3)] = pick([1, usual - 1, usual + 1, LARGEST], rng);
        }
        row[0] = losing_heap(&row[1..], extend).max(1) + game % 2;
        list(row)
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&END_NIM)
        .starts(&[
            "1\n2\n2 2\n",
            "1\n2\n2 3\n",
            "1\n3\n2 1 2\n",
            "1\n3\n1 3 2\n",
            "1\n4\n3 2 2 3\n",
            "1\n4\n2 4 1 3\n",
            "1\n5\n3 1 4 2 4\n",
            "1\n5\n4 2 5 3 4\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["0", "1"])
        .reference(|text| END_NIM.answer_with(text, |row| losing_heap(row, extend) != 0))
        .known_wrong("strict-inequalities", |text| END_NIM.answer_with(text, strict_inequalities))
        .known_wrong("xor", |text| {
            END_NIM.answer_with(text, |row| row.iter().fold(0, |sum, heap| sum ^ heap) != 0)
        })
        .known_wrong("equal-ends-lose", |text| {
            END_NIM.answer_with(text, |row| row.len() == 1 || row.first() != row.last())
        })
        .worst_case("close-ends", |rng, scale| {
            games((0..10).map(|_| list(close_ends(rng, 1000 * scale, 1))))
        })
        .worst_case("equal-heaps", |rng, scale| {
            games((0..10).map(|_| list(vec![LARGEST; 1000 * scale - rng.usize(..2)])))
        })
        .worst_case("decided-in-the-middle", decided_in_the_middle)
        .checks_input()
        .refuses("too-long", "1\n20001\n", "n")
        .refuses("empty-heap", "1\n3\n1 0 1\n", "must be positive")
        .run()
}
