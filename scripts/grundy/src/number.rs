//! Numbers as people type them.

use anyhow::{Context, Result, ensure};

use crate::text::quote;

/// Reads a whole number written as `1000000`, `1_000_000`, `10^6` or `1e6`.
///
/// ```
/// assert_eq!(grundy::parse_number("2^20").unwrap(), 1 << 20);
/// assert!(grundy::parse_number("-1").is_err());
/// ```
pub fn parse_number(text: &str) -> Result<u64> {
    let plain = text.trim().replace('_', "");
    let (factor, base, exponent) = match (plain.split_once('^'), plain.split_once(['e', 'E'])) {
        (Some((base, exponent)), _) => ("1", base, exponent),
        (None, Some((factor, exponent))) => (factor, "10", exponent),
        (None, None) => (&*plain, "1", "1"),
    };
    let is_digits = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    ensure!(
        [factor, base, exponent].iter().all(is_digits),
        "{} is not a whole number of 0 or more",
        quote(text)
    );
    let value = || {
        let power = base.parse::<u64>().ok()?.checked_pow(exponent.parse().ok()?)?;
        power.checked_mul(factor.parse().ok()?)
    };
    value().with_context(|| format!("{} is too large: numbers must be below 2^64", quote(text)))
}
