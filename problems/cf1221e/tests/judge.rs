//! Game With String from its rules: every placing of every move is tried.

use std::process::ExitCode;

use judge::generate::{games, one_large_then_tiny, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const CELLS: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    a: usize,
    b: usize,
    row: String,
    is_alices_turn: bool,
}

static STRING: Rules<Game> = Rules::new(|game: &Game, moves| {
    let length = if game.is_alices_turn { game.a } else { game.b };
    let mut free_in_a_row = 0;
    for (last, cell) in (1..).zip(game.row.bytes()) {
        free_in_a_row = if cell == b'.' { free_in_a_row + 1 } else { 0 };
        if free_in_a_row >= length {
            let row = [&game.row[..last - length], &"X".repeat(length), &game.row[last..]].concat();
            let next = Game { row, is_alices_turn: !game.is_alices_turn, ..*game };
            moves.at(last - length..last);
            moves.add(format_args!("fill cells {} to {last}", last - length + 1), next);
        }
    }
})
.partisan(|game| if game.is_alices_turn { "Alice" } else { "Bob" })
.reader(read)
.show(|Game { a, b, row, .. }| format!("{row} (a = {a}, b = {b})"))
.picture(|Game { a, b, row, .. }| {
    // A grid keeps adjacent cells on one line, where a row would wrap on a phone.
    Picture::grid([row.chars()])
        .axes(0..0, 1..)
        .paint("X", Mark::Dark)
        .note(format_args!("Alice fills {a} adjacent cells, and Bob fills {b}"))
})
.answers("YES", "NO");

fn read(input: &mut Validator) -> Vec<Game> {
    let queries = input.games("q", 1..=CELLS, |input| {
        let a = input.int("a", 2..=CELLS);
        let b = input.int("b", 1..=a.saturating_sub(1));
        input.ensure(a > 0 && b > 0, "a move must fill a cell");
        input.end_line();
        let row = input.line(|input| input.word("the row", ".X", 1..=CELLS));
        Game { a, b, row: row.into(), is_alices_turn: true }
    });
    let cells: usize = queries.iter().map(|game| game.row.len()).sum();
    input.ensure(cells <= CELLS, "the rows have at most 300000 cells");
    queries
}

/// Alice needs a move that leaves no gap Bob can exploit, and an even number of one-move gaps.
/// `offsets` lists the places to try, given the cells that her move leaves free in its gap.
fn by_cases(text: &str, offsets: fn(usize) -> Vec<usize>) -> String {
    STRING.answer_with(text, |&Game { a, b, ref row, .. }| {
        let mut gaps: Vec<_> = row.split('X').map(str::len).collect();
        gaps.sort_unstable();
        let Some(spare) = gaps.pop().unwrap().checked_sub(a) else { return false };
        let moves_in = |&gap: &usize| match gap {
            _ if gap < b => Some(0),
            _ if a <= gap && gap < 2 * b => Some(1),
            _ => None,
        };
        let Some(elsewhere) = gaps.iter().map(moves_in).sum::<Option<usize>>() else {
            return false;
        };
        offsets(spare).into_iter().any(|left| {
            let here: Option<usize> = [left, spare - left].iter().map(moves_in).sum();
            here.is_some_and(|here| (here + elsewhere) % 2 == 0)
        })
    })
}

fn reference(text: &str) -> String {
    by_cases(text, |spare| (0..=spare).collect())
}

fn only_ends_and_middle(text: &str) -> String {
    by_cases(text, |spare| vec![0, spare / 2])
}

fn query(a: usize, b: usize, gaps: &[usize]) -> String {
    let row = gaps.iter().map(|&gap| ".".repeat(gap)).collect::<Vec<_>>().join("X");
    format!("{a} {b}\n{}\n", if row.is_empty() { "X" } else { &row })
}

/// One gap of any length, among gaps that mostly do not hand Bob the game.
fn small_query(rng: &mut Rng, size: usize) -> String {
    let b = rng.usize(1..=size.div_ceil(2));
    let a = b + if rng.bool() { 1 } else { rng.usize(1..=b + 2) };
    let mut gaps = vec![rng.usize(..=(a + 4 * b).min(3 * size))];
    for _ in 0..rng.usize(..=size / 3) {
        gaps.push(match rng.u32(..6) {
            0 => rng.usize(..=2 * b + 1),
            1..=3 if a < 2 * b => rng.usize(a..2 * b),
            _ => rng.usize(..b),
        });
    }
    rng.shuffle(&mut gaps);
    query(a, b, &gaps)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| small_query(rng, size)))
}

/// The gaps, and the pieces that Alice can leave of one, lie on the borders between the cases.
fn borderline_query(rng: &mut Rng, size: usize) -> String {
    let b = rng.usize(1..=size * size);
    let a = b + pick([1, b, b + 1, rng.usize(1..=b), rng.usize(1..=b)], rng);
    let borders = [0, b - 1, b, a - 1, a, 2 * b - 1, 2 * b];
    let border = |rng: &mut Rng| pick(borders, rng);
    let mut gaps = vec![border(rng) + a + border(rng), border(rng)];
    gaps.retain(|_| rng.u32(..4) > 0);
    for _ in 0..rng.usize(..=size / 2) {
        gaps.push(if a < 2 * b && rng.bool() { rng.usize(a..2 * b) } else { rng.usize(..b) });
    }
    rng.shuffle(&mut gaps);
    // Now and then a move is longer than the whole row.
    match rng.u32(..20) {
        0 => query(CELLS, b, &gaps),
        1 => query(CELLS, CELLS - 1, &gaps),
        _ => query(a, b, &gaps),
    }
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..5 * size).map(|_| borderline_query(rng, size)))
}

fn tiny_rows_huge_moves(rng: &mut Rng, scale: usize) -> String {
    let mut tiny = || query(CELLS, rng.usize(100_000..CELLS), &[rng.usize(..2)]);
    games((0..CELLS * scale).map(|_| tiny()))
}

/// Whatever the first row has grown is too large to clear for each of the others.
fn many_short_games(_: &mut Rng, scale: usize) -> String {
    let lengths = one_large_then_tiny(CELLS * scale, CELLS * scale, 2);
    games(lengths.into_iter().map(|length| query(2, 1, &[length])))
}

/// Alice wins only by leaving `b - 1` cells on one side and `2b - 1` on the other.
fn one_winning_split(_: &mut Rng, scale: usize) -> String {
    let b = CELLS * scale / 5 - 1;
    games([query(b + 1, b, &[4 * b - 1, b + 1])])
}

/// Alice would win by filling the gap of 2, but for 2^16 more gaps, which 16 bits count as none.
fn uncounted_gaps(scale: usize, length: usize) -> String {
    games([query(2, 1, &[vec![length; scale << 16], vec![2]].concat())])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&STRING)
        .starts(&[
            "1\n3 2\n...X...\n",
            "1\n3 2\n......X...\n",
            "1\n3 2\n.......\n",
            "1\n3 2\n.........\n",
            "1\n4 3\n..........\n",
            "1\n3 2\n.X......\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["YES", "NO"])
        .reference(reference)
        .known_wrong("only-ends-and-middle", only_ends_and_middle)
        .worst_case("tiny-rows-huge-moves", tiny_rows_huge_moves)
        .worst_case("many-short-games", many_short_games)
        .worst_case("one-winning-split", one_winning_split)
        .worst_case("lost-long-gap", |_, scale| games([query(3, 2, &[CELLS * scale])]))
        .worst_case("won-long-gap", |_, scale| {
            games([query(CELLS * scale, CELLS * scale - 1, &[CELLS * scale])])
        })
        // Gaps of one cell give no move, but take the number of gaps past 100000.
        .worst_case("many-gaps", |_, scale| {
            games([query(3, 2, &[3, 1, 1].repeat(CELLS * scale / 8 - 1))])
        })
        .worst_case("many-gaps-for-bob", |_, scale| uncounted_gaps(scale, 1))
        .worst_case("many-long-gaps", |_, scale| uncounted_gaps(scale, 2))
        // No split wins, so a count of the other gaps for each split is quadratic.
        .worst_case("long-gap-among-many", |_, scale| {
            let gaps = [vec![3; CELLS * scale / 8], vec![CELLS * scale / 2]];
            games([query(3, 2, &gaps.concat())])
        })
        .checks_input()
        .refuses("equal-moves", "1\n2 2\n....\n", "b must be")
        .refuses("unknown-cell", "1\n3 2\n..x..\n", ". or X")
        .run()
}
