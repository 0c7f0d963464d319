//! Eat the Chip from its rules: every step of both chips is tried.

use std::process::ExitCode;

use judge::generate::{awkward, games, line, one_large_then_tiny, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

const ROWS: i64 = 1_000_000;
const COLUMNS: i64 = 1_000_000_000;
const NAMES: [&str; 2] = ["Alice", "Bob"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Game {
    h: i64,
    w: i64,
    /// The row and column of Alice's chip, and of Bob's.
    chips: [(i64, i64); 2],
    mover: usize,
}

static CHIPS: Rules<Game> = Rules::new(|game: &Game, moves| {
    let (row, column) = game.chips[game.mover];
    let row = row + [1, -1][game.mover];
    if game.chips[0] == game.chips[1] {
        moves.end("the chip is eaten", Outcome::Loss);
    } else if !(1..=game.h).contains(&row) {
        moves.end("the chip cannot leave the board", Outcome::Draw);
    } else {
        for column in (column - 1).max(1)..=(column + 1).min(game.w) {
            let mut next = Game { mover: 1 - game.mover, ..*game };
            next.chips[game.mover] = (row, column);
            let cell = (row - 1) as usize * game.w as usize + (column - 1) as usize;
            moves.at([cell]).add(format_args!("go to ({row}, {column})"), next);
        }
    }
})
.partisan(|game| NAMES[game.mover])
.reader(read)
.show(|Game { h, w, chips: [a, b], .. }| format!("Alice {a:?}, Bob {b:?} on {h} by {w}"))
.picture(picture)
.output(|games| {
    let name = |game| match CHIPS.outcome(game) {
        Outcome::Win => "Alice\n",
        Outcome::Loss => "Bob\n",
        Outcome::Draw => "Draw\n",
    };
    games.iter().map(name).collect()
});

fn picture(&Game { h, w, chips: [alice, bob], mover }: &Game) -> Picture {
    if h.max(w) > 20 {
        return Picture::row([format!("A {alice:?}"), format!("B {bob:?}")])
            .note(format_args!("the row and column of each chip, on a board of {h} by {w}"));
    }
    let cell = |place| match (place == alice, place == bob) {
        // The chip that moved last has eaten the other.
        (true, true) => ["B", "A"][mover],
        (true, false) => "A",
        (false, true) => "B",
        (false, false) => ".",
    };
    Picture::grid((1..=h).map(|row| (1..=w).map(move |column| cell((row, column)))))
        .paint("A", Mark::Blue)
        .paint("B", Mark::Red)
        .note("Alice's chip A moves down, and Bob's chip B moves up")
}

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=10_000, |input| {
        let h = i64::from(input.int("h", 1..=ROWS as u32));
        let w = i64::from(input.int("w", 1..=COLUMNS as u32));
        let chips =
            [(); 2].map(|()| (input.one_of("a row", 1..=h), input.one_of("a column", 1..=w)));
        input.ensure(chips[0] != chips[1], "the chips start on different cells");
        input.end_line();
        Game { h, w, chips, mover: 0 }
    });
    let rows: i64 = games.iter().map(|game| game.h).sum();
    input.ensure(rows <= ROWS, "the boards have at most 1000000 rows");
    games
}

/// Plays the chase out, with the prey running to the left and then to the right.
fn chase(game: &Game) -> &'static str {
    let gap = game.chips[1].0 - game.chips[0].0;
    let hunter = usize::from(gap % 2 == 0);
    let is_caught = |direction: i64| {
        let mut columns = game.chips.map(|(_, column)| column);
        for mover in (0..gap).map(|turn| turn as usize % 2) {
            let towards = (columns[1 - mover] - columns[mover]).signum();
            let step = if mover == hunter { towards } else { direction };
            columns[mover] = (columns[mover] + step).clamp(1, game.w);
        }
        columns[0] == columns[1]
    };
    if gap > 0 && is_caught(-1) && is_caught(1) { NAMES[hunter] } else { "Draw" }
}

fn small_game(rng: &mut Rng, size: usize) -> String {
    let (h, w) = (rng.usize(2..=size + 2), rng.usize(1..=size.min(6) + 1));
    loop {
        let mut rows = [rng.usize(1..=h), rng.usize(1..=h)];
        if rng.u32(..4) > 0 {
            rows.sort_unstable();
        }
        let (ya, yb) = (rng.usize(1..=w), rng.usize(1..=w));
        if (rows[0], ya) != (rows[1], yb) {
            return line([h, w, rows[0], ya, rows[1], yb]);
        }
    }
}

/// The chips are side by side, or one can only just reach a wall, or only just not.
fn borderline(rng: &mut Rng, h: i64) -> String {
    let w = pick([COLUMNS, h, rng.i64(1..=COLUMNS)], rng);
    let xa = rng.i64(1..=2);
    let near = (h - xa) / 2 + rng.i64(-1..=3);
    let other = pick([near + rng.i64(-2..=2), rng.i64(1..=near.max(1))], rng);
    let mut columns = [near, other].map(|column| column.clamp(1, w));
    rng.shuffle(&mut columns);
    let [ya, yb] = if rng.bool() { columns } else { columns.map(|column| w + 1 - column) };
    line([h, w, xa, ya, h, yb])
}

fn boards(rng: &mut Rng, count: usize, h: i64) -> String {
    games((0..count).map(|_| borderline(rng, h)))
}

/// The chips are in any rows, and their columns are a step or two apart, or very far.
fn anywhere(rng: &mut Rng, h: u64) -> String {
    let w = awkward(rng, 1..=COLUMNS as u64);
    let (xa, offset) = (rng.u64(1..=h), rng.u64(1..h));
    let xb = (xa - 1 + offset) % h + 1;
    let left = awkward(rng, 1..=w);
    let mut columns = [left, w.min(left + pick([rng.u64(..3), awkward(rng, 0..=w)], rng))];
    rng.shuffle(&mut columns);
    line([h, w, xa, columns[0], xb, columns[1]])
}

fn middle(rng: &mut Rng, size: usize) -> String {
    // One board passes the rows that 16 bits can count.
    let tall = borderline(rng, 7_000 * size as i64);
    let boards = (0..60).map(|index| match index % 3 {
        0 => anywhere(rng, 10 * size as u64),
        _ => borderline(rng, 10 * size as i64),
    });
    games(boards.chain([tall]))
}

/// The tallest board, with Bob at the right wall and Alice `beyond` the last column from which
/// she can trap him there.
fn alice_hunts(scale: usize, beyond: i64) -> String {
    let h = ROWS * scale as i64;
    games([line([h, COLUMNS, 1, COLUMNS - h / 2 - beyond, h, COLUMNS])])
}

/// The same at the left wall, with the chips a row nearer so that Bob is the hunter.
fn bob_hunts(scale: usize, beyond: i64) -> String {
    let h = ROWS * scale as i64;
    games([line([h, COLUMNS, 2, 1, h, h / 2 + beyond])])
}

fn tall_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let heights = one_large_then_tiny(ROWS as usize * scale, 10_000 * scale, 10);
    games(heights.into_iter().map(|h| borderline(rng, h as i64)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CHIPS)
        .starts(&[
            "1\n4 3 1 2 4 2\n",
            "1\n5 3 1 1 5 2\n",
            "1\n5 5 1 2 5 4\n",
            "1\n6 5 1 3 6 2\n",
            "1\n7 4 1 1 7 3\n",
            "1\n8 6 1 2 8 5\n",
            "1\n8 5 1 2 8 4\n",
        ])
        .generator(|rng, size| games((0..5).map(|_| small_game(rng, size))))
        .middle_generator(middle)
        .quick_inputs(60)
        .outcomes(&["Alice", "Bob", "Draw"])
        .reference(|text| CHIPS.starts(text).iter().map(|game| line([chase(game)])).collect())
        .worst_case("many-boards", |rng, scale| boards(rng, 10_000 * scale, 100))
        .worst_case("tall-then-tiny", tall_then_tiny)
        .worst_case("alice-just-catches", |_, scale| alice_hunts(scale, 0))
        .worst_case("alice-just-misses", |_, scale| alice_hunts(scale, 1))
        .worst_case("bob-just-catches", |_, scale| bob_hunts(scale, 0))
        .worst_case("bob-just-misses", |_, scale| bob_hunts(scale, 1))
        .checks_input()
        .refuses("off-the-board", "1\n2 2 1 3 2 1\n", "a column")
        .run()
}
