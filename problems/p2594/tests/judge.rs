//! Checks the coin game against a search of every connected set of coins.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::process::ExitCode;

use judge::generate::{games, pick};
use judge::{Mark, Picture, Rng, Rules, Validator, parse};

const WON: &str = "-_-";
const LOST: &str = "=_=";

/// A set of cells. In a board of `m` columns `(i, j)` is bit `i * m + j`, counting from 0.
type Cells = u128;

/// The numbers of rows and columns, and the tails.
type Board = (usize, usize, Cells);

static COINS: Rules<Board> = Rules::new(|&(n, m, tails): &Board, moves| {
    let cells = |keep: &dyn Fn(&usize) -> bool| (0..n * m).filter(keep).map(|cell| 1 << cell).sum();
    let has_left: Cells = cells(&|cell| cell % m > 0);
    let beside = |set: Cells| set >> m | set << m | (set & has_left) >> 1 | set << 1 & has_left;
    for corner in members(tails) {
        let allowed = cells(&|&cell| cell < corner && cell % m <= corner % m);
        grow(1 << corner, allowed, &beside, &mut |set| {
            moves.at(members(set)).add(Turn(set, m), (n, m, tails ^ set))
        });
    }
})
.reader(|input| {
    let pack = |(n, m, tails): (usize, usize, Vec<usize>)| {
        judge::ensure_searchable(n * m <= 100);
        (n, m, tails.iter().map(|cell| 1 << cell).sum())
    };
    read(input).into_iter().map(pack).collect()
})
.show(|&(n, m, tails)| {
    let drawn = draw(n, m, |i, j| tails >> (i * m + j) & 1 == 1);
    Vec::from_iter(drawn.lines().skip(1)).join("/")
})
.picture(|&(n, m, tails)| {
    let coin = |cell: usize| if tails >> cell & 1 == 1 { "T" } else { "H" };
    Picture::grid((0..n).map(|i| (0..m).map(move |j| coin(i * m + j))))
        .paint("T", Mark::Token)
        .note("turn a connected set with a T at its bottom right corner")
})
.answers(WON, LOST);

fn members(set: Cells) -> impl Iterator<Item = usize> {
    let without_lowest = |set: &Cells| Some(set & set.checked_sub(1)?);
    let rests = std::iter::successors(Some(set), without_lowest).take_while(|&rest| rest > 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}

/// Visits `set`, and each connected set that adds `allowed` cells to it.
fn grow(
    set: Cells,
    mut allowed: Cells,
    beside: &impl Fn(Cells) -> Cells,
    visit: &mut impl FnMut(Cells),
) {
    visit(set);
    for cell in members(beside(set) & allowed) {
        // Later rounds leave this cell out, so no set comes twice.
        allowed ^= 1 << cell;
        grow(set | 1 << cell, allowed, beside, visit);
    }
}

/// A move's text, from its cells and the number of columns.
struct Turn(Cells, usize);

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let &Self(set, m) = self;
        write!(out, "turn")?;
        members(set).try_for_each(|cell| write!(out, " ({},{})", cell / m + 1, cell % m + 1))
    }
}

/// Boards of any size: the numbers of rows and columns, and `i * m + j` for each tail.
fn read(input: &mut Validator) -> Vec<(usize, usize, Vec<usize>)> {
    input.games("T", 1..=50, |input| {
        let (n, m) = input.line(|input| (input.count("n", 1..=100), input.one_of("m", 1..=100)));
        input.ensure(n > 0, "a board must have a coin");
        let rows = input.repeat(n, |input| input.line(|input| input.word("a row", "HT", m..=m)));
        (n, m, rows.concat().match_indices('T').map(|(cell, _)| cell).collect())
    })
}

/// A tail's Grundy value is 2 to this power.
fn exponent(i: usize, j: usize) -> usize {
    if i == 0 || j == 0 { (i + j + 1).trailing_zeros() as usize } else { i + j }
}

fn by_exponents(text: &str, exponent: fn(usize, usize) -> usize) -> String {
    let verdict = |(n, m, tails): (usize, usize, Vec<usize>)| {
        let mut is_odd = vec![false; n + m];
        tails.iter().for_each(|cell| is_odd[exponent(cell / m, cell % m)] ^= true);
        [if is_odd.contains(&true) { WON } else { LOST }, "\n"]
    };
    parse(text, read).into_iter().flat_map(verdict).collect()
}

fn draw(n: usize, m: usize, mut is_tail: impl FnMut(usize, usize) -> bool) -> String {
    let mut text = format!("{n} {m}\n");
    for i in 0..n {
        text.extend((0..m).map(|j| if is_tail(i, j) { 'T' } else { 'H' }));
        text.push('\n');
    }
    text
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(3)).map(|_| {
        let most_cells = size + 2;
        let short = rng.usize(1..=3);
        let long = rng.usize(1..=most_cells / short);
        let (n, m) = if rng.bool() { (short, long) } else { (long, short) };
        let won = rng.bool();
        let mut boards = std::iter::repeat_with(|| rng.usize(..1 << (n * m)) as Cells);
        let tails = boards.find(|&tails| COINS.wins(&(n, m, tails)) == won).unwrap();
        draw(n, m, |i, j| tails >> (i * m + j) & 1 == 1)
    }))
}

/// Boards of every shape, on which every exponent cancels, until one or two coins are turned.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let mut side = || pick([1, 100, rng.usize(1..=100), rng.usize(1..=10)], rng);
        let (n, m) = (side(), side());
        let mut cells: Vec<_> = (0..n).flat_map(|i| (0..m).map(move |j| (i, j))).collect();
        rng.shuffle(&mut cells);
        let (mut tails, mut unpaired) = (BTreeSet::new(), HashMap::new());
        for &(i, j) in &cells[..rng.usize(..=n * m)] {
            match unpaired.remove(&exponent(i, j)) {
                Some(twin) => tails.extend([twin, (i, j)]),
                None => unpaired.extend([(exponent(i, j), (i, j))]),
            }
        }
        let mut spoiler = || pick([(n - 1, m - 1), (0, m - 1), (n - 1, 0), pick(&cells, rng)], rng);
        let spoilers = [spoiler(), spoiler()];
        let turned = &spoilers[..pick([0, 0, 1, 1, 2], rng)];
        draw(n, m, |i, j| tails.contains(&(i, j)) != turned.contains(&(i, j)))
    }))
}

/// A lost board, since each tail has a twin of equal value across the diagonal.
/// Then the coins at `turned` are turned over.
fn mirrored(rng: &mut Rng, turned: &[(usize, usize)]) -> String {
    let coins: Vec<bool> = (0..100 * 100).map(|_| rng.bool()).collect();
    draw(100, 100, |i, j| (i != j && coins[100 * i.min(j) + i.max(j)]) != turned.contains(&(i, j)))
}

/// A cell off the border whose tail is worth 2 to this power, from 2 to 198.
fn inner_cell(exponent: usize) -> (usize, usize) {
    (exponent / 2, exponent.div_ceil(2))
}

/// Each board is won by one high bit, or by two bits that fall together in a word of 32, 64 or 128.
fn high_bits(rng: &mut Rng, scale: usize) -> String {
    let lone = [31, 32, 63, 64, 127, 128, 191, 192, 197, 198].map(|bit| vec![bit]);
    let pairs = [32, 64, 128].map(|width| [2, 63, 64, 70].map(|bit| vec![bit, bit + width]));
    let boards = lone.into_iter().chain(pairs.into_iter().flatten()).cycle().take(50 * scale);
    games(boards.map(|bits| mirrored(rng, &Vec::from_iter(bits.into_iter().map(inner_cell)))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COINS)
        .starts(&[
            "1\n1 3\nTHT\n",
            "1\n2 2\nHT\nTH\n",
            "1\n1 4\nTTHT\n",
            "1\n2 3\nHHT\nTHH\n",
            "1\n2 3\nHTH\nTHT\n",
            "1\n3 3\nHTT\nTHH\nTHH\n",
            "1\n2 3\nTHT\nHTH\n",
            "1\n2 3\nTHH\nHHT\n",
        ])
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&[WON, LOST])
        .reference(|text| by_exponents(text, exponent))
        .known_wrong("no-border-rule", |text| by_exponents(text, |i, j| i + j))
        .worst_case("all-tails", |_, scale| {
            games((0..50 * scale).map(|_| draw(100, 100, |_, _| true)))
        })
        .worst_case("lost-mirrors", |rng, scale| games((0..50 * scale).map(|_| mirrored(rng, &[]))))
        // Values 2^198 and 2^70, which cancel if a shift wraps at 64 or 128 bits.
        .worst_case("overflow", |rng, scale| {
            games((0..50 * scale).map(|_| mirrored(rng, &[(99, 99), (35, 35)])))
        })
        // The border's largest value, 2^6, against the same value inside.
        .worst_case("border-cancels-inside", |rng, scale| {
            games((0..50 * scale).map(|_| mirrored(rng, &[(0, 63), (3, 3)])))
        })
        .worst_case("high-bits", high_bits)
        .checks_input()
        .refuses("huge-n", "1\n100000000 1\nH\n", "ends too early")
        .refuses("short-row", "1\n2 3\nHHT\nHT\n", "3 coins long")
        .run()
}
