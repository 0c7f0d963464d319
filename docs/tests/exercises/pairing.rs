//! The exercises and examples of `pairing.md`.

use crate::page::assert_answers;
use crate::search::{winner, winning_moves, wins};

fn taking(least: u32, most: u32) -> impl Fn(&u32) -> Vec<u32> {
    move |heap| (least..=most).filter_map(|take| heap.checked_sub(take)).collect()
}

/// A position has a bit for each of the 11 pins that stands.
fn ring(standing: &u32) -> Vec<u32> {
    let hits = (0..11).flat_map(|pin| [1 << pin, 1 << pin | 1 << ((pin + 1) % 11)]);
    hits.filter(|hit| standing & hit == *hit).map(|hit| standing - hit).collect()
}

/// A position has a bit for each cell of the 4 by 4 board that holds a bishop.
fn bishops(board: &u32) -> Vec<u32> {
    let meet = |a: u32, b: u32| (a / 4).abs_diff(b / 4) == (a % 4).abs_diff(b % 4);
    let is_free = |&cell: &u32| (0..16).all(|other| board >> other & 1 == 0 || !meet(cell, other));
    (0..16).filter(is_free).map(|cell| board | 1 << cell).collect()
}

/// Whether the second player can answer every bishop with its image, to the end of the game.
fn mirror_wins(board: u32, image: fn(u32) -> u32) -> bool {
    bishops(&board).into_iter().all(|moved| {
        let answered = moved | 1 << image((moved - board).ilog2());
        bishops(&moved).contains(&answered) && mirror_wins(answered, image)
    })
}

/// Which copies of a letter go makes no difference, so they go from the left.
fn erasing(word: &str) -> Vec<String> {
    let up_to =
        |(place, letter): (usize, char)| word[..=place].replace(letter, "") + &word[place + 1..];
    word.char_indices().map(up_to).collect()
}

#[test]
fn exercises() {
    let takes = winning_moves(20, taking(3, 5)).into_iter().map(|left| (20 - left).to_string());
    let word = "MISSISSIPPI";
    let [left] = &winning_moves(word.to_owned(), |word| erasing(word))[..] else {
        panic!("just one move wins")
    };
    assert_eq!(left.len(), word.len() - 1);
    let is_erased = |&letter: &char| left.matches(letter).count() < word.matches(letter).count();
    assert_answers(
        "pairing",
        [
            format!("Taking {}", Vec::from_iter(takes).join(" or ")),
            winner(wins((1 << 11) - 1, ring)),
            winner(wins(0, bishops)),
            format!("Erase one {}", word.chars().find(is_erased).unwrap()),
        ],
    );
}

#[test]
fn bishops_are_answered_by_a_flip_and_not_by_a_half_turn() {
    assert!(mirror_wins(0, |cell| cell / 4 * 4 + 3 - cell % 4));
    assert!(!mirror_wins(0, |cell| 15 - cell));
}

#[test]
fn whole_rounds_leave_the_remainder() {
    assert!(!wins(13, taking(2, 4)));
    assert!(!wins(10, taking(3, 5)));
}
