//! `cargo xtask samples`: finding cases, comparing, and reporting.

use std::process::Stdio;

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome};

#[test]
fn ids_cases_and_the_summary() {
    let fixture = Fixture::new("echo");
    fixture.problem("cf1a", LIMITS, ECHO).case("cf1a", "sample-1", "1 2 \r\n\n", "1 2\n");
    for spelling in ["", "CF1A", "1a", "Codeforces 1A", "cf1a CF_1A"] {
        let outcome = fixture.xtask(&format!("samples {spelling}"));
        outcome.passes().gives("cf1a/sample-1", "AC").says("\n1 problem, 1 AC; passed\n");
        assert!(outcome.line("cf1a/sample-1").contains(" ms "));
    }
    fixture.xtask("samples cf1b").fails().says("did you mean cf1a?");
    Outcome::of(fixture.xtask_command("samples").current_dir(fixture.root.join("testdata")))
        .passes();

    let utf16 = "\u{feff}7\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fixture
        .write("testdata/cf1a/powershell.in", "7\n\x1a")
        .write("testdata/cf1a/powershell.out", utf16);
    fixture.case("cf1a", "old-mac", "1\n2\n", "1\r2\r");
    fixture.case("cf1a", "late", "\nYES\n", "YES\n").case("cf1a", "shout", "YES\x1b[2J", "Yes");
    fixture.write("testdata/cf1a/no-out.in", "1").write("testdata/cf1a/no-in.out", "1");
    let outcome = fixture.xtask("samples");
    outcome.fails().gives("cf1a/powershell", "AC").gives("cf1a/late", "WA");
    outcome.says("<Yes\n     >YES\\u{1b}[2J\n     input:\n       YES");
    outcome.says("no-out.out is missing").says("no-in.in is missing");
    outcome.says("1 problem, 3 AC, 2 FAIL, 2 WA; failed: cf1a");
    assert!(!outcome.text.contains(['\x1b', '\r']), "a pipe gets no colour and no progress");

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let cut_short = Outcome::of(fixture.xtask_command("samples").stdout(Stdio::from(writer)));
    assert!(!cut_short.fails().text.contains("panicked"));
}

#[test]
#[ignore = "builds programs"]
fn cases_are_read_in_the_usual_spellings_and_the_rest_is_named() {
    let fixture = Fixture::new("spellings");
    fixture.problem("t_spelled", LIMITS, ECHO).suite("t_spelled", "");
    let pairs = [
        ("B", "B.IN", "b.OUT"),
        ("a", "a.in", "a.ans"),
        ("input1", "input1.txt", "output1.txt"),
        ("input/input00", "input/input00.txt", "output/output00.txt"),
        ("in/7", "in/7.txt", "out/7.txt"),
        ("deep/er/c", "deep/er/c.in", "deep/er/c.out"),
        ("in-d", "in-d.in", "in-d.out"),
        ("out-d", "out-d.in", "out-d.out"),
    ];
    let write =
        |name: &str, text: &str| _ = fixture.write(&format!("testdata/t_spelled/{name}"), text);
    for (name, input, output) in pairs {
        write(input, name);
        write(output, name);
    }
    let strays = ["notes.md", "input9.txt", "a.in.bak", "in-d.ans"];
    strays.iter().chain(&[".hidden/e.in"]).for_each(|name| write(name, "x"));
    let outcome = fixture.xtask("samples");
    outcome.passes().says("8 AC, 4 SKIP");
    pairs.iter().for_each(|(name, ..)| _ = outcome.gives(&format!("t_spelled/{name}"), "AC"));
    strays.iter().for_each(|name| _ = outcome.gives(&format!("t_spelled/{name}"), "SKIP"));
    fixture.cargo("test --test judge").passes().test("case::notes.md", "ignored (not read");
    fixture.xtask("bundle t_spelled").passes().says("warning: t_spelled/notes.md: not read");

    // Root may read any folder, but nobody can get to the end of this one.
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".", fixture.root.join("testdata/t_spelled/loop")).unwrap();
        fixture.xtask("samples").fails().says("cannot read the folder loop");
    }
}

#[test]
fn a_mark_is_dropped_and_bytes_that_are_no_text_arrive_as_they_are() {
    let fixture = Fixture::new("bytes");
    let count = r#"println!("\u{feff}{}", std::io::Read::bytes(std::io::stdin()).count());"#;
    fixture.problem("t_bytes", LIMITS, count).case("t_bytes", "marked", "\u{feff}ab", "\u{feff}2");
    fixture.write("testdata/t_bytes/latin.in", b"caf\xe9").write("testdata/t_bytes/latin.out", "4");
    fixture.xtask("samples").passes().says("2 AC");
}

#[test]
fn a_broken_problem_stops_no_other() {
    let fixture = Fixture::new("broken");
    fixture.problem("b_unfinished", LIMITS, "nonsense").problem("b_bare", LIMITS, ECHO);
    fixture.problem("b_typo", &format!("{LIMITS}\nignore_case = true"), ECHO);
    fixture.problem("b_vague", &format!("{LIMITS}\ncompare = 'float'"), ECHO);
    fixture.problem("b_wordy", "time-limit-ms = '1 s'\nmemory-limit-mb = 1", ECHO);
    fixture.problem("b_future", "new-key = 1", ECHO);
    fixture.replace("problems/b_future/Cargo.toml", "format = 1", "format = 2");
    fixture.problem("b_whole", LIMITS, ECHO).case("b_whole", "one", "1", "1");
    fixture.suite("b_whole", ".no_such_method()");

    let outcome = fixture.xtask("samples");
    outcome.fails().gives("b_whole/one", "AC").says("7 problems, 1 AC, 6 FAIL");
    for (id, cause) in [
        ("b_unfinished", "does not compile"),
        ("b_bare", "no cases"),
        ("b_typo", "unknown field `ignore_case`"),
        ("b_vague", "needs a `tolerance`"),
        ("b_wordy", "time-limit-ms"),
        ("b_future", "format 2 is newer"),
    ] {
        assert!(outcome.line(id).contains(cause), "{}", outcome.text);
    }
    fixture.xtask("samples b_whole").passes();
}

#[test]
#[ignore = "builds programs"]
fn each_problem_chooses_its_comparison() {
    let fixture = Fixture::new("comparisons");
    for (id, metadata, expected, good, bad) in [
        ("c_case", "ignore-case = true", "YES", "yEs", "no"),
        ("c_tokens", "compare = 'tokens'", "1 2", "\n1\n2", "12"),
        ("c_float", "compare = 'float'\ntolerance = 1e-3", "0.5", "0.5004", "0.502"),
        ("c_checker", "compare = 'checker'", "abc\r\n", "cba", "ab"),
    ] {
        fixture.problem(id, &format!("{LIMITS}\n{metadata}"), ECHO);
        fixture.case(id, "good", good, expected).case(id, "bad", bad, expected);
    }
    let same_length = r#".checker(|_, expected, actual| {
        if actual.len() + 1 == expected.len() { Ok(()) } else { Err("wrong length".into()) }
    })"#;
    fixture.suite("c_checker", same_length);
    fixture.problem("c_unwritten", &format!("{LIMITS}\ncompare = 'checker'"), ECHO);
    fixture.suite("c_unwritten", "").case("c_unwritten", "one", "1", "1");

    let outcome = fixture.xtask("samples");
    for id in ["c_case", "c_tokens", "c_float", "c_checker"] {
        outcome.gives(&format!("{id}/good"), "AC").gives(&format!("{id}/bad"), "WA");
    }
    outcome.says("wrong length").gives("c_unwritten", "FAIL").says("needs `.checker(...)`");
}

/// Doubles the number it is sent, or misbehaves as that line says.
const DOUBLER: &str = r#"
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    match lines.next().unwrap().as_str() {
        "cheat" => { println!("illegal"); panic!() }
        "crash" => panic!("out of ideas"),
        "leave" => {}
        "chatter" => println!("0\nand more"),
        "hoard" => { print!("0"); lines.next(); }
        number => println!("{}", 2 * number.parse::<i32>().unwrap()),
    }"#;

const OPPONENTS: &str = r#"
    .interactor("fair", |input, expected, dialogue| {
        dialogue.send(input.trim());
        let reply = dialogue.receive()?;
        if reply == expected.trim() { Ok(()) } else { Err(format!("bad move {reply}")) }
    })
    .interactor("talkative", |_, _, dialogue| {
        (1..100_000).for_each(|number| dialogue.send(number));
        dialogue.receive().map(drop)
    })"#;

#[test]
#[ignore = "slow"]
fn an_interactor_names_the_first_thing_that_went_wrong() {
    let fixture = Fixture::new("interactive");
    let metadata = format!("{LIMITS}\ncompare = 'interactor'");
    fixture.problem("i_double", &metadata, DOUBLER).suite("i_double", OPPONENTS);
    let verdicts =
        [("0", "AC"), ("cheat", "WA"), ("crash", "RE"), ("leave", "WA"), ("chatter", "WA")];
    for (behaviour, _) in verdicts {
        fixture.case("i_double", behaviour, behaviour, "0");
    }
    let outcome = fixture.xtask("samples");
    for (behaviour, verdict) in verdicts {
        outcome.gives(&format!("i_double/{behaviour} vs fair"), verdict);
    }
    outcome.gives("i_double/0 vs talkative", "AC").says("program: illegal").says("out of ideas");

    fixture.problem("i_hoard", &metadata.replace("20000", "500"), DOUBLER);
    fixture.suite("i_hoard", OPPONENTS).case("i_hoard", "unflushed", "hoard", "0");
    let outcome = fixture.xtask("samples i_hoard");
    outcome.gives("i_hoard/unflushed vs fair", "TLE").says("is the output flushed?");

    let by_words = r#".interactor("by words", |_, _, dialogue| {
        dialogue.send("chatter");
        let heard = [dialogue.word()?, dialogue.word()?, dialogue.receive()?];
        if heard == ["0", "and", "more"] { Ok(()) } else { Err(format!("{heard:?}")) }
    })
    .interactor("early", |_, _, dialogue| {
        dialogue.send("chatter");
        dialogue.word().and_then(|_| dialogue.word()).map(drop)
    })
    .worst_case("long", |_, _| String::new())"#;
    fixture.problem("i_words", &metadata, DOUBLER).suite("i_words", by_words);
    let outcome = fixture.case("i_words", "one", "", "").xtask("samples i_words");
    outcome.gives("i_words/one vs by words", "AC").gives("i_words/one vs early", "WA");
    fixture
        .xtask("stress i_words")
        .gives("i_words/long (release build)", "SKIP")
        .says("`.reference(...)`");

    // Twenty pauses of the judge's outlast the clock, and are no fault of the program's.
    let slow_judge = r#".interactor("slow", |_, _, dialogue| (0..20).try_for_each(|_| {
        std::thread::sleep(std::time::Duration::from_millis(150));
        dialogue.send(1);
        dialogue.receive().map(drop)
    }))"#;
    let echo = "std::io::stdin().lines().for_each(|line| println!(\"{}\", line.unwrap()));";
    fixture.problem("i_slow", &metadata.replace("20000", "1000"), echo).suite("i_slow", slow_judge);
    fixture.case("i_slow", "long", "", "").xtask("samples i_slow").passes();
}

/// A problem whose `submit.cpp` is right on the case `one`, and wrong on `two`.
fn with_cpp(id: &str) -> Fixture {
    let fixture = Fixture::new(id);
    fixture.problem(id, LIMITS, ECHO).suite(id, "");
    fixture.case(id, "one", "1", "1").case(id, "two", "2", "2");
    fixture.write(
        &format!("problems/{id}/submit.cpp"),
        "#include <cstdio>\nint main() { puts(\"1\"); }\n",
    );
    fixture
}

#[test]
#[ignore = "builds programs"]
fn cpp_with_no_compiler_is_visibly_skipped() {
    let fixture = with_cpp("hdu1");
    let without_compiler = |mut command: std::process::Command, ci| {
        Outcome::of(command.env("CXX", "no-such-compiler").env("CI", ci))
    };
    let samples = |ci| without_compiler(fixture.xtask_command("samples"), ci);
    samples("").passes().gives("hdu1/submit.cpp", "SKIP").says("no C++ compiler");
    samples("true").fails().gives("hdu1/submit.cpp", "FAIL");
    let test = |ci| without_compiler(fixture.command(env!("CARGO"), "test --test judge"), ci);
    test("").passes().test("cpp::case::one", "ignored (no C++ compiler");
    test("true").fails().test("cpp::case::one", "FAILED");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_runs_the_same_cases() {
    let fixture = with_cpp("hdu2");
    let outcome = fixture.xtask("samples");
    outcome.fails().gives("hdu2/one (submit.cpp)", "AC").gives("hdu2/two (submit.cpp)", "WA");
    fixture.write("problems/hdu2/submit.cpp", "int main() { constexpr int modern = 0; }\n");
    fixture.xtask("samples").gives("hdu2/submit.cpp", "FAIL").says("does not compile");
}

#[test]
fn a_tolerance_that_accepts_anything_is_warned_about() {
    let fixture = Fixture::new("tolerance");
    for (tolerance, warns) in [("1e6", true), ("1", true), ("0.5", false)] {
        let metadata = format!("{LIMITS}\ncompare = 'float'\ntolerance = {tolerance}");
        fixture.problem("lenient", &metadata, ECHO).case("lenient", "a", "1.5", "1.5");
        assert_eq!(fixture.xtask("samples lenient").passes().stderr.contains("`tolerance`"), warns);
    }
}
