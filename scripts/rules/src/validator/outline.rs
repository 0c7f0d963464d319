//! The lists and numbers of a valid input, and the smaller inputs that they suggest.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::Range;

use plumbing::text::edit;

#[derive(Default)]
pub struct Outline {
    /// By where they begin, so outer lists come first. Lists that share a count stand together.
    lists: BTreeMap<(usize, bool), Vec<List>>,
    /// All but the counts.
    pub(super) numbers: Vec<Number>,
}

pub(super) struct List {
    pub count: Option<Number>,
    /// Where each item starts, and then where the last ends.
    pub borders: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Number {
    pub bytes: Range<usize>,
    pub value: i128,
    /// The value in its range that is nearest to 0.
    pub simplest: i128,
}

impl Outline {
    pub(super) fn add(&mut self, list: List) {
        let place = list.count.as_ref().map_or(list.borders[0], |count| count.bytes.start);
        self.lists.entry((place, list.count.is_some())).or_default().push(list);
    }

    /// How many lists and numbers there are to simplify.
    pub fn parts(&self) -> usize {
        self.lists.len() + self.numbers.len()
    }

    /// Copies of `text` with one list shorter or one number smaller, the boldest first. Some may be
    /// invalid.
    pub fn simplifications<'a>(
        &'a self,
        text: &'a str,
        part: usize,
    ) -> Box<dyn Iterator<Item = String> + 'a> {
        if let Some(family) = self.lists.values().nth(part) {
            let length = family.iter().map(|list| list.borders.len() - 1).min().unwrap_or(0);
            return Box::new(cuts(length).map(|cut| without(text, family, cut)));
        }
        let number = &self.numbers[part - self.lists.len()];
        let steps = successors(Some(number.value - number.simplest), |step| Some(step / 2));
        let values = steps.take_while(|&step| step != 0).map(|step| number.value - step);
        Box::new(values.map(|value| edit(text, vec![(number.bytes.clone(), value.to_string())])))
    }
}

/// The halves of a list, then its quarters and so on, each from the end.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then_some(size.div_ceil(2));
    let sizes = successors((length > 0).then_some(length.div_ceil(2)), halve);
    sizes.flat_map(move |size| {
        (1..=length).rev().step_by(size).map(move |end| end.saturating_sub(size)..end)
    })
}

fn without(text: &str, family: &[List], cut: Range<usize>) -> String {
    let mut edits = Vec::new();
    if let Some(count) = &family[0].count {
        edits.push((count.bytes.clone(), (count.value - cut.len() as i128).to_string()));
    }
    for list in family {
        let (start, end) = (list.borders[cut.start], list.borders[cut.end]);
        // An item owns the space before it, which the one that comes to start a line must lose.
        let has_stray_space = !text[start..].starts_with(' ') && text[end..].starts_with(' ');
        edits.push((start..end + usize::from(has_stray_space), String::new()));
    }
    edit(text, edits)
}
