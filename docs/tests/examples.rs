//! The Rust examples of the guide and of `common`, as doctests. `build.rs` lists them.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
