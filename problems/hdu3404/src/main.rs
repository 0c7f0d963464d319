//! HDU 3404, Switch lights: toggle the corners of a rectangle whose far corner is lit.
//!
//! Along one axis a lamp at x is worth x. By the Tartan theorem a lamp at (x, y) is worth the nim
//! product of x and y, and the lamps' values xor. O(n).

use common::io::Count;
use common::{coin_turning, input, nim};

fn main() {
    input! { games: usize }
    for _ in 0..games {
        input! { n: Count, lamps: [(u64, u64); n] }
        let values = lamps.into_iter().map(|(x, y)| coin_turning::product(x, y));
        let wins = nim::is_win(values);
        println!("{}", if wins { "Have a try, lxhgww." } else { "Don't waste your time." });
    }
}
