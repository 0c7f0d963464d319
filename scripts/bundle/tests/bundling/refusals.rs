//! What cannot be bundled, and what must not be overwritten.

use std::fs;

use crate::fixture::{Fixture, HELPER, MAIN};

#[test]
#[ignore = "builds programs"]
fn a_procedural_macro_is_named_with_the_way_out() {
    Fixture::new("use proconio::derive_readable;\n#[derive_readable]\nstruct A;\nfn main() {}")
        .fails_with(&["main.rs:2", "#[derive_readable]", "write out"]);
    Fixture::new("#[derive(Clone, serde::Serialize)] struct A;")
        .fails_with(&["serde::Serialize", "procedural"]);

    let fixture = Fixture::new("fn main() { helper::magic!(); }")
        .manifest("helper", "magic.path = '../magic'")
        .manifest("magic", "[lib]\nproc-macro = true")
        .file("magic/src/lib.rs", "")
        .file(HELPER, "pub use magic::*; pub fn plain() { print!(\"plain\") }");
    fixture.fails_with(&["helper::magic", "procedural macro", "by hand"]);
    fixture.file(MAIN, "use helper::*; fn main() { plain() }").prints("plain");
}

#[test]
fn a_build_script_is_named_with_the_way_out() {
    let script = "fn main() {}";
    Fixture::new("fn main() {}")
        .file("solution/build.rs", script)
        .fails_with(&["build.rs", "source file"]);
    Fixture::new("fn main() { helper::f() }")
        .file("helper/build.rs", script)
        .fails_with(&["helper has a build script"]);
}

#[test]
#[ignore = "slow"]
fn broken_files_are_named() {
    let cases: [(&str, &[&str]); 10] = [
        (
            "fn main() { common::nim::summ([1]); }",
            &["cannot find function `summ`", "similarly named"],
        ),
        ("use common::nin::sum; fn main() {}", &["could not find `nin`"]),
        (
            "fn main() {}\ninclude!(\"table.rs\");",
            &["main.rs:2", "include!(\"table.rs\")", "missing"],
        ),
        ("include!(concat!(env!(\"OUT_DIR\"), \"/a.rs\"));", &["OUT_DIR", "plain path"]),
        ("include!(\"main.rs\");", &["includes itself"]),
        ("mod part;", &["mod part;", "part.rs"]),
        ("#[path = \"main.rs\"] mod again;", &["module of itself"]),
        ("fn main() {\n    let = 1;\n}", &["main.rs:2:9"]),
        ("fn main() { \"", &["main.rs:1", "unmatched"]),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }", &["does not compile", "CARGO_PKG_NAME"]),
    ];
    let mut fixture = Fixture::new("");
    for (main, words) in cases {
        fixture = fixture.file(MAIN, main);
        fixture.fails_with(words);
    }
}

#[test]
fn saving_replaces_old_bundles_but_none_of_the_users_files() {
    let fixture =
        Fixture::new("#[path = \"../../shared.rs\"] mod shared; fn main() { helper::f() }")
            .file(HELPER, "pub fn f() {}")
            .file("shared.rs", "// shared")
            .file("solution/submit.cpp", "// C++")
            .file("solution/tests/judge.rs", "// tests")
            .file("mine.rs", "// attempt")
            .file("target/mine.cpp", "// attempt")
            .file("testdata/1.in", "1");
    let (workspace, bundle) = (fixture.workspace(), fixture.bundle().unwrap());
    let path = |name| fixture.folder.path().join(name);

    let own = [
        MAIN,
        HELPER,
        "helper/../shared.rs",
        "Cargo.toml",
        "solution/submit.cpp",
        "solution/tests/judge.rs",
        "testdata/1.in",
        "mine.rs",
        "target/mine.cpp",
        "helper",
    ];
    for name in own {
        let before = fs::read(path(name)).ok();
        assert!(workspace.save(&path(name), &bundle.text, &bundle.sources).is_err(), "{name}");
        assert_eq!(fs::read(path(name)).ok(), before);
    }
    for name in ["out.rs", "solution/out.rs", "new/folder/out.txt"] {
        for text in [&bundle.text, "newer"] {
            workspace.save(&path(name), text, &bundle.sources).unwrap();
            assert_eq!(fs::read_to_string(path(name)).unwrap(), text);
        }
    }
}
