//! What can be told about a `macro_rules!` without expanding it.

use super::paths::is_capitalised;
use super::program::{ItemId, Program};
use super::source::{Source, TokenKind, Tokens};

/// The arms in the body of a macro, each with its semicolon.
pub fn split_arms(source: &Source, body: Tokens) -> Vec<Tokens> {
    let groups: Vec<_> =
        source.outermost(body.clone()).filter(|&at| source.inside(at).is_some()).collect();
    let starts: Vec<_> = groups.into_iter().step_by(2).chain([body.end]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// The pattern of an arm.
pub fn matcher(source: &Source, arm: &Tokens) -> Tokens {
    arm.start + 1..source.after(arm.start) - 1
}

/// What an arm expands to, with its brackets.
pub fn expansion(source: &Source, arm: &Tokens) -> Tokens {
    let open = source.after(arm.start) + ["=", ">"].len();
    open..source.after(open).min(arm.end)
}

/// The words that a call must contain to match.
pub fn required_words(source: &Source, matcher: Tokens) -> Vec<&str> {
    let mut words = Vec::new();
    let mut index = matcher.start;
    while index < matcher.end {
        if source.is(index, TokenKind::Variable) {
            index += ["$name", ":", "kind"].len();
        } else if source.word(index) == "$" {
            // A repetition may be empty, and the token after it is its separator or its `*`.
            index = source.after(index + 1) + 1;
        } else {
            words.extend(source.name(index));
            index += 1;
        }
    }
    words
}

/// Whether the pattern is `$($any:tt)*`.
pub fn matches_anything(source: &Source, matcher: Tokens) -> bool {
    matcher.len() == 7 && source.spells(matcher.start + 3, &[":", "tt", ")", "*"])
}

/// Whether a macro takes the name of a method from its arguments, as in `self.$method()`.
pub fn splices_names(source: &Source, tokens: Tokens) -> bool {
    tokens.into_iter().any(|index| {
        matches!(source.word(index), "." | "::" | "fn") && source.word(index + 1).starts_with('$')
    })
}

/// The items that a macro call seems to generate.
#[derive(Default)]
pub struct Generated<'a> {
    pub names: Vec<&'a str>,
    /// The header of each `impl`.
    pub impls: Vec<(&'a Source, Tokens)>,
}

impl<'a> Generated<'a> {
    pub fn by(program: &'a Program, call: ItemId) -> Self {
        let (source, tokens) = (program.source_of(call), program[call].tokens.clone());
        let arguments = source.inside(program.opening_bracket(call)).unwrap_or_default();
        let words: Vec<_> = arguments.clone().filter_map(|index| source.name(index)).collect();

        let mut generated = Self::default();
        let mut seen = Vec::new();
        let mut pending = vec![(source, tokens)];
        while let Some((source, tokens)) = pending.pop() {
            for index in source.outermost(tokens.clone()) {
                match source.word(index) {
                    "$" | "!" => {
                        pending.extend(source.inside(index + 1).map(|inside| (source, inside)))
                    }
                    "impl" => {
                        let mut rest = source.outermost(index..tokens.end);
                        let end = rest.find(|&at| matches!(source.word(at), "{" | "where"));
                        generated.impls.push((source, index..end.unwrap_or(tokens.end)));
                    }
                    keyword => generated.note_definition(keyword, source, index + 1, &words),
                }
                if source.word(index + 1) != "!" {
                    continue;
                }
                let crates =
                    program.crate_ids().filter(|&id| program.sees(program[call].krate, id));
                for definition in crates.flat_map(|id| program.macros_in(id, source.word(index))) {
                    if !seen.contains(&definition) {
                        seen.push(definition);
                        let source = program.source_of(definition);
                        let arms = program[definition].children.iter();
                        let opens = arms.map(|&arm| expansion(source, &program[arm].tokens).start);
                        pending
                            .extend(opens.filter_map(|open| Some((source, source.inside(open)?))));
                    }
                }
            }
        }
        generated
    }

    fn note_definition(
        &mut self,
        keyword: &str,
        source: &'a Source,
        name: usize,
        arguments: &[&'a str],
    ) {
        let capitalised = match keyword {
            "struct" | "enum" | "union" | "trait" | "type" | "const" | "static" => true,
            "fn" | "mod" => false,
            _ => return,
        };
        let name = name + usize::from(matches!(source.word(name), "mut" | "ref"));
        if source.is(name, TokenKind::Variable) {
            self.names.extend(arguments.iter().filter(|word| is_capitalised(word) == capitalised));
        } else {
            self.names.extend(source.name(name).filter(|&word| word != "fn"));
        }
    }
}
