//! More Reclamation played from its rules, on the whole board.

use std::process::ExitCode;

use judge::generate::{line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const ROWS: usize = 100;

/// Whether each cell is taken. Rows and columns count from 0.
type Board = Vec<[bool; 2]>;

static RECLAMATION: Rules<Board> = Rules::new(|board: &Board, moves| {
    for (row, column) in (0..board.len()).flat_map(|row| [(row, 0), (row, 1)]) {
        if is_open(board, row, column) {
            let mut next = board.clone();
            next[row][column] = true;
            moves
                .at([2 * row + column])
                .add(format_args!("take ({}, {})", row + 1, column + 1), next);
        }
    }
})
.reader(|input| vec![read(input)])
.show(|board| {
    let letters =
        |column| String::from_iter((0..board.len()).map(|row| letter(board, row, column)));
    [0, 1].map(letters).join(" / ")
})
.picture(|board| {
    Picture::grid((0..board.len()).map(|row| [0, 1].map(|column| letter(board, row, column))))
        .paint("#", Mark::Green)
        .paint("x", Mark::Dark)
        .note("# is taken, and x forbidden")
})
.answers("WIN", "LOSE");

fn is_open(board: &Board, row: usize, column: usize) -> bool {
    let near = &board[row.saturating_sub(1)..board.len().min(row + 2)];
    !board[row][column] && !near.iter().any(|cells| cells[1 - column])
}

fn letter(board: &Board, row: usize, column: usize) -> char {
    match (board[row][column], is_open(board, row, column)) {
        (true, _) => '#',
        (_, true) => '.',
        _ => 'x',
    }
}

fn read(input: &mut Validator) -> Board {
    let r = usize::from(input.int::<u16>("r", 1..=ROWS as u16));
    let n = input.line(|input| input.count("n", 0..=r));
    let mut board = vec![[false; 2]; r];
    input.repeat(n, |input| {
        let (row, column) = (input.one_of("a row", 1..=r) - 1, input.one_of("a column", 1..=2) - 1);
        input.ensure(is_open(&board, row, column), "a cell must not be taken or forbidden");
        input.end_line();
        board[row][column] = true;
    });
    board
}

/// A run of free rows, and the column of the taken cell at each end that is not the border.
type Strip = (usize, [Option<usize>; 2]);

fn strips(board: &Board) -> Vec<Strip> {
    let columns = Vec::from_iter(board.iter().map(|row| row.iter().position(|&is_taken| is_taken)));
    let ends = Vec::from_iter(columns.iter().copied().filter(Option::is_some));
    let ends = [vec![None], ends, vec![None]].concat();
    let runs = columns.split(Option::is_some).zip(ends.windows(2));
    runs.map(|(run, ends)| (run.len(), [ends[0], ends[1]])).collect()
}

/// The pattern in the table of values, which the solution does not use.
fn by_pattern(strip: Strip) -> usize {
    match strip {
        (0, _) => 0,
        (length, [None, Some(_)] | [Some(_), None]) => length,
        (length, [top, bottom]) => (length + usize::from(top != bottom)) % 2,
    }
}

fn by_xor_of(text: &str, value: fn(Strip) -> usize) -> String {
    RECLAMATION.answer_with(text, |board| {
        strips(board).into_iter().fold(0, |xor, strip| xor ^ value(strip)) != 0
    })
}

/// A board of `r` rows, with a cell taken in each of `rows`, counted from 0. They come in any order.
fn spell(rng: &mut Rng, r: usize, rows: impl IntoIterator<Item = usize>) -> String {
    let (mut board, mut cells) = (vec![[false; 2]; r], Vec::new());
    for row in rows {
        let columns = pick([[0, 1], [1, 0]], rng);
        if let Some(column) = columns.into_iter().find(|&column| is_open(&board, row, column)) {
            board[row][column] = true;
            cells.push(line([row + 1, column + 1]));
        }
    }
    rng.shuffle(&mut cells);
    line([r, cells.len()]) + &cells.concat()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let r = rng.usize(size.div_ceil(2)..=size);
    let rows = Vec::from_iter((0..rng.usize(r / 8..=r.div_ceil(2))).map(|_| rng.usize(..r)));
    spell(rng, r, rows)
}

/// The two outer strips are as long as each other, or nearly, so that the inner ones decide.
fn middle(rng: &mut Rng, size: usize) -> String {
    let r = 10 * size - rng.usize(..=1);
    let first = rng.usize(..r / 2);
    let last = r - 1 - pick([first, first, first ^ 1], rng);
    let inner = Vec::from_iter((0..rng.usize(..=2 * size)).map(|_| rng.usize(first..=last)));
    let rows = pick([vec![], vec![first], [vec![first, last], inner].concat()], rng);
    spell(rng, r, rows)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&RECLAMATION)
        .starts(&[
            "4 0\n",
            "5 0\n",
            "6 1\n3 1\n",
            "7 1\n4 2\n",
            "8 2\n2 1\n6 2\n",
            "9 2\n4 1\n7 1\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["WIN", "LOSE"])
        .reference(|text| by_xor_of(text, by_pattern))
        .known_wrong("columns-ignored", |text| {
            by_xor_of(text, |(length, ends)| by_pattern((length, ends.map(|end| end.and(Some(0))))))
        })
        .known_wrong("parity-of-the-free-rows", |text| by_xor_of(text, |(length, _)| length % 2))
        .known_wrong("won-strips-counted", |text| by_xor_of(text, |it| by_pattern(it).min(1)))
        .known_wrong("answer-for-who-began", |text| {
            let taken = |board: &Board| strips(board).len() - 1;
            RECLAMATION.answer_with(text, |it| RECLAMATION.wins(it) == (taken(it) % 2 == 0))
        })
        .worst_case("empty", |rng, scale| spell(rng, ROWS * scale, []))
        .worst_case("longest-strip", |rng, scale| spell(rng, ROWS * scale, [0]))
        .worst_case("long-inner-strip", |rng, scale| {
            spell(rng, ROWS * scale, [0, ROWS * scale - 1])
        })
        .worst_case("equal-halves", |rng, scale| spell(rng, ROWS * scale - 1, [50 * scale - 1]))
        .worst_case("halves-one-apart", |rng, scale| spell(rng, ROWS * scale, [50 * scale]))
        .worst_case("halves-64-apart", |rng, scale| spell(rng, ROWS * scale - 1, [50 * scale - 33]))
        .worst_case("full", |rng, scale| spell(rng, ROWS * scale, 0..ROWS * scale))
        .checks_input()
        .refuses("huge-board", "1000000 0\n", "r")
        .refuses("row-outside", "3 1\n4 1\n", "a row")
        .refuses("third-column", "3 1\n1 3\n", "a column")
        .refuses("both-cells-of-a-row", "3 2\n2 1\n2 2\n", "two taken cells")
        .run()
}
