//! Board Game played from its rules. A limit on the moves is raised until the winner can keep to it.

use std::collections::{BTreeMap, HashMap};
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

use judge::generate::{line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator, ensure_searchable, parse};

const NAMES: [&str; 2] = ["White", "Black"];
const DIRECTIONS: [(i16, i16); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// How far White may move, and Black.
type Strides = [&'static [i16]; 2];
const STRIDES: Strides = [&[1], &[1, 2]];

/// A row and a column, from 1.
type Cell = (i16, i16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Game {
    n: i16,
    /// White's, and Black's.
    pieces: [Cell; 2],
    mover: usize,
}

static CHASE: Rules<Game> = Rules::new(|game: &Game, moves| {
    if game.is_over() {
        return moves.end("the piece is captured", Outcome::Loss);
    }
    for next in game.options() {
        let to = next.pieces[game.mover];
        moves.at([index(game.n, to)]).add(format_args!("go to {to:?}"), next);
    }
})
.partisan(|game| NAMES[game.mover])
.reader(|input| vec![read(input)])
.show(|Game { n, pieces: [white, black], .. }| format!("W {white:?}, B {black:?} on {n} by {n}"))
.picture(picture)
.measure(
    "length",
    "A position's length is how many moves are left if the winner hurries and the loser stalls.\n\
     The line of play here keeps to winning moves, but may be of another length.",
    |game| {
        ensure_searchable(game.n <= 25);
        table(game.n)[game.number()].map_or("endless".to_owned(), |length| length.to_string())
    },
)
.output(|games| games.iter().map(|&game| answer(length_by_search(game))).collect());

impl Game {
    fn is_over(self) -> bool {
        self.pieces[0] == self.pieces[1]
    }

    fn options(self) -> impl Iterator<Item = Self> {
        targets(self.n, self.pieces[self.mover], STRIDES[self.mover]).into_iter().map(move |to| {
            let mut next = Self { mover: 1 - self.mover, ..self };
            next.pieces[self.mover] = to;
            next
        })
    }

    /// Its place in a table: by the mover, then by the mover's cell, and then by the other's.
    fn number(self) -> usize {
        let [own, other] = [self.mover, 1 - self.mover].map(|it| index(self.n, self.pieces[it]));
        let cells = (self.n as usize).pow(2);
        (self.mover * cells + own) * cells + other
    }
}

fn targets(n: i16, (row, column): Cell, strides: &[i16]) -> Vec<Cell> {
    let all =
        strides.iter().flat_map(|by| DIRECTIONS.map(|it| (row + by * it.0, column + by * it.1)));
    all.filter(|(row, column)| (1..=n).contains(row) && (1..=n).contains(column)).collect()
}

fn all_cells(n: i16) -> Vec<Cell> {
    (1..=n).flat_map(|row| (1..=n).map(move |column| (row, column))).collect()
}

fn index(n: i16, (row, column): Cell) -> usize {
    ((row - 1) * n + column - 1) as usize
}

fn picture(&Game { n, pieces, mover }: &Game) -> Picture {
    // After a capture, the piece that moved last is the one that is left.
    let owner = |cell| [1 - mover, mover].into_iter().find(|&player| pieces[player] == cell);
    let text = |cell| owner(cell).map_or(".", |player| ["W", "B"][player]);
    Picture::grid((1..=n).map(|row| (1..=n).map(move |column| text((row, column)))))
        .paint("W", Mark::White)
        .paint("B", Mark::Dark)
        .note("W moves one cell and B one or two, along a row or a column")
}

fn read(input: &mut Validator) -> Game {
    let n = i16::from(input.int::<i8>("n", 2..=20));
    let pieces = [(); 2].map(|_| (input.one_of("a row", 1..=n), input.one_of("a column", 1..=n)));
    input.ensure(pieces[0] != pieces[1], "the pieces must be on different cells");
    input.end_line();
    Game { n, pieces, mover: 0 }
}

/// White starts, and the winner moves last.
fn answer(length: Option<u8>) -> String {
    match length {
        Some(length) if length % 2 == 1 => format!("WHITE {length}\n"),
        Some(length) => format!("BLACK {length}\n"),
        None => "DRAW\n".to_owned(),
    }
}

/// Whether `player` can force a capture in at most `limit` moves.
fn captures(game: Game, player: usize, limit: u8, known: &mut HashMap<(Game, u8), bool>) -> bool {
    if game.is_over() || limit == 0 {
        return game.is_over() && game.mover != player;
    }
    if let Some(&result) = known.get(&(game, limit)) {
        return result;
    }
    let is_enough = |next| captures(next, player, limit - 1, known);
    let mut options = game.options();
    let result = if game.mover == player { options.any(is_enough) } else { options.all(is_enough) };
    known.insert((game, limit), result);
    result
}

fn length_by_search(game: Game) -> Option<u8> {
    ensure_searchable(game.n <= 12);
    let winner = match CHASE.outcome(&game) {
        Outcome::Win => game.mover,
        Outcome::Loss => 1 - game.mover,
        Outcome::Draw => return None,
    };
    let mut known = HashMap::new();
    (1..).find(|&limit| captures(game, winner, limit, &mut known))
}

/// The length of the game from each position, by its number.
type Table = Vec<Option<u8>>;

/// Each round scans the moves out of every position with no label. Odd rounds label won ones.
fn by_rounds(n: i16, strides: Strides) -> Table {
    let cells = all_cells(n);
    let reach = strides.map(|strides| {
        let from = |&cell| targets(n, cell, strides).into_iter().map(|to| index(n, to)).collect();
        Vec::<Vec<usize>>::from_iter(cells.iter().map(from))
    });
    let count = cells.len();
    let mut table = vec![None; 2 * count * count];
    let mut open = Vec::new();
    for (number, length) in table.iter_mut().enumerate() {
        let (mover, own, other) = (number / count / count, number / count % count, number % count);
        if own == other {
            *length = Some(0);
        } else {
            open.push((number, &reach[mover][own], ((1 - mover) * count + other) * count));
        }
    }
    for round in 1.. {
        let before = open.len();
        open.retain(|&(number, targets, options_start)| {
            let mut options = targets.iter().map(|to| table[options_start + to]);
            let is_labelled = match round % 2 {
                1 => options.any(|length| length == Some(round - 1)),
                _ => options.all(|length| length.is_some_and(|it| it % 2 == 1)),
            };
            table[number] = is_labelled.then_some(round);
            !is_labelled
        });
        if open.len() == before {
            break;
        }
    }
    table
}

/// Made once for each size of board.
fn table(n: i16) -> Arc<Table> {
    static TABLES: Mutex<BTreeMap<i16, Arc<Table>>> = Mutex::new(BTreeMap::new());
    TABLES.lock().unwrap().entry(n).or_insert_with(|| by_rounds(n, STRIDES).into()).clone()
}

fn length_by_table(text: &str) -> Option<u8> {
    let game = parse(text, read);
    table(game.n)[game.number()]
}

fn with_strides(text: &str, strides: Strides) -> String {
    let game = parse(text, read);
    // Small boards are enough to catch these, and a table for the largest is slow to make.
    ensure_searchable(game.n <= 12);
    answer(by_rounds(game.n, strides)[game.number()])
}

/// What the page says of all the boards.
fn black_wins_unless_side_by_side() {
    let mut longest = 0;
    for n in 2..=20 {
        let (table, cells) = (table(n), all_cells(n));
        for (&white, &black) in cells.iter().flat_map(|w| cells.iter().map(move |b| (w, b))) {
            let length = table[Game { n, pieces: [white, black], mover: 0 }.number()].unwrap();
            let is_side_by_side = white.0.abs_diff(black.0) + white.1.abs_diff(black.1) == 1;
            assert_eq!(length % 2 == 1, is_side_by_side, "{white:?} and {black:?} on {n}");
            longest = longest.max(length);
        }
    }
    assert_eq!(longest, 58);
}

/// The pieces often start near each other, or on an edge.
fn random_game(rng: &mut Rng, n: i16) -> String {
    let mut place = || pick([1, n, rng.i16(1..=n), rng.i16(1..=n)], rng);
    let white = (place(), place());
    let others = Vec::from_iter(all_cells(n).into_iter().filter(|&cell| cell != white));
    let black = match rng.u8(..4) {
        0 => pick(targets(n, white, STRIDES[1]), rng),
        _ => pick(others, rng),
    };
    line([n, white.0, white.1, black.0, black.1])
}

/// The board with about `scale` times the positions of the judge's largest.
fn side(scale: usize) -> usize {
    (20.0 * (scale as f64).sqrt().sqrt()) as usize
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CHASE)
        .starts(&[
            "2 1 1 2 2\n",
            "3 1 1 1 3\n",
            "3 2 2 3 3\n",
            "3 2 2 1 2\n",
            "4 1 1 4 4\n",
            "4 2 2 4 3\n",
            "4 1 2 3 3\n",
        ])
        .generator(|rng, size| random_game(rng, 2 + size as i16 / 3))
        .quick_inputs(100)
        .middle_generator(|rng, size| {
            let n = 2 * size as i16 - rng.i16(0..=1);
            random_game(rng, n.max(6))
        })
        .outcomes_by(&["WHITE", "BLACK"], |output| {
            ["WHITE", "BLACK"].into_iter().filter(|&name| output.starts_with(name)).collect()
        })
        .reference(|text| answer(length_by_table(text)))
        .known_wrong("white-may-wait", |text| with_strides(text, [&[0, 1], &[1, 2]]))
        .known_wrong("black-moves-one-cell", |text| with_strides(text, [&[1], &[1]]))
        .known_wrong("black-moves-two-cells", |text| with_strides(text, [&[1], &[2]]))
        .known_wrong("only-the-winners-moves", |text| match length_by_table(text).unwrap() {
            1 => answer(Some(1)),
            length => format!("BLACK {}\n", length / 2),
        })
        .known_wrong("search-stops-at-50", |text| {
            answer(length_by_table(text).filter(|&length| length <= 50))
        })
        .slow_test("black-wins-unless-side-by-side", |_| black_wins_unless_side_by_side())
        .worst_case("longest-game", |_, scale| {
            let n = side(scale);
            line([n, n, 2, n, n])
        })
        .worst_case("opposite-corners", |_, scale| {
            line([side(scale), 1, 1, side(scale), side(scale)])
        })
        .worst_case("close-in-the-centre", |_, scale| line([side(scale), 10, 10, 11, 11]))
        .worst_case("side-by-side", |_, scale| line([side(scale), 20, 20, 19, 20]))
        .checks_input()
        .refuses("huge-board", "1000 1 1 2 2\n", "n")
        .refuses("piece-outside", "3 1 1 4 1\n", "a row or column")
        .refuses("one-cell", "3 2 2 2 2\n", "different cells")
        .run()
}
