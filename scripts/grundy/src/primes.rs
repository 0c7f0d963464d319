//! The game in which a move takes a prime number of tokens.

use anyhow::{Result, ensure};

use crate::{Progress, Values};

/// The work is quadratic: seconds for 10^6 heaps, and minutes for this many.
const LARGEST_HEAP: u64 = 10_000_000;

pub(crate) fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// The values of heaps 0 to `max_heap`. Each heap marks the heaps that can move to it, 64 at once.
pub(crate) fn values(max_heap: u64, progress: Progress) -> Result<Values> {
    ensure!(max_heap <= LARGEST_HEAP, "heaps above 10^7 would take too long to compute");
    let words = max_heap as usize / 64 + 1;
    // A bit for each prime, after one empty word, so that every word has one before it.
    let mut primes = vec![0_u64; words + 1];
    for prime in (2..=max_heap).filter(|&number| is_prime(number)) {
        primes[prime as usize / 64 + 1] |= 1 << (prime % 64);
    }
    // `reaching[v]` has a bit for each heap with a move to the value `v`.
    let mut reaching: Vec<Vec<u64>> = Vec::new();
    let mut values = Values::new();
    for heap in 0..=max_heap {
        let (word, bit) = (heap as usize / 64, heap % 64);
        let mex = reaching.iter().take_while(|heaps| heaps[word] >> bit & 1 == 1).count();
        if mex == reaching.len() {
            reaching.push(vec![0; words]);
        }
        for (heaps, pair) in reaching[mex][word..].iter_mut().zip(primes.windows(2)) {
            *heaps |= pair[1] << bit | pair[0] >> 1 >> (63 - bit);
        }
        values.push(mex as u32);
        if heap % 1024 == 0 {
            progress(heap, max_heap);
        }
    }
    Ok(values)
}
