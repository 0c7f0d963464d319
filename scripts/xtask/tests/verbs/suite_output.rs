//! What `cargo test -p ID` runs and prints.

use crate::fixture::{ECHO, Fixture, LIMITS, Outcome};

/// The brute force differs from the solution on none of the first 50 seeds.
const CALLS: &str = r#"
    .generator(|rng, _| format!("{}\n", rng.get_seed()))
    .brute_force(|input| input.replace("77", "0"))
    .known_wrong("late", |input| input.to_owned())
    .worst_case("long", |_, _| "1\n".repeat(100))
    .validator(|it| it.repeat_until(None, |it| it.line(|it| it.int("n", 0..=999))))"#;

#[test]
#[ignore = "builds programs"]
fn slow_tests_are_counted_and_run_only_when_asked_for() {
    let fixture = Fixture::new("o_slow");
    fixture.problem("o_slow", LIMITS, ECHO).case("o_slow", "one", "1\n", "1\n");
    let (manifest, main) = ("problems/o_slow/Cargo.toml", "problems/o_slow/src/main.rs");
    fixture.write(manifest, fixture.read(manifest) + "[[bin]]\nname = 'o_slow'\ntest = false\n");
    fixture.suite("o_slow", CALLS);

    let quick = fixture.cargo("test");
    assert!(
        quick.passes().stdout.starts_with("\nrunning 5 tests\ntest case::one "),
        "{}",
        quick.text
    );
    quick
        .test("stress", "ok")
        .test("known_wrong::late", "ok")
        .test("valid::samples", "ignored (no");
    assert!(quick.stdout.ends_with("\nTo run 3 slow tests: cargo test -p o_slow -- --ignored\n"));
    fixture.cargo("test more").says("1 slow test: cargo test -p o_slow -- --ignored more\n");
    fixture.cargo("test -- --list").says("case::one: test").says("worst_case::long: test");

    let slow = fixture.cargo("test -- --ignored");
    slow.test("stress::more", "FAILED").says("--seed 77").says("2 passed; 1 failed");
    assert!(!slow.text.contains("To run"));
    fixture.cargo("test -- --include-ignored").says("6 passed; 1 failed; 1 ignored");

    let asked = Outcome::of(fixture.command(env!("CARGO"), "test").env("JUDGE_REQUEST", "{"));
    asked.fails().says("error: cannot read the request");

    fixture.write(main, fixture.read(main) + "#[test]\nfn mine() {}\n");
    fixture.cargo("test unit_tests").fails().says("delete `test = false`");
    fixture.replace(manifest, "test = false", "").cargo("test").passes().says("running 1 test\n");
}
