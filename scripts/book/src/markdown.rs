//! Reading Markdown as GitHub does, and writing text into it so that it stays text.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
pub(crate) use plumbing::markdown::escape;
pub(crate) use plumbing::text::one_line;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// The file at `path` under `root`, with `\n` ending every line.
pub(crate) fn read(root: &Path, path: &str) -> Result<String> {
    let text =
        plumbing::file::read(&root.join(path)).with_context(|| format!("cannot read {path}"))?;
    Ok(text.trim_end_matches('\n').to_owned() + "\n")
}

pub(crate) fn parse(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_MATH
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(text, options)
}

/// The words of the heading whose start was the last event taken from `events`.
pub(crate) fn heading_text<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let inside = events.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
        .filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => {
                Some(text.into_string())
            }
            _ => None,
        })
        .collect()
}

pub(crate) fn starts_heading(event: &Event, wanted: HeadingLevel) -> bool {
    matches!(event, Event::Start(Tag::Heading { level, .. }) if *level == wanted)
}

/// The first top-level heading.
pub(crate) fn title(text: &str) -> Option<String> {
    let mut events = parse(text);
    events.find(|event| starts_heading(event, HeadingLevel::H1))?;
    Some(heading_text(events))
}

/// What may follow `#` in a link to this page on GitHub.
pub(crate) fn anchors(text: &str) -> HashSet<String> {
    let mut anchors = HashSet::new();
    let mut events = parse(text);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                add_anchor(&mut anchors, &heading_text(&mut events));
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                for tag in html_tags(&html) {
                    anchors.extend(attribute(&tag, "id").or_else(|| attribute(&tag, "name")));
                }
            }
            _ => {}
        }
    }
    anchors
}

/// Gives a heading its anchor, which differs from those that its page has so far.
pub(crate) fn add_anchor(anchors: &mut HashSet<String>, heading: &str) -> String {
    let mut slug = heading.to_lowercase().replace(' ', "-");
    slug.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
    let (mut anchor, mut repeats) = (slug.clone(), 0);
    while !anchors.insert(anchor.clone()) {
        repeats += 1;
        anchor = format!("{slug}-{repeats}");
    }
    anchor
}

/// HTML that shows `text` as it is, in an element or a quoted attribute.
pub(crate) fn escape_html(text: &str) -> String {
    one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub(crate) fn html_tokens(html: &str) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    // So that a `<` inside a script starts no tag.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

pub(crate) fn html_tags(html: &str) -> impl Iterator<Item = StartTag<()>> {
    html_tokens(html).filter_map(|token| match token {
        Token::StartTag(tag) => Some(tag),
        _ => None,
    })
}

pub(crate) fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned())
}

/// A fenced block that `code` cannot close early.
pub(crate) fn code_block(language: &str, code: &str) -> String {
    let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end_matches('\n'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_reads_back_unchanged() {
        let text = r#"a|b $x$ {{#include y}} <b>&amp; *c* _d_ `e` ![f](g) ~~h~~ \ "i" #"#;
        assert_eq!(title(&format!("# {}", escape(text))).unwrap(), text);
        assert_eq!(escape("two\r\nlines\x1b"), "two lines");
        assert_eq!(escape("lc_nim_64"), "lc_nim_64");
    }

    #[test]
    fn anchors_follow_github() {
        let found = anchors("# Guy's `bound`: k + 1\n## 威佐夫\n## 威佐夫\n<a id=\"here\"></a>");
        assert_eq!(
            found,
            ["guys-bound-k--1", "威佐夫", "威佐夫-1", "here"].map(String::from).into()
        );
    }

    #[test]
    fn code_cannot_leave_its_block() {
        assert_eq!(code_block("rs", "```\n# a\n"), "````rs\n```\n# a\n````\n");
    }
}
