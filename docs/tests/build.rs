//! Makes each page of the guide, and the comments of `common`, the documentation of a module, whose
//! examples Cargo then runs.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut modules = String::new();
    let pages = files_under(Path::new("../theory"), "md")?;
    for page in pages.iter().chain([&PathBuf::from("../common-mistakes.md")]) {
        // Looked up when the examples run, so that a copy of the workspace reads its own pages.
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {page:?}))"#);
        modules += &module(page, &text);
    }
    for file in files_under(Path::new("../../common/src"), "rs")? {
        let code = fs::read_to_string(&file)?;
        let comments = code.lines().map(|line| {
            let line = line.trim_start();
            line.strip_prefix("///").or(line.strip_prefix("//!")).unwrap_or_default()
        });
        modules += &module(&file, &format!("{:?}", Vec::from_iter(comments).join("\n")));
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("pages.rs"), modules)
}

fn module(file: &Path, text: &str) -> String {
    let name = file.to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "_");
    format!("#[cfg(doctest)] #[doc = {text}] mod {} {{}}\n", name.trim_start_matches('_'))
}

fn files_under(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, extension)?);
        } else if path.extension() == Some(extension.as_ref()) {
            files.push(path);
        }
    }
    Ok(files)
}
