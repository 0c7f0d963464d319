//! `cargo xtask bundle`. What goes into the file is tested in the `bundle` crate.

use std::fs::File;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome, REAL_TARGET, repository, xtask_program};

const URL: &str = "https://www.luogu.com.cn/problem/P1";

/// A workspace with the problem `echo`, which prints its input.
fn workspace(name: &str) -> Fixture {
    let fixture = Fixture::new(name);
    fixture
        .problem("echo", &format!("{LIMITS}\nurl = '{URL}'"), ECHO)
        .case("echo", "1", "7\n", "7\n");
    fixture
}

#[test]
fn stdout_is_the_file_and_stderr_says_how_to_submit_it() {
    let fixture = workspace("bundle-prints");
    let outcome = fixture.xtask("bundle ECHO");
    let expected = format!("// {URL}\n{}", fixture.read("problems/echo/src/main.rs"));
    assert_eq!(outcome.passes().stdout, expected);
    let size = format!("echo: {} bytes", expected.len());
    outcome
        .says(&size)
        .says("passes 1 case")
        .says(&format!("Problem: {URL}"))
        .says("O2")
        .says("AI-generated");

    let elsewhere = fixture.xtask("bundle echo --judge cses --no-check");
    elsewhere.passes().says("CSES").says("edition 2021").says("cases not run");
    elsewhere.says("The judge has the older rustc 1.75.0");
    assert!(!elsewhere.text.contains("AI-generated"));
}

#[test]
fn a_failure_leaves_the_output_file_alone() {
    let fixture = workspace("bundle-fails");
    fixture.write("out.rs", "old").case("echo", "wrong", "8\n", "9\n");
    let fails_with = |words: &str, parts: &[&str]| {
        let outcome = fixture.xtask(words);
        assert!(!outcome.passed && outcome.stdout.is_empty(), "{}", outcome.text);
        parts.iter().for_each(|part| _ = outcome.says(part));
        assert_eq!(fixture.read("out.rs"), "old");
    };
    fails_with("bundle echo -o out.rs", &["echo/wrong", "WA", "8", "9"]);
    fails_with("bundle echo -o out.rs --judge uva", &["unknown judge"]);
    fails_with("bundle echo -o out.rs --lang cpp", &["no submit.cpp"]);
    fails_with("bundle echo -o out.rs --rustc no-such-rustc", &["cannot run no-such-rustc"]);
    fails_with("bundle echo --no-check -o problems/echo/src/main.rs", &["own files"]);
    fixture.problem("echo", LIMITS, "let x: u8 = \"text\";");
    fails_with("bundle echo -o out.rs --no-check", &["does not compile", "mismatched types"]);

    fixture.problem("echo", LIMITS, ECHO);
    assert_eq!(fixture.xtask("bundle echo -o out.rs --no-check").passes().stdout, "");
    assert!(fixture.read("out.rs").contains(ECHO));
}

#[test]
fn a_judge_without_rust_gets_the_cpp_file() {
    let fixture = workspace("bundle-cpp");
    let cpp = "#include <cstdio>\nint main() { std::puts(\"7\"); }\n";
    fixture.write("problems/echo/submit.cpp", cpp);
    let rust = fixture.xtask("bundle echo --judge hdu --no-check");
    rust.passes().says(ECHO).says("needs C++").says("--lang cpp");

    let outcome = fixture.xtask("bundle echo --judge hdu --lang cpp");
    assert_eq!(outcome.passes().stdout, cpp);
    outcome.says("G++");
    if !outcome.text.contains("no C++ compiler") {
        assert!(!fixture.case("echo", "2", "8\n", "8\n").xtask("bundle echo --lang cpp").passed);
    }
}

#[test]
fn an_unfinished_problem_stops_no_other() {
    let fixture = workspace("bundle-all");
    fixture.problem("broken", LIMITS, "let").problem("fresh", LIMITS, "");
    fixture.write("problems/fresh/submit.cpp", "int main() {}\n");
    let outcome = fixture.xtask("bundle --all --out-dir out");
    assert!(!outcome.passed);
    outcome.says("1 of 3 problems failed: broken").says("no cases in testdata/fresh");

    let entries = std::fs::read_dir(fixture.root.join("out")).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["echo.rs", "fresh.cpp", "fresh.rs"]);
}

#[test]
fn a_file_of_no_problem_is_short_unless_it_needs_all_of_proconio() {
    let fixture = Fixture::temporary();
    let bundle = |fields: &str| {
        let main = format!(
            "use proconio::{{input, marker::Chars, read_value}};
             fn main() {{
                 input! {{ {fields} }}
                 let (word, lost) = (read_value!(Chars), !common::nim::is_win(heaps));
                 println!(\"{{lost}} {{}} {{}}\", word.len(), proconio::is_stdin_empty());
             }}"
        );
        let source = fixture.write("mine.rs", main).root.join("mine.rs");
        let mut xtask = Command::new(xtask_program());
        xtask.args(["bundle", "--judge=codeforces", "--source"]).arg(source);
        let outcome = Outcome::of(xtask.current_dir(repository()));
        assert!(!outcome.passes().says("no problem was named").text.contains("warning:"));
        fixture.write("bundle.rs", &outcome.stdout);
        Outcome::of(&mut fixture.command("rustc", "--edition=2024 bundle.rs")).passes();
        outcome.stdout
    };
    let run = |input: &str| {
        let input = File::open(fixture.write("input", input).root.join("input")).unwrap();
        Outcome::of(Command::new(fixture.root.join("bundle")).stdin(input))
    };
    let _turn = REAL_TARGET.lock();
    assert!(!bundle("n: usize, heaps: [u64; n]").contains("Permission is hereby granted"));
    assert_eq!(run("\u{feff}3\r\n1 2 3\r\nnim\r\n\x1a").stdout, "true 3 true\n");
    assert_eq!(run("3\n1 2").fails().stdout, "");
    assert!(bundle("heaps: [u64]").contains("Permission is hereby granted"));
    assert_eq!(run("2\n1 2\nkayles\n7").stdout, "false 6 false\n");
}

#[test]
#[ignore = "builds a problem twice"]
fn a_problem_packaged_with_common_installs_and_runs_elsewhere() {
    let fixture = Fixture::temporary();
    let mut package = fixture.command(env!("CARGO"), "package --allow-dirty --no-verify");
    Outcome::of(package.args(["-pcommon", "-pp2197"]).current_dir(repository())).passes();
    for name in ["common-0.1.1", "p2197-0.1.0"] {
        Outcome::of(&mut fixture.command("tar", &format!("xf target/package/{name}.crate")))
            .passes();
    }
    let patch = "--config patch.crates-io.common.path='common-0.1.1'";
    fixture.cargo(&format!("install --debug --root . --path p2197-0.1.0 {patch}")).passes();
    let sample = File::open(repository().join("testdata/p2197/sample-1.in")).unwrap();
    let answers = Outcome::of(Command::new(fixture.root.join("bin/p2197")).stdin(sample));
    assert_eq!(Vec::from_iter(answers.passes().stdout.lines()), ["No", "Yes"]);
}
