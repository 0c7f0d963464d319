//! `cargo xtask explain`, `play` and `table`, on each kind of game.

use std::fs::File;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::fixture::{Fixture, LIMITS, Outcome, WORKSPACE, repository, xtask_program};

/// The variable `GAME` chooses among these, so that they take one build.
const GAMES: &str = r#"
use judge::{Mark, Moves, Picture, Rules};

fn numbers(text: &str) -> Vec<Vec<i64>> {
    text.lines().map(|line| line.split_whitespace().map(|x| x.parse().unwrap()).collect()).collect()
}

fn take(&heap: &i64, moves: &mut Moves<i64>) {
    (1..=heap).for_each(|take| moves.add(format_args!("take {take}"), heap - take));
}

static NIM: Rules<Vec<i64>, i64> = Rules::sum("heap", take).read(numbers).answers("Yes", "No");
static MISERE: Rules<Vec<i64>, i64> = Rules::sum("heap", take).read(numbers).misere();

/// Left takes one stone, and Right takes two or passes.
static PARTISAN: Rules<(i64, bool)> = Rules::new(|&(heap, is_left): &(i64, bool), moves| {
    for take in if is_left { vec![1] } else { vec![2, 0] }.into_iter().filter(|&take| take <= heap) {
        moves.add(take, (heap - take, !is_left));
    }
})
.read(|text| vec![(numbers(text)[0][0], true)])
.partisan(|&(_, is_left)| if is_left { "Left" } else { "Right" });

/// A token goes round 1, 2 and 3, and may leave for 4, which leads to the end.
static RING: Rules<i64> = Rules::new(|&at: &i64, moves| match at {
    1..=3 => [4, at % 3 + 1].into_iter().for_each(|to| moves.add(to, to)),
    4 => moves.add(0, 0),
    _ => {}
})
.read(|text| numbers(text).concat());

/// A hunter and a hare in a ring of cells, each of whom stays or steps on. The hunter begins, on cell 0.
static CHASE: Rules<(i64, [i64; 2], usize)> = Rules::new(|&(cells, at, mover): &(i64, [i64; 2], usize), moves| {
    if at[0] == at[1] {
        return moves.end("the hare is caught", [judge::Outcome::Win, judge::Outcome::Loss][mover]);
    }
    for (text, step) in [("back", cells - 1), ("on", 1), ("stay", 0)] {
        let mut next = at;
        next[mover] = (at[mover] + step) % cells;
        moves.add(text, (cells, next, 1 - mover));
    }
})
.partisan(|position| ["Hunter", "Hare"][position.2])
.escaper("Hare")
.reader(|input| vec![(input.int("n", 2..=9), [0, input.int("the hare", 1..=8)], 0)])
.answers("caught", "free");

/// Bash's game, which prints its heap but not the most that a move may take.
static BASH: Rules<(i64, i64)> = Rules::new(|&(heap, most): &(i64, i64), moves| {
    (1..=most.min(heap)).for_each(|take| moves.add(take, (heap - take, most)));
})
.reader(|input| vec![input.line(|it| (it.int("n", 1..=4), it.int("m", 1..=2)))])
.show(|(heap, _)| heap.to_string())
.measure("rounds", "A round takes m + 1 stones.", |(heap, most)| (heap / (most + 1)).to_string());

static ENDS: Rules<Vec<i64>> = Rules::new(|row: &Vec<i64>, moves| {
    if let [left, .., right] | [left @ right] = row[..] {
        moves.score(format_args!("take {left}"), row[1..].to_vec(), left);
        moves.score(format_args!("take {right}"), row[..row.len() - 1].to_vec(), right);
    }
})
.read(numbers)
.picture(|row| Picture::grid([row]).axes(["cards"], 0..))
.scored();

/// A token walks down a tree, and whoever brings it to vertex 3 has lost.
static WALK: Rules<(Vec<(usize, usize)>, usize)> = Rules::new(|(tree, at): &(Vec<(usize, usize)>, usize), moves| {
    if *at == 3 {
        return moves.end("the token is on 3", judge::Outcome::Win);
    }
    tree.iter().filter(|edge| edge.0 == *at).for_each(|edge| moves.add(edge.1, (tree.clone(), edge.1)));
})
.reader(|input| {
    let n = input.line(|input| input.count("n", 3..=9));
    vec![(input.tree(n), 1)]
})
.picture(|(tree, at)| Picture::graph(1, tree.iter().copied().chain([(2, 3)])).mark(*at, Mark::Token));

/// A move erases two neighbours that differ. It has no picture.
static ERASING: Rules<String> = Rules::new(|text: &String, moves| {
    for at in (1..text.len()).filter(|&at| text[at - 1..at] != text[at..=at]) {
        moves.add(at, [&text[..at - 1], &text[at + 1..]].concat());
    }
})
.reader(|input| vec![input.line(|it| it.word("s", "01", 1..=99)).to_owned()]);

/// Listing a position's moves is a twentieth of a search's work, and mostly sleep.
static SLOW: Rules<i64> = Rules::new(|&left: &i64, moves| {
    if left > 0 {
        std::thread::sleep(std::time::Duration::from_millis(500));
        (0..1_500_000).for_each(|_| moves.add("step", left - 1));
    }
})
.read(|text| numbers(text).concat());

/// It has a bug that a search which stops at a win never meets.
static BUGGY: Rules<i64> = Rules::new(|&at: &i64, moves| match at {
    0 => {}
    1 => moves.add("on", 2),
    2 => [0, 3].into_iter().for_each(|to| moves.add(to, to)),
    _ => panic!("a bug"),
})
.read(|text| numbers(text).concat());

fn main() -> std::process::ExitCode {
    let suite = judge::suite!();
    match &*std::env::var("GAME").unwrap() {
        "nim" => suite.rules(&NIM).generator(|_, size| format!("{size} 1\n")),
        "other nim" => suite.rules(&NIM).generator(|_, _| "2\n".into()).brute_force(|_| "No".into()),
        "named" => suite.rules(&NIM).starts(&["2 2\n", "2 3\n"]),
        "misere" => suite.rules(&MISERE),
        "partisan" => suite.rules(&PARTISAN),
        "ring" => suite.rules(&RING),
        "walk" => suite.rules(&WALK),
        "erasing" => suite.rules(&ERASING).generator(|rng, size| String::from_iter((0..size).map(|_| rng.digit(2)))),
        "slow" => suite.rules(&SLOW),
        "chase" => suite.rules(&CHASE),
        "bash" => suite.rules(&BASH).generator(|_, _| "1 1\n".into()),
        "buggy" => suite.rules(&BUGGY).generator(|_, _| "1\n".into()).brute_force(|_| "Yes".into()),
        "quitter" => suite.brute_force(|text| if text.contains("2 3") { std::process::exit(1) } else { "ok".into() }),
        "ends" => suite.rules(&ENDS),
        "greedy" => suite.brute_force(|_| loop { std::hint::black_box(vec![1_u8; 1 << 20]).leak(); }),
        _ => suite.brute_force(|text| format!("{}\n", text.len())).nothing_to_explain("it counts"),
    }
    .run()
}"#;

struct Games {
    fixture: Fixture,
    id: &'static str,
}

impl Games {
    fn new(id: &'static str) -> Self {
        let fixture = Fixture::new(id);
        fixture.problem(id, LIMITS, r#"println!("No");"#).suite(id, "");
        fixture.write(&format!("problems/{id}/tests/judge.rs"), GAMES);
        fixture.case(id, "sample-1", "1 1\n", "No\n");
        Self { fixture, id }
    }

    /// For tests that do much of a search's work.
    fn optimised(self) -> Self {
        self.fixture.write("Cargo.toml", format!("{WORKSPACE}opt-level = 1\n"));
        self
    }

    fn ask(&self, game: &str, verb: &str, arguments: &[&str], stdin: &str) -> Outcome {
        let stdin = File::open(self.fixture.write("stdin", stdin).root.join("stdin")).unwrap();
        let mut command = self.fixture.xtask_command(verb);
        // Nothing here hangs, however slow the machine.
        command.env("JUDGE_PATIENCE", "600");
        Outcome::of(command.arg(self.id).args(arguments).env("GAME", game).stdin(stdin))
    }

    fn explain(&self, game: &str, input: &str) -> Value {
        let outcome = self.ask(game, "explain", &["--json"], input);
        serde_json::from_str::<Value>(&outcome.passes().stdout).unwrap()["games"].clone()
    }
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
#[ignore = "builds programs"]
fn explain_covers_each_kind_of_game() {
    let games = Games::new("r_explain");
    let nim = games.explain("nim", "\u{feff}5 6 7\r\n2 2");
    assert_eq!(
        [column(&nim, "outcome"), column(&nim, "grundy")],
        [json!(["win", "loss"]), json!([4, 0])]
    );
    assert_eq!(
        [&nim[0]["position"], &nim[0]["grundy_of_parts"]],
        [&json!("5 6 7"), &json!([5, 6, 7])]
    );
    let moves = nim[0]["moves"].as_array().unwrap();
    assert_eq!(moves[0]["leaves_grundy"], 0);
    let winning =
        moves.iter().take_while(|it| it["outcome"] == "win").map(|it| it["leaves"].clone());
    assert_eq!((moves.len(), Value::from_iter(winning)), (18, json!(["1 6 7", "5 2 7", "5 6 3"])));
    assert_eq!(nim[0]["best_play"].as_array().unwrap().last().unwrap()["leaves"], "0 0 0");

    let misere = &games.explain("misere", "1 1")[0];
    assert_eq!([&misere["outcome"], &misere["grundy"]], [&json!("win"), &Value::Null]);
    assert_eq!(misere["ending"], "First has no move, and wins.");

    let partisan = &games.explain("partisan", "3")[0];
    assert_eq!([&partisan["outcome"], &partisan["grundy"]], [&json!("loss"), &Value::Null]);
    assert_eq!(column(&partisan["best_play"], "player").get(1).unwrap(), "Right");

    let ring = &games.explain("ring", "1")[0];
    assert_eq!(
        (&ring["outcome"], column(&ring["moves"], "outcome")),
        (&json!("draw"), json!(["draw", "loss"]))
    );
    assert_eq!(column(&ring["best_play"], "text"), json!(["2", "3", "1"]));

    let ends = &games.explain("ends", "10 80 90 30")[0];
    assert_eq!((&ends["score"], column(&ends["moves"], "score")), (&json!(10), json!([10, -10])));
    let play = &games.explain("ends", "10 1")[0]["best_play"];
    assert_eq!(
        [column(play, "outcome"), column(play, "score")],
        [json!(["win", "loss"]), json!([9, -9])]
    );
    assert_eq!(column(&games.explain("ends", "7")[0]["moves"], "text"), json!(["take 7"]));

    games.ask("ends", "explain", &[], "5 10").says("Position:\n         0 1\n  cards: 5 10\n");

    let walk = &games.explain("walk", "3\n1\u{a0}3\n3\u{3000}2")[0];
    assert_eq!(walk["ending"], "Game over: the token is on 3. Second wins.");
    let drawn = "Position:\n  [1]\n  ├─ 2\n  │  └─ 4\n  └─ 3\n  also joined: 2-3\n";
    games.ask("walk", "explain", &[], "4 1 2 1 3 4 2").says(drawn);
    games.ask("walk", "explain", &[], "2 1 2").says("and wins").says("note: the judge would not");
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_searched_is_refused_in_one_line() {
    let games = Games::new("r_refused");
    let long = "1 ".repeat(40_000);
    for (game, input, cause) in [
        ("nim", "1000000000000000000", "too large to search"),
        ("nim", &long, "too large to search"),
        ("nim", "1 x", "cannot read the input"),
        ("walk", "2 1 2 2", "line 1: the input should end here"),
        ("walk", "2\n0 1", "line 2: a vertex must be in 1..=2"),
        ("walk", "0", "line 1: n must be in 3..=9"),
        ("chase", "4 -1", "line 1: the hare must be in 1..=8"),
        ("nim", "\n", "the input is empty"),
        ("count", "1", "r_refused has nothing to explain: it counts"),
    ] {
        assert!(games.ask(game, "explain", &[], input).error().contains(cause), "{cause}");
    }
    let between = games.ask("nim", "explain", &[], "1\n1000000000000000000\n2 2");
    assert!(between.says("Game 1: 1").says("Game 3: 2 2").error().contains("game 2: the position"));
    assert!(games.ask("nim", "explain", &["--game=2"], "1").error().contains("no game 2"));
    let greedy = games.ask("greedy", "table", &["--input={n}", "-n1..2"], "");
    assert!(greedy.error().contains("too large to search"));
}

#[test]
#[ignore = "builds programs"]
fn an_explanation_is_short_and_counts_what_it_leaves_out() {
    let games = Games::new("r_short");
    let input = format!("{}\n", "99 ".repeat(60)).repeat(30) + "20 30\n";
    let text = games.ask("nim", "explain", &[], &input);
    text.passes().says("... and 5932 more: 5932 losing").says("add --game N");
    text.says("99 99. First is to move, and loses. Grundy value: 0.\nGame 20: 99");
    text.says("-30\nFirst is to move, and wins, in games 31\n");
    let widest = text.stdout.lines().map(str::len).max().unwrap();
    assert!(text.stdout.lines().count() < 100 && widest <= 120, "{}", text.stdout);

    let whole = games.ask("nim", "explain", &["--game=31"], &input);
    assert_eq!(whole.passes().stdout.matches("  (value ").count(), 50);
    assert!(whole.stdout.starts_with("Game 31: 20 30\n") && !whole.stdout.contains("..."));

    let json = games.explain("nim", &input);
    let counted = |game: &Value| {
        game["moves"].as_array().unwrap().len() as u64
            + game["moves_left_out"]["loss"].as_u64().unwrap()
    };
    assert_eq!([counted(&json[0]), counted(&json[30])], [5940, 50]);
    assert!(json.to_string().len() < 600_000);

    let long = games.ask("bash", "explain", &[], "40 1");
    long.says("In rounds: 20.\n  A round takes").says("1 -> 39  (rounds 19)");
    assert!(!long.text.contains("Grundy"));
    long.says("-> 26\n  ... and 26 more\n  First has no move, and loses.");
}

#[test]
#[ignore = "builds programs"]
fn an_escape_is_a_win() {
    let games = Games::new("r_escape");
    let chase = &games.explain("chase", "4 2")[0];
    assert_eq!(
        (&chase["outcome"], column(&chase["moves"], "outcome")),
        (&json!("loss"), json!(["loss", "loss", "loss"]))
    );
    assert_eq!(chase["ending"], "This position has come before: Hare escapes for ever, and wins.");
    let table = |flags: &[&str]| {
        let arguments = [&["--input=5 {n}", "-n1..3"], flags].concat();
        games.ask("chase", "table", &arguments, "").passes().stdout.clone()
    };
    assert_eq!([table(&[]), table(&["--lost"])], ["1:  caught\n2:  free\n3:  free\n", "2\n3\n"]);

    games.fixture.write("far", "4 2").write("near", "4 1");
    let hare = |moves| games.ask("chase", "play", &["far", "--second"], moves);
    hare("hint\nstay\n").says("You can win").says("Hare escapes for ever. You win!");
    hare("on\n").says("caught. I win.\nYour move 1 (on) threw the win away");
    let hunter = games.ask("chase", "play", &["near"], "stay\nstay\n");
    hunter.says("Hare escapes for ever. I win.\nYour move 1 (stay) threw the win away");
}

#[test]
#[ignore = "builds programs"]
fn play_takes_numbers_hints_and_undo() {
    let games = Games::new("r_play");
    let outcome = games.ask("named", "play", &[], "undo\n9\nheap 1: take 2\nanother\n2\n");
    outcome.passes().says("Position: 2 3").says("no move to undo").says("The moves are 1 to 5");
    outcome.says("I win.\nYour move 1 (heap 1: take 2) threw the win away; \"heap 2: take 1\"");
    outcome.says("Position: 2 2").says("I win.\nThe start was already lost for you.");
    games.ask("named", "play", &["--second"], "hint\n").says("You can win");
    games.ask("nim", "play", &[], "hint\n").says("You can win");
    games.fixture.write("start", "3 1");
    let outcome = games.ask("nim", "play", &["start"], "1\nundo\nhint\n2\n1\n");
    outcome.says("You can win: 2. heap 1: take 2 -> 1 1").says("I have no move. You win!");
    games.ask("nim", "play", &["start", "--second"], "quit\n").passes().says("Me: heap 1: take 2");
    games.ask("misere", "play", &["start"], "3\n").says("You have no move. You win!");
    let greedy = games.ask("ends", "play", &["start"], "1\n");
    greedy.says("Your lead is +2. The best possible was +2.\nYou played perfectly.");
    let modest = games.ask("ends", "play", &["start"], "2\n");
    modest.says("Your lead is -2. The best possible was +2.\nYour move 1 (take 1) threw the best");
    games.ask("ring", "play", &["start"], "2\n2\n").passes().says("left unfinished");
    games.fixture.write("ring", "1");
    games.ask("ring", "play", &["ring"], "2\n2\n2\n").says("come before. It is a draw.");
}

#[test]
#[ignore = "builds programs"]
fn a_piped_table_says_its_n_and_m() {
    let games = Games::new("r_table");
    let table = |game, arguments: &[&str]| games.ask(game, "table", arguments, "");
    assert_eq!(
        table("nim", &["--input={n} 2", "-n1..3"]).passes().stdout,
        "1:  Yes\n2:  No\n3:  Yes\n"
    );
    let grid = ["--input={n} {m}", "-n0..1", "-m1..3", "--grundy"];
    assert_eq!(
        table("nim", &grid).passes().stdout,
        "n\\m  1   2   3\n 0:  1   2   3\n 1:  0   3   2\n"
    );
    assert_eq!(table("count", &[r"--input=a\n{n}", "-n9..10"]).passes().stdout, " 9:  4\n10:  5\n");
    for (game, arguments, cause) in [
        ("misere", &grid[..], "no Grundy value"),
        ("count", &grid, "nothing to explain"),
        ("chase", &["--input=4 {n}", "-n-1..1"], "n = -1: cannot read the input"),
        ("misere", &["--lost"], "no `.generator"),
        ("count", &["--lost"], "nothing to explain"),
        ("nim", &["--input=3", "-n1..2"], "has no {n}"),
        ("nim", &["--input={n} {m}", "-n1..2"], "give -m"),
        ("nim", &["--input={n}", "-n0..9223372036854775807"], "too large"),
    ] {
        assert!(table(game, arguments).error().contains(cause), "{cause}");
    }
}

#[test]
#[ignore = "slow"]
fn a_table_that_fails_keeps_what_it_found() {
    let games = Games::new("r_kept");
    let ended = games.ask("quitter", "table", &["--input={n} {m}", "-n1..2", "-m1..3"], "");
    assert!(ended.error().contains("ended the process"));
    assert_eq!(ended.stdout, "n\\m  1   2   3\n 1:  ok  ok  ok\n 2:  ok  ok\n");
    for (flag, found) in [("--lost", "0\n"), ("--grundy", "0:  0\n")] {
        let table = games.ask("nim", "table", &["--input={n}000000000", "-n0..2", flag], "");
        assert!(table.error().contains("n = 1: the position is too large"));
        assert_eq!(table.stdout, found);
    }
}

#[test]
#[ignore = "slow"]
fn each_row_of_a_table_has_a_budget_of_its_own() {
    let games = Games::new("r_rows").optimised();
    // No two rows share a position, and each takes over a quarter of a budget.
    let table = games.ask("bash", "table", &["--input=4000 {n}", "-n2001..2004", "--grundy"], "");
    let expected = (2001..=2004).map(|most| format!("{most}:  {}\n", 4000 % (most + 1)));
    assert_eq!(table.passes().stdout, String::from_iter(expected));
}

#[test]
#[ignore = "builds programs"]
fn a_table_lists_what_is_lost() {
    let games = Games::new("r_lost");
    let table =
        |game, arguments: &[&str]| games.ask(game, "table", arguments, "").passes().stdout.clone();
    assert_eq!(table("nim", &["--input={n} 2 7", "-n0..9", "--lost"]), "5\n");
    assert_eq!(
        table("misere", &["--input={n} {m}", "-n0..2", "-m0..2", "--lost"]),
        "0 1\n1 0\n2 2\n"
    );
    assert_eq!(table("nim", &["--input={n} 2", "-n1..2", "--labels"]), "1:  Yes\n2:  No\n");
    // The heap of 1 comes with one of 1 to 10.
    let piles = games.ask("nim", "table", &["--lost"], "");
    assert_eq!(piles.says("any may be missing").stdout, "nothing\n1 1\n");

    // The game lasts as many moves as the rarer digit has copies.
    let strings = (1..=7).flat_map(|len| (0..1 << len).map(move |bits| format!("{bits:0len$b}")));
    let lost = strings.filter(|it| it.matches('0').count().min(it.matches('1').count()) % 2 == 0);
    let expected = [String::new()].into_iter().chain(lost).take(100).map(|it| format!("{it:?}\n"));
    let listed = games.ask("erasing", "table", &["--lost"], "");
    assert_eq!(
        listed.says("cut after 100").says("a valid input of size").stdout,
        String::from_iter(expected)
    );

    // A heap of 2 is lost only if a move takes at most 1.
    let bash = ["0  ((0, 1))", "0  ((0, 2))", "2  ((2, 1))", "3  ((3, 2))", "4  ((4, 1))"];
    let listed = table("bash", &["--lost"]);
    let mut listed = Vec::from_iter(listed.lines());
    listed.sort_unstable();
    assert_eq!(listed, bash);

    assert!(table("nim", &["--help"]).replace("\x1b[0m", "").contains("An input with {n} and"));
}

#[test]
#[ignore = "slow"]
fn a_search_is_limited_by_its_work_and_hides_no_other_game() {
    let games = Games::new("r_work").optimised();
    // The sleeps alone outlast the patience, and the work of one step is a hundredth of it.
    let mut slow = games.fixture.xtask_command("table r_work --input={n} -n12..12 --grundy");
    assert_eq!(
        Outcome::of(slow.env("GAME", "slow").env("JUDGE_PATIENCE", "5")).passes().stdout,
        "12:  0\n"
    );

    let input = "1000000000000\n".repeat(4) + "1 2\n";
    let outcome = games.ask("nim", "explain", &["--json"], &input);
    outcome.fails().says("game 1, 2, 3, 4: the position is too large");
    let explained = serde_json::from_str::<Value>(&outcome.stdout).unwrap();
    assert_eq!(column(&explained["games"], "grundy"), json!([null, null, null, null, 3]));

    // With a budget each, these would take minutes.
    let outcome = games.ask("nim", "explain", &[], &("1000000000000\n".repeat(500) + "1 2\n"));
    outcome
        .says("Game 20: the position is too large")
        .says("Too large to search, in games 21-500")
        .says("Game 501: 1 2\nFirst is to move, and wins");
    assert!(outcome.error().contains("9, 10 and 490 more: the position is too large"));
}

#[test]
#[ignore = "builds programs"]
fn a_run_with_nothing_large_says_so() {
    let games = Games::new("r_large");
    games.fixture.case("r_large", "sample-1", "2\n", "No\n");
    for (verb, argument) in [("stress", "--seconds=0"), ("try", "--command=echo No")] {
        games.ask("other nim", verb, &[argument], "").passes().says("nothing large was run");
    }
}

#[test]
#[ignore = "slow"]
fn rules_are_the_brute_force_and_a_failure_points_to_explain() {
    let games = Games::new("r_stress");
    let outcome = games.ask("nim", "stress", &["--seed=1"], "");
    let command = outcome.fails().stdout.split("see why with: cargo xtask ").nth(1).unwrap();
    let mut explain = games.fixture.xtask_command(command.lines().next().unwrap());
    Outcome::of(explain.env("GAME", "nim")).passes().says("First is to move, and wins.");

    let buggy = games.ask("buggy", "stress", &["--seed=1"], "");
    assert!(!buggy.fails().says("input file:").text.contains("see why with"));

    let test = |game| {
        Outcome::of(
            games.fixture.command(env!("CARGO"), "test --test judge rules").env("GAME", game),
        )
    };
    test("nim").test("rules", "ok");
    let mut starts = games.fixture.command(env!("CARGO"), "test --test judge starts");
    Outcome::of(starts.env("GAME", "named")).test("starts", "FAILED").says("2 3");
    test("other nim").test("rules", "FAILED");
    games.fixture.case("r_stress", "sample-1", "1000000000000\n", "Yes\n");
    test("nim").test("rules", "ignored");
    games.fixture.case("r_stress", "small", "1 2\n", "No\n");
    test("nim").test("rules", "FAILED");
}

#[test]
#[ignore = "builds problems"]
fn the_manual_shows_what_explain_prints() {
    let manual = std::fs::read_to_string(repository().join("docs/studying.md")).unwrap();
    let shown = manual.split("explain p2197\n").nth(1).unwrap().split("```").next().unwrap();
    let fixture = Fixture::temporary();
    let mut xtask = std::process::Command::new(xtask_program());
    xtask.args(["explain", "p2197"]).arg(fixture.write("in", "1\n2\n1 2\n").root.join("in"));
    assert_eq!(Outcome::of(&mut xtask).passes().stdout, shown);
}

#[test]
#[ignore = "builds problems"]
fn a_lost_tree_is_listed_once() {
    let mut xtask = std::process::Command::new(xtask_program());
    let listed = Outcome::of(xtask.args(["table", "agc017_d", "--lost"]));
    let vertices = listed.passes().stdout.split("\n\n").map(|tree| tree.lines().count());
    // With five vertices: a star, two equal paths, and a leaf beside a fork.
    assert_eq!(Vec::from_iter(vertices.take(6)), [1, 3, 5, 5, 5, 7]);
}
