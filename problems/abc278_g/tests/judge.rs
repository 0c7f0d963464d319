//! Generalized Subtraction Game: its rules, a strict referee and three opponents.
//!
//! A case's `.in` is the line `N L R`, and its `.out` is the side that wins, `First` or `Second`.

use itertools::Itertools;
use judge::generate::pick;
use judge::{Dialogue, Picture, Rng, Rules, Validator, parse};
use std::ops::Range;
use std::process::ExitCode;

/// With more cards than this, the picture shows only the runs.
const MOST_DRAWN: usize = 40;

/// The first card that is taken, and how many are.
type Move = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Table {
    /// How many there were at the start.
    cards: usize,
    /// The cards that are left, as runs of consecutive numbers.
    runs: Vec<Range<usize>>,
    least: usize,
    most: usize,
}

impl Table {
    fn new(cards: usize, least: usize, most: usize) -> Self {
        Self { cards, runs: Vec::from_iter((cards > 0).then_some(1..cards + 1)), least, most }
    }

    fn moves_in(&self, run: &Range<usize>) -> impl Iterator<Item = Move> {
        let Range { start, end } = *run;
        let lengths = self.least..=self.most.min(run.len());
        lengths.flat_map(move |y| (start..=end - y).map(move |x| (x, y)))
    }

    fn playable_runs(&self) -> Vec<&Range<usize>> {
        self.runs.iter().filter(|run| run.len() >= self.least).collect()
    }

    fn take(&mut self, (x, y): Move) -> Result<(), String> {
        if !(self.least..=self.most).contains(&y) {
            return Err(format!("a move takes {} to {} cards, not {y}", self.least, self.most));
        }
        let index = self.runs.iter().position(|run| run.contains(&x) && y <= run.end - x);
        let index = index.ok_or(format!("not all of the {y} cards from {x} are on the table"))?;
        let sides = [self.runs[index].start..x, x + y..self.runs[index].end];
        self.runs.splice(index..=index, sides.into_iter().filter(|side| !side.is_empty()));
        Ok(())
    }
}

static CARDS: Rules<Table> = Rules::new(|table: &Table, moves| {
    for (x, y) in table.runs.iter().flat_map(|run| table.moves_in(run)) {
        let mut next = table.clone();
        next.take((x, y)).unwrap();
        if table.cards <= MOST_DRAWN {
            moves.at(x - 1..x - 1 + y);
        }
        match y {
            1 => moves.add(format_args!("take card {x}"), next),
            _ => moves.add(format_args!("take cards {x} to {}", x + y - 1), next),
        }
    }
})
.reader(|input| vec![read(input)])
.show(|table| {
    let show = |run: &Range<usize>| [run.start, run.end - 1].iter().dedup().join("-");
    let cards = table.runs.iter().map(show).join(" ");
    format!("cards [{cards}], L = {}, R = {}", table.least, table.most)
})
.picture(|&Table { cards, ref runs, least, most }| {
    let amount = [least, most].iter().dedup().join(" to ");
    let note = format!("take {amount} at a time, with no gap between the cards");
    if cards > MOST_DRAWN {
        return Picture::row(runs.iter().map(|run| format!("{}-{}", run.start, run.end - 1)))
            .note(note);
    }
    let is_left = |card| runs.iter().any(|run| run.contains(&card));
    Picture::row((1..=cards).map(|card| if is_left(card) { card.to_string() } else { ".".into() }))
        .note(note)
})
.answers("First", "Second");

/// Only the first line is an input. The opponent's moves are the referee's business.
fn read(input: &mut Validator) -> Table {
    let n = input.int("N", 1..=2000);
    let least = input.int("L", 1..=n);
    let most = input.int("R", least..=n);
    input.ensure((1..=most).contains(&least), "L must be from 1 to R");
    input.end_line();
    Table::new(n, least, most)
}

/// The Grundy value of a run of each length up to `n`, for any bounds and with no mirror. A run's
/// options are those of the run before it, but for one total of cards left that comes and one that
/// goes. So counting how often each value occurs takes O(n^2) in all.
fn run_values(n: usize, least: usize, most: usize) -> Vec<usize> {
    let mut values = Vec::new();
    let mut options = vec![0; 2 * n + 2];
    for length in 0..=n {
        for (taken, change) in [(least, 1), (most + 1, -1)] {
            let Some(left) = length.checked_sub(taken) else { continue };
            (0..=left / 2).for_each(|side| options[values[side] ^ values[left - side]] += change);
        }
        values.push(options.iter().position(|&count: &i32| count == 0).unwrap());
    }
    values
}

fn values_for(start: &Table) -> Vec<usize> {
    run_values(start.runs[0].len(), start.least, start.most)
}

fn winning_move(table: &Table, values: &[usize]) -> Option<Move> {
    let total = table.runs.iter().fold(0, |sum, run| sum ^ values[run.len()]);
    let run = table.runs.iter().find(|run| values[run.len()] ^ total < values[run.len()])?;
    let wanted = values[run.len()] ^ total;
    table.moves_in(run).find(|&(x, y)| values[x - run.start] ^ values[run.end - x - y] == wanted)
}

/// Chooses a move, given the values of the runs. There is always one to choose.
type Opponent = fn(&Table, &[usize], &mut Rng) -> Move;

/// Wins if he can. Until then he takes the fewest cards, to give the most chances to go wrong.
fn perfect(table: &Table, values: &[usize], rng: &mut Rng) -> Move {
    winning_move(table, values).unwrap_or_else(|| {
        let run = pick(table.playable_runs(), rng);
        (rng.usize(run.start..=run.end - table.least), table.least)
    })
}

fn random(table: &Table, _: &[usize], rng: &mut Rng) -> Move {
    let run = pick(table.playable_runs(), rng);
    let y = rng.usize(table.least..=table.most.min(run.len()));
    (rng.usize(run.start..=run.end - y), y)
}

/// Takes the most that he can from an end of a run, which leaves nothing on that side.
fn from_the_ends(table: &Table, _: &[usize], rng: &mut Rng) -> Move {
    let run = pick(table.playable_runs(), rng);
    let y = table.most.min(run.len());
    (if rng.bool() { run.start } else { run.end - y }, y)
}

/// Whoever is judged: the real solution, or a script in the referee's own tests.
trait Player {
    fn tell(&mut self, line: &str);
    fn next_word(&mut self) -> Result<String, String>;
}

impl Player for Dialogue {
    fn tell(&mut self, line: &str) {
        self.send(line);
    }

    fn next_word(&mut self) -> Result<String, String> {
        self.word()
    }
}

struct Script<'a> {
    words: std::str::SplitWhitespace<'a>,
    heard: Vec<String>,
}

impl Player for Script<'_> {
    fn tell(&mut self, line: &str) {
        self.heard.push(line.to_owned());
    }

    fn next_word(&mut self) -> Result<String, String> {
        self.words.next().map(String::from).ok_or("the player left before the end".into())
    }
}

fn read_move(player: &mut impl Player) -> Result<Move, String> {
    let mut number = || {
        let word = player.next_word()?;
        let number = word.parse().ok().filter(|number: &usize| number.to_string() == word);
        number.ok_or_else(|| format!("{word:?} is no number of a move"))
    };
    match (number()?, number()?) {
        (0, 0) => Err("the player gave up".into()),
        made => Ok(made),
    }
}

fn play(input: &str, opponent: Opponent, player: &mut impl Player) -> Result<(), String> {
    let mut table = parse(input, read);
    let values = values_for(&table);
    let mut rng = Rng::with_seed((table.runs[0].end * table.most + table.least) as u64);
    player.tell(input.trim());
    let mut is_players_turn = match player.next_word()?.as_str() {
        "First" => true,
        "Second" => false,
        other => return Err(format!("{other:?} is neither First nor Second")),
    };
    loop {
        match (is_players_turn, table.playable_runs().is_empty()) {
            (true, true) => return Err("the player has no move left, and loses".into()),
            (true, false) => table.take(read_move(player)?)?,
            (false, true) => return Ok(()),
            (false, false) => {
                let (x, y) = opponent(&table, &values, &mut rng);
                table.take((x, y)).expect("the opponent's move is legal");
                player.tell(&format!("{x} {y}"));
            }
        }
        is_players_turn = !is_players_turn;
    }
}

/// Any win counts, even from the side that should lose. The perfect opponent allows no such win.
fn referee(input: &str, opponent: Opponent, player: &mut impl Player) -> Result<(), String> {
    let ruling = play(input, opponent, player);
    player.tell(if ruling.is_ok() { "0 0" } else { "-1 -1" });
    ruling
}

fn against(opponent: Opponent) -> impl Fn(&str, &str, &mut Dialogue) -> Result<(), String> {
    move |input, _, player| referee(input, opponent, player)
}

/// The ruling on a fixed `script`, and all that the player was told.
fn replay(input: &str, script: &str) -> (Result<(), String>, String) {
    let mut player = Script { words: script.split_whitespace(), heard: Vec::new() };
    (referee(input, perfect, &mut player), player.heard.join(", "))
}

fn referee_rejects_bad_play() {
    for (input, script, cause) in [
        ("6 1 2", "first\n", "neither First nor Second"),
        ("6 1 2", "First\n+3 2\n", "no number of a move"),
        ("6 1 2", "First\n0 0\n", "gave up"),
        ("6 1 2", "First\n3 4\n", "not 4"),
        ("6 2 3", "First\n3 1\n", "not 1"),
        ("6 1 2", "First\n0 2\n", "on the table"),
        ("6 1 2", "First\n6 2\n", "on the table"),
        ("6 1 2", "First\n3 2\n3 1\n", "on the table"),
        ("6 1 2", "First\n3 2\n", "left before the end"),
        // The wrong side, and then the right side with a wrong move.
        ("5 2 2", "First\n1 2\n", "no move left"),
        ("4 2 2", "Second\n", "no move left"),
        ("4 2 2", "First\n1 2\n", "no move left"),
    ] {
        let (ruling, heard) = replay(input, script);
        assert!(ruling.as_ref().is_err_and(|fault| fault.contains(cause)), "{cause}: {ruling:?}");
        assert!(heard.ends_with("-1 -1"), "{cause}: {heard}");
    }
}

fn referee_accepts_wins() {
    assert_eq!(replay("4 2 2", "First\n2 2\n"), (Ok(()), "4 2 2, 0 0".into()));
    assert_eq!(replay("4 2 2", "First 2\n\n2\n").0, Ok(()));
    // The opponent takes one of two cards, so just one of these scripts takes the other.
    let is_won = |script| replay("2 1 1", script).0.is_ok();
    assert_ne!(is_won("Second\n1 1\n"), is_won("Second\n2 1\n"));
}

/// In every position from 9 cards that the search calls won, he moves to a lost one.
fn perfect_opponent_punishes_every_mistake() {
    for (least, most) in (1..=9).tuple_combinations().map(|(least, end)| (least, end - 1)) {
        let start = Table::new(9, least, most);
        let values = values_for(&start);
        let mut seen = std::collections::HashSet::new();
        let mut pending = vec![start];
        while let Some(mut table) = pending.pop() {
            pending.extend(CARDS.options(&table).into_iter().filter(|it| seen.insert(it.clone())));
            if CARDS.wins(&table) {
                table.take(perfect(&table, &values, &mut Rng::with_seed(0))).unwrap();
                assert!(!CARDS.wins(&table), "he leaves {table:?}");
            }
        }
    }
}

/// Only L = R can make Second the right side, so most games have that.
fn generate(rng: &mut Rng, size: usize) -> String {
    let n = rng.usize(size..=size + 2);
    let least = pick([1, n.min(2), rng.usize(1..=n)], rng);
    format!("{n} {least} {}\n", if rng.u32(..3) == 0 { rng.usize(least..=n) } else { least })
}

/// Half of the games have L = R and no middle to take, with a lost N or one just beside it.
fn middle(rng: &mut Rng, size: usize) -> String {
    let n = 200 * size - rng.usize(..2);
    if rng.bool() {
        let least = pick([1, n, rng.usize(1..=9), rng.usize(1..=n)], rng);
        let most = pick([least, n.min(least + 1), n, rng.usize(least..=n)], rng);
        return format!("{n} {least} {most}\n");
    }
    // A third of the cards is about the longest move with which the first player can lose.
    let take = pick([rng.usize(1..=4), rng.usize(1..=30), n / 3, rng.usize(1..n)], rng);
    let values = run_values(n, take, take);
    let no_middle = (take + 1..=n).step_by(2).collect_vec();
    let lost = no_middle.iter().rposition(|&n| values[n] == 0).unwrap_or(no_middle.len() - 1);
    let index = pick([lost, lost, lost.saturating_sub(1), no_middle.len() - 1], rng);
    format!("{} {take} {take}\n", no_middle[index])
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&CARDS)
        .starts(&[
            "5 2 2\n", "6 2 2\n", "6 1 2\n", "9 2 2\n", "10 3 3\n", "8 1 2\n", "10 2 2\n",
            "10 2 3\n",
        ])
        .interactor("perfect", against(perfect))
        .interactor("random", against(random))
        .interactor("from-the-ends", against(from_the_ends))
        .generator(generate)
        .middle_generator(middle)
        .outcomes(&["First", "Second"])
        .reference(|text| CARDS.answer_with(text, |start| values_for(start).pop() != Some(0)))
        .known_wrong("always-first", |text| CARDS.answer_with(text, |_| true))
        .known_wrong("second-without-a-middle", |text| {
            CARDS.answer_with(text, |it| it.least < it.most || it.runs[0].len() % 2 == it.least % 2)
        })
        .worst_case("single-cards", |_, scale| format!("{} 1 1\n", 2000 * scale))
        .worst_case("largest-values", |_, scale| format!("{} 3 3\n", 2000 * scale))
        .worst_case("widest-bounds", |_, scale| format!("{0} 1 {0}\n", 2000 * scale))
        .worst_case("longest-mirror", |_, scale| format!("{} 1 2\n", 2000 * scale - 1))
        // The longest game in which every move needs the values. With single cards, any move wins.
        .worst_case("pairs-without-a-middle", |_, scale| format!("{} 2 2\n", 2000 * scale - 1))
        // N = 3L - 1, so every first move leaves room for exactly one more.
        .worst_case("lost-at-the-limit", |_, scale| {
            format!("{} {1} {1}\n", 2001 * scale - 1, 667 * scale)
        })
        .test("referee-rejects-bad-play", referee_rejects_bad_play)
        .test("referee-accepts-wins", referee_accepts_wins)
        .test("perfect-opponent-punishes-every-mistake", perfect_opponent_punishes_every_mistake)
        .checks_input()
        .refuses("too-many-cards", "20001 1 1\n", "N")
        .refuses("bounds-swapped", "6 2 1\n", "L <= R")
        .refuses("reply-of-no-cards", "6 1 2\n1 0\n", "must take a card")
        .refuses("reply-in-the-gap", "6 1 2\n3 1\n", "not on the table")
        .refuses("reply-past-the-end", "6 1 2\n6 2\n", "not on the table")
        .refuses("reply-too-short", "5 2 2\n1 1\n", "L cards")
        .run()
}
