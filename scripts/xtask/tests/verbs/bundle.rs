//! `cargo xtask bundle`. What goes into the file is tested in the `bundle` crate.

use std::fs::{self, File};
use std::path::Path;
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
#[ignore = "builds programs"]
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
#[ignore = "builds programs"]
fn a_failure_leaves_the_output_file_alone() {
    let fixture = workspace("bundle-fails");
    fixture.xtask("bundle echo --output out.rs --no-check").passes();
    let old = fixture.case("echo", "wrong", "8\n", "9\n").read("out.rs");
    let fails_with = |words: &str, parts: &[&str]| {
        let outcome = fixture.xtask(words);
        assert!(!outcome.passed && outcome.stdout.is_empty(), "{}", outcome.text);
        parts.iter().for_each(|part| _ = outcome.says(part));
        assert_eq!(fixture.read("out.rs"), old);
    };
    fails_with("bundle echo -o out.rs", &["echo/wrong", "WA", "8", "9"]);
    fails_with("bundle echo -o out.rs --judge uva", &["unknown judge"]);
    fails_with("bundle echo -o out.rs --lang cpp", &["no submit.cpp"]);
    fails_with("bundle echo -o out.rs --rustc no-such-rustc", &["cannot run no-such-rustc"]);
    fails_with("bundle echo --no-check -o problems/echo/src/main.rs", &["bundle's source"]);
    fixture.problem("echo", LIMITS, "let x: u8 = \"text\";");
    fails_with("bundle echo --output out.rs --no-check", &["does not compile", "mismatched types"]);

    fixture.problem("echo", LIMITS, ECHO);
    assert_eq!(fixture.xtask("bundle echo --output out.rs --no-check").passes().stdout, "");
    assert_eq!(fixture.read("out.rs"), fixture.read("problems/echo/src/main.rs"));
}

const CPP: &str = "#include <cstdio>\nint main() { std::puts(\"7\"); }\n";

/// Adds `brave`, a problem of HDU's.
fn with_cpp(name: &str) -> Fixture {
    let fixture = workspace(name);
    fixture.problem("brave", LIMITS, ECHO).replace("problems/brave/Cargo.toml", "luogu", "hdu");
    fixture.write("problems/brave/submit.cpp", CPP);
    fixture
}

#[test]
#[ignore = "builds programs"]
fn only_an_unchanged_output_is_replaced() {
    let (fixture, outside) = (with_cpp("bundle-keeps"), Fixture::temporary());
    let bundle = |id: &str, path: &Path| {
        Outcome::of(fixture.xtask_command(&format!("bundle {id} --no-check -o")).arg(path))
    };
    for path in [fixture.root.join("target/submit"), outside.root.join("submit")] {
        for id in ["echo", "brave"] {
            bundle(id, &path).passes();
            let output = fs::read_to_string(&path).unwrap();
            for theirs in [format!("{output}// mine\n"), "mine".to_owned()] {
                fs::write(&path, &theirs).unwrap();
                bundle("brave", &path).says(&format!("{} is kept", path.display())).error();
                assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
            }
            fs::write(&path, output).unwrap();
        }
    }
    fs::remove_dir_all(fixture.root.join("target")).unwrap();
    fixture.write("problems/brave/submit.cpp", "// newer");
    for name in ["submit", "empty"] {
        bundle("brave", &outside.write("empty", "").root.join(name)).passes();
        assert_eq!(outside.read(name), "// newer");
    }
}

#[test]
#[ignore = "builds programs"]
#[cfg(unix)]
fn a_link_stays_a_link_and_standard_output_is_added_to() {
    let fixture = with_cpp("bundle-links");
    let bundle = |path| fixture.xtask_command(&format!("bundle brave --no-check -o {path}"));
    std::os::unix::fs::symlink("real.cpp", fixture.root.join("link.cpp")).unwrap();
    Outcome::of(&mut bundle("link.cpp")).passes();
    assert_eq!(fixture.read("real.cpp"), CPP);

    fixture.write("real.cpp", "mine");
    Outcome::of(&mut bundle("link.cpp")).says("link.cpp is kept").error();
    let log = File::options().append(true).open(fixture.root.join("real.cpp")).unwrap();
    Outcome::of(bundle("/dev/stdout").stdout(log)).passes();
    assert_eq!(fixture.read("link.cpp"), format!("mine{CPP}"));
}

#[test]
#[ignore = "builds programs"]
fn a_folder_gets_each_judges_file_and_keeps_the_users() {
    let fixture = with_cpp("bundle-folder");
    let names_after = |folder: &str, flags: &str| {
        fixture.xtask(&format!("bundle --all --no-check --out-dir {folder} {flags}")).passes();
        let entries = fs::read_dir(fixture.root.join(folder)).unwrap();
        let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name()));
        names.sort();
        names
    };
    assert_eq!(names_after("usual", ""), ["brave.cpp", "echo.rs"]);
    assert_eq!(names_after("cses", "--judge cses"), ["brave.rs", "echo.rs"]);
    assert_eq!(names_after("cpp", "--lang cpp"), ["brave.cpp"]);

    let paths = ["usual/brave.cpp", "usual/echo.rs"];
    paths.iter().for_each(|path| _ = fixture.write(path, "mine"));
    let outcome = fixture.xtask("bundle --all --no-check --out-dir usual");
    outcome.fails().says("brave.cpp is kept").says("echo.rs is kept");
    assert_eq!(paths.map(|path| fixture.read(path)), ["mine"; 2]);
}

#[test]
#[ignore = "builds programs"]
fn a_file_in_the_wrong_language_is_never_written() {
    let fixture = with_cpp("bundle-language");
    fixture.write("mine.rs", "fn main() {}");
    for (words, cause) in [
        ("echo --judge poj -o out/a", "POJ takes no Rust, and echo has no submit.cpp"),
        ("brave --source mine.rs -o out/a", "HDU takes no Rust"),
        ("echo --source mine.rs --lang cpp -o out/a", "--source is for Rust"),
        ("echo -o out/a.CPP", "would hold Rust"),
        ("brave --lang rust -o out/a.cc", "would hold Rust"),
        ("brave -o out/a.rs", "would hold C++"),
    ] {
        fixture.xtask(&format!("bundle {words}")).says(cause).error();
        assert!(!fixture.root.join("out").exists(), "{words}");
    }
    fixture.xtask("bundle echo --lang cpp --out-dir out").fails().says("no submit.cpp");
    fixture.xtask("bundle brave --source mine.rs --lang rust --no-check").passes();
}

#[test]
#[ignore = "builds programs"]
fn a_judge_without_rust_gets_the_cpp_file() {
    let fixture = workspace("bundle-cpp");
    fixture.write("problems/echo/submit.cpp", CPP);
    let rust = fixture.xtask("bundle echo --judge hdu --lang rust --no-check");
    rust.passes().says(ECHO).says("HDU takes no Rust");

    let outcome = fixture.xtask("bundle echo --judge hdu");
    assert_eq!(outcome.passes().stdout, CPP);
    outcome.says("G++");
    if !outcome.text.contains("no C++ compiler") {
        assert!(!fixture.case("echo", "2", "8\n", "8\n").xtask("bundle echo --lang cpp").passed);
    }
}

#[test]
#[ignore = "builds programs"]
fn an_unfinished_problem_stops_no_other() {
    let fixture = workspace("bundle-all");
    fixture.problem("broken", LIMITS, "let").problem("fresh", LIMITS, "");
    let outcome = fixture.xtask("bundle --all --out-dir out");
    assert!(!outcome.passed);
    outcome.says("1 of 3 problems failed: broken").says("no cases in testdata/fresh");

    let entries = fs::read_dir(fixture.root.join("out")).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["echo.rs", "fresh.rs"]);
}

#[test]
#[ignore = "slow"]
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
