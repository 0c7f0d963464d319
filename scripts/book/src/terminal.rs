//! Turns Markdown into wrapped lines.

use std::mem;

use html5gum::Token;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use textwrap::core::display_width;

use crate::screen::{Screen, TIE, columns, wrap};
use crate::{links, markdown, maths};

const LONGEST_TIED_FORMULA: usize = 30;

/// Lays out `events`, which come from the file at `path`.
pub(crate) fn render(events: &[Event], path: &str, screen: Screen) -> String {
    let mut writer = Writer { path, screen, state: State::default() };
    for event in events {
        writer.event(event);
    }
    writer.end_html();
    writer.end_paragraph();
    writer.state.output
}

struct Writer<'a> {
    path: &'a str,
    screen: Screen,
    state: State,
}

#[derive(Default)]
struct State {
    output: String,
    /// The paragraph, heading, cell or code block so far.
    text: String,
    html: String,
    /// What starts the next line, for each open list item or quotation.
    margins: Vec<String>,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    /// Where each open link, image or bold span starts in `text`, and where it leads.
    spans: Vec<(usize, String)>,
    rows: Vec<Vec<String>>,
    needs_blank_line: bool,
}

impl Writer<'_> {
    fn event(&mut self, event: &Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(*tag),
            Event::Text(text) => self.push(text),
            Event::Code(code) => self.push(&format!("`{code}`")),
            Event::InlineMath(latex) => {
                let formula = maths::to_text(latex);
                let is_short = display_width(&formula) <= LONGEST_TIED_FORMULA;
                self.push(&if is_short { formula.replace(' ', TIE) } else { formula });
            }
            Event::DisplayMath(latex) => {
                self.end_paragraph();
                self.state.margins.push("    ".to_owned());
                self.push(&maths::to_text(latex));
                self.end_paragraph();
                self.state.margins.pop();
            }
            Event::Html(html) => self.state.html += html,
            Event::InlineHtml(html) if html.starts_with("<br") => self.push("\n"),
            Event::FootnoteReference(name) => self.push(&format!("[{name}]")),
            Event::SoftBreak => self.push(" "),
            Event::HardBreak => self.push("\n"),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag) {
        match tag {
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                let place = match links::resolve(self.path, dest_url) {
                    _ if dest_url.starts_with('#') => String::new(),
                    Ok(target) if !links::is_external(dest_url) => target.path,
                    _ => dest_url.to_string(),
                };
                self.state.spans.push((self.state.text.len(), place));
            }
            Tag::Strong => self.state.spans.push((self.state.text.len(), String::new())),
            Tag::List(first) => {
                self.write_text();
                self.state.lists.push(*first);
            }
            Tag::Item => {
                let marker = match self.state.lists.last_mut() {
                    Some(Some(next)) => format!("{}. ", mem::replace(next, *next + 1)),
                    _ => "- ".to_owned(),
                };
                self.state.margins.push(marker);
            }
            Tag::BlockQuote(_) => {
                self.write_text();
                self.state.margins.push("  ".to_owned());
            }
            Tag::CodeBlock(_) | Tag::Table(_) | Tag::Heading { .. } => self.write_text(),
            Tag::TableHead | Tag::TableRow => self.state.rows.push(Vec::new()),
            Tag::FootnoteDefinition(name) => self.push(&format!("[{name}] ")),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Link | TagEnd::Image | TagEnd::Strong => self.end_span(tag),
            TagEnd::Paragraph => self.end_paragraph(),
            TagEnd::HtmlBlock => self.end_html(),
            TagEnd::Heading(level) => {
                let lines = wrap(&mem::take(&mut self.state.text), self.width());
                let width = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
                let rule = if level == HeadingLevel::H1 { "=" } else { "-" }.repeat(width);
                let mut lines: Vec<_> = lines.iter().map(|line| self.screen.bold(line)).collect();
                lines.extend((level <= HeadingLevel::H2).then_some(rule));
                self.write_block(lines);
            }
            TagEnd::CodeBlock => {
                let code = mem::take(&mut self.state.text);
                self.write_block(code.lines().map(|line| format!("    {line}")).collect());
            }
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.write_text();
                self.state.margins.pop();
            }
            TagEnd::List(_) => {
                self.state.lists.pop();
                self.state.needs_blank_line |= self.state.lists.is_empty();
            }
            TagEnd::TableCell => {
                let cell = mem::take(&mut self.state.text).replace(TIE, " ");
                if let Some(row) = self.state.rows.last_mut() {
                    row.push(cell);
                }
            }
            TagEnd::Table => {
                let mut rows = columns(&mem::take(&mut self.state.rows), self.width());
                let width = rows.iter().flat_map(|row| row.lines()).map(display_width).max();
                rows.insert(1, "─".repeat(width.unwrap_or(0)));
                self.write_block(rows.join("\n").lines().map(String::from).collect());
            }
            _ => {}
        }
    }

    fn end_span(&mut self, tag: TagEnd) {
        let Some((start, place)) = self.state.spans.pop() else { return };
        let words = self.state.text.split_off(self.state.text.floor_char_boundary(start));
        let place = markdown::one_line(&place);
        self.state.text += &match tag {
            TagEnd::Strong => self.screen.bold(&words),
            TagEnd::Image => format!("[Figure {place}: {words}]"),
            _ if place.is_empty() || place == words.trim_matches('`') => words,
            _ => format!("{words} ({place})"),
        };
    }

    /// Keeps the words of an HTML block, apart from a hint's label.
    fn end_html(&mut self) {
        let mut in_summary = false;
        for token in markdown::html_tokens(&mem::take(&mut self.state.html)) {
            match token {
                Token::StartTag(tag) if tag.name == b"summary" => in_summary = true,
                Token::EndTag(tag) if tag.name == b"summary" => in_summary = false,
                Token::String(text) if !in_summary => {
                    self.push(&String::from_utf8_lossy(&text).replace('\n', " "));
                }
                _ => {}
            }
        }
        self.end_paragraph();
    }

    /// Control characters are dropped, so that a page cannot give the terminal orders.
    fn push(&mut self, text: &str) {
        self.state.text.extend(text.chars().filter(|&c| !c.is_control() || "\n\t".contains(c)));
    }

    fn width(&self) -> usize {
        self.screen.width.saturating_sub(self.state.margins.concat().len())
    }

    fn end_paragraph(&mut self) {
        self.write_text();
        self.state.needs_blank_line = true;
    }

    fn write_text(&mut self) {
        let text = mem::take(&mut self.state.text);
        if !text.trim().is_empty() {
            self.write_lines(wrap(text.trim(), self.width()));
        }
    }

    fn write_block(&mut self, lines: Vec<String>) {
        self.state.needs_blank_line = true;
        self.write_lines(lines);
        self.state.needs_blank_line = true;
    }

    fn write_lines(&mut self, lines: Vec<String>) {
        let State { output, margins, needs_blank_line, .. } = &mut self.state;
        if mem::take(needs_blank_line) && !output.is_empty() {
            output.push('\n');
        }
        for line in lines {
            *output += (margins.concat() + &line).trim_end();
            output.push('\n');
            // An item's marker stands on its first line only.
            margins.iter_mut().for_each(|margin| *margin = " ".repeat(margin.len()));
        }
    }
}
