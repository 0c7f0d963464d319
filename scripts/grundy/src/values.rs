//! Grundy values, stored in the narrowest integer that holds them all.

use std::ops::BitXor;

/// An unsigned integer that stores one value.
pub(crate) trait Cell: Copy + Default + Ord + BitXor<Output = Self> + Into<u32> {
    const MAX: usize;

    /// `value` must be at most [`Cell::MAX`].
    fn new(value: usize) -> Self;

    fn index(self) -> usize {
        self.into() as usize
    }
}

macro_rules! impl_cell {
    ($($integer:ty),*) => {$(
        impl Cell for $integer {
            const MAX: usize = <$integer>::MAX as usize;

            fn new(value: usize) -> Self {
                value as $integer
            }
        }
    )*};
}
impl_cell!(u8, u16, u32);

#[derive(Clone, Debug)]
pub(crate) enum Cells {
    Narrow(Vec<u8>),
    Medium(Vec<u16>),
    Wide(Vec<u32>),
}

/// Evaluates `$body` with `$cells` bound to the vector inside `$values`, whatever its width.
macro_rules! with_cells {
    ($values:expr, $cells:ident => $body:expr) => {
        match $values {
            $crate::values::Cells::Narrow($cells) => $body,
            $crate::values::Cells::Medium($cells) => $body,
            $crate::values::Cells::Wide($cells) => $body,
        }
    };
}
pub(crate) use with_cells;

/// The Grundy values of heaps 0, 1, 2 and so on. Values below 256 take one byte each.
#[derive(Clone, Debug)]
pub struct Values(pub(crate) Cells);

impl Values {
    pub(crate) fn new() -> Self {
        Values(Cells::Narrow(Vec::new()))
    }

    /// How many heaps have a value.
    pub fn len(&self) -> usize {
        with_cells!(&self.0, cells => cells.len())
    }

    /// Whether not even heap 0 has a value.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of `heap`.
    ///
    /// # Panics
    /// If `heap` is not below [`Values::len`].
    pub fn at(&self, heap: usize) -> u32 {
        with_cells!(&self.0, cells => cells[heap].index() as u32)
    }

    /// The values from heap 0 up.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        (0..self.len()).map(|heap| self.at(heap))
    }

    /// Makes room for exactly `len` values, so that the vector never doubles past them.
    pub(crate) fn reserve(&mut self, len: usize) {
        with_cells!(&mut self.0, cells => cells.reserve_exact(len.saturating_sub(cells.len())));
    }

    pub(crate) fn push(&mut self, value: u32) {
        match &mut self.0 {
            Cells::Narrow(cells) if value <= u8::MAX.into() => cells.push(value as u8),
            Cells::Medium(cells) if value <= u16::MAX.into() => cells.push(value as u16),
            Cells::Wide(cells) => cells.push(value),
            _ => {
                self.widen();
                self.push(value);
            }
        }
    }

    pub(crate) fn widen(&mut self) {
        fn convert<A: Copy, B: From<A>>(cells: &[A], capacity: usize) -> Vec<B> {
            let mut wider = Vec::with_capacity(capacity);
            wider.extend(cells.iter().map(|&cell| B::from(cell)));
            wider
        }
        self.0 = match &self.0 {
            Cells::Narrow(cells) => Cells::Medium(convert(cells, cells.capacity())),
            Cells::Medium(cells) => Cells::Wide(convert(cells, cells.capacity())),
            // No heap has 2^32 options.
            Cells::Wide(_) => return,
        };
    }
}

impl FromIterator<u32> for Values {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        let values = values.into_iter();
        let mut all = Values::new();
        all.reserve(values.size_hint().0);
        values.for_each(|value| all.push(value));
        all
    }
}
