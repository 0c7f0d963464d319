//! What stays of a library, and what goes.

use crate::fixture::{Fixture, HELPER, assert_lacks};

#[test]
fn code_that_is_reached_only_through_a_trait_stays() {
    let helper = r#"
        use std::fmt::{self, Write};
        use std::ops::{Add, Deref};
        const LABEL: &str = "number";
        const WIDTH: usize = 2;
        pub struct Number(pub u32);
        type Same = Number;
        impl Add for Same { type Output = Self; fn add(self, other: Self) -> Self { Self(self.0 + other.0) } }
        impl fmt::Display for Number {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { f.write_char('#')?; write!(f, "{LABEL}{:WIDTH$}", self.0) }
        }
        mod elsewhere { impl Drop for super::Guard { fn drop(&mut self) { super::farewell() } } }
        fn farewell() { print!(" dropped") }
        pub struct Guard(pub Vec<u8>);
        impl Deref for Guard { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
        impl Guard { pub fn len(&self) -> usize { 99 } pub fn never_called(&self) {} }
        pub struct Ones;
        impl Iterator for Ones {
            type Item = u8;
            fn next(&mut self) -> Option<u8> { Some(1) }
            fn nth(&mut self, _: usize) -> Option<u8> { Some(7) }
        }
        pub trait Game {
            const STAKE: u8 = 1;
            fn moves(&self) -> u8;
            fn score(&self) -> u8 { self.moves() * Self::STAKE }
            fn overridden_only(&self) {}
            fn never_provided(&self) {}
        }
        impl Game for Ones { const STAKE: u8 = 5; fn moves(&self) -> u8 { 2 } fn never_provided(&self) {} }
        pub struct NeverNamed;
        impl Drop for NeverNamed { fn drop(&mut self) {} }
        #[cfg(test)] mod tests { use pretty_assertions::assert_eq; }"#;
    let text = Fixture::new(
        r#"use helper::{Game as _, Guard, Number, Ones};
        struct Own;
        impl helper::Game for Own { fn moves(&self) -> u8 { 3 } fn overridden_only(&self) {} }
        fn main() {
            let guard = Guard(vec![]);
            print!("{} {} {:?}", Number(1) + Number(2), guard.len(), Ones.skip(1).next());
            print!(" {} {}", Ones.score(), Own.score());
        }"#,
    )
    .file(HELPER, helper)
    .prints("#number 3 99 Some(7) 10 3 dropped");
    assert_lacks(&text, &["never_", "NeverNamed", "pretty_assertions"]);
}

#[test]
fn macros_work_from_their_new_place() {
    let helper = r#"
        #[macro_use] mod private { macro_rules! quote { () => { '"' } } macro_rules! never_used { () => {} } }
        pub mod deep {
            #[macro_export] macro_rules! scale {
                (never_passed $x:expr) => { $crate::never_reached() };
                (by $n:expr; $x:expr) => { $crate::deep::scale($n, $x) };
                ($x:expr) => { $crate::scale!(by 10; $x) };
            }
            pub fn scale(n: u32, x: u32) -> u32 { n * x }
        }
        pub use deep::scale;
        pub mod prelude { pub use crate::{scale as times, call, Size as _}; }
        #[macro_export] macro_rules! call { ($value:expr, $method:ident) => { $value.$method() } }
        pub fn never_reached() {}
        pub fn text() -> String { let r#gen = quote!(); format!(r"{gen}// crate::kept
            /// as is") }
        pub trait Size { fn size(&self) -> usize; }
        macro_rules! sizes { ($($type:ty)*) => {$( impl Size for $type { fn size(&self) -> usize { bytes::<$type>() } } )*} }
        sizes!(u8 u32);
        fn bytes<T>() -> usize { std::mem::size_of::<T>() }
        macro_rules! unit { ($name:ident) => { pub struct $name; } }
        unit!(Unit);
        unit!(NeverMade);
        macro_rules! noisy { ($type:ty) => { impl Drop for $type { fn drop(&mut self) { print!(" gone") } } } }
        noisy!(Unit);
        impl Unit { pub fn spliced(&self) -> u8 { COUNT.with(|count| *count) } }
        thread_local!(static COUNT: u8 = 8);"#;
    let text = Fixture::new(
        r#"use helper::prelude::*;
        fn main() {
            let unit = helper::Unit;
            print!("{} {} {} {} {}", times!(2), helper::scale(2, 3), 0u32.size(), call!(unit, spliced), helper::text());
        }"#,
    )
    .file(HELPER, helper)
    .prints("20 6 4 8 \"// crate::kept\n            /// as is gone");
    assert_lacks(&text, &["never_", "NeverMade", "macro_export"]);
}

#[test]
#[ignore = "builds programs"]
fn a_cut_that_does_not_compile_is_made_again_with_more() {
    // Nothing here hints that `unwrap_err` needs `Debug` from `Either`.
    let text = Fixture::new(
        "fn main() { print!(\"{}\", Err::<either::Either<u8, u8>, _>(1).unwrap_err()); }",
    )
    .prints("1");
    assert_lacks(&text, &["fn flip"]);

    // Only expanding the macro would show which function it calls.
    Fixture::new(
        "macro_rules! run { ($name:ident) => { helper::$name() } } fn main() { run!(hello) }",
    )
    .file(HELPER, "pub fn hello() { print!(\"hello\") }")
    .prints("hello");
}

#[test]
#[ignore = "slow"]
fn past_the_limit_the_library_is_compacted_and_then_refused() {
    let main = "fn main() {\n    // Stays.\n    proconio::input! { words: [String] }\n    print!(\"{}\", itertools::join(words, \"  \"));\n}\n";
    let mut fixture = Fixture::new(main);
    let full = fixture.bundle().unwrap();
    assert_eq!(full.compacted_from, None);

    fixture.options.size_limit = full.text.len() - 1;
    let compact = fixture.answers("2 a b", "a  b");
    assert!(compact.starts_with(main) && compact.contains("Permission is hereby granted"));
    assert!(compact.len() < full.text.len() * 9 / 10);

    fixture.options.size_limit = compact.len() - 1;
    fixture.fails_with(&["largest parts", "proconio src"]);
}
