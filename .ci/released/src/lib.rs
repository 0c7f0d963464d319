//! Uses every released public item by its released path and shape. It only has to compile.
//!
//! An error here would be one in a user's code too, so mend the library and leave this crate as
//! it is. A release only adds to it. cargo-semver-checks would not do, as it cannot follow an item
//! that is re-exported from another crate.
//!
//! | Form | What it pins |
//! |---|---|
//! | `const _: fn(..) = path` | A signature |
//! | A function that passes its arguments on | A generic signature, with its bounds |
//! | `*_fields` | The fields' types, and the literal where users can write one |
//! | `*_variants` | The variants, and the exhaustive match where users can write one |
//! | `*_traits` | The trait impls, one function for each set of bounds |

// Nothing here is called, and a deprecated item still works.
#![allow(dead_code, deprecated)]

use std::panic::{RefUnwindSafe, UnwindSafe};

mod book;
mod bundle;
mod catalog;
mod common;
mod grundy;
mod judge;
mod plumbing;
mod rules;
mod scaffold;

/// The auto traits, which a new private field can take away unnoticed.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}
