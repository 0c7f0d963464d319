//! Simultaneous Euclid games searched from the rules: a turn is a choice of one move in each.

mod heaps_game;

use itertools::Itertools;
use judge::generate::{games, line, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};
use std::{cell::RefCell, collections::HashMap, iter::successors, process::ExitCode};

/// The two piles of one game.
type Pair = [usize; 2];

/// Each move in one game: how many stones it takes, and from which pile.
fn takes(piles: Pair) -> impl DoubleEndedIterator<Item = (usize, usize)> + Clone {
    (0..2).flat_map(move |from| {
        let other = piles[1 - from];
        (1..=piles[from].checked_div(other).unwrap_or(0)).map(move |k| (k * other, from))
    })
}

static GAMES: Rules<Vec<Pair>> = Rules::new(|games: &Vec<Pair>, moves| {
    let unfinished = games.iter().positions(|piles| !piles.contains(&0));
    let choices = unfinished.map(|game| takes(games[game]).map(move |take| (game, take)));
    for turn in choices.multi_cartesian_product().filter(|turn| !turn.is_empty()) {
        let mut next = games.clone();
        for &(game, (take, from)) in &turn {
            next[game][from] -= take;
            moves.stones(2 * game + from, take);
        }
        let text = turn.iter().format_with(", ", |(game, (take, from)), write| {
            write(&format_args!("game {}: take {take} from pile {}", game + 1, from + 1))
        });
        moves.add(text, next);
    }
})
.reader(read)
.show(|games| games.iter().map(|[p, q]| format!("({p}, {q})")).join(" "))
.picture(|games| {
    let piles = Picture::heaps(games.iter().flatten())
        .labels((0..).map(|pile| format!("game {}, pile {}", pile / 2 + 1, pile % 2 + 1)))
        .note("in each game with no empty pile, take a multiple of one pile from the other");
    // Every other game has a colour, so that the pairs stand out.
    let coloured = (0..2 * games.len()).filter(|pile| pile / 2 % 2 == 1);
    coloured.fold(piles, |piles, pile| piles.mark(pile, Mark::Green))
})
.measure(
    "steps",
    "A game's steps are how many moves it lasts when its winner stalls and its loser hurries.\n\
     The player to move wins when the greatest number of steps is odd.",
    |games| games.iter().map(|&game| steps(game)).join(" "),
)
.answers("MM", "GG");

/// Every-SG's number of steps over all options: an even number is a loss for the mover.
fn steps([p, q]: Pair) -> u8 {
    thread_local!(static KNOWN: RefCell<HashMap<Pair, u8>> = RefCell::default());
    let (small, large) = (p.min(q), p.max(q));
    let work_out = || {
        // Smallest option first, which keeps the recursion shallow.
        let options = takes([small, large]).map(|(take, _)| [small, large - take]);
        let next = options.rev().map(steps).collect_vec();
        let longest_lost = next.iter().filter(|&steps| steps % 2 == 0).max();
        longest_lost.or(next.iter().min()).map_or(0, |steps| steps + 1)
    };
    KNOWN.with_borrow(|known| known.get(&[small, large]).copied()).unwrap_or_else(|| {
        let steps = work_out();
        KNOWN.with_borrow_mut(|known| *known.entry([small, large]).or_insert(steps))
    })
}

fn textbook(games: &[Pair]) -> bool {
    games.iter().map(|&game| steps(game)).max().unwrap_or(0) % 2 == 1
}

/// The statement has no lower bounds, so these rule out what the judge may never send.
fn read(input: &mut Validator) -> Vec<Vec<Pair>> {
    let pair = |input: &mut Validator| ["p", "q"].map(|name| input.int(name, 1..=1000));
    let cases =
        input.repeat_until(None, |input| input.games("N", 1..=1000, |input| input.line(pair)));
    input.ensure(cases.len() <= 100, "there are at most 100 cases");
    cases
}

/// One case of `count` games.
fn case(count: usize, mut piles: impl FnMut() -> Pair) -> String {
    games((0..count).map(|_| line(piles())))
}

fn generate(rng: &mut Rng, size: usize, smallest_pile: usize) -> String {
    let cases = (0..size.div_ceil(3)).map(|_| {
        let count = rng.usize(1..=size.div_ceil(3));
        case(count, || [(); 2].map(|()| rng.usize(smallest_pile..=2 + 6 * size / count)))
    });
    cases.collect()
}

fn full_size(scale: usize, mut piles: impl FnMut() -> Pair) -> String {
    (0..100 * scale).map(|_| case(1000, &mut piles)).collect()
}

/// Piles at the ends of the range, or near a ratio at which the moves change.
fn borderline(rng: &mut Rng) -> Pair {
    let p = pick([1, 1000, rng.usize(1..=1000), rng.usize(1..=1000)], rng);
    let (near_half, golden) = (p / 2 + rng.usize(0..=1), p * 618 / 1000 + rng.usize(0..=1));
    [p, pick([1, p, near_half, golden, rng.usize(1..=1000)], rng).max(1)]
}

/// Euclid's algorithm run backwards with small quotients, which makes the longest games.
fn long_lasting(rng: &mut Rng) -> Pair {
    let back = |&[p, q]: &Pair| Some([q, p + q * pick([1, 1, 1, 1, 1, 2, 2, 3], rng)]);
    successors(Some([1, 1]), back).take_while(|&[_, q]| q <= 1000).last().unwrap()
}

/// Few games to a case, so that each matters.
fn middle(rng: &mut Rng, size: usize) -> String {
    let cases = (0..10 * size).map(|_| {
        let piles = pick([borderline, borderline, long_lasting], rng);
        case(rng.usize(1..=size), || {
            let [p, q] = piles(rng);
            if rng.bool() { [p, q] } else { [q, p] }
        })
    });
    cases.collect()
}

/// Equal piles last one move, so the random game at the end of each case decides it.
fn last_game_decides(rng: &mut Rng, scale: usize) -> String {
    let mut games = 0;
    full_size(scale, || {
        games += 1;
        let [p, q] = [(); 2].map(|()| rng.usize(1..=1000));
        if games % 1000 == 0 { [p, q] } else { [p, p] }
    })
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&GAMES)
        .starts(&[
            "2\n2 3\n1 4\n",
            "2\n2 5\n3 4\n",
            "2\n3 5\n2 7\n",
            "2\n5 8\n3 7\n",
            "2\n7 10\n4 11\n",
            "3\n5 8\n4 7\n2 9\n",
            "3\n8 13\n5 12\n7 9\n",
        ])
        .generator(|rng, size| generate(rng, size, 1))
        .generator_beyond_bounds(|rng, size| generate(rng, size, 0))
        .middle_generator(middle)
        .outcomes(&["MM", "GG"])
        .reference(|text| GAMES.answer_with(text, |games| textbook(games)))
        .known_wrong("parity-of-the-games-won", |text| {
            GAMES.answer_with(text, |games| {
                games.iter().filter(|&&game| steps(game) % 2 == 1).count() % 2 == 1
            })
        })
        .known_wrong("any-game-won", |text| {
            GAMES.answer_with(text, |games| games.iter().any(|&game| steps(game) % 2 == 1))
        })
        .worst_case("random", |rng, scale| {
            full_size(scale, || [(); 2].map(|()| rng.usize(1..=1000)))
        })
        // Every quotient is 2, so a search with no memo doubles at each step.
        .worst_case("pell-pairs", |_, scale| full_size(scale, || [985, 408]))
        .worst_case("fibonacci-pairs", |_, scale| case(1000, || [987, 610]).repeat(scale))
        .worst_case("largest-quotient", |_, scale| full_size(scale, || [1, 1000]))
        .worst_case("last-game-decides", last_game_decides)
        .cases_beyond_bounds(&["empty-piles"])
        .checks_input()
        .side_game("heaps", &heaps_game::RULES, heaps_game::STARTS)
        .run()
}
