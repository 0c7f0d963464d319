//! Removes comments and spaces from code that is too large. No name changes.

use std::path::Path;

use anyhow::Result;

use crate::read::source::{Source, TokenKind};

const LINE_LENGTH: usize = 120;

pub fn compact(code: &str) -> Result<String> {
    let (source, _) = Source::lex(Path::new("the library part"), code.to_owned())?;
    let (mut text, mut line_start) = (String::new(), 0);
    for index in source.all() {
        if index > 0 && !source.gap_before(index).is_empty() {
            if text.len() - line_start >= LINE_LENGTH {
                text.push('\n');
                line_start = text.len();
            } else if could_merge(&source, index - 1, index) {
                text.push(' ');
            }
        }
        text += source.word(index);
    }
    Ok(text + "\n")
}

/// Whether two tokens could read as something else with no space between them.
fn could_merge(source: &Source, left: usize, right: usize) -> bool {
    let stands_alone =
        |index| matches!(source.word(index), "(" | ")" | "[" | "]" | "{" | "}" | "," | ";");
    // `#` and `.` can be part of a literal, as in `r#""#` and `1.`.
    let is_operator = |index| {
        source.is(index, TokenKind::Punctuation) && !matches!(source.word(index), "#" | ".")
    };
    !stands_alone(left) && !stands_alone(right) && is_operator(left) == is_operator(right)
}

#[cfg(test)]
mod tests {
    use super::compact;

    #[test]
    fn keeps_the_spaces_that_matter() {
        let code = "fn f<'a>(x: &'a u8) { // why\n let s = r#\"a  // b\"#; x / *y < -1 && & z; 1 .max(b 'c') }";
        let expected = "fn f<'a>(x: &'a u8){let s=r#\"a  // b\"#;x/ *y< -1&& &z;1 .max(b 'c')}\n";
        assert_eq!(compact(code).unwrap(), expected);
    }
}
