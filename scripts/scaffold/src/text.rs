//! Makes other people's text fit to store.

use plumbing::text::{tidy, with_final_newline, without_odd_blanks};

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
    with_final_newline(without_odd_blanks(&tidy(text)))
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
