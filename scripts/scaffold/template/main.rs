
use common::io::{Count, Input, Output};
use proconio::input;

// TODO: this plays Nim; make it play your game. itertools and rustc_hash are ready to `use`.
fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, n: Count, heaps: [u64; n] }
    output.line(if common::nim::is_win(heaps) { "Yes" } else { "No" });
}
