//! The coin game searched over whole rows.

use judge::generate::{games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::iter::successors;
use std::process::ExitCode;
use std::sync::OnceLock;

const MOST_COINS: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Row {
    /// Coin 1 comes first.
    shows_tails: Vec<bool>,
    max_q: usize,
}

static COINS: Rules<Row> = Rules::new(|row: &Row, moves| {
    for x in row.tails() {
        for step in (2..=x).filter(|&step| is_power_of(2, step) || is_power_of(3, step)) {
            let (mut next, mut coin, mut text) = (row.clone(), x, format!("turn {x}"));
            next.turn(x);
            for count in 1..=row.max_q as u32 {
                if coin % step != 0 {
                    break;
                }
                coin /= step;
                next.turn(coin);
                text += &format!(" {coin}");
                moves.at((0..=count).map(|power| x / step.pow(power) - 1));
                moves.add(&text, next.clone());
            }
        }
    }
})
.reader(|input| input.games("T", 1..=100, read_row))
.show(|row| format!("tails {:?}, MAXQ {}", Vec::from_iter(row.tails()), row.max_q))
.picture(|row| {
    let most = row.max_q + 1;
    Picture::row(row.shows_tails.iter().map(|&tails| if tails { "T" } else { "H" }))
        .labels(1..)
        .paint("T", Mark::Token)
        .note(format!("turn 2 to {most} coins x, x/s, x/s/s, ...; x is T, and s a power of 2 or 3"))
})
.answers("win", "lose");

impl Row {
    fn tails(&self) -> impl Iterator<Item = usize> + '_ {
        (1..=self.shows_tails.len()).filter(|&coin| self.shows_tails[coin - 1])
    }

    fn turn(&mut self, coin: usize) {
        self.shows_tails[coin - 1] ^= true;
    }

    fn xor(&self, value: impl Fn(usize) -> u32) -> u32 {
        self.tails().fold(0, |xor, coin| xor ^ value(coin))
    }
}

fn is_power_of(base: usize, number: usize) -> bool {
    base.pow(number.ilog(base)) == number
}

fn read_row(input: &mut Validator) -> Row {
    let (n, max_q) =
        input.line(|input| (input.count("n", 1..=MOST_COINS), input.int("MAXQ", 1..=20)));
    let shows_tails = input.line(|input| input.repeat(n, |it| it.one_of("a coin", 0..=1) == 0));
    Row { shows_tails, max_q }
}

/// The value of each coin up to `n`, from the coins that it turns and not from exponents.
/// Any move of `least_q` to `max_q` steps counts.
fn tabulate(n: usize, least_q: usize, max_q: usize) -> Vec<u32> {
    let mut values = vec![0; n + 1];
    for x in 1..=n {
        let mut options = u64::from(least_q == 0);
        for base in [2, 3] {
            for step in successors(Some(base), |it| Some(it * base)).take_while(|it| x % it == 0) {
                let turned = successors(Some(x), |coin| (coin % step == 0).then_some(coin / step));
                let mut xor = 0;
                for coin in turned.skip(1).take(max_q) {
                    xor ^= values[coin];
                    options |= 1 << xor;
                }
            }
        }
        values[x] = options.trailing_ones();
    }
    values
}

fn values(max_q: usize) -> &'static [u32] {
    static TABLES: OnceLock<Vec<Vec<u32>>> = OnceLock::new();
    let tables = TABLES.get_or_init(|| (0..=20).map(|it| tabulate(MOST_COINS, 1, it)).collect());
    &tables[max_q]
}

fn value(row: &Row, max_q: usize) -> u32 {
    let values = values(max_q);
    row.xor(|coin| values[coin])
}

fn wins(row: &Row) -> bool {
    value(row, row.max_q) != 0
}

fn heads_move(row: &Row) -> bool {
    wins(&Row { shows_tails: row.shows_tails.iter().map(|tails| !tails).collect(), ..*row })
}

fn turned_alone(row: &Row) -> bool {
    let values = tabulate(row.shows_tails.len(), 0, row.max_q);
    row.xor(|coin| values[coin]) != 0
}

/// The powers of 2 and of 3 that are the factors of `coin`.
fn powers_in(coin: usize) -> [usize; 2] {
    [2usize, 3].map(|base| (0..10).map(|it| base.pow(it)).rfind(|it| coin % it == 0).unwrap())
}

fn exponents_as_one_heap(row: &Row) -> bool {
    row.xor(|coin| powers_in(coin)[0].ilog2() + powers_in(coin)[1].ilog(3)) != 0
}

fn exponents_as_a_sum(row: &Row) -> bool {
    row.xor(|coin| powers_in(coin).iter().fold(0, |xor, &it| xor ^ values(row.max_q)[it])) != 0
}

fn first_table_kept(text: &str) -> String {
    let max_q = COINS.starts(text)[0].max_q;
    COINS.answer_with(text, |row| value(row, max_q) != 0)
}

/// Two times in three, turns a few coins so that the row is lost. Nearly any wrong value spoils that.
fn often_lost(rng: &mut Rng, mut row: Row) -> String {
    let (xor, values) = (value(&row, row.max_q), values(row.max_q));
    if rng.u32(..3) > 0 {
        for bit in (0..5).map(|place| 1 << place).filter(|bit| xor & bit != 0) {
            // The first value that is at least a power of two is that power, as it is a mex.
            row.turn(values.iter().position(|&value| value == bit).unwrap());
        }
    }
    let coins: Vec<&str> = row.shows_tails.iter().map(|&it| if it { "0" } else { "1" }).collect();
    line([coins.len(), row.max_q]) + &coins.join(" ") + "\n"
}

/// Tails on up to `count` coins that have many moves.
fn few_tails(rng: &mut Rng, n: usize, max_q: usize, count: usize) -> String {
    let mut row = Row { shows_tails: vec![false; n], max_q };
    for _ in 0..count {
        let first = pick([1, 1, 1, 5, 7], rng).min(n);
        let multiples = successors(Some(first), |coin| Some(coin * pick([2, 2, 3], rng)));
        row.turn(multiples.take_while(|&coin| coin <= n).last().unwrap());
    }
    often_lost(rng, row)
}

fn random_tails(rng: &mut Rng, n: usize, max_q: usize) -> String {
    let shows_tails = (0..n).map(|_| rng.bool()).collect();
    often_lost(rng, Row { shows_tails, max_q })
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(4)).map(|_| {
        let (max_q, short, long) =
            (pick([1, 2, 3, 20], rng), rng.usize(1..=size + 2), rng.usize(1..=3 * size));
        if rng.bool() { random_tails(rng, short, max_q) } else { few_tails(rng, long, max_q, 2) }
    }))
}

/// A row often ends on a power of 2 or 3, which needs the last entry of a table.
fn middle(rng: &mut Rng, size: usize) -> String {
    let most = 20 * size * size;
    games((0..size).map(|_| {
        let n = pick([1 << most.ilog2(), 3usize.pow(most.ilog(3)), rng.usize(1..=most)], rng);
        let max_q = pick([rng.usize(1..=4), rng.usize(1..=20)], rng);
        if rng.bool() { random_tails(rng, n, max_q) } else { few_tails(rng, n, max_q, size) }
    }))
}

fn all_tails(rng: &mut Rng, scale: usize) -> String {
    let row = |game| Row { shows_tails: vec![true; MOST_COINS], max_q: 20 - game % 20 };
    games((0..100 * scale).map(|game| often_lost(rng, row(game))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&COINS)
        .starts(&[
            "1\n4 1\n1 1 0 0\n",
            "1\n6 1\n1 0 0 1 1 0\n",
            "1\n8 2\n1 1 0 0 1 1 1 0\n",
            "1\n9 2\n1 1 0 0 1 0 1 0 0\n",
            "1\n9 3\n1 0 0 0 1 0 1 1 0\n",
            "1\n12 2\n1 1 1 1 1 1 1 0 1 1 1 0\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["win", "lose"])
        .reference(|text| COINS.answer_with(text, wins))
        .known_wrong("heads-move", |text| COINS.answer_with(text, heads_move))
        .known_wrong("first-table-kept", first_table_kept)
        .known_wrong("turned-alone", |text| COINS.answer_with(text, turned_alone))
        .known_wrong("exponents-as-one-heap", |text| COINS.answer_with(text, exponents_as_one_heap))
        .known_wrong("exponents-as-a-sum", |text| COINS.answer_with(text, exponents_as_a_sum))
        .known_wrong("numbered-from-0", |text| {
            COINS.answer_with(text, |row| row.xor(|coin| values(row.max_q)[coin - 1]) != 0)
        })
        .worst_case("all-tails", all_tails)
        // Coins of one kind cancel in pairs in a full row. Here each kind counts half the time.
        .worst_case("random-tails", |rng, scale| {
            games((0..40 * scale).map(|game| random_tails(rng, MOST_COINS, 1 + game % 20)))
        })
        .checks_input()
        .refuses("third-side", "1\n2 1\n0 2\n", "a coin")
        .run()
}
