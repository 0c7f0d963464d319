//! Colouring Game from its rules: every pair of cells is tried, white ones included.
//!
//! A random row is decided by its counts. Most rows here have equal counts, and many get the
//! runs that make them lost, so only exact Grundy values give the right answers.

use itertools::Itertools;
use judge::generate::{games, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::process::ExitCode;
use std::sync::OnceLock;

const CELLS: usize = 500_000;
const TABLE: usize = 500;

/// The row, with `.` for white, and the colour of the player to move.
static COLOURING: Rules<(Vec<u8>, u8)> = Rules::new(|(row, own): &(Vec<u8>, u8), moves| {
    for left in row.windows(2).positions(|pair| pair.contains(own)) {
        let mut next = row.clone();
        next[left..left + 2].fill(b'.');
        moves.at([left, left + 1]);
        moves.add(format_args!("whiten {} and {}", left + 1, left + 2), (next, other(*own)));
    }
})
.partisan(|&(_, own)| if own == b'R' { "Alice" } else { "Bob" })
.reader(|input| read(input).into_iter().map(|row| (row, b'R')).collect())
.show(|(row, _)| String::from_utf8_lossy(row).into())
.picture(|(row, _)| {
    Picture::row(row.iter().map(|&cell| char::from(cell)))
        .labels(1..)
        .paint("R", Mark::Red)
        .paint("B", Mark::Blue)
        .paint(".", Mark::White)
        .note("Alice's pair must contain an R, and Bob's a B")
})
.answers("Alice", "Bob");

fn read(input: &mut Validator) -> Vec<Vec<u8>> {
    let rows = input.games("t", 1..=10_000, |input| {
        let n = input.line(|input| input.int("n", 2..=CELLS));
        input.line(|input| input.word("the row", "RB", n..=n)).into()
    });
    input.ensure(rows.iter().flatten().count() <= CELLS, "the sum of n is at most 500000");
    rows
}

fn other(colour: u8) -> u8 {
    if colour == b'R' { b'B' } else { b'R' }
}

/// The value of an alternating run: by the recurrence, and past the table by the period.
fn grundy(length: usize) -> usize {
    static VALUES: OnceLock<Vec<usize>> = OnceLock::new();
    let values = VALUES.get_or_init(|| {
        let mut values = vec![0, 0];
        for rest in 0..TABLE - 1 {
            let options = (0..=rest).map(|left| values[left] ^ values[rest - left]).collect_vec();
            values.extend((0..).find(|value| !options.contains(value)));
        }
        values
    });
    values[length - length.saturating_sub(TABLE).next_multiple_of(34)]
}

/// The lengths of the alternating runs.
fn runs(row: &[u8]) -> Vec<usize> {
    let cuts = (0..=row.len()).filter(|&at| at == 0 || row.get(at) != Some(&other(row[at - 1])));
    cuts.tuple_windows().map(|(start, end)| end - start).collect()
}

fn red_lead(row: &[u8]) -> i64 {
    row.iter().map(|&cell| if cell == b'R' { 1 } else { -1 }).sum()
}

fn total(runs: &[usize], value: fn(usize) -> usize) -> usize {
    runs.iter().fold(0, |xor, &length| xor ^ value(length))
}

/// `wins_a_tie` is given the runs of a row with equal counts.
fn answer(text: &str, wins_a_tie: fn(&[usize]) -> bool) -> String {
    COLOURING.answer_with(text, |(row, _)| match red_lead(row) {
        0 => wins_a_tie(&runs(row)),
        lead => lead > 0,
    })
}

fn to_input(count: usize, mut row: impl FnMut() -> Vec<u8>) -> String {
    let test = |row: Vec<u8>| format!("{}\n{}\n", row.len(), String::from_utf8_lossy(&row));
    games((0..count).map(|_| test(row())))
}

fn shuffled(rng: &mut Rng, red: usize, blue: usize) -> Vec<u8> {
    let mut row = [vec![b'R'; red], vec![b'B'; blue]].concat();
    rng.shuffle(&mut row);
    row
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let half = rng.usize(1..=size.div_ceil(2) + 1);
        let cells = 2 * half + rng.usize(..=1);
        let (red, blue) = match rng.usize(..=cells) {
            red if rng.u32(..3) == 0 => (red, cells - red),
            _ => (half, half),
        };
        shuffled(rng, red, blue)
    })
}

/// A run starts with the colour on which the row ends.
fn add_run(row: &mut Vec<u8>, length: usize) {
    let first = row.last().copied().unwrap_or(b'R');
    row.extend([first, other(first)].iter().cycle().take(length));
}

/// Runs of these lengths, and then more that leave equal counts and the value `goal`.
fn tied_row(lengths: &[usize], goal: usize) -> Vec<u8> {
    let mut row = Vec::new();
    lengths.iter().for_each(|&length| add_run(&mut row, length));
    let lead = red_lead(&row);
    row.extend(vec![if lead > 0 { b'B' } else { b'R' }; lead.unsigned_abs() as usize]);
    let mut missing = total(&runs(&row), grundy) ^ goal;
    // These even lengths are worth 9, 4, 2 and 1.
    for (bit, length) in [(8, 86), (4, 14), (2, 4), (1, 2)] {
        if missing & bit != 0 {
            add_run(&mut row, length);
            missing ^= grundy(length);
        }
    }
    row
}

/// Runs at and near the exceptions to the period, in rows that are lost or nearly so.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(10 * size, || {
        let length = |rng: &mut Rng| {
            let exception = pick([15, 17, 18, 32, 34, 35, 52], rng) + 34 * rng.usize(..4);
            pick([exception, rng.usize(2..=120), rng.usize(2..=300 * size)], rng)
        };
        let lengths = (0..rng.usize(1..=3)).map(|_| length(rng)).collect_vec();
        let mut row = tied_row(&lengths, if rng.bool() { 0 } else { rng.usize(..16) });
        if rng.u32(..8) == 0 {
            row.push(pick(b"RB", rng));
        }
        // Either colour may start, and the long runs may come last.
        if rng.bool() {
            row.reverse();
        }
        row
    })
}

/// Nearly every cell is a run of its own. The first row is a tie, and in the second Alice leads by
/// a number that is 0 in 16 bits.
fn most_runs(_: &mut Rng, scale: usize) -> String {
    let lead = 1 << 16;
    let half = (CELLS * scale - lead) / 2;
    let mut rows = [[vec![b'B'; half], vec![b'R'; half]].concat(), vec![b'R'; lead]].into_iter();
    to_input(2, || rows.next().unwrap())
}

/// A lost row with a run of each length up to 990, so every entry of a table counts.
fn every_length(_: &mut Rng, scale: usize) -> String {
    to_input(scale, || tied_row(&(1..=990).collect_vec(), 0))
}

/// A tie of the most runs that have a value, each `RB` or `BR`. Their number is odd, so Alice wins.
fn most_pairs(_: &mut Rng, scale: usize) -> String {
    to_input(1, || b"RBBR".repeat(CELLS * scale / 4)[2..].to_vec())
}

/// One long run, and then the most rows that can follow it. All have equal counts.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let mut long = Some(b"RB".repeat(CELLS * scale / 2 - 30_000 * scale));
    to_input(10_000 * scale, || long.take().unwrap_or_else(|| shuffled(rng, 3, 3)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COLOURING)
        .starts(&[
            "1\n4\nRRBB\n",
            "1\n4\nRBBR\n",
            "1\n5\nRBRBB\n",
            "1\n6\nRBRBRB\n",
            "1\n6\nRBBRRB\n",
            "1\n8\nBRBRRBRB\n",
            "1\n8\nRBRBBRRB\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .quick_inputs(100)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| answer(text, |runs| total(runs, grundy) != 0))
        .known_wrong("counts-ignored", |text| {
            COLOURING.answer_with(text, |(row, _)| total(&runs(row), grundy) != 0)
        })
        .known_wrong("dawsons-chess", |text| answer(text, |it| total(it, |k| grundy(k + 1)) != 0))
        .known_wrong("last-run-forgotten", |text| {
            answer(text, |it| total(&it[..it.len() - 1], grundy) != 0)
        })
        .known_wrong("first-34-repeat", |text| {
            answer(text, |it| total(it, |k| grundy(k % 34)) != 0)
        })
        .known_wrong("second-34-repeat", |text| {
            answer(text, |it| total(it, |k| grundy(k.min(34 + k % 34))) != 0)
        })
        .worst_case("one-run", |_, scale| to_input(1, || b"RB".repeat(CELLS * scale / 2)))
        .worst_case("lost-long-run", |_, scale| to_input(1, || tied_row(&[CELLS * scale - 110], 0)))
        .worst_case("most-runs", most_runs)
        .worst_case("many-rows", |rng, scale| to_input(10_000 * scale, || shuffled(rng, 25, 25)))
        .worst_case("every-length", every_length)
        .worst_case("most-pairs", most_pairs)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("one-cell", "1\n1\nR\n", "two cells")
        .refuses("unknown-colour", "1\n2\nRW\n", "RB")
        .run()
}
