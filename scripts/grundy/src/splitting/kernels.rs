//! The inner loops, shaped so that the compiler turns them into vector instructions.
//!
//! They are always inlined, so each takes on the instruction set of the function that calls it.

use std::array;
use std::hint::black_box;

use crate::values::Cell;

/// How many consecutive heaps are handled at once.
pub(super) const LANES: usize = 64;

/// For one value, the heaps of a block that are known to have an option of that value.
pub(super) type Row = [bool; LANES];

/// Sets `rows[window[lane] ^ value][lane]` in every lane. There must be a power of two of rows,
/// more than any value.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn mark_lanes<C: Cell>(rows: &mut [Row], window: &[C; LANES], value: C) {
    let last_row = rows.len().checked_sub(1).expect("there are rows") as u32;
    let offsets: [u32; LANES] = array::from_fn(|lane| {
        ((window[lane] ^ value).into() & last_row) * LANES as u32 + lane as u32
    });
    let flags = rows.as_flattened_mut();
    // Reloading the offsets from memory is faster than picking them out of vector registers.
    for &offset in black_box(&offsets) {
        // SAFETY: the row was masked to at most `last_row`, and the lane is below `LANES`.
        // A bounds check would double the instructions of the solver's hottest loop.
        unsafe { *flags.get_unchecked_mut(offset as usize) = true };
    }
}

/// Sets `row[lane]` wherever `window[lane]` is the value paired with one of the `windows`.
#[inline(always)]
pub(super) fn match_lanes<'a, C: Cell + 'a>(
    row: &mut Row,
    windows: impl Iterator<Item = (&'a [C; LANES], C)>,
) {
    // A match xors to 0, so a running minimum remembers it.
    let mut least = [C::new(C::MAX); LANES];
    for (window, wanted) in windows {
        for lane in 0..LANES {
            least[lane] = least[lane].min(window[lane] ^ wanted);
        }
    }
    for lane in 0..LANES {
        row[lane] |= least[lane].index() == 0;
    }
}

/// Sets `seen[a[i] ^ b[i]]` for every `i`. `seen` must have a power of two of flags.
pub(super) fn mark_pairs<C: Cell>(seen: &mut [bool], a: &[C], b: &[C]) {
    let mask = seen.len() - 1;
    let seen = &mut seen[..=mask];
    for (x, y) in a.iter().zip(b) {
        seen[(x.index() ^ y.index()) & mask] = true;
    }
}

/// The last `i` with `a[i] ^ b[i] == target`. The slices must be equally long.
#[inline(always)]
pub(super) fn find_last_pair<C: Cell>(a: &[C], b: &[C], target: C) -> Option<usize> {
    const CHUNK: usize = 128;
    let (a_rest, a_chunks) = a.as_rchunks::<CHUNK>();
    let (b_rest, b_chunks) = b.as_rchunks::<CHUNK>();
    for (chunk, (a, b)) in a_chunks.iter().zip(b_chunks).enumerate().rev() {
        let least =
            a.iter().zip(b).fold(C::new(C::MAX), |least, (&x, &y)| least.min(x ^ y ^ target));
        if least.index() == 0 {
            let hits: [u8; CHUNK] = array::from_fn(|i| u8::from(a[i] ^ b[i] == target));
            let words =
                black_box(&hits).as_chunks::<8>().0.iter().map(|&word| u64::from_le_bytes(word));
            let (word, bits) = words.enumerate().rfind(|&(_, bits)| bits != 0)?;
            return Some(a_rest.len() + chunk * CHUNK + word * 8 + bits.ilog2() as usize / 8);
        }
    }
    a_rest.iter().zip(b_rest).rposition(|(&x, &y)| x ^ y == target)
}
