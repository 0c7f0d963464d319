//! Summation Game from its rules: every set that Alice may remove, and every set that Bob may negate.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, equal_keys, games, line, one_large_then_tiny, pick};
use judge::{Picture, Rng, Rules, Validator};

const NUMBERS: usize = 200_000;
const LARGEST: i64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    numbers: Vec<i64>,
    k: usize,
    x: usize,
    turns_taken: usize,
}

static SUMMATION: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.numbers.len() <= 12);
    let Some(&most) = [game.k, game.x].get(game.turns_taken) else { return };
    for places in (0..game.numbers.len()).powerset().take_while(|places| places.len() <= most) {
        let chosen = places.iter().map(|&place| game.numbers[place]).join(" ");
        let chosen = if places.is_empty() { "nothing" } else { &chosen };
        let mut next = Game { turns_taken: game.turns_taken + 1, ..game.clone() };
        moves.at(places.iter().copied());
        if game.turns_taken == 0 {
            places.iter().rev().for_each(|&place| _ = next.numbers.remove(place));
            moves.score(format_args!("remove {chosen}"), next, 0);
        } else {
            places.iter().for_each(|&place| next.numbers[place] *= -1);
            let total: i64 = next.numbers.iter().sum();
            moves.score(format_args!("negate {chosen}"), next, -total);
        }
    }
})
.scored()
.partisan(|game| ["Alice", "Bob"][game.turns_taken % 2])
.reader(read)
.show(|Game { numbers, k, x, .. }| format!("[{}], k = {k}, x = {x}", numbers.iter().join(" ")))
.picture(|Game { numbers, k, x, .. }| {
    Picture::row(numbers).note(format_args!(
        "Alice removes up to {k}, then Bob negates up to {x}; the total is her lead"
    ))
})
.output(|games| games.iter().map(|game| line([SUMMATION.lead(game)])).collect());

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=10_000, |input| {
        let n = input.count("n", 1..=NUMBERS);
        let [k, x] = ["k", "x"].map(|name| input.int(name, 1..=n));
        input.end_line();
        Game { numbers: input.line(|input| input.ints("a", n, 1..=LARGEST)), k, x, turns_taken: 0 }
    });
    let total: usize = games.iter().map(|game| game.numbers.len()).sum();
    input.ensure(total <= NUMBERS, "the sum of n is at most 200000");
    games
}

/// Answers by what `choose` makes of the scores after 0 to `k` removals. They are built up from the
/// smallest number: each new one is negated, and frees the one that is `x` places before it.
fn by_scores(text: &str, choose: fn(&[i64]) -> i64) -> String {
    let answer = |Game { mut numbers, k, x, .. }: Game| {
        numbers.sort_unstable();
        let mut scores = vec![0];
        for (place, number) in numbers.iter().enumerate() {
            let freed = place.checked_sub(x).map_or(0, |earlier| numbers[earlier]);
            scores.push(scores[place] - number + 2 * freed);
        }
        scores.reverse();
        line([choose(&scores[..=k])])
    };
    SUMMATION.starts(text).into_iter().map(answer).collect()
}

fn highest(scores: &[i64]) -> i64 {
    *scores.iter().max().unwrap()
}

fn before_the_first_fall(scores: &[i64]) -> i64 {
    scores[scores.windows(2).take_while(|pair| pair[0] <= pair[1]).count()]
}

fn game(numbers: Vec<i64>, k: usize, x: usize) -> String {
    line([numbers.len(), k, x]) + &line(numbers)
}

fn random(rng: &mut Rng, n: usize, largest: i64) -> String {
    let numbers = (0..n).map(|_| rng.i64(1..=largest)).collect();
    game(numbers, rng.usize(1..=n), pick([n.div_ceil(4), rng.usize(1..=n)], rng))
}

fn small(rng: &mut Rng, size: usize) -> String {
    games((0..3).map(|_| {
        let n = rng.usize(1..=2 + size / 2);
        random(rng, n, 3 * size as i64)
    }))
}

/// Runs of equal numbers, each under half of the one before. The score has a peak at each step down.
fn steps(rng: &mut Rng, size: usize) -> String {
    let x = rng.usize(1..=3 * size);
    let runs = [1000, 330, 110, 36, 12, 4, 1].map(|number| (number, rng.usize(1..=3 * x)));
    let numbers = equal_keys(rng, runs);
    let k = rng.usize(1..=numbers.len());
    let x = x.min(numbers.len());
    game(numbers, k, x)
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..5).flat_map(|_| [steps(rng, size), random(rng, 30 * size, LARGEST)]))
}

/// Two counts past 16 bits. Alice must remove exactly the large numbers.
fn best_in_the_middle(rng: &mut Rng, scale: usize) -> String {
    let (n, large) = (NUMBERS * scale, 66_001 * scale);
    games([game(equal_keys(rng, [(LARGEST, large), (401, n - large)]), n, large)])
}

/// The score falls for half of the removals, and is best at the very last.
fn long_fall(_: &mut Rng, scale: usize) -> String {
    let n = NUMBERS * scale;
    games([game(vec![LARGEST; n], n - 1, n / 2)])
}

/// The best score is near the total, and too large for a `float` to hold.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    let n = NUMBERS * scale;
    let numbers = (0..n).map(|_| rng.i64(1..=LARGEST)).collect_vec();
    games([game(order.arrange(rng, numbers), n / 2, n / 100)])
}

fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(NUMBERS * scale, 10_000 * scale, 10);
    games(sizes.into_iter().map(|n| random(rng, n, LARGEST)))
}

fn sign(score: &str) -> &'static str {
    ["negative", "zero", "positive"][(score.parse::<i64>().unwrap().signum() + 1) as usize]
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SUMMATION)
        .starts(&[
            "1\n4 1 1\n2 9 2 1\n",
            "1\n3 2 1\n1 1 3\n",
            "1\n4 2 1\n3 4 2 3\n",
            "1\n4 2 2\n5 2 7 3\n",
            "1\n5 3 1\n2 20 3 9 2\n",
            "1\n6 2 2\n3 9 2 3 3 2\n",
            "1\n7 2 2\n2 9 3 3 10 2 3\n",
        ])
        .generator(small)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["negative", "zero", "positive"], |output| output.lines().map(sign).collect())
        .reference(|text| by_scores(text, highest))
        .known_wrong("removes-all-k", |text| by_scores(text, |it| it[it.len() - 1]))
        .known_wrong("none-or-k", |text| by_scores(text, |it| it[0].max(it[it.len() - 1])))
        .known_wrong("stops-at-the-first-fall", |text| by_scores(text, before_the_first_fall))
        .known_wrong("best-starts-at-zero", |text| by_scores(text, |it| highest(it).max(0)))
        .worst_case("best-in-the-middle", best_in_the_middle)
        .worst_case("long-fall", long_fall)
        .worst_cases("numbers", [Order::Shuffled, Order::Rising, Order::Valley], ordered)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("negative-number", "1\n2 1 1\n3 -4\n", "-4")
        .run()
}
