//! New problems, built for real.

use crate::sandbox::{Sandbox, payload};

const AWKWARD_TITLE: &str =
    "\"Nim\" \\ '''\n[lib]\r<script>alert(1)</script> */ \u{202e}| $x$ {{#include x}}";

#[test]
#[ignore = "builds problems"]
fn the_templates_are_tidy_and_bundle_at_once() {
    let sandbox = Sandbox::full();
    sandbox.succeeds("cargo xtask new fresh");
    let mut interactive = payload(AWKWARD_TITLE, "https://cses.fi/problemset/task/1", &[("1", "")]);
    interactive["interactive"] = true.into();
    sandbox.import(&interactive);

    sandbox.succeeds("cargo fmt --check -p fresh -p cses1");
    sandbox.succeeds("cargo clippy --locked -p fresh -p cses1 --all-targets -- -D warnings");
    assert!(sandbox.succeeds("cargo xtask bundle fresh").contains("fn main()"));
    assert!(sandbox.fails("cargo test -p cses1").contains("write the interactor"));

    // The brute force and the generator work as soon as they are turned on.
    sandbox.replace("problems/fresh/tests/judge.rs", "// .", ".");
    sandbox.write("testdata/fresh/a.in", "2\n3 3\n");
    sandbox.write("testdata/fresh/a.out", "No\n");
    assert!(sandbox.succeeds("cargo test -p fresh").contains("3 passed"));

    sandbox.write("problems/fresh/src/main.rs", "fn main( {");
    sandbox.write("problems/fresh/tests/judge.rs", "fn main( {");
    sandbox.succeeds("cargo xtask samples acwing891");
    sandbox.succeeds("cargo xtask bundle acwing891");
    sandbox.succeeds("cargo xtask show acwing891");
    assert!(sandbox.succeeds("cargo xtask list").contains("fresh"));
    sandbox.succeeds("cargo xtask index --check");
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
    let sandbox = Sandbox::full();
    sandbox.succeeds("cargo xtask new echo");
    sandbox.write("problems/echo/src/main.rs", ECHO);
    sandbox.write("testdata/echo/a.out", "1 2\n");
    let [manifest, tests] = ["problems/echo/Cargo.toml", "problems/echo/tests/judge.rs"];
    let template = sandbox.read(manifest);

    for (compare, rules, right, wrong) in [
        ("\"lines\"", "", "1 2 ", "1/2"),
        ("\"tokens\"", "", "1/2", "1 2.0"),
        ("\"float\"\ntolerance = 1e-3", "", "1 2.0005", "1 2.01"),
        ("\"checker\"", CHECKER, "2 1", "1 22"),
        ("\"interactor\"", INTERACTOR, "2", "3"),
    ] {
        sandbox.write(manifest, template.replace("\"lines\"", compare));
        if !rules.is_empty() {
            let main =
                format!("fn main() -> std::process::ExitCode {{ judge::suite!(){rules}.run() }}");
            sandbox.write(tests, main);
        }
        sandbox.write("testdata/echo/a.in", right);
        sandbox.succeeds("cargo test -p echo");
        sandbox.succeeds("cargo xtask samples echo");
        sandbox.succeeds("cargo xtask bundle echo");
        sandbox.write("testdata/echo/a.in", wrong);
        for command in ["cargo test -p echo", "cargo xtask samples echo", "cargo xtask bundle echo"]
        {
            let report = sandbox.fails(command);
            assert!(report.contains("WA"), "{compare}: {command}: {report}");
        }
    }
}
