//! Two Frogs searched from its rules. Positions repeat, and endless play would be a draw.

use std::process::ExitCode;

use judge::generate::{games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const PLACES: i64 = 100;
const GAMES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Row {
    places: i64,
    alice: i64,
    bob: i64,
    is_alices_turn: bool,
}

impl Row {
    /// What the mover's step by 1 or -1 leaves, if it is legal.
    fn after(self, step: i64) -> Option<Self> {
        let mut next = Self { is_alices_turn: !self.is_alices_turn, ..self };
        let frog = if self.is_alices_turn { &mut next.alice } else { &mut next.bob };
        *frog += step;
        ((1..=self.places).contains(frog) && next.alice != next.bob).then_some(next)
    }
}

static FROGS: Rules<Row> = Rules::new(|row: &Row, moves| {
    for (text, step) in [("step left", -1), ("step right", 1)] {
        if let Some(next) = row.after(step) {
            let place = if row.is_alices_turn { next.alice } else { next.bob };
            moves.at([place as usize - 1]).add(text, next);
        }
    }
})
.partisan(|row| if row.is_alices_turn { "Alice" } else { "Bob" })
.reader(read)
.show(|Row { places, alice, bob, .. }| format!("Alice on {alice} and Bob on {bob}, of {places}"))
.picture(picture)
.answers("YES", "NO");

fn picture(&Row { places, alice, bob, .. }: &Row) -> Picture {
    if places > 20 {
        let frogs = Picture::row([alice, bob]).labels(["Alice", "Bob"]);
        return frogs.note(format_args!("the row has {places} places"));
    }
    let mut cells = vec!["."; places as usize];
    (cells[alice as usize - 1], cells[bob as usize - 1]) = ("A", "B");
    Picture::row(cells).labels(1..).paint("A", Mark::Blue).paint("B", Mark::Red)
}

fn read(input: &mut Validator) -> Vec<Row> {
    input.games("t", 1..=GAMES, |input| {
        let places = input.int("n", 2..=PLACES);
        let [alice, bob] = ["a", "b"].map(|name| input.one_of(name, 1..=places));
        input.ensure(alice != bob, "a and b must differ");
        input.end_line();
        Row { places, alice, bob, is_alices_turn: true }
    })
}

/// Plays one game out, with no thought of parity. A frog steps closer if it can, and else away.
fn wins_by_closing_in(&(mut row): &Row) -> bool {
    let towards_bob = (row.bob - row.alice).signum();
    loop {
        let closer = if row.is_alices_turn { towards_bob } else { -towards_bob };
        match row.after(closer).or(row.after(-closer)) {
            Some(next) => row = next,
            None => return !row.is_alices_turn,
        }
    }
}

fn has_more_room_behind(&Row { places, alice, bob, .. }: &Row) -> bool {
    if alice < bob { alice - 1 > places - bob } else { places - alice > bob - 1 }
}

fn by_rule(wins: fn(&Row) -> bool) -> impl Fn(&str) -> String {
    move |text| FROGS.answer_with(text, wins)
}

/// The frogs are often at a wall, or side by side.
fn game(rng: &mut Rng, places: i64) -> String {
    let left = pick([1, rng.i64(1..places), rng.i64(1..places)], rng);
    let any = rng.i64(left + 1..=places);
    let right = pick([left + 1, places, any, any], rng);
    line(pick([[places, left, right], [places, right, left]], rng))
}

fn random(rng: &mut Rng, count: usize, longest: i64) -> String {
    games((0..count).map(|_| {
        let places = pick([longest, rng.i64(2..=longest)], rng);
        game(rng, places)
    }))
}

/// The loser has nearly the whole row to retreat in, so play is longest.
fn longest_chases(_: &mut Rng, scale: usize) -> String {
    let last = PLACES;
    let starts = [[1, 3], [2, 1], [last, last - 2], [last - 1, last], [1, last], [last, 2]];
    games(starts.iter().cycle().take(GAMES * scale).map(|&[a, b]| line([PLACES, a, b])))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&FROGS)
        .starts(&[
            "1\n5 2 4\n",
            "1\n6 2 5\n",
            "1\n6 3 5\n",
            "1\n7 6 3\n",
            "1\n7 6 2\n",
            "1\n8 4 7\n",
            "1\n9 2 6\n",
        ])
        .generator(|rng, size| random(rng, size, 2 + size as i64))
        .quick_inputs(100)
        .middle_generator(|rng, size| random(rng, 5 * size, 10 * size as i64))
        .outcomes(&["YES", "NO"])
        .reference(by_rule(wins_by_closing_in))
        .known_wrong("more-room-behind", by_rule(has_more_room_behind))
        .known_wrong("even-free-places", by_rule(|it| ((it.alice - it.bob).abs() - 1) % 2 == 0))
        .known_wrong("signed-remainder", by_rule(|it| (it.alice - it.bob) % 2 != 1))
        .worst_case("longest-chases", longest_chases)
        // No table for one length of row serves them all.
        .worst_case("every-length", |rng, scale| {
            games((2..=PLACES).cycle().take(GAMES * scale).map(|places| game(rng, places)))
        })
        .checks_input()
        .refuses("same-place", "1\n5 2 2\n", "must differ")
        .refuses("outside-the-row", "1\n5 2 6\n", "b from 1 to 5")
        .run()
}
