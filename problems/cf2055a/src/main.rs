//! Codeforces 2055A, Two Frogs: step left or right in a row. Whoever has no free step loses.
//!
//! Every step changes the distance by 1, so one player always faces an even distance. That player
//! can always step closer, and drives the other to the wall. O(1).

use common::input;
use common::io::{Within, ensure};

fn alice_wins(alice: u64, bob: u64) -> bool {
    let distance = alice.abs_diff(bob);
    distance % 2 == 0
}

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: u64, alice: with Within("a", 1..=n), bob: with Within("b", 1..=n) }
        ensure(alice != bob, "a and b must differ");
        println!("{}", if alice_wins(alice, bob) { "YES" } else { "NO" });
    }
}
