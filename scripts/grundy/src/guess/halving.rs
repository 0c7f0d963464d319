//! Rules that follow the binary digits of n: its lowest set bit, and a(2n) and a(2n + 1) from a(n).

use super::{Pattern, Sequence};

type Formula = fn(i128) -> i128;

const LOWEST_BIT_RULES: [(&str, Formula); 3] = [
    ("the lowest set bit of n", |n| n & -n),
    ("the exponent of the lowest set bit of n", |n| n.trailing_zeros().into()),
    ("1 + the exponent of the lowest set bit of n", |n| (n.trailing_zeros() + 1).into()),
];

pub(super) fn find(terms: &Sequence) -> Option<Pattern> {
    if !terms.words.is_empty() {
        return None;
    }
    let starts = || terms.numbering.starts();
    let by_lowest_bit = starts().find_map(|first_n| lowest_bit(terms, first_n));
    by_lowest_bit.or_else(|| starts().find_map(|first_n| halving(terms, first_n)))
}

fn lowest_bit(terms: &Sequence, first_n: i128) -> Option<Pattern> {
    // 0 has no set bit, so a(0) may be anything.
    let checked = || terms.numbered(first_n).filter(|&(n, _)| n > 0);
    let (name, _) =
        LOWEST_BIT_RULES.iter().find(|(_, rule)| checked().all(|(n, a)| rule(n) == a))?;
    let evidence = format!("for n >= {}", checked().next()?.0);
    let statement = format!("a(n) is {name}");
    (checked().count() >= 8).then_some(Pattern::Rule { first_n, statement, evidence })
}

fn halving(terms: &Sequence, first_n: i128) -> Option<Pattern> {
    if terms.numbering.stride != 1 {
        return None;
    }
    // a(0) and a(1) are base cases.
    let least = first_n.max(1);
    let from_least = terms.codes.get(usize::try_from(least - first_n).ok()?..)?;
    let from_double = from_least.get(usize::try_from(least).ok()?..)?;
    let fit = |parity: usize| {
        let doubled = from_double.iter().skip(parity).step_by(2);
        let cases = (least..).zip(from_least).zip(doubled);
        Half::all().find(|half| cases.clone().all(|((n, &a), &next)| half.of(n, a) == Some(next)))
    };
    let (even, odd) = (fit(0)?, fit(1)?);

    // Few values fit more rules by luck.
    let needed = if terms.counts().len() <= 4 { 24.0 } else { 16.0 };
    let convinces = terms.bits(from_double) >= needed;
    (convinces && (even.times_a, odd.times_a) != (0, 0)).then(|| Pattern::Rule {
        first_n,
        statement: format!(
            "a halving rule, a(2n) = {} and a(2n + 1) = {}",
            even.show(),
            odd.show()
        ),
        evidence: format!("for n >= {least}"),
    })
}

/// The rule for the even terms or for the odd ones: `times_a * a(n) + times_n * n + constant`.
struct Half {
    times_a: i128,
    times_n: i128,
    constant: i128,
}

impl Half {
    /// The rules tried, with the simplest first.
    fn all() -> impl Iterator<Item = Half> {
        [0, 1, -1, 2].into_iter().flat_map(|constant| {
            (0..=2).flat_map(move |times_n| {
                [0, 1, 2, -1].map(|times_a| Half { times_a, times_n, constant })
            })
        })
    }

    fn of(&self, n: i128, a: i128) -> Option<i128> {
        a.checked_mul(self.times_a)?.checked_add(self.times_n * n + self.constant)
    }

    fn show(&self) -> String {
        super::report::sum([(self.times_a, "a(n)"), (self.times_n, "n"), (self.constant, "")])
    }
}
