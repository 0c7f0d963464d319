//! Streaming input for `proconio::input!`, buffered output, and one-line errors.
//!
//! ```
//! use common::io::{Count, Input, Output};
//! use proconio::input;
//!
//! let mut input = Input::new("3\n1 2 4\n".as_bytes()); // a solution uses Input::stdin()
//! input! { from &mut input, n: Count, heaps: [u64; n] }
//! assert_eq!(heaps, [1, 2, 4]);
//! Output::stdout().words(heaps);
//! ```

mod error;
mod input;
mod integer;
mod output;
mod row;

pub use error::{ensure, refuse};
pub use input::Input;
pub use integer::{Count, Int, Within};
pub use output::{Output, Print};
pub use row::Row;
