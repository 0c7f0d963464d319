//! Follows `docs/tutorial.md`, so that the page cannot drift from the tools.
//!
//! A fenced block after a line that ends in `` `PATH`: `` is that file's new text, or a `diff` of one
//! line. In a `console` block, a line that starts with `$` is a command, and the lines under it are its output, where
//! `...` stands for anything, even whole lines. A command must fail if it shows `WA`, and only then.

use std::fs;
use std::process::Stdio;

use crate::adding::full;
use crate::fixture::{Fixture, Outcome, repository};

#[derive(Debug)]
enum Step<'a> {
    Write { path: &'a str, text: &'a str },
    Change { path: &'a str, old: &'a str, new: &'a str },
    Run { command: &'a str, shown: &'a str },
}

fn steps(page: &str) -> Vec<Step<'_>> {
    let parts: Vec<&str> = page.split("```").collect();
    let mut steps = Vec::new();
    for [prose, block] in parts.as_chunks().0 {
        let (language, text) = block.split_once('\n').unwrap();
        if language == "console" {
            for session in text.strip_prefix("$ ").unwrap().split("\n$ ") {
                let (command, shown) = session.split_once('\n').unwrap_or((session, ""));
                steps.push(Step::Run { command, shown });
            }
        } else {
            let before = prose.trim_end().strip_suffix("`:").expect("a block names its file");
            let path = before.rsplit('`').next().unwrap();
            steps.push(match text[1..].trim_end().split_once("\n+") {
                Some((old, new)) if language == "diff" => Step::Change { path, old, new },
                _ => Step::Write { path, text },
            });
        }
    }
    steps
}

/// Runs one command, or two joined by a pipe. `cargo xtask` stands for the binary under test.
fn run(fixture: &Fixture, line: &str) -> Outcome {
    let command = |line: &str| match line.strip_prefix("cargo xtask ") {
        Some(words) => fixture.xtask_command(&words.replace('\'', "")),
        None => fixture.command(env!("CARGO"), line.strip_prefix("cargo ").expect(line)),
    };
    let Some((source, sink)) = line.split_once(" | ") else {
        return Outcome::of(&mut command(line));
    };
    let mut source = command(source).stdout(Stdio::piped()).spawn().unwrap();
    let outcome = Outcome::of(command(sink).stdin(source.stdout.take().unwrap()));
    assert!(source.wait().unwrap().success(), "{line}");
    outcome
}

/// Compares word by word, since columns move with the figures in them.
fn matches(shown: &str, output: &str) -> bool {
    let words = |text: &str| format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    let (shown, output) = (words(shown), words(output));
    let Some((first, others)) = shown.split_once("...") else { return shown == output };
    let mut rest = output.strip_prefix(first).map(|_| &output[first.trim_end().len()..]);
    let (middle, last) = others.rsplit_once("...").unwrap_or(("", others));
    for piece in middle.split("...") {
        rest = rest.and_then(|rest| Some(&rest[rest.find(piece)? + piece.trim_end().len()..]));
    }
    rest.is_some_and(|rest| rest.ends_with(last))
}

#[test]
fn dots_stand_for_anything_and_the_rest_must_match() {
    assert!(matches("a ... c\n...\ne", "a 1 2  c\ne\n"));
    assert!(matches("...\nb\n...", "b"));
    for shown in ["a b", "b ...", "... b", "a ... d ... c", "... c ... b ...", ""] {
        assert!(!matches(shown, "a b c"), "{shown}");
    }
}

#[test]
#[ignore = "builds problems"]
fn the_tutorial_does_what_it_shows() {
    let page = fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let fixture = full();
    let mut commands = 0;
    for step in steps(&page) {
        match step {
            Step::Write { path, text } => _ = fixture.write(path, text),
            Step::Change { path, old, new } => _ = fixture.replace(path, old, new),
            Step::Run { command, shown } => {
                let Outcome { passed, text, .. } = run(&fixture, command);
                let fails = shown.split_whitespace().any(|it| it == "WA");
                assert!(matches(shown, &text), "{command} printed\n{text}\nand not\n{shown}");
                assert_eq!(passed, !fails, "{command}");
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
    assert_eq!(commands, page.matches("\n$ ").count());
}
