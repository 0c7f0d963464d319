//! `cargo xtask try`: the languages, and what is left behind.

use std::fs;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome, REAL_TARGET, repository, xtask_program};

fn echo(id: &str, limits: &str) -> Fixture {
    let fixture = Fixture::new(id);
    fixture.problem(id, limits, ECHO).case(id, "sample-1", "7\n", "7\n");
    fixture
}

fn judge(fixture: &Fixture, id: &str, name: &str, source: &str) -> Outcome {
    Outcome::of(fixture.write(name, source).xtask_command("try").args([id, name]))
}

#[test]
fn what_cannot_be_run_is_refused_in_one_line() {
    let fixture = echo("f_refused", LIMITS);
    fixture
        .write("a.java", "")
        .write("a.go", "")
        .write("a.cpp", "")
        .write("a.py", "")
        .write("wide.py", b"\xff\xfe1\0");
    for (words, cause) in [
        ("gone.rs", "there is no file gone.rs"),
        ("a.go", "run it with --command"),
        ("a.java", "cannot run javac"),
        ("wide.py", "not text in UTF-8"),
        ("a.cpp", "no C++ compiler"),
        ("a.py", "cannot run python"),
    ] {
        let mut command = fixture.xtask_command(&format!("try f_refused {words}"));
        assert!(
            Outcome::of(command.env("PATH", "").env_remove("CXX")).error().contains(cause),
            "{words}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_rust_file_may_have_any_name_and_any_edition_of_its_judge() {
    let fixture = echo("f_rust", LIMITS);
    let name = "my dir/1.try v2.rs";
    judge(&fixture, "f_rust", name, "\u{feff}fn main() {\r\nprintln!(\"7\") }").passes();
    let old = "fn main() { let gen = 7; println!(\"{gen}\") }";
    judge(&fixture, "f_rust", name, old)
        .says("needs edition 2021")
        .says("`gen`")
        .says("Verdict: CE");
    fixture.replace("problems/f_rust/Cargo.toml", "luogu", "codeforces");
    judge(&fixture, "f_rust", name, old).passes().says("compiles as edition 2021, but not as");
    let outcome = judge(&fixture, "f_rust", name, "fn main() {\nlet x: u8 = \"\"; }");
    outcome.fails().says("1.try v2.rs:2:").says("mismatched types").says("Verdict: CE");
    let unused = "fn main() { let seven = 7; println!(\"8\") }";
    judge(&fixture, "f_rust", name, unused).says("Verdict: WA").says("unused variable: `seven`");
}

#[test]
#[ignore = "needs a C++ compiler and Python"]
fn modern_cpp_and_python_run_and_their_errors_name_the_line() {
    let fixture = echo("f_languages", LIMITS);
    let modern = "#include <bits/stdc++.h>\nint main() { auto [a, b] = std::pair(3, 4); std::cout << a + b; }";
    judge(&fixture, "f_languages", "a b.c.CPP", modern).passes();
    judge(&fixture, "f_languages", "a b.c.py", "open('litter', 'w')\nprint(input())").passes();
    assert!(!fixture.root.join("litter").exists());
    judge(&fixture, "f_languages", "a.cpp", "\nnonsense")
        .fails()
        .says("a.cpp:2:")
        .says("Verdict: CE");
    judge(&fixture, "f_languages", "a.py", "\nprint(")
        .fails()
        .says("a.py\", line 2")
        .says("Verdict: CE");
    judge(&fixture, "f_languages", "a.py", "1 / 0")
        .fails()
        .says("ZeroDivisionError")
        .says("Verdict: RE");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_command_is_held_to_the_limits_with_all_that_it_starts() {
    let fixture = echo("f_command", "time-limit-ms = 100\nmemory-limit-mb = 16");
    let run = |command: &str, words: &str| {
        Outcome::of(
            fixture.xtask_command(&format!("try f_command {words}")).args(["--command", command]),
        )
    };
    fixture.write("a'b;.sh", "cat");
    run("sh", "a'b;.sh --time-factor 100").passes();
    run("sleep 600; cat", "").says("Verdict: TLE");
    run("sh -c 'while :; do :; done'; cat", "").says("Verdict: TLE");
    let hog = "yes | tr -d '\\n' | head -c 30000000 | sort >/dev/null; cat";
    run(hog, "--time-factor 100").says("Verdict: MLE").says("see --memory-factor");
    run(hog, "--time-factor 100 --memory-factor 16").passes();
    run("sleep 1; cat", "--time-factor 100").passes();
    run("yes | tr -d '\\n' | head -c 900000000 | sort; cat", "--time-factor 100")
        .says("Verdict: MLE");
}

#[test]
#[ignore = "builds programs"]
#[cfg(unix)]
fn a_command_gets_the_file_unless_a_word_of_it_leads_there() {
    let fixture = echo("f_named", LIMITS);
    let launcher = "[ $# = 0 ] && echo 7 || sh \"$1\"";
    fixture.write("a.sh", "echo 8 $*").write("extra.sh", launcher).write("other/a.sh", launcher);
    for command in [
        "sh extra.sh",
        "sh other/a.sh",
        "sh ./a.sh",
        "sh <a.sh;",
        "sh \"$PWD/a.sh\"",
        "sh -c 'sh a.sh'",
    ] {
        let mut xtask = fixture.xtask_command("try f_named a.sh --command");
        Outcome::of(xtask.arg(command)).says(">8\n");
    }
}

#[test]
#[cfg(unix)]
fn a_commands_paths_hold_where_the_problem_has_named_files() {
    let fixture = echo("f_paths", &format!("{LIMITS}\ninput-file = 'in.txt'"));
    fixture.write("my dir/a.sh", "cat $1").write("in.txt", "8").write("log", "mine");
    let mut xtask = fixture.xtask_command("try f_paths --command");
    Outcome::of(xtask.arg("sh 'my dir/a.sh' in.txt 2>log")).passes();
    assert_eq!(fixture.read("log"), "mine");
}

#[test]
#[ignore = "builds programs"]
#[cfg(unix)]
fn bytes_go_both_ways_as_they_are() {
    let fixture = echo("f_bytes", LIMITS);
    let run = |command| Outcome::of(fixture.xtask_command("try f_bytes --command").arg(command));
    run(r"printf '\377\3767\0'").says("the output is in UTF-16").says("Verdict: WA");
    run("true").says("the output is empty");
    for end in ["in", "out"] {
        fixture.write(&format!("testdata/f_bytes/sample-2.{end}"), b"caf\xe9\n");
    }
    run("cat").passes().gives("f_bytes/sample-2", "AC");
    run(r"LC_ALL=C tr '\351' '\350'").gives("f_bytes/sample-2", "WA");
    fixture.xtask("try f_bytes --command cat --input testdata/f_bytes/sample-2.in").passes();
    fixture.suite("f_bytes", "").xtask("cases f_bytes --out-dir a").passes();
    assert_eq!(fs::read(fixture.root.join("a/02-sample-2.in")).unwrap(), b"caf\xe9\n");
}

#[test]
#[ignore = "builds programs"]
#[cfg(unix)]
fn an_interruption_leaves_no_file_and_no_process() {
    let fixture = echo("f_signal", LIMITS);
    // A compiler that makes a temporary file, tells its process id, and never ends.
    let compiler = "[ $1 = -x ] || exit 0; touch $TMPDIR/litter; echo $$ >pid; exec sleep 600";
    fixture.write("compiler.sh", compiler).write("a.cpp", "");
    let temporary = fixture.root.join("temporary");
    fs::create_dir(&temporary).unwrap();
    let kill = |signal, pid: &str| {
        Outcome::of(Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")])).passed
    };
    for signal in ["INT", "TERM"] {
        let mut command = fixture.write("pid", "").xtask_command("try f_signal a.cpp");
        let mut judge =
            command.env("CXX", "sh compiler.sh").env("TMPDIR", &temporary).spawn().unwrap();
        crate::samples_limits::eventually("no compiler started", 600, || {
            !fixture.read("pid").is_empty()
        });
        assert!(kill(signal, &judge.id().to_string()));
        assert!(!judge.wait().unwrap().success());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        assert!(!kill("0", fixture.read("pid").trim()), "the compiler survived");
    }

    // Cargo builds a Rust attempt in the shared target folder.
    fixture.write(
        "rustc.sh",
        format!(
            "#!/bin/sh\n[ $CARGO_BIN_NAME ] || exec \"$@\"\n{}",
            "\"$@\"; echo $CARGO_BIN_NAME >$NAME_FILE; exec sleep 600"
        ),
    );
    Outcome::of(&mut fixture.command("chmod", "+x rustc.sh")).passes();
    let target = fixture.root.join("own-target");
    let mut command =
        fixture.write("name", "").write("a.rs", "fn main() {}").xtask_command("try f_signal a.rs");
    command.env("RUSTC_WRAPPER", fixture.root.join("rustc.sh")).env("CARGO_TARGET_DIR", &target);
    let mut judge = command.env("NAME_FILE", fixture.root.join("name")).spawn().unwrap();
    crate::samples_limits::eventually("rustc never ran", 600, || !fixture.read("name").is_empty());
    let is_left = || fixture.files().keys().any(|path| path.to_string_lossy().contains("/attempt"));
    assert!(is_left() && kill("INT", &judge.id().to_string()));
    assert!(!judge.wait().unwrap().success() && !is_left());
}

fn in_the_real_workspace(arguments: &[&str], file: &Path) -> Outcome {
    let mut xtask = Command::new(xtask_program());
    Outcome::of(xtask.args(arguments).arg(file).current_dir(repository()))
}

#[test]
#[ignore = "builds problems"]
fn a_rust_attempt_may_use_the_four_crates() {
    let source = "use itertools::Itertools;
        fn main() {
            proconio::input! { games: [[u64]] }
            let words: rustc_hash::FxHashMap<_, _> = [(true, \"Yes\"), (false, \"No\")].into_iter().collect();
            println!(\"{}\", games.into_iter().map(|game| words[&common::nim::is_win(game)]).join(\"\\n\"));
        }";
    let fixture = Fixture::temporary();
    let file = fixture.write("my nim.v2.rs", source).root.join("my nim.v2.rs");
    let _turn = REAL_TARGET.lock();
    // A full run would count in the progress of whoever runs the tests.
    let sample = "--input=testdata/p2197/sample-1.in";
    in_the_real_workspace(&["try", "p2197", "--time-factor=20", sample], &file).passes();
    let bundled = in_the_real_workspace(&["bundle", "p2197", "--source"], &file);
    assert!(bundled.passes().says("passes").stdout.contains(source));

    for id in ["p2197", "abc297_g"] {
        let mut bundle = Command::new(xtask_program());
        let bundle = Outcome::of(bundle.args(["bundle", id]).current_dir(repository()));
        let sample = format!("--input=testdata/{id}/sample-1.in");
        fixture.write("my nim.v2.rs", &bundle.passes().stdout);
        in_the_real_workspace(&["try", id, "--time-factor=20", &sample], &file).passes();
    }
}
