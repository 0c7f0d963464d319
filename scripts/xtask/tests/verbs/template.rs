//! New problems, built for real.

use serde_json::json;

use crate::adding::{full, import, lift_time_limit, payload};

const AWKWARD_TITLE: &str =
    "\"Nim\" \\ '''\n[lib]\r<script>alert(1)</script> */ \u{202e}| $x$ {{#include x}}";

#[test]
#[ignore = "builds problems"]
fn the_templates_are_tidy_and_bundle_at_once() {
    let fixture = full();
    fixture.xtask("new fresh").passes();
    ["fresh", "acwing891"].iter().for_each(|id| lift_time_limit(&fixture, id));
    // The pages state the limits.
    fixture.xtask("index").passes();
    let mut interactive = payload(AWKWARD_TITLE, "https://cses.fi/problemset/task/1", &[("1", "")]);
    interactive["interactive"] = true.into();
    import(&fixture, &interactive);

    fixture.cargo("fmt --check -p fresh -p cses1").passes();
    fixture.cargo("clippy --locked -p fresh -p cses1 --all-targets -- -D warnings").passes();
    fixture.xtask("bundle fresh").passes().says("fn main()");
    lift_time_limit(fixture.case("cses1", "a", "1", ""), "cses1");
    fixture.cargo("test -p cses1").fails().says("write the interactor");

    // The parts work as soon as they are turned on.
    fixture.replace("problems/fresh/tests/judge.rs", "// .", ".");
    fixture.case("fresh", "sample-1", "2\n3 3\n", "No\n");
    fixture.cargo("test -p fresh").passes().says("6 passed");

    fixture.write("problems/fresh/src/main.rs", "fn main( {");
    fixture.write("problems/fresh/tests/judge.rs", "fn main( {");
    fixture.xtask("samples acwing891").passes();
    fixture.xtask("bundle acwing891 --lang rust").passes();
    fixture.xtask("show acwing891").passes();
    fixture.xtask("list").passes().says("fresh");
    fixture.xtask("index --check").passes();
}

/// Prints its input's first line, with a line break for each `/`.
const ECHO: &str = r#"fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", line.replace('/', "\n"));
}"#;

const CHECKER: &str = r#".checker(|_, expected, actual| {
    if expected.len() == actual.len() { Ok(()) } else { Err("another length".into()) }
})"#;

const INTERACTOR: &str = r#".interactor("once", |input, expected, solution| {
    solution.send(input.trim());
    if expected.contains(&solution.receive()?) { Ok(()) } else { Err("not offered".into()) }
})"#;

#[test]
#[ignore = "builds problems"]
fn a_new_problem_chooses_any_comparison() {
    let fixture = full();
    fixture.xtask("new echo").passes();
    lift_time_limit(&fixture, "echo");
    fixture.write("problems/echo/src/main.rs", ECHO);
    fixture.write("testdata/echo/a.out", "1 2\n");
    let [manifest, tests] = ["problems/echo/Cargo.toml", "problems/echo/tests/judge.rs"];
    let template = fixture.read(manifest);
    let run_all = || {
        [fixture.cargo("test -p echo"), fixture.xtask("samples echo"), fixture.xtask("bundle echo")]
    };

    for (compare, rules, right, wrong) in [
        ("\"lines\"", "", "1 2 ", "1/2"),
        ("\"tokens\"", "", "1/2", "1 2.0"),
        ("\"float\"\ntolerance = 1e-3", "", "1 2.0005", "1 2.01"),
        ("\"checker\"", CHECKER, "2 1", "1 22"),
        ("\"interactor\"", INTERACTOR, "2", "3"),
    ] {
        fixture.write(manifest, template.replace("\"lines\"", compare));
        if !rules.is_empty() {
            let main =
                format!("fn main() -> std::process::ExitCode {{ judge::suite!(){rules}.run() }}");
            fixture.write(tests, main);
        }
        fixture.write("testdata/echo/a.in", right);
        run_all().iter().for_each(|outcome| _ = outcome.passes());
        fixture.write("testdata/echo/a.in", wrong);
        for outcome in run_all() {
            assert!(outcome.fails().text.contains("WA"), "{compare}: {}", outcome.text);
        }
    }
}

#[test]
#[ignore = "builds problems"]
fn a_problem_with_files_is_run_on_them() {
    let fixture = full();
    let mut page =
        payload("D. Files", "https://codeforces.com/contest/9002/problem/D", &[("1\n1\n", "Yes")]);
    page["input"] = json!({"type": "file", "fileName": "input.txt"});
    page["output"] = json!({"type": "file", "fileName": "output.txt"});
    assert!(import(&fixture, &page).contains("read input.txt and write output.txt"));
    lift_time_limit(&fixture, "cf9002d");
    fixture.write("input.txt", "mine");
    fixture.cargo("test -p cf9002d").passes();
    fixture.xtask("bundle cf9002d").passes().says("passes 1 case");
    fixture.write("files.py", "open('output.txt', 'w').write(open('input.txt').read() and 'Yes')");
    fixture.xtask("try cf9002d files.py").passes();

    fixture.write("problems/cf9002d/src/main.rs", "fn main() { println!(\"Yes\") }");
    fixture.xtask("samples cf9002d").fails().says("WA").says("write output.txt");
    fixture.xtask("bundle cf9002d").fails().says("write output.txt");
    assert_eq!(fixture.read("input.txt"), "mine");
}
