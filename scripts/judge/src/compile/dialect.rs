//! Where a judge's C and C++ differ from this machine's.

use plumbing::text::one_line;

/// `code` with `ll` for each `I64` of a format such as `%I64d`, which only Windows knows. Other
/// libraries take it for a width, and read and print 32 bits.
pub fn with_standard_formats(code: &[u8]) -> Vec<u8> {
    let (mut translated, mut rest) = (Vec::new(), code);
    while let Some((&first, others)) = rest.split_first() {
        let before_the_width = || translated.iter().rfind(|it| !b"0123456789+-.*#".contains(it));
        rest = match rest {
            // A quote comes before it in `#define FORMAT "I64d"`.
            [b'I', b'6', b'4', b'd' | b'i' | b'u' | b'o' | b'x' | b'X', ..]
                if matches!(before_the_width(), Some(b'%' | b'"')) =>
            {
                translated.extend(b"ll");
                &rest[3..]
            }
            _ => {
                translated.push(first);
                others
            }
        };
    }
    translated
}

/// The first line of preprocessed code that asks for optimisation by a pragma or an attribute.
pub fn optimize_request(preprocessed: &str) -> Option<String> {
    let asks = |line: &&str| {
        let outside_strings = line.split('"').step_by(2);
        let tight = String::from_iter(outside_strings.flat_map(str::split_whitespace));
        let tight = tight.replace("__", "");
        let is_in = |list: &str| list.split(',').any(|item| item.starts_with("optimize("));
        let mut attributes =
            tight.split("attribute((").skip(1).flat_map(|it| it.split("))").next());
        tight.starts_with("#pragmaGCCoptimize")
            || tight.contains("gnu::optimize(")
            || attributes.any(is_in)
    };
    preprocessed.lines().find(asks).map(one_line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_formats_are_translated() {
        let code = br#"I64 I64d; scanf("%I64d%*I64u"); printf("%-20I64x I64d %" "I64d");"#;
        let wanted = br#"I64 I64d; scanf("%lld%*llu"); printf("%-20llx I64d %" "lld");"#;
        assert_eq!(with_standard_formats(code), wanted);
    }

    #[test]
    fn a_request_to_optimise_is_told_from_the_mere_word() {
        for line in [
            "#pragma GCC optimize(2)",
            "#pragma GCC optimize \"Ofast\"",
            "__attribute__ ((hot, __optimize__(\"O3\"))) int main() {",
            "[[gnu::optimize(3)]] void f();",
        ] {
            assert_eq!(optimize_request(&format!("int a;\n{line}\n")).as_deref(), Some(line));
        }
        for line in [
            "#pragma GCC target(\"avx2\")",
            "__attribute__((hot)) void optimize(int a, int optimize());",
            "puts(\"__attribute__((optimize(2)))\");",
        ] {
            assert_eq!(optimize_request(line), None, "{line}");
        }
    }
}
