
use common::input;

// TODO: this echoes one number; make it play your game. itertools and rustc_hash are ready to `use`.
fn main() {
    input! { number: u64 }
    println!("{number}"); // Rust sends each line at once, so no flush is needed.
}
