//! The guide's Rust examples, as doctests. `build.rs` lists the pages.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
