//! `cargo xtask play`.

use std::path::Path;

use anyhow::{Context, Result};
use plumbing::console;
use rules::{AnyRules, Outcome, Position, Solver};

use super::analysis::{Choice, best, choices, titled, with_result};
use super::{Print, Study, by_either_method, read, search};
use crate::suite::examples::Origin;
use crate::suite::valid::stored_example;

const COMMANDS: &str = "Type a move's number, or hint, undo or quit.\n";
/// A position with more moves is no small one.
const MOST_MOVES: usize = 40;

/// Where a game stands.
#[derive(Clone)]
struct State {
    position: Position,
    is_users_turn: bool,
    /// The user's points less the computer's.
    lead: i64,
}

pub fn run(study: &Study, file: Option<&Path>, second: bool, print: Print) -> Result<()> {
    let rules = study.rules()?;
    let (mut solver, position) = match file {
        Some(_) => study.on_input(file, |input| open(rules, input, 0))?,
        None => small_position(study, rules)?,
    };
    print(COMMANDS.to_owned())?;
    let mut state = State { position, is_users_turn: !second, lead: 0 };
    // The states from which the user has moved.
    let mut history = Vec::new();
    loop {
        solver.renew_budget();
        let mut choices = search(|| choices(&mut solver, &state.position))?;
        let loser_holds_out = true;
        let Some(best) = best(&choices, loser_holds_out) else {
            return print(ending(&mut solver, &state));
        };
        let describe =
            |choice: &Choice| with_result(&choice.made.text, &solver.show(&choice.made.leaves));
        let texts = search(|| Vec::from_iter(choices.iter().map(describe)))?;
        let mut chosen = best;
        if state.is_users_turn {
            let name = solver.mover(&state.position).map(|name| format!(", with you as {name}"));
            let title = format!("\nPosition{}", name.unwrap_or_default());
            let list = (1..).zip(&texts).map(|(number, text)| format!("{number:3}. {text}\n"));
            print(titled(&title, &solver.show(&state.position)) + &list.collect::<String>())?;
            let hint =
                format!("{}: {}. {}\n", advice(&choices[best], state.lead), best + 1, texts[best]);
            match ask(texts.len(), &hint, !history.is_empty(), print)? {
                Turn::Move(index) => chosen = index,
                Turn::Undo => {
                    state = history.pop().expect("there is a move to undo");
                    continue;
                }
                Turn::Quit => return print("The game is left unfinished.\n".to_owned()),
            }
            history.push(state.clone());
        }
        let (who, sign) = if state.is_users_turn { ("You", 1) } else { ("Me", -1) };
        print(format!("{who}: {}\n", texts[chosen]))?;
        let made = choices.swap_remove(chosen).made;
        state = State {
            position: made.leaves,
            is_users_turn: !state.is_users_turn,
            lead: state.lead + sign * made.points,
        };
    }
}

enum Turn {
    Move(usize),
    Undo,
    Quit,
}

fn ask(moves: usize, hint: &str, can_undo: bool, print: Print) -> Result<Turn> {
    loop {
        print("Your move> ".to_owned())?;
        let (line, echo) = console::read_line()?;
        print(echo.to_owned())?;
        let Some(line) = line else { return Ok(Turn::Quit) };
        print(match (&*line.to_lowercase(), line.parse::<usize>()) {
            (_, Ok(number)) if (1..=moves).contains(&number) => return Ok(Turn::Move(number - 1)),
            ("quit" | "exit" | "q", _) => return Ok(Turn::Quit),
            ("undo", _) if can_undo => return Ok(Turn::Undo),
            ("undo", _) => "You have made no move to undo.\n".to_owned(),
            ("hint" | "h", _) => hint.to_owned(),
            ("", _) => String::new(),
            _ => format!("The moves are 1 to {moves}. {COMMANDS}"),
        })?;
    }
}

fn advice(best: &Choice, lead_so_far: i64) -> String {
    match (best.lead, best.outcome) {
        (Some(lead), _) => format!("You can end with a lead of {:+}", lead_so_far + lead),
        (None, Outcome::Win) => "You can win".to_owned(),
        (None, Outcome::Draw) => "You can draw".to_owned(),
        (None, Outcome::Loss) => "Every move loses. To play on".to_owned(),
    }
}

fn ending(solver: &mut Solver, state: &State) -> String {
    let value = solver.value(&state.position);
    let (news, outcome) = match (value.lead, state.is_users_turn) {
        (Some(_), _) => (format!("Your lead is {:+}", state.lead), Outcome::of_lead(state.lead)),
        (None, true) => ("You have no move".to_owned(), value.outcome),
        (None, false) => ("I have no move".to_owned(), value.outcome.reversed()),
    };
    let news = solver.why_over(&state.position).map_or(news, |why| format!("Game over: {why}"));
    let result = match outcome {
        Outcome::Win => "You win!",
        Outcome::Draw => "It is a draw.",
        Outcome::Loss => "I win.",
    };
    format!("{news}. {result}\n")
}

/// The game of `input` with this index, solved.
fn open(rules: &dyn AnyRules, input: &str, index: usize) -> Result<(Box<Solver>, Position)> {
    by_either_method(|method| {
        let mut solver = rules.solver(method);
        let start =
            read(&mut solver, input)?.into_iter().nth(index).context("there is no such game")?;
        search(|| choices(&mut solver, &start))?;
        Ok((solver, start))
    })
}

/// A position in which the user can win and can go wrong: from the samples, or else generated.
fn small_position(study: &Study, rules: &dyn AnyRules) -> Result<(Box<Solver>, Position)> {
    let mut cases = study.0.referee.problem.cases().unwrap_or_default();
    cases.retain(|case| case.is_sample());
    let samples = cases.iter().filter_map(|case| Some(stored_example(case).ok()?.input));
    let generated = (0..30).map_while(|seed| study.0.input(Origin::Small { seed }).ok());
    let (mut playable, mut best_merit) = (None, (false, true, true, true));
    for input in samples.chain(generated) {
        for index in 0.. {
            let Ok((mut solver, start)) = open(rules, &input, index) else { break };
            let choices = search(|| choices(&mut solver, &start))?;
            let results = choices.iter().map(|choice| (choice.outcome, choice.lead));
            let (worst, best) = (results.clone().min(), results.max());
            let can_win =
                best.is_some_and(|(outcome, lead)| outcome == Outcome::Win || lead.is_some());
            let merit = (best.is_some(), choices.len() <= MOST_MOVES, can_win, worst < best);
            if merit == (true, true, true, true) {
                return Ok((solver, start));
            }
            if merit > best_merit {
                (playable, best_merit) = (Some((solver, start)), merit);
            }
        }
    }
    playable.context("no sample has a position to play; name a file")
}
