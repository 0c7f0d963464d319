//! Recomputes every table in the guide from its game's rules, with none of the theorems.

mod beyond_sg;
mod chance;
mod control;
mod counting;
mod graph_games;
mod greedy;
mod pairing;
mod parity;
mod patterns;
mod pursuit;
mod scoring;
mod state_search;
mod unequal_sides;

use std::collections::HashMap;
use std::fmt::Display;
use std::fs;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::path::Path;

use common::graph::{self, Outcome};
use common::mex::mex;
use common::sprague_grundy::Solver;
use pretty_assertions::assert_eq;

type Row = Vec<String>;
type Table = Vec<Row>;

#[test]
fn every_table_in_the_guide_is_right() {
    let docs = Path::new("..");
    let chapters = fs::read_dir(docs.join("theory")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> = chapters.filter(|p| p.extension().is_some_and(|e| e == "md")).collect();
    assert!(pages.len() >= 20);
    pages.push(docs.join("common-mistakes.md"));
    for page in pages {
        let name = page.file_stem().unwrap().to_str().unwrap();
        assert_eq!(
            tables_in(&fs::read_to_string(&page).unwrap()),
            tables_for(name),
            "in {name}.md"
        );
    }
}

fn tables_in(page: &str) -> Vec<Table> {
    let lines: Vec<&str> = page.lines().filter(|line| !line.starts_with("| ---")).collect();
    let cells = |line: &&str| line.trim_matches('|').split('|').map(|c| c.trim().into()).collect();
    let blocks = lines.split(|line| !line.starts_with('|')).filter(|block| !block.is_empty());
    blocks.map(|block| block.iter().map(cells).collect()).collect()
}

fn tables_for(page: &str) -> Vec<Table> {
    match page {
        "bash" => {
            let result = |n| letter(wins(n, &|&n| rests(n, &[1, 2, 3]), false));
            vec![vec![row("Stones", 0..=9), row("Result", (0..=9).map(result))], lost_heaps()]
        }
        "nim" => vec![binary(&[3, 6, 9], 4, &format!("xor = {}", 3 ^ 6 ^ 9), |ones| ones % 2)],
        "moore" => vec![binary(&[3, 5, 6, 7], 3, "Number of 1s", |ones| ones)],
        "sprague-grundy" => vec![grundys_game()],
        "subtraction" => vec![heap_values(0..=10, |n| whole(rests(n, &[1, 3, 4]))), answers()],
        "staircase" => vec![staircase_play()],
        "misere-nim" => vec![misere_nim()],
        "anti-sg" => vec![misere_kayles()],
        "fibonacci-nim" => vec![fibonacci_nim()],
        "wythoff" => vec![wythoff()],
        "lasker" => vec![heap_values(0..=12, lasker), lasker_remainders()],
        "every-sg" => vec![vec![row("Heap", 0..=9), row("Steps", (0..=9).map(steps))]],
        "graph-games" => graph_games::tables(),
        "patterns" => patterns::tables(),
        "coin-turning" => vec![coin_games(), nim_products()],
        "hackenbush" => vec![cycles()],
        "matching" => vec![maximum_matchings(), token_starts()],
        "partisan" => vec![partisan()],
        "beyond-sg" => beyond_sg::tables(),
        "scoring" => scoring::tables(),
        "chance" => chance::tables(),
        "control" => control::tables(),
        "counting" => counting::tables(),
        "greedy" => greedy::tables(),
        "pairing" => pairing::tables(),
        "parity" => parity::tables(),
        "pursuit" => pursuit::tables(),
        "state-search" => state_search::tables(),
        "unequal-sides" => unequal_sides::tables(),
        _ => Vec::new(),
    }
}

fn row(label: impl Display, cells: impl IntoIterator<Item = impl Display>) -> Row {
    [label.to_string()].into_iter().chain(cells.into_iter().map(|c| c.to_string())).collect()
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let text = row("", items)[1..].join(separator);
    if text.is_empty() { "none".to_owned() } else { text }
}

fn letter(is_win: bool) -> char {
    if is_win { 'W' } else { 'L' }
}

fn wins<P: Clone + Eq + Hash>(start: P, moves: &dyn Fn(&P) -> Vec<P>, misere: bool) -> bool {
    // Misère play is normal play with one more move after the end.
    let options = |position: &Option<P>| match position.as_ref().map(moves) {
        Some(options) if misere && options.is_empty() => vec![vec![None]],
        options => options.into_iter().flatten().map(|option| vec![Some(option)]).collect(),
    };
    Solver::new(options).value(&Some(start)).ok().unwrap() != 0
}

/// The Grundy values of the heaps from 0 to `last`.
fn values(last: u64, options: impl Fn(u64) -> Vec<Vec<u64>>) -> Vec<u64> {
    let mut solver = Solver::new(|&heap: &u64| options(heap));
    (0..=last).map(|heap| solver.value(&heap).unwrap()).collect()
}

fn rests(heap: u64, takes: &[u64]) -> Vec<u64> {
    takes.iter().filter_map(|&take| heap.checked_sub(take)).collect()
}

fn whole(heaps: impl IntoIterator<Item = u64>) -> Vec<Vec<u64>> {
    heaps.into_iter().map(|heap| vec![heap]).collect()
}

fn kayles(pins: u64) -> Vec<Vec<u64>> {
    let splits = |rest: u64| (0..=rest).map(move |left| vec![left, rest - left]);
    rests(pins, &[1, 2]).into_iter().flat_map(splits).collect()
}

fn lasker(heap: u64) -> Vec<Vec<u64>> {
    whole(0..heap).into_iter().chain((1..heap).map(|left| vec![left, heap - left])).collect()
}

/// Every position that a move in one of `heaps` leaves.
fn in_one_heap(heaps: &[u64], options: impl Fn(u64) -> Vec<Vec<u64>>) -> Vec<Vec<u64>> {
    let mut positions = Vec::new();
    for (index, &heap) in heaps.iter().enumerate() {
        for pieces in options(heap) {
            let mut position = [&heaps[..index], &pieces, &heaps[index + 1..]].concat();
            position.retain(|&heap| heap > 0);
            position.sort_unstable();
            positions.push(position);
        }
    }
    positions
}

fn heap_values(heaps: RangeInclusive<u64>, options: impl Fn(u64) -> Vec<Vec<u64>>) -> Table {
    vec![row("Heap", heaps.clone()), row("Value", values(*heaps.end(), options))]
}

fn binary(heaps: &[u64], digits: u32, last_label: &str, last: fn(u64) -> u64) -> Table {
    let bits = || (0..digits).rev();
    let mut table = vec![row("Heap", bits().map(|bit| format!("{}s", 1 << bit)))];
    table.extend(heaps.iter().map(|heap| row(heap, bits().map(|bit| heap >> bit & 1))));
    let ones = |bit| heaps.iter().map(|heap| heap >> bit & 1).sum();
    table.push(row(last_label, bits().map(ones).map(last)));
    table
}

fn lost_heaps() -> Table {
    let line = |most: u64| {
        let moves = |&heap: &u64| (heap.saturating_sub(most)..heap).collect();
        row(most, [joined((0..=15).filter(|&heap| !wins(heap, &moves, false)), ", ")])
    };
    [row("Largest take", ["Lost heaps up to 15"])].into_iter().chain((2..=4).map(line)).collect()
}

/// Each move from the heaps 4 and 6, with a winning answer that lowers a value.
fn answers() -> Table {
    let value = values(6, |n| whole(rests(n, &[1, 3, 4])));
    let worth = |heaps: [u64; 2]| heaps.map(|heap| value[heap as usize]);
    let moves = |&[a, b]: &[u64; 2]| -> Vec<[u64; 2]> {
        let in_first = rests(a, &[1, 3, 4]).into_iter().map(|a| [a, b]);
        in_first.chain(rests(b, &[1, 3, 4]).into_iter().map(|b| [a, b])).collect()
    };
    let line = |left: [u64; 2]| {
        let is_good = |&to: &[u64; 2]| worth(to) < worth(left) && !wins(to, &moves, false);
        let answer = moves(&left).into_iter().find(is_good).unwrap();
        [left, worth(left), answer, worth(answer)].map(|pair| joined(pair, ", ")).to_vec()
    };
    let heading = row("Opponent leaves", ["Values", "You leave", "Values"]);
    [heading].into_iter().chain(moves(&[4, 6]).into_iter().map(line)).collect()
}

/// The last column is the searched Grundy value, which the chapter says is the xor.
fn staircase_play() -> Table {
    let carry = |mut steps: [u64; 5], stones: u64, step: usize| {
        steps[step - 1] -= stones;
        if step > 1 {
            steps[step - 2] += stones;
        }
        steps
    };
    let mut solver = Solver::without_splits(|&steps: &[u64; 5]| {
        (1..=5).flat_map(move |step| (1..=steps[step - 1]).map(move |n| carry(steps, n, step)))
    });
    let mut steps = [2, 4, 3, 1, 4];
    let mut table =
        vec![row("Player", ["Carries", "Leaves on steps 1 to 5", "Xor of the odd steps"])];
    for (turn, (stones, step)) in [(3, 5), (2, 4), (2, 3), (3, 3), (1, 1)].into_iter().enumerate() {
        steps = carry(steps, stones, step);
        let value = solver.value(&steps).unwrap().to_string();
        let cells = [format!("{stones} from step {step}"), joined(steps, ", "), value];
        table.push(row(["You", "Opponent"][turn % 2], cells));
    }
    table
}

fn grundys_game() -> Table {
    let splits = |heap: u64| (1..heap.div_ceil(2)).map(|a| vec![a, heap - a]).collect::<Vec<_>>();
    let value = values(8, splits);
    let line = |heap: u64| {
        let options = joined(splits(heap).iter().map(|pieces| joined(pieces, "+")), ", ");
        let sum = |pieces: Vec<u64>| value[pieces[0] as usize] ^ value[pieces[1] as usize];
        let sums = joined(splits(heap).into_iter().map(sum), ", ");
        row(heap, [options, sums, value[heap as usize].to_string()])
    };
    [row("Heap", ["Options", "Their values", "Value"])]
        .into_iter()
        .chain((1..=8).map(line))
        .collect()
}

fn misere_nim() -> Table {
    let result =
        |a, b| letter(wins(vec![a, b], &|heaps| in_one_heap(heaps, |n| whole(0..n)), true));
    let line = |a| row(format!("**{a}**"), (0..=4).map(|b| result(a, b)));
    [row("Heaps", 0..=4)].into_iter().chain((0..=4).map(line)).collect()
}

fn misere_kayles() -> Table {
    let all_values = values(9, kayles);
    let value = &all_values[1..];
    let search = |pins| letter(wins(vec![pins], &|rows| in_one_heap(rows, kayles), true));
    let until_zero = |rows: &Vec<u64>| {
        let xor = rows.iter().fold(0, |xor, &pins| xor ^ all_values[pins as usize]);
        if xor == 0 { Vec::new() } else { in_one_heap(rows, kayles) }
    };
    vec![
        row("Pins", 1..=9),
        row("Value", value),
        row("The test", value.iter().map(|&value| letter(common::anti_sg::is_win([value])))),
        row("With the ending rule", (1..=9).map(|n| letter(wins(vec![n], &until_zero, true)))),
        row("Ordinary misère play", (1..=9).map(search)),
    ]
}

fn fibonacci_nim() -> Table {
    let moves = |&(n, most): &(u64, u64)| (1..=most.min(n)).map(|t| (n - t, 2 * t)).collect();
    let line = |n: u64| {
        let fewest = (1..=n).find(|&take| !wins((n - take, 2 * take), &moves, false)).unwrap();
        row(n, [joined(common::fibonacci_nim::zeckendorf(n), " + "), fewest.to_string()])
    };
    let heading = row("Heap", ["Terms", "Fewest stones that win"]);
    [heading].into_iter().chain([4, 7, 8, 11, 12, 18].map(line)).collect()
}

fn wythoff() -> Table {
    let moves = |&(a, b): &(u64, u64)| {
        let both = (1..=a.min(b)).map(|take| (a - take, b - take));
        (0..a).map(|a| (a, b)).chain((0..b).map(|b| (a, b))).chain(both).collect()
    };
    let smaller = |difference| (0..).find(|&a| !wins((a, a + difference), &moves, false)).unwrap();
    vec![
        row("Difference", 0..=8),
        row("Smaller heap", (0..=8).map(smaller)),
        row("Larger heap", (0..=8).map(|difference| smaller(difference) + difference)),
    ]
}

fn lasker_remainders() -> Table {
    let value = values(7, lasker);
    let last_digits = |remainder: usize| value[4 + remainder] % 4;
    let line = |heap: usize| {
        let pairs = (0..4).flat_map(|a| (a..4).map(move |b| (a, b)));
        let pairs: Vec<_> = pairs.filter(|(a, b)| (a + b) % 4 == heap).collect();
        let pieces = joined(pairs.iter().map(|(a, b)| format!("{a}+{b}")), ", ");
        let sums = joined(pairs.iter().map(|&(a, b)| last_digits(a) ^ last_digits(b)), ", ");
        row(heap, [pieces, sums, last_digits(heap).to_string()])
    };
    let heading = row("Heap", ["Pieces", "Xor of their values", "Claimed value"]);
    [heading].into_iter().chain((0..4).map(line)).collect()
}

fn steps(heap: u64) -> u64 {
    let moves = |&heap: &u64| rests(heap, &[1, 3, 4]);
    let lost = moves(&heap).into_iter().filter(|&rest| !wins(rest, &moves, false));
    let best = lost.map(steps).max().or_else(|| moves(&heap).into_iter().map(steps).min());
    best.map_or(0, |steps| steps + 1)
}

fn graph_game() -> Table {
    let moves = [vec![], vec![0, 2], vec![1], vec![2, 4], vec![3, 5], vec![6], vec![4]];
    let words = |outcome| match outcome {
        Outcome::Win(round) => ("won", round.to_string()),
        Outcome::Loss(round) => ("lost", round.to_string()),
        Outcome::Draw => ("draw", "none".to_owned()),
    };
    let (results, rounds): (Vec<_>, Vec<_>) = graph::solve(&moves).into_iter().map(words).unzip();
    vec![
        row("Position", 0..moves.len()),
        row("Options", moves.iter().map(|options| joined(options, ", "))),
        row("Result", results),
        row("Round", rounds),
    ]
}

fn kayles_by_twelves() -> Table {
    let value = values(83, kayles);
    let cell = |heap: usize| {
        let mark = if value[heap] == value[72 + heap % 12] { "" } else { "**" };
        format!("{mark}{}{mark}", value[heap])
    };
    let lines = (0..84).step_by(12).map(|first| row(first, (first..first + 12).map(cell)));
    [row("Heap", (0..12).map(|offset| format!("+{offset}")))].into_iter().chain(lines).collect()
}

fn runs() -> Table {
    let value = values(200, |n| whole([n / 2, n / 3].into_iter().filter(|_| n > 0)));
    let heaps: Vec<usize> = (0..value.len()).collect();
    let runs: Vec<&[usize]> = heaps.chunk_by(|&a, &b| value[a] == value[b]).take(7).collect();
    let name = |run: &&[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    vec![row("Heaps", runs.iter().map(name)), row("Value", runs.iter().map(|run| value[run[0]]))]
}

/// Searches whole rows of coins, held as bits, given which sets of coins a move may turn.
fn coin_games() -> Table {
    let lone_heads = |may_turn: fn(u64) -> bool| {
        let sets = || (1..256).filter(|&set| may_turn(set));
        let value = values(128, |row| whole(sets().map(|set| row ^ set).filter(|&new| new < row)));
        (0..8).map(|coin| value[1 << coin]).collect::<Vec<_>>()
    };
    vec![
        row("Coin", ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"]),
        row("Ruler", lone_heads(|set| ((set >> set.trailing_zeros()) + 1).is_power_of_two())),
        row("Mock Turtles", lone_heads(|set| set.count_ones() <= 3)),
    ]
}

fn nim_products() -> Table {
    let mut product: HashMap<(u64, u64), u64> = HashMap::new();
    for (a, b) in (0..8).flat_map(|a| (0..8).map(move |b| (a, b))) {
        let corners = (0..a).flat_map(|x| (0..b).map(move |y| [(x, b), (a, y), (x, y)]));
        let value = mex(corners.map(|[p, q, r]| product[&p] ^ product[&q] ^ product[&r]));
        product.insert((a, b), value);
    }
    let line = |a| row(format!("**{a}**"), (1..8).map(|b| product[&(a, b)]));
    [row("⊗", 1..8)].into_iter().chain((1..8).map(line)).collect()
}

/// Any cut opens a cycle into two stalks, which are Nim heaps.
fn cycles() -> Table {
    let stalk = values(5, |edges| whole(0..edges));
    let value = |edges: usize| mex((0..edges).map(|cut| stalk[cut] ^ stalk[edges - 1 - cut]));
    vec![row("Edges in the cycle", 1..=6), row("Value", (1..=6).map(value))]
}

const SQUARE_WITH_A_TAIL: [[u64; 2]; 5] = [[0, 1], [1, 2], [1, 4], [2, 3], [3, 4]];

/// Five vertices have no room for a third pair.
fn maximum_matchings() -> Table {
    let mut table = vec![vec!["Pairs".to_owned()], vec!["Uncovered vertex".to_owned()]];
    for (index, first) in SQUARE_WITH_A_TAIL.iter().enumerate() {
        for second in &SQUARE_WITH_A_TAIL[index + 1..] {
            let is_uncovered = |vertex: &u64| !first.contains(vertex) && !second.contains(vertex);
            if let [uncovered] = (0..5).filter(is_uncovered).collect::<Vec<_>>()[..] {
                table[0].push(joined([first, second].map(|pair| joined(pair, "–")), ", "));
                table[1].push(uncovered.to_string());
            }
        }
    }
    table
}

fn token_starts() -> Table {
    let moves = |path: &Vec<u64>| {
        let token = path[path.len() - 1];
        let exits = SQUARE_WITH_A_TAIL.iter().filter(|edge| edge.contains(&token));
        let unvisited = exits.map(|[a, b]| a + b - token).filter(|next| !path.contains(next));
        unvisited.map(|next| [&path[..], &[next]].concat()).collect()
    };
    let result = |start| letter(wins(vec![start], &moves, false));
    vec![row("Start", 0..5), row("Result", (0..5).map(result))]
}

/// The score that is still to come, when a move takes the top card or the top two.
fn minimax(cards: &[i64], is_max: bool) -> i64 {
    let scores = (1..=cards.len().min(2)).map(|take| {
        let points: i64 = cards[..take].iter().sum();
        minimax(&cards[take..], !is_max) + if is_max { points } else { -points }
    });
    if is_max { scores.max() } else { scores.min() }.unwrap_or(0)
}

fn leads() -> Table {
    let piles = || (0..=4).rev().map(|gone| &[4, 1, 2, 7][gone..]);
    vec![
        row("Cards left", piles().map(|cards| joined(cards, ", "))),
        row("Lead", piles().map(|cards| minimax(cards, true))),
    ]
}

fn partisan() -> Table {
    let moves = |&(heap, is_left): &(u64, bool)| {
        let takes = if is_left { [1, 4] } else { [2, 3] };
        rests(heap, &takes).into_iter().map(|rest| (rest, !is_left)).collect()
    };
    let winner = |heap| match [true, false].map(|is_left| wins((heap, is_left), &moves, false)) {
        [true, true] => "first",
        [false, false] => "second",
        [true, false] => "Left",
        [false, true] => "Right",
    };
    vec![row("Heap", 0..=7), row("Winner", (0..=7).map(winner))]
}
