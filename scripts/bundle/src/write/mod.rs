//! Writes the file: the link, the solution, the licence notices, then `mod library`.

mod compact;
mod imports;
mod library;
mod notices;
mod rewrite;
mod solution;

use std::ops::Range;

use anyhow::Result;

use crate::cut::Kept;
use crate::read::program::{CrateId, Program, SOLUTION};
use library::Library;
pub use solution::refuse_attribute_macros;

const INTRODUCTION: &str = "
// The libraries, cut down to what is used.
";

/// A bundle before its size has been looked at.
pub struct Draft {
    /// Everything that stays as it is when the library is compacted.
    head: String,
    library: String,
    /// The size in bytes of the solution and of each library file.
    pub parts: Vec<(String, usize)>,
    /// The lines of each library crate in [`Self::text`], as the compiler numbers them.
    pub crates: Vec<(CrateId, Range<usize>)>,
}

impl Draft {
    pub fn new(program: &Program, kept: &Kept, link: Option<&str>) -> Result<Self> {
        let mut module_name = String::from("library");
        while program.has_word(SOLUTION, &module_name) {
            module_name.push('_');
        }
        let Library { text: mut library, mut parts, mut crates } =
            library::print(program, kept, &module_name);
        let solution =
            solution::print(program, kept, (!library.is_empty()).then_some(&module_name));
        parts.push(("the solution".to_owned(), solution.len()));

        let mut head = link.map_or_else(String::new, comment) + &solution;
        if !library.is_empty() {
            head += INTRODUCTION;
            head += &comment(&notices::print(program, kept)?);
            let lints = solution::denied_lints(program).join(", ");
            let import = solution::library_import(&module_name);
            let opening = format!("{import}\n#[allow({lints})]\nmod {module_name} {{\n");
            let first = head.lines().count() + opening.lines().count() + 1;
            crates
                .iter_mut()
                .for_each(|(_, lines)| *lines = first + lines.start..first + lines.end);
            library = format!("{opening}{library}}}\n");
        }
        Ok(Self { head, library, parts, crates })
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.head, self.library)
    }

    pub fn compact_text(&self) -> Result<String> {
        Ok(format!("{}{}", self.head, compact::compact(&self.library)?))
    }
}

/// Any text as line comments.
fn comment(text: &str) -> String {
    let printable = |line: &str| line.replace(char::is_control, " ");
    text.lines()
        .map(|line| format!("// {}", printable(line)).trim_end().to_owned() + "\n")
        .collect()
}
