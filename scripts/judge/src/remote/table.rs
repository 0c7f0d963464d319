//! What a table ranges over, and the input of each cell.

use std::fmt;
use std::iter::{from_fn, successors};
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

pub const MOST_CELLS: usize = 100_000;
const LONGEST_LIST: i64 = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableOptions {
    /// An input with `{n}`, `{m}`, `{a}` or `{s}`, and `\n` for each line break. With
    /// [`lost`](Self::lost) it may be empty, for the smallest lost positions of any shape.
    pub template: String,
    pub n: RangeInclusive<i64>,
    pub m: Option<RangeInclusive<i64>>,
    /// What every list of length `n` is made of.
    pub items: Option<Items>,
    /// Whether to leave out the lists that are not in ascending order.
    pub sorted: bool,
    /// Whether to give Grundy values in place of the judge's answers.
    pub grundy: bool,
    /// Whether to list only what the player to move loses.
    pub lost: bool,
    /// No cell is started after this long.
    pub duration: Option<Duration>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Items {
    /// Of the array `{a}`.
    Numbers(RangeInclusive<i64>),
    /// Of the string `{s}`.
    Letters(Vec<char>),
}

/// The values of the variables in one cell.
#[derive(Clone)]
pub struct Place {
    pub n: i64,
    pub m: Option<i64>,
    pub list: Option<String>,
}

impl TableOptions {
    pub(crate) fn check(&self) -> Result<()> {
        let has = |name| self.template.contains(&format!("{{{name}}}"));
        for (name, values, is_given) in [
            ("m", "A..B", self.m.is_some()),
            ("a", "A..B", matches!(self.items, Some(Items::Numbers(_)))),
            ("s", "LETTERS", matches!(self.items, Some(Items::Letters(_)))),
        ] {
            ensure!(has(name) || !is_given, "the template has no {{{name}}}");
            ensure!(
                is_given || !has(name),
                "the template has {{{name}}}, so give -{name} {values}"
            );
        }
        if self.items.is_some() {
            let are_lengths = *self.n.start() >= 0 && *self.n.end() <= LONGEST_LIST;
            ensure!(are_lengths, "n is a length here, so it must be from 0 to {LONGEST_LIST}");
        } else {
            ensure!(has("n"), "the template has no {{n}}");
            let fits = self.places().nth(MOST_CELLS).is_none();
            ensure!(fits, "the table is too large: it may have {MOST_CELLS} cells");
        }
        Ok(())
    }

    /// Row after row, and the lists of one length in dictionary order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place> {
        let ms = || self.m.clone().unwrap_or(0..=0).map(|m| self.m.is_some().then_some(m));
        let sizes = self.n.clone().flat_map(move |n| ms().map(move |m| (n, m)));
        sizes.flat_map(|(n, m)| {
            let mut lists = self.items.as_ref().map(|it| it.lists(n as usize, self.sorted));
            let mut alone = Some(None);
            from_fn(move || lists.as_mut().map_or(alone.take(), |it| it.next().map(Some)))
                .map(move |list| Place { n, m, list })
        })
    }

    pub(crate) fn input(&self, Place { n, m, list }: &Place) -> String {
        let list = list.as_deref().unwrap_or_default();
        let input = self.template.replace("\\n", "\n").replace("{n}", &n.to_string());
        let input = input.replace("{m}", &m.unwrap_or_default().to_string());
        input.replace("{a}", list).replace("{s}", list) + "\n"
    }
}

impl Items {
    fn lists(&self, length: usize, sorted: bool) -> impl Iterator<Item = String> {
        let (least, most) = match self {
            Self::Numbers(range) => range.clone().into_inner(),
            Self::Letters(letters) => (0, letters.len() as i64 - 1),
        };
        let following = move |list: &Vec<i64>| {
            let at = list.iter().rposition(|&item| item < most)?;
            let mut next = [&list[..at], &[list[at] + 1]].concat();
            next.resize(length, if sorted { next[at] } else { least });
            Some(next)
        };
        successors(Some(vec![least; length]), following).map(move |list| match self {
            Self::Numbers(_) => Vec::from_iter(list.iter().map(i64::to_string)).join(" "),
            Self::Letters(letters) => list.iter().map(|&item| letters[item as usize]).collect(),
        })
    }
}

impl Place {
    /// The values of `n` and `m` alone.
    pub fn size(&self) -> String {
        format!("n = {}{}", self.n, self.m.map(|m| format!(", m = {m}")).unwrap_or_default())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.size())?;
        self.list.iter().try_for_each(|list| write!(f, ", {list:?}"))
    }
}
