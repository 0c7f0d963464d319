//! A TRUE Battle from its rules: every way to fill the gaps is tried, and the expression worked out.

use std::process::ExitCode;

use judge::generate::{games, one_large_then_tiny, pick};
use judge::{Mark, Moves, Outcome, Picture, Rng, Rules, Validator};

const DIGITS: usize = 200_000;
const GAMES: usize = 10_000;

/// The digits, with `_` in each empty gap, `&` for `and` and `|` for `or`.
type Expression = String;

static BATTLE: Rules<Expression> =
    Rules::new(|expression: &Expression, moves| fill_a_gap(expression, moves, is_true))
        .partisan(|expression| if is_alices_turn(expression) { "Alice" } else { "Bob" })
        .reader(read)
        .show(|expression| Vec::from_iter(expression.chars().map(spelled)).join(" "))
        .picture(picture)
        .answers("YES", "NO");

/// The game as it would be if `and` did not bind more tightly.
static MISREAD: Rules<Expression> =
    Rules::new(|expression: &Expression, moves| fill_a_gap(expression, moves, is_true_from_left));

fn is_alices_turn(expression: &str) -> bool {
    expression.matches(['&', '|']).count() % 2 == 0
}

fn fill_a_gap(expression: &str, moves: &mut Moves<Expression>, is_true: fn(&str) -> bool) {
    if !expression.contains('_') {
        let value = is_true(expression);
        let has_won = value == is_alices_turn(expression);
        let outcome = if has_won { Outcome::Win } else { Outcome::Loss };
        moves.end(format_args!("the expression is {value}"), outcome);
    }
    for (at, _) in expression.match_indices('_') {
        for (word, sign) in [("and", "&"), ("or", "|")] {
            let next = [&expression[..at], sign, &expression[at + 1..]].concat();
            moves.at([at]).add(format_args!("put \"{word}\" in gap {}", at.div_ceil(2)), next);
        }
    }
}

fn is_true(expression: &str) -> bool {
    expression.split('|').any(|term| term.split('&').all(|digit| digit == "1"))
}

fn is_true_from_left(expression: &str) -> bool {
    expression.as_bytes()[1..].chunks(2).fold(expression.starts_with('1'), |value, step| {
        if step[0] == b'&' { value && step[1] == b'1' } else { value || step[1] == b'1' }
    })
}

fn spelled(sign: char) -> &'static str {
    match sign {
        '&' => "and",
        '|' => "or",
        '0' => "0",
        '1' => "1",
        _ => "_",
    }
}

fn picture(expression: &Expression) -> Picture {
    let row = Picture::row(expression.chars().map(spelled));
    let numbered = (1..=expression.len() / 2).fold(row, |row, gap| row.label(2 * gap - 1, gap));
    let note = "Alice wants it true, and Bob false; \"and\" binds more tightly than \"or\"";
    numbered.paint("or", Mark::Blue).paint("and", Mark::Red).note(note)
}

fn read(input: &mut Validator) -> Vec<Expression> {
    let rows = input.games("t", 1..=GAMES, |input| {
        let n = input.line(|input| input.int("n", 2..=DIGITS));
        input.line(|input| input.word("the digits", "01", n..=n))
    });
    let total: usize = rows.iter().map(|row| row.len()).sum();
    input.ensure(total <= DIGITS, "the sum of n is at most 200000");
    let with_gaps = |row: &str| row.chars().flat_map(|digit| ['_', digit]).skip(1).collect();
    rows.into_iter().map(with_gaps).collect()
}

/// The answers if `wins` were the truth about a row of digits.
fn by_rule(wins: fn(&str) -> bool) -> impl Fn(&str) -> String {
    move |text| BATTLE.answer_with(text, |expression| wins(&expression.replace('_', "")))
}

/// Bob wins if he can give each 1 a 0 on both sides.
fn has_unguarded_one(row: &str) -> bool {
    let is_zero = |at: Option<usize>| at.and_then(|at| row.get(at..=at)) == Some("0");
    row.match_indices('1').any(|(at, _)| !is_zero(at.checked_sub(1)) || !is_zero(Some(at + 1)))
}

/// Only short rows are misread, which saves a second search of the sample's long ones.
fn wins_when_misread(expression: &Expression) -> bool {
    let row = expression.replace('_', "");
    if row.len() <= 6 { MISREAD.wins(expression) } else { has_unguarded_one(&row) }
}

fn game(row: &str) -> String {
    format!("{}\n{row}\n", row.len())
}

/// A row that Bob wins: no 1 is at an end or beside another.
fn guarded(rng: &mut Rng, n: usize) -> String {
    let mut row = String::new();
    for at in 0..n {
        let is_allowed = row.ends_with('0') && at + 1 < n;
        row.push(if is_allowed && rng.u8(..4) > 0 { '1' } else { '0' });
    }
    row
}

/// Such a row with one more 1, or none, so that a single digit decides.
fn nearly_guarded(rng: &mut Rng, n: usize) -> String {
    let mut row = guarded(rng, n);
    if rng.u8(..3) > 0 {
        // A row kept in machine words can hide two 1s on the border between them.
        let border = pick([31, 32, 63, 64], rng) % n;
        let at = pick([0, n - 1, n - 2, border, rng.usize(..n), rng.usize(..n)], rng);
        row.replace_range(at..=at, "1");
    }
    game(&row)
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(2)).map(|_| {
        let n = rng.usize(2..=3 + size / 2);
        let any = String::from_iter((0..n).map(|_| pick(['0', '1'], rng)));
        pick([game(&any), nearly_guarded(rng, n), nearly_guarded(rng, n)], rng)
    }))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..3 * size).map(|_| {
        let n = rng.usize(2..=30 * size);
        nearly_guarded(rng, n)
    }))
}

/// The most single threats that fit, and then the four digits that decide.
fn alternating(ending: &'static str) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| games([game(&("01".repeat(DIGITS * scale / 2 - 2) + ending))])
}

/// The number of 1s, or of neighbouring pairs of them, is 0 in 8 or in 16 bits.
fn wrapping_runs(_: &mut Rng, scale: usize) -> String {
    let runs = [256, 257, 65_536, 65_537].repeat(scale);
    games(runs.into_iter().map(|ones| game(&format!("0{}0", "1".repeat(ones)))))
}

/// The first row leaves 1s in a buffer, past the end of each later one.
fn ones_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(DIGITS * scale, GAMES * scale, 10);
    let tiny = sizes[1..].iter().map(|&n| nearly_guarded(rng, n));
    games([game(&"1".repeat(sizes[0]))].into_iter().chain(tiny))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BATTLE)
        .starts(&[
            "1\n3\n001\n",
            "1\n3\n010\n",
            "1\n4\n0110\n",
            "1\n5\n01010\n",
            "1\n5\n00110\n",
            "1\n6\n010110\n",
            "1\n6\n010010\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["YES", "NO"])
        .reference(by_rule(has_unguarded_one))
        .known_wrong(
            "many-threats-are-enough",
            by_rule(|row| has_unguarded_one(row) || row.matches('1').count() >= 3),
        )
        .known_wrong("ends-only", by_rule(|row| row.starts_with('1') || row.ends_with('1')))
        .known_wrong("left-end-only", by_rule(|row| row.starts_with('1') || row.contains("11")))
        .known_wrong("right-end-only", by_rule(|row| row.ends_with('1') || row.contains("11")))
        .known_wrong("left-to-right", |text| BATTLE.answer_with(text, wins_when_misread))
        .worst_case("single-threats", alternating("0100"))
        .worst_case("late-double-threat", alternating("0110"))
        .worst_case("last-digit", alternating("0101"))
        .worst_case("all-zeros", |_, scale| games([game(&"0".repeat(DIGITS * scale))]))
        .worst_case("wrapping-runs", wrapping_runs)
        .worst_case("ones-then-tiny", ones_then_tiny)
        .checks_input()
        .refuses("unknown-digit", "1\n3\n012\n", "a row of 3")
        .refuses("too-few-digits", "1\n3\n01\n", "a row of 3")
        .run()
}
