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
    // Balance the digits from the top. Once a heap has lost a digit, its lower ones are free.
    let mut free: Vec<usize> = Vec::new();
    let mut new_sizes: Vec<Option<u64>> = vec![None; heaps.len()];
    for bit in (0..u64::BITS as usize).rev() {
        let untouched_ones: Vec<usize> = (0..heaps.len())
            .filter(|&heap| new_sizes[heap].is_none() && has_bit(heaps[heap], bit))
            .collect();
        let extra = surplus(untouched_ones.len(), k);
        if extra == 0 {
            continue;
        }
        if extra + free.len() > k {
            for &heap in &free[..=k - extra] {
                new_sizes[heap] = new_sizes[heap].map(|size| size + (1 << bit));
            }
        } else {
            for &heap in &untouched_ones[..extra] {
                new_sizes[heap] = Some(heaps[heap] >> bit >> 1 << 1 << bit);
                free.push(heap);
            }
        }
    }
    let shrink = |heap: usize| Some(Move { heap, take: heaps[heap] - new_sizes[heap]? });
    (!free.is_empty()).then(|| (0..heaps.len()).filter_map(shrink).collect())
}

fn surplus(ones: usize, k: usize) -> usize {
    ones % k.saturating_add(1)
}

fn has_bit(heap: u64, bit: usize) -> bool {
    (heap >> bit) & 1 == 1
}
