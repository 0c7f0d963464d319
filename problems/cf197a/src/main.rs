//! Codeforces 197A, Plate Game: lay round plates on a rectangular table until none fits.
//!
//! The first player lays a plate on the centre, and then answers each plate with its image under
//! a half turn. So the first player wins exactly when one plate fits. O(1).

use common::input;
use common::io::ensure;

fn one_plate_fits(length: u64, width: u64, radius: u64) -> bool {
    radius <= length.min(width) / 2
}

fn main() {
    input! { length: u64, width: u64, radius: u64 }
    ensure(radius > 0, "r must be positive, or the table never fills");
    println!("{}", if one_plate_fits(length, width, radius) { "First" } else { "Second" });
}
