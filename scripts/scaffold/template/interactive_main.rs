
use common::io::{Input, Output};
use proconio::input;

// TODO: this echoes one number; make it play your game. itertools and rustc_hash are ready to `use`.
fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    input! { from &mut input, number: u64 }
    output.line(number);
    output.flush(); // The judge sees nothing before this.
}
