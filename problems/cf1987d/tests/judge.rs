//! World is Mine from its rules: each player tries every cake that they may eat.

use std::process::ExitCode;

use itertools::Itertools;
use judge::generate::{Order, equal_keys, games, line, list, one_large_then_tiny, pick};
use judge::{Mark, Picture, Rng, Rules, Validator};

const CAKES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Game {
    /// Their values, in rising order.
    cakes: Vec<usize>,
    alices_last: Option<usize>,
    alice_moves: bool,
}

impl Game {
    fn suits_alice(&self, place: usize) -> bool {
        Some(self.cakes[place]) > self.alices_last
    }

    fn after_eating(&self, place: usize) -> Self {
        let mut cakes = self.cakes.clone();
        let value = cakes.remove(place);
        let alices_last = if self.alice_moves { Some(value) } else { self.alices_last };
        Self { cakes, alices_last, alice_moves: !self.alice_moves }
    }
}

static EATING: Rules<Game> = Rules::new(|game: &Game, moves| {
    judge::ensure_searchable(game.cakes.len() <= 40);
    for place in 0..game.cakes.len() {
        if !game.alice_moves || game.suits_alice(place) {
            let (value, points) = (game.cakes[place], game.alice_moves.into());
            moves.at([place]).score(format_args!("eat {value}"), game.after_eating(place), points);
        }
    }
})
.scored()
.partisan(|game| if game.alice_moves { "Alice" } else { "Bob" })
.reader(read)
.show(|Game { cakes, alices_last, .. }| {
    let last = alices_last.map(|value| format!(", Alice last ate {value}"));
    format!("[{}]{}", cakes.iter().join(" "), last.unwrap_or_default())
})
.picture(|game| {
    let hers = (0..game.cakes.len()).filter(|&place| game.suits_alice(place));
    hers.fold(Picture::row(&game.cakes), |picture, place| picture.mark(place, Mark::Blue))
        .note("Alice may eat only the blue cakes, and only her cakes score")
})
.output(|games| games.iter().map(|game| line([EATING.lead(game)])).collect());

fn read(input: &mut Validator) -> Vec<Game> {
    let games = input.games("t", 1..=500, |input| {
        let n = input.line(|input| input.count("n", 1..=CAKES));
        let mut cakes = input.line(|input| input.ints("a", n, 1..=n));
        cakes.sort_unstable();
        Game { cakes, alices_last: None, alice_moves: true }
    });
    let total: usize = games.iter().map(|game| game.cakes.len()).sum();
    input.ensure(total <= CAKES, "the sum of n is at most 5000");
    games
}

/// Answers from the number of cakes of each value, in the order of the values.
fn by_costs(text: &str, score: fn(&[usize]) -> usize) -> String {
    let costs = |game: &Game| game.cakes.iter().dedup_with_count().map(|it| it.0).collect_vec();
    EATING.starts(text).iter().map(|game| line([score(&costs(game))])).collect()
}

/// Keeps the fewest cakes that Bob must eat for each number of denied values.
fn by_table(costs: &[usize]) -> usize {
    let mut fewest = vec![0];
    for (seen, cost) in costs.iter().enumerate() {
        for denied in (0..fewest.len()).rev() {
            let cakes = fewest[denied] + cost;
            if cakes <= seen - denied {
                match fewest.get_mut(denied + 1) {
                    Some(known) => *known = cakes.min(*known),
                    None => fewest.push(cakes),
                }
            }
        }
    }
    costs.len() - (fewest.len() - 1)
}

fn denying_as_soon_as_he_can(costs: &[usize]) -> usize {
    let (mut eaten, mut spare_turns) = (0, 0);
    for &cost in costs {
        if cost <= spare_turns {
            spare_turns -= cost;
        } else {
            (eaten, spare_turns) = (eaten + 1, spare_turns + 1);
        }
    }
    eaten
}

/// Plays the game out. Alice eats the first cake that suits her, and Bob the first or the last of those.
fn with_simple_bob(text: &str, eats_largest: bool) -> String {
    let play_out = |mut game: Game| {
        let mut eaten = 0;
        while let Some(first) = (0..game.cakes.len()).find(|&place| game.suits_alice(place)) {
            eaten += usize::from(game.alice_moves);
            let is_last = eats_largest && !game.alice_moves;
            game = game.after_eating(if is_last { game.cakes.len() - 1 } else { first });
        }
        line([eaten])
    };
    EATING.starts(text).into_iter().map(play_out).collect()
}

/// A game whose values, from the smallest up, have so many cakes each.
fn with_costs(rng: &mut Rng, costs: Vec<usize>) -> String {
    let mut values = rng.choose_multiple(1..=costs.iter().sum(), costs.len());
    values.sort_unstable();
    list(equal_keys(rng, values.into_iter().zip(costs)))
}

/// `n` cakes, with up to `most` of a value. The `order` is that of the costs.
fn random(rng: &mut Rng, n: usize, most: usize, order: Order) -> String {
    let (mut costs, mut left) = (Vec::new(), n);
    while left > 0 {
        costs.push(rng.usize(1..=most).min(left));
        left -= costs[costs.len() - 1];
    }
    let costs = order.arrange(rng, costs);
    with_costs(rng, costs)
}

fn small(rng: &mut Rng, size: usize) -> String {
    games((0..2).map(|_| {
        let (n, most) = (rng.usize(1..=3 + size), pick([2, 2, 3], rng));
        random(rng, n, most, Order::Shuffled)
    }))
}

fn middle(rng: &mut Rng, size: usize) -> String {
    games(Order::ALL.map(|order| {
        let most = pick([2, 3, 5, 12], rng);
        random(rng, 40 * size, most, order)
    }))
}

/// Bob has no turn to spare for the last values, whose costs would be 0 or 1 in 8 bits.
fn wrapping_costs(rng: &mut Rng) -> String {
    let heavy = [256, 257, 512, 513, 1024];
    let singles = CAKES - heavy.iter().sum::<usize>();
    with_costs(rng, [&vec![1; singles][..], &heavy].concat())
}

fn large_then_tiny(rng: &mut Rng, scale: usize) -> String {
    let sizes = one_large_then_tiny(CAKES * scale, 500 * scale, 5);
    games(sizes.into_iter().map(|n| random(rng, n, 2, Order::Shuffled)))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&EATING)
        .starts(&[
            "1\n4\n1 2 3 4\n",
            "1\n5\n1 2 3 3 3\n",
            "1\n5\n1 2 2 3 3\n",
            "1\n7\n1 2 2 3 4 4 5\n",
            "1\n8\n1 2 2 3 3 4 5 5\n",
            "1\n10\n1 2 2 3 3 3 4 4 5 6\n",
        ])
        .generator(small)
        .quick_inputs(100)
        .middle_generator(middle)
        .outcomes(&["1", "2", "3"])
        .reference(|text| by_costs(text, by_table))
        .known_wrong("bob-eats-the-largest", |text| with_simple_bob(text, true))
        .known_wrong("bob-eats-the-nearest", |text| with_simple_bob(text, false))
        .known_wrong("denies-as-soon-as-he-can", |text| by_costs(text, denying_as_soon_as_he_can))
        .known_wrong("half-of-the-values", |text| by_costs(text, |costs| costs.len().div_ceil(2)))
        .worst_case("all-different", |rng, scale| {
            games([random(rng, CAKES * scale, 1, Order::Shuffled)])
        })
        .worst_case("all-equal", |_, scale| games([list(vec![CAKES * scale; CAKES * scale])]))
        .worst_cases(
            "costs",
            [Order::Shuffled, Order::Falling, Order::Valley],
            |rng, scale, order| games([random(rng, CAKES * scale, 4, order)]),
        )
        .worst_case("wrapping-costs", |rng, scale| games((0..scale).map(|_| wrapping_costs(rng))))
        .worst_case("large-then-tiny", large_then_tiny)
        .checks_input()
        .refuses("missing-cake", "1\n3\n1 2\n", "end")
        .run()
}
