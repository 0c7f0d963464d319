//! proconio, itertools, either and rustc-hash.

use std::fs;
use std::hash::BuildHasher;

use crate::fixture::{Fixture, MAIN, assert_lacks};

#[test]
#[ignore = "builds programs"]
fn proconio_reads_stdin_with_every_marker() {
    let text = Fixture::new(
        r#"use proconio::marker::*;
        use proconio::{input, input_interactive, is_stdin_empty, read_value};
        use proconio::source::once::OnceSource;
        fn main() {
            input! { from: usize, mut edges: [(Usize1, Isize1); from], (word, bytes): (Chars, Bytes) }
            input_interactive! { mut grid: [[i32; 1]; 2] }
            edges.pop();
            let other = read_value!(from OnceSource::from("7"), u8);
            println!("{edges:?} {word:?} {bytes:?} {grid:?} {other} {}", is_stdin_empty());
        }"#,
    )
    .answers("2 1 0 3 4 x A -1 2\n", "[(0, -1)] ['x'] [65] [[-1], [2]] 7 true");
    assert!(
        text.contains("// Copyright 2019 statiolake")
            && text.contains("// Permission is hereby granted")
    );
}

#[test]
#[ignore = "slow"]
fn a_handful_of_itertools_fits_48_kb() {
    let text = Fixture::new(
        r#"use common::io::{Count, Input, Int, Output};
        use itertools::{Itertools, iproduct};
        use proconio::input;
        fn main() {
            let (mut input, mut output) = (Input::stdin(), Output::stdout());
            input! { from &mut input, n: Count, a: [Int<u64>; n] }
            output.line(a.iter().sorted().tuple_windows().map(|(x, y)| y - x).join(" "));
            output.line(a.iter().permutations(2).map(|pair| pair[0] * pair[1]).join(" "));
            output.line(iproduct!(0..2, 0..3, &a).count());
        }"#,
    )
    .answers("3 5 1 2", "1 3\n5 10 5 2 10 2\n18");
    assert!(text.len() <= 48_000, "{} bytes", text.len());
    assert!(
        text.contains("// itertools 0.14.0, MIT OR Apache-2.0")
            && text.contains("// Copyright (c) 2015")
    );
    assert_lacks(&text, &["fn kmerge", "struct Combinations", "macro_rules! izip", "mod either"]);
}

#[test]
#[ignore = "slow"]
fn a_method_of_both_vec_and_itertools_stays_only_when_needed() {
    let program = |chunks| {
        format!(
        "use itertools::Itertools;
        fn main() {{ let (list, range) = ([1, 2, 3], 0..5); print!(\"{{}}\", {chunks}); let _ = (list, &range); }}"
    )
    };
    let on_slice =
        Fixture::new(&program("list.chunks(2).map(<[u8]>::len).join(\" \")")).prints("2 1");
    assert_lacks(&on_slice, &["IntoChunks"]);
    Fixture::new(&program("{ let copy = range.clone(); copy.chunks(2) }.into_iter().count()"))
        .prints("3");
}

#[test]
#[ignore = "slow"]
fn itertools_brings_either_with_it() {
    Fixture::new(
        r#"use itertools::{Either, Itertools, chain, izip};
        fn main() {
            let split = |x| if x % 2 == 0 { Either::Left(x) } else { either::Right(x) };
            let (even, odd): (Vec<i32>, Vec<i32>) = chain!(chain(0..1, 1..2), 2..4).partition_map(split);
            println!("{:?}", izip!(even, odd, 5..).collect_vec());
        }"#,
    )
    .prints("[(0, 1, 5), (2, 3, 6)]");

    let unnamed = Fixture::new(
        "fn main() { print!(\"{}\", itertools::join(itertools::merge([1, 3], [2]), \"\")) }",
    );
    assert_lacks(&unnamed.prints("123"), &["Iterator for Either"]);
}

#[test]
fn rustc_hash_keeps_its_hash_values() {
    let expected = rustc_hash::FxBuildHasher.hash_one((1u8, 2u64, "three"));
    Fixture::new(
        r#"use std::hash::BuildHasher;
        fn main() {
            let map = rustc_hash::FxHashMap::<u8, u8>::default();
            println!("{}", map.hasher().hash_one((1u8, 2u64, "three")));
        }"#,
    )
    .prints(&expected.to_string());
}

#[test]
#[ignore = "builds programs"]
fn crates_that_the_judge_has_are_left_out() {
    let mut fixture = Fixture::new(
        r#"fn main() {
            proconio::input! { from common::io::Input::stdin(), n: common::io::Count }
            println!("{}", rustc_hash::FxHashSet::from_iter([n, n]).len() + n);
        }"#,
    );
    let common = std::path::absolute("../../common").unwrap();
    fixture = fixture.manifest(
        "solution",
        &format!("common.path = {common:?}\nproconio = '0.5'\nrustc-hash = '2'"),
    );
    let provided = [("proconio", "0.5.0"), ("rustc-hash", "1.1.0")];
    fixture.options.provided =
        provided.map(|(name, version)| (name.to_owned(), version.to_owned())).into();
    let text = fixture.answers("4", "5");
    assert_lacks(&text, &["macro_rules! input", "statiolake"]);
    assert!(text.contains("struct FxHasher"), "the judge's version is too old to use");
}

/// Each example in the documentation of these crates asserts what one method does.
/// `EXAMPLE_STEP=10` takes only every tenth.
#[test]
#[ignore = "bundles about 250 programs, which takes minutes"]
fn the_examples_of_itertools_and_either_pass() {
    let fixture = Fixture::new("");
    let mut cargo = plumbing::cargo::command(fixture.folder.path());
    let metadata = plumbing::cargo::output(cargo.args(["metadata", "--format-version=1"])).unwrap();
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let packages = metadata["packages"].as_array().unwrap().iter();
    let files = packages
        .filter(|it| it["name"] == "itertools" || it["name"] == "either")
        .map(|it| std::path::Path::new(it["manifest_path"].as_str().unwrap()))
        .flat_map(|manifest| fs::read_dir(manifest.with_file_name("src")).unwrap());
    let files = files
        .map(|entry| entry.unwrap().path())
        .filter(|it| it.is_file() && !it.to_string_lossy().contains("serde"));
    let examples: Vec<_> =
        files.flat_map(|path| doc_examples(&fs::read_to_string(path).unwrap())).collect();
    assert!(examples.len() > 200);
    let step = std::env::var("EXAMPLE_STEP").map_or(1, |step| step.parse().unwrap());
    let examples: Vec<_> = examples.into_iter().step_by(step).collect();

    std::thread::scope(|scope| {
        for share in examples.chunks(examples.len().div_ceil(4)) {
            scope.spawn(|| run_examples(share));
        }
    });
}

fn run_examples(examples: &[String]) {
    let mut fixture = Fixture::new("");
    let workspace = fixture.workspace();
    for example in examples {
        let main = if example.contains("fn main") {
            example.clone()
        } else {
            format!("fn main() {{\n{example}}}\n")
        };
        fixture = fixture.file(MAIN, &main);
        let bundle = workspace
            .bundle("solution", &fixture.options)
            .unwrap_or_else(|error| panic!("{main}{error}"));
        let run = std::process::Command::new(bundle.executable()).output().unwrap();
        assert!(
            run.status.success() && bundle.text.len() <= 48_000,
            "{} bytes for\n{main}",
            bundle.text.len()
        );
    }
}

fn doc_examples(source: &str) -> Vec<String> {
    let docs: Vec<_> = source.lines().map(|line| line.trim().strip_prefix("///")).collect();
    let mut examples = Vec::new();
    // One comment at a time, since the last example of a comment may lack its closing fence.
    for comment in docs.split(Option::is_none) {
        let lines = comment.iter().flatten().map(|line| line.trim().trim_start_matches("# "));
        let text: String =
            lines.filter(|&line| line != "#").flat_map(|line| [line, "\n"]).collect();
        let blocks = text.split("```").skip(1).step_by(2);
        let code = blocks.filter_map(|block| block.trim_start_matches("rust").strip_prefix('\n'));
        examples.extend(code.map(str::to_owned));
    }
    examples
}

#[test]
#[ignore = "slow"]
fn fastout_is_written_out_however_it_is_named() {
    // `direct` bypasses the buffer, so it comes first only if the buffer is there.
    let rest = r#"fn answer(stop: bool) { #![allow(unused)] print!("a"); direct(); if stop { return } println!() }
        fn direct() { print!("b") }
        fn main() { answer(true); answer(false) }"#;
    let mut fixture = Fixture::new("");
    for (head, expected) in [
        ("#![allow(dead_code)] #[allow(unused)] use proconio::fastout; #[fastout]", "baba"),
        ("use proconio::{derive_readable, fastout as quick,}; #[quick] #[inline] pub", "baba"),
        ("#[proconio::fastout]", "baba"),
        ("#[cfg_attr(not(debug_assertions), proconio::fastout)]", "baba"),
        ("#[cfg_attr(debug_assertions, proconio::fastout)]", "abab"),
        ("#![allow(unused_imports)] use proconio::{fastout, input};", "abab"),
    ] {
        fixture = fixture.file(MAIN, &format!("{head} {rest}"));
        fixture.prints(expected);
    }
}

#[test]
fn a_path_that_a_macro_builds_keeps_only_what_it_may_mean() {
    let text = Fixture::new(
        r#"macro_rules! ask { ($game:ident, $call:ident) => {
            print!("{} {} ", common::$game::is_win([1, 1]), common::nim::$call([1, 2]))
        } }
        fn main() { ask!(nim, sum); ask!(misere_nim, is_win); }"#,
    )
    .prints("false 3 true true");
    assert_lacks(&text, &["wythoff", "mod io", "winning_move"]);
}
