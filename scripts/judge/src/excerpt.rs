//! Short, printable pieces of texts that may be huge or full of control characters.

use pretty_assertions::StrComparison;

const WIDTH: usize = 100;
const HEIGHT: usize = 20;

/// `title:` and the first lines of `text`, indented.
pub fn block(title: &str, text: &[u8]) -> String {
    let mut lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    let shown = lines.by_ref().take(HEIGHT).map(|line| format!("\n  {}", clip(line, 0)));
    let shown: String = shown.collect();
    match lines.count() {
        0 if shown.is_empty() => format!("{title}: (empty)"),
        0 => format!("{title}:{shown}"),
        more => format!("{title}:{shown}\n  ... and {more} more lines"),
    }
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
    StrComparison::new(&join(left), &join(right)).to_string().trim_end().to_owned()
}

/// At most one screen width of `line`, from the byte `start`, with invisible characters escaped.
pub fn clip(line: &[u8], start: usize) -> String {
    let rest = line[start..].trim_ascii_end();
    let mut shown = String::from(if start > 0 { "..." } else { "" });
    for chunk in rest[..rest.len().min(WIDTH)].utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\t' | '"' | '\'' | '\\' => shown.push(character),
                _ => shown.extend(character.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown + if rest.len() > WIDTH { "..." } else { "" }
}
