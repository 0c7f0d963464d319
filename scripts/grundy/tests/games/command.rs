//! The `grundy` command, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn spawn(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(plumbing::place::of_program(env!("CARGO_BIN_EXE_grundy")));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> Output {
    let mut child = spawn(folder, arguments);
    // The command may rightly end before it reads everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn printed_in(folder: &Path, arguments: &str, input: &[u8]) -> String {
    let output = run_in(folder, arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn answered(arguments: &str, input: &[u8]) -> String {
    printed_in(Path::new("."), arguments, input)
}

fn printed(arguments: &str) -> String {
    answered(arguments, b"")
}

fn parsed(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --format json"))).unwrap()
}

fn assert_refused(folder: &Path, arguments: &str, input: &[u8], cause: &str) {
    let output = run_in(folder, arguments, input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
    assert!(message.starts_with("error: ") && message.lines().count() == 1, "{message}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

#[test]
fn tables_in_every_format() {
    assert_eq!(printed("table subtract:1,3,4 -n 8"), "0 1 0 1 2 3 2 0 1\n");
    assert_eq!(printed("table bash:1 -n 2 --format csv"), "heap,value\n0,0\n1,1\n2,0\n");
    assert_eq!(parsed("table nim -n 0"), json!({"game": "nim", "values": [0]}));
    assert_eq!(printed("table fibonacci -n 20 --losing"), "0\n1\n2\n3\n5\n8\n13\n");
    assert_eq!(printed("table bash:3 -n 8 --losing --format csv"), "heap\n0\n4\n8\n");
    let expected = json!({"game": "bash:1", "values": [0, 1, 0], "losing": [0, 2]});
    assert_eq!(parsed("table bash:1 -n 2 --losing"), expected);

    assert_eq!(printed("table wythoff -n 2"), "0\t1\t2\n1\t2\t0\n2\t0\t1\n");
    assert_eq!(
        printed("table wythoff -n 1 --format csv"),
        "a,b,value\n0,0,0\n0,1,1\n1,0,1\n1,1,2\n"
    );
    assert_eq!(printed("table wythoff -n 6 --losing"), "0 0\n1 2\n3 5\n");
    assert_eq!(printed("table wythoff -n 2 --losing --format csv"), "a,b\n0,0\n1,2\n");
    let expected = json!({"game": "wythoff", "values": [[0, 1], [1, 2]], "losing": [[0, 0]]});
    assert_eq!(parsed("table wythoff -n 1 --losing"), expected);
}

#[test]
fn the_version() {
    assert_eq!(printed("--version"), concat!("grundy ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn periods() {
    let fields =
        |arguments| ["preperiod", "period", "proved"].map(|field| parsed(arguments)[field].clone());
    assert_eq!(json!(fields("period kayles")), json!([71, 12, true]));
    assert_eq!(json!(fields("period kayles --max 150")), json!([71, 12, false]));
    assert_eq!(json!(fields("period octal:0.4 --max 2")), json!([null, null, false]));
    assert_eq!(json!(fields("period grundy --max 5000")), json!([null, null, false]));
    assert_eq!(json!(fields("period subtract:1,3,4")), json!([0, 7, true]));
    assert_eq!(json!(fields("period bash:10^9")), json!([0, 1_000_000_001, true]));
    assert_eq!(json!(fields("period lasker")), json!([null, null, false]));
    assert!(parsed("period kayles")["reason"].as_str().is_some_and(|it| !it.is_empty()));
    assert!(printed("period dawson").starts_with("preperiod: 52\nperiod: 34\nproved: yes\n"));
}

#[test]
fn a_period_is_claimed_only_if_it_holds_for_every_heap() {
    for start in ["subtract:3 2", "subtract:1,100 50", "subtract:1,10^18 10^17"] {
        assert!(!printed(&format!("solve {start}")).contains("period"), "{start}");
    }
    assert!(!answered("play subtract:1,100 50", b"hint\n").contains("period"));
    assert!(printed("solve subtract:3 20").contains("a proved period of 6 from heap 0"));
    for game in
        ["subtract:100 --max 50", "subtract:100 --max 150", "octal:0.0000000000007 --max 12"]
    {
        assert_eq!(parsed(&format!("period {game}"))["period"], Value::Null, "{game}");
    }
}

#[test]
fn a_table_pipes_into_guess() {
    for format in ["text", "csv", "json", "json --losing"] {
        let table = printed(&format!("table kayles -n 200 --format {format}"));
        let guess = answered("guess", table.as_bytes());
        assert!(guess.contains("Guess, not a proof: period 12, preperiod 71\n"), "{guess}");
    }
    let blocks = answered("guess", printed("table subtract:20 -n 199").as_bytes());
    assert!(blocks.contains("period 40, preperiod 0"), "{blocks}");
    for format in ["text", "json"] {
        let grid = answered(
            "guess",
            printed(&format!("table wythoff -n 30 --format {format}")).as_bytes(),
        );
        assert!(
            grid.contains("Column 2:\n")
                && grid.contains("one period: 1 2 0\n  seen 10 times in full among 31 terms, a(0)"),
            "{grid}"
        );
    }
    let named_with_a_number =
        answered("guess", printed("table bash:2 -n 11 --format json").as_bytes());
    assert!(named_with_a_number.contains("one period: 0 1 2\n"), "{named_with_a_number}");
    assert!(answered("guess", b"3 1 4 1 5").starts_with("No guess"));
}

#[test]
fn solutions() {
    let nim = printed("solve nim 3 4 5");
    assert!(
        nim.starts_with("The first player wins.") && nim.contains("3 xor 4 xor 5 = 2"),
        "{nim}"
    );
    assert!(nim.ends_with("Winning move: take 2 from heap 1, leaving 1 4 5\n"), "{nim}");
    for lost in ["wythoff 165580140 267914295", "kayles 10^18 1", "misere-nim 1,1,1", "grundy 1222"]
    {
        assert!(printed(&format!("solve {lost}")).starts_with("The second player wins."), "{lost}");
    }
}

#[test]
fn graphs() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g"), "1 2\n2 1\n2 3\n3 4\n").unwrap();
    let printed = |arguments| printed_in(folder.path(), arguments, b"");
    let csv = "vertex,value,outcome,moves\n1,inf,draw,\n2,inf(1),draw,\n3,1,win,1\n";
    assert_eq!(printed("table graph:g -n 3 --format csv"), csv);
    assert_eq!(printed("table graph:g --losing"), "4\n");
    let table: Value = serde_json::from_str(&printed("table graph:g --format json")).unwrap();
    assert_eq!(table["values"], json!([null, null, 1, 0]));
    assert_eq!(table["outcomes"], json!(["draw", "draw", "win", "loss"]));
    assert!(printed("solve graph:g 2").starts_with("It is a draw."));
    assert_eq!(answered("table graph:- --losing", b"1 2\n2 3\n"), "1\n3\n");
    assert!(answered("solve graph:- 2", b"1 2\n2 3\n").starts_with("The first player wins."));
    let game = printed_in(folder.path(), "play graph:g 2", b"4\n2 -> 1\n3\n");
    assert!(game.contains("no edge from 2 to 4") && game.ends_with("I win.\n"), "{game}");
}

#[test]
fn play_survives_typos_and_the_end_of_input() {
    let game =
        answered("play nim 3 4", b"oops\n\n\xff\xfe\n9 9\ntake 9 from 1\n1 1\nundo\nhint\r\n");
    assert_eq!(game.matches("Not a legal move").count(), 5, "{game}");
    assert!(game.contains("You can win: take 1 from heap 2, leaving 3 3"), "{game}");
    assert!(game.ends_with("The game is left unfinished.\n"), "{game}");
    assert!(answered("play nim 2", b"quit\n0\n").ends_with("unfinished.\n"));
    assert!(answered("play nim 2 2", b"1 2\nundo\n0 2\n").ends_with("You have no move. I win.\n"));
    assert!(answered("play misere-nim 2", b"0\n").ends_with("I have no move. I win.\n"));
    assert!(answered("play nim 5 --second", b"").ends_with("You have no move. I win.\n"));
}

/// Every one of these positions is won, so a player who follows the hints must win.
#[test]
fn following_the_hints_wins() {
    let starts = "nim 3 4 5,bash:3 10,subtract:squares 19,kayles 9,dawson 9,grundy 12,lasker 3 1 2,\
        wythoff 9 9,fibonacci 20,staircase 2 1 3,moore:2 3 4 5,misere-nim 2 3";
    for start in starts.split(',') {
        let mut child = spawn(Path::new("."), &format!("play {start}"));
        let mut keyboard = child.stdin.take().unwrap();
        let mut last = String::new();
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            last = line.unwrap();
            assert!(
                !last.starts_with("Not a legal") && !last.starts_with("Every"),
                "{start}: {last}"
            );
            if last.starts_with("Position: ") {
                writeln!(keyboard, "hint").unwrap();
            } else if let Some(advice) = last.strip_prefix("You can win: ") {
                writeln!(keyboard, "{}", advice.split(", leaving").next().unwrap()).unwrap();
            }
        }
        assert!(child.wait().unwrap().success() && last.ends_with("You win!"), "{start}: {last}");
    }
}

#[test]
fn plots_replace_only_plots() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    printed_in(folder.path(), "table wythoff -n 4 --plot a.svg", b"");
    assert_eq!(read("a.svg").matches("fill=\"#d9480f\"").count(), 3, "(0, 0), (1, 2) and (2, 1)");
    printed_in(folder.path(), "table kayles -n 99 --plot a.svg", b"");
    assert_eq!(read("a.svg").matches("h0").count(), 100, "a dot for each heap");

    let edited = read("a.svg").replace("Grundy values", "My values");
    fs::write(folder.path().join("a.svg"), &edited).unwrap();
    assert_refused(folder.path(), "table nim -n 3 --plot a.svg", b"", "a.svg exists");
    assert_eq!(read("a.svg"), edited);

    fs::write(folder.path().join("mine.svg"), "<svg>my drawing</svg>").unwrap();
    assert_refused(folder.path(), "table nim -n 3 --plot mine.svg", b"", "exists");
    assert_eq!(read("mine.svg"), "<svg>my drawing</svg>");
}

#[test]
fn refusals_take_one_line_and_name_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("ok", "a b"), ("wide", "a b\n\nb c 5"), ("empty", "# none"), ("binary", "\0")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (arguments, cause) in [
        ("table octal:0.8 -n 5", "not an octal digit"),
        ("table chess -n 5", "unknown game"),
        ("table nim", "-n"),
        ("table nim -n -1", "`-1`"),
        ("table nim -n 5 --format xml", "csv"),
        ("table nim -n 5 --plot a.png", ".svg"),
        ("table nim -n 5 --plot missing/a.svg", "folder"),
        ("table moore:2 -n 5", "several heaps"),
        ("table staircase -n 5", "step"),
        ("table misere-nim -n 5", "last mover"),
        ("period wythoff", "pairs"),
        ("period graph:ok", "vertices"),
        ("table nim -n 18446744073709551615", "memory"),
        ("table grundy -n 1e15", "memory"),
        ("table fibonacci -n 1e15", "memory"),
        ("table wythoff -n 1e8", "memory"),
        ("table wythoff -n 1e18 --losing", "memory"),
        ("period octal:0.6 --max 1e15", "memory"),
        ("solve grundy 1e18", "no formula or proved period"),
        ("solve subtract:squares 1e18", "no formula or proved period"),
        ("solve subtract:primes 1e9", "10^7"),
        ("table subtract:1..1e18 -n 5", "bash:N"),
        ("play graph:- a", "stdin"),
        ("solve nim", "POSITION"),
        ("solve nim 3 x", "`x`"),
        ("solve nim 1,000", "1000"),
        ("solve wythoff 1 2 3", "two heaps"),
        ("solve lasker 18446744073709551615", "2^64"),
        ("solve staircase 0 18446744073709551615 1", "2^64"),
        ("solve graph:ok c", "no vertex `c`"),
        ("table graph:missing", "missing"),
        ("table graph:wide", "line 3"),
        ("table graph:empty", "no edges"),
        ("table graph:binary", "not text"),
        ("guess", "no terms"),
    ] {
        assert_refused(folder.path(), arguments, b"", cause);
    }
    assert_refused(folder.path(), "guess", b"1 2\n3 oops 4", "line 2: `oops`");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn(Path::new("."), "table nim -n 10^6");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_manual_shows_real_output() {
    let manual = include_str!("../../../../docs/grundy.md").replace('\r', "");
    let examples: Vec<&str> = manual.split("```console\n$ ").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, rest) = example.split_once('\n').unwrap();
        let (feed, arguments) = command.split_once("grundy ").unwrap();
        let input = feed.trim_start_matches("echo ").trim_end_matches("| ");
        assert_eq!(Some(&*answered(arguments, input.as_bytes())), rest.split("```").next());
    }
}
