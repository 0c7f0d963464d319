//! `try` and `table` with a user's own brute force and generator, and `try` on several files.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::fixture::{ECHO, Fixture, LIMITS};

/// The task is to print the input. `wrong.py` fails on numbers from 100.
fn with_files(name: &str) -> Fixture {
    let fixture = Fixture::new(name);
    fixture
        .write("right.py", "print(input())")
        .write("wrong.py", "print(int(input()) % 100)")
        .write("gen.py", "import sys; print(int(sys.argv[1]) + 500)");
    fixture
}

#[test]
#[ignore = "builds programs"]
fn three_files_need_no_problem() {
    let fixture = with_files("o_three");
    let stress = |words: &str| fixture.xtask(&format!("try {words} --seconds 0 --time-factor 10"));
    let passed = stress("right.py --brute right.py --gen gen.py --json");
    let record: Value = serde_json::from_str(&passed.passes().stdout).unwrap();
    assert_eq!((&record["id"], &record["verdict"]), (&Value::Null, &"AC".into()));
    passed.says("1 distinct input against right.py");

    fixture.write("brute.py", "print(input())");
    let failed = stress("wrong.py --brute brute.py --gen gen.py --seed 7");
    failed.fails().says("input:\n       507\n").says("seed 7").says("Verdict: WA");
    let repeat = failed.stdout.lines().find_map(|it| it.split_once("repeat with: cargo xtask "));
    let repeat = repeat.unwrap().1.replace(['\'', '"'], "");
    fixture.xtask(&repeat).says("Verdict: WA");
    // The brute force outranks the output that was saved from it.
    fixture.write("brute.py", "print(7)").xtask(&repeat).passes();
    assert!(!fixture.root.join(".progress.toml").exists());

    fixture.write("clock.py", "import time; print(time.time_ns())");
    stress("right.py --brute right.py --gen clock.py").says("clock.py ignores its seed");
}

#[test]
#[ignore = "builds programs"]
fn a_fault_of_the_other_two_files_is_no_verdict() {
    let fixture = with_files("o_faults");
    fixture.write("crash.py", "[][1]").write("mute.py", "").write("same.py", "print(1)");
    for (flags, cause) in [
        ("--brute crash.py --gen gen.py", "crash.py ended with exit"),
        ("--brute right.py --gen crash.py", "IndexError: list index out of range (seed 1)"),
        ("--brute mute.py --gen gen.py", "mute.py printed nothing"),
        ("--brute right.py --gen same.py --seconds 0.01", "same.py ignores its seed"),
        ("--brute gone.py --gen gen.py", "there is no file gone.py"),
        ("--brute right.py", "give both"),
    ] {
        let outcome = fixture.xtask(&format!("try right.py {flags}"));
        assert!(outcome.error().contains(cause), "{}", outcome.text);
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
#[ignore = "builds programs"]
fn a_problem_lends_its_samples_validator_and_solution() {
    let fixture = with_files("o_lent");
    fixture.problem("echo", LIMITS, ECHO).case("echo", "sample-1", "7\n", "7\n");
    let stress = |words: &str| fixture.xtask(&format!("try echo {words} --seconds 0"));
    stress("wrong.py --gen gen.py").gives("echo/sample-1", "AC").gives("echo/random", "WA");
    assert!(stress("right.py --brute right.py").error().contains("needs --gen"));
    fixture.write("eight.py", "print(8)");
    assert!(stress("right.py --brute eight.py --gen gen.py").error().contains("wrong on sample-1"));

    fixture.suite("echo", ".validator(|it| it.line(|it| it.int(\"n\", 0..=510)))");
    stress("wrong.py --brute right.py --gen gen.py").says("cut down").says("Verdict: WA");
    let refused = stress("right.py --gen gen.py --seed 11");
    assert!(refused.error().contains("gen.py: the judge would not send this input"));
}

#[test]
#[ignore = "builds programs"]
fn a_brute_force_may_use_a_problems_files_or_the_streams() {
    let fixture = with_files("o_files");
    let metadata = format!("{LIMITS}\ninput-file = 'a.in'\noutput-file = 'a.out'");
    // What `new` writes is no source of answers.
    fixture.problem("filed", &metadata, "// TODO: this plays Nim\n// common::nim::is_win(heaps)");
    fixture.write("filed.py", "open('a.out', 'w').write(open('a.in').read())");
    let stress =
        |words: &str| fixture.xtask(&format!("try filed {words} --gen gen.py --seconds 0"));
    stress("filed.py --brute filed.py").passes();
    stress("filed.py --brute right.py").passes();
    stress("right.py --brute right.py").says("Verdict: RE");
    assert!(stress("filed.py").error().contains("add --brute"));
}

#[test]
#[ignore = "builds programs"]
fn several_files_get_a_line_each_and_record_nothing() {
    let fixture = with_files("o_marks");
    fixture.problem("echo", LIMITS, ECHO).case("echo", "sample-1", "107\n", "107\n");
    let marks = fixture.xtask("try echo wrong.py gone.py right.py");
    marks.fails().gives("wrong.py", "WA").gives("gone.py", "FAIL").gives("right.py", "AC");
    assert_eq!(marks.stdout.lines().count(), 3);
    let records = fixture.xtask("try echo right.py wrong.py --json");
    let records: Value = serde_json::from_str(&records.stdout).unwrap();
    assert_eq!([&records[1]["file"], &records[1]["verdict"]], ["wrong.py", "WA"]);
    assert!(!fixture.root.join(".progress.toml").exists());
}

#[test]
#[ignore = "builds programs"]
fn lists_come_by_size_and_the_rarer_answer_first() {
    let fixture = Fixture::new("o_table");
    fixture.write("has.py", "s = input()\nassert len(s) < 4\nprint('Any' if '1' in s else 'None')");
    let table = |words: &str| fixture.xtask(&format!("table --brute has.py --seconds 600 {words}"));
    let strings = table("--input {s} -n 2 -s 01");
    let rows = "n = 2: None for 1 of 4\n  00\nn = 2: Any for 3 of 4\n  01\n  10\n  11\n";
    assert_eq!(strings.passes().stdout, rows);
    let arrays = table("--input {a} -n 2..3 -a 1..2 --sorted");
    let rows = "n = 2: None for 1 of 3\n  2 2\nn = 2: Any for 2 of 3\n  1 1\n  1 2\n";
    assert_eq!(arrays.stdout, rows);
    assert!(arrays.error().contains("AssertionError; the table is whole up to n = 2"));

    fixture.write("hang.py", "import time; time.sleep(1000)");
    let hung = fixture.xtask("table --brute hang.py --input {n} -n 1 --seconds 0.1");
    assert!(hung.error().contains("time ran out before hang.py answered n = 1"));
}
