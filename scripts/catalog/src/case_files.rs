//! Tells which files in a folder are inputs and outputs, and which two belong together.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Case;

const INPUT_WORDS: [&str; 3] = ["in", "inp", "input"];
const OUTPUT_WORDS: [&str; 5] = ["out", "output", "ans", "answer", "expected"];

#[derive(Default)]
pub struct Listing {
    pub cases: Vec<Case>,
    /// The names of the files that are part of no case.
    pub unread: Vec<String>,
}

struct Half {
    path: PathBuf,
    /// Inside the folder, with `/` on every system.
    name: String,
}

pub fn list(folder: &Path) -> Listing {
    let name = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/")
    };
    let mut listing = Listing::default();
    let mut groups: BTreeMap<String, [Vec<Half>; 2]> = BTreeMap::new();
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    // Editors and macOS leave hidden files such as `._sample-1.in`.
    let is_shown = |path: &Path| !name(path).split('/').any(|part| part.starts_with('.'));
    for entry in walk.into_iter().filter_entry(|entry| is_shown(entry.path())) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(folder),
        };
        let half = Half { path: path.to_owned(), name: name(path) };
        match classify(&half.name) {
            _ if !is_shown(path) || path == folder && !folder.exists() => {}
            // A folder that cannot be read may hold any case, so it stands as one that fails.
            _ if path.is_dir() => listing.cases.push(half.with(path.to_owned())),
            Some((key, is_output)) => {
                groups.entry(key).or_default()[usize::from(is_output)].push(half)
            }
            None => listing.unread.push(half.name),
        }
    }
    groups.into_values().for_each(|[inputs, outputs]| listing.pair(inputs, outputs));
    listing
}

impl Listing {
    fn pair(&mut self, mut inputs: Vec<Half>, mut outputs: Vec<Half>) {
        // `NAME.in` and `NAME.out` come first, and half of such a pair is a case that fails.
        for input in inputs.extract_if(.., |input| input.name.ends_with(".in")) {
            let twin = input.path.with_extension("out");
            let is_namesake = |it: &Half| it.path.with_extension("out") == twin;
            let best = (outputs.iter().position(|it| it.path == twin))
                .or_else(|| outputs.iter().position(is_namesake))
                .or_else(|| outputs.iter().position(|it| !it.path.with_extension("in").exists()));
            self.cases.push(input.with(best.map_or(twin, |at| outputs.remove(at).path)));
        }
        let pairs = inputs.len().min(outputs.len());
        let pairs = inputs.drain(..pairs).zip(outputs.drain(..pairs));
        self.cases.extend(pairs.map(|(input, output)| input.with(output.path)));
        for output in outputs.extract_if(.., |output| output.name.ends_with(".out")) {
            let input = Half { path: output.path.with_extension("in"), name: output.name };
            self.cases.push(input.with(output.path));
        }
        self.unread.extend(inputs.into_iter().chain(outputs).map(|half| half.name));
    }
}

impl Half {
    fn with(self, expected: PathBuf) -> Case {
        let name = match self.name.rsplit_once('.') {
            Some((stem, end)) if end.chars().all(char::is_alphabetic) => stem,
            _ => &self.name,
        };
        Case { name: name.to_owned(), input: self.path, expected }
    }
}

/// What the two files of a case have in common, and whether this one is the output.
///
/// The extension decides, as in `a.IN`, or else the last such word: `input1.txt`, `out/1.txt`.
fn classify(name: &str) -> Option<(String, bool)> {
    let is_role = |word: &&str| INPUT_WORDS.contains(word) || OUTPUT_WORDS.contains(word);
    let name = name.to_lowercase();
    let name = name.strip_suffix(".txt").unwrap_or(&name);
    let extension = Path::new(name).extension().and_then(|end| end.to_str()).unwrap_or_default();
    if is_role(&extension) {
        let parts = name[..name.len() - extension.len()].split('/').filter(|part| !is_role(part));
        return Some((Vec::from_iter(parts).join("/"), OUTPUT_WORDS.contains(&extension)));
    }
    if !extension.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    let (roles, rest): (Vec<_>, Vec<_>) = runs.flat_map(str::from_utf8).partition(is_role);
    Some((rest.concat(), OUTPUT_WORDS.contains(roles.last()?)))
}
