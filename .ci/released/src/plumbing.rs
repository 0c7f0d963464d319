use std::borrow::Cow;
use std::error::Error;
use std::ffi::OsStr;
use std::fmt::{Debug, Display};
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use plumbing::{cargo, console, file, markdown, scratch, text};
use tempfile::TempDir;

use crate::Auto;

fn cargo_artifact_fields(it: cargo::Artifact) {
    let _: (PathBuf, Option<PathBuf>) = (it.manifest_path, it.executable);
}
const _: fn(&cargo::Artifact, &str, &str) -> bool = cargo::Artifact::is;
const _: fn(&cargo::Artifact) -> Option<&PathBuf> = cargo::Artifact::library;
fn cargo_artifact_traits(it: cargo::Artifact) -> impl Debug + serde::de::DeserializeOwned + Auto {
    it
}
const _: fn(&Path) -> Command = cargo::command;
const _: fn(&mut Command) -> Result<String> = cargo::output;
const _: fn(&mut Command) -> Result<Vec<cargo::Artifact>> = cargo::build;
const _: fn(&str) -> Vec<cargo::Artifact> = cargo::artifacts;

const _: fn(&(dyn Error + 'static)) -> bool = console::is_closed_pipe;
const _: fn(&str) -> io::Result<()> = console::print;
fn console_tell(line: impl Display) {
    console::tell(line)
}
const _: fn() -> Result<(Option<String>, &'static str)> = console::read_line;
const _: fn(Result<ExitCode>) -> ExitCode = console::finish;

const _: fn(&Path) -> Result<String> = file::read;
const _: fn(&Path, &str) -> Result<()> = file::replace;
const _: fn(&[(PathBuf, &str)]) -> Result<()> = file::create_all;
const _: fn(&str) -> Result<()> = file::check_name;

const _: [fn(&str) -> String; 3] = [markdown::escape, markdown::escape_url, markdown::escape_path];

const _: fn() -> Result<TempDir> = scratch::folder;
const _: fn(&Path) -> Result<TempDir> = scratch::folder_in;
const _: fn() = scratch::remove_all;

fn text_read(source: impl Read) -> Result<String> {
    text::read(source)
}
const _: fn(&[u8]) -> Result<Cow<'_, str>> = text::decode;
const _: [fn(&str) -> String; 3] = [text::tidy, text::one_line, text::simplify];
fn text_shell_word(word: impl AsRef<OsStr>) -> String {
    text::shell_word(word)
}
fn text_pad(rows: &mut [Vec<String>], is_right_aligned: impl Fn(usize) -> bool) {
    text::pad(rows, is_right_aligned)
}
const _: fn(&str, Vec<(Range<usize>, String)>) -> String = text::edit;
