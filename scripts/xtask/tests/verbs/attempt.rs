//! `cargo xtask try`, `run` and `cases`: which inputs are sent, and what a failure shows.

use std::fs::{self, File};

use pretty_assertions::assert_eq;

use crate::fixture::{Fixture, LIMITS, Outcome, copy_tree};

/// Doubles the number on each line after the first.
const DOUBLER: &str = r#"for line in std::io::stdin().lines().skip(1) {
    println!("{}", 2 * line.unwrap().parse::<u64>().unwrap());
}"#;

const INPUTS: &str = r#"
    .brute_force(|input| {
        input.lines().skip(1).map(|x| format!("{}\n", x.parse::<u64>().unwrap() << 1)).collect()
    })
    .generator(|rng, n| format!("{n}\n{}", (0..n).map(|_| format!("{}\n", rng.u8(1..10))).collect::<String>()))
    .generator_beyond_bounds(|_, _| "1\n0\n".into())
    .middle_generator(|rng, _| format!("2\n5\n{}\n", rng.u32(1..=1000)))
    .worst_case("many", |_, _| format!("1000\n{}", (1..=1000).map(|x| format!("{}\n", x * x)).collect::<String>()))
    .worst_case_beyond_bounds("empty", |_, _| "1\n0\n".into())"#;

const VALIDATOR: &str =
    r#".validator(|it| it.games("t", 1..=1000, |it| it.line(|it| it.int("x", 1..=1_000_000))))"#;

fn doubling(id: &str) -> Fixture {
    let fixture = Fixture::new(id);
    fixture.problem(id, LIMITS, DOUBLER).suite(id, &format!("{INPUTS}{VALIDATOR}"));
    fixture.case(id, "sample-1", "1\r\n3", "6\n").case(id, "zero", "1\n0\n", "0\n");
    fixture
}

/// Judges a doubler that is wrong on the numbers `x` that meet `condition`.
fn wrong_if(fixture: &Fixture, id: &str, condition: &str) -> Outcome {
    let slip = format!(
        "let x: u64 = line.unwrap().parse().unwrap(); println!(\"{{}}\", 2 * x + u64::from({condition}));"
    );
    let main = format!(
        "fn main() {{ for (i, line) in std::io::stdin().lines().skip(1).enumerate() {{ {slip} }} }}"
    );
    fixture.write("mine.rs", main).xtask(&format!("try {id} mine.rs"))
}

#[test]
#[ignore = "builds programs"]
fn only_a_users_own_solution_is_built_again_to_answer_the_inputs() {
    let fixture = doubling("a_profile");
    for (metadata, is_debug) in [("topics = ['nim']", true), ("personal = true", false)] {
        let solution = format!("assert_eq!(cfg!(debug_assertions), {is_debug}); {DOUBLER}");
        fixture.problem("a_profile", &format!("{LIMITS}\n{metadata}"), &solution);
        fixture.suite("a_profile", &format!("{INPUTS}{VALIDATOR}"));
        wrong_if(&fixture, "a_profile", "x == 1_000_000").gives("a_profile/worst case many", "WA");
    }
}

#[test]
#[ignore = "builds programs"]
fn an_attempt_gets_every_valid_input_and_no_other() {
    let fixture = doubling("a_valid");
    let before = fixture.files();
    let outcome = wrong_if(&fixture, "a_valid", "x == 0");
    for title in ["sample-1", "small", "middle", "worst case many"] {
        outcome.passes().gives(&format!("a_valid/{title}"), "AC");
    }
    assert!(outcome.stdout.ends_with("\nVerdict: AC\n"));
    assert!(!outcome.gives("a_valid/zero", "SKIP").says("x must be in").text.contains("empty"));
    let mut after = fixture.files();
    after.retain(|path, _| {
        !["target", "mine.rs", ".progress.toml", "progress.lock"]
            .iter()
            .any(|it| path.ends_with(it))
    });
    assert_eq!(Vec::from_iter(after.keys()), Vec::from_iter(before.keys()));

    // The workspace's own solution must cope with the rest too.
    fixture.replace(
        "problems/a_valid/src/main.rs",
        "::<u64>().unwrap()",
        "::<std::num::NonZeroU64>().unwrap().get()",
    );
    fixture
        .xtask("stress --seed 30 --seconds 0")
        .gives("a_valid/random (debug build)", "RE")
        .gives("a_valid/empty (release build)", "RE");
    fixture.xtask("bundle a_valid").fails();
    fixture.xtask("bundle a_valid --source mine.rs").passes().says("x == 0").says("passes 1 case");
}

#[test]
#[ignore = "slow"]
fn a_failure_is_cut_down_saved_and_repeated() {
    let fixture = doubling("a_cut");
    for (condition, title, input) in [
        ("x == 7", "small", "1\n7\n"),
        ("i == 1", "small", "2\n1\n1\n"),
        ("x > 500", "middle", "1\n501\n"),
        ("x == 640_000", "worst case many", "1\n640000\n"),
    ] {
        let outcome = wrong_if(&fixture, "a_cut", condition);
        outcome.fails().gives(&format!("a_cut/{title}"), "WA");
        assert!(outcome.stdout.ends_with("\nVerdict: WA\n"));
        let after =
            |words| outcome.stdout.split(words).nth(1).unwrap().lines().next().unwrap().trim();
        let [saved, expected, printed] = ["input file:", "expected file:", "printed file:"]
            .map(|words| fs::read_to_string(after(words)).unwrap());
        assert_eq!(saved, input);
        let first = fs::read_to_string(after("first failure:")).unwrap();
        assert!(first.len() > saved.len());
        assert!(expected != printed && expected.len() == printed.len());
        fixture.xtask(after("repeat with: cargo xtask")).fails().gives("a_cut/input", "WA");
    }
    let saved_input = |outcome: Outcome| {
        let (_, rest) = outcome.stdout.split_once("input file:").unwrap();
        rest.lines().next().unwrap().trim().to_owned()
    };
    let edited = saved_input(wrong_if(&fixture, "a_cut", "x == 7"));
    fs::write(&edited, "mine").unwrap();
    let again = saved_input(wrong_if(&fixture, "a_cut", "x == 7"));
    assert_eq!([edited, again].map(|it| fs::read_to_string(it).unwrap()), ["mine", "1\n7\n"]);
    fixture
        .write("typed.txt", "\u{feff}1 \r\n\r\n 9")
        .xtask("try a_cut mine.rs --input typed.txt")
        .passes();
    let outcome = fixture.write("typed.txt", "1\n0\n").xtask("try a_cut mine.rs --input typed.txt");
    assert!(
        outcome.error().contains("would not send this input: line 2: x must be in 1..=1000000")
    );
}

#[test]
#[ignore = "slow"]
fn no_file_of_the_users_hides_a_wrong_answer() {
    let fixture = doubling("a_hidden");
    fixture.case("a_hidden", "typed", "1\n\t7777 \n\n", "15554\n");
    wrong_if(&fixture, "a_hidden", "x == 7777").gives("a_hidden/typed", "WA");
    for beside in [&b"15555\n"[..], b"\x7fELF\xff"] {
        fixture.write("a.in", "1\n7777\n").write("a.out", beside);
        let outcome = fixture.xtask("try a_hidden mine.rs --input a.in");
        outcome.gives("a_hidden/input", "WA").says("a.out is ignored");
    }
}

#[test]
#[ignore = "slow"]
fn cutting_down_keeps_the_verdict() {
    let fixture = doubling("a_verdict");
    let crash_if_shorter = "x == 1_000_000 && (i > 0 || panic!())";
    let outcome = wrong_if(&fixture, "a_verdict", crash_if_shorter);
    outcome.says("Verdict: WA").says("until no further cut gave WA");
}

#[test]
#[ignore = "slow"]
fn a_full_run_is_recorded_and_json_tells_every_result() {
    let fixture = doubling("a_record");
    wrong_if(&fixture, "a_record", "x == 7").fails();
    let after_wa = fixture.read(".progress.toml");
    assert!(after_wa.contains("WA"));
    fixture.xtask("try a_record mine.rs --input testdata/a_record/sample-1.in").passes();
    assert_eq!(fixture.read(".progress.toml"), after_wa);

    let json = fixture.xtask("try a_record mine.rs --json");
    let json: serde_json::Value = serde_json::from_str(&json.fails().stdout).unwrap();
    let results = json["results"].as_array().unwrap().iter();
    let results = results.map(|it| [&it["case"], &it["verdict"]].map(|it| it.as_str().unwrap()));
    assert_eq!(Vec::from_iter(results), [["sample-1", "AC"], ["zero", "SKIP"], ["small", "WA"]]);
    assert_eq!([&json["id"], &json["verdict"]], ["a_record", "WA"]);
    assert!(json["results"][0]["cpu_ms"].is_f64() && json["results"][0]["memory_bytes"].is_u64());

    fixture.problem("a_record_next", &format!("{LIMITS}\ntopics = ['nim']"), DOUBLER);
    fixture.write("docs/theory/order.txt", "nim").write("docs/theory/nim.md", "# Nim");
    wrong_if(&fixture, "a_record", "false").passes().says("cargo xtask show a_record_next");
    fixture.write(".progress.toml", "oops");
    wrong_if(&fixture, "a_record", "false").passes().says("not recorded").says(".progress.toml");
    assert_eq!(fixture.read(".progress.toml"), "oops");
}

#[test]
#[ignore = "builds programs"]
fn the_validator_holds_samples_generators_and_worst_cases() {
    let fixture = doubling("a_strays");
    let test = || fixture.cargo("test --test judge valid:: -- --include-ignored");
    test().passes().says("4 passed");
    fixture.replace("problems/a_strays/tests/judge.rs", "1..=1_000_000", "6..=7");
    test().fails().says("0 passed; 4 failed").says("line 2: x must be in 6..=7");
}

#[test]
#[ignore = "slow"]
fn a_kept_attempt_must_earn_its_name_and_a_copy_tests_its_own_files() {
    let fixture = doubling("a_kept");
    let slip = format!("fn main() {{ {} }}", DOUBLER.replace("u64", "u16"));
    for name in ["re-16-bits.rs", "tle-16-bits.rs"] {
        fixture.write(&format!("problems/a_kept/tests/attempts/{name}"), &slip);
    }
    let kept = fixture.cargo("test --test judge attempt -- --ignored");
    kept.test("attempt::re-16-bits.rs", "ok").test("attempt::tle-16-bits.rs", "FAILED");

    let copy = Fixture::new("a_kept_copy");
    copy_tree(&fixture.root, &copy.root, |_| true);
    copy.case("a_kept", "sample-1", "1\n3\n", "7\n");
    copy.cargo("test --test judge sample-1").test("case::sample-1", "FAILED");
}

#[test]
#[ignore = "slow"]
fn a_problem_needs_neither_validator_nor_suite_nor_solution() {
    let fixture = Fixture::new("a_bare");
    fixture.problem("a_bare", LIMITS, DOUBLER).case("a_bare", "one", "1\n3\n", "6\n");
    wrong_if(&fixture, "a_bare", "x == 7").passes().gives("a_bare/small", "SKIP");
    wrong_if(&fixture, "a_bare", "x == 3").fails().gives("a_bare/one", "WA");

    fixture.suite("a_bare", INPUTS).write("problems/a_bare/src/main.rs", "fn main() {}");
    wrong_if(&fixture, "a_bare", "x == 7").fails().gives("a_bare/small", "WA");
    wrong_if(&fixture, "a_bare", "false")
        .passes()
        .gives("a_bare/middle", "SKIP")
        .says("middle: no right solution to compare with");
    fixture.write("seven.in", "1\n7\n").write("mine.rs", "fn main() { println!(\"15\") }");
    fixture.xtask("try a_bare mine.rs --input seven.in").says("Verdict: WA");
}

#[test]
#[ignore = "builds programs"]
fn with_nothing_compared_there_is_no_verdict_and_no_record() {
    let fixture = Fixture::new("a_nothing");
    fixture.problem("a_nothing", LIMITS, "");
    fixture.suite("a_nothing", &format!(r#".generator(|_, _| "1\n1\n".into()){VALIDATOR}"#));
    let has_no_verdict = |outcome: Outcome| {
        assert!(outcome.error().contains("no output was compared") && !outcome.text.contains("AC"));
        outcome.says("Verdict: FAIL");
    };
    has_no_verdict(wrong_if(&fixture, "a_nothing", "true"));
    fixture.case("a_nothing", "sample-1", "1\n0\n", "0\n").write("one.in", "1\n1\n");
    has_no_verdict(fixture.xtask("try a_nothing mine.rs"));
    has_no_verdict(fixture.xtask("try a_nothing mine.rs --input one.in"));
    assert!(!fixture.root.join(".progress.toml").exists());
}

#[test]
#[ignore = "slow"]
fn an_invalid_case_is_never_sent_and_is_named_unless_it_is_meant() {
    let fixture = doubling("a_meant");
    fixture.replace(
        "problems/a_meant/tests/judge.rs",
        ".run()",
        r#".cases_beyond_bounds(&["zero"]).run()"#,
    );
    fixture
        .case("a_meant", "sample-2", "1\n0\n", "0\n")
        .case("a_meant", "Sample3", "1\n777\n", "1554\n");
    let outcome = wrong_if(&fixture, "a_meant", "x == 0");
    assert!(!outcome.passes().gives("a_meant/sample-2", "SKIP").text.contains("zero"));
    fixture
        .xtask("cases a_meant --count 0 --out-dir a")
        .says("Wrote 3")
        .says("sample-2 is left out");
    assert!(fixture.files().iter().any(|(path, text)| {
        path.starts_with(fixture.root.join("a")) && text.as_deref() == Some(b"1\n777\n")
    }));
    fixture.write("testdata/a_meant/sample-4.in", "1\n4\n");
    fixture.xtask("cases a_meant --out-dir b").fails().says("sample-4.out is missing");

    fixture.cargo("test --test judge beyond").test("cases_beyond_bounds", "ok");
    fixture.case("a_meant", "zero", "1\n1\n", "2\n");
    fixture.cargo("test --test judge beyond").fails().says("zero is within the bounds");
}

#[test]
#[ignore = "builds programs"]
fn cases_are_valid_seeded_and_replace_nothing() {
    let fixture = doubling("a_cases");
    fixture.xtask("cases a_cases --out-dir a/b").passes().says("Wrote 22 tests");
    let names = |folder| {
        let entries = fs::read_dir(fixture.root.join(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    };
    assert_eq!([&names("a/b")[0], &names("a/b")[43]], ["01-sample-1.in", "22-worst-many.out"]);
    for name in names("a/b").iter().filter_map(|name| name.strip_suffix(".in")) {
        let numbers = |end| {
            Vec::from_iter(
                fixture
                    .read(&format!("a/b/{name}.{end}"))
                    .lines()
                    .map(|x| x.parse::<u64>().unwrap()),
            )
        };
        assert!(!numbers("in").contains(&0));
        assert_eq!(Vec::from_iter(numbers("in")[1..].iter().map(|x| x + x)), numbers("out"));
    }
    let all = |folder| {
        Vec::from_iter(names(folder).iter().map(|name| fixture.read(&format!("{folder}/{name}"))))
    };
    fixture.xtask("cases a_cases --out-dir same").passes();
    fixture.xtask("cases a_cases --out-dir other --seed 500").passes();
    assert!(all("a/b") == all("same") && all("a/b") != all("other"));

    fixture.write("taken/22-worst-many.out", "mine");
    assert!(fixture.xtask("cases a_cases --out-dir taken").error().contains("22-worst-many.out"));
    assert_eq!(all("taken"), ["mine"]);
}

#[test]
#[ignore = "builds programs"]
fn run_gives_the_solution_or_the_brute_force_standard_input() {
    let fixture = doubling("a_run");
    let run = |flag: &str, input: &str| {
        let input = File::open(fixture.write("input", input).root.join("input")).unwrap();
        Outcome::of(fixture.xtask_command(&format!("run a_run {flag}")).stdin(input))
    };
    assert_eq!(run("", "2\n4\n5\n").passes().stdout, "8\n10\n");
    assert_eq!(run("--brute-force", "\u{feff}2\r\n4\r\n5").passes().stdout, "8\n10\n");
    assert!(
        run("--brute-force", "1\nx").error().starts_with("error: cannot read the input: line 2")
    );
    assert_eq!(run("", "1\nx").code, Some(101));
    assert!(run("", "1\n4\n5\n").error().contains("line 2: the input should end here"));
    assert_eq!(run("", "1\n5000000\n").passes().stdout, "10000000\n");
    let utf16 = "\u{feff}1\r\n4\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fixture.write("saved.in", Vec::from_iter(utf16));
    for flag in ["", "--brute-force"] {
        assert_eq!(fixture.xtask(&format!("run a_run saved.in {flag}")).passes().stdout, "8\n");
    }

    let deep = "let mut deep = [0_u8; 100 << 20]; std::hint::black_box(&mut deep); for";
    fixture.replace("problems/a_run/src/main.rs", "for", deep);
    assert_eq!(run("", "1\n4\n").passes().stdout, "8\n");
}
