//! The game followed through every run of throws, first yours and then the dealer's.

use judge::generate::{awkward, line, pick};
use judge::{Rng, Validator, ensure_searchable, parse};
use std::process::ExitCode;

const MOST: usize = 200_000;
/// The reference holds chances as whole numbers of this size, so its sums lose nothing to rounding.
const CERTAIN: i128 = 1 << 90;

#[derive(Clone, Copy)]
struct Game {
    limit: usize,
    dealer_goal: usize,
    faces: usize,
}

fn read(input: &mut Validator) -> Game {
    input.line(|input| {
        let limit = input.int("N", 1..=MOST);
        Game { limit, dealer_goal: input.int("L", 1..=limit), faces: input.int("D", 1..=limit) }
    })
}

impl Game {
    fn throw(self, then: &dyn Fn(usize) -> f64) -> f64 {
        (1..=self.faces).map(then).sum::<f64>() / self.faces as f64
    }

    fn your_turn(self, yours: usize) -> f64 {
        if yours > self.limit {
            return 0.0;
        }
        self.dealers_turn(yours, 0).max(self.throw(&|face| self.your_turn(yours + face)))
    }

    fn dealers_turn(self, yours: usize, his: usize) -> f64 {
        if his < self.dealer_goal {
            return self.throw(&|face| self.dealers_turn(yours, his + face));
        }
        if his > self.limit || his < yours { 1.0 } else { 0.0 }
    }
}

fn brute_force(text: &str) -> String {
    let game = parse(text, read);
    ensure_searchable(game.limit <= 12 && game.faces <= 12);
    format!("{:.10}\n", game.your_turn(0))
}

/// The reference, or one mistake in it.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    Best,
    EqualTotalsWin,
    BothTooHighWins,
    OnlySafeThrows,
    CopyTheDealer,
    StopOncePastHisGoal,
}

/// For each total, the chance that the dealer ends below it. A throw adds to a stretch of totals,
/// which is noted only where it starts and ends.
fn dealer_below(Game { limit, dealer_goal, faces }: Game) -> Vec<i128> {
    let mut changes = vec![0; limit + faces + 2];
    (changes[0], changes[1]) = (CERTAIN, -CERTAIN);
    let (mut reaches, mut below) = (0, vec![0]);
    for total in 0..=limit {
        reaches += changes[total];
        if total < dealer_goal {
            changes[total + 1] += reaches / faces as i128;
            changes[total + faces + 1] -= reaches / faces as i128;
        }
        below.push(below[total] + if total < dealer_goal { 0 } else { reaches });
    }
    below
}

fn answer(text: &str, play: Play) -> String {
    let game @ Game { limit, dealer_goal, faces } = parse(text, read);
    let below = dealer_below(game);
    let too_high = CERTAIN - below[limit + 1];
    // Each entry is the sum of the values from that total on.
    let mut sums = vec![0; limit + faces + 2];
    for total in (0..=limit + faces).rev() {
        let value = if total <= limit {
            let stop = too_high + below[total + usize::from(play == Play::EqualTotalsWin)];
            let throw = (sums[total + 1] - sums[total + faces + 1]) / faces as i128;
            let throws = match play {
                Play::OnlySafeThrows => total + faces <= limit,
                Play::CopyTheDealer => total < dealer_goal,
                Play::StopOncePastHisGoal => total <= dealer_goal,
                _ => throw > stop,
            };
            if throws { throw } else { stop }
        } else if play == Play::BothTooHighWins {
            too_high
        } else {
            0
        };
        sums[total] = sums[total + 1] + value;
    }
    format!("{:.10}\n", (sums[0] - sums[1]) as f64 / CERTAIN as f64)
}

/// With L far below N you win for certain, so L is mostly within two throws of N.
fn random(rng: &mut Rng, limit: usize, faces: usize) -> String {
    let gap = pick([0, rng.usize(..=faces), rng.usize(..=2 * faces), rng.usize(..limit)], rng);
    line([limit, limit - gap.min(limit - 1), faces])
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let limit = rng.usize(size.div_ceil(3)..=size.min(8));
    let faces = rng.usize(1..=limit);
    random(rng, limit, faces)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    let limit = rng.usize(10..=MOST >> (10 - size));
    let faces = pick([awkward(rng, 1..=limit as u64) as usize, rng.usize(1..=limit)], rng);
    random(rng, limit, faces)
}

/// The largest N, with L `gap` below it.
fn full_size(gap: usize, faces: usize) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| line([MOST * scale, MOST * scale - gap, faces])
}

fn main() -> ExitCode {
    judge::suite!()
        .nothing_to_explain("the dealer has no choice, and a die decides who wins")
        .validator(read)
        .brute_force(brute_force)
        .generator(generate)
        .middle_generator(middle)
        .outcomes_by(&["certain", "uncertain"], |output| {
            vec![if output.starts_with('1') { "certain" } else { "uncertain" }]
        })
        .reference(|text| answer(text, Play::Best))
        .known_wrong("equal-totals-win", |text| answer(text, Play::EqualTotalsWin))
        .known_wrong("both-too-high-wins", |text| answer(text, Play::BothTooHighWins))
        .known_wrong("only-safe-throws", |text| answer(text, Play::OnlySafeThrows))
        .known_wrong("copy-the-dealer", |text| answer(text, Play::CopyTheDealer))
        .known_wrong("stop-once-past-his-goal", |text| answer(text, Play::StopOncePastHisGoal))
        // The most windows that are both full and long.
        .worst_case("long-windows", full_size(MOST / 4, MOST / 2))
        .worst_case("largest-die", full_size(MOST / 2, MOST))
        .worst_case("dealer-throws-once", full_size(MOST - 1, MOST))
        .worst_case("middling-die", full_size(300, 1000))
        // Small dice make the longest games, and the most rounding errors.
        .worst_case("one-face", full_size(0, 1))
        .worst_case("three-faces", full_size(1, 3))
        .worst_case("six-faces", full_size(3, 6))
        .worst_case("early-dealer", full_size(MOST / 2, 5))
        .checks_input()
        .refuses("die-without-faces", "3 2 0\n", "D")
        .refuses("table-too-large", "1000000000 2 2\n", "N")
        .run()
}
