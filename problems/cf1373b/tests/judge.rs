//! 01 Game from its rules: every pair of different neighbours is tried.

mod splitting_game;

use std::process::ExitCode;

use judge::generate::{games, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

static ERASING: Rules<String> = Rules::new(|digits: &String, moves| {
    for (left, pair) in digits.as_bytes().windows(2).enumerate() {
        if pair[0] != pair[1] {
            let rest = [&digits[..left], &digits[left + 2..]].concat();
            let text = format_args!("erase digits {} and {}", left + 1, left + 2);
            moves.at([left, left + 1]).add(text, rest);
        }
    }
})
.reader(read)
.show(|digits| if digits.is_empty() { "no digits".into() } else { digits.clone() })
.picture(|digits| Picture::row(digits.chars()).labels(1..).paint("1", Mark::Green))
.answers("DA", "NET");

fn read(input: &mut Validator) -> Vec<String> {
    input.games("t", 1..=1000, |input| input.line(|input| input.word("s", "01", 1..=100)).into())
}

/// Plays one game out, always erasing the leftmost pair.
fn wins_one_play(digits: &str) -> bool {
    let (mut kept, mut moved_last) = (Vec::new(), false);
    for digit in digits.bytes() {
        if kept.last().is_some_and(|&last| last != digit) {
            kept.pop();
            moved_last = !moved_last;
        } else {
            kept.push(digit);
        }
    }
    moved_last
}

fn shuffled(rng: &mut Rng, length: usize) -> String {
    let zeros = rng.usize(..=length);
    let mut digits = [vec!["0"; zeros], vec!["1"; length - zeros]].concat();
    rng.shuffle(&mut digits);
    digits.concat() + "\n"
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size).map(|_| {
        let length = rng.usize(1..=size + 2);
        shuffled(rng, length)
    }))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..10 * size).map(|_| {
        let length = pick([1, 99, 100, rng.usize(1..=100)], rng);
        shuffled(rng, length)
    }))
}

/// All of one digit and then all of the other, so that there is never more than one move.
fn two_blocks(rng: &mut Rng, scale: usize) -> String {
    games((0..1000 * scale).map(|_| {
        let ([first, second], cut) = (pick([["0", "1"], ["1", "0"]], rng), rng.usize(..=100));
        first.repeat(cut) + &second.repeat(100 - cut) + "\n"
    }))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&ERASING)
        .starts(&[
            "1\n0110\n",
            "1\n010110\n",
            "1\n10010\n",
            "1\n1101011\n",
            "1\n00101101\n",
            "1\n1011101\n",
            "1\n01000110\n",
        ])
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["DA", "NET"])
        .reference(|text| ERASING.answer_with(text, |digits| wins_one_play(digits)))
        .worst_case("shuffled", |rng, scale| games((0..1000 * scale).map(|_| shuffled(rng, 100))))
        .worst_case("two-blocks", two_blocks)
        .checks_input()
        .refuses("unknown-digit", "1\n012\n", "0 or 1")
        .side_game("splitting", &splitting_game::RULES, splitting_game::STARTS)
        .run()
}
