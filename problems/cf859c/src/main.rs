//! Codeforces 859C, Pie Rules: eat a slice and pass the token, or give the slice and keep it.
//!
//! The total is fixed, so both play for the lead. The lead of the token's holder depends only on
//! the slices left, and is found from the last slice backwards. O(N).

use common::input;
use common::io::Count;

/// What the token's holder gets from these slices, minus what the other player gets.
fn holders_lead(slices: &[u32]) -> i64 {
    let mut lead = 0;
    for &slice in slices.iter().rev() {
        let eat = i64::from(slice) - lead;
        let give = lead - i64::from(slice);
        lead = eat.max(give);
    }
    lead
}

fn main() {
    input! { n: Count, slices: [u32; n] }
    let total: i64 = slices.iter().copied().map(i64::from).sum();
    let bobs_lead = holders_lead(&slices);
    println!("{} {}", (total - bobs_lead) / 2, (total + bobs_lead) / 2);
}
