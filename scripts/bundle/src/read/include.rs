//! Loads one file, with the files that it names in `include!`, `include_str!` and `include_bytes!`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::Literal;
use syn::Expr;

use super::cfg::{self, Features};
use super::fastout;
use super::source::{Source, Tokens, read_text, syntax_error};

/// Files nested deeper than this must be including each other.
pub const DEEPEST_NESTING: usize = 32;

/// A file's tokens and syntax. `keeps_docs` says whether `#[doc = include_str!(..)]` matters.
pub fn load_file(
    path: &Path,
    features: &Features,
    keeps_docs: bool,
    expands_fastout: bool,
) -> Result<(Source, syn::File)> {
    let mut text = read_text(path)?;
    // A shebang is legal on the first line only, and the link takes that line.
    if text.starts_with("#!/") {
        text.insert_str(0, "// ");
    }
    let mut parsed = parse(path, text, features)?;
    if let Some(text) = with_includes(&parsed.0, keeps_docs, 0)? {
        parsed = parse(path, text, features)?;
    }
    match expands_fastout.then(|| fastout::expand(&parsed.0)).flatten() {
        Some(text) => parse(path, text, features),
        None => Ok(parsed),
    }
}

fn parse(path: &Path, text: String, features: &Features) -> Result<(Source, syn::File)> {
    let (mut source, stream) = Source::lex(path, text)?;
    let file = syn::parse2(stream).map_err(|error| syntax_error(path, error.span(), &error))?;
    cfg::disable_false_parts(&mut source, &file, features);
    Ok((source, file))
}

/// The text with each include replaced by what it stands for, or `None` if it has none.
fn with_includes(source: &Source, keeps_docs: bool, depth: usize) -> Result<Option<String>> {
    let mut edits = Vec::new();
    for index in source.enabled(source.all()) {
        let name = source.word(index);
        if !matches!(name, "include" | "include_str" | "include_bytes")
            || source.word(index + 1) != "!"
        {
            continue;
        }
        let Some(arguments) = source.inside(index + 2) else { continue };
        if !keeps_docs && source.spells(index.saturating_sub(2), &["doc", "="]) {
            continue;
        }
        let mut call = index..arguments.end + 1;
        while matches!(source.word_before(call.start), "::" | "std" | "core") {
            call.start -= 1;
        }
        let path = included_path(source, arguments, depth).map_err(|cause| {
            let call_text = &source.text[source.bytes(call.clone())];
            anyhow!("{}: {call_text}: {cause}", source.place(index))
        })?;
        let unreadable = || format!("cannot read {}", path.display());
        let text = match name {
            "include_bytes" => {
                Literal::byte_string(&fs::read(&path).with_context(unreadable)?).to_string()
            }
            "include_str" => {
                Literal::string(&fs::read_to_string(&path).with_context(unreadable)?).to_string()
            }
            _ => {
                let (included, _) = Source::lex(&path, read_text(&path)?)?;
                with_includes(&included, keeps_docs, depth + 1)?.unwrap_or(included.text)
            }
        };
        let text = if name != "include" || syn::parse_str::<syn::Lit>(&text).is_ok() {
            text
        } else if syn::parse_str::<Expr>(&text).is_ok() && syn::parse_file(&text).is_err() {
            // Only operators need brackets, which would earn a warning around anything else.
            match syn::parse_str(&text) {
                Ok(Expr::Binary(_) | Expr::Unary(_) | Expr::Cast(_) | Expr::Range(_))
                    if !matches!(source.word(call.end), ";" | "," | ")" | "}")
                        || !matches!(source.word_before(call.start), "=" | "," | "(" | "{") =>
                {
                    format!("({text}\n)")
                }
                _ => text + "\n",
            }
        } else {
            call.end += usize::from(source.word(call.end) == ";");
            text + "\n"
        };
        edits.push((source.bytes(call), text));
    }
    Ok((!edits.is_empty()).then(|| plumbing::text::edit(&source.text, edits)))
}

fn included_path(source: &Source, arguments: Tokens, depth: usize) -> Result<PathBuf> {
    let name = source
        .string(arguments.start)
        .context("only a plain path can be bundled; write it relative to this file")?;
    let path = source.path.with_file_name("").join(name);
    ensure!(path.is_file(), "{} is missing; create it or correct the path", path.display());
    ensure!(depth < DEEPEST_NESTING, "the file includes itself; remove the cycle");
    Ok(path)
}
