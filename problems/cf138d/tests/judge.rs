//! World of Darkraft from its rules: rays are traced cell by cell over the whole board.

use std::collections::{HashMap, HashSet};
use std::process::ExitCode;

use judge::generate::pick;
use judge::{Picture, Rng, Rules, Validator};

type Board = Vec<Vec<u8>>;

/// The board as it prints, with a dot for an inactive cell.
static DARKRAFT: Rules<Vec<u8>> = Rules::new(|board: &Vec<u8>, moves| {
    let line = board.iter().take_while(|&&byte| byte != b'\n').count() + 1;
    for (cell, _) in board.iter().enumerate().filter(|(_, byte)| byte.is_ascii_uppercase()) {
        let next = after_picking(board.clone(), cell, line as isize);
        let (row, column) = (cell / line, cell % line);
        let text = format_args!("pick row {}, column {}", row + 1, column + 1);
        moves.at([row * (line - 1) + column]).add(text, next);
    }
})
.reader(|input| vec![read(input).into_bytes()])
.show(|board| String::from_utf8_lossy(board).into_owned())
.picture(|board| {
    Picture::grid(String::from_utf8_lossy(board).lines().map(str::chars))
        .note("L fires along /, R along \\, and X along both; a ray stops at an empty cell")
})
.answers("WIN", "LOSE");

/// The rows, with line breaks between them.
fn read(input: &mut Validator) -> String {
    let (n, m) = input.line(|input| (input.count("n", 1..=20), input.int("m", 1..=20)));
    input.ensure(n > 0 && m > 0, "the board must have a cell");
    input.repeat(n, |input| input.line(|input| input.word("a row", "LRX", m..=m))).join("\n")
}

/// A step down is `line` bytes long. The line breaks stop a ray at either side of the board.
fn after_picking(mut board: Vec<u8>, cell: usize, line: isize) -> Vec<u8> {
    let rays: &[isize] = match std::mem::replace(&mut board[cell], b'.') {
        b'L' => &[line - 1, 1 - line],
        b'R' => &[line + 1, -1 - line],
        _ => &[line - 1, 1 - line, line + 1, -1 - line],
    };
    for &step in rays {
        let mut reached = cell.wrapping_add_signed(step);
        while board.get(reached).is_some_and(u8::is_ascii_uppercase) {
            board[reached] = b'.';
            reached = reached.wrapping_add_signed(step);
        }
    }
    board
}

fn print(board: &Board) -> String {
    let rows: Vec<_> = board.iter().map(|row| String::from_utf8_lossy(row)).collect();
    format!("{} {}\n{}\n", board.len(), board[0].len(), rows.join("\n"))
}

/// A cell as (row + column, row - column, letter).
type Cell = (i32, i32, u8);

fn cells(board: &[u8]) -> impl Iterator<Item = Cell> + '_ {
    (0..).zip(board.split(|&byte| byte == b'\n')).flat_map(|(row, letters)| {
        (0..).zip(letters).map(move |(column, &letter)| (row + column, row - column, letter))
    })
}

/// The Grundy value of the `cells` strictly inside `[left, right, low, high]`.
fn grundy(cells: &[Cell], walls: [i32; 4], memo: &mut HashMap<[i32; 4], u32>) -> u32 {
    if let Some(&value) = memo.get(&walls) {
        return value;
    }
    let [left, right, low, high] = walls;
    let mut options = HashSet::new();
    for &(u, v, letter) in cells {
        if left < u && u < right && low < v && v < high {
            let u_walls: &[i32] = if letter == b'R' { &[left, right] } else { &[left, u, right] };
            let v_walls: &[i32] = if letter == b'L' { &[low, high] } else { &[low, v, high] };
            let mut sum = 0;
            for us in u_walls.windows(2) {
                for vs in v_walls.windows(2) {
                    sum ^= grundy(cells, [us[0], us[1], vs[0], vs[1]], memo);
                }
            }
            options.insert(sum);
        }
    }
    let value = (0..).find(|value| !options.contains(value)).unwrap();
    memo.insert(walls, value);
    value
}

fn value(cells: &[Cell]) -> u32 {
    grundy(cells, [i32::MIN, i32::MAX, i32::MIN, i32::MAX], &mut HashMap::new())
}

fn reference(text: &str) -> String {
    DARKRAFT.answer_with(text, |board| {
        let (even, odd): (Vec<_>, Vec<_>) = cells(board).partition(|(u, ..)| u % 2 == 0);
        value(&even) != value(&odd)
    })
}

fn rays_block_both_colours(text: &str) -> String {
    DARKRAFT.answer_with(text, |board| value(&cells(board).collect::<Vec<_>>()) != 0)
}

fn random_board(rng: &mut Rng, rows: usize, columns: usize, letters: &[u8]) -> Board {
    (0..rows).map(|_| (0..columns).map(|_| pick(letters, rng)).collect()).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let max_cells = 2 * size + 4;
    let short = rng.usize(1..=size.div_ceil(3));
    let long = rng.usize(short..=(max_cells / short).min(size + 1));
    let (rows, columns) = if rng.bool() { (short, long) } else { (long, short) };
    let letters = pick(["LRX", "LRX", "LR", "LX", "RXXX"], rng);
    print(&random_board(rng, rows, columns, letters.as_bytes()))
}

/// A random board is nearly always won. This takes each colour from a different one of a few
/// boards, with the closest two values, so it is often lost and yet has no symmetry.
fn middle(rng: &mut Rng, size: usize) -> String {
    // The values are slow to find, so a board has at most 80 cells.
    let long = if rng.u32(..5) == 0 { 20 } else { rng.usize(6..=10) };
    let short = (8 * size / long).clamp(1, long);
    let (rows, columns) = if rng.bool() { (short, long) } else { (long, short) };
    let letters = pick(["LRX", "LRX", "LR", "LXXX", "LRRR"], rng).as_bytes();
    let [evens, odds] = [0, 1].map(|colour| {
        [(); 3].map(|()| {
            let board = random_board(rng, rows, columns, letters);
            let own: Vec<_> =
                cells(&board.join(&b'\n')).filter(|(u, ..)| u % 2 == colour).collect();
            (value(&own), board)
        })
    });
    let pairs = evens.iter().flat_map(|even| odds.iter().map(move |odd| [even, odd]));
    let pair = pairs.min_by_key(|[even, odd]| even.0 ^ odd.0).unwrap();
    let letter = |row: usize, column: usize| pair[(row + column) % 2].1[row][column];
    print(&(0..rows).map(|row| (0..columns).map(|column| letter(row, column)).collect()).collect())
}

fn full_board(rng: &mut Rng, scale: usize, letters: &[u8]) -> Board {
    let side = 2 * (100.0 * scale as f64).sqrt() as usize;
    random_board(rng, side, side, letters)
}

/// Lost: on an even width a mirror swaps the colours, so the second player copies every move.
fn mirrored(rng: &mut Rng, scale: usize) -> String {
    let mut board = full_board(rng, scale, b"LRX");
    let side = board.len();
    for row in &mut board {
        for column in 0..side / 2 {
            row[side - 1 - column] = match row[column] {
                b'L' => b'R',
                b'R' => b'L',
                cross => cross,
            };
        }
    }
    print(&board)
}

/// These rows, repeated in both directions to make `scale` times the cells.
fn tiled(rows: &str, scale: usize) -> String {
    let side = (rows.lines().count() as f64 * (scale as f64).sqrt()) as usize;
    let widen = |row: &str| row.bytes().cycle().take(side).collect();
    print(&rows.lines().cycle().take(side).map(widen).collect())
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&DARKRAFT)
        .starts(&[
            "2 2\nRL\nLR\n",
            "2 2\nRR\nRR\n",
            "2 3\nLXR\nRLL\n",
            "3 3\nLRX\nRXL\nLLR\n",
            "2 4\nLXXR\nRLRL\n",
            "3 3\nRLX\nXRL\nLXR\n",
            "3 4\nLRLR\nXLRX\nRXXL\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["WIN", "LOSE"])
        .reference(reference)
        .known_wrong("rays-block-both-colours", rays_block_both_colours)
        // This seed gives colours worth 33 and 34, which a mex in a 32-bit mask cannot tell apart.
        .worst_case("random", |_, scale| {
            print(&full_board(&mut Rng::with_seed(211), scale, b"LRX"))
        })
        .worst_case("only-crosses", |rng, scale| print(&full_board(rng, scale, b"X")))
        .worst_case("no-crosses", |rng, scale| print(&full_board(rng, scale, b"LR")))
        .worst_case("lost-mirror", mirrored)
        // Wrong values cancel in a mirror too. Here they must be exact: 35 for each colour, and 32.
        .worst_case("lost-without-symmetry", |_, scale| {
            tiled(include_str!("boards/lost-without-symmetry.txt"), scale)
        })
        .worst_case("lost-on-odd-sides", |_, scale| {
            tiled(include_str!("boards/lost-on-odd-sides.txt"), scale)
        })
        .checks_input()
        .refuses("unknown-letter", "1 2\nLQ\n", "LRX")
        .refuses("short-row", "2 2\nLR\nX\n", "a row of 2")
        .refuses("oversized-board", "1000 1000\n", "n from 1")
        .run()
}
