//! The notices that the licences of the bundled crates ask for.

use std::fs;

use anyhow::Result;

use crate::cut::Kept;
use crate::read::program::{Crate, CrateId, Kind, Program};
use crate::read::source::read_text;

/// The same for every MIT crate, so it stands once. Some crates ship no copy of their own.
const MIT_TERMS: &str = r#"
The crates above that offer the MIT licence are used under it:
Permission is hereby granted, free of charge, to any person obtaining a copy of this software
and associated documentation files (the "Software"), to deal in the Software without
restriction, including without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the
Software is furnished to do so, subject to the following conditions:
The above copyright notice and this permission notice shall be included in all copies or
substantial portions of the Software.
THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING
BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
"#;

/// Licences that ask for no notice.
const PUBLIC_DOMAIN: &[&str] = &["CC0-1.0", "Unlicense", "0BSD", "MIT-0"];

pub fn print(program: &Program, kept: &Kept) -> Result<String> {
    let (mut text, mut uses_mit) = (String::new(), false);
    for id in program
        .crate_ids()
        .skip(1)
        .filter(|&id| kept.has(program[id].root) && !program[id].is_stand_in)
    {
        let package = program[id].package;
        let label = format!("{} {}", package.name, package.version);
        let facts = [Some(&label), package.license.as_ref(), package.repository.as_ref()];
        let mut notices = vec![Vec::from_iter(facts.into_iter().flatten().cloned()).join(", ")];

        let licence = package.license.as_deref().unwrap_or_default().replace('/', " OR ");
        let offers = |name: &&str| licence.split(" OR ").any(|choice| choice.trim() == *name);
        let mut copyrights = header_copyrights(program, kept, id);
        let mut files = licence_files(&program[id])?;
        if offers(&"MIT") {
            uses_mit |= !program[id].is_local();
            let own_terms =
                files.iter().filter(|file| file.contains("Permission is hereby granted"));
            let lines = own_terms.flat_map(|file| file.lines());
            copyrights.extend(lines.filter(|line| line.starts_with("Copyright")).map(String::from));
            files.clear();
        } else if PUBLIC_DOMAIN.iter().any(offers) {
            files.clear();
        }
        copyrights.sort();
        copyrights.dedup();
        notices.extend(copyrights.into_iter().chain(files));
        text += &(notices.join(if program[id].is_local() { ", " } else { "\n" }) + "\n");
    }
    Ok(text + if uses_mit { MIT_TERMS } else { "" })
}

/// The copyright notices at the top of the files that the bundle takes code from.
fn header_copyrights(program: &Program, kept: &Kept, krate: CrateId) -> Vec<String> {
    let items = program.item_ids().filter(|&id| kept.has(id) && program[id].krate == krate);
    let headers = items.filter_map(|id| match program[id].kind {
        Kind::Module { source, .. } => Some(program[source].gap_before(0)),
        _ => None,
    });
    let as_text = |header: &str| Vec::from_iter(header.trim().lines().map(uncommented)).join("\n");
    headers.filter(|header| header.contains("Copyright")).map(as_text).collect()
}

fn uncommented(line: &str) -> &str {
    line.trim_start_matches(['/', '*', ' '])
}

fn licence_files(krate: &Crate) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(krate.package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
            && entry.path().is_file()
        {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths.iter().map(|path| read_text(path)).collect()
}
