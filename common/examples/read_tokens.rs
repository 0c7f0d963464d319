//! The benchmark's baseline: it reads every token of its input, and does nothing else.

use common::io::Input;
use proconio::source::Source;

fn main() {
    let mut input = Input::stdin();
    let mut bytes = 0;
    while let Some(token) = input.next_token() {
        bytes += token.len();
    }
    println!("{bytes}");
}
