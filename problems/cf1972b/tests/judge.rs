//! Coin Games from its rules: every face-up coin is tried.

use std::process::ExitCode;

use judge::generate::{games, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

static RING: Rules<String> = Rules::new(|ring: &String, moves| {
    for (coin, _) in ring.match_indices('U') {
        moves.at([coin]).add(format_args!("take coin {}", coin + 1), without(ring, coin));
    }
})
.reader(read)
.show(|ring| if ring.is_empty() { "no coins".into() } else { ring.clone() })
.picture(|ring| {
    Picture::ring(ring.chars())
        .paint("D", Mark::Dark)
        .labels(1..)
        .note("U is face up and D is face down")
})
.answers("YES", "NO");

/// In a ring of two, the other coin is turned twice.
fn without(ring: &str, coin: usize) -> String {
    let (n, mut coins) = (ring.len(), Vec::from_iter(ring.chars()));
    for neighbour in [(coin + n - 1) % n, (coin + 1) % n] {
        coins[neighbour] = if coins[neighbour] == 'U' { 'D' } else { 'U' };
    }
    coins.remove(coin);
    String::from_iter(coins)
}

fn read(input: &mut Validator) -> Vec<String> {
    input.games("t", 1..=100, |input| {
        let n = input.line(|input| input.int("n", 1..=100));
        input.line(|input| input.word("the coins", "UD", n..=n)).into()
    })
}

/// Plays one game out, always taking the first face-up coin.
fn wins_one_play(ring: &str) -> bool {
    ring.find('U').is_some_and(|coin| !wins_one_play(&without(ring, coin)))
}

fn ring(rng: &mut Rng, n: usize) -> String {
    let face_up = rng.usize(..=n);
    let mut coins = [vec!["U"; face_up], vec!["D"; n - face_up]].concat();
    rng.shuffle(&mut coins);
    format!("{n}\n{}\n", coins.concat())
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let n = rng.usize(1..=size + 1);
        ring(rng, n)
    }))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..3 * size).map(|_| {
        let n = pick([1, 2, 99, 100, rng.usize(1..=100)], rng);
        ring(rng, n)
    }))
}

/// All coins but the first and the last show the same side.
fn nearly_alike(rng: &mut Rng, scale: usize) -> String {
    games((0..100 * scale).map(|_| {
        let [first, rest, last] = [1, 98, 1].map(|coins| pick(["U", "D"], rng).repeat(coins));
        format!("100\n{first}{rest}{last}\n")
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&RING)
        .starts(&[
            "1\n4\nUUDD\n",
            "1\n5\nUUDUD\n",
            "1\n6\nUDUUDU\n",
            "1\n7\nUUDUUDU\n",
            "1\n8\nUDUUDDUD\n",
            "1\n8\nUUUDUUUU\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["YES", "NO"])
        .reference(|text| RING.answer_with(text, |ring| wins_one_play(ring)))
        .worst_case("shuffled", |rng, scale| games((0..100 * scale).map(|_| ring(rng, 100))))
        .worst_case("nearly-alike", nearly_alike)
        .checks_input()
        .refuses("unknown-side", "1\n3\nUXD\n", "a row of 3")
        .refuses("too-few-coins", "1\n3\nUD\n", "a row of 3")
        .run()
}
