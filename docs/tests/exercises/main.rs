//! Confirms the answers to the guide's exercises, and its claims about examples, by playing the rules.

mod anti_sg;
mod bash;
mod beyond_sg;
mod chance;
mod coin_turning;
mod control;
mod counting;
mod every_sg;
mod fibonacci_nim;
mod graph_games;
mod greedy;
mod hackenbush;
mod lasker;
mod matching;
mod misere_nim;
mod moore;
mod moves;
mod new_game;
mod nim;
mod page;
mod pairing;
mod parity;
mod partisan;
mod patterns;
mod pursuit;
mod scoring;
mod search;
mod sprague_grundy;
mod staircase;
mod state_search;
mod subtraction;
mod unequal_sides;
mod wythoff;

use std::fs;
use std::path::Path;

#[test]
fn every_chapter_can_be_recognised_and_has_exercises_that_are_confirmed() {
    let order = fs::read_to_string("../theory/order.txt").unwrap();
    let topics = order.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for chapter in topics.filter_map(|line| line.split(':').next()) {
        assert!(page::text(chapter).contains("\n## How to recognise it"), "{chapter}");
        assert!((2..=4).contains(&page::answers(chapter).len()), "{chapter}");
        let tests = Path::new("exercises").join(chapter.replace('-', "_") + ".rs");
        let call = format!("assert_answers(\"{chapter}\"");
        let code: String = fs::read_to_string(tests).unwrap().split_whitespace().collect();
        assert!(code.contains(&call), "{chapter}");
    }
}
