//! Finds paths, imports and method calls in tokens, so that macros are read like any other code.

use std::fmt;

use super::source::{Source, TokenKind, Tokens};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// Whether it starts with `::`.
    pub absolute: bool,
    pub segments: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub path: Path,
    /// The name it binds, or `*` for a glob.
    pub name: String,
}

/// A way in which code refers to something.
pub enum Mention {
    Path(Path),
    Import(Import),
    MacroCall {
        path: Path,
        arguments: Tokens,
    },
    /// A path that a macro completes: `common::$game::is_win` is `common`, then `$game`, `is_win`.
    Spliced {
        start: Path,
        rest: Vec<String>,
    },
    /// `.name(..)`, `<T>::name`, or a `fn name` that may implement a trait's method.
    Member(String),
}

/// Keywords that can stand before a path that starts with `::`.
const BEFORE_PATHS: &[&str] = &[
    "use", "as", "in", "impl", "for", "dyn", "mut", "const", "return", "break", "match", "if",
    "else", "while", "where", "let",
];

impl Path {
    pub fn single(name: &str) -> Self {
        Self { absolute: false, segments: vec![name.to_owned()] }
    }

    pub fn last(&self) -> &str {
        self.segments.last().map_or("", String::as_str)
    }

    /// The path that starts at `start`, up to any generic arguments, and the index past it.
    pub fn read(source: &Source, start: usize) -> (Self, usize) {
        let mut path = Self { absolute: source.word(start) == "::", segments: Vec::new() };
        let mut end = start;
        let mut next = start + usize::from(path.absolute);
        while let Some(name) =
            source.name(next).or((source.word(next) == "$crate").then_some("$crate"))
        {
            path.segments.push(name.to_owned());
            end = next + 1;
            if source.word(end) != "::" {
                break;
            }
            next = end + 1;
        }
        (path, end)
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.absolute { "::" } else { "" }, self.segments.join("::"))
    }
}

pub fn is_capitalised(name: &str) -> bool {
    name.trim_start_matches('_').starts_with(char::is_uppercase)
}

/// Whether the `::` at `index` starts a path, as in `::std::mem`, rather than continues one.
pub fn is_leading_separator(source: &Source, index: usize) -> bool {
    let previous = index.wrapping_sub(1);
    let continues = source.is(previous, TokenKind::Variable)
        || (source.is(previous, TokenKind::Word) && !BEFORE_PATHS.contains(&source.word(previous)));
    source.word(index) == "::" && !continues
}

/// The names that the `use` at `keyword` binds, and the index past its tree.
pub fn read_use(source: &Source, keyword: usize) -> (Vec<Import>, usize) {
    let mut imports = Vec::new();
    let end = read_use_tree(source, keyword + 1, &Path::default(), &mut imports);
    (imports, end)
}

fn read_use_tree(source: &Source, start: usize, prefix: &Path, imports: &mut Vec<Import>) -> usize {
    let (mut path, mut end) = Path::read(source, start);
    path.absolute |= prefix.absolute;
    path.segments.splice(0..0, prefix.segments.iter().cloned());
    end += usize::from(source.word(end) == "::");
    if let Some(list) = source.inside(end) {
        for tree in source.split_at_commas(list) {
            read_use_tree(source, tree.start, &path, imports);
        }
        return source.after(end);
    }
    if path.segments.len() > 1 && path.last() == "self" {
        path.segments.pop();
    }
    let (name, end) = match source.word(end) {
        "*" => ("*", end + 1),
        "as" => (source.name(end + 1).unwrap_or("_"), end + 2),
        _ => (path.last(), end),
    };
    if !path.segments.is_empty() {
        imports.push(Import { name: name.to_owned(), path });
    }
    end
}

/// Everything that a run of tokens may refer to.
pub fn mentions(source: &Source, tokens: Tokens) -> Vec<Mention> {
    let mut found = Vec::new();
    let (mut index, mut depth) = (tokens.start, 0);
    while index < tokens.end {
        let token = &source.tokens[index];
        let next_name = source.name(index + 1);
        let mut next = index + 1;
        match (token.kind, source.word(index), next_name) {
            _ if token.disabled => {}
            (_, "#", _) => next = source.attribute(index).map_or(next, |contents| contents.end + 1),
            (TokenKind::Open { .. }, ..) => depth += 1,
            (TokenKind::Close, ..) => depth -= 1,
            (TokenKind::Literal, text, _) => {
                found.extend(format_captures(text).map(|name| Mention::Path(Path::single(name))));
            }
            (_, "use", _) => {
                let (imports, end) = read_use(source, index);
                found.extend(imports.into_iter().map(Mention::Import));
                next = end.max(next);
            }
            (_, keyword @ ("fn" | "const"), Some(name))
                if keyword == "fn" || source.word(index + 2) == ":" =>
            {
                found.extend((depth > 0).then(|| Mention::Member(name.to_owned())));
                next += 1;
            }
            (_, ".", Some(name)) => {
                let after = source.word(index + 2);
                let is_call = matches!(after, "(" | "::") || after.starts_with('$');
                found.extend(is_call.then(|| Mention::Member(name.to_owned())));
                next += 1;
            }
            // A field or a parameter being declared.
            (TokenKind::Word, name, _) if source.word(next) == ":" && !is_capitalised(name) => {}
            (TokenKind::Word, word, _) if BEFORE_PATHS.contains(&word) => {}
            (TokenKind::Word, ..) | (_, "$crate", _) | (_, "::", Some(_)) => {
                let (path, end) = Path::read(source, index);
                if path.absolute {
                    found.push(Mention::Member(path.segments[0].clone()));
                }
                found.push(match source.inside(end + 1).filter(|_| source.word(end) == "!") {
                    Some(arguments) => Mention::MacroCall { path, arguments },
                    None if source.word(end) == "::" && source.word(end + 1).starts_with('$') => {
                        let steps = (end..).step_by(2).take_while(|&at| source.word(at) == "::");
                        let rest = steps.map(|at| source.word(at + 1).to_owned()).collect();
                        Mention::Spliced { start: path, rest }
                    }
                    None => Mention::Path(path),
                });
                next = end;
            }
            _ => {}
        }
        index = next;
    }
    found
}

/// The names in `"{name}"` and `"{:width$}"`.
fn format_captures(literal: &str) -> impl Iterator<Item = &str> {
    let placeholders = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    placeholders
        .flat_map(|inside| inside.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .map(|word| word.trim_start_matches(|c: char| c.is_ascii_digit()))
        .filter(|word| !word.is_empty())
}
