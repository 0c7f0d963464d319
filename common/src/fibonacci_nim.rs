//! Fibonacci Nim: the first move may not take the whole heap, and each later move takes at most
//! twice as many stones as the one before.

/// 1, 2, 3, 5, 8, ...: every Fibonacci number that fits in a `u64`.
static FIBONACCI: [u64; 92] = {
    let mut numbers = [1; 92];
    numbers[1] = 2;
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// Whether the player who opens the game wins: unless `heap` is 0 or a Fibonacci number.
/// O(log log `heap`).
///
/// ```
/// assert!(!common::fibonacci_nim::is_win(13));
/// ```
pub fn is_win(heap: u64) -> bool {
    heap != 0 && FIBONACCI.binary_search(&heap).is_err()
}

/// The fewest stones that win when at most `max_take` may be taken, or `None` if none do.
/// For the opening move `max_take` is `heap - 1`. O(log `heap`).
///
/// ```
/// assert_eq!(common::fibonacci_nim::winning_move(11, 10), Some(3));
/// assert_eq!(common::fibonacci_nim::winning_move(11, 2), None);
/// ```
pub fn winning_move(heap: u64, max_take: u64) -> Option<u64> {
    zeckendorf(heap).last().copied().filter(|&smallest| smallest <= max_take)
}

/// The non-neighbouring Fibonacci numbers that add up to `n`, largest first. O(log `n`).
///
/// ```
/// assert_eq!(common::fibonacci_nim::zeckendorf(100), [89, 8, 3]);
/// ```
pub fn zeckendorf(mut n: u64) -> Vec<u64> {
    let mut terms = Vec::new();
    for &term in FIBONACCI.iter().rev() {
        if term <= n {
            terms.push(term);
            n -= term;
        }
    }
    terms
}
