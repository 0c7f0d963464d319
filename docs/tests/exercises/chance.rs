//! The exercises of `chance.md`, and its games of stopping and of cost.

use crate::page::assert_answers;
use crate::search::value;

/// So many turns that a longer play is too unlikely to show in a `fraction`.
const TURNS: u32 = 60;

fn fraction(number: f64) -> String {
    let is_whole = |it: f64| (it - it.round()).abs() < 1e-9;
    let bottom = (1..1000).map(f64::from).find(|bottom| is_whole(number * bottom)).unwrap();
    let top = (number * bottom).round();
    if bottom == 1.0 { top.to_string() } else { format!("{top}/{bottom}") }
}

fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let numbers = Vec::from_iter(numbers);
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// The number of heads, or of tails, in each way that so many coins can fall.
fn tosses(coins: u32) -> impl Iterator<Item = u32> {
    (0..1 << coins).map(u32::count_ones)
}

fn anns_chance() -> f64 {
    value(0, |&turn: &u32, chance| {
        let (coins, after_a_head) = if turn % 2 == 0 { (1, 1.0) } else { (2, 0.0) };
        let result =
            |heads| if heads > 0 || turn == TURNS { after_a_head } else { chance(turn + 1) };
        mean(tosses(coins).map(result))
    })
}

/// What you expect to end with if you draw again. `None` is a trap.
fn going_on(held: f64, hidden: &[Option<f64>]) -> f64 {
    mean((0..hidden.len()).map(|drawn| {
        let rest = [&hidden[..drawn], &hidden[drawn + 1..]].concat();
        hidden[drawn].map_or(0.0, |coins| stopping_well(held + coins, &rest))
    }))
}

fn stopping_well(held: f64, hidden: &[Option<f64>]) -> f64 {
    if hidden.is_empty() { held } else { held.max(going_on(held, hidden)) }
}

/// The least expected cost of making every coin show heads, at these prices.
fn cost(tails: u32, turning: f64, tossing: f64) -> f64 {
    value((tails, 0), |&(tails, turn), cost: &mut dyn FnMut((u32, u32)) -> f64| {
        if tails == 0 || turn == TURNS {
            return 0.0;
        }
        let after_a_toss = mean(tosses(tails).map(|left| cost((left, turn + 1))));
        f64::min(turning + cost((tails - 1, turn + 1)), tossing + after_a_toss)
    })
}

/// Tries each player's mixtures in hundredths. Their guarantees meet, which proves the value.
fn bens_gain() -> f64 {
    let gain = |points_left: f64, hides_left: f64| {
        2.0 * points_left * hides_left + 3.0 * (1.0 - points_left) * (1.0 - hides_left)
    };
    let mixtures = || (0..=100).map(|percent| f64::from(percent) / 100.0);
    let his = mixtures().map(|p| gain(p, 0.0).min(gain(p, 1.0))).fold(f64::MIN, f64::max);
    let hers = mixtures().map(|p| gain(0.0, p).max(gain(1.0, p))).fold(f64::MAX, f64::min);
    assert_eq!(fraction(his), fraction(hers));
    for (his, hers) in [(0.6, 0.0), (0.6, 1.0), (0.0, 0.6), (1.0, 0.6)] {
        assert_eq!(fraction(gain(his, hers)), "6/5");
    }
    his
}

#[test]
fn answers() {
    let after_one_box = |(held, a, b)| fraction(going_on(held, &[Some(a), Some(b), None]));
    let firsts = [(1.0, 2.0, 6.0), (2.0, 1.0, 6.0), (6.0, 1.0, 2.0)];
    assert_eq!(firsts.map(after_one_box), ["23/6", "25/6", "5"]);
    let boxes = stopping_well(0.0, &[Some(1.0), Some(2.0), Some(6.0), None]);
    assert_answers("chance", [anns_chance(), boxes, cost(3, 3.0, 2.0), bens_gain()].map(fraction));
}

#[test]
fn red_and_black_cards() {
    let worth = |(red, black)| {
        fraction(stopping_well(0.0, &[vec![Some(1.0); red], vec![Some(-1.0); black]].concat()))
    };
    assert_eq!([(1, 1), (2, 1), (1, 2), (2, 2)].map(worth), ["1/2", "4/3", "0", "2/3"]);

    let shuffles = (0..16_u32).filter(|reds| reds.count_ones() == 2);
    let held = |reds: u32, cards: u32| {
        2.0 * f64::from((reds % (1 << cards)).count_ones()) - f64::from(cards)
    };
    let best_moment = |reds| (0..=4).map(|cards| held(reds, cards)).fold(0.0, f64::max);
    assert_eq!(fraction(mean(shuffles.map(best_moment))), "5/6");
}

#[test]
fn the_rivals_heads() {
    let chance = |heads| mean((0..8_u32).map(|coins| f64::from(coins.trailing_ones() == heads)));
    assert_eq!([0, 1, 2, 3].map(chance).map(fraction), ["1/2", "1/4", "1/8", "1/8"]);
}

#[test]
fn turning_and_tossing() {
    let costs = |turning, tossing| [1, 2].map(|tails| fraction(cost(tails, turning, tossing)));
    assert_eq!(costs(3.0, 2.0), ["3", "14/3"]);
    assert_eq!(costs(3.0, f64::INFINITY), ["3", "6"]);
    assert_eq!(costs(f64::INFINITY, 2.0), ["4", "16/3"]);
}
