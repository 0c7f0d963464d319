//! LRUD Game from its rules: on the whole board, each turn's step is both taken and left.

use std::process::ExitCode;

use judge::generate::{line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

const ROUNDS: usize = 200_000;
const SIDE: i64 = 200_000;
/// For the rows and for the columns: the letter that lowers the place, and the one that raises it.
const AXES: [[char; 2]; 2] = [['U', 'D'], ['L', 'R']];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    sizes: [i64; 2],
    token: [i64; 2],
    /// The letters of the turns to come, in the order of play. The last is Aoki's.
    turns: String,
}

impl Game {
    /// 0 for Takahashi, and 1 for Aoki.
    fn mover(&self) -> usize {
        self.turns.len() % 2
    }

    /// Where a cell is in the picture, which has a rim around the board.
    fn place(&self, [row, column]: [i64; 2]) -> usize {
        row as usize * (self.sizes[1] as usize + 2) + column as usize
    }

    fn letters_left(&self) -> String {
        let [s, t] = [0, 1].map(|player| letters_of(&self.turns, (player + self.mover()) % 2));
        format!("Takahashi [{s}], Aoki [{t}]")
    }
}

static LRUD: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.turns.len() <= 200);
    let ([height, width], [row, column]) = (game.sizes, game.token);
    if !(1..=height).contains(&row) || !(1..=width).contains(&column) {
        return moves
            .end("the token is off the board", [Outcome::Win, Outcome::Loss][game.mover()]);
    }
    let Some(letter) = game.turns.chars().next() else {
        return moves.end("the token is still on the board", Outcome::Loss);
    };
    let (direction, token) = match letter {
        'U' => ("up", [row - 1, column]),
        'D' => ("down", [row + 1, column]),
        'L' => ("left", [row, column - 1]),
        _ => ("right", [row, column + 1]),
    };
    let next = |token| Game { sizes: game.sizes, token, turns: game.turns[1..].to_owned() };
    moves.at([game.place(token)]).add(format_args!("step {direction}"), next(token));
    moves.at([game.place(game.token)]).add("stay", next(game.token));
})
.partisan(|game| ["Takahashi", "Aoki"][game.mover()])
.reader(read)
.show(|game| {
    let ([height, width], [row, column]) = (game.sizes, game.token);
    format!("({row}, {column}) on {height} by {width}, {}", game.letters_left())
})
.picture(picture)
.answers("NO", "YES");

fn letters_of(turns: &str, first: usize) -> String {
    turns.chars().skip(first).step_by(2).collect()
}

fn picture(game: &Game) -> Picture {
    let ([height, width], token) = (game.sizes, game.token);
    let note = format!("steps to come: {}", game.letters_left());
    if height.max(width) > 20 {
        let place = [format!("{} of {height}", token[0]), format!("{} of {width}", token[1])];
        return Picture::row(place).labels(["row", "column"]).note(note);
    }
    let cell = |row, column| match ((1..=height).contains(&row), (1..=width).contains(&column)) {
        _ if [row, column] == token => "o",
        (true, true) => ".",
        (false, false) => "",
        _ => "x",
    };
    Picture::grid((0..=height + 1).map(|row| (0..=width + 1).map(move |column| cell(row, column))))
        .axes(0.., 0..)
        .paint("o", Mark::Token)
        .paint("x", Mark::Dark)
        .note(format_args!("x is off the board; {note}"))
}

fn read(input: &mut Validator) -> Vec<Game> {
    let sizes = ["H", "W"].map(|name| i64::from(input.int(name, 2..=SIDE as u32)));
    let n = input.line(|input| input.int("N", 2..=ROUNDS));
    let token = [input.one_of("the row", 1..=sizes[0]), input.one_of("the column", 1..=sizes[1])];
    input.end_line();
    let [s, t] = ["S", "T"].map(|name| input.line(|input| input.word(name, "LRUD", n..=n)));
    vec![Game { sizes, token, turns: interleaved(s, t) }]
}

fn interleaved(s: &str, t: &str) -> String {
    s.chars().zip(t.chars()).flat_map(|(first, second)| [first, second]).collect()
}

/// For each moment, the most by which Takahashi's steps `towards` an edge will ever outnumber Aoki's
/// steps `away` from it, counted from then on. The token needs so many cells on that side.
fn margins(turns: &str, towards: char, away: char) -> Vec<i64> {
    let mut balances = vec![0];
    for (turn, letter) in turns.chars().enumerate() {
        let change = if letter == [towards, away][turn % 2] { [1, -1][turn % 2] } else { 0 };
        balances.push(balances[turn] + change);
    }
    let mut highest = i64::MIN;
    for balance in balances.iter_mut().rev() {
        highest = highest.max(*balance);
        *balance = highest - *balance;
    }
    balances
}

/// The cells that Aoki needs on one axis: before the start, after it, and in all.
fn room(turns: &str, [lower, raise]: [char; 2]) -> (i64, i64, i64) {
    let (before, after) = (margins(turns, lower, raise), margins(turns, raise, lower));
    let widest = before.iter().zip(&after).map(|(before, after)| before + 1 + after).max();
    (before[0], after[0], widest.unwrap())
}

fn lacks_room(game: &Game) -> bool {
    (0..2).any(|axis| {
        let ((before, after, all), size) = (room(&game.turns, AXES[axis]), game.sizes[axis]);
        all > size || game.token[axis] <= before || game.token[axis] + after > size
    })
}

/// Plays forwards once for each edge, as if Aoki knew which one Takahashi is making for.
fn falls_in_a_straight_push(game: &Game) -> bool {
    let falls = |size: i64, mut to_edge: i64, towards: char, away: char| {
        game.turns.chars().enumerate().any(|(turn, letter)| {
            if letter == [towards, away][turn % 2] {
                to_edge = size.min(to_edge + [-1, 1][turn % 2]);
            }
            to_edge == 0
        })
    };
    (0..2).any(|axis| {
        let (size, place, [lower, raise]) = (game.sizes[axis], game.token[axis], AXES[axis]);
        falls(size, place, lower, raise) || falls(size, size + 1 - place, raise, lower)
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    AokiMovesFirst,
    GrowsPastTheBoard,
    GoesOnWhenEmpty,
}

/// Carries the safe interval backwards, with one mistake.
fn with_slip(slip: Slip) -> impl Fn(&str) -> String {
    let is_unsafe = move |game: &Game, axis: usize| {
        let (size, [lower, raise]) = (game.sizes[axis], AXES[axis]);
        let (mut first, mut last) = (1, size);
        for turn in (0..game.turns.len()).rev() {
            let turn = if slip == Slip::AokiMovesFirst { turn ^ 1 } else { turn };
            let is = |letter| i64::from(char::from(game.turns.as_bytes()[turn]) == letter);
            (first, last) = match turn % 2 {
                0 => (first + is(lower), last - is(raise)),
                _ => (first - is(raise), last + is(lower)),
            };
            if slip != Slip::GrowsPastTheBoard {
                (first, last) = (first.max(1), last.min(size));
            }
            if first > last && slip != Slip::GoesOnWhenEmpty {
                return true;
            }
        }
        !(first..=last).contains(&game.token[axis])
    };
    move |text| LRUD.answer_with(text, |game| is_unsafe(game, 0) || is_unsafe(game, 1))
}

/// The one cell that Aoki is short of, on the rows (0) or the columns (1).
#[derive(Clone, Copy, PartialEq)]
enum Short {
    Nowhere,
    Before(usize),
    After(usize),
    InAll(usize),
}

/// The smallest board and a start on which Aoki survives these turns, but for what he is `short` of.
fn tight(rng: &mut Rng, turns: &str, short: Short) -> String {
    let axes = [0, 1].map(|axis| {
        let (before, after, all) = room(turns, AXES[axis]);
        let size = (all - i64::from(short == Short::InAll(axis))).max(2);
        let start = match short {
            _ if short == Short::Before(axis) => before,
            _ if short == Short::After(axis) => size - after + 1,
            _ => pick([before + 1, size - after], rng),
        };
        (size, start.clamp(1, size))
    });
    line([axes[0].0, axes[1].0, turns.len() as i64 / 2])
        + &line(axes.map(|(_, start)| start))
        + &line([letters_of(turns, 0)])
        + &line([letters_of(turns, 1)])
}

/// Rounds in which each player's letters are drawn from a set of their own.
fn phase(rng: &mut Rng, rounds: usize, sets: [&str; 2]) -> String {
    (0..2 * rounds).map(|turn| char::from(pick(sets[turn % 2], rng))).collect()
}

fn random(rng: &mut Rng, phases: usize, longest: usize) -> String {
    let mut turns = String::new();
    for _ in 0..phases {
        let sets = [(); 2].map(|()| pick(["LRUD", "LRUD", "LR", "UD", "L", "R", "U", "D"], rng));
        let rounds = rng.usize(1..=longest);
        turns += &phase(rng, rounds, sets);
    }
    let axis = rng.usize(..2);
    let shorts = [Short::Before(axis), Short::After(axis), Short::InAll(axis), Short::InAll(axis)];
    let short = if rng.u32(..3) == 0 { Short::Nowhere } else { pick(shorts, rng) };
    tight(rng, &turns, short)
}

/// Aoki can go anywhere on the `axis`, and only then does Takahashi choose an edge.
fn fork(rng: &mut Rng, scale: usize, axis: usize, short: Short) -> String {
    let (along, across) = (["UD", "LR"][axis], ["LR", "UD"][axis]);
    let both_ways = along.repeat(ROUNDS * scale / 4);
    let idle = across.repeat(ROUNDS * scale / 4);
    tight(rng, &(interleaved(&idle, &both_ways) + &interleaved(&both_ways, &idle)), short)
}

/// One phase, a round short of the most, so that a push in every round fits on the largest board.
fn long(rng: &mut Rng, scale: usize, sets: [&str; 2], short: Short) -> String {
    let turns = phase(rng, ROUNDS * scale - 1, sets);
    tight(rng, &turns, short)
}

/// Each size is the largest, and only the very last step of Takahashi's takes the token off.
fn last_step(_: &mut Rng, scale: usize) -> String {
    let n = ROUNDS * scale;
    line([n, n, n]) + &line([n / 2, n]) + &line(["L".repeat(n)]) + &line(["UD".repeat(n / 2)])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&LRUD)
        .starts(&[
            "2 3 3\n2 2\nRRL\nLUD\n",
            "2 2 3\n1 1\nRUD\nDLL\n",
            "4 3 5\n2 2\nUDRRR\nLLDUD\n",
            "3 3 5\n2 2\nLUDRR\nRDLUL\n",
            "3 4 6\n2 2\nULLRRD\nRRDLUU\n",
            "4 4 8\n2 3\nRULDDLLU\nDLRUURDR\n",
            "5 6 11\n2 1\nRLDRRUDDLRL\nURRDRLLDLRD\n",
        ])
        .generator(|rng, size| random(rng, 2 + size / 3, 1 + size / 4))
        .middle_generator(|rng, size| random(rng, 2 + size, 40 * size))
        .outcomes(&["YES", "NO"])
        .reference(|text| LRUD.answer_with(text, lacks_room))
        .known_wrong("four-forward-pushes", |text| LRUD.answer_with(text, falls_in_a_straight_push))
        .known_wrong("aoki-moves-first", with_slip(Slip::AokiMovesFirst))
        .known_wrong("grows-past-the-board", with_slip(Slip::GrowsPastTheBoard))
        .known_wrong("goes-on-when-empty", with_slip(Slip::GoesOnWhenEmpty))
        .worst_case("fork-in-the-rows", |rng, scale| fork(rng, scale, 0, Short::InAll(0)))
        .worst_case("fork-in-the-columns", |rng, scale| fork(rng, scale, 1, Short::InAll(1)))
        .worst_case("fork-survived", |rng, scale| fork(rng, scale, 1, Short::Nowhere))
        .worst_case("push-survived", |rng, scale| long(rng, scale, ["D", "LR"], Short::Nowhere))
        .worst_case("last-step", last_step)
        .worst_case("random", |rng, scale| long(rng, scale, ["LRUD"; 2], Short::Nowhere))
        .checks_input()
        .refuses("start-off-the-board", "2 2 2\n1 3\nLL\nRR\n", "column")
        .refuses("unknown-letter", "2 2 2\n1 1\nLX\nRR\n", "LRUD")
        .run()
}
