//! AtCoder AGC002 E, Candy Piles: eat the largest pile, or one candy from each; the last candy loses.
//!
//! With the piles as falling columns, a move steps right or up in their diagram. Cells on one diagonal
//! have the same outcome, so go to the last cell of the main diagonal. From there play runs straight up
//! or straight across, and the mover wins if either way has an odd length. O(N log N).

use common::input;
use common::io::{Count, ensure};

/// `piles` is in falling order.
fn first_player_wins(piles: &[u64]) -> bool {
    let diagonal = (1..).zip(piles).take_while(|&(side, &pile)| pile >= side).count();
    let up = piles[diagonal - 1] - diagonal as u64;
    let across = piles[diagonal..].iter().filter(|&&pile| pile >= diagonal as u64).count();
    up % 2 == 1 || across % 2 == 1
}

fn main() {
    input! { n: Count, mut piles: [u64; n] }
    ensure(piles.iter().any(|&pile| pile > 0), "there is no candy");
    piles.sort_unstable();
    piles.reverse();
    println!("{}", if first_player_wins(&piles) { "First" } else { "Second" });
}
