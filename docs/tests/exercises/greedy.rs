//! The exercises and examples of `greedy.md`.

use crate::moves::without;
use crate::page::assert_answers;
use crate::search::{lead, value, wins_misere};

fn card_lead(cards: &[i64]) -> i64 {
    lead(cards.to_vec(), |cards| (0..cards.len()).map(|i| (without(cards, i), cards[i])).collect())
}

/// The score when the players claim `items` things in turn. `score` is told which are Max's, as bits.
fn claiming(items: u32, score: impl Fn(u32) -> i64) -> i64 {
    value((0_u32, 0_u32), |&(max, min), best| {
        let free = (0..items).map(|item| 1 << item).filter(|item| (max | min) & item == 0);
        let chosen = if max.count_ones() == min.count_ones() {
            free.map(|item| best((max | item, min))).max()
        } else {
            free.map(|item| best((max, min | item))).min()
        };
        chosen.unwrap_or_else(|| score(max))
    })
}

/// The cards that win if played now, where whoever cannot play wins. `follows` takes the last card first.
fn winning_cards<T: Copy + Eq + std::hash::Hash>(
    last: Option<T>,
    cards: &[T],
    follows: fn(T, T) -> bool,
) -> Vec<T> {
    let moves = |(last, cards): &(Option<T>, Vec<T>)| {
        let legal = (0..cards.len()).filter(|&i| last.is_none_or(|last| follows(last, cards[i])));
        Vec::from_iter(legal.map(|i| (Some(cards[i]), without(cards, i))))
    };
    let options = moves(&(last, cards.to_vec())).into_iter();
    options.filter(|next| !wins_misere(next.clone(), moves)).filter_map(|(card, _)| card).collect()
}

#[test]
fn exercises() {
    // What a town adds if Min goes there, and if Max does.
    let towns = [[7, 9], [-5, 1], [-2, 2], [-9, -1]];
    let votes = |max: u32| (0..4).map(|town| towns[town][max as usize >> town & 1]).sum();

    let tiles = [(2, 7), (3, 8), (4, 5), (5, 6), (6, 9)];
    let tiles = winning_cards(None, &tiles, |below, tile| tile.0 < below.0 && tile.1 < below.1);
    let tiles = Vec::from_iter(tiles.iter().map(|(width, length)| format!("{width} by {length}")));

    let roads = [(0b0011, 6), (0b0110, 5), (0b1100, 4), (0b1001, 1)];
    let points = |held: u32| -> i64 {
        roads.iter().filter(|&&(ends, _)| held & ends == ends).map(|(_, points)| points).sum()
    };
    assert_answers(
        "greedy",
        [
            format!("A lead of {}", card_lead(&[3, -6, 9, -2, 4])),
            format!("A score of {}", claiming(4, votes)),
            tiles.join(" and "),
            format!("A lead of {}", claiming(4, |max| points(max) - points(!max))),
        ],
    );
}

#[test]
fn leads_are_worked_out_from_the_end() {
    assert_eq!([card_lead(&[1]), card_lead(&[4, 1]), card_lead(&[8, 5, 4, 1])], [1, 3, 6]);
}

fn is_multiple(last: u32, card: u32) -> bool {
    card.is_multiple_of(last)
}

#[test]
fn neither_the_largest_card_nor_any_safe_one_will_do() {
    assert_eq!(winning_cards(None, &[2, 4, 8, 9], is_multiple), [4]);
}

#[test]
fn the_largest_card_that_divides_another_wins() {
    for set in 1..1 << 8 {
        let cards = [1, 2, 3, 4, 6, 8, 9, 12].into_iter().enumerate();
        let cards = Vec::from_iter(cards.filter(|(i, _)| set >> i & 1 == 1).map(|(_, card)| card));
        let is_safe = |&&card: &&u32| cards.iter().any(|&it| it > card && is_multiple(card, it));
        assert_eq!(winning_cards(None, &cards, is_multiple).last(), cards.iter().rfind(is_safe));
    }
}

#[test]
fn a_safe_move_loses_if_it_opens_a_new_reply() {
    assert_eq!(
        winning_cards(Some(1), &[2, 4, 5], |last, card| card > last && card <= last + 2),
        []
    );
}
