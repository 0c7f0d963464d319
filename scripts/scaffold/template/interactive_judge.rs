//! The judge's side of the dialogue. See docs/problem-format.md.

use judge::Dialogue;

/// Plays one stored case, given its `.in` and `.out`. An error is a wrong answer.
fn play(input: &str, _expected: &str, solution: &mut Dialogue) -> Result<(), String> {
    solution.send(input.lines().next().unwrap_or_default());
    let reply = solution.word()?;
    Err(format!("TODO: write the interactor in tests/judge.rs; the solution said {reply:?}"))
}

fn main() -> std::process::ExitCode {
    judge::suite!().interactor("opponent", play).run()
}
