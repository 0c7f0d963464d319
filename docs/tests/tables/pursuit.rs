//! The tables of `pursuit.md`, in the order of the page.

use crate::{Table, joined, row};

const DOORS: [&str; 8] = ["01", "12", "23", "30", "34", "45", "56", "64"];

pub fn tables() -> Vec<Table> {
    let rooms = || '0'..='6';
    let steps = |from: char| {
        rooms().filter(move |&to| DOORS.iter().any(|door| door.contains(from) && door.contains(to)))
    };
    // The pairs (runner, chaser) that end in a capture. Each pass looks one round further.
    let mut caught = Vec::from_iter(rooms().zip(rooms()));
    for _ in 0..rooms().count().pow(2) {
        let is_caught = |&(runner, chaser): &(char, char)| {
            let has_reply = |to| steps(chaser).any(|reply| caught.contains(&(to, reply)));
            runner == chaser || steps(runner).all(has_reply)
        };
        let pairs = rooms().flat_map(|runner| rooms().map(move |chaser| (runner, chaser)));
        caught = pairs.filter(is_caught).collect();
    }
    let chasers = |runner| {
        let wins = |&chaser: &char| chaser != runner && caught.contains(&(runner, chaser));
        joined(rooms().filter(wins), ", ")
    };
    vec![vec![row("Runner, to move", rooms()), row("Caught by a chaser in", rooms().map(chasers))]]
}
