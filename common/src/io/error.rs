//! Bad input ends a solution with one line on stderr and exit code 1.

/// Prints the answers found so far, then `error: {cause}` on stderr, and exits with code 1.
pub fn refuse(cause: impl std::fmt::Display) -> ! {
    #[cfg(feature = "unbundled")]
    {
        super::output::save_answers();
        eprintln!("error: {cause}");
        std::process::exit(1)
    }
    #[cfg(not(feature = "unbundled"))]
    panic!("{cause}")
}

/// Calls [`refuse`] unless `condition` holds, as in `ensure(n % 2 == 0, "n must be even")`.
pub fn ensure(condition: bool, cause: impl std::fmt::Display) {
    if !condition {
        refuse(cause)
    }
}
