//! Moore's Nim-k: a move takes any amounts from 1 to `k` heaps at once.
//!
//! The theorem tells won from lost for real heaps only. It gives no Grundy value, and it fails
//! on the Grundy values of other games.

use crate::nim::Move;

/// Whether a binary digit that `ones` heaps have is balanced: `k + 1` divides `ones`.
/// A position is lost exactly when every digit is balanced. O(1).
///
/// ```
/// assert!(common::moore::is_balanced(6, 2));
/// ```
pub fn is_balanced(ones: usize, k: usize) -> bool {
    surplus(ones, k) == 0
}

/// Whether the player to move wins. O(64 n).
///
/// ```
/// assert!(!common::moore::is_win([3, 3, 1, 2], 2));
/// ```
pub fn is_win(heaps: impl IntoIterator<Item = u64>, k: usize) -> bool {
    let mut ones = [0; u64::BITS as usize];
    for heap in heaps {
        for (bit, count) in ones.iter_mut().enumerate() {
            *count += usize::from(has_bit(heap, bit));
        }
    }
    ones.iter().any(|&count| !is_balanced(count, k))
}

/// What to take from up to `k` heaps, in order of index, or `None` in a lost position. O(64 n).
///
/// ```
/// use common::nim::Move;
/// let turn = [Move { heap: 0, take: 5 }, Move { heap: 1, take: 2 }];
/// assert_eq!(common::moore::winning_move(&[5, 2], 2).unwrap(), turn);
/// ```
pub fn winning_move(heaps: &[u64], k: usize) -> Option<Vec<Move>> {
    let mut sizes = heaps.to_vec();
    // Balance the digits from the top. Once a heap has lost a digit, its lower ones are free: they
    // count as 0 until they are needed.
    let mut free: Vec<usize> = Vec::new();
    for bit in (0..u64::BITS as usize).rev() {
        let ones: Vec<usize> = (0..sizes.len()).filter(|&heap| has_bit(sizes[heap], bit)).collect();
        let extra = surplus(ones.len(), k);
        if extra + free.len() <= k {
            for &heap in &ones[..extra] {
                let this_and_lower_digits = u64::MAX >> (63 - bit);
                sizes[heap] &= !this_and_lower_digits;
                free.push(heap);
            }
        } else {
            // Too many heaps would be touched, so fill the digit up to k + 1 with free ones.
            free[..=k - extra].iter().for_each(|&heap| sizes[heap] += 1 << bit);
        }
    }
    free.sort_unstable();
    let take_from = |&heap: &usize| Move { heap, take: heaps[heap] - sizes[heap] };
    (!free.is_empty()).then(|| free.iter().map(take_from).collect())
}

fn surplus(ones: usize, k: usize) -> usize {
    ones % k.saturating_add(1)
}

fn has_bit(heap: u64, bit: usize) -> bool {
    (heap >> bit) & 1 == 1
}
