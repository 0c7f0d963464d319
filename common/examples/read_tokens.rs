//! The benchmark's baseline: it reads every token of its input, and does nothing else.

use common::io::Input;

fn main() {
    let (mut input, mut bytes) = (Input::new(std::io::stdin().lock()), 0);
    while let Some(token) = input.token() {
        bytes += token.len();
    }
    println!("{bytes}");
}
