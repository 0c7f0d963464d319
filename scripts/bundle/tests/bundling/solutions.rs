//! The ways in which people write a solution.

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::fixture::{Fixture, HELPER, MAIN, assert_lacks};

const DOUBLE: &str = "pub fn double(x: u32) -> u32 { 2 * x }";

#[test]
fn the_link_and_the_untouched_solution_come_first() {
    let main = r####"//! Docs with `mod fake;` and 威佐夫.
#![allow(dead_code)]
use common::{self as games, nim::{self, sum as xor}};
use common::*;

/* use itertools::Itertools; */
fn unused<'a>(text: &'a str) -> &'a str { text }

fn main() {
    let tricky = (r#"a "quote" // common::x"#, '"', '\'', "\"/*", b'/', r"mod a;");
    print!("{} {} ", tricky.0, tricky.1); // it's a "comment
    println!("{}", xor([1, 2]) + nim::sum([4]) + games::nim::sum([8]) + common::nim::sum([16]));
    io::ensure(true, "fine");
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    #[test]
    fn works() { assert_eq!(itertools::join([1], ""), "1"); }
}
#[cfg(test)]
mod more_tests;
"####;
    let mut fixture = Fixture::new(main);
    fixture.options.link = Some("https://example.com/1\nfn main() {}".to_owned());
    let text = fixture.prints(r#"a "quote" // common::x " 31"#);
    assert!(text.starts_with(&format!("// https://example.com/1\n// fn main() {{}}\n{main}")));
    assert_lacks(&text, &["mod itertools", "struct Input"]);
}

#[test]
fn a_solution_without_libraries_is_all_there_is() {
    let main = "#![forbid(unsafe_code)]\nfn main() { let helper = 1; println!(\"{helper}\"); }\n";
    assert_eq!(Fixture::new(main).prints("1"), main);
}

#[test]
fn module_files_are_inlined_and_see_the_libraries() {
    let flat = "//! Docs.\n#![allow(unused)]\npub mod deep;\npub fn one() -> u32 { helper::double(1) } // end";
    let text = Fixture::new(
        r#"macro_rules! twice { ($x:expr) => { helper::double($x) } }
        mod flat;
        mod folder;
        #[path = "elsewhere/named.rs"] mod renamed;
        mod inline { pub mod file; pub fn four() -> u32 { ::helper::double(4) + helper::double(0) } }
        mod outer { pub mod inner { use super::*; pub fn five() -> u32 { helper::double(5) } } }
        fn main() {
            mod local { pub fn six() -> u32 { helper::double(6) } }
            println!("{:?}", [flat::one(), flat::deep::two(), folder::three(), inline::four(),
                outer::inner::five(), local::six(), inline::file::seven(), renamed::next::EIGHT]);
        }"#,
    )
    .file(HELPER, DOUBLE)
    .file("solution/src/flat.rs", flat)
    .file("solution/src/flat/deep.rs", "use helper::double as d; pub fn two() -> u32 { d(2) }")
    .file("solution/src/folder/mod.rs", "pub fn three() -> u32 { twice!(3) }")
    .file("solution/src/inline/file.rs", "use helper::*; pub fn seven() -> u32 { double(7) }")
    .file("solution/src/elsewhere/named.rs", "pub mod next;")
    .file("solution/src/elsewhere/next.rs", "pub const EIGHT: u32 = 16;")
    .prints("[2, 4, 6, 8, 10, 12, 14, 16]");
    assert!(text.contains(
        "mod flat {\n//! Docs.\n#![allow(unused)]\npub mod deep {\nuse helper::double as d;"
    ));
}

#[test]
fn a_library_in_the_same_package_is_bundled_too() {
    Fixture::new("fn main() { println!(\"{}\", solution::quadruple(3)); }")
        .file("solution/src/lib.rs", "pub fn quadruple(x: u32) -> u32 { 2 * helper::double(x) }")
        .file(HELPER, DOUBLE)
        .prints("12");
}

#[test]
fn files_saved_on_windows_give_the_same_bytes() {
    let main = "mod part;\nfn main() {\n    println!(\"{}\n{}\", part::X, helper::text());\n}\n";
    let files = [
        (MAIN, main),
        ("solution/src/part.rs", "pub const X: u8 = 1;\n"),
        (HELPER, "pub fn text() -> &'static str {\n    \"a\n    b\"\n}\n"),
    ];
    let clean = files.iter().fold(Fixture::new(""), |it, (path, text)| it.file(path, text));
    let saved = files.iter().fold(Fixture::new(""), |it, (path, text)| {
        it.file(path, &format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")))
    });
    assert_eq!(clean.prints("1\na\n    b"), saved.bundle().unwrap().text);
}

#[test]
fn old_style_imports_work() {
    Fixture::new(
        r#"#[macro_use]
        extern crate proconio;
        extern crate helper as old;
        mod part { pub fn read() -> u32 { input! { x: u32 } crate::old::double(x) } }
        fn main() { input! { y: u32 } println!("{}", old::double(y) + part::read()); }"#,
    )
    .file(HELPER, DOUBLE)
    .answers("1 10", "22");
}

#[test]
#[ignore = "builds programs"]
fn a_module_of_the_solution_can_pass_on_the_libraries() {
    Fixture::new(
        r#"mod prelude {
            pub use ::itertools::{self as tools, Itertools};
            pub use proconio::{input as read, marker::*};
        }
        mod part {
            use crate::prelude::*;
            pub fn run() {
                read! { word: Chars }
                print!("{} {}", word.iter().unique().join(""), tools::max(&word).unwrap());
            }
        }
        fn main() { part::run() }"#,
    )
    .answers("banana", "ban n");
}

#[test]
fn the_solutions_names_do_not_clash_with_the_libraries() {
    Fixture::new(
        r#"#![forbid(unsafe_code)]
        #![deny(warnings, unused)]
        use proconio::{self};
        macro_rules! vec { () => { 5 } }
        macro_rules! input { () => { 6 } }
        #[macro_export] macro_rules! read_value { () => { 7 } }
        mod library { pub const N: usize = 8; }
        mod common { pub const N: usize = 9; }
        fn helper() -> usize { helper::list().len() }
        fn main() {
            proconio::input! { n: u64 }
            let xor = ::common::nim::sum([n]);
            println!("{:?}", (helper(), xor, vec!(), input!(), read_value!(), library::N, common::N));
        }"#,
    )
    .file(HELPER, "pub fn list() -> Vec<u8> { let unused = 0; vec![1, 2, 3] }")
    .answers("4", "(3, 4, 5, 6, 7, 8, 9)");
}

#[test]
fn features_are_those_of_the_solutions_own_build() {
    let manifest = "renamed = { package = 'helper', path = '../helper', features = ['on'] }
        itertools = { version = '0.14', optional = true }
        rustc-hash = { version = '2', optional = true }
        [dev-dependencies]
        renamed = { package = 'helper', path = '../helper', features = ['off'] }
        [features]
        default = ['fast']
        fast = ['dep:itertools']
        local = ['dep:rustc-hash']";
    let helper = r#"#[cfg(feature = "off")] mod missing;
        pub struct Flags { #[cfg(feature = "off")] a: missing::A, pub on: bool }
        #[cfg_attr(feature = "on", inline)]
        pub fn flags() -> (bool, bool, bool) {
            #[cfg(feature = "off")]
            missing::call();
            let flags = Flags { #[cfg(feature = "off")] a: missing::A, on: cfg!(feature = "on") };
            (flags.on, cfg!(all(feature = "off", not(test))), debug())
        }
        #[cfg(all(feature = "on", debug_assertions))] fn debug() -> bool { true }
        #[cfg(not(debug_assertions))] fn debug() -> bool { false }"#;
    let text = Fixture::new(
        r#"#[cfg(feature = "fast")] use itertools::Itertools;
        #[cfg(feature = "local")] use rustc_hash::FxHashMap;
        fn main() {
            #[cfg(feature = "local")] println!("{}", include_str!("missing"));
            #[cfg(not(feature = "fast"))] println!("slow");
            println!("{} {:?}", [1, 2].iter().join("+"), renamed::flags());
        }"#,
    )
    .manifest("solution", manifest)
    .manifest("helper", "[features]\non = []\noff = []")
    .file(HELPER, helper)
    .prints("1+2 (true, false, false)");
    assert!(text.contains("fn debug() -> bool { true }"), "the judge decides debug_assertions");
    assert_lacks(&text, &["FxHasher", "missing::"]);
}

#[test]
#[ignore = "builds programs"]
fn solutions_bundled_together_each_keep_their_features() {
    let helper = r#"#[cfg(feature = "on")] pub const WORD: &str = "on";
        #[cfg(not(feature = "on"))] pub const WORD: &str = "off";"#;
    let main = r#"fn main() { print!("{} {}", helper::WORD, own::WORD) } mod own;"#;
    let mut fixture = Fixture::new("")
        .file("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['a', 'b', 'c', 'd']\n")
        .manifest("helper", "[features]\non = []")
        .file(HELPER, helper);
    let members = [("a", "", ""), ("b", "'on'", ""), ("c", "", "'on'"), ("d", "", "'on'")];
    for (name, helpers, own) in members {
        let manifest = format!(
            "helper = {{ path = '../helper', features = [{helpers}] }}
            [features]\non = []\ndefault = [{own}]"
        );
        fixture = fixture
            .manifest(name, &manifest)
            .file(&format!("{name}/src/main.rs"), main)
            .file(&format!("{name}/src/own.rs"), helper);
    }
    let workspace = fixture.workspace();
    let printed = members.map(|(name, ..)| {
        let bundle = workspace.bundle(name, &fixture.options).unwrap();
        String::from_utf8(Command::new(bundle.executable()).output().unwrap().stdout).unwrap()
    });
    assert_eq!(printed, ["off off", "on off", "off on", "off on"]);
}

#[test]
fn included_files_are_pasted_in() {
    Fixture::new(
        r#"include!("parts/items.rs");
        const TABLE: [u32; 2] = include!("table.txt");
        fn main() {
            let sum = include!("sum.rs");
            println!("{TABLE:?} {sum} {} {} {:?}", 2 * include!("sum.rs"), text(), include_bytes!("sum.rs")[0]);
        }"#,
    )
    .file("solution/src/parts/items.rs", "fn text() -> String { format!(\"{}{}\", std::include_str!(\"text\"), helper::double(1)) }")
    .file("solution/src/parts/text", "\"a\\")
    .file("solution/src/table.txt", "[1, 2] // no newline")
    .file("solution/src/sum.rs", "1 + 2")
    .file(HELPER, &format!("#![doc = include_str!(\"missing.md\")]\n{DOUBLE}"))
    .prints("[1, 2] 3 6 \"a\\2 49");
}
