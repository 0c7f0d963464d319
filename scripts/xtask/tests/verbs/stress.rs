//! `cargo xtask stress`, and the same suites under `cargo test`.

use pretty_assertions::assert_eq;

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome};

/// Says whether the sum of a list is odd. `SLIP` is where a test puts a mistake.
const PARITY: &str = r#"
    fn refuse(cause: &str) -> ! { eprintln!("error: {cause}"); std::process::exit(1) }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split(|c| c <= ' ' || c == '\u{feff}').filter(|word| !word.is_empty());
    let mut next = || -> u64 {
        let word = words.next().unwrap_or_else(|| refuse("the input ends"));
        word.parse().unwrap_or_else(|_| refuse("not a number"))
    };
    let odd = (0..next()).map(|_| next()).filter(|x| x % 2 == 1 SLIP).count() % 2 == 1;
    println!("{}", if odd { "odd" } else { "even" });"#;

const SUM: &str = r#"|input| {
    let sum: u64 = input.split_whitespace().skip(1).map(|x| x.parse::<u64>().unwrap()).sum();
    ["even\n", "odd\n"][sum as usize % 2].to_owned()
}"#;

const LISTS: &str = r#".generator(|rng, size| {
    format!("{size}\n{}\n", (0..size).map(|_| format!("{} ", rng.u8(..10))).collect::<String>())
})"#;

fn parity(id: &str, slip: &str, calls: &str) -> Fixture {
    let fixture = Fixture::new(id);
    fixture.problem(id, LIMITS, &PARITY.replace("SLIP", slip));
    fixture.case(id, "sample-1", "2\n1 2\n", "odd\n");
    fixture.suite(id, &format!(".brute_force({SUM}){LISTS}{calls}"));
    fixture
}

#[test]
#[ignore = "builds programs"]
fn a_right_solution_passes_every_part() {
    let calls = format!(
        r#".reference({SUM}).outcomes(&["odd", "even"]).checks_input()
        .known_wrong("only the stress sees it", |_| "odd".into())
        .worst_case("long", |_, _| format!("1001\n{{}}", "1 ".repeat(1001)))
        .refuses("short", "3 1", "ends")
        .slow_test("direct", |solution| assert_eq!(solution.run("1 4"), "even\n"))"#
    );
    let fixture = parity("s_right", "", &calls);
    let outcome = fixture.cargo("test --test judge");
    outcome.passes().test("stress", "ok").says("10 passed").says("3 slow tests");
    fixture.cargo("test --test judge -- --ignored").passes().test("direct", "ok").says("3 passed");
    let outcome = fixture.xtask("stress --seconds 0.2 --seed 7 --save");
    outcome.passes().says("from seed 7").gives("s_right/long (release build)", "AC");
    assert_eq!(fixture.root.join("testdata/s_right").read_dir().unwrap().count(), 2);
}

#[test]
#[ignore = "slow"]
fn a_failure_is_shortened_repeated_and_saved() {
    let fixture = parity("s_seven", "&& *x != 7", "");
    fixture.xtask("samples").passes();
    let outcome = fixture.cargo("test --test judge");
    outcome.fails().test("stress", "FAILED").says("> was printed)\n<odd\n>even");

    let outcome = fixture.xtask("stress --seed 9 --seconds 60");
    outcome
        .fails()
        .gives("s_seven/random (debug build)", "WA")
        .says("input:\n       1\n       7\n");
    let repeat = outcome.stdout.split("cargo xtask ").nth(1).unwrap().lines().next().unwrap();
    let after_the_time = |text: &str| {
        let lines = text.split_once("s_seven").unwrap().1.lines();
        String::from_iter(lines.filter(|line| !line.contains("first failure:")))
    };
    assert_eq!(after_the_time(&fixture.xtask(repeat).stdout), after_the_time(&outcome.stdout));

    let name = format!("stress-{}", repeat.split(' ').nth(3).unwrap());
    let mine = format!("testdata/s_seven/{name}.out");
    fixture.write(&mine, "mine");
    for _ in 0..2 {
        fixture.xtask(&format!("{repeat} --save")).fails().says(&format!("{name}-2.in"));
    }
    assert_eq!(fixture.read(&mine), "mine");
    assert_eq!(fixture.read(&format!("testdata/s_seven/{name}-2.in")), "1\n7 \n");
    assert_eq!(fixture.read(&format!("testdata/s_seven/{name}-2.out")), "odd\n");
    fixture.cargo("test --test judge case::").test(&format!("case::{name}-2"), "FAILED");
}

#[test]
#[ignore = "builds programs"]
fn every_kind_of_evidence_can_fail() {
    let calls = format!(
        r#".reference(|_| "odd".into()).outcomes(&["odd", "draw"])
        .known_wrong("in fact right", {SUM})
        .worst_case("even", |_, _| "1 2".into())
        .refuses("answered", "1 1", "").refuses("other cause", "1 x", "ends")
        .test("mine", || assert_eq!(1 + 1, 3))"#
    );
    let fixture = parity("s_weak", "", &calls);
    let outcome = fixture.cargo("test --test judge -- --include-ignored --skip stress");
    outcome.test("case::sample-1", "ok").says("\"draw\" is under 10%").says("1 passed; 7 failed");
    let outcome = fixture.xtask("stress --seconds 60");
    outcome
        .fails()
        .gives("s_weak/random (reference)", "WA")
        .gives("s_weak/even (release build)", "WA");
}

#[test]
#[ignore = "builds programs"]
fn a_mistake_must_fail_as_declared_and_a_short_word_must_stand_alone() {
    let calls = r#".known_wrong("typo", |input| input.parse::<u8>().unwrap().to_string())
        .known_panic("declared", "overflow", |input| (input.len() - 99).to_string())
        .known_panic("other", "overflow", |input| input.parse::<u8>().unwrap().to_string())
        .known_panic("answers", "overflow", |_| "odd".into())
        .refuses("letter", "1 x", "n").refuses("word", "1 x", "a")"#;
    let outcome = parity("s_declared", "", calls).cargo("test --test judge");
    outcome.test("known_wrong::declared", "ok").test("refuses::word", "ok");
    for name in
        ["known_wrong::typo", "known_wrong::other", "known_wrong::answers", "refuses::letter"]
    {
        outcome.test(name, "FAILED");
    }
    outcome.says("it never gives a wrong answer");
}

#[test]
#[ignore = "builds programs"]
fn the_quick_stress_takes_as_many_inputs_as_asked() {
    let fixture =
        parity("s_few", "", r#".quick_inputs(3).outcomes_by(&["none"], |_| vec!["any"])"#);
    fixture.cargo("test --test judge outcomes").fails().says(r#"{"any": 3, "none": 0}"#);
}

#[test]
#[ignore = "builds programs"]
fn careless_reading_is_caught() {
    let careless = r#"
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<u64> = text.split([' ', '\n']).map(|x| x.parse().unwrap_or(0)).collect();
        println!("{}", 6 / numbers[0]);"#;
    let fixture = Fixture::new("s_careless");
    fixture.problem("s_careless", LIMITS, careless).case("s_careless", "one", "2\n1 2\n", "3\n");
    let outcome = fixture.suite("s_careless", ".checks_input()").cargo("test --test judge");
    outcome.test("case::one", "ok").says("with CRLF").says("1 passed; 4 failed");
    fixture.xtask("stress").fails().says("needs `.rules(&GAME)` and `.generator(generate)`");
    fixture.xtask("bench").fails().says("needs a `.worst_case(...)`");
}

#[test]
#[ignore = "builds programs"]
fn crashing_alike_on_every_copy_is_not_tidy_reading() {
    let fixture = Fixture::new("s_crash");
    fixture.problem("s_crash", LIMITS, "panic!()").case("s_crash", "one", "1\n", "1\n");
    let outcome = fixture.suite("s_crash", ".checks_input()").cargo("test --test judge untidy");
    outcome.test("input::untidy", "FAILED").says("expected no crash");
}

/// Each function misbehaves as the variable `MISCHIEF` says.
const MISCHIEF: &str = r#"{
    fn deep(depth: u64) -> u64 { std::hint::black_box(deep(std::hint::black_box(depth + 1))) + 1 }
    match std::env::var("MISCHIEF").unwrap().strip_prefix("WHO ") {
        Some("panic") => { print!("hm"); panic!("stuck") }
        Some("hang") => loop { std::thread::park() },
        Some("overflow") => _ = deep(0),
        Some("exit") => std::process::exit(0),
        _ => {}
    }
}"#;

#[test]
#[ignore = "slow"]
fn a_function_of_the_suite_that_never_returns_is_named_with_its_input() {
    let mischief = |who| MISCHIEF.replace("WHO", who);
    let calls = format!(
        r#".brute_force(|_| {{ {} "odd".into() }}).reference(|_| {{ {} "odd".into() }})
        .generator(|_, _| {{ {} "1\n7\n".into() }})"#,
        mischief("brute force"),
        mischief("reference"),
        mischief("generator")
    );
    let fixture = parity("s_mischief", "", &calls);
    for who in ["brute force", "reference", "generator"] {
        for (what, cause) in [
            ("panic", "panicked: stuck"),
            ("hang", "had not returned after 1s"),
            ("overflow", "overflowed its stack"),
            ("exit", "ended the process"),
        ] {
            let stress = fixture.xtask_command("stress --seed 0 --seconds 0");
            for mut command in [stress, fixture.command(env!("CARGO"), "test --test judge")] {
                command.env("MISCHIEF", format!("{who} {what}"));
                command.envs((what == "hang").then_some(("JUDGE_PATIENCE", "1")));
                let outcome = Outcome::of(&mut command);
                outcome.fails().says(cause).says(who);
                // The reference meets the stored case before any seed.
                outcome.says(if who == "reference" { "input:" } else { "--seed 0 --seconds 0" });
                assert!(who != "brute force" || outcome.text.contains("  7\n"), "{}", outcome.text);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_test_a_classifier_and_an_interactor_are_stopped_too() {
    let stuck = "loop { std::thread::park() }";
    let calls = format!(
        r#".test("quick", || {stuck}).slow_test("slow", |_| {stuck}).outcomes_by(&["odd"], |_| {stuck})
        .interactor("deaf", |_, _, dialogue| loop {{ _ = dialogue.receive() }}).quick_inputs(1)"#
    );
    let fixture = parity("s_stuck", "", &calls);
    let metadata = format!("{LIMITS}\ncompare = 'interactor'");
    fixture.replace("problems/s_stuck/Cargo.toml", LIMITS, &metadata);
    fixture.write("problems/s_stuck/src/main.rs", "fn main() {}");
    let test = |name| {
        fixture.command(env!("CARGO"), &format!("test --test judge -- --include-ignored {name}"))
    };
    for (mut command, who) in [
        (test("quick"), "the test quick"),
        (test("slow"), "the test slow"),
        (test("outcomes"), "`.outcomes_by`"),
        (test("sample-1"), "the interactor"),
        (fixture.xtask_command("samples"), "sample-1 vs deaf: the interactor"),
    ] {
        Outcome::of(command.env("JUDGE_PATIENCE", "1"))
            .fails()
            .says(&format!("{who} had not returned"));
    }
}

#[test]
#[ignore = "builds programs"]
fn a_check_that_went_through_nothing_is_ignored() {
    let fixture = Fixture::new("s_nothing");
    fixture.problem("s_nothing", LIMITS, ECHO).case("s_nothing", "one", "abc\n", "abc\n");
    fixture.suite(
        "s_nothing",
        r#".checks_input().validator(|_| ()).worst_case("big", |_, _| "".into())"#,
    );
    let outcome = fixture.cargo("test --test judge");
    for name in ["input::words", "input::extremes", "valid::samples"] {
        outcome.test(name, "ignored");
    }
    fixture.xtask("stress").gives("s_nothing/big (release build)", "SKIP");
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_on_a_small_input_is_not_taken_for_waiting() {
    let fixture = parity("s_loop", "&& (*x != 9 || loop {})", "");
    fixture.replace("problems/s_loop/Cargo.toml", "20000", "500");
    fixture.cargo("test --test judge stress").fails().says("TLE: used over 10000 ms of CPU time");
}

#[test]
#[ignore = "slow"]
fn the_first_time_out_ends_the_stress() {
    let fixture = parity(
        "s_slow",
        "",
        r#".worst_case("one", |_, _| "1 1".into()).worst_case("two", |_, _| "1 2".into())"#,
    );
    let only_in_release =
        "if !cfg!(debug_assertions) { std::thread::sleep(std::time::Duration::MAX) }";
    fixture.replace(
        "problems/s_slow/src/main.rs",
        "let text",
        &format!("{only_in_release} let text"),
    );
    fixture.replace("problems/s_slow/Cargo.toml", "20000", "500");
    let outcome = fixture.xtask("stress --seconds 0");
    outcome.fails().gives("s_slow/one (release build)", "TLE").says("1 AC, 1 TLE").says("waiting");
}
