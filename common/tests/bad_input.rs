//! A refusal ends the process, so each case is read by a copy of this test program.

use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};

use common::io::{Count, Input, Output, Row, Within};
use common::read_value;
use pretty_assertions::assert_eq;
use proconio::marker::Usize1;

/// Names the type that the copy reads.
const READER: &str = "COMMON_TEST_READER";

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        Err(std::io::Error::other("broken"))
    }
}

fn read_one(kind: &str) {
    match kind {
        "u64" => _ = read_value!(u64),
        "i8" => _ = read_value!(from Input::stdin(), i8),
        "count" => _ = read_value!(Count),
        "card" => _ = read_value!(with Within("a card", 1..=4)),
        "index" => _ = read_value!(with Within("a place", 1..=4).index()),
        "row" => _ = read_value!(with Row { width: 2, letters: "ab" }),
        "tree" => {
            let vertex = Within("a vertex", 1..=read_value!(usize));
            common::tree::read(&mut Input::stdin(), vertex);
        }
        "usize1" => _ = read_value!(Usize1),
        "nested" => _ = read_value!([u64; read_value!(usize)]),
        "nested handle" => _ = read_value!([u64; read_value!(from Input::stdin(), usize)]),
        "answers" => {
            let mut output = Output::stdout();
            loop {
                output.line(format_args!("answer {}", read_value!(u32)));
            }
        }
        "lines between" => {
            while common::io::has_more() {
                let (first, mut rest) = (read_value!(String), String::new());
                std::io::stdin().read_line(&mut rest).unwrap();
                eprintln!("{first}:{}", rest.trim());
            }
        }
        "unreadable" => _ = Input::new(BufReader::new(Broken)).has_more(),
        "unwritable" => Output::new(&mut [0u8; 1][..]).line("too long"),
        bug => panic!("{bug}"),
    }
}

fn run_copy(kind: &str, mut input: impl Read) -> (Option<i32>, String, String) {
    let mut copy = Command::new(std::env::current_exe().unwrap())
        .args(["--nocapture", "bad_input_gets"])
        .env(READER, kind)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The copy may refuse before it has read everything.
    let mut stdin = copy.stdin.take().unwrap();
    _ = std::io::copy(&mut input, &mut stdin).and_then(|_| stdin.flush());
    drop(stdin);
    let finished = copy.wait_with_output().unwrap();
    let [printed, error] =
        [finished.stdout, finished.stderr].map(|it| String::from_utf8(it).unwrap());
    (finished.status.code(), printed, error)
}

#[track_caller]
fn assert_refused(kind: &str, input: impl Read, cause: &str) {
    let (code, _, error) = run_copy(kind, input);
    assert_eq!((code, error), (Some(1), format!("error: {cause}\n")));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    if let Ok(kind) = std::env::var(READER) {
        return read_one(&kind);
    }
    let not_u64 = ["x", "-", "-1", "1.5", "9:", "/", "1234567:", "12345678/", "1234é5678"];
    for token in not_u64.into_iter().chain(["18446744073709551616", "99999999999999999999"]) {
        let cause = format!("expected a value of type u64, found {token:?}");
        assert_refused("u64", token.as_bytes(), &cause);
    }
    for kind in ["nested", "nested handle"] {
        let cause = "a read stands inside `input!`; give its value a name first";
        assert_refused(kind, "1 2".as_bytes(), cause);
    }
    for (kind, input, cause) in [
        ("u64", "\r\n", "the input ends too early"),
        ("i8", "-129", r#"expected a value of type i8, found "-129""#),
        ("count", "100000001", r#"expected a count from 0 to 100000000, found "100000001""#),
        ("card", "0", r#"expected a card from 1 to 4, found "0""#),
        ("card", "5", r#"expected a card from 1 to 4, found "5""#),
        ("card", "", "the input ends too early: expected a card"),
        ("row", "ac", r#"expected a row of 2 characters out of "ab", found "ac""#),
        ("row", "a", r#"expected a row of 2 characters out of "ab", found "a""#),
        ("tree", "0", "the tree needs a root"),
        ("tree", "2 1 3", r#"expected a vertex from 1 to 2, found "3""#),
        ("tree", "4000000000 1 2", "the input ends too early: expected a vertex"),
        ("tree", "2 2 2", "the edges contain a cycle, so they are not a tree"),
        ("tree", "3 1 2 2 1", "the edges contain a cycle, so they are not a tree"),
        ("tree", "5 1 2 3 4 4 5 5 3", "the edges contain a cycle, so they are not a tree"),
        ("unreadable", "", "cannot read the input: broken"),
        ("unwritable", "", "cannot write the output: failed to write whole buffer"),
        ("index", "5", r#"expected a place from 1 to 4, found "5""#),
        ("u64", "1\u{200b}2", r#"expected a value of type u64, found "1\u{200b}2""#),
        ("u64", "\0\n1", "the input is not UTF-8 text"),
        ("usize1", "0", "attempted to read the value 0 as a Usize1"),
        ("u64", "1\x002\0", "the input is not UTF-8 text"),
    ] {
        assert_refused(kind, input.as_bytes(), cause);
    }
    assert_refused("u64", &b"\xff\xfe1"[..], "the input is not UTF-8 text");
    assert_refused("u64", std::io::repeat(b'1'), "a token is longer than 64 MiB");
    let long_word = format!("expected a card from 1 to 4, found \"{}\"...", "x".repeat(40));
    assert_refused("card", std::io::repeat(b'x').take(41), &long_word);

    let (code, printed, _) = run_copy("answers", &b"1 2 x"[..]);
    assert!(code == Some(1) && printed.ends_with("answer 1\nanswer 2\n"), "{printed}");

    let (code, _, error) = run_copy("a bug in the solution", std::io::empty());
    assert!(code == Some(101) && error.contains("panicked at"), "{error}");
}

#[test]
fn the_standard_library_can_read_between_our_tokens() {
    let lines =
        Vec::from_iter((0..1000).map(|number| (format!("é{number}"), "x y ".repeat(number % 7))));
    let input: String = lines.iter().map(|(first, rest)| format!("{first} {rest}\r\n")).collect();
    let expected: String =
        lines.iter().map(|(first, rest)| format!("{first}:{}\n", rest.trim())).collect();
    assert!(run_copy("lines between", input.as_bytes()).2 == expected);
}
