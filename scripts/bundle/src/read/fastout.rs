//! Writes out what `#[fastout]` generates, for judges that have no proconio.

use std::ops::Range;

use super::cfg;
use super::paths::read_use;
use super::source::{Source, Tokens};

const BUFFER: &str = include_str!("buffer.rs.in");
const ATTRIBUTES: [&str; 2] = ["fastout", "derive_readable"];

type Edit = (Range<usize>, String);

/// The text without the attribute and its imports, or `None` if it has neither.
pub fn expand(source: &Source) -> Option<String> {
    let (mut edits, mut names) = (Vec::new(), vec!["fastout".to_owned()]);
    for keyword in source.enabled(source.all()).filter(|&at| source.word(at) == "use") {
        let (imports, end) = read_use(source, keyword);
        if imports.iter().any(|it| it.path.segments[0] == "proconio") {
            edits.extend(without_attributes(source, keyword..end));
            let renamed = imports.into_iter().filter(|it| it.path.last() == "fastout");
            names.extend(renamed.map(|it| it.name));
        }
    }
    for hash in source.enabled(source.all()) {
        let Some(contents) = source.attribute(hash) else { continue };
        let condition = cfg::condition_at(source, contents.start);
        let last = contents.end - 1 - usize::from(condition.is_some());
        if names.iter().any(|name| name == source.word(last)) {
            edits.extend(buffered(source, hash..contents.end + 1, condition).into_iter().flatten());
        }
    }
    (!edits.is_empty()).then(|| plumbing::text::edit(&source.text, edits))
}

/// Takes the attributes out of a `use`, which goes too if it names nothing else.
fn without_attributes(source: &Source, import: Tokens) -> Vec<Edit> {
    let start_of = |index: usize| source.tokens[index].bytes.start;
    let named = import.clone().filter(|&at| ATTRIBUTES.contains(&source.word(at)));
    if named.clone().count() == read_use(source, import.start).0.len() {
        let is_start =
            |&at: &usize| source.word(at + 1) != "!" && source.attributes(at).1 == import.start;
        let start = (0..import.start).find(is_start).unwrap_or(import.start);
        return vec![match source.word_before(import.start) {
            "pub" | ")" => (source.bytes(import), "use {}".to_owned()),
            _ => (source.bytes(start..import.end + 1), String::new()),
        }];
    }
    let removal = |start: usize| {
        let end = start + if source.word(start + 1) == "as" { 3 } else { 1 };
        match (source.word_before(start), source.word(end)) {
            ("::", _) => (source.bytes(start..end), "{}".to_owned()),
            (_, ",") => (start_of(start)..start_of(end + 1), String::new()),
            _ => (source.bytes(start..end), String::new()),
        }
    };
    named.map(removal).collect()
}

/// Removes the attribute, and starts the function that follows it with the buffer.
fn buffered(source: &Source, attribute: Tokens, condition: Option<Tokens>) -> Option<[Edit; 2]> {
    let open =
        source.outermost(attribute.end..source.all().end).find(|&at| source.word(at) == "{")?;
    let mut last = open;
    while source.spells(last + 1, &["#", "!"]) {
        last = source.after(last + 3) - 1;
    }
    let cfg = condition.map(|it| format!("#[cfg({})] ", &source.text[source.bytes(it)]));
    let buffer = BUFFER.trim_end().replace("#[allow", &(cfg.unwrap_or_default() + "#[allow"));
    let start = source.tokens[last].bytes.end;
    let line = source.tokens[attribute.start].bytes.start..source.tokens[attribute.end].bytes.start;
    Some([(line, String::new()), (start..start, format!("\n{buffer}"))])
}
