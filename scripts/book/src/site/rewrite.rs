//! Turns a page as GitHub reads it into one for mdBook: formulas become MathML, and links move.

use std::ops::Range;

use anyhow::Result;
use math_core::MathDisplay;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::fault::Fault;
use crate::markdown::{self, attribute};
use crate::{links, maths};

/// Rewrites `text`, the page at `path`. `relink` gives the new form of each internal link.
pub(super) fn page(
    path: &str,
    text: &str,
    mut relink: impl FnMut(&str) -> Result<String>,
    faults: &mut Vec<Fault>,
) -> String {
    let line = |range: &Range<usize>| 1 + text[..range.start].matches('\n').count();
    let mut follow = |link: &str, range: &Range<usize>, faults: &mut Vec<Fault>| {
        let bad = |error| format!("{path}:{}: bad link `{link}`: {error}", line(range));
        let is_internal = !links::is_external(link);
        is_internal.then(|| relink(link).map_err(|e| faults.push(Fault::broken(bad(e)))).ok())?
    };
    let formula = |latex: &str, display, range: &Range<usize>, faults: &mut Vec<Fault>| {
        let mathml = maths::to_mathml(latex, display).map_err(|error| {
            faults.push(Fault::broken(format!("{path}:{}: {error}", line(range))));
        });
        Some((range.clone(), as_inline_html(&mathml.ok()?)))
    };

    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut open_links = Vec::new();
    // Where the text of the innermost link has got to. Its destination follows that.
    let mut text_end = 0;
    let mut events = markdown::parse(text).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let is_remote = |link: &String| links::is_external(link) && !link.starts_with("data:");
        for link in loaded_by(&event).into_iter().filter(is_remote) {
            let place = format!("{path}:{}", line(&range));
            faults.push(Fault::unfinished(format!(
                "{place}: bad link `{link}`: it needs the network"
            )));
        }
        match event {
            Event::InlineMath(latex) => {
                let edit = formula(&latex, MathDisplay::Inline, &range, faults);
                edits.extend(edit.map(|(range, mathml)| with_punctuation(text, range, mathml)));
            }
            Event::DisplayMath(latex) => {
                edits.extend(formula(&latex, MathDisplay::Block, &range, faults));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "math" => {
                let lines = events.by_ref().map_while(|(event, _)| match event {
                    Event::Text(line) => Some(line.into_string()),
                    _ => None,
                });
                let latex: String = lines.collect();
                edits.extend(formula(&latex, MathDisplay::Block, &range, faults));
            }
            Event::Start(
                Tag::Link { dest_url, link_type, .. } | Tag::Image { dest_url, link_type, .. },
            ) => {
                let is_email = link_type == LinkType::Email;
                open_links.push(if is_email { None } else { follow(&dest_url, &range, faults) });
                text_end = range.start + text[range.clone()].find('[').map_or(0, |at| at + 1);
                continue;
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                if let Some(link) = open_links.pop().flatten() {
                    // The range of `[text][]` stops before its empty brackets.
                    let end = range.end + if text[range.end..].starts_with("[]") { 2 } else { 0 };
                    edits.push((text_end..end, format!("]({link})")));
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                let tags = markdown::html_tags(&html);
                for old in tags.filter_map(|t| attribute(&t, "href").or(attribute(&t, "src"))) {
                    let at = text[range.clone()].find(&format!("\"{old}\""));
                    if let (Some(new), Some(at)) = (follow(&old, &range, faults), at) {
                        let start = range.start + at + 1;
                        edits.push((start..start + old.len(), new));
                    }
                }
            }
            _ => {}
        }
        text_end = range.end;
    }
    plumbing::text::edit(text, edits)
}

/// What a browser fetches unasked.
fn loaded_by(event: &Event) -> Vec<String> {
    match event {
        Event::Start(Tag::Image { dest_url, .. }) => vec![dest_url.to_string()],
        Event::Html(html) | Event::InlineHtml(html) => markdown::html_tags(html)
            .filter(|tag| tag.name != b"a")
            .filter_map(|tag| attribute(&tag, "src").or(attribute(&tag, "href")))
            .collect(),
        _ => Vec::new(),
    }
}

/// Browsers may break a line after any formula, which would strand the comma that follows it.
fn with_punctuation(text: &str, formula: Range<usize>, mathml: String) -> (Range<usize>, String) {
    match text[formula.end..].chars().next().filter(|&next| ".,;:?)".contains(next)) {
        Some(mark) => {
            (formula.start..formula.end + 1, format!("<span class=\"tied\">{mathml}{mark}</span>"))
        }
        None => (formula, mathml),
    }
}

/// Markdown is still read between inline tags, so its special characters become entities.
fn as_inline_html(mathml: &str) -> String {
    let mut in_tag = false;
    let protect = |c: char| {
        in_tag = (in_tag || c == '<') && c != '>';
        match c {
            '\n' => " ".to_owned(),
            _ if !in_tag && r"\`*_[]|~!{}".contains(c) => format!("&#{};", u32::from(c)),
            _ => c.to_string(),
        }
    };
    mathml.chars().map(protect).collect()
}

#[cfg(test)]
mod tests {
    fn rewrite(text: &str) -> String {
        let mut faults = Vec::new();
        let text = super::page("a.md", text, |link| Ok(format!("new/{link}")), &mut faults);
        assert!(faults.is_empty(), "{faults:?}");
        text
    }

    #[test]
    fn every_form_of_internal_link_moves() {
        assert_eq!(
            rewrite("[*a*](a) [![](b)](c) [d][] [e][d] <img src=\"f\"> `[g](g)`\n\n[d]: d"),
            "[*a*](new/a) [![](new/b)](new/c) [d](new/d) [e](new/d) <img src=\"new/f\"> `[g](g)`\n\n[d]: d"
        );
        let external = "[a](https://example.com) <https://example.com> <a@example.com>";
        assert_eq!(rewrite(external), external);
    }

    #[test]
    fn punctuation_stays_with_its_formula() {
        assert_eq!(rewrite("$a$, b"), "<span class=\"tied\"><math><mi>a</mi></math>,</span> b");
    }

    #[test]
    fn formulas_become_mathml_that_markdown_leaves_alone() {
        let text = rewrite("[$a[i]$](b) `$c$`\n\n```math\nd\n```\n");
        assert!(text.starts_with("[<math><mi>a</mi>") && text.contains("&#91;"), "{text}");
        assert!(
            text.ends_with("</math>](new/b) `$c$`\n\n<math display=\"block\"><mi>d</mi></math>\n")
        );
    }
}
