//! Help Shrek and Donkey 2 from its rules, retreats and endless play included.

use std::collections::HashMap;
use std::process::ExitCode;

use judge::{Rng, Validator};
use proconio::{input, marker::Bytes, source::once::OnceSource};

type Grid = Vec<Vec<u8>>;

fn parse(text: &str) -> (Grid, usize) {
    input! { from OnceSource::from(text), rows: usize, _: usize, k: usize, grid: [Bytes; rows] }
    (grid, k)
}

fn print(grid: &Grid, k: usize) -> String {
    let rows: Vec<_> = grid.iter().map(|row| String::from_utf8_lossy(row)).collect();
    format!("{} {} {k}\n{}\n", grid.len(), grid[0].len(), rows.join("\n"))
}

/// What one turn can make of a row, and how many soldiers it moves there (perhaps none).
fn slides(row: &[u8], mover: u8, attack: bool) -> Vec<(Vec<u8>, usize)> {
    let enemy = row.iter().position(|&cell| cell != b'-' && cell != mover);
    let mut results = vec![(row.to_vec(), 0)];
    for from in (0..row.len()).filter(|&from| row[from] == mover) {
        for (now, moved) in results.clone() {
            for to in (0..row.len()).filter(|&to| to != from) {
                let mut path = (from.min(to)..=from.max(to)).filter(|&cell| cell != from);
                let clear = path.all(|cell| row[cell] == b'-' && now[cell] == b'-');
                if clear && enemy.map_or(true, |enemy| ((to > from) == (enemy > from)) == attack) {
                    let mut next = now.clone();
                    next.swap(from, to);
                    results.push((next, moved + 1));
                }
            }
        }
    }
    results
}

/// Every row that can arise, numbered, so that a whole grid is one mixed-radix number.
fn arrangements(row: &[u8]) -> Vec<Vec<u8>> {
    let mut found = vec![row.to_vec()];
    let mut done = 0;
    while let Some(row) = found.get(done).cloned() {
        for (mover, attack) in [(b'G', true), (b'G', false), (b'R', true), (b'R', false)] {
            for (next, _) in slides(&row, mover, attack) {
                if !found.contains(&next) {
                    found.push(next);
                }
            }
        }
        done += 1;
    }
    found
}

/// For each grid, the grids that one attack or one retreat of `mover` leads to.
fn turns(rows: &[Vec<Vec<u8>>], mover: u8, attack: bool, k: usize) -> Vec<Vec<usize>> {
    // Built a row at a time; each result carries the number of soldiers moved so far.
    let mut grids = vec![vec![(0, 0)]];
    for arrangements in rows {
        let number: HashMap<_, _> = arrangements.iter().zip(0..).collect();
        let mut taller = Vec::new();
        for row in arrangements {
            let slides = slides(row, mover, attack);
            for results in &grids {
                let mut extended = Vec::new();
                for (next, moved) in &slides {
                    let offset = number[next] * grids.len();
                    let allowed = results.iter().filter(|(_, before)| before + moved <= k);
                    extended.extend(allowed.map(|(grid, before)| (offset + grid, before + moved)));
                }
                taller.push(extended);
            }
        }
        grids = taller;
    }
    let legal = |(grid, moved)| (moved > 0).then_some(grid);
    grids.into_iter().map(|results| results.into_iter().filter_map(legal).collect()).collect()
}

/// Labels positions won or lost until nothing changes. What stays unlabelled is a draw.
fn brute_force(text: &str) -> String {
    let (grid, k) = parse(text);
    let rows: Vec<_> = grid.iter().map(|row| arrangements(row)).collect();
    let turns = [b'G', b'R'].map(|mover| [true, false].map(|kind| turns(&rows, mover, kind, k)));
    let mut mover_wins = vec![[None; 2]; turns[0][0].len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for grid in 0..mover_wins.len() {
            for (player, [attacks, retreats]) in turns.iter().enumerate() {
                let options = attacks[grid].iter().chain(&retreats[grid]);
                let mut replies = options.map(|&next| mover_wins[next][1 - player]);
                let label = if replies.clone().any(|reply| reply == Some(false)) {
                    Some(true)
                } else {
                    replies.all(|reply| reply == Some(true)).then_some(false)
                };
                changed |= std::mem::replace(&mut mover_wins[grid][player], label) != label;
            }
        }
    }
    match mover_wins[0][0] {
        Some(true) => "First\n",
        Some(false) => "Second\n",
        None => "Draw\n",
    }
    .to_string()
}

/// Moore's theorem, given a test for the rows in which `colour` can move for ever.
fn by_theorem(text: &str, can_wait: fn(&[u8], u8) -> bool) -> String {
    let (grid, k) = parse(text);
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

fn validate(input: &mut Validator) {
    let rows = input.count("n", 1..=100);
    let width = input.int("m", 1..=100);
    input.int("k", 1..=100);
    input.end_line();
    input.repeat(rows, |input| {
        let row = input.word("a row", "-GR", width..=width);
        input.ensure(row.matches(['G', 'R']).count() <= 2, "a row has at most two soldiers");
        input.end_line();
    });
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
        let soldiers = kinds[rng.usize(..kinds.len())];
        random_row(rng, width, soldiers)
    };
    let grid = (0..rows).map(|_| row()).collect();
    print(&grid, rng.usize(1..=rows))
}

/// Gaps of at most `widest` that are lost in Nim-k, or half of the time one bit away from that.
fn nearly_lost_gaps(rng: &mut Rng, groups: usize, k: usize, widest: usize) -> Vec<usize> {
    let group = |_| vec![[widest, rng.usize(..=widest)][rng.usize(..2)]; k + 1];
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
        let bit = 1 << rng.choice([0, 1, 2, 3, 4, 5, 6, 6]).unwrap();
        gaps.iter_mut().filter(|gap| **gap ^ bit <= widest).take(1).for_each(|gap| *gap ^= bit);
    }
    gaps
}

/// Nearly lost duels, at times among rows that give one side or both spare moves.
fn middle(rng: &mut Rng, size: usize) -> String {
    let width = [2, rng.usize(3..=100), 100, 100][rng.usize(..4)];
    let k = [1, rng.usize(1..=size), rng.usize(1..=10 * size), 100][rng.usize(..4)];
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
        .brute_force(brute_force)
        .validator(validate)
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
        .refuses("no-soldier-may-move", "1 3 0\nG-R\n", "k from 1")
        .run()
}
