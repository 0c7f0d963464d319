//! Writing other people's text into Markdown, so that it stays text.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::text::one_line;

/// What could end a link, a string or a table cell.
const UNSAFE_IN_URL: &AsciiSet = &{
    let (mut set, mut rest) = (CONTROLS.add(b' '), br#""'`<>()[]{}\|^$*"#.as_slice());
    while let [byte, others @ ..] = rest {
        (set, rest) = (set.add(*byte), others);
    }
    set
};
const UNSAFE_IN_PATH: &AsciiSet = &UNSAFE_IN_URL.add(b'#').add(b'%').add(b'?').add(b':');

/// Markdown that shows `text` as it is, inside a heading, a link or a table.
pub fn escape(text: &str) -> String {
    let text = one_line(text);
    let is_inside_word = |at: usize| {
        text[..at].ends_with(char::is_alphanumeric)
            && text[at + 1..].starts_with(char::is_alphanumeric)
    };
    let escape = |(at, c): (usize, char)| match c {
        '_' if is_inside_word(at) => c.to_string(),
        // GitHub looks for maths after it has removed backslashes.
        '$' => r"<span>\$</span>".to_owned(),
        _ if r"\`*_[]<>&|{}#~".contains(c) => format!(r"\{c}"),
        _ => c.to_string(),
    };
    text.char_indices().map(escape).collect()
}

/// A web address, fit to be the destination of a link.
pub fn escape_url(url: &str) -> String {
    utf8_percent_encode(url, UNSAFE_IN_URL).to_string()
}

/// A file's relative path, fit to be the destination of a link.
pub fn escape_path(path: &str) -> String {
    utf8_percent_encode(path, UNSAFE_IN_PATH).to_string()
}
