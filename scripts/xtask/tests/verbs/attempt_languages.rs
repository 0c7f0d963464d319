//! `cargo xtask try`: each language is built as its judge builds it, and a failure says what to do.

use std::process::Command;

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome};

/// A problem whose one answer is 7, and a file to try on it.
struct Seven {
    fixture: Fixture,
    id: &'static str,
}

impl Seven {
    fn on(judge: &str, id: &'static str, limits: &str) -> Self {
        let fixture = Fixture::new(id);
        fixture.problem(id, limits, ECHO).case(id, "sample-1", "7\n", "7\n");
        fixture.replace(&format!("problems/{id}/Cargo.toml"), "luogu", judge);
        Self { fixture, id }
    }

    fn command(&self, name: &str, source: impl AsRef<[u8]>) -> Command {
        let mut command = self.fixture.write(name, source).xtask_command("try");
        command.args([self.id, name]).env_remove("CXXFLAGS");
        command
    }

    fn judge(&self, name: &str, source: impl AsRef<[u8]>) -> Outcome {
        Outcome::of(&mut self.command(name, source))
    }
}

fn cpp(top: &str, main: &str) -> String {
    format!("#include <cstdio>\n{top}\nint main() {{ {main}; }}")
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_built_in_a_standard_that_takes_it_unless_the_user_chooses() {
    let seven = Seven::on("luogu", "l_standard", LIMITS);
    let old = cpp("int concept = 7;", r#"printf("%d", concept)"#);
    seven.judge("a.cpp", &old).passes().says("compiles as C++17, but not as the usual C++20");
    seven.judge("a.cc", cpp("", r#"printf("%zu", 7uz); if consteval {} auto(1)"#)).passes();
    Outcome::of(seven.command("a.cpp", &old).env("CXXFLAGS", "-std=c++2a")).says("Verdict: CE");

    seven.fixture.write("my lib/kit.h", "#define ANSWER \"7\"");
    let with_kit = cpp("#include <kit.h>\n#ifndef ONLINE_JUDGE", "puts(ANSWER)") + "\n#endif";
    let flags = "-I'my lib' -UONLINE_JUDGE";
    Outcome::of(seven.command("a.cpp", &with_kit).env("CXXFLAGS", flags)).passes();
    Outcome::of(seven.command("a.cpp", &with_kit).env("CXX", format!("c++ {flags}"))).passes();
    let unclosed = Outcome::of(seven.command("a.cpp", "").env("CXXFLAGS", "-I'my"));
    assert!(unclosed.error().contains("CXXFLAGS"));
    let c = "#include <math.h>\n#include <stdio.h>\n\
             int main() { double new; scanf(\"%lf\", &new); printf(\"%g\", exp(log(new))); }";
    seven.judge("a.c", c).passes();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn each_judge_has_its_own_defines_and_way_of_comparing() {
    let only_if = |condition| cpp("", &format!("\n#if {condition}\nputs(\"7\")\n#endif\n"));
    Seven::on("cses", "l_cses", LIMITS).judge("a.cpp", only_if("!ONLINE_JUDGE")).passes();

    let atcoder = Seven::on("atcoder", "l_atcoder", LIMITS);
    atcoder.judge("a.cpp", only_if("ONLINE_JUDGE && ATCODER")).passes();
    atcoder.judge("a.rs", "#[cfg(atcoder)]\nfn main() { println!(\"7\") }").passes();
    atcoder.fixture.xtask("bundle l_atcoder --source a.rs").passes();
    let spaced = cpp("", r#"puts("\n 7")"#);
    atcoder.judge("a.cpp", &spaced).says("Verdict: WA");
    Seven::on("codeforces", "l_codeforces", LIMITS).judge("a.cpp", &spaced).passes();

    let hdu = Seven::on("hdu", "l_hdu", LIMITS);
    assert!(!hdu.judge("a.cpp", only_if("1")).passes().text.contains("may"));
    let modern = hdu.judge("a.cpp", cpp("", r#"auto seven = "7 "; puts(seven)"#));
    modern.passes().says("HDU's old compiler may refuse it").says("HDU may give PE");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_failure_names_its_cause() {
    let seven = Seven::on("luogu", "l_cause", LIMITS);
    let typos = seven.judge("a.cpp", cpp("", "one;\ntwo;\nthree;\nfour;\nfive"));
    assert!(!typos.says("a.cpp:3:").says("three").says("... and 2 more").text.contains("four"));
    seven.judge("a.cpp", "#include <atcoder/missing>").says("advice: download the AtCoder Library");

    let unused = "int answer() { puts(\"8\"); }";
    seven.judge("a.cpp", cpp(unused, "puts(\"6\")")).fails().says("a.cpp:2:").says("return-type");
    assert!(!seven.judge("a.cpp", cpp(unused, "puts(\"7\")")).passes().text.contains("warn"));
    let long_name = "a".repeat(150) + ".cpp";
    seven.judge(&long_name, cpp("#include <cassert>", "assert(1 > 2)")).says("1 > 2");

    let report = r#"for (int i = -99; i < 99; i++) fputs(i ? "noise\n" : "ERROR: AddressSanitizer\n", stderr)"#;
    seven.judge("a.cpp", cpp("", &format!("{report}; return 1"))).says("AddressSanitizer");
    if cfg!(target_os = "linux") {
        let huge = cpp("char memo[1LL << 47];", "return memo[getchar()]");
        seven.judge("a.cpp", huge).says("global arrays take 134217728 MB").says("Verdict: MLE");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_room_for_its_runtime_and_the_judges_stack() {
    let seven = Seven::on("hdu", "l_java", "time-limit-ms = 20000\nmemory-limit-mb = 32");
    let java = |main: &str| {
        format!(
            "\u{feff}public class Brave {{\r\n\
             static int depth(int n) {{ return n == 0 ? 0 : 1 + depth(n - 1); }}\r\n\
             public static void main(String[] args) {{ {main}; }} }}"
        )
    };
    let deep =
        "System.out.println(new java.util.Scanner(System.in).nextInt() * 200000 / depth(200000))";
    seven.judge("my try.java", java(deep)).passes().says("class Brave named Main");
    seven
        .judge("a.java", java("main(new String[args.length + 1 + 0 / (99 - args.length)])"))
        .says("ArithmeticException")
        .says("Verdict: RE");
    seven.judge("a.java", java("long[] a = new long[1 << 24]")).says("Verdict: MLE");
    seven.judge("a.java", java("nonsense()")).says("a.java:3:").says("Verdict: CE");
}

#[test]
#[ignore = "needs Python"]
fn python_gets_no_help_from_the_environment_and_advice_from_us() {
    let seven = Seven::on("luogu", "l_python", LIMITS);
    let unflushed = "import os\nprint(7)\nos._exit(0)";
    Outcome::of(seven.command("a.py", unflushed).env("PYTHONUNBUFFERED", "1")).says("Verdict: WA");
    seven.judge("a.py", b"print(7)\n\n# \xb2\xa9").says("save it as UTF-8").says("Verdict: CE");
    seven.judge("a.py", b"# coding: gbk\nprint(7) # \xb2\xa9").passes();
    seven.judge("a.py", "import no_such_module").says("install it here with pip");
    let slow = Outcome::of(seven.command("a.py", "while 1: pass").arg("--time-factor=0.01"));
    slow.says("Verdict: TLE").says("pypy3");
}

#[test]
#[cfg(unix)]
fn a_program_that_cannot_start_gets_no_verdict() {
    let seven = Seven::on("luogu", "l_start", LIMITS);
    for command in ["./missing", "./a.txt"] {
        let outcome = Outcome::of(seven.command("a.txt", "").args(["--command", command]));
        assert!(outcome.error().contains("cannot be started") && outcome.stdout.is_empty());
    }
    Outcome::of(seven.command("a.txt", "exit 127").arg("--command=sh")).says("Verdict: RE");
}
