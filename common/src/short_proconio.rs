//! The everyday forms of `input!`, which a bundle has in place of proconio where the judge lacks it.
//!
//! They read with the crate's own [`Tokens`], and parse as proconio does, with `str::parse`. Any other
//! form must fail to compile, since that is how the bundler knows to take the real one.

include!("io/tokens.rs");

#[macro_export]
macro_rules! input {
    (from $source:expr, $($($name:ident)+: $kind:tt $($reader:expr)?),* $(,)?) => {
        let input = &mut { $source };
        $(let $($name)+ = $crate::read!(input, $kind $($reader)?);)*
    };
    ($($($name:ident)+: $kind:tt $($reader:expr)?),* $(,)?) => {
        let mut input = $crate::Tokens::lock();
        $(let $($name)+ = $crate::read!(input, $kind $($reader)?);)*
        input.unlock();
    };
}

#[macro_export]
macro_rules! input_interactive {
    ($($fields:tt)*) => { $crate::input!($($fields)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $($kind:tt)+) => {{ $crate::input!(from $source, it: $($kind)+); it }};
    ($($kind:tt)+) => {{ $crate::input!(it: $($kind)+); it }};
}

#[macro_export]
macro_rules! read {
    ($in:ident, with $reader:expr) => { $reader.take(|| $in.token().unwrap().parse().ok()) };
    ($in:ident, Bytes) => { Bytes::of($in.token().unwrap()) };
    ($in:ident, Chars) => { Chars::of($in.token().unwrap()) };
    ($in:ident, Usize1) => { Usize1::of($in.token().unwrap()) };
    ($in:ident, [$kind:tt; $n:expr]) => { Vec::from_iter((0..$n).map(|_| $crate::read!($in, $kind))) };
    ($in:ident, ($($kind:tt),*)) => { ($($crate::read!($in, $kind),)*) };
    ($in:ident, $kind:ty) => { $in.token().unwrap().parse::<$kind>().unwrap() };
}

pub fn is_stdin_empty() -> bool {
    let mut tokens = Tokens::lock();
    let has_more = tokens.has_more().unwrap();
    tokens.unlock();
    !has_more
}

pub mod marker {
    pub struct Bytes;

    impl Bytes {
        pub fn of(token: &str) -> Vec<u8> {
            token.into()
        }
    }

    pub struct Chars;

    impl Chars {
        pub fn of(token: &str) -> Vec<char> {
            token.chars().collect()
        }
    }

    pub struct Usize1;

    impl Usize1 {
        pub fn of(token: &str) -> usize {
            token.parse::<usize>().unwrap().checked_sub(1).unwrap()
        }
    }
}
