//! LaTeX formulas as MathML for the site, and as plain text for the terminal.

use anyhow::{Result, anyhow};
use math_core::{LatexToMathML, MathDisplay};
use roxmltree::{Document, Node};

use crate::markdown::one_line;

/// Operators that have a space on each side.
const SPACED: &str = "=≠<>≤≥≡≈∈∉⊂⊆∣∤→←↔⇒⇔⟹⟺↦+−±×·⋅⊕⊗∪∩∖∧∨";

pub(crate) fn to_mathml(latex: &str, display: MathDisplay) -> Result<String> {
    // GitHub also takes $`...`$.
    let latex = latex.trim_matches('`');
    let mathml = LatexToMathML::default().convert_with_local_counter(latex, display);
    mathml.map_err(|error| anyhow!("cannot parse the formula `{latex}`: {}", error.error_message()))
}

/// The formula as one would type it, such as `a_i ≤ 10^9`, or `latex` itself if it doesn't parse.
pub(crate) fn to_text(latex: &str) -> String {
    let mathml = to_mathml(latex, MathDisplay::Inline).unwrap_or_default();
    let Ok(document) = Document::parse(&mathml) else { return latex.to_owned() };
    let text = text(document.root_element());
    let tidy = |line| one_line(line).replace("( ", "(").replace("· · ·", "...");
    text.trim().lines().map(tidy).collect::<Vec<_>>().join("\n")
}

fn text(node: Node) -> String {
    let children: Vec<Node> = node.children().filter(Node::is_element).collect();
    let words = || node.descendants().filter(Node::is_text).filter_map(|n| n.text()).collect();
    match (node.tag_name().name(), &children[..]) {
        ("mi" | "mn" | "mtext", _) => words(),
        ("mo", _) => operator(node, words()),
        ("mspace", _) => " ".to_owned(),
        ("mphantom", _) => String::new(),
        ("mover", &[base, accent]) if accent.has_tag_name("mo") => {
            format!("{}{}", grouped(base), text(accent).trim())
        }
        ("msub" | "munder", &[base, below]) => scripted(base, &[('_', below)]),
        ("msup", &[base, above]) if text(above).contains(['′', '″']) => {
            text(base) + &text(above)
        }
        ("msup" | "mover", &[base, above]) => scripted(base, &[('^', above)]),
        ("msubsup" | "munderover", &[base, below, above]) => {
            scripted(base, &[('_', below), ('^', above)])
        }
        ("mfrac", &[top, bottom]) if node.has_attribute("linethickness") => {
            format!("{} choose {}", grouped(top), grouped(bottom))
        }
        ("mfrac", &[top, bottom]) => {
            let fraction = format!("{}/{}", grouped(top), grouped(bottom));
            let has_factor = [node.prev_sibling_element(), node.next_sibling_element()]
                .into_iter()
                .flatten()
                .any(|neighbour| !neighbour.has_tag_name("mo"));
            if has_factor { format!("({fraction})") } else { fraction }
        }
        ("msqrt", &[inside]) => format!("√{}", grouped(inside)),
        ("msqrt", _) => format!("√({})", row(&children)),
        ("mroot", &[inside, degree]) => format!("{}^(1/{})", grouped(inside), grouped(degree)),
        ("mtable", _) => children.iter().map(|&row| format!("\n{}", text(row))).collect(),
        ("mtr", _) => children.iter().map(|&cell| text(cell) + " ").collect(),
        _ => row(&children),
    }
}

fn row(nodes: &[Node]) -> String {
    let mut row = String::new();
    for (index, &node) in nodes.iter().enumerate() {
        let piece = text(node);
        // Keep `a_i b` and `log n` from running together.
        let after_script_or_name = index > 0 && {
            let previous = nodes[index - 1];
            previous.tag_name().name().starts_with("msu")
                || previous.tag_name().name().starts_with("munder")
                || is_name(&text(previous))
        };
        let is_word = |c: char| c.is_alphanumeric();
        if piece.starts_with(is_word)
            && (after_script_or_name || is_name(&piece) && row.ends_with(is_word))
        {
            row.push(' ');
        }
        row += &piece;
    }
    row
}

fn is_name(text: &str) -> bool {
    text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic())
}

fn operator(node: Node, symbol: String) -> String {
    // A sign, as in `-1`, follows nothing or another operator that is no closing bracket.
    let opens = |previous: Node| {
        previous.has_tag_name("mo") && !previous.text().is_some_and(|t| ")]}⌋⌉|!.…⋯".contains(t))
    };
    let is_sign = "+−±".contains(&symbol) && node.prev_sibling_element().is_none_or(opens);
    match symbol.as_str() {
        // The invisible marks for applying a function and for multiplying.
        "\u{2061}" | "\u{2062}" => String::new(),
        "," | ";" | ":" => symbol + " ",
        "mod" => " mod ".to_owned(),
        _ if !is_sign && SPACED.contains(&symbol) => format!(" {symbol} "),
        _ => symbol,
    }
    .replace('−', "-")
}

fn scripted(base: Node, scripts: &[(char, Node)]) -> String {
    let script = |&(mark, node): &(char, Node)| {
        let script = grouped(node);
        let has_words = script.split(|c: char| !c.is_alphabetic()).any(is_name);
        format!("{mark}{}", if has_words { script } else { script.replace(' ', "") })
    };
    text(base).trim_end().to_owned() + &scripts.iter().map(script).collect::<String>()
}

/// In brackets, unless it is a single symbol, number or name.
fn grouped(node: Node) -> String {
    let is_symbol = |node: &Node| matches!(node.tag_name().name(), "mi" | "mn" | "mo" | "mtext");
    let text = text(node);
    match node.descendants().filter(is_symbol).count() {
        0 | 1 => text.trim().to_owned(),
        _ => format!("({})", text.trim()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_read_as_typed() {
        for (latex, expected) in [
            (r"1 \le a_i \le 10^{18}", "1 ≤ a_i ≤ 10^18"),
            (r"a_1 \oplus \dots \oplus a_{n-1}", "a_1 ⊕ ... ⊕ a_(n-1)"),
            (r"\lfloor \frac{n+1}{2} \rfloor - 1", "⌊(n + 1)/2⌋ - 1"),
            (r"2\frac{a}{b}", "2(a/b)"),
            (r"-1 < x, y < -z", "-1 < x, y < -z"),
            (r"O(n \log n)", "O(n log n)"),
            (r"n \bmod (m+1)", "n mod (m + 1)"),
            (r"\mathrm{mex} \lbrace 0, 1 \rbrace", "mex{0, 1}"),
            (r"\sqrt{5k^2} + \sqrt 5", "√(5k^2) + √5"),
            (r"\binom{n}{2}", "(n choose 2)"),
            (r"\sum_{i=1}^n a_i b'", "∑_(i=1)^n a_i b′"),
            (r"a - \dots - b \oplus \cdots", "a - ... - b ⊕ ..."),
            (r"O(\log \max(p, q))", "O(log max(p, q))"),
            (r"1 + \min_c r(c)", "1 + min_c r(c)"),
            (r"\nonsense", r"\nonsense"),
        ] {
            assert_eq!(to_text(latex), expected);
        }
    }

    #[test]
    fn bad_latex_is_an_error_that_quotes_it() {
        let error = to_mathml(r"\frac{1", MathDisplay::Inline).unwrap_err();
        assert!(error.to_string().starts_with(r"cannot parse the formula `\frac{1`"));
    }
}
