//! A shell command as an attempt.

use std::ops::Range;
use std::path::{Path, absolute};
use std::{env, fs};

use anyhow::{Result, ensure};
use catalog::Problem;
use plumbing::text::{edit, shell_word};

use super::{Attempt, python};
use crate::run::{Files, Launch};

/// What ends a word in a shell, beside blanks.
const OPERATORS: [char; 7] = [';', '&', '|', '(', ')', '<', '>'];

/// `command` runs in the current folder, and gets `source` at its end unless it names it. `folder`
/// is a temporary one.
pub fn prepare(
    problem: &Problem,
    command: &str,
    source: Option<&Path>,
    folder: &Path,
) -> Result<Attempt> {
    ensure!(!command.trim().is_empty(), "the command is empty");
    let files = Files::of(problem);
    let mut line = if files.are_used() { from_anywhere(command, &files)? } else { command.into() };
    let mut copy = None;
    if let Some(source) = source {
        ensure!(source.exists(), "there is no file {}", source.display());
        if !names(command, source) {
            let is_python = source.extension().is_some_and(|end| end.eq_ignore_ascii_case("py"));
            copy = is_python.then(|| python::lone_copy(source, folder)).transpose()?;
            line = format!("{line} {}", quoted(copy.as_deref().unwrap_or(source))?);
        }
    }
    let launch = Launch { folder: Some(env::current_dir()?.into()), ..Launch::shell(&line) };
    Ok(Attempt { copy, ..Attempt::new(launch, String::new()) })
}

/// Whether a word of `command` is a path to `source`.
fn names(command: &str, source: &Path) -> bool {
    let is_source = |word: &str| match fs::canonicalize(word) {
        Ok(file) => fs::canonicalize(source).is_ok_and(|source| source == file),
        // Only the shell can follow `$HOME/a.py`, or a name after a `cd`.
        Err(_) => Path::new(word).file_name() == source.file_name(),
    };
    // A word may hold more, as in `--file=a.py` or `sh -c 'python3 a.py'`.
    let ends_a_path = |c: char| c.is_whitespace() || c == '=' || OPERATORS.contains(&c);
    words(command).iter().any(|(_, word)| is_source(word) || word.split(ends_a_path).any(is_source))
}

/// `command` with each path to something in the current folder made absolute, as a problem with
/// named files runs in a folder of its own.
fn from_anywhere(command: &str, files: &Files) -> Result<String> {
    let mut edits = Vec::new();
    for (bytes, word) in words(command) {
        let (path, before) = (Path::new(&word), command[..bytes.start].trim_end());
        let starts_a_command = before.is_empty() || before.ends_with([';', '&', '|', '(']);
        let is_on_the_path = cfg!(unix) && starts_a_command && !word.contains('/');
        let is_written = before.ends_with('>');
        if path.is_relative() && path.exists() && !(is_on_the_path || is_written || files.has(path))
        {
            edits.push((bytes, quoted(path)?));
        }
    }
    Ok(edit(command, edits))
}

/// Each word's place, and its text without quotes.
fn words(command: &str) -> Vec<(Range<usize>, String)> {
    let (mut words, mut start, mut word) = (Vec::new(), 0, String::new());
    let (mut quote, mut characters) = (None, command.char_indices().chain([(command.len(), ' ')]));
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (None, '"' | '\'') => quote = Some(character),
            (Some(opened), _) if opened == character => quote = None,
            (None, '\\') if cfg!(unix) => word.extend(characters.next().map(|next| next.1)),
            (None, _) if character.is_whitespace() || OPERATORS.contains(&character) => {
                words.extend((!word.is_empty()).then(|| (start..at, std::mem::take(&mut word))));
                start = at + character.len_utf8();
            }
            _ => word.push(character),
        }
    }
    words
}

/// The absolute path as one word. On Windows the shell is `cmd`, even under Git Bash.
fn quoted(path: &Path) -> Result<String> {
    let path = absolute(path)?;
    // Without a folder's last separator, which on Windows would escape the closing quote.
    let path = path.components().as_path();
    if !cfg!(windows) {
        return Ok(shell_word(path));
    }
    let path = path.to_string_lossy();
    ensure!(path.matches('%').count() < 2, "cmd may take part of {path} for a variable; rename it");
    Ok(format!("\"{path}\""))
}
