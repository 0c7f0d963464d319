//! Help Shrek and Donkey 2 from its rules, retreats and endless play included.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::pick;
use judge::{Mark, Moves, Outcome, Picture, Rng, Rules, Validator};

type Grid = Vec<Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Battle {
    grid: Grid,
    k: usize,
    /// The colour of the player to move.
    mover: u8,
}

static BATTLE: Rules<Battle> = Rules::new(|start: &Battle, moves| {
    let own = |row: usize| start.grid[row].iter().positions(|&cell| cell == start.mover);
    let soldiers = (0..start.grid.len()).flat_map(|row| own(row).map(move |column| (row, column)));
    let next = Battle { mover: if start.mover == b'G' { b'R' } else { b'G' }, ..start.clone() };
    let mut turn = Turn { start, next, slides: Vec::new() };
    turn.extend(&soldiers.collect_vec(), None, moves);
})
.partisan(|battle| if battle.mover == b'G' { "Shrek" } else { "Donkey" })
.reader(|input| vec![read(input)])
.show(|battle| show(&battle.grid))
.picture(|Battle { grid, k, .. }| {
    Picture::grid(show(grid).replace('-', ".").lines().map(str::chars))
        .paint("G", Mark::Green)
        .paint("R", Mark::Red)
        .note(format_args!("Shrek has G and Donkey has R; move at most {k} of yours, all to attack or all to retreat"))
})
.output(|battles| match BATTLE.outcome(&battles[0]) {
    Outcome::Win => "First\n".to_string(),
    Outcome::Loss => "Second\n".to_string(),
    Outcome::Draw => "Draw\n".to_string(),
});

fn read(input: &mut Validator) -> Battle {
    let (n, m, k) = (input.count("n", 1..=100), input.int("m", 1..=100), input.int("k", 1..=100));
    input.ensure(n > 0 && m > 0, "the grid must have a cell");
    input.ensure(k > 0, "k must be at least 1");
    input.end_line();
    let grid = input.repeat(n, |input| {
        let row = input.word("a row", "-GR", m..=m);
        input.ensure(row.matches(['G', 'R']).count() <= 2, "a row has at most two soldiers");
        input.end_line();
        row.into()
    });
    Battle { grid, k, mover: b'G' }
}

/// A turn in the making. Its `slides`, each a row and two columns, lead from `start` to `next`.
struct Turn<'a> {
    start: &'a Battle,
    next: Battle,
    slides: Vec<[usize; 3]>,
}

impl Turn<'_> {
    /// Adds every turn that also slides some of `soldiers`. The first soldier that faces an enemy
    /// settles the turn's `kind`: without one, an attack and a retreat are the same turn.
    fn extend(
        &mut self,
        soldiers: &[(usize, usize)],
        kind: Option<&str>,
        moves: &mut Moves<Battle>,
    ) {
        if self.slides.len() == self.start.k {
            return;
        }
        for ((index, &(row, from)), step) in soldiers.iter().enumerate().cartesian_product([-1, 1])
        {
            let before = &self.start.grid[row];
            let enemy = before.iter().position(|&cell| cell == self.next.mover);
            let own_kind =
                enemy.map(|at| if (at > from) == (step > 0) { "attack" } else { "retreat" });
            let kind = kind.or(own_kind);
            if own_kind.is_some() && own_kind != kind {
                continue;
            }
            for to in (1..).map(|distance| from.wrapping_add_signed(distance * step)) {
                if before.get(to) != Some(&b'-') || self.next.grid[row][to] != b'-' {
                    break;
                }
                self.next.grid[row].swap(from, to);
                self.slides.push([row + 1, from + 1, to + 1]);
                let slides = self.slides.iter().format_with(" and", |[row, from, to], write| {
                    write(&format_args!(" in row {row} from column {from} to {to}"))
                });
                moves.at(self.slides.iter().flat_map(|&[row, from, to]| {
                    [from, to].map(|column| (row - 1) * before.len() + column - 1)
                }));
                moves.add(format_args!("{}{slides}", kind.unwrap_or("slide")), self.next.clone());
                self.extend(&soldiers[index + 1..], kind, moves);
                self.slides.pop();
                self.next.grid[row].swap(from, to);
            }
        }
    }
}

fn show(grid: &Grid) -> String {
    grid.iter().map(|row| String::from_utf8_lossy(row)).join("\n")
}

fn print(grid: &Grid, k: usize) -> String {
    format!("{} {} {k}\n{}\n", grid.len(), grid[0].len(), show(grid))
}

/// Moore's theorem, given a test for the rows in which `colour` can move for ever.
fn by_theorem(text: &str, can_wait: fn(&[u8], u8) -> bool) -> String {
    let Battle { grid, k, .. } = BATTLE.starts(text).remove(0);
    let find = |row: &[u8], colour| row.iter().position(|&cell| cell == colour);
    let gap = |row: &Vec<u8>| Some(find(row, b'G')?.abs_diff(find(row, b'R')?) - 1);
    let with_bit = |bit: u32| grid.iter().filter_map(gap).filter(|gap| gap >> bit & 1 == 1).count();
    match [b'G', b'R'].map(|colour| grid.iter().any(|row| can_wait(row, colour))) {
        [true, true] => "Draw\n",
        [true, false] => "First\n",
        [false, false] if (0..32).any(|bit| with_bit(bit) % (k + 1) != 0) => "First\n",
        _ => "Second\n",
    }
    .to_string()
}

fn only(row: &[u8], colour: u8) -> bool {
    row.contains(&colour) && row.iter().all(|&cell| cell == colour || cell == b'-')
}

fn reference(text: &str) -> String {
    by_theorem(text, |row, colour| only(row, colour) && row.contains(&b'-'))
}

fn full_rows_can_wait(text: &str) -> String {
    by_theorem(text, only)
}

fn only_lone_soldiers_can_wait(text: &str) -> String {
    by_theorem(text, |row, colour| {
        let soldiers = row.iter().filter(|&&cell| cell != b'-').count();
        only(row, colour) && soldiers == 1 && row.len() > 1
    })
}

fn random_row(rng: &mut Rng, width: usize, soldiers: &str) -> Vec<u8> {
    let mut row = soldiers.as_bytes().to_vec();
    row.resize(width, b'-');
    rng.shuffle(&mut row);
    row
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let rows = rng.usize(1..=size.div_ceil(3)).max(rng.usize(1..=size.div_ceil(3)));
    let width = rng.usize(1..=[10, 7, 5, 4][rows - 1].min(size + 2));
    let kinds: &[&str] = match rng.u32(..3) {
        0 => &["GR"],
        1 => &["GR", "GR", "G", "R", "GG", "RR", ""],
        _ => &["G", "R", "GG", "RR"],
    };
    let mut row = || {
        let soldiers = pick(kinds, rng);
        random_row(rng, width, soldiers)
    };
    let grid = (0..rows).map(|_| row()).collect();
    print(&grid, rng.usize(1..=rows))
}

/// Gaps of at most `widest` that are lost in Nim-k, or half of the time one bit away from that.
fn nearly_lost_gaps(rng: &mut Rng, groups: usize, k: usize, widest: usize) -> Vec<usize> {
    let group = |_| vec![pick([widest, rng.usize(..=widest)], rng); k + 1];
    let mut gaps: Vec<_> = (0..groups).flat_map(group).collect();
    // Two gaps can trade bits without changing how many gaps have each bit.
    for one in 0..gaps.len() {
        let other = rng.usize(..gaps.len());
        let traded = (gaps[one] ^ gaps[other]) & rng.usize(..);
        if (gaps[one] ^ traded).max(gaps[other] ^ traded) <= widest {
            gaps[one] ^= traded;
            gaps[other] ^= traded;
        }
    }
    if rng.bool() {
        let bit = 1 << pick([0, 1, 2, 3, 4, 5, 6, 6], rng);
        gaps.iter_mut().filter(|gap| **gap ^ bit <= widest).take(1).for_each(|gap| *gap ^= bit);
    }
    gaps
}

/// Nearly lost duels, at times among rows that give one side or both spare moves.
fn middle(rng: &mut Rng, size: usize) -> String {
    let width = pick([2, rng.usize(3..=100), 100, 100], rng);
    let k = pick([1, rng.usize(1..=size), rng.usize(1..=10 * size), 100], rng);
    let groups = (10 * size / (k + 1)).max(1);
    let gaps = nearly_lost_gaps(rng, groups, k, width - 2);
    let duel = |gap| {
        let (mut row, left) = (vec![b'-'; width], rng.usize(..width - 1 - gap));
        (row[left], row[left + gap + 1]) = if rng.bool() { (b'G', b'R') } else { (b'R', b'G') };
        row
    };
    let mut grid: Grid = gaps.into_iter().map(duel).collect();
    for soldiers in ["", "G", "R", "GG", "RR"] {
        if rng.u32(..8) == 0 {
            grid.push(random_row(rng, width, soldiers));
        }
    }
    rng.shuffle(&mut grid);
    grid.truncate(100);
    print(&grid, k)
}

/// A full grid of duels in which each row appears `copies` times.
fn duels(rng: &mut Rng, scale: usize, copies: usize) -> Grid {
    (0..100 * scale / copies).flat_map(|_| vec![random_row(rng, 100, "GR"); copies]).collect()
}

fn draw_in_last_rows(rng: &mut Rng, scale: usize) -> String {
    let mut grid = duels(rng, scale, 1);
    grid.splice(grid.len() - 2.., [random_row(rng, 100, "GG"), random_row(rng, 100, "R")]);
    print(&grid, 100)
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BATTLE)
        .starts(&[
            "1 6 1\n-G--R-\n",
            "2 3 1\nG-R\nR-G\n",
            "2 4 1\nG--R\nG-R-\n",
            "2 3 1\nG--\n-R-\n",
            "2 4 1\nG--R\nR--G\n",
            "3 3 2\nG-R\nR-G\nG-R\n",
            "2 4 2\nG-R-\nR--G\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First", "Second", "Draw"])
        .reference(reference)
        .known_wrong("full-rows-can-wait", full_rows_can_wait)
        .known_wrong("only-lone-soldiers-can-wait", only_lone_soldiers_can_wait)
        .worst_case("random-duels", |rng, scale| print(&duels(rng, scale, 1), 100))
        .worst_case("lost-in-fives", |rng, scale| print(&duels(rng, scale, 5), 4))
        .worst_case("lost-all-equal", |rng, scale| print(&duels(rng, scale, 100), 99))
        .worst_case("draw-in-last-rows", draw_in_last_rows)
        .checks_input()
        .refuses("three-soldiers", "1 3 1\nGRG\n", "more than two soldiers")
        .refuses("unknown-letter", "1 3 1\nG.R\n", "-GR")
        .refuses("no-soldier-may-move", "1 3 0\nG-R\n", "k must be positive")
        .run()
}
