//! Plate Game searched from its rules, on a grid of centres half a unit apart.
//!
//! The real game has infinitely many moves. This grid holds the table's centre and the image of
//! each of its points, so the page's proof holds on it too. Whole coordinates would not do.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use judge::generate::{line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, ensure_searchable};

const MOST: u64 = 100;
/// Every position tries every centre, and the search's budget counts only the free ones.
const MOST_CENTRES: u64 = 2000;

/// In half units from the table's bottom left corner.
type Centre = (u64, u64);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Table {
    length: u64,
    width: u64,
    radius: u64,
    /// Sorted, since the order in which they were laid does not matter.
    plates: Vec<Centre>,
}

impl Table {
    /// Where along this side a centre may be, if its plate is to stay on the table.
    fn along(&self, side: u64) -> RangeInclusive<u64> {
        2 * self.radius..=2 * side.saturating_sub(self.radius)
    }

    /// The centres of the plates that stay on the table, row by row from the top.
    fn grid(&self) -> Vec<Vec<Centre>> {
        ensure_searchable(self.length.max(self.width).max(self.radius) <= 10 * MOST);
        let (xs, ys) = (self.along(self.length), self.along(self.width));
        ensure_searchable((xs.clone().count() * ys.clone().count()) as u64 <= MOST_CENTRES);
        ys.rev().map(|y| xs.clone().map(|x| (x, y)).collect()).collect()
    }

    fn is_free(&self, (x, y): Centre) -> bool {
        // Two radii apart, in half units.
        self.plates.iter().all(|&(other_x, other_y)| {
            x.abs_diff(other_x).pow(2) + y.abs_diff(other_y).pow(2) >= (4 * self.radius).pow(2)
        })
    }

    /// Each comes after the number of its cell in the grid.
    fn free_centres(&self) -> impl Iterator<Item = (usize, Centre)> + '_ {
        self.grid().into_iter().flatten().enumerate().filter(|&(_, centre)| self.is_free(centre))
    }

    fn with_plate(&self, centre: Centre) -> Self {
        let mut next = self.clone();
        next.plates.insert(self.plates.partition_point(|&plate| plate < centre), centre);
        next
    }
}

static PLATES: Rules<Table> = Rules::new(|table: &Table, moves| {
    for (cell, centre) in table.free_centres() {
        let (x, y) = (in_units(centre.0), in_units(centre.1));
        moves.at([cell]).add(format_args!("lay a plate at ({x}, {y})"), table.with_plate(centre));
    }
})
.reader(read)
.show(show)
.picture(picture)
.answers("First", "Second");

fn in_units(halves: u64) -> f64 {
    halves as f64 / 2.0
}

fn show(Table { length, width, radius, plates }: &Table) -> String {
    let mut text = format!("{length} by {width}, radius {radius}");
    for &(x, y) in plates {
        text += &format!(", a plate at ({}, {})", in_units(x), in_units(y));
    }
    text
}

fn picture(table: &Table) -> Picture {
    if table.along(table.length.min(table.width)).is_empty() {
        return Picture::row(["no plate fits"]);
    }
    let cell = |centre: Centre| match (table.plates.contains(&centre), table.is_free(centre)) {
        (true, _) => "o",
        (_, true) => ".",
        _ => "x",
    };
    let [xs, ys] = [table.length, table.width].map(|side| table.along(side).map(in_units));
    Picture::grid(table.grid().into_iter().map(|row| row.into_iter().map(cell)))
        .axes(ys.rev(), xs)
        .paint("o", Mark::Token)
        .paint("x", Mark::Dark)
        .note(format_args!(
            "a cell is a place for a plate's centre; o has a plate, and x is less than {} from one",
            2 * table.radius
        ))
}

fn read(input: &mut Validator) -> Vec<Table> {
    let [length, width, radius] = ["a", "b", "r"].map(|name| input.int(name, 1..=MOST));
    input.ensure(radius > 0, "r must be positive");
    input.end_line();
    vec![Table { length, width, radius, plates: Vec::new() }]
}

/// The answer if `wins` were the truth about `a`, `b` and `r`.
fn by_rule(wins: fn(u64, u64, u64) -> bool) -> impl Fn(&str) -> String {
    move |text| PLATES.answer_with(text, |it| wins(it.length, it.width, it.radius))
}

fn plates_in_rows(a: u64, b: u64, r: u64) -> u64 {
    (a / (2 * r)) * (b / (2 * r))
}

fn wins_on_whole_centres(table: &Table) -> bool {
    let mut whole = table.free_centres().filter(|(_, (x, y))| x % 2 == 0 && y % 2 == 0);
    whole.any(|(_, centre)| !wins_on_whole_centres(&table.with_plate(centre)))
}

/// Each side is within a few units of a plate's width, so that few plates fit.
fn generate(rng: &mut Rng, size: usize) -> String {
    let size = size as u64;
    let radius = rng.u64(1..=size.div_ceil(3));
    let mut sides = [3, 1 + size / 2].map(|spare| 2 * radius - 1 + rng.u64(0..=spare));
    rng.shuffle(&mut sides);
    line([sides[0], sides[1], radius])
}

/// A side is often just long enough or just too short.
fn middle(rng: &mut Rng, size: usize) -> String {
    let radius = rng.u64(1..=10 * size as u64);
    let mut side = || pick([2 * radius - 1, 2 * radius, MOST, rng.u64(1..=MOST)], rng).min(MOST);
    line([side(), side(), radius])
}

fn scaled(numbers: [u64; 3]) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| line(numbers.map(|number| number * scale as u64))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&PLATES)
        .starts(&["6 2 1\n", "7 2 1\n", "8 2 1\n", "9 2 1\n", "6 3 1\n", "7 3 1\n"])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(by_rule(|a, b, r| plates_in_rows(a, b, r) > 0))
        .known_wrong("parity-of-a-full-table", by_rule(|a, b, r| plates_in_rows(a, b, r) % 2 == 1))
        .known_wrong("no-touching", by_rule(|a, b, r| 2 * r < a.min(b)))
        .known_wrong("radius-as-width", by_rule(|a, b, r| r <= a.min(b)))
        .known_wrong("one-side-is-enough", by_rule(|a, b, r| 2 * r <= a.max(b)))
        .known_wrong("area-is-enough", by_rule(|a, b, r| 4 * r * r <= a * b))
        .known_wrong("whole-centres", |text| PLATES.answer_with(text, wins_on_whole_centres))
        .worst_case("most-plates", scaled([MOST, MOST, 1]))
        .worst_case("just-fits", scaled([MOST, MOST, MOST / 2]))
        .worst_case("just-too-short", scaled([MOST - 1, MOST, MOST / 2]))
        .worst_case("just-too-narrow", scaled([MOST, MOST - 1, MOST / 2]))
        .worst_case("largest-plate", scaled([MOST; 3]))
        .checks_input()
        .refuses("no-radius", "5 5 0\n", "r must be positive")
        .run()
}
