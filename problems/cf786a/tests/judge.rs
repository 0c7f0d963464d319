//! Berzerk played from its rules, with one game for each place and first player.

mod arrows_game;

use itertools::Itertools;
use judge::generate::{line, pick};
use judge::{Mark, Outcome, Picture, Rng, Rules, Validator, parse};
use std::ops::Range;
use std::process::ExitCode;
use std::sync::Arc;

const PLACES: usize = 7000;
/// A circle of more places is not shown in full.
const MOST_SHOWN: usize = 20;

/// The number of places, and each player's lengths.
type Circle = (usize, [Vec<usize>; 2]);

/// The circle, the token's place from 1, and the player to move.
type Turn = (Arc<Circle>, usize, usize);

static BERZERK: Rules<Turn> = Rules::new(|(circle, place, player): &Turn, moves| {
    if *place == 1 {
        return moves.end("the token is on place 1", Outcome::Loss);
    }
    for length in &circle.1[*player] {
        let next = (place - 1 + length) % circle.0 + 1;
        moves.at([next - 1]).add(format_args!("step {length}"), (circle.clone(), next, 1 - player));
    }
})
.partisan(|&(_, _, player)| ["Rick", "Morty"][player])
.reader(|input| {
    let circle = Arc::new(read(input));
    let starts = (0..2).cartesian_product(2..=circle.0);
    starts.map(|(player, place)| (circle.clone(), place, player)).collect()
})
.show(|(circle, place, _)| match &**circle {
    (n @ 0..=MOST_SHOWN, [rick, morty]) => {
        format!("place {place} of {n}, Rick {rick:?}, Morty {morty:?}")
    }
    (n, _) => format!("place {place} of {n}"),
})
.picture(picture)
.output(|turns| {
    let words = |turns: &[Turn]| line(turns.iter().map(|turn| word(BERZERK.outcome(turn))));
    turns.chunks(turns.len() / 2).map(words).collect()
});

fn picture((circle, token, _): &Turn) -> Picture {
    let (n, [rick, morty]) =
        (circle.0, [0, 1].map(|player| circle.1[player].iter().sorted().join(", ")));
    let places = if n <= MOST_SHOWN {
        Picture::ring(1..=n).label(0, "goal").mark(token - 1, Mark::Token)
    } else {
        Picture::row([token]).label(0, "place")
    };
    places.note(format_args!("go clockwise; Rick's steps: {rick}; Morty's steps: {morty}"))
}

fn read(input: &mut Validator) -> Circle {
    let n = input.line(|input| input.one_of("n", 2..=PLACES));
    let lengths = [(); 2].map(|()| {
        let lengths = input.line(|input| {
            let k = input.count("k", 1..=n - 1);
            input.repeat(k, |input| input.one_of("a length", 1..=n - 1))
        });
        input.ensure(lengths.iter().all_unique(), "a player's lengths must differ");
        lengths
    });
    (n, lengths)
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Win",
        Outcome::Loss => "Lose",
        Outcome::Draw => "Loop",
    }
}

/// Undoes no move: each new label is offered to all the other player's undecided places.
fn reference(text: &str) -> String {
    let (n, lengths) = parse(text, read);
    let mut is_length = [vec![false; 2 * n], vec![false; 2 * n]];
    let mut undecided = [0, 1].map(|player| {
        for &length in &lengths[player] {
            (is_length[player][length], is_length[player][n + length]) = (true, true);
        }
        (1..n).map(|place| (place, lengths[player].len())).collect_vec()
    });
    let mut words = [vec!["Loop"; n], vec!["Loop"; n]];
    let mut pending = vec![(0, 0, true), (1, 0, true)];
    while let Some((player, to, is_lost)) = pending.pop() {
        words[player][to] = if is_lost { "Lose" } else { "Win" };
        undecided[1 - player].retain_mut(|(from, open)| {
            if !is_length[1 - player][n + to - *from] {
                return true;
            }
            *open -= 1;
            if is_lost || *open == 0 {
                pending.push((1 - player, *from, !is_lost));
            }
            !is_lost && *open > 0
        });
    }
    words.iter().map(|words| line(&words[1..])).collect()
}

/// A circle where the players have these numbers of random lengths.
fn random(rng: &mut Rng, n: usize, counts: [usize; 2]) -> String {
    let sets = counts.map(|count| {
        let (mut lengths, count) = ((1..n).collect_vec(), count.min(n - 1));
        rng.shuffle(&mut lengths);
        format!("{count} {}", line(&lengths[..count]))
    });
    line([n]) + &sets.concat()
}

/// Only a player with few lengths is likely to lose anywhere.
fn up_to(rng: &mut Rng, largest: usize) -> String {
    let n = rng.usize(2..=largest);
    let counts = [(); 2].map(|()| pick([1, 2, rng.usize(1..n)], rng));
    random(rng, n, counts)
}

/// Both players have the same run of lengths, which makes long games with many losses.
fn same_run(n: usize, lengths: Range<usize>) -> String {
    line([n]) + &format!("{} {}", lengths.len(), line(lengths)).repeat(2)
}

/// A player with many lengths loses only against one who has all of them, or nearly all.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(2..=50 * size);
    let mut counts = [n - rng.usize(1..=3).min(n - 1), pick([128, 256, rng.usize(1..n)], rng)];
    rng.shuffle(&mut counts);
    let run = rng.usize(1..n.min(20));
    match rng.u32(..4) {
        0 => random(rng, n, counts),
        1 => same_run(n, pick([1..run + 1, n - run..n], rng)),
        _ => up_to(rng, 50 * size),
    }
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&BERZERK)
        .starts(&[
            "6\n2 1 2\n3 2 3 4\n",
            "6\n2 1 2\n2 2 4\n",
            "7\n1 1\n2 2 3\n",
            "8\n3 2 3 4\n2 3 5\n",
            "7\n4 1 2 3 4\n2 2 3\n",
            "8\n2 2 5\n3 2 3 4\n",
            "9\n2 1 2\n3 2 3 4\n",
            "10\n4 1 3 5 7\n2 2 4\n",
        ])
        .generator(|rng, size| up_to(rng, size + 2))
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["Win", "Lose", "Loop"], |output| {
            ["Win", "Lose", "Loop"].into_iter().filter(|word| output.contains(word)).collect()
        })
        .reference(reference)
        .worst_case("all-lengths", |rng, scale| random(rng, PLACES * scale, [PLACES; 2]))
        .worst_case("most-lengths", |rng, scale| random(rng, PLACES * scale, [6000; 2]))
        .worst_case("one-against-many", |rng, scale| random(rng, PLACES * scale, [1, 3500]))
        .worst_case("many-against-one", |rng, scale| random(rng, PLACES * scale, [3500, 1]))
        // The player with fewer lengths loses wherever he cannot win at once.
        .worst_case("half-against-all", |rng, scale| {
            random(rng, PLACES * scale, [3500, PLACES * scale])
        })
        .worst_case("all-against-half", |rng, scale| {
            random(rng, PLACES * scale, [PLACES * scale, 3500])
        })
        .worst_case("longest-game", |_, scale| same_run(PLACES * scale, 1..2))
        .worst_case("longest-game-backwards", |_, scale| {
            same_run(PLACES * scale, PLACES * scale - 1..PLACES * scale)
        })
        .checks_input()
        .refuses("full-circle", "3\n1 3\n1 1\n", "a length")
        .refuses("huge-circle", "1000001\n1 1\n1 1\n", "n")
        .refuses("empty-set", "3\n0\n1 1\n", "must have a length")
        .side_game("arrows", &arrows_game::RULES, arrows_game::STARTS)
        .run()
}
