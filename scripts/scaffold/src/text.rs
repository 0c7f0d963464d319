//! Makes other people's text fit to store.

const LONGEST_LINE: usize = 200;

/// One short line that is safe in a comment and on a terminal.
pub fn one_line(text: &str) -> String {
    let mut line = plumbing::text::one_line(text);
    if let Some((end, _)) = line.char_indices().nth(LONGEST_LINE) {
        line.replace_range(end.., "…");
    }
    line
}

/// A sample as a judge would feed it: plain spaces, LF, and a newline after the last line.
pub fn sample(text: &str) -> String {
    let mut text = plumbing::text::tidy(text)
        .replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
        .replace(['\u{feff}', '\u{200b}'], "");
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
        assert_eq!(one_line(&"石".repeat(999)), "石".repeat(200) + "…");
    }

    #[test]
    fn samples_get_plain_spaces_and_line_ends() {
        assert_eq!(sample("\u{feff}1\u{a0}2\r\n\r\n3\u{202f}4"), "1 2\n\n3 4\n");
        assert_eq!(sample(""), "");
    }
}
