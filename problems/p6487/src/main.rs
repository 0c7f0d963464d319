//! Luogu P6487, Heap: the smallest winning opening in Fibonacci Nim, where taking all is allowed.
//!
//! It is the smallest term of the heap's Zeckendorf sum. O(log n).

use common::io::refuse;
use common::{fibonacci_nim, input};

fn main() {
    input! { heap: u64 }
    match fibonacci_nim::winning_move(heap, heap) {
        Some(take) => println!("{take}"),
        None => refuse("the heap is empty, so there is no opening move"),
    }
}
