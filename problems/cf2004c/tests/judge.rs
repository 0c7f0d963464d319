//! Splitting Items from its rules: every way to raise the costs, and every order of taking them.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{
    ODD_PAST_16_BITS, Order, awkward, equal_keys, games, line, one_large_then_tiny, pick,
};
use judge::{Moves, Picture, Rng, Rules, Validator, ensure_searchable};

const ITEMS: usize = 200_000;
const GAMES: usize = 5000;
const LARGEST: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    BobRaises { budget: i64 },
    AliceTakes,
    BobTakes,
}

/// The costs of the items left, and what happens next.
type Table = (Vec<i64>, Turn);

/// The raises are the first move, so the lead at the start is Bob's.
static SPLITTING: Rules<Table> = Rules::new(|(costs, turn): &Table, moves| match *turn {
    Turn::BobRaises { budget } => {
        // `raise` recurses once for each item.
        ensure_searchable(costs.len() <= 30);
        raise(costs, Vec::new(), budget, moves);
    }
    Turn::AliceTakes => take(costs, Turn::BobTakes, moves),
    Turn::BobTakes => take(costs, Turn::AliceTakes, moves),
})
.scored()
.partisan(|(_, turn)| if *turn == Turn::AliceTakes { "Alice" } else { "Bob" })
.reader(read)
.show(|(costs, turn)| match turn {
    Turn::BobRaises { budget } => format!("{}, with {budget} to add", costs.iter().join(" ")),
    _ => costs.iter().join(" "),
})
.picture(|(costs, turn)| match turn {
    Turn::BobRaises { budget } => Picture::row(costs)
        .note(format_args!("Bob may add up to {budget} in all, and then Alice takes first")),
    _ => Picture::row(costs).note("whoever takes an item scores its cost"),
})
.output(|tables| tables.iter().map(|table| line([-SPLITTING.lead(table)])).collect());

/// Lists every way to share at most `budget` among the costs that are not yet `settled`.
fn raise(costs: &[i64], settled: Vec<i64>, budget: i64, moves: &mut Moves<Table>) {
    if let Some(cost) = costs.get(settled.len()) {
        for amount in 0..=budget {
            raise(costs, [&settled[..], &[cost + amount]].concat(), budget - amount, moves);
        }
    } else if settled == costs {
        moves.score("raise nothing", (settled, Turn::AliceTakes), 0);
    } else {
        let next = (settled.clone(), Turn::AliceTakes);
        moves.at((0..costs.len()).filter(|&item| settled[item] > costs[item]));
        moves.score(format_args!("make the costs {}", settled.iter().format(" ")), next, 0);
    }
}

fn take(costs: &[i64], next: Turn, moves: &mut Moves<Table>) {
    for (index, &cost) in costs.iter().enumerate() {
        let left = [&costs[..index], &costs[index + 1..]].concat();
        moves.at([index]).score(format_args!("take {cost}"), (left, next), cost);
    }
}

/// The costs and the budget of each game.
fn read_games(input: &mut Validator) -> Vec<(Vec<i64>, i64)> {
    let games = input.games("t", 1..=GAMES, |input| {
        let (n, k) = input.line(|it| (it.count("n", 2..=ITEMS), it.int("k", 0..=LARGEST)));
        (input.line(|input| input.ints("a cost", n, 1..=LARGEST)), k)
    });
    let total: usize = games.iter().map(|(costs, _)| costs.len()).sum();
    input.ensure(total <= ITEMS, "the sum of n is at most 200000");
    games
}

fn read(input: &mut Validator) -> Vec<Table> {
    let start = |(costs, budget)| (costs, Turn::BobRaises { budget });
    read_games(input).into_iter().map(start).collect()
}

fn falling(costs: &[i64]) -> Vec<i64> {
    costs.iter().copied().sorted_unstable().rev().collect()
}

/// The answers if `score` were the truth about the falling costs and the budget.
fn by_rule(score: fn(Vec<i64>, i64) -> i64) -> impl Fn(&str) -> String {
    move |text| {
        let games = judge::parse(text, read_games).into_iter();
        games.map(|(costs, budget)| line([score(falling(&costs), budget)])).collect()
    }
}

/// Alice's total minus Bob's, if the items are taken in this order.
fn dealt(costs: &[i64]) -> i64 {
    2 * costs.iter().step_by(2).sum::<i64>() - costs.iter().sum::<i64>()
}

/// Makes the raises, each up to the cost before it, and deals the items out.
fn raised_and_dealt(mut costs: Vec<i64>, mut budget: i64) -> i64 {
    for bobs in (1..costs.len()).step_by(2) {
        let amount = budget.min(costs[bobs - 1] - costs[bobs]);
        costs[bobs] += amount;
        budget -= amount;
    }
    dealt(&costs)
}

/// The most that Bob can spend to any use.
fn useful_budget(costs: &[i64]) -> i64 {
    dealt(&costs[..costs.len() / 2 * 2])
}

/// What is left over goes back and forth between the players.
fn spending_all(costs: Vec<i64>, budget: i64) -> i64 {
    (budget - useful_budget(&costs)).max(0) % 2 + raised_and_dealt(costs, budget)
}

fn pairing_from_the_cheapest(costs: Vec<i64>, budget: i64) -> i64 {
    let (dearest, pairs) = costs.split_at(costs.len() % 2);
    dearest.iter().sum::<i64>() + (dealt(pairs) - budget).max(0)
}

fn game(costs: Vec<i64>, budget: i64) -> String {
    line([costs.len() as i64, budget]) + &line(costs)
}

/// A game whose budget is `short` of closing every gap, so that each cost counts.
fn short_by(short: i64, costs: Vec<i64>) -> String {
    let budget = useful_budget(&falling(&costs)) - short;
    game(costs, budget.clamp(0, LARGEST))
}

fn random_costs(rng: &mut Rng, n: usize, most: i64) -> Vec<i64> {
    (0..n).map(|_| rng.i64(1..=most)).collect()
}

fn generate(rng: &mut Rng, size: usize) -> String {
    games((0..size.div_ceil(4)).map(|_| {
        let n = rng.usize(2..=2 + size / 3);
        game(random_costs(rng, n, 2 + size as i64), rng.i64(0..=4))
    }))
}

/// Costs far apart or nearly equal, with a budget that is extreme or just about enough.
fn middle(rng: &mut Rng, size: usize) -> String {
    games((0..2 * size).map(|_| {
        let n = rng.usize(2..=10 * size);
        let costs = match rng.u8(..3) {
            0 => (0..n).map(|_| awkward(rng, 1..=LARGEST as u64) as i64).collect(),
            1 => (0..n).map(|_| LARGEST - rng.i64(0..100)).collect(),
            _ => random_costs(rng, n, LARGEST),
        };
        short_by(pick([-LARGEST, -1, 0, 1, rng.i64(2..1000), LARGEST], rng), costs)
    }))
}

/// Each cost twice, so that the two slopes are alike and a quicksort into new lists is slow.
/// The dearest comes once, which puts a gap in every pair.
fn ordered(rng: &mut Rng, scale: usize, order: Order) -> String {
    let costs = (1..=(ITEMS * scale) as i64).map(|rank| LARGEST - rank / 2);
    games([short_by(7, order.arrange(rng, costs))])
}

/// A quicksort that swaps in place finds the last item of its order in the middle, every time.
/// `direction` is 1 against a rising sort, and -1 against a falling one.
fn against_middle_pivot(direction: i64) -> impl Fn(&mut Rng, usize) -> String {
    move |_, scale| {
        let ranks = 0..(ITEMS * scale) as i64;
        let mut costs = Vec::from_iter(ranks.map(|rank| LARGEST / 2 + direction * rank));
        (2..costs.len()).for_each(|last| costs.swap(last, last / 2));
        games([short_by(7, costs)])
    }
}

/// Counts past 16 bits, whose parities decide where the gaps are.
fn few_costs(rng: &mut Rng, scale: usize) -> String {
    let copies = [(LARGEST, ODD_PAST_16_BITS), (5000, 1 << 16), (70, 65_537), (3, 36_157)];
    games((0..scale).map(|_| short_by(1, equal_keys(rng, copies))))
}

/// Every game has a huge gap and a budget to match, so raising by 1 at a time takes longest.
fn huge_budgets(rng: &mut Rng, scale: usize) -> String {
    games((0..GAMES * scale).map(|index| {
        let mut costs = random_costs(rng, ITEMS / GAMES - 1 - index % 2, 1000);
        costs.insert(rng.usize(..costs.len()), LARGEST);
        short_by(rng.i64(-2..=2), costs)
    }))
}

/// The first game leaves its costs in an array, past the end of each later and odd list.
fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(ITEMS * scale, GAMES * scale, 3);
    games(sizes.into_iter().map(|n| short_by(1, random_costs(rng, n, LARGEST))))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&SPLITTING)
        .starts(&[
            "1\n2 4\n6 9\n",
            "1\n3 2\n4 1 6\n",
            "1\n3 3\n5 2 6\n",
            "1\n4 2\n3 1 2 4\n",
            "1\n4 2\n7 2 7 4\n",
            "1\n5 1\n4 8 2 8 5\n",
        ])
        .generator(generate)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes_by(&["level", "Alice ahead"], |output| {
            output.lines().map(|score| if score == "0" { "level" } else { "Alice ahead" }).collect()
        })
        .reference(by_rule(raised_and_dealt))
        .known_wrong("raising-past-the-partner", by_rule(|costs, budget| dealt(&costs) - budget))
        .known_wrong("spending-all", by_rule(spending_all))
        .known_wrong(
            "cancelling-the-unpaired-item",
            by_rule(|costs, budget| (dealt(&costs) - budget).max(0)),
        )
        .known_wrong("pairing-from-the-cheapest", by_rule(pairing_from_the_cheapest))
        .worst_case("random", |rng, scale| {
            games([short_by(1, random_costs(rng, ITEMS * scale, LARGEST))])
        })
        .worst_cases("twice-each", [Order::Rising, Order::Valley, Order::Peak], ordered)
        .worst_case("middle-pivot-rising", against_middle_pivot(1))
        .worst_case("middle-pivot-falling", against_middle_pivot(-1))
        .worst_case("few-costs", few_costs)
        .worst_case("huge-budgets", huge_budgets)
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("negative-budget", "1\n2 -1\n1 2\n", "-1")
        .run()
}
