//! The maze game from its rules. Each open cell starts a game, in which YY moves first.

mod graph_game;
mod mazes;

use itertools::{Itertools, iproduct};
use judge::generate::pick;
use judge::{Mark, Picture, Rng, Rules, Validator, parse};
use mazes::draw;
use std::collections::BTreeSet;
use std::process::ExitCode;
use std::sync::Arc;

type Maze = Vec<Vec<u8>>;
/// A row and a column, from 0.
type Cell = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Walk {
    maze: Arc<Maze>,
    token: Cell,
    /// The cells that the token has left.
    visited: BTreeSet<Cell>,
}

static TOKEN: Rules<Walk> = Rules::new(|walk: &Walk, moves| {
    for to in neighbours(&walk.maze, walk.token).filter(|to| !walk.visited.contains(to)) {
        let mut next = Walk { token: to, ..walk.clone() };
        next.visited.insert(walk.token);
        moves.at([to.0 * walk.maze[0].len() + to.1]);
        moves.add(format_args!("go to ({}, {})", to.0 + 1, to.1 + 1), next);
    }
})
.partisan(|walk| ["YY", "AA"][walk.visited.len() % 2])
.reader(|input| {
    let maze = Arc::new(read(input));
    let start = |token| Walk { maze: Arc::clone(&maze), token, visited: BTreeSet::new() };
    open_cells(&maze).map(start).collect()
})
.show(|walk| walk.rows().iter().map(|row| String::from_utf8_lossy(row)).join("/"))
.picture(|walk| {
    let rows = walk.rows();
    Picture::grid(rows.iter().map(|row| row.iter().map(|&cell| char::from(cell))))
        .paint("#", Mark::Dark)
        .paint("x", Mark::Dark)
        .paint("@", Mark::Token)
        .note("@ is the token, # a wall and x a cell where it has been")
})
.output(|walks| report(walks.iter().filter(|walk| !TOKEN.wins(walk)).map(|walk| walk.token)));

impl Walk {
    /// The maze, with `@` for the token and `x` where it has been.
    fn rows(&self) -> Maze {
        let mut rows = Maze::clone(&self.maze);
        self.visited.iter().for_each(|&(row, column)| rows[row][column] = b'x');
        rows[self.token.0][self.token.1] = b'@';
        rows
    }
}

/// The statement does not say that a maze may be all walls.
fn read(input: &mut Validator) -> Maze {
    let (n, m) = input.line(|input| (input.count("n", 1..=100), input.int("m", 1..=100)));
    input.ensure(n > 0 && m > 0, "the maze must have a cell");
    let rows = input.repeat(n, |input| input.line(|input| input.word("a row", ".#", m..=m)));
    input.ensure(rows.iter().any(|row| row.contains('.')), "some cell must be open");
    rows.into_iter().map(Vec::from).collect()
}

fn open_cells(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    iproduct!(0..maze.len(), 0..maze[0].len()).filter(|&(row, column)| maze[row][column] == b'.')
}

fn neighbours(maze: &Maze, (row, column): Cell) -> impl Iterator<Item = Cell> + '_ {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let sides = [(up, column), (row, left), (row, column + 1), (row + 1, column)].into_iter();
    sides.filter(|&(row, column)| maze.get(row).and_then(|row| row.get(column)) == Some(&b'.'))
}

fn report(starts: impl Iterator<Item = Cell>) -> String {
    let lines = starts.map(|(row, column)| format!("{} {}\n", row + 1, column + 1)).join("");
    if lines.is_empty() { "LOSE\n".into() } else { format!("WIN\n{lines}") }
}

/// A maximum matching by Kuhn's algorithm, on the open cells numbered in reading order.
struct Matching {
    cells: Vec<Cell>,
    adjacent: Vec<Vec<usize>>,
    partner: Vec<Option<usize>>,
}

impl Matching {
    fn new(maze: &Maze) -> Self {
        let cells = open_cells(maze).collect_vec();
        let number = |cell| cells.binary_search(&cell).unwrap();
        let adjacent = cells.iter().map(|&it| neighbours(maze, it).map(number).collect()).collect();
        let mut matching = Self { partner: vec![None; cells.len()], cells, adjacent };
        for cell in 0..matching.cells.len() {
            if matching.partner[cell].is_none() {
                matching.augment(cell, &mut vec![false; matching.cells.len()]);
            }
        }
        matching
    }

    fn augment(&mut self, cell: usize, is_seen: &mut [bool]) -> bool {
        is_seen[cell] = true;
        let sides = self.adjacent[cell].clone();
        let free = sides.iter().find(|&&side| self.partner[side].is_none());
        let can_be_freed = |&&side: &&usize| {
            self.partner[side].is_some_and(|rival| !is_seen[rival] && self.augment(rival, is_seen))
        };
        let Some(&side) = free.or_else(|| sides.iter().find(can_be_freed)) else { return false };
        (self.partner[cell], self.partner[side]) = (Some(side), Some(cell));
        true
    }

    fn uncovered(&self) -> impl Iterator<Item = usize> + '_ {
        self.partner.iter().positions(Option::is_none)
    }

    /// The ends of the alternating paths of even length from `pending`.
    fn spread(&self, mut pending: Vec<usize>) -> Vec<usize> {
        let mut reached = BTreeSet::new();
        while let Some(cell) = pending.pop() {
            if reached.insert(cell) {
                pending.extend(self.adjacent[cell].iter().filter_map(|&side| self.partner[side]));
            }
        }
        reached.into_iter().collect()
    }

    fn is_dark(&self, cell: usize) -> bool {
        (self.cells[cell].0 + self.cells[cell].1) % 2 == 0
    }

    fn winning_starts(&self) -> Vec<usize> {
        self.spread(self.uncovered().collect())
    }
}

fn answer(text: &str, starts: fn(&Matching) -> Vec<usize>) -> String {
    let matching = Matching::new(&parse(text, read));
    report(starts(&matching).into_iter().map(|cell| matching.cells[cell]))
}

fn equal_colours_lose(matching: &Matching) -> Vec<usize> {
    let dark = (0..matching.cells.len()).filter(|&cell| matching.is_dark(cell)).count();
    if 2 * dark == matching.cells.len() { Vec::new() } else { matching.winning_starts() }
}

fn to_input(maze: &Maze) -> String {
    let rows = maze.iter().map(|row| String::from_utf8_lossy(row)).join("\n");
    format!("{} {}\n{rows}\n", maze.len(), maze[0].len())
}

/// Walls up the cells that a maximum matching leaves over, except for `spared` of them.
fn nearly_lost(rng: &mut Rng, mut maze: Maze, spared: usize) -> Maze {
    let matching = Matching::new(&maze);
    let mut uncovered = matching.uncovered().map(|cell| matching.cells[cell]).collect_vec();
    rng.shuffle(&mut uncovered);
    uncovered.iter().skip(spared).for_each(|&(row, column)| maze[row][column] = b'#');
    maze
}

fn random(rng: &mut Rng, n: usize, m: usize) -> String {
    loop {
        let (walls, spared) = (rng.u32(..50), pick([0, 2, n * m, n * m], rng));
        let maze = draw(n, m, |_, _| rng.u32(..100) >= walls);
        let maze = nearly_lost(rng, maze, spared);
        if open_cells(&maze).next().is_some() {
            return to_input(&maze);
        }
    }
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let (n, m) =
        (rng.usize(1..=(size + 1).min(4)), rng.usize(size.div_ceil(4)..=(size + 1).min(5)));
    random(rng, n, m)
}

/// Random walls, or a built maze in any of its eight views, often with a cell or two walled up.
fn middle(rng: &mut Rng, size: usize) -> String {
    if rng.bool() {
        let [n, m] = [(); 2].map(|()| pick([1, 100, rng.usize(1..=10 * size), 5 * size], rng));
        return random(rng, n, m);
    }
    let build = pick([mazes::long_detour, mazes::hooks, mazes::opposite_surpluses], rng);
    let mut maze = mazes::any_view(rng, &build(10 * size, 10 * size));
    let cells = open_cells(&maze).collect_vec();
    for _ in 0..pick([0, 0, 1, 2], rng) {
        let (row, column) = pick(&cells, rng);
        maze[row][column] = b'#';
    }
    to_input(&maze)
}

fn few_walls(rng: &mut Rng, scale: usize) -> Maze {
    draw(100 * scale, 100, |_, _| rng.u32(..100) >= 5)
}

fn full_size(build: fn(usize, usize) -> Maze) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| to_input(&build(100 * scale, 100))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TOKEN)
        .starts(&[
            "2 3\n...\n...\n",
            "3 3\n...\n...\n...\n",
            "3 4\n#...\n....\n.#..\n",
            "3 4\n....\n.#..\n....\n",
            "3 4\n#...\n....\n....\n",
            "4 4\n..#.\n....\n#...\n....\n",
            "3 5\n#....\n..#..\n.....\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["WIN", "LOSE"], |output| {
            vec![if output.starts_with("WIN") { "WIN" } else { "LOSE" }]
        })
        .reference(|text| answer(text, Matching::winning_starts))
        .known_wrong("one-matching", |text| answer(text, |it| it.uncovered().collect()))
        .known_wrong("one-colour", |text| {
            answer(text, |it| it.spread(it.uncovered().filter(|&cell| it.is_dark(cell)).collect()))
        })
        .known_wrong("equal-colours-lose", |text| answer(text, equal_colours_lose))
        .known_wrong("isolated-cells-lose", |text| {
            answer(text, |it| {
                it.spread(it.uncovered().filter(|&cell| !it.adjacent[cell].is_empty()).collect())
            })
        })
        .worst_case("snake", full_size(mazes::snake))
        .worst_case("one-wall", |_, scale| {
            to_input(&draw(100 * scale, 100, |row, column| (row, column) != (0, 0)))
        })
        .worst_case("few-walls", |rng, scale| to_input(&few_walls(rng, scale)))
        .worst_case("lost", |rng, scale| {
            let maze = few_walls(rng, scale);
            to_input(&nearly_lost(rng, maze, 0))
        })
        .worst_case("no-walls", full_size(|n, m| draw(n, m, |_, _| true)))
        .worst_case(
            "lone-cells",
            full_size(|n, m| draw(n, m, |row, column| (row + column) % 2 == 1)),
        )
        .worst_case("long-detour", full_size(mazes::long_detour))
        .worst_case("hooks", full_size(mazes::hooks))
        .worst_case("dark-surplus", full_size(|n, m| mazes::pillars(n, m, 0)))
        .worst_case("light-surplus", full_size(|n, m| mazes::pillars(n, m, 1)))
        .worst_case("opposite-surpluses", full_size(mazes::opposite_surpluses))
        .cases_beyond_bounds(&["walls-only"])
        .checks_input()
        .refuses("unknown-cell", "1 2\n.x\n", "characters out of")
        .refuses("short-row", "2 2\n..\n.\n", "a row of 2")
        .side_game("graph", &graph_game::RULES, graph_game::STARTS)
        .run()
}
