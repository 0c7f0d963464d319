//! Makes other people's text fit to store.

const LONGEST_LINE: usize = 200;

/// Decodes UTF-8, or the UTF-16 that PowerShell writes, without a BOM or a final 0x1A.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match bytes.split_first_chunk() {
        Some((mark @ ([0xff, 0xfe] | [0xfe, 0xff]), rest)) => {
            let unit = if mark[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
            let units = rest.as_chunks().0.iter().copied().map(unit);
            char::decode_utf16(units).collect::<Result<_, _>>().ok()?
        }
        _ => String::from_utf8(bytes.to_vec()).ok()?,
    };
    let text = text.trim_start_matches('\u{feff}');
    Some(text.trim_end().strip_suffix('\x1a').unwrap_or(text).to_owned())
}

/// One short line that is safe in a comment and on a terminal.
pub fn one_line(text: &str) -> String {
    // rustc rejects the marks that turn the direction of text, even in a comment.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let mut line = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) {
        line.replace_range(end.., "…");
    }
    line
}

/// Markdown that shows `line` as it is, with no HTML, link, emphasis or maths.
pub fn markdown(line: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ if r"\`*_[]{}#$|~".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    line.chars().map(escape).collect()
}

/// A sample as a judge would feed it: plain spaces, LF, and a newline after the last line.
pub fn sample(text: &str) -> String {
    let mut text = text
        .replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
        .replace(['\u{feff}', '\u{200b}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_becomes_one_short_line() {
        assert_eq!(one_line(" a\r\n\tb\u{202e}c\x1b[2J\u{2028}"), "a b c [2J");
        assert_eq!(one_line(&"石".repeat(999)), "石".repeat(200) + "…");
    }

    #[test]
    fn markup_is_escaped() {
        assert_eq!(markdown("<b>$x$ & [a](b)"), r"&lt;b&gt;\$x\$ &amp; \[a\](b)");
        assert_eq!(markdown("{{#include x}}"), r"\{\{\#include x\}\}");
    }

    #[test]
    fn samples_get_plain_spaces_and_line_ends() {
        assert_eq!(sample("\u{feff}1\u{a0}2\r\n\r\n3\u{202f}4"), "1 2\n\n3 4\n");
        assert_eq!(sample(""), "");
    }

    #[test]
    fn files_decode_however_they_were_saved() {
        for bytes in [&b"\xef\xbb\xbfa\x1a\r\n"[..], b"\xff\xfea\0", b"\xfe\xff\0a"] {
            assert_eq!(decode(bytes).as_deref(), Some("a"));
        }
        assert_eq!(decode(b"caf\xe9"), None);
    }
}
