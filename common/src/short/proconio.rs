//! Our own macros for the everyday forms of `input!`, which a bundle has in place of the crate.
//!
//! Any other form must fail to compile, since that is how the bundler knows to take the real one.

include!("input.rs");

use std::sync::{Mutex, MutexGuard, OnceLock};

#[macro_export]
macro_rules! input {
    (from $source:expr, $($($name:ident)+: $kind:tt $($reader:expr)?),* $(,)?) => {
        let input = $source;
        $(let $($name)+ = $crate::read!(input, $kind $($reader)?);)*
    };
    ($($fields:tt)*) => {
        let mut stdin = $crate::shared_input();
        $crate::input!(from &mut *stdin, $($fields)*);
        drop(stdin);
    };
}

#[macro_export]
macro_rules! input_interactive {
    ($($fields:tt)*) => { $crate::input!($($fields)*); };
}

#[macro_export]
macro_rules! read_value {
    (from $source:expr, $kind:tt $($reader:expr)?) => {{
        let input = $source;
        $crate::read!(input, $kind $($reader)?)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from &mut *$crate::shared_input(), $($kind)*) };
}

#[macro_export]
macro_rules! read {
    ($input:ident, with $reader:expr) => { $reader.read($input) };
    ($input:ident, Bytes) => { Bytes::of($input.token()) };
    ($input:ident, Chars) => { Chars::of($input.token()) };
    ($input:ident, Usize1) => { Usize1::of($input.token()) };
    ($input:ident, [$kind:tt; $count:expr]) => {
        Vec::from_iter((0..$count).map(|_| $crate::read!($input, $kind)))
    };
    ($input:ident, ($($kind:tt),*)) => { ($($crate::read!($input, $kind),)*) };
    ($input:ident, $kind:ty) => { $input.token().parse::<$kind>().unwrap() };
}

pub fn shared_input() -> MutexGuard<'static, Input> {
    static INPUT: OnceLock<Mutex<Input>> = OnceLock::new();
    INPUT.get_or_init(|| Mutex::new(Input::stdin())).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    !shared_input().has_more()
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
