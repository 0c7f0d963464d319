//! Compares an output with the expected one, as judges do.

use catalog::Comparison;

use super::excerpt;

/// Says where `actual` first differs, with a short diff. A checker or an interactor has no rule
/// of its own here, and counts as lines.
pub fn compare(
    rule: Comparison,
    ignore_case: bool,
    expected: &[u8],
    actual: &[u8],
) -> Result<(), String> {
    let (expected, actual) = (expected.trim_ascii_end(), actual.trim_ascii_end());
    if expected == actual {
        return Ok(());
    }
    let same_text = |a: &[u8], b: &[u8]| a == b || ignore_case && a.eq_ignore_ascii_case(b);
    let (unit, split): (_, Split) = match rule {
        Comparison::Tokens | Comparison::Float { .. } => ("word", |text| Box::new(words(text))),
        _ => ("line", |text| Box::new(lines(text))),
    };
    let same = |expected: &[u8], actual: &[u8]| match rule {
        Comparison::Float { tolerance } if is_close(expected, actual, tolerance) => true,
        _ => same_text(expected, actual),
    };

    let pairs = || split(expected).zip(split(actual));
    let first = pairs().take_while(|(expected, actual)| same(expected, actual)).count();
    if split(expected).nth(first).is_none() && split(actual).nth(first).is_none() {
        return Ok(());
    }
    if let (Comparison::Float { tolerance }, Some((wanted, printed))) = (rule, pairs().nth(first))
        && let Some(error) = error_of(wanted, printed)
    {
        let [wanted, printed] = [wanted, printed].map(|word| excerpt::clip(word, 0));
        return Err(format!(
            "word {} differs: the error is {error:.2e}, and the tolerance is {tolerance:e}\n\
             expected {wanted}\nprinted  {printed}",
            first + 1
        ));
    }
    let start = first.saturating_sub(2);
    let window = |text| split(text).skip(start).take(first - start + 3).collect::<Vec<_>>();
    let (wanted, mut printed) = (window(expected), window(actual));
    // What the rule forgives must not show as a difference.
    for (wanted, printed) in wanted.iter().zip(&mut printed) {
        if same(wanted, printed) {
            *printed = wanted;
        }
    }
    let diff = excerpt::diff(&wanted, &printed);
    let fault = match split(actual).nth(first) {
        None if actual.is_empty() => "the output is empty".to_owned(),
        None => format!("the output ends after {unit} {first}"),
        Some(_) => format!("{unit} {} differs", first + 1),
    };
    Err(format!("{fault} (< is expected, > was printed)\n{diff}"))
}

/// Whether a line ends in a blank, which some judges mind.
pub fn has_stray_blank(text: &[u8]) -> bool {
    let ends_in_blank = |line: &str| line.ends_with([' ', '\t']);
    String::from_utf8_lossy(text).lines().any(ends_in_blank)
}

type Split = fn(&[u8]) -> Box<dyn Iterator<Item = &[u8]> + '_>;

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn is_close(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    // An error of exactly the tolerance must pass, however the decimals round in binary.
    let rounding = if tolerance > 0.0 { 2.0 * f64::EPSILON } else { 0.0 };
    error_of(expected, actual).is_some_and(|error| error <= tolerance + rounding)
}

/// The absolute or the relative error, whichever is kinder, if both words are numbers.
fn error_of(expected: &[u8], actual: &[u8]) -> Option<f64> {
    let number = |word| str::from_utf8(word).ok()?.parse::<f64>().ok().filter(|x| x.is_finite());
    let (expected, actual) = (number(expected)?, number(actual)?);
    Some((expected - actual).abs() / expected.abs().max(1.0))
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;
    use pretty_assertions::assert_eq;

    use catalog::Comparison::{self, Float, Lines, Tokens};

    fn accepts(rule: Comparison, expected: &str, actual: &str) -> bool {
        super::compare(rule, false, expected.as_bytes(), actual.as_bytes()).is_ok()
    }

    fn complaint(expected: &str, actual: &str) -> String {
        let text = super::compare(Lines, true, expected.as_bytes(), actual.as_bytes()).unwrap_err();
        strip_str(&text).to_string()
    }

    #[test]
    fn lines_forgive_only_what_is_at_the_end() {
        for same in ["1 2\r\n3\r\n", "1 2 \n3\t\n", "1 2\n3", "1 2\n3\n\n \n"] {
            assert!(accepts(Lines, "1 2\n3\n", same) && accepts(Lines, same, "1 2\n3\n"));
        }
        for other in ["\n1 2\n3", " 1 2\n3", "1  2\n3", "1 2\n\n3", "1 2 3", "1 2", "1 2\n3\n4", ""]
        {
            assert!(!accepts(Lines, "1 2\n3\n", other) && !accepts(Lines, other, "1 2\n3\n"));
        }
    }

    #[test]
    fn letter_case_counts_unless_ignored() {
        for rule in [Lines, Tokens, Float { tolerance: 0.1 }] {
            assert!(!accepts(rule, "YES", "yes"));
            assert!(super::compare(rule, true, b"YES", b"yes").is_ok());
        }
        assert!(super::compare(Lines, true, b"\xff", b"\xfe").is_err());
    }

    #[test]
    fn tokens_forgive_any_spacing() {
        assert!(accepts(Tokens, "1 2\n3\n", "\n 1\n2   3"));
        assert!(!accepts(Tokens, "1 2", "12") && !accepts(Tokens, "1", "1.0"));
        assert!(!accepts(Tokens, "1 2", "1") && !accepts(Tokens, "1", "1 2"));
    }

    #[test]
    fn floats_pass_within_an_absolute_or_relative_error() {
        let rule = Float { tolerance: 1e-6 };
        assert!(accepts(rule, "area 0.5", "area 0.500001") && accepts(rule, "0", "-1e-7"));
        assert!(accepts(rule, "1000000000", "1000000999.0"));
        for wrong in ["0.500002", "NaN", "inf", "half", "", "0.5 0.5"] {
            assert!(!accepts(rule, "0.5", wrong), "{wrong}");
        }
    }

    #[test]
    fn a_complaint_names_what_a_diff_would_hide() {
        assert!(complaint("first\n", " \n").starts_with("the output is empty"));
        assert!(complaint("1\n2\n3", "1\n2").starts_with("the output ends after line 2"));
        let rounded =
            super::compare(Float { tolerance: 1e-9 }, false, b"1 0.666666666667", b"1 0.66666667");
        assert_eq!(
            rounded.unwrap_err(),
            "word 2 differs: the error is 3.33e-9, and the tolerance is 1e-9\n\
             expected 0.666666666667\nprinted  0.66666667"
        );
    }

    #[test]
    fn a_diff_shows_only_the_first_difference() {
        let expected = "No\n".repeat(5000) + "Yes\nEnd\n";
        let actual = "NO\n".repeat(5000) + "Maybe\nEnd\n";
        assert_eq!(
            complaint(&expected, &actual),
            "line 5001 differs (< is expected, > was printed)\n No\n No\n<Yes\n>Maybe\n End"
        );
        let long = "1 ".repeat(5000);
        let diff = complaint(&format!("{long}77 {long}"), &format!("{long}88 {long}"));
        assert!(diff.len() < 400 && diff.contains("1 77 1") && diff.contains("1 88 1"), "{diff}");
    }
}
