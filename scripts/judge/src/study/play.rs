//! `cargo xtask play`.

use std::path::Path;

use anyhow::Result;
use plumbing::console;
use rules::{AnyRules, Method, Outcome, Position, Solver};

use super::analysis::{Choice, best, choices, word};
use super::drawing::{draw, titled, with_result};
use super::{Print, Study, count_games, read, search};

const COMMANDS: &str = "Type a move or its number, or hint, undo, another or quit.\n";

/// Where a game stands.
#[derive(Clone)]
struct State {
    position: Position,
    is_users_turn: bool,
    /// The user's points less the computer's.
    lead: i64,
    /// What the user's moves have cost in a scored game, against the best ones.
    points_missed: i64,
    /// The first of the user's moves that made the best result worse, in words.
    slip: Option<String>,
}

enum Turn {
    Move(usize),
    Undo,
    Another,
    Quit,
}

pub fn run(study: &Study, file: Option<&Path>, second: bool, print: Print) -> Result<()> {
    let rules = study.rules()?;
    let games = match file {
        Some(_) => study.on_input(file, |input| {
            let count = count_games(rules, input)?;
            open(rules, input, 0)?;
            Ok(Vec::from_iter((0..count).map(|index| (input.to_owned(), index))))
        })?,
        None => {
            // Those that the user can win come first.
            let mut starts = study.starts()?;
            starts.sort_by_key(|it| if second { it.outcome } else { it.outcome.reversed() });
            starts.into_iter().map(|start| (start.input, start.index)).collect()
        }
    };
    print(COMMANDS.to_owned())?;
    for (input, index) in games.iter().cycle() {
        let (mut solver, position) = open(rules, input, *index)?;
        let start =
            State { position, is_users_turn: !second, lead: 0, points_missed: 0, slip: None };
        if !play(&mut solver, start, games.len() > 1, print)? {
            break;
        }
    }
    Ok(())
}

/// Returns whether the user wants another game.
fn play(solver: &mut Solver, mut state: State, has_others: bool, print: Print) -> Result<bool> {
    // The states from which the user has moved.
    let mut history: Vec<State> = Vec::new();
    loop {
        solver.renew_budget();
        let mut choices = search(|| choices(solver, &state.position))?;
        let loser_holds_out = true;
        let has_come_before =
            state.is_users_turn && history.iter().any(|it| it.position == state.position);
        let best = best(&choices, loser_holds_out);
        let is_endless = has_come_before && solver.value(&state.position).stands_on_repetition();
        let Some(best) = best.filter(|_| !is_endless) else {
            print(ending(solver, &state, is_endless))?;
            match has_others.then(|| ask(&[], "", !history.is_empty(), print)).transpose()? {
                Some(Turn::Undo) => state = history.pop().expect("there is a move to undo"),
                turn => return Ok(matches!(turn, Some(Turn::Another))),
            }
            continue;
        };
        let describe = |Choice { made, .. }: &Choice| {
            with_result(
                &made.text,
                &solver.show(&made.leaves),
                draw(solver, &made.leaves).is_some(),
            )
        };
        let texts = search(|| Vec::from_iter(choices.iter().map(describe)))?;
        let mut chosen = best;
        if state.is_users_turn {
            let name = solver.mover(&state.position).map(|name| format!(", with you as {name}"));
            let title = format!("\nPosition{}", name.unwrap_or_default());
            let list = (1..).zip(&texts).map(|(number, text)| format!("{number:3}. {text}\n"));
            let (shown, drawing) = (solver.show(&state.position), draw(solver, &state.position));
            print(titled(&title, &shown, drawing.as_deref()) + &list.collect::<String>())?;
            let hint =
                format!("{}: {}. {}\n", advice(&choices[best], state.lead), best + 1, texts[best]);
            match ask(&choices, &hint, !history.is_empty(), print)? {
                Turn::Move(index) => chosen = index,
                Turn::Undo => {
                    state = history.pop().expect("there is a move to undo");
                    continue;
                }
                Turn::Another => return Ok(true),
                Turn::Quit => {
                    return print("The game is left unfinished.\n".to_owned()).map(|()| false);
                }
            }
            history.push(state.clone());
            let [made, better] = [&choices[chosen], &choices[best]];
            let missed = better.lead.unwrap_or(0) - made.lead.unwrap_or(0);
            state.points_missed += missed;
            if (missed > 0 || made.outcome < better.outcome) && state.slip.is_none() {
                let prize = if missed > 0 { "best lead" } else { word(better.outcome) };
                let (number, made, better) = (history.len(), &made.made.text, &better.made.text);
                state.slip = Some(format!(
                    "Your move {number} ({made}) threw the {prize} away; \"{better}\" would have kept it."
                ));
            }
        }
        let (who, sign) = if state.is_users_turn { ("You", 1) } else { ("Me", -1) };
        print(format!("{who}: {}\n", texts[chosen]))?;
        let made = choices.swap_remove(chosen).made;
        (state.position, state.is_users_turn) = (made.leaves, !state.is_users_turn);
        state.lead += sign * made.points;
    }
}

/// With no `choices`, the game is over, and a line that is no command ends the playing.
fn ask(choices: &[Choice], hint: &str, can_undo: bool, print: Print) -> Result<Turn> {
    let moves = choices.len();
    loop {
        print(if moves == 0 { "another, undo or quit> " } else { "Your move> " }.to_owned())?;
        let (line, echo) = console::read_line()?;
        print(echo.to_owned())?;
        let Some(line) = line else { return Ok(Turn::Quit) };
        let by_text = || choices.iter().position(|it| it.made.text.eq_ignore_ascii_case(&line));
        let by_number = line.parse::<usize>().map(|number| number.wrapping_sub(1));
        print(match (&*line.to_lowercase(), by_number.ok().or_else(by_text)) {
            (_, Some(index)) if index < moves => return Ok(Turn::Move(index)),
            ("undo", _) if can_undo => return Ok(Turn::Undo),
            ("undo", _) => "You have made no move to undo.\n".to_owned(),
            ("another" | "a", _) => return Ok(Turn::Another),
            ("quit" | "exit" | "q", _) => return Ok(Turn::Quit),
            _ if moves == 0 => return Ok(Turn::Quit),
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

fn ending(solver: &mut Solver, state: &State, is_endless: bool) -> String {
    let value = solver.value(&state.position);
    let slip = state.slip.as_ref().map(|it| format!("{it}\n"));
    // No winner is named, since in some games only one side scores.
    if value.lead.is_some() {
        let (lead, best) = (state.lead, state.lead + state.points_missed);
        let lesson = slip.as_deref().unwrap_or("You played perfectly.\n");
        return format!("Your lead is {lead:+}. The best possible was {best:+}.\n{lesson}");
    }
    let (news, outcome) = match state.is_users_turn {
        _ if is_endless => {
            let escape = solver.kind().escaper.map(|name| format!(": {name} escapes for ever"));
            (format!("This position has come before{}", escape.unwrap_or_default()), value.outcome)
        }
        true => ("You have no move".to_owned(), value.outcome),
        false => ("I have no move".to_owned(), value.outcome.reversed()),
    };
    let news = solver.why_over(&state.position).map_or(news, |why| format!("Game over: {why}"));
    let result = match outcome {
        Outcome::Win => "You win!",
        Outcome::Draw => "It is a draw.",
        Outcome::Loss => "I win.",
    };
    let lost_anyway = (outcome == Outcome::Loss).then_some("The start was already lost for you.\n");
    format!("{news}. {result}\n{}", slip.as_deref().or(lost_anyway).unwrap_or_default())
}

/// The game of `input` with this index, solved.
fn open(rules: &dyn AnyRules, input: &str, index: usize) -> Result<(Box<Solver>, Position)> {
    let mut solver = rules.solver(Method::Grundy);
    let start = read(&mut solver, input)?.swap_remove(index);
    search(|| solver.by_either_method(1.0, |solver| choices(solver, &start)))??;
    Ok((solver, start))
}
