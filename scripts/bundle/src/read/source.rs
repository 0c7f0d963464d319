//! A source file as a flat list of tokens that remember their place in its text.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use plumbing::text;
use proc_macro2::{Spacing, Span, TokenStream, TokenTree};

/// A run of tokens, by index.
pub type Tokens = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// An identifier or a keyword.
    Word,
    /// A macro's `$name`, or `$crate`.
    Variable,
    Lifetime,
    Literal,
    /// One character, or else `::` or `..`.
    Punctuation,
    DocComment,
    Open {
        close: usize,
    },
    Close,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub bytes: Range<usize>,
    /// Whether a `#[cfg]` that is false on every judge removes it.
    pub disabled: bool,
}

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    pub tokens: Vec<Token>,
}

/// Reads a file as a compiler does, to which a CR alone ends no line.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || Ok(text::without_crlf(&text::decode(&fs::read(path)?)?));
    read().map_err(|error: anyhow::Error| error.context(format!("cannot read {}", path.display())))
}

/// The error for text that is not Rust.
pub fn syntax_error(path: &Path, span: Span, cause: impl std::fmt::Display) -> anyhow::Error {
    let start = span.start();
    anyhow!("{}:{}:{}: {cause}", path.display(), start.line, start.column + 1)
}

impl Source {
    /// Also returns the same tokens in the form that `syn` parses.
    pub fn lex(path: &Path, text: String) -> Result<(Self, TokenStream)> {
        let stream: TokenStream = text.parse().map_err(|error: proc_macro2::LexError| {
            syntax_error(path, error.span(), "an unmatched bracket or quote, or a stray character")
        })?;
        let mut source = Self { path: path.to_owned(), text, tokens: Vec::new() };
        source.flatten(stream.clone());
        Ok((source, stream))
    }

    fn flatten(&mut self, stream: TokenStream) {
        let mut joint = false;
        for tree in stream {
            let bytes = tree.span().byte_range();
            // A doc comment arrives as the tokens of `#[doc = ".."]`, all placed inside it.
            if self.tokens.last().is_some_and(|last| bytes.start < last.bytes.end) {
                continue;
            }
            let follows_joint = std::mem::take(&mut joint);
            let previous = self.word(self.tokens.len().wrapping_sub(1));
            match tree {
                TokenTree::Group(group) => {
                    let open = self.tokens.len();
                    self.push(TokenKind::Close, bytes.start..bytes.start + 1);
                    self.flatten(group.stream());
                    self.tokens[open].kind = TokenKind::Open { close: self.tokens.len() };
                    self.push(TokenKind::Close, bytes.end - 1..bytes.end);
                }
                TokenTree::Ident(_) if previous == "$" => self.extend(TokenKind::Variable, bytes),
                TokenTree::Ident(_) if previous == "'" => self.extend(TokenKind::Lifetime, bytes),
                TokenTree::Ident(_) => self.push(TokenKind::Word, bytes),
                TokenTree::Literal(_) => self.push(TokenKind::Literal, bytes),
                TokenTree::Punct(_)
                    if bytes.len() > 1 && self.text[bytes.clone()].starts_with('/') =>
                {
                    self.push(TokenKind::DocComment, bytes);
                }
                TokenTree::Punct(mark) => {
                    if follows_joint
                        && matches!((previous, mark.as_char()), (":", ':') | (".", '.'))
                    {
                        self.extend(TokenKind::Punctuation, bytes);
                    } else {
                        joint = mark.spacing() == Spacing::Joint;
                        self.push(TokenKind::Punctuation, bytes.start..bytes.start + 1);
                    }
                }
            }
        }
    }

    fn push(&mut self, kind: TokenKind, bytes: Range<usize>) {
        self.tokens.push(Token { kind, bytes, disabled: false });
    }

    fn extend(&mut self, kind: TokenKind, bytes: Range<usize>) {
        let start = self.tokens.pop().map_or(bytes.start, |last| last.bytes.start);
        self.push(kind, start..bytes.end);
    }

    pub fn all(&self) -> Tokens {
        0..self.tokens.len()
    }

    /// The text of a token, or nothing beyond either end of the file.
    pub fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn word_before(&self, index: usize) -> &str {
        self.word(index.wrapping_sub(1))
    }

    /// An identifier without its `r#`.
    pub fn name(&self, index: usize) -> Option<&str> {
        self.is(index, TokenKind::Word).then(|| self.word(index).trim_start_matches("r#"))
    }

    pub fn is(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// Whether the tokens from `index` on are these.
    pub fn spells(&self, index: usize, words: &[&str]) -> bool {
        words.iter().zip(index..).all(|(word, at)| self.word(at) == *word)
    }

    /// The tokens between the bracket at `open` and its partner.
    pub fn inside(&self, open: usize) -> Option<Tokens> {
        match self.tokens.get(open)?.kind {
            TokenKind::Open { close } => Some(open + 1..close),
            _ => None,
        }
    }

    /// The index past a token, or past the whole group that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.inside(index).map_or(index, |inside| inside.end) + 1
    }

    /// The tokens of a run that are in none of its groups, and the bracket that opens each group.
    pub fn outermost(&self, tokens: Tokens) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(tokens.start), |&index| Some(self.after(index)))
            .take_while(move |&index| index < tokens.end)
    }

    /// The items of a comma-separated list.
    pub fn split_at_commas(&self, tokens: Tokens) -> Vec<Tokens> {
        let commas = self.outermost(tokens.clone()).filter(|&index| self.word(index) == ",");
        let mut start = tokens.start;
        let parts =
            commas.chain([tokens.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The indices in a run that no `#[cfg]` removes.
    pub fn enabled(&self, tokens: Tokens) -> impl Iterator<Item = usize> {
        tokens.filter(|&index| !self.tokens[index].disabled)
    }

    /// The contents of the `#[..]` or `#![..]` that starts at `index`.
    pub fn attribute(&self, index: usize) -> Option<Tokens> {
        let open = index + 1 + usize::from(self.word(index + 1) == "!");
        self.inside(open).filter(|_| self.word(index) == "#" && self.word(open) == "[")
    }

    /// The contents of the attributes that stand from `start` on, and the index past them.
    pub fn attributes(&self, start: usize) -> (Vec<Tokens>, usize) {
        let (mut found, mut index) = (Vec::new(), start);
        loop {
            if let Some(contents) = self.attribute(index) {
                index = contents.end;
                found.push(contents);
            } else if !self.is(index, TokenKind::DocComment) {
                return (found, index);
            }
            index += 1;
        }
    }

    /// The contents of the attribute called `name` on the item that starts at `start`.
    pub fn find_attribute(&self, start: usize, name: &str) -> Option<Tokens> {
        self.attributes(start).0.into_iter().find(|contents| self.word(contents.start) == name)
    }

    /// The value of a string literal.
    pub fn string(&self, index: usize) -> Option<String> {
        syn::parse_str::<syn::LitStr>(self.word(index)).ok().map(|literal| literal.value())
    }

    /// The tokens that a piece of syntax covers.
    pub fn covered_by(&self, span: Span) -> Tokens {
        let bytes = span.byte_range();
        let first_from = |byte| self.tokens.partition_point(|token| token.bytes.start < byte);
        first_from(bytes.start)..first_from(bytes.end)
    }

    pub fn bytes(&self, tokens: Tokens) -> Range<usize> {
        self.tokens[tokens.start].bytes.start..self.tokens[tokens.end - 1].bytes.end
    }

    /// The spaces and comments before a token.
    pub fn gap_before(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.tokens[previous].bytes.end);
        &self.text[start..self.tokens.get(index).map_or(self.text.len(), |next| next.bytes.start)]
    }

    /// `file:line`, for messages.
    pub fn place(&self, index: usize) -> String {
        let line = self.text[..self.tokens[index].bytes.start].matches('\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }
}
