//! The interval game searched from its rules, with all the intervals in one position.

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::{iter::once_with, ops::Range, process::ExitCode};

const LAST: usize = 100;

/// Its left end, which it holds, and its right end, which it does not.
type Interval = (usize, usize);

/// Every interval of the input, and whether it can still be claimed.
type Intervals = Vec<(Interval, bool)>;

static CLAIMING: Rules<Intervals> = Rules::new(|all: &Intervals, moves| {
    let free = all.iter().enumerate().filter(|(_, (_, is_free))| *is_free);
    for (index, &((left, right), _)) in free {
        let after = |&((l, r), is_free): &_| ((l, r), is_free && (r <= left || right <= l));
        let next = all.iter().map(after).collect();
        // Lazy, so that a search does not work the cells out.
        moves.at(once_with(|| cells_of(all, index)).flatten());
        moves.add(format_args!("claim interval {}, [{left}, {right})", index + 1), next);
    }
})
.reader(|input| {
    read(input).into_iter().map(|game| game.into_iter().map(|it| (it, true)).collect()).collect()
})
.show(|all| {
    let free = all.iter().filter(|(_, is_free)| *is_free);
    let text = free.map(|((left, right), _)| format!("[{left}, {right})")).join(" ");
    if text.is_empty() { "nothing to claim".into() } else { text }
})
.picture(picture)
.answers("Alice", "Bob");

/// The points where an interval starts or ends. The picture has a column from each to the next.
fn ends(all: &Intervals) -> Vec<usize> {
    all.iter().flat_map(|&((left, right), _)| [left, right]).sorted().dedup().collect()
}

/// Where the interval with this index lies in the picture.
fn cells_of(all: &Intervals, index: usize) -> Range<usize> {
    let (ends, ((left, right), _)) = (ends(all), all[index]);
    let cell = |point| index * (ends.len() - 1) + ends.partition_point(|&end| end < point);
    cell(left)..cell(right)
}

/// A row for each interval, so that those which share a point meet in its column.
fn picture(all: &Intervals) -> Picture {
    let ends = ends(all);
    let rows = all.iter().map(|&((left, right), is_free)| {
        let text = if is_free { "o" } else { "x" };
        let columns = ends.iter().dropping_back(1);
        columns.map(move |point| if (left..right).contains(point) { text } else { "" })
    });
    let names = (1..).zip(all).map(|(number, ((l, r), _))| format!("#{number} [{l}, {r})"));
    Picture::grid(rows)
        .axes(names, &ends)
        .paint("o", Mark::Green)
        .paint("x", Mark::Dark)
        .note("intervals that share a column share a point; x is out of play")
}

fn read(input: &mut Validator) -> Vec<Vec<Interval>> {
    input.games("T", 1..=20, |input| input.games("N", 1..=100, |input| input.line(read_interval)))
}

fn read_interval(input: &mut Validator) -> Interval {
    let left = input.int("L", 1..=LAST - 1);
    let right = input.int("R", left + 1..=LAST);
    input.ensure(left < right, "an interval must start before it ends");
    (left, right)
}

/// The Grundy value of the range from 0 to `last`, from a table of all its ranges.
fn grundy(intervals: &[Interval], last: usize) -> u8 {
    let mut value = [[0; LAST + 2]; LAST + 2];
    for from in (0..last).rev() {
        let mut inside = vec![];
        for to in from + 1..=last {
            inside.extend(intervals.iter().filter(|&&(left, right)| from <= left && right == to));
            let mut seen = [false; 128];
            for &(left, right) in &inside {
                seen[usize::from(value[from][left] ^ value[right][to])] = true;
            }
            value[from][to] = (0..).find(|&mex: &u8| !seen[usize::from(mex)]).unwrap();
        }
    }
    value[0][last]
}

/// The answers if each right end lay `stretch` further on, and the line stopped at `last`.
fn answer(text: &str, stretch: usize, last: usize) -> String {
    CLAIMING.answer_with(text, |all| {
        let intervals = all.iter().map(|&((left, right), _)| (left, right + stretch)).collect_vec();
        let end = intervals.iter().map(|&(_, right)| right).max().unwrap();
        grundy(&intervals, end.min(last)) != 0
    })
}

fn to_input(count: usize, mut game: impl FnMut() -> Vec<Interval>) -> String {
    games((0..count).map(|_| games(game().into_iter().map(|(left, right)| line([left, right])))))
}

fn random(rng: &mut Rng, count: usize, last: usize, longest: usize) -> Vec<Interval> {
    let interval = |_| {
        let left = rng.usize(1..last);
        (left, rng.usize(left + 1..=last.min(left + longest)))
    };
    (0..count).map(interval).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    to_input(size.div_ceil(2), || {
        let (count, longest) = (rng.usize(1..=size), rng.usize(1..=size));
        random(rng, count, size + 2, longest)
    })
}

/// One interval stands apart, and the others share an end, so the game is lost. Half the time a last
/// one with that end covers them all, and wins.
fn hub(rng: &mut Rng) -> Vec<Interval> {
    let left = pick([1, rng.usize(1..LAST - 1)], rng);
    let cut = pick([left + 1, LAST - 1, rng.usize(left + 1..LAST)], rng);
    let mut intervals = vec![(cut, cut + 1)];
    intervals.extend((left + 1..=cut).cycle().take(98).map(|right| (left, right)));
    intervals.push((left, cut + rng.usize(..=1)));
    let mirrored = intervals.iter().map(|&(l, r)| (LAST + 1 - r, LAST + 1 - l)).collect();
    pick([intervals, mirrored], rng)
}

/// Hubs, and intervals of any length with a few tries at a lost game.
fn middle(rng: &mut Rng, size: usize) -> String {
    to_input(size, || {
        if rng.u32(..5) == 0 {
            return hub(rng);
        }
        let count = pick([100, rng.usize(1..=10), rng.usize(1..=100)], rng);
        let longest = pick([1, 3, 10, LAST], rng);
        let tries = (0..3).map(|_| random(rng, count, LAST, longest));
        tries.find_or_last(|intervals| grundy(intervals, LAST) == 0).unwrap()
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CLAIMING)
        .starts(&[
            "1\n4\n3 5\n4 6\n5 7\n6 7\n",
            "1\n4\n3 4\n3 5\n4 5\n6 7\n",
            "1\n5\n2 3\n3 4\n4 5\n5 8\n7 8\n",
            "1\n6\n2 3\n2 5\n3 4\n4 7\n5 8\n7 8\n",
            "1\n6\n2 3\n3 4\n4 5\n5 7\n6 8\n7 8\n",
            "1\n7\n3 4\n3 5\n4 5\n5 6\n5 7\n6 7\n6 8\n",
            "1\n7\n1 2\n1 3\n2 3\n3 5\n5 6\n6 7\n6 8\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["Alice", "Bob"])
        .reference(|text| answer(text, 0, LAST))
        .known_wrong("touching-intervals-clash", |text| answer(text, 1, LAST + 1))
        .known_wrong("stops-at-99", |text| answer(text, 0, LAST - 1))
        .known_wrong("claims-each-copy", |text| {
            CLAIMING.answer_with(text, |all| {
                let intervals = all.iter().map(|&(interval, _)| interval).collect_vec();
                (grundy(&intervals, LAST) != 0) ^ (intervals.iter().duplicates().count() % 2 == 1)
            })
        })
        .worst_case("short", |rng, scale| to_input(20 * scale, || random(rng, 100, LAST, 3)))
        .worst_case("any-length", |rng, scale| {
            to_input(20 * scale, || random(rng, 100, LAST, LAST))
        })
        // Every range can be reached. A row of 98 or 99 touching intervals is lost or won.
        .worst_case("in-a-row", |rng, scale| {
            to_input(20 * scale, || (rng.usize(1..=2)..LAST).map(|left| (left, left + 1)).collect())
        })
        .checks_input()
        .refuses("end-beyond-the-table", "1\n1\n1 1001\n", "an end")
        .refuses("empty-interval", "1\n1\n2 2\n", "must start before it ends")
        .run()
}
