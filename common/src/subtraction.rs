//! Subtraction games: a move takes one of a fixed set of amounts from a heap.
//!
//! The amounts may be unsorted and repeated. Taking nothing is no move, so a 0 is ignored.

use std::collections::VecDeque;

use crate::mex::Mex;
use crate::period::Periodic;

/// The Grundy values of the heaps `0..=max_heap`. O(`max_heap` · number of amounts).
///
/// ```
/// assert_eq!(common::subtraction::table(&[4, 1, 3], 8), [0, 1, 0, 1, 2, 3, 2, 0, 1]);
/// ```
pub fn table(amounts: &[usize], max_heap: usize) -> Vec<u64> {
    let amounts = ascending(amounts);
    let mut values = Vec::with_capacity(max_heap + 1);
    // The last heap that had each value as an option. A mex is at most the number of options.
    let mut option_of = vec![usize::MAX; amounts.len() + 1];
    for heap in 0..=max_heap {
        for amount in amounts.iter().take_while(|&&amount| amount <= heap) {
            option_of[values[heap - amount] as usize] = heap;
        }
        values.push(option_of.iter().take_while(|&&last| last == heap).count() as u64);
    }
    values
}

/// The Grundy values of all heaps, or `None` if `max_terms` of them do not prove a period.
///
/// A value depends only on the values one move back, so these form a finite state.
/// O(`max_terms` · largest amount) at worst.
///
/// ```
/// let values = common::subtraction::periodic(&[1, 3, 4], 100).unwrap();
/// assert_eq!((values.period(), values.at(10u64.pow(18))), (7, 1));
/// ```
pub fn periodic(amounts: &[usize], max_terms: usize) -> Option<Periodic<u64>> {
    let amounts = ascending(amounts);
    let reach = amounts.last().copied().unwrap_or(0);
    let mut mex = Mex::new();
    Periodic::find(VecDeque::new(), max_terms, |latest_first| {
        let options = amounts.iter().map_while(|amount| latest_first.get(amount - 1).copied());
        let value = mex.of(options);
        latest_first.push_front(value);
        latest_first.truncate(reach);
        value
    })
}

fn ascending(amounts: &[usize]) -> Vec<usize> {
    let mut amounts: Vec<usize> = amounts.iter().copied().filter(|&amount| amount > 0).collect();
    amounts.sort_unstable();
    amounts.dedup();
    amounts
}
