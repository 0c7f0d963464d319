//! Binary String Battle from its rules: every choice of places is tried. Bob wins by endless play.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, games, line, one_large_then_tiny, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator};

const DIGITS: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    digits: Vec<u8>,
    k: usize,
    alice_moves: bool,
}

impl Game {
    fn after_writing(&self, digit: u8, places: impl IntoIterator<Item = usize>) -> Self {
        let mut digits = self.digits.clone();
        places.into_iter().for_each(|place| digits[place - 1] = digit);
        Self { digits, k: self.k, alice_moves: !self.alice_moves }
    }

    fn ones(&self) -> usize {
        self.digits.iter().map(|&digit| usize::from(digit)).sum()
    }
}

static BATTLE: Rules<Game> = Rules::new(|game: &Game, moves| {
    let (n, k) = (game.digits.len(), game.k);
    judge::ensure_searchable(n <= 12);
    if !game.digits.contains(&1) {
        moves.end("no 1 is left", if game.alice_moves { Outcome::Win } else { Outcome::Loss });
    } else if game.alice_moves {
        // Of equal moves the computer makes the last, so it clears ones even where that is in vain.
        let ones =
            |places: &Vec<usize>| places.iter().map(|place| game.digits[place - 1]).sum::<u8>();
        for places in (1..=n).combinations(k).sorted_by_cached_key(ones) {
            let next = game.after_writing(0, places.iter().copied());
            moves.at(places.iter().map(|place| place - 1));
            moves.add(format_args!("clear {}", places.iter().join(" ")), next);
        }
    } else {
        for block in (k..=n).map(|last| last + 1 - k..=last) {
            moves.at(block.clone().map(|place| place - 1));
            moves.add(format!("fill {}", block.clone().join(" ")), game.after_writing(1, block));
        }
    }
})
.partisan(|game| if game.alice_moves { "Alice" } else { "Bob" })
.escaper("Bob")
.reader(read)
.show(|Game { digits, k, .. }| format!("{}, k = {k}", digits.iter().join("")))
.picture(|Game { digits, k, .. }| {
    let note = format!("Alice clears any {k} of the places, and Bob fills {k} in a row");
    Picture::row(digits).paint("1", Mark::Red).labels(1..).note(note)
})
.answers("Alice", "Bob");

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=10_000, |input| {
        let n = input.int("n", 2..=DIGITS);
        let k = input.one_of("k", 1..=n.saturating_sub(1));
        input.end_line();
        let row = input.line(|input| input.word("s", "01", n..=n));
        Game { digits: row.bytes().map(|it| u8::from(it == b'1')).collect(), k, alice_moves: true }
    });
    let total: usize = games.iter().map(|game| game.digits.len()).sum();
    input.ensure(total <= DIGITS, "the sum of n is at most 200000");
    games
}

/// Asks of each place whether Bob has room for a block on one side of it.
fn alice_wins(game: &Game) -> bool {
    let n = game.digits.len();
    game.ones() <= game.k || (1..=n).any(|place| (place - 1).max(n - place) < game.k)
}

fn by_counts(text: &str, wins: fn(usize, usize, usize) -> bool) -> String {
    BATTLE.answer_with(text, |game| wins(game.digits.len(), game.k, game.ones()))
}

/// Takes it that Bob needs two neighbouring ones to build on.
fn wins_if_scattered(game: &Game) -> bool {
    alice_wins(game) || !game.digits.windows(2).any(|pair| pair == [1, 1])
}

fn game(rng: &mut Rng, n: usize, k: usize, ones: usize, order: Order) -> String {
    let digits = order.arrange(rng, (0..n).map(|place| if place < ones { '1' } else { '0' }));
    line([n, k]) + &String::from_iter(digits) + "\n"
}

/// Both `k` and the number of ones are mostly on their borders.
fn borderline(rng: &mut Rng, n: usize) -> String {
    let k = pick([1, n / 2, n / 2, n / 2 + 1, rng.usize(1..n)], rng).min(n - 1);
    let ones = pick([k, k + 1, k + 1, n, rng.usize(0..=n)], rng);
    let order = if rng.bool() { Order::Shuffled } else { pick(Order::ALL, rng) };
    game(rng, n, k, ones, order)
}

fn random(rng: &mut Rng, count: usize, longest: usize) -> String {
    games((0..count).map(|_| {
        let n = rng.usize(2..=longest);
        borderline(rng, n)
    }))
}

/// `k` is half of the row, and there are `k + extra` ones.
fn half(rng: &mut Rng, scale: usize, extra: usize, order: Order) -> String {
    let n = DIGITS * scale;
    games([game(rng, n, n / 2, n / 2 + extra, order)])
}

/// The blocks share just one place, so Alice gains one place in a round.
fn slowest_win(rng: &mut Rng, scale: usize) -> String {
    let n = DIGITS * scale - 1;
    games([game(rng, n, n / 2 + 1, n, Order::Rising)])
}

/// Counts of ones that are 0 or negative in 16 bits.
fn wrapping_counts(rng: &mut Rng, scale: usize) -> String {
    let counts = [1 << 16, 1 << 15].into_iter().cycle().take(2 * scale);
    games(counts.map(|ones| game(rng, DIGITS / 2, 1, ones, Order::Shuffled)))
}

fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(DIGITS * scale, 10_000 * scale, 10);
    games(sizes.into_iter().map(|n| borderline(rng, n)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BATTLE)
        .starts(&[
            "1\n3 2\n111\n",
            "1\n4 2\n1110\n",
            "1\n5 3\n11011\n",
            "1\n5 2\n10101\n",
            "1\n5 3\n11111\n",
            "1\n6 3\n101101\n",
            "1\n7 4\n1111111\n",
        ])
        .generator(|rng, size| random(rng, 4, 3 + size / 2))
        .quick_inputs(100)
        .middle_generator(|rng, size| random(rng, 30, 60 * size))
        .outcomes(&["Alice", "Bob"])
        .reference(|text| BATTLE.answer_with(text, alice_wins))
        .known_wrong("only-at-once", |text| by_counts(text, |_, k, ones| ones <= k))
        .known_wrong("half-will-do", |text| by_counts(text, |n, k, ones| ones <= k || 2 * k >= n))
        .known_wrong("k-ones-lose", |text| by_counts(text, |n, k, ones| ones < k || 2 * k > n))
        .known_wrong("scattered-ones", |text| BATTLE.answer_with(text, wins_if_scattered))
        .worst_case("exactly-k-ones", |rng, scale| half(rng, scale, 0, Order::Shuffled))
        .worst_cases("one-more", [Order::Rising, Order::Valley], |rng, scale, order| {
            half(rng, scale, 1, order)
        })
        .worst_case("slowest-win", slowest_win)
        .worst_case("wrapping-counts", wrapping_counts)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("short-row", "1\n4 2\n111\n", "a row")
        .refuses("no-block-fits", "1\n2 3\n11\n", "k")
        .run()
}
