//! Lays out arrays or strings by size, and within a size by their answer.

use std::collections::BTreeMap;
use std::mem;

use super::Layout;
use crate::remote::table::Place;

#[derive(Default)]
pub struct Groups {
    size: String,
    lists_by_answer: BTreeMap<String, Vec<String>>,
}

impl Layout for Groups {
    fn add(&mut self, place: &Place, cell: String, ends_size: bool) -> String {
        self.size = place.size();
        self.lists_by_answer.entry(cell).or_default().extend(place.list.clone());
        if ends_size { self.take("") } else { String::new() }
    }

    fn rest(&mut self) -> String {
        self.take("the first ")
    }
}

impl Groups {
    /// The rarer answer comes first, since a pattern is easier to see in it.
    fn take(&mut self, part: &str) -> String {
        let mut groups = Vec::from_iter(mem::take(&mut self.lists_by_answer));
        groups.sort_by_key(|(_, lists)| lists.len());
        let all: usize = groups.iter().map(|(_, lists)| lists.len()).sum();
        let group = |(answer, lists): &(String, Vec<String>)| {
            let rows = String::from_iter(lists.iter().map(|list| format!("  {list}\n")));
            format!("{}: {answer} for {} of {part}{all}\n{rows}", self.size, lists.len())
        };
        // With `--lost`, the others have no answer.
        groups.iter().filter(|(answer, _)| !answer.is_empty()).map(group).collect()
    }
}
