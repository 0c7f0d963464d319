use std::fmt::{Debug, Display};
use std::hash::Hash;

use rules::{Moves, Outcome, Rules};

use crate::Auto;

const _: fn(Outcome) -> judge::Outcome = |it| it;
const _: fn(Rules<u8>) -> judge::Rules<u8, u8> = |it| it;
const _: for<'a> fn(Moves<'a, u8>) -> judge::Moves<'a, u8> = |it| it;

fn moves_methods<Part: Eq + Hash>(
    it: &mut Moves<'_, Part>,
    text: impl Display + Copy,
    [one, other]: [Part; 2],
    parts: impl IntoIterator<Item = Part>,
    points: i64,
) {
    Moves::add(it, text, one);
    Moves::split(it, text, parts);
    Moves::score(it, text, other, points);
}

fn outcome_variants(it: Outcome) {
    match it {
        Outcome::Loss | Outcome::Draw | Outcome::Win => {}
    }
}
const _: fn(i64) -> Outcome = Outcome::of_lead;
const _: fn(Outcome) -> Outcome = Outcome::reversed;
fn outcome_traits(it: Outcome) -> impl Copy + Debug + Ord + Auto {
    it
}

trait Position: Clone + Debug + Eq + Hash + Send + Sync + 'static {}

// Rules stand in a `static`, so the builders must stay `const`.
const fn rules_new<P: Position>(
    moves: fn(&P, &mut Moves<P>),
    mover: fn(&P) -> &'static str,
) -> Rules<P> {
    Rules::new(moves).partisan(mover)
}
const fn rules_sum<Part: Position>(
    name: &'static str,
    moves: fn(&Part, &mut Moves<Part>),
) -> Rules<Vec<Part>, Part> {
    Rules::sum(name, moves)
}
const fn rules_builders<P: Position, Part: Position>(
    it: Rules<P, Part>,
    read: fn(&str) -> Vec<P>,
    show: fn(&Part) -> String,
    output: fn(&[P]) -> String,
) -> Rules<P, Part> {
    it.read(read).show(show).misere().scored().answers("win", "loss").output(output)
}
fn rules_methods<P: Position, Part: Position>(
    it: &Rules<P, Part>,
    input: &str,
    position: &P,
    wins: impl FnMut(&P) -> bool,
) {
    let _: String = it.brute_force(input);
    let _: String = it.answer_with(input, wins);
    let _: Vec<P> = it.starts(input);
    let _: bool = it.wins(position);
    let _: Outcome = it.outcome(position);
    let _: i64 = it.lead(position);
    let _: Vec<P> = it.options(position);
}
fn rules_traits<P: Position, Part: Position>(it: Rules<P, Part>) -> impl Send + Sync {
    it
}
