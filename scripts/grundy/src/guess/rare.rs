//! An answer that comes ever more rarely: on Fibonacci numbers, powers or another recurrence.

use std::iter::successors;

use super::{Pattern, Sequence, report};
use crate::text::join;

/// How unlikely a fit must be by chance, in bits. Far more recurrences are tried than named sets.
const BITS_FOR_A_NAME: f64 = 14.0;
const BITS_FOR_A_RECURRENCE: f64 = 26.0;
/// How many places a report lists.
const SHOWN: usize = 20;

pub(super) fn find(terms: &Sequence) -> Option<Pattern> {
    // Among many values, only a Grundy value of 0 is special.
    let counts = terms.counts();
    let is_eligible = |answer| counts.len() <= 3 || (terms.words.is_empty() && answer == 0);
    let answers = (counts.iter())
        .filter(|&(&answer, &count)| is_eligible(answer) && count * 2 <= terms.codes.len());
    let (places, description) = describe(terms, answers.map(|(&answer, _)| answer))?;
    let more = if places.ns.len() > SHOWN { " ..." } else { "" };
    Some(Pattern::Rule {
        first_n: places.first_n,
        statement: format!("`{}` falls on {description}", terms.show(places.answer)),
        evidence: format!("exactly at n = {}{more}", join(places.ns.iter().take(SHOWN), " ")),
    })
}

/// The first `n` that makes these indices follow a rule, and the rule.
pub(super) fn rule_of(terms: &Sequence, indices: &[usize]) -> Option<(i128, String)> {
    let mut marks = Sequence { codes: vec![0; terms.codes.len()], ..terms.clone() };
    indices.iter().for_each(|&index| marks.codes[index] = 1);
    describe(&marks, [1].into_iter()).map(|(places, rule)| (places.first_n, rule))
}

/// Where one of `answers` stands: on a named set, or else on the simplest recurrence.
fn describe(terms: &Sequence, answers: impl Iterator<Item = i128>) -> Option<(Places<'_>, String)> {
    let candidates = Vec::from_iter(answers.flat_map(|answer| {
        terms.numbering.starts().filter_map(move |first_n| Places::new(terms, answer, first_n))
    }));
    let named = candidates.iter().find_map(|places| Some((places.clone(), places.name()?)));
    named.or_else(|| {
        let fits = candidates.iter().filter_map(|places| Some((places, places.recurrence()?)));
        let (places, simplest) = fits.min_by_key(|(_, recurrence)| recurrence.size())?;
        Some((places.clone(), simplest.show()))
    })
}

/// The `n` at which an answer stands, if the first term is `first_n`.
#[derive(Clone)]
struct Places<'a> {
    terms: &'a Sequence,
    answer: i128,
    first_n: i128,
    ns: Vec<i128>,
}

impl<'a> Places<'a> {
    /// `None` unless the gaps grow. Those of a period fit a recurrence too, but stay bounded.
    fn new(terms: &'a Sequence, answer: i128, first_n: i128) -> Option<Self> {
        let places = terms.numbered(first_n).filter(|&(_, code)| code == answer);
        let ns: Vec<i128> = places.map(|(n, _)| n).collect();
        let widest_gap = |ns: &[i128]| ns.windows(2).map(|pair| pair[1] - pair[0]).max();
        let middle = ns.len() / 2;
        let gaps_grow = widest_gap(&ns[middle..])? > widest_gap(&ns[..=middle])?;
        gaps_grow.then_some(Places { terms, answer, first_n, ns })
    }

    fn name(&self) -> Option<String> {
        // Brute forces disagree about n = 0 and n = 1, so those may have any answer.
        let ns = &self.ns[self.ns.partition_point(|&n| n <= 1)..];
        let &[.., _, previous, last] = ns else { return None };
        let base = (last / previous).max(2);
        let fibonacci = || successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a);
        let is_square = |n: i128| n.isqrt().pow(2) == n;
        let sets: [(&str, &dyn Fn(i128) -> bool); 4] = [
            ("the Fibonacci numbers", &|n| fibonacci().find(|&number| number >= n) == Some(n)),
            (&format!("the powers of {base}"), &|n| base.pow(n.ilog(base)) == n),
            ("the squares", &is_square),
            ("the triangular numbers", &|n| is_square(8 * n + 1)),
        ];
        let (name, _) = sets
            .iter()
            .find(|(_, holds)| self.terms_after(1).all(|(n, is_answer)| holds(n) == is_answer))?;
        (self.bits_after(1) >= BITS_FOR_A_NAME).then(|| name.to_string())
    }

    /// The simplest recurrence that gives the places.
    fn recurrence(&self) -> Option<Recurrence> {
        factor_lists().filter_map(|factors| self.fit(factors)).min_by_key(Recurrence::size)
    }

    fn fit(&self, factors: Vec<i128>) -> Option<Recurrence> {
        let (ns, order) = (&self.ns, factors.len());
        let (&last, earlier) = ns.split_last().filter(|_| ns.len() > order)?;
        let mut recurrence = Recurrence { factors, constant: 0 };
        recurrence.constant = last - recurrence.next(earlier);
        let holds = |&k: &usize| recurrence.next(&ns[..k]) == ns[k];
        let held = (order..ns.len()).rev().take_while(holds).count();
        // A constant was chosen to fit one place, so that place is no evidence.
        let predicted = held - usize::from(recurrence.constant != 0);
        let last_n = self.terms.numbering.n(self.first_n, self.terms.codes.len() - 1);
        // Crowded places fit by luck. Each factor could fit another, and even growth a few more.
        let telling = ns[ns.len() - predicted - 1..].windows(2).filter(|it| it[1] - it[0] > 2);
        let convinces = telling.count() >= 2 * order + 2
            && ns.len() - held <= order + 3
            && recurrence.next(ns) > last_n
            && self.bits_after(ns[ns.len() - predicted - 1]) >= BITS_FOR_A_RECURRENCE;
        convinces.then_some(recurrence)
    }

    /// Each `n` above `bound`, and whether it has the answer.
    fn terms_after(&self, bound: i128) -> impl Iterator<Item = (i128, bool)> {
        let later = self.terms.numbered(self.first_n).filter(move |&(n, _)| n > bound);
        later.map(|(n, code)| (n, code == self.answer))
    }

    /// How unlikely a coin that gives the answer just as often is to match the terms above `bound`.
    fn bits_after(&self, bound: i128) -> f64 {
        let rate = self.ns.len() as f64 / self.terms.codes.len() as f64;
        let chance = |(_, is_answer)| if is_answer { rate } else { 1.0 - rate };
        -self.terms_after(bound).map(chance).map(f64::log2).sum::<f64>()
    }
}

/// `x(k) = factors[0] * x(k-1) + factors[1] * x(k-2) + ... + constant`.
struct Recurrence {
    factors: Vec<i128>,
    constant: i128,
}

impl Recurrence {
    fn next(&self, earlier: &[i128]) -> i128 {
        let products = self.factors.iter().zip(earlier.iter().rev()).map(|(factor, x)| factor * x);
        products.sum::<i128>() + self.constant
    }

    fn size(&self) -> usize {
        self.factors.len() + usize::from(self.constant != 0)
    }

    fn show(&self) -> String {
        let earlier = self.factors.iter().zip(1..).map(|(&f, back)| (f, format!("x(k-{back})")));
        let formula = report::sum(earlier.chain([(self.constant, String::new())]));
        format!("numbers that go on by x(k) = {formula}")
    }
}

/// The longer a recurrence, the smaller the factors tried, or some would fit anything.
fn factor_lists() -> impl Iterator<Item = Vec<i128>> {
    (1..=8).flat_map(|order: u32| {
        let (least, choices): (i128, i128) = match order {
            1..=2 => (-4, 15),
            3..=4 => (-1, 5),
            _ => (0, 2),
        };
        (0..choices.pow(order)).map(move |code| {
            (0..order).map(|place| least + code / choices.pow(place) % choices).collect()
        })
    })
}
