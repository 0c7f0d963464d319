//! A short period with a few exceptions, which come ever more rarely.

use super::{Pattern, Sequence, rare};
use crate::text::join;

const LONGEST_PERIOD: usize = 64;
/// How often the period must repeat to cast doubt on another, and to be offered itself.
const REPEATS_FOR_DOUBT: usize = 8;
const REPEATS_FOR_A_GUESS: usize = 16;
/// At most one term in this many is an exception.
const RARITY: usize = 10;
/// How many exceptions a report lists.
const SHOWN: usize = 20;

pub(super) struct Exceptions {
    pub period: usize,
    step: i128,
    /// The first period as it would be with no exception.
    usual: Vec<i128>,
    /// Indices into the sequence.
    pub places: Vec<usize>,
}

impl Exceptions {
    /// For the shortest period that nearly all terms keep. An almost constant sequence has none,
    /// since it is one of rare answers.
    pub fn find(terms: &Sequence) -> Option<Self> {
        let longest = LONGEST_PERIOD.min(terms.codes.len() / REPEATS_FOR_DOUBT);
        let found = (1..=longest).find_map(|period| Self::of_period(terms, period))?;
        (!found.places.is_empty() && (found.period, found.step) != (1, 0)).then_some(found)
    }

    fn of_period(terms: &Sequence, period: usize) -> Option<Self> {
        let codes = &terms.codes;
        let steps = codes.iter().zip(&codes[period..]).filter_map(|(a, b)| b.checked_sub(*a));
        let step = if terms.words.is_empty() { majority(steps) } else { 0 };
        let level = |at: usize| codes[at].checked_sub(step.checked_mul((at / period) as i128)?);
        let usual = |first| majority((first..codes.len()).step_by(period).filter_map(level));
        let usual = Vec::from_iter((0..period).map(usual));
        let most = codes.len() / RARITY;
        let places = (0..codes.len()).filter(|&at| level(at) != Some(usual[at % period]));
        let places = Vec::from_iter(places.take(most + 1));
        (places.len() <= most).then_some(Self { period, step, usual, places })
    }

    /// Whether the sequence goes on well past where the next would be, were they to go on spreading.
    pub fn have_ended(&self, len: usize) -> bool {
        let mut counts = self.places.iter().rev().map(|place| place + 1);
        let (last, before) = (counts.next().unwrap_or(1), counts.next().unwrap_or(1));
        2 * len * before > 3 * last * last
    }

    /// `None` if they keep coming as often as ever, since the period then explains too little.
    pub fn pattern(&self, terms: &Sequence) -> Option<Pattern> {
        let (len, count) = (terms.codes.len(), self.places.len());
        let late = self.places.iter().filter(|&&place| 2 * place >= len).count();
        if len < REPEATS_FOR_A_GUESS * self.period {
            return None;
        }
        let rule = self.geometric_rule(terms).or_else(|| rare::rule_of(terms, &self.places));
        let (first_n, remark) = match rule {
            Some((first_n, rule)) => (first_n, format!("the exceptions fall on {rule}")),
            None if late > 1 || count > len.ilog2() as usize => return None,
            None => (terms.numbering.first, "more exceptions may come".to_owned()),
        };
        let name = match self.step {
            0 => format!("period {}", self.period),
            step => format!("arithmetic period {}, step {step}", self.period),
        };
        let shown = &self.places[..self.places.len().min(SHOWN)];
        let ns = join(shown.iter().map(|&place| terms.numbering.n(first_n, place)), ", ");
        let more = if self.places.len() > SHOWN { ", ..." } else { "" };
        let instead = Vec::from_iter(self.places.iter().map(|&place| terms.codes[place]));
        let (usual, instead) = (terms.list(&self.usual), terms.list(&instead));
        Some(Pattern::Rule {
            first_n,
            statement: format!("{name}, except at n = {ns}{more}"),
            evidence: format!(
                "one period, from n = {first_n}: {usual}\n  at the exceptions: {instead}\n  {remark}"
            ),
        })
    }

    /// Two places give the factor, so it takes a third to test it.
    fn geometric_rule(&self, terms: &Sequence) -> Option<(i128, String)> {
        terms.numbering.starts().find_map(|first_n| {
            let n = |place| terms.numbering.n(first_n, place);
            let ns = Vec::from_iter(self.places.iter().copied().map(n));
            let &[first @ (1..), second, .., last] = &ns[..] else { return None };
            let factor = second / first;
            let holds = ns.windows(2).all(|pair| pair[1] == pair[0] * factor);
            let next = last * factor;
            let times = if first == 1 { String::new() } else { format!("{first} times ") };
            (holds && next > n(terms.codes.len() - 1))
                .then(|| (first_n, format!("{times}the powers of {factor}, so {next} is next")))
        })
    }
}

/// The value of more than half of the items, if there is one, by Boyer and Moore's vote.
fn majority(items: impl Iterator<Item = i128>) -> i128 {
    let vote = |(leader, lead), item| match lead {
        0 => (item, 1),
        _ if item == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    items.fold((0, 0_usize), vote).0
}
