//! Short, printable pieces of texts that may be huge or full of control characters.

use std::io::BufRead;

use pretty_assertions::StrComparison;

const WIDTH: usize = 100;
const HEIGHT: usize = 20;
/// For a line that names a fault, whose point is often at its end.
const GENEROUS_WIDTH: usize = 2000;

/// How runtimes and sanitizers start to say what went wrong.
const CAUSES: [&str; 6] = [
    "Sanitizer",
    "runtime error:",
    "Exception in thread",
    "panicked at",
    "Assertion",
    "terminate called",
];

/// `title:` and the first lines of `text`, indented.
pub fn block(title: &str, text: &[u8]) -> String {
    let (mut rest, mut shown) = (text.trim_ascii_end(), String::new());
    for _ in 0..HEIGHT {
        // Unlike an iterator, this is quick on a line of megabytes even in a build for debugging.
        let line = rest;
        let length = rest.skip_until(b'\n').unwrap_or_default();
        if length > 0 {
            shown += &format!("\n  {}", clip(&line[..length], 0));
        }
    }
    match rest.len() {
        0 if shown.is_empty() => format!("{title}: (empty)"),
        0 => format!("{title}:{shown}"),
        more => format!("{title}:{shown}\n  ... and {more} more bytes"),
    }
}

/// Ten lines of what a program said: from the first that names a cause, or else the last ones.
pub fn stderr(said: &str, has_crashed: bool) -> String {
    let lines = Vec::from_iter(said.trim().lines());
    let cause = lines.iter().position(|line| CAUSES.iter().any(|it| line.contains(it)));
    let end = lines.len().saturating_sub(10);
    let (title, start) = match cause {
        Some(cause) if cause < end => ("from stderr:", cause),
        _ => ("end of stderr:", end),
    };
    let width = if has_crashed || cause.is_some() { GENEROUS_WIDTH } else { WIDTH };
    let shown = lines[start..].iter().take(10).map(|line| printable(line.as_bytes(), width));
    shown.fold(title.to_owned(), |text, line| text + "\n  " + &line)
}

/// What a program that crashed said of the cause, after a colon and in one line.
pub fn cause(said: &str) -> String {
    let lines = Vec::from_iter(said.trim().lines());
    let named = lines.iter().position(|line| CAUSES.iter().any(|it| line.contains(it)));
    // Rust and C++ go on in a second line, and Python names the cause last.
    let telling = lines[named.unwrap_or(lines.len().saturating_sub(1))..].iter().take(2);
    let cause = Vec::from_iter(telling.map(|line| printable(line.trim().as_bytes(), 2 * WIDTH)));
    if cause.is_empty() { String::new() } else { format!(": {}", cause.join(" ")) }
}

/// The first lines of a compiler's first three errors, or of its warnings if it has no error.
pub fn diagnostics(said: &str) -> String {
    let said = anstream::adapter::strip_str(said).to_string();
    let is_a =
        |kind: &str, line: &str| line.starts_with(kind) || line.contains(&format!("{kind}: "));
    let kind = if said.lines().any(|line| is_a("error", line)) { "error" } else { "warning" };
    // What comes before the first is shown only if it is no warning.
    let (mut shown, mut count, mut room) = (Vec::new(), 0, 12);
    for line in said.trim_end().lines() {
        if is_a(kind, line) && !line.contains("could not compile") {
            count += 1;
            room = if count <= 3 { 12 } else { 0 };
        } else if is_a("warning", line) || line.contains("note: candidate") {
            room = 0;
        } else if line.contains("could not compile") {
            continue;
        }
        if room > 0 {
            room -= 1;
            shown.push(printable(line.as_bytes(), GENEROUS_WIDTH / 4));
        }
    }
    shown.extend((count > 3).then(|| format!("... and {} more", count - 3)));
    shown.join("\n").trim_end().to_owned()
}

/// The input, as lines to put after a failure's cause.
pub fn context(input: &[u8]) -> String {
    format!("\n{}", block("input", input))
}

/// A coloured diff of a few lines. Long ones are cut around the first difference.
pub fn diff(left: &[&[u8]], right: &[&[u8]]) -> String {
    let differing = left.iter().zip(right).find(|(a, b)| a != b);
    let column = differing.map_or(0, |(a, b)| a.iter().zip(*b).take_while(|(x, y)| x == y).count());
    let start = if column < WIDTH - 20 { 0 } else { column - WIDTH / 2 };
    let join = |lines: &[&[u8]]| {
        let cut = |line: &&[u8]| clip(line, if line.len() > start { start } else { 0 });
        lines.iter().map(cut).collect::<Vec<_>>().join("\n")
    };
    let diff = StrComparison::new(&join(left), &join(right)).to_string();
    // Its first line is a legend that speaks of left and right.
    diff.split_once('\n').unwrap_or_default().1.trim_end().to_owned()
}

/// At most one screen width of `line`, from the byte `start`.
pub fn clip(line: &[u8], start: usize) -> String {
    String::from(if start > 0 { "..." } else { "" }) + &printable(&line[start..], WIDTH)
}

/// At most `width` bytes of `line`, with invisible characters escaped.
fn printable(line: &[u8], width: usize) -> String {
    let line = line.trim_ascii_end();
    let mut shown = String::new();
    for chunk in line[..line.len().min(width)].utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' | '"' | '\'' | '\\' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown + if line.len() > width { "..." } else { "" }
}
