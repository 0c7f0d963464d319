
use common::input;
use common::io::{Count, Input, Output};

// TODO: this plays Nim; make it play your game. itertools and rustc_hash are ready to `use`.
fn main() {
    HANDLES
    input! { from &mut input, n: Count, heaps: [u64; n] }
    output.line(if common::nim::is_win(heaps) { "Yes" } else { "No" });
}
