//! The sliding game from its rules, with real pieces. Each position along the record is a game.

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use std::process::ExitCode;

/// Cells are numbered from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Board {
    cells: Vec<u8>,
    width: usize,
    empty: usize,
    /// The piece that moves next: Tutu's `O` or Dandan's `X`.
    turn: u8,
}

static SLIDING: Rules<Board> = Rules::new(|board: &Board, moves| {
    for from in board.movable() {
        let (row, column) = board.place(from);
        moves.at([from]).add(format_args!("slide ({row}, {column})"), board.after(from));
    }
})
.partisan(|board| if board.turn == b'O' { "Tutu" } else { "Dandan" })
.reader(read)
.show(|board| board.rows().join("/"))
.picture(|board| {
    Picture::grid(board.rows().iter().map(|row| row.chars()))
        .paint("O", Mark::White)
        .paint("X", Mark::Dark)
        .note("Tutu slides a white O into the gap, and Dandan a black X")
})
.output(|boards| report(&boards.iter().map(|board| SLIDING.wins(board)).collect_vec()));

impl Board {
    fn new(cells: Vec<u8>, width: usize) -> Self {
        let empty = cells.iter().position(|&cell| cell == b'.').expect("no cell is empty");
        Self { cells, width, empty, turn: b'O' }
    }

    fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.width).map(|row| String::from_utf8_lossy(row).into()).collect()
    }

    /// The row and the column, from 1.
    fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.width + 1, cell % self.width + 1)
    }

    fn sides(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let left = (cell % self.width > 0).then(|| cell - 1);
        let right = (cell % self.width + 1 < self.width).then_some(cell + 1);
        let sides = [cell.checked_sub(self.width), left, right, Some(cell + self.width)];
        sides.into_iter().flatten().filter(|&side| side < self.cells.len())
    }

    fn movable(&self) -> impl Iterator<Item = usize> + '_ {
        self.sides(self.empty).filter(|&side| self.cells[side] == self.turn)
    }

    fn after(&self, from: usize) -> Self {
        let turn = if self.turn == b'O' { b'X' } else { b'O' };
        let mut board = Self { empty: from, turn, ..self.clone() };
        board.cells.swap(from, self.empty);
        board
    }

    /// The piece that must be on a cell of the first board, if the empty cell is ever to get there.
    fn useful_piece(&self, cell: usize) -> u8 {
        let ((row, column), start) = (self.place(cell), self.place(self.empty));
        b"XO"[(row + column + start.0 + start.1) % 2]
    }
}

/// `mover_wins` has an entry for each position along the record.
fn report(mover_wins: &[bool]) -> String {
    let mistakes = mover_wins.chunks(2).positions(|pair| pair == [true, true]);
    games(mistakes.map(|round| line([round + 1])))
}

/// A maximum matching of the cells that have been added so far.
struct Matching<'a> {
    board: &'a Board,
    is_added: Vec<bool>,
    partner: Vec<Option<usize>>,
}

impl<'a> Matching<'a> {
    /// Adds the useful cells outside `skipped`.
    fn without(board: &'a Board, skipped: &[usize]) -> Self {
        let size = board.cells.len();
        let mut matching = Self { board, is_added: vec![false; size], partner: vec![None; size] };
        for cell in (0..size).filter(|cell| !skipped.contains(cell)) {
            if cell == board.empty || board.cells[cell] == board.useful_piece(cell) {
                matching.add(cell);
            }
        }
        matching
    }

    /// Whether the matching grows, so that every maximum matching now covers `cell`.
    fn add(&mut self, cell: usize) -> bool {
        self.is_added[cell] = true;
        self.augment(cell, &mut vec![false; self.partner.len()])
    }

    fn augment(&mut self, cell: usize, is_seen: &mut [bool]) -> bool {
        for side in self.board.sides(cell) {
            if self.is_added[side]
                && !std::mem::replace(&mut is_seen[side], true)
                && self.partner[side].map_or(true, |rival| self.augment(rival, is_seen))
            {
                (self.partner[cell], self.partner[side]) = (Some(side), Some(cell));
                return true;
            }
        }
        false
    }
}

/// `mover_wins` is given the first board and the places of the empty cell, in order.
fn answer(text: &str, mover_wins: fn(&Board, &[usize]) -> Vec<bool>) -> String {
    let boards = parse(text, read);
    report(&mover_wins(&boards[0], &boards.iter().map(|board| board.empty).collect_vec()))
}

fn backwards(board: &Board, path: &[usize]) -> Vec<bool> {
    let mut matching = Matching::without(board, path);
    let mut wins = path.iter().rev().map(|&cell| matching.add(cell)).collect_vec();
    wins.reverse();
    wins
}

fn cells_never_removed(board: &Board, path: &[usize]) -> Vec<bool> {
    path.iter().map(|&cell| Matching::without(board, &[cell]).add(cell)).collect()
}

fn covered_by_one_matching(board: &Board, path: &[usize]) -> Vec<bool> {
    let is_covered = |i| Matching::without(board, &path[..i]).partner[path[i]].is_some();
    (0..path.len()).map(is_covered).collect()
}

fn only_the_partner_wins(board: &Board, path: &[usize]) -> Vec<bool> {
    let mut wins = backwards(board, path);
    for i in (1..path.len()).step_by(2) {
        wins[i] = Matching::without(board, &path[..i - 1]).partner[path[i - 1]] != Some(path[i]);
    }
    wins
}

/// The first board, and the board after each move of the record.
fn read(input: &mut Validator) -> Vec<Board> {
    let (n, m) = input.line(|input| (input.count("n", 1..=40), input.int("m", 1..=40)));
    input.ensure(n > 0 && m > 0, "the board must have a cell");
    let cells = input.repeat(n, |input| input.line(|it| it.word("a row", "XO.", m..=m))).concat();
    input.ensure(cells.matches('.').count() == 1, "exactly one cell must be empty");
    let mut board = Board::new(cells.into(), m);
    let mut boards = vec![board.clone()];
    let rounds = input.games("k", 1..=1000, |input| {
        for _ in ["Tutu", "Dandan"] {
            let from = (input.one_of("x", 1..=n) - 1) * m + input.one_of("y", 1..=m) - 1;
            input.ensure(board.movable().contains(&from), "every move must be legal");
            input.end_line();
            board = board.after(from);
            boards.push(board.clone());
        }
    });
    // A board with no record can still be studied.
    input.ensure(rounds.is_empty() || board.movable().count() == 0, "Tutu must end with no move");
    boards
}

/// A board with `start` empty, on which every piece is useful.
fn chequered(n: usize, m: usize, start: usize) -> Board {
    let mut board = Board { cells: vec![b'.'; n * m], width: m, empty: start, turn: b'O' };
    for cell in (0..n * m).filter(|&cell| cell != start) {
        board.cells[cell] = board.useful_piece(cell);
    }
    board
}

/// The game along `path`, cut to whole rounds. Off it, the spoiled pieces change colour.
fn to_input(mut board: Board, path: &[usize], mut is_spoiled: impl FnMut(usize) -> bool) -> String {
    let k = (path.len() - 1) / 2;
    let path = &path[..=2 * k];
    for cell in (0..board.cells.len()).filter(|cell| !path.contains(cell)) {
        // Tutu must find no white piece beside the last empty cell.
        if is_spoiled(cell) || board.sides(path[2 * k]).contains(&cell) {
            board.cells[cell] = if board.cells[cell] == b'O' { b'X' } else { b'O' };
        }
    }
    let (rows, places) = (board.rows(), path[1..].iter().map(|&cell| board.place(cell)));
    let record = places.map(|(x, y)| format!("{x} {y}\n")).join("");
    format!("{} {}\n{}\n{k}\n{record}", rows.len(), board.width, rows.join("\n"))
}

/// Goes on from `path` at random, until the empty cell has nowhere new to go.
fn wander(rng: &mut Rng, board: &Board, mut path: Vec<usize>) -> Vec<usize> {
    loop {
        let fresh = board.sides(path[path.len() - 1]).filter(|side| !path.contains(side));
        let Some(next) = rng.choice(fresh.collect_vec()) else { return path };
        path.push(next);
    }
}

/// The longest of a few random games.
fn random(rng: &mut Rng, n: usize, m: usize, percent: u32) -> String {
    loop {
        let board = chequered(n, m, rng.usize(..n * m));
        let walk = |_| wander(rng, &board, vec![board.empty]);
        let path = (0..n.min(m)).map(walk).max_by_key(Vec::len).unwrap();
        if path.len() >= 3 {
            return to_input(board, &path, |_| rng.u32(..100) < percent);
        }
    }
}

/// Few random games hold a mistake, so this looks for one with up to two.
fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, m) = (rng.usize(size.div_ceil(2)..=5), rng.usize(3 + size / 4..=5));
    let wanted = rng.usize(..=3).min(2);
    let tries = (0..50).map(|_| random(rng, n, m, 25));
    tries.find_or_last(|text| answer(text, backwards).lines().count() > wanted).unwrap()
}

/// A random game is short and a snake has no mistake, so this starts as a snake and then strays.
fn late_mistakes(rng: &mut Rng) -> String {
    let mut path = by_rows(40, 40);
    path.truncate(rng.usize(1200..1500));
    let path = any_view(rng, path);
    let board = chequered(40, 40, path[0]);
    let path = wander(rng, &board, path);
    to_input(board, &path, |_| rng.u32(..100) < 5)
}

/// Cells of a full board, mirrored and turned at random.
fn any_view(rng: &mut Rng, cells: Vec<usize>) -> Vec<usize> {
    let [row_step, column_step] = pick([[40, 1], [1, 40]], rng);
    let [top, left] = [(); 2].map(|()| pick([0, 39usize], rng));
    let view = |cell| top.abs_diff(cell / 40) * row_step + left.abs_diff(cell % 40) * column_step;
    cells.into_iter().map(view).collect()
}

/// A path that winds along every `period`-th row of `n`, and never touches itself.
fn corridor(n: usize, period: usize) -> Vec<usize> {
    let rows = (0..n).map(|row| match (row % period == 0, row / period % 2 == 0) {
        (true, true) => (0..40).collect(),
        (true, false) => (0..40).rev().collect(),
        (false, ends_right) => vec![if ends_right { 39 } else { 0 }],
    });
    rows.enumerate()
        .flat_map(|(row, columns)| columns.into_iter().map(move |it| 40 * row + it))
        .collect()
}

/// Tutu walks to the near end of a corridor. Whether that is a mistake depends on the far end.
fn far_end_decides(rng: &mut Rng) -> String {
    let mut cells = any_view(rng, corridor(40, 2));
    cells.truncate(rng.usize(700..=cells.len()));
    let path = cells[..=2 * rng.usize(1..20)].iter().rev().copied().collect_vec();
    to_input(chequered(40, 40, path[0]), &path, |cell| !cells.contains(&cell))
}

/// Both players walk past a dead end at almost every step, so nearly every move is a mistake.
fn most_mistakes(_: &mut Rng, scale: usize) -> String {
    let is_dead_end = |cell: usize| cell / 40 % 3 == 1 + cell % 2;
    to_input(chequered(40 * scale, 40, 0), &corridor(40 * scale, 3), |cell| !is_dead_end(cell))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    if size % 5 == 0 {
        return late_mistakes(rng);
    }
    if size == 1 {
        return far_end_decides(rng);
    }
    let long = pick([40, rng.usize(3..=4 * size)], rng);
    let other = pick([1, 40, 4 * size, 4 * size], rng);
    let (n, m) = if rng.bool() { (long, other) } else { (other, long) };
    let percent = pick([0, 5, 20], rng);
    random(rng, n, m, percent)
}

/// Every cell, along the first row, back along the second, and so on.
fn by_rows(n: usize, m: usize) -> Vec<usize> {
    let turned = |cell: usize| if cell / m % 2 == 0 { cell } else { cell + m - 1 - cell % m * 2 };
    (0..n * m).map(turned).collect()
}

/// The same by columns, so the cells are not left in the order in which they are stored.
fn by_columns(n: usize, m: usize) -> Vec<usize> {
    by_rows(m, n).into_iter().map(|cell| cell % n * m + cell / n).collect()
}

/// The empty cell sweeps a board on which every piece is useful.
fn snake(n: usize, m: usize, sweep: fn(usize, usize) -> Vec<usize>) -> String {
    to_input(chequered(n, m, 0), &sweep(n, m), |_| false)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SLIDING)
        .generator(generate)
        .middle_generator(middle)
        .quick_inputs(120)
        .outcomes_by(&["no mistake", "one", "several"], |output| {
            vec![["no mistake", "one", "several"][output.lines().count().min(3) - 1]]
        })
        .reference(|text| answer(text, backwards))
        .known_wrong("cells-never-removed", |text| answer(text, cells_never_removed))
        .known_wrong("covered-by-one-matching", |text| answer(text, covered_by_one_matching))
        .known_wrong("only-the-partner-wins", |text| answer(text, only_the_partner_wins))
        .worst_case("longest-game", |_, scale| snake(40 * scale, 40, by_rows))
        .worst_case("never-winning", |_, scale| snake(40 * scale - 1, 39, by_columns))
        .worst_case("random", |rng, scale| random(rng, 40 * scale, 40, 3))
        .worst_case("most-mistakes", most_mistakes)
        .checks_input()
        .refuses("two-gaps", "1 3\n.O.\n0\n", "one empty cell")
        .refuses("unknown-piece", "1 3\n.O0\n0\n", "XO.")
        .refuses("missing-row", "1 3\n.OX\n1\n2 2\n1 3\n", "a row")
        .refuses("missing-column", "1 3\n.OX\n1\n1 2\n1 4\n", "a column")
        .refuses("wrong-colour", "1 3\n.XO\n1\n1 2\n1 3\n", "illegal")
        .refuses("sliding-back", "1 3\n.OX\n1\n1 2\n1 1\n", "illegal")
        .run()
}
