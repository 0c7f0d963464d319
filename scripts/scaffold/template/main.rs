
use common::input;
use common::io::Count;

// TODO: this plays Nim; make it play your game. itertools and rustc_hash are ready to `use`.
fn main() {
    input! { n: Count, heaps: [u64; n] }
    // For more than 1000 lines, common::io::Output is much quicker.
    println!("{}", if common::nim::is_win(heaps) { "Yes" } else { "No" });
}
