//! HDU 1848, Fibonacci again and again: take a Fibonacci number of stones from one of three piles.
//!
//! One table of Grundy values serves all cases. O(A log A) for piles up to A, then O(1) a case.

use common::io::{Input, Output, Within};
use common::{nim, subtraction};
use proconio::read_value;

fn grundy_values(largest: usize) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    let amounts: Vec<usize> = pairs.map(|pair| pair.0).take_while(|&a| a <= largest).collect();
    subtraction::table(&amounts, largest)
}

fn main() {
    let (mut input, mut output) = (Input::stdin(), Output::stdout());
    let mut values = Vec::new();
    while input.has_more() {
        let mut pile = || read_value!(from &mut input, with Within("a pile", 0..=1_000_000usize));
        let piles = [pile(), pile(), pile()];
        let largest = piles[0].max(piles[1]).max(piles[2]);
        if largest == 0 {
            break;
        }
        if values.get(largest).is_none() {
            values = grundy_values(largest.next_power_of_two());
        }
        output.line(if nim::is_win(piles.map(|pile| values[pile])) { "Fibo" } else { "Nacci" });
    }
}
