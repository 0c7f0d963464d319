//! Text as people save and type it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io::Read;
use std::ops::Range;

use anyhow::{Result, ensure};

/// Endless input, such as that of a brute force that never stops, is refused at this size.
const MOST_BYTES: u64 = 256 << 20;

/// All of a stream, [decoded](decode) and [tidied](tidy).
pub fn read(source: impl Read) -> Result<String> {
    Ok(tidy(&decode(&read_bytes(source)?)?))
}

/// All of a stream, as it is.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is over {} MB", MOST_BYTES >> 20);
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with its byte order mark, and drops the mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(!is_malformed, "it is not text in {}; save it as UTF-8", encoding.name());
    Ok(text)
}

/// Ends every line with `\n`, and drops the final 0x1A of old Windows editors.
pub fn tidy(text: &str) -> String {
    without_crlf(without_final_1a(text)).replace('\r', "\n")
}

/// Text is [decoded](decode) and [tidied](tidy), and any other bytes are left as they are.
pub fn tidy_bytes(bytes: Vec<u8>) -> Vec<u8> {
    mend_if_text(bytes, tidy)
}

/// As [`tidy_bytes`], and the last line has its end too.
pub fn as_a_judge_sends(bytes: Vec<u8>) -> Vec<u8> {
    mend_if_text(bytes, |text| with_final_newline(tidy(text)))
}

/// Undoes only what editors and shells do to a stored case and no judge does: UTF-16, a BOM, a
/// final 0x1A, and lines that all end in CR alone. CRLF stays, as some judges send it.
pub fn as_a_judge_stores(bytes: Vec<u8>) -> Vec<u8> {
    mend_if_text(bytes, |text| match without_final_1a(text) {
        text if text.contains('\n') => text.to_owned(),
        text => text.replace('\r', "\n"),
    })
}

fn mend_if_text(bytes: Vec<u8>, mend: fn(&str) -> String) -> Vec<u8> {
    decode(&bytes).map(|text| mend(&text).into_bytes()).unwrap_or(bytes)
}

fn without_final_1a(text: &str) -> &str {
    text.trim_end().strip_suffix('\x1a').unwrap_or(text)
}

/// Line ends as a compiler or a checker sees them, to which a CR alone ends no line.
pub fn without_crlf(text: &str) -> String {
    text.replace("\r\n", "\n")
}

pub fn with_final_newline(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

/// Drops UTF-8's byte order mark.
pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Undoes a paste from a web page, or the joining of two files: drops characters of no width, and
/// makes no-break spaces plain.
pub fn without_odd_blanks(text: &str) -> String {
    text.replace(['\u{feff}', '\u{200b}'], "").replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ")
}

/// One space for each run of blanks and control characters, so safe in a comment and on a terminal.
pub fn one_line(text: &str) -> String {
    // rustc rejects the marks that turn the direction of text, even in a comment.
    let is_invisible =
        |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || is_invisible(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Only the letters and digits, in lower case.
pub fn simplify(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// `word` as it must be typed into a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    shell_escape::escape(word.as_ref().to_string_lossy()).into_owned()
}

/// Makes the cells of each column equally wide.
pub fn pad(rows: &mut [Vec<String>], is_right_aligned: impl Fn(usize) -> bool) {
    for column in 0..rows.first().map_or(0, Vec::len) {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for cell in rows.iter_mut().map(|row| &mut row[column]) {
            let blanks = " ".repeat(width - cell.chars().count());
            cell.insert_str(if is_right_aligned(column) { 0 } else { cell.len() }, &blanks);
        }
    }
}

/// `text` with some byte ranges replaced. Of two that overlap, the earlier counts.
pub fn edit(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut edited, mut copied) = (String::new(), 0);
    for (bytes, replacement) in edits {
        if bytes.start >= copied {
            edited.extend([&text[copied..bytes.start], &replacement]);
            copied = bytes.end;
        }
    }
    edited + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_read_alike_however_they_were_saved() {
        for bytes in [&b"\xef\xbb\xbfa\r\x1a\r\n"[..], b"\xff\xfea\0\r\0\n\0", b"\xfe\xff\0a\0\n"] {
            assert_eq!(tidy(&decode(bytes).unwrap()), "a\n");
        }
        for latin_1_or_cut_short in [&b"caf\xe9"[..], b"\xff\xfea\0b", b"\xff\xfe\0\xd8"] {
            assert!(decode(latin_1_or_cut_short).is_err());
        }
    }

    #[test]
    fn a_line_holds_no_orders_for_the_terminal() {
        assert_eq!(one_line(" a\r\n\tb\u{202e}c\x1b[2J\u{2028}"), "a b c [2J");
    }
}
