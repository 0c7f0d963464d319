//! HDU 1848, Fibonacci again and again: take a Fibonacci number of stones from one of three piles.
//!
//! One table of Grundy values serves all cases. O(A log A) for piles up to A, then O(1) a case.

use common::io::{Output, Within, has_more};
use common::{input, nim, subtraction};

/// The end of the table. The statement needs 1000.
const LARGEST_PILE: usize = 10_000;

/// 1, 2, 3, 5, 8, ..., as far as a pile of the table allows.
fn amounts() -> Vec<usize> {
    let (mut amounts, mut amount, mut next) = (Vec::new(), 1, 2);
    while amount <= LARGEST_PILE {
        amounts.push(amount);
        (amount, next) = (next, amount + next);
    }
    amounts
}

fn main() {
    let mut output = Output::stdout();
    let values = subtraction::table(&amounts(), LARGEST_PILE);
    while has_more() {
        input! { piles: with Within("a pile", 0..=LARGEST_PILE).list(3) }
        if piles == [0, 0, 0] {
            break;
        }
        let first_wins = nim::is_win(piles.iter().map(|&pile| values[pile]));
        output.line(if first_wins { "Fibo" } else { "Nacci" });
    }
}
