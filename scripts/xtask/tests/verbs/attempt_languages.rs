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
fn each_judges_compiler_has_its_own_dialect() {
    let [hdu, luogu, atcoder] =
        [("hdu", "l_windows"), ("luogu", "l_patched"), ("atcoder", "l_new")]
            .map(|(judge, id)| Seven::on(judge, id, LIMITS));
    let windows = r#"__int64 n; scanf("%I64d", &n); printf("%I64d", (n << 32) / HIGH)"#;
    hdu.fixture.write("kit.h", "#define HIGH (1LL << 32)");
    hdu.judge("a\"b.cpp", format!("\u{feff}{}", cpp("#include \"kit.h\"", windows))).passes();
    hdu.judge("a.cpp", cpp("", windows)).says("a.cpp:3:").says("Verdict: CE");
    hdu.judge("a.c", "#include <stdio.h>\nint main() { char s[9]; puts(gets(s)); }").passes();
    atcoder.judge("a.cpp", cpp("", r#"printf("%I64d", 7LL)"#)).fails().says("write `%lld`");

    let prose = cpp("#if 0\n先手必胜。\n#endif", r#"puts("7")"#);
    hdu.judge("a.cpp", &prose).passes();
    luogu.judge("a.cpp", &prose).passes();
    atcoder.judge("a.cpp", &prose).says("put prose in a comment").says("Verdict: CE");

    let tuned = |condition| {
        cpp(&format!("#if {condition}\n#pragma GCC optimize(3)\n#endif"), r#"puts("7")"#)
    };
    luogu.judge("a.cpp", tuned("1")).says("#pragma GCC optimize(3)").says("Verdict: CE");
    luogu.judge("a.cpp", tuned("!ONLINE_JUDGE")).passes();
    atcoder.judge("a.cpp", tuned("1")).passes();
}

#[test]
#[ignore = "needs a C++ compiler and Python"]
fn a_forgotten_file_takes_the_blame_and_a_guarded_one_does_not() {
    let seven = Seven::on("luogu", "l_files", LIMITS);
    let (reopen, add_one) =
        (r#"freopen("in.txt", "r", stdin);"#, r#"int n = 0; scanf("%d", &n); printf("%d", n + 1)"#);
    let forgotten = seven.judge("a.cpp", cpp("", &format!("{reopen}\n{add_one}")));
    assert!(
        !forgotten
            .fails()
            .says("your code opens a file")
            .says("freopen")
            .text
            .contains("input file:")
    );
    seven.judge("a.py", "print(open('in.txt').read())").says("your code opens a file");
    for (name, guarded) in [
        ("a.cpp", cpp("", &format!("\n#ifndef ONLINE_JUDGE\n{reopen}\n#endif\nputs(\"8\")"))),
        (
            "a.py",
            "import os\nif os.path.exists('a'): open('a')\nprint(int(input()) // 0)".to_owned(),
        ),
    ] {
        assert!(!seven.judge(name, guarded).fails().text.contains("advice"));
    }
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
    let in_a_thread = "new Thread(() -> System.out.println(new long[1 << 24].length)).start()";
    seven.judge("a.java", java(in_a_thread)).says("Verdict: MLE");
    seven.judge("a.java", java("nonsense()")).says("a.java:3:").says("Verdict: CE");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_started_in_the_class_that_a_judge_would_start() {
    let seven = Seven::on("codeforces", "l_class", LIMITS);
    let class = |name: &str, main: &str| {
        format!("class {name} {{ public static void main(String[] args) {{ {main}; }} }}\n")
    };
    let as_on_a_judge = r#"System.out.println(String.format("%.1f", .5).equals("0.5") ? 7 : 8)"#;
    let (right, generator) = (class("Solution", as_on_a_judge), class("Gen", ""));
    let caller = "class Debug { void run() { Solution.main(new String[0]); } }";
    Outcome::of(seven.command("a.java", right.clone() + caller).env("LC_ALL", "de_DE.UTF-8"))
        .passes();
    seven.judge("Solution.java", generator.clone() + &right).passes();
    seven.judge("a.java", generator + &right).says("Gen and Solution each have a main").fails();
    seven
        .judge("a.java", format!("package practice;\n{right}"))
        .says("`package` line")
        .says("Verdict: CE");
    let newer = seven.judge("a.java", "class Main { void main() { System.out.println(7); } }");
    newer.says(if newer.passed { "Java may be too old" } else { "needs Java 25" });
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
    seven.fixture.write("random.py", "").write("token.py", "raise SystemExit(1)");
    let salted = "import random\nprint(random.randint(7, 7))";
    seven.judge("a.py", salted).passes();
    seven.judge("random.py", salted).passes();
    Outcome::of(seven.command("a.py", salted).arg("--command=python3")).passes();
    seven.judge("mine.py", "\n1 / 0").says("File \"mine.py\", line 2");
    let on_atcoder = "import os\nprint(7 if os.environ.get('ATCODER') == '1' else 8)";
    Seven::on("atcoder", "l_variable", LIMITS).judge("a.py", on_atcoder).passes();
    Outcome::of(seven.command("a.py", on_atcoder).env("ATCODER", "1")).says("Verdict: WA");
    let hasty = Seven::on("luogu", "l_hasty", "time-limit-ms = 200\nmemory-limit-mb = 256");
    hasty.judge("a.py", "while 1: pass").says("Verdict: TLE").says("pypy3");
}

#[test]
#[ignore = "builds programs"]
#[cfg(unix)]
fn a_program_that_cannot_start_gets_no_verdict() {
    let seven = Seven::on("luogu", "l_start", LIMITS);
    for command in ["./missing", "./a.txt"] {
        let outcome = Outcome::of(seven.command("a.txt", "").args(["--command", command]));
        assert!(outcome.error().contains("cannot be started") && outcome.stdout.is_empty());
    }
    Outcome::of(seven.command("a.txt", "exit 127").arg("--command=sh")).says("Verdict: RE");
}

#[test]
#[ignore = "builds problems"]
fn read_value_waits_in_a_dialogue_only_where_the_judge_has_proconio() {
    let attempt = "use proconio::read_value; fn main() { println!(\"{}\", read_value!(u8)) }";
    let echo = r#".interactor("echo", |_, _, it| { it.send("7"); it.word().map(drop) })"#;
    let on = |judge, id| {
        let seven = Seven::on(
            judge,
            id,
            "time-limit-ms = 1000\nmemory-limit-mb = 256\ncompare = 'interactor'",
        );
        seven.fixture.suite(id, echo);
        seven
    };
    on("codeforces", "l_bundled").judge("a.rs", attempt).passes();
    let atcoder = on("atcoder", "l_provided");
    atcoder.judge("a.rs", attempt).fails().says("TLE").says("a first `read_value!` waits");
    let broken = attempt.replace("read_value", "read_value_interactive");
    atcoder.judge("a.rs", broken).fails().says("CE").says("use `common::read_value!`");
}
