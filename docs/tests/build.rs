//! Makes each page of the guide the documentation of a module, whose examples Cargo then runs.

use std::{env, fs, io, path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../theory");
    let mut pages = vec![path::PathBuf::from("../common-mistakes.md")];
    for entry in fs::read_dir("../theory")? {
        pages.push(entry?.path());
    }
    let mut modules = String::new();
    for page in pages.iter().filter(|page| page.extension() == Some("md".as_ref())) {
        let name = page.file_name().unwrap_or_default().to_string_lossy();
        let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
        // Looked up when the examples run, so that a copy of the workspace reads its own pages.
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {page:?})"#);
        modules += &format!("#[cfg(doctest)] #[doc = include_str!({path})] mod page_{name} {{}}\n");
    }
    fs::write(
        path::Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("pages.rs"),
        modules,
    )
}
