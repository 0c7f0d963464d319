//! Failures that come from what this machine lacks, or that no input is to blame for.

/// Words of a compiler's or a runtime's message, and what to do about them.
const ADVICE: [(&[&str], &str); 5] = [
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
        "if the judge has that module (AtCoder has numpy), install it here with pip",
    ),
    (&["relocation truncated to fit"], "its global arrays take over 2 GB; make them smaller"),
];

pub fn on(message: &str) -> Option<&'static str> {
    let is_said = |words: &[&str]| message.lines().any(|it| words.iter().all(|w| it.contains(w)));
    ADVICE.iter().find(|(words, _)| is_said(words)).map(|(_, advice)| *advice)
}
