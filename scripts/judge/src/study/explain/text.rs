//! Explanations as text that fits a screen or two.

use std::collections::BTreeMap;

use rules::{Outcome, TooLarge};

use super::game::{Game, Step, Tally};
use crate::study::drawing::{titled, with_result};

/// Games are told in detail while they fit into so many lines. The first always is.
const LINES_IN_DETAIL: usize = 60;
/// So many of the other games get a line each. The rest are grouped by who wins.
const GAMES_IN_BRIEF: usize = 20;
/// For a position, and for all the drawings of a best play together.
const LINES_OF_DRAWING: usize = 20;
const WIDTH: usize = 120;
/// For a position that shares its line with who wins it.
const WIDTH_IN_BRIEF: usize = 40;

/// The games of an input, one after another.
pub struct Page {
    games: usize,
    /// Whether nothing is to be cut.
    is_whole: bool,
    lines: usize,
    /// Whether the games that follow get no detail.
    is_full: bool,
    games_in_brief: usize,
    /// The numbers of the games that got no line, by what is true of them.
    groups: BTreeMap<String, Vec<usize>>,
    has_left_out: bool,
}

impl Page {
    pub fn new(games: usize, is_whole: bool) -> Self {
        Self {
            games,
            is_whole,
            lines: 0,
            is_full: false,
            games_in_brief: 0,
            groups: BTreeMap::new(),
            has_left_out: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// The text of the next game, which is `None` if it was too large.
    pub fn add(&mut self, number: usize, game: Option<&Game>) -> String {
        let title = if self.games > 1 { format!("Game {number}") } else { "Position".to_owned() };
        let gap = if self.lines > 0 && !self.is_full { "\n" } else { "" };
        let Some(game) = game else {
            let is_grouped = self.group_if_late(number, "Too large to search".to_owned());
            return if is_grouped { String::new() } else { format!("{title}: {TooLarge}\n") };
        };
        let mut lines = if self.is_full { Vec::new() } else { self.detail(&title, game) };
        let has_detail = game.moves.is_some() && self.lines + lines.len() < LINES_IN_DETAIL;
        self.is_full |= self.lines > 0 && !has_detail;
        if self.is_full {
            self.has_left_out = true;
            if self.group_if_late(number, who_wins(game)) {
                return String::new();
            }
            let position = self.cut(&game.position.trim_end().replace('\n', " / "), WIDTH_IN_BRIEF);
            lines = vec![format!("{title}: {position}. {}", self.verdict(game))];
        }
        self.lines += gap.len() + lines.len();
        lines.iter().fold(gap.to_owned(), |text, line| text + &self.cut(line, WIDTH) + "\n")
    }

    /// Counts a game that gets no detail. Returns whether it gets no line either.
    fn group_if_late(&mut self, number: usize, group: String) -> bool {
        self.games_in_brief += 1;
        let is_late = self.games_in_brief > GAMES_IN_BRIEF;
        if is_late {
            self.groups.entry(group).or_default().push(number);
        }
        is_late
    }

    pub fn footer(&self) -> String {
        let groups = self
            .groups
            .iter()
            .map(|(group, numbers)| format!("{group}, in games{}\n", runs(numbers)));
        String::from_iter(groups)
            + match (self.has_left_out, self.games) {
                (false, _) => "",
                (true, 1) => "\nFor all that is left out, add --game 1.\n",
                (true, _) => "\nFor all that is left out of game N, add --game N.\n",
            }
    }

    fn detail(&mut self, title: &str, game: &Game) -> Vec<String> {
        let position = titled(title, &game.position, game.drawing.as_deref());
        let mut lines = Vec::from_iter(position.lines().map(str::to_owned));
        if !self.is_whole && lines.len() > LINES_OF_DRAWING + 2 {
            let rest = lines.split_off(LINES_OF_DRAWING + 1).len();
            lines.push(format!("  ... and {rest} more lines"));
            self.has_left_out = true;
        }
        lines.push(self.verdict(game));
        if let Some(((name, meaning), measure)) = game.kind.measure.zip(game.measure.as_ref()) {
            lines.push(format!("In {name}: {measure}."));
            lines.extend(meaning.lines().map(|line| format!("  {line}")));
        }
        let (Some(moves), Some(left_out)) = (&game.moves, &game.moves_left_out) else {
            lines.push("Its moves are too many to search.".to_owned());
            return lines;
        };
        if !moves.is_empty() {
            lines.push(format!("Moves, and how each ends for {}:", game.player));
            lines.extend(moves.iter().map(|step| self.option(game, step)));
            lines.extend(self.other_moves(left_out));
            lines.push("Best play:".to_owned());
        }
        lines.extend(self.best_play(game));
        lines
    }

    fn verdict(&mut self, game: &Game) -> String {
        let player = game.player;
        let mut verdict = who_wins(game) + ".";
        if let Some(score) = game.score {
            verdict += &format!(" Score: {score:+}, {player}'s points less the other's.");
        }
        // Beside the measure that decides the game, a Grundy value would mislead.
        if let (Some(grundy), None) = (game.grundy, game.kind.measure) {
            let parts = game.grundy_of_parts.iter().flatten().filter(|_| !self.is_full);
            let sum = Vec::from_iter(parts.map(u32::to_string)).join(" xor ");
            let equals = if sum.is_empty() { "" } else { " = " };
            verdict += &format!(" Grundy value: {}{equals}{grundy}.", self.cut(&sum, WIDTH / 2));
        }
        verdict
    }

    fn option(&mut self, game: &Game, step: &Step) -> String {
        let measure = game.kind.measure.zip(step.leaves_measure.as_ref());
        let worth = match (step.score, measure, step.leaves_grundy) {
            (Some(score), ..) => format!("  (score {score:+})"),
            (_, Some(((name, _), measure)), _) => format!("  ({name} {measure})"),
            (.., Some(grundy)) => format!("  (value {grundy})"),
            _ => String::new(),
        };
        format!("  {:4}  {}{worth}", step.outcome, self.step(step, game.drawing.is_some()))
    }

    fn other_moves(&mut self, &Tally { win, draw, loss }: &Tally) -> Option<String> {
        let counts = [(win, "winning"), (draw, "drawing"), (loss, "losing")];
        let counts = counts.iter().filter(|it| it.0 > 0).map(|(n, word)| format!("{n} {word}"));
        let (all, counts) = (win + draw + loss, Vec::from_iter(counts).join(", "));
        self.has_left_out |= all > 0;
        (all > 0).then(|| format!("  ... and {all} more: {counts}"))
    }

    fn best_play(&mut self, game: &Game) -> Vec<String> {
        let drawings = game.best_play.iter().flat_map(|step| &step.drawing);
        let is_drawn =
            self.is_whole || drawings.flat_map(|it| it.lines()).count() <= LINES_OF_DRAWING;
        let mut lines = Vec::new();
        for step in &game.best_play {
            let drawing = step.drawing.as_ref().filter(|_| is_drawn);
            let player = format!("{}:", step.player);
            lines.push(format!("  {player:7} {}", self.step(step, drawing.is_some())));
            lines.extend(
                drawing.iter().flat_map(|it| it.lines()).map(|it| format!("{:10}{it}", "")),
            );
        }
        if game.best_play_left_out > 0 {
            lines.push(format!("  ... and {} more", game.best_play_left_out));
            self.has_left_out = true;
        }
        lines.push(format!("  {}", game.ending));
        lines
    }

    fn step(&mut self, step: &Step, is_drawn: bool) -> String {
        let line = with_result(&step.text, &step.leaves, is_drawn);
        // The rest of the line is for the player, or the outcome and the worth.
        self.cut(&line, WIDTH - 30)
    }

    /// `text` without its middle, if it is wider than `width`.
    fn cut(&mut self, text: &str, width: usize) -> String {
        const DOTS: &str = " ... ";
        let length = text.chars().count();
        if self.is_whole || length <= width {
            return text.to_owned();
        }
        self.has_left_out = true;
        let head = String::from_iter(text.chars().take(width - width / 3 - DOTS.len()));
        let tail = String::from_iter(text.chars().skip(length - width / 3));
        // Half of a number would read as another number.
        let head = head.rsplit_once(' ').map_or(&*head, |it| it.0);
        let tail = tail.split_once(' ').map_or(&*tail, |it| it.1);
        format!("{head}{DOTS}{tail}")
    }
}

fn who_wins(Game { player, outcome, .. }: &Game) -> String {
    match outcome {
        Outcome::Win => format!("{player} is to move, and wins"),
        Outcome::Loss => format!("{player} is to move, and loses"),
        Outcome::Draw => format!("{player} is to move, and it is a draw"),
    }
}

/// Rising numbers as ` 1-3 5`, or in indented lines if they are many.
fn runs(numbers: &[usize]) -> String {
    const RUNS_IN_A_LINE: usize = 9;
    let runs = Vec::from_iter(numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!(" {first}-{last}"),
        _ => format!(" {}", run[0]),
    }));
    let start = if runs.len() > RUNS_IN_A_LINE / 2 { "\n " } else { "" };
    runs.chunks(RUNS_IN_A_LINE).map(|line| start.to_owned() + &line.concat()).collect()
}
