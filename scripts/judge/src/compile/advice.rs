//! Failures that come from what this machine lacks, or that no input is to blame for.

/// Words of a compiler's or a runtime's message, and what to do about them.
const ADVICE: [(&[&str], &str); 7] = [
    (
        &["read_value_interactive"],
        "proconio 0.5.0's `read_value_interactive!` is broken; use `common::read_value!`",
    ),
    (
        &["error: extended character"],
        "a new GCC reads the words inside `#if 0` too, so put prose in a comment",
    ),
    (
        &["fatal error", "atcoder/"],
        "download the AtCoder Library (github.com/atcoder/ac-library), and set CXXFLAGS=-IFOLDER",
    ),
    (&["fatal error", "boost/"], "if the judge has Boost, install it and set CXXFLAGS=-IFOLDER"),
    (
        &["fatal error", "bits/"],
        "only GCC has that header; on macOS, `brew install gcc` and name its g++ in CXX",
    ),
    (
        &["ModuleNotFoundError"],
        "if the judge has that module (AtCoder has numpy), install it here with pip; \
         one of your own must be pasted into the file",
    ),
    (&["relocation truncated to fit"], "its global arrays take over 2 GB; make them smaller"),
];

pub fn on(message: &str) -> Option<&'static str> {
    let is_said = |words: &[&str]| message.lines().any(|it| words.iter().all(|w| it.contains(w)));
    ADVICE.iter().find(|(words, _)| is_said(words)).map(|(_, advice)| *advice)
}

/// What to tell a program that a dialogue has waited for.
pub fn on_waiting(code: &str) -> Option<&'static str> {
    let has_it = |line: &str| line.contains("proconio") && line.contains("read_value");
    code.lines().any(has_it).then_some(
        "in the judge's proconio, a first `read_value!` waits for the end of the input; \
         use `input!` or `common::read_value!`",
    )
}

/// How each language opens a file by its name.
const OPENERS: [&str; 9] = [
    "freopen",
    "fopen",
    "ifstream",
    "ofstream",
    "open",
    "File::create",
    "FileInputStream",
    "FileReader",
    "File",
];

/// What to tell a program that opens a file, on a problem that has none.
pub fn on_files(code: &str) -> Option<String> {
    let is_comment = |line: &&str| line.starts_with('#') || line.starts_with("//");
    let opens = |line: &&str| {
        let is_called = |name: &&str| {
            line.match_indices(name).any(|(at, _)| {
                // A stream's own name stands between, as in `ifstream in("a.txt")`.
                let is_in_a_name = |c: char| c.is_alphanumeric() || " _".contains(c);
                let call = line[at..].trim_start_matches(*name).trim_start_matches(is_in_a_name);
                let has_a_name = call.starts_with("(\"") || call.starts_with("('");
                *name == "freopen" || has_a_name && !call[2..].starts_with("/dev/")
            })
        };
        OPENERS.iter().any(is_called)
    };
    let line = code.lines().map(str::trim).filter(|line| !is_comment(line)).find(opens)?;
    let line = crate::verdict::excerpt::clip(line.as_bytes(), 0);
    Some(format!("this problem uses standard input and output, and your code opens a file: {line}"))
}
