//! MEX Game 1 from its rules: every order of taking the numbers is tried.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, equal_keys, games, line, list, one_large_then_tiny, pick};
use judge::{Picture, Rng, Rules, Validator};

const NUMBERS: usize = 200_000;
const GAMES: usize = 20_000;

/// Both lists are sorted, since their order does not matter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    left: Vec<usize>,
    held: Vec<usize>,
    is_alices_turn: bool,
}

/// Alice scores each rise of her mex, so her points add up to the final one.
static MEX_GAME: Rules<Game> = Rules::new(|game: &Game, moves| {
    for (index, &number) in game.left.iter().enumerate() {
        let mut next = Game { is_alices_turn: !game.is_alices_turn, ..game.clone() };
        next.left.remove(index);
        if game.is_alices_turn {
            next.held.insert(game.held.partition_point(|&held| held < number), number);
        }
        let rise = mex(&next.held) - mex(&game.held);
        let verb = if game.is_alices_turn { "keep" } else { "throw away" };
        moves.at([index]).score(format_args!("{verb} {number}"), next, rise as i64);
    }
})
.scored()
.partisan(|game| if game.is_alices_turn { "Alice" } else { "Bob" })
.reader(read)
.show(|game| format!("{:?}, Alice holds {:?}", game.left, game.held))
.picture(|Game { left, held, .. }| {
    Picture::row(left).note(format_args!("Alice holds {held:?}, whose mex is {}", mex(held)))
})
.output(|games| games.iter().map(|game| line([MEX_GAME.lead(game)])).collect());

fn mex(numbers: &[usize]) -> usize {
    (0..=numbers.len()).find(|number| !numbers.contains(number)).expect("one of them is missing")
}

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=GAMES, |input| {
        let n = input.line(|input| input.count("n", 1..=NUMBERS));
        let mut left = input.line(|input| input.ints("a number", n, 0..=n.saturating_sub(1)));
        left.sort_unstable();
        Game { left, held: Vec::new(), is_alices_turn: true }
    });
    let total: usize = games.iter().map(|game| game.left.len()).sum();
    input.ensure(total <= NUMBERS, "the sum of n is at most 200000");
    games
}

/// The answers if `score` were the truth about a sorted list.
fn by_rule(score: fn(&[usize]) -> usize) -> impl Fn(&str) -> String {
    move |text| MEX_GAME.starts(text).iter().map(|game| line([score(&game.left)])).collect()
}

/// Walks up the runs of equal numbers, with no table. A single number costs Alice her first move.
fn by_runs(sorted: &[usize]) -> usize {
    let (mut wanted, mut has_spent_first_move) = (0, false);
    for (copies, &number) in sorted.iter().dedup_with_count() {
        if number != wanted || copies == 1 && has_spent_first_move {
            break;
        }
        has_spent_first_move |= copies == 1;
        wanted += 1;
    }
    wanted
}

/// The numbers from 0 up for which `stops` holds of the number and its copies.
fn stoppers(sorted: &[usize], stops: fn(usize, usize) -> bool) -> impl Iterator<Item = usize> + '_ {
    (0..).filter(move |&number| stops(number, sorted.iter().filter(|&&it| it == number).count()))
}

fn first_stopper(sorted: &[usize], stops: fn(usize, usize) -> bool) -> usize {
    stoppers(sorted, stops).next().expect("a missing number stops every rule")
}

fn missing_as_single(sorted: &[usize]) -> usize {
    stoppers(sorted, |_, copies| copies < 2).nth(1).expect("many numbers are missing")
}

/// `n` numbers from 0 up, mostly in twos, so that the score is high. A few are single or missing.
fn climbing(rng: &mut Rng, n: usize) -> String {
    let mut numbers = Vec::new();
    for number in 0..n {
        let is_scarce = rng.usize(..n.max(8)) < 4;
        let copies = if is_scarce { pick([0, 1, 1, 1], rng) } else { pick([2, 2, 2, 3], rng) };
        numbers.extend(vec![number; copies]);
    }
    numbers.resize(n, n - 1);
    rng.shuffle(&mut numbers);
    list(numbers)
}

fn random(rng: &mut Rng, count: usize, longest: usize) -> String {
    games((0..count).map(|_| {
        let n = rng.usize(1..=longest);
        if rng.u8(..4) == 0 { list((0..n).map(|_| rng.usize(..n))) } else { climbing(rng, n) }
    }))
}

/// Two copies of nearly every number. One in the middle is single, and so is one near the top.
fn late_singles(rng: &mut Rng, scale: usize, order: Order) -> String {
    let top = NUMBERS * scale / 2;
    let second_copies = (0..=top).filter(|&number| number != top / 2 && number != top - 3);
    games([list(order.arrange(rng, (0..=top).chain(second_copies)))])
}

/// In 8 or 16 bits, these counts look like a missing number, a single one or a negative count.
fn wrapping_counts(rng: &mut Rng, scale: usize) -> String {
    let copies = [1, 128, 256, 257, 32_768, 65_536, 65_537, 2, 1, 2];
    games((0..scale).map(|_| list(equal_keys(rng, copies.into_iter().enumerate()))))
}

/// The first game leaves a count for every number that a later one could miss.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(NUMBERS * scale, GAMES * scale, 5);
    let tiny = sizes[1..].iter().map(|&n| climbing(rng, n));
    games([list((0..sizes[0]).map(|index| index / 2))].into_iter().chain(tiny))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&MEX_GAME)
        .starts(&[
            "1\n3\n0 0 1\n",
            "1\n4\n0 0 1 1\n",
            "1\n4\n0 1 1 2\n",
            "1\n5\n0 0 1 1 2\n",
            "1\n6\n0 0 1 2 2 3\n",
            "1\n7\n0 0 1 1 2 3 3\n",
            "1\n8\n0 0 1 1 2 2 3 4\n",
        ])
        .generator(|rng, size| random(rng, size.div_ceil(2), size.min(8) + 1))
        .quick_inputs(100)
        .middle_generator(|rng, size| random(rng, 2 * size, 30 * size))
        .outcomes_by(&["0", "1", "more"], |output| {
            let kind = |score| ["0", "1"].into_iter().find(|&it| it == score).unwrap_or("more");
            output.lines().map(kind).collect()
        })
        .reference(by_rule(by_runs))
        // Bob has had as many turns as the number that she then wants.
        .known_wrong(
            "least-number-first",
            by_rule(|sorted| first_stopper(sorted, |number, copies| copies <= number)),
        )
        .known_wrong("mex-of-all", by_rule(mex))
        .known_wrong("first-single", by_rule(|it| first_stopper(it, |_, copies| copies < 2)))
        .known_wrong("missing-as-single", by_rule(missing_as_single))
        .known_wrong("only-n-places", by_rule(|it| by_runs(it).min(it.len() - 1)))
        .worst_cases("late-singles", [Order::Shuffled, Order::Valley, Order::Peak], late_singles)
        .worst_case("all-single", |_, scale| games([list((0..NUMBERS * scale).rev())]))
        .worst_case("wrapping-counts", wrapping_counts)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("negative-number", "1\n2\n0 -1\n", "-1")
        .run()
}
