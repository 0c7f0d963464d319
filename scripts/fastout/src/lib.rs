//! `#[fastout]` and `#[derive_readable]`, which proconio re-exports.
//!
//! The published crate needs a Rust parser of its own, which every problem's first build would wait
//! for. This one has no dependencies. The bundler writes the same `buffer.rs.in` into submissions.

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

/// Buffers the `print!` and `println!` of one function until it returns.
#[proc_macro_attribute]
pub fn fastout(_: TokenStream, function: TokenStream) -> TokenStream {
    let mut tokens = Vec::from_iter(function);
    let Some(TokenTree::Group(body)) = tokens.last_mut() else {
        return code(r#"compile_error!("fastout needs a function with a body");"#);
    };
    let mut statements = Vec::from_iter(body.stream());
    let attributes = statements.chunks(3).take_while(|it| is_inner_attribute(it)).count();
    let mut buffer = code(include_str!("buffer.rs.in"));
    // AtCoder's `#[fastout]` refuses this, so passing it here would mislead.
    if prints_in_a_closure(body.stream(), false) {
        buffer
            .extend(code(r#"compile_error!("a closure in a #[fastout] function may not print");"#));
    }
    statements.splice(3 * attributes..3 * attributes, buffer);
    let span = body.span();
    *body = Group::new(Delimiter::Brace, statements.into_iter().collect());
    body.set_span(span);
    tokens.into_iter().collect()
}

/// Lets `input!` read a struct, field by field.
#[proc_macro_attribute]
pub fn derive_readable(_: TokenStream, structure: TokenStream) -> TokenStream {
    let mut call = code(concat!(include_str!("readable.rs.in"), "__readable!"));
    call.extend([TokenTree::Group(Group::new(Delimiter::Brace, structure))]);
    call
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("the text is Rust")
}

fn is_inner_attribute(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(hash), TokenTree::Punct(bang), _] if *hash == '#' && *bang == '!')
}

/// A closure starts at a `|` that follows no operand, and ends with its statement or argument.
fn prints_in_a_closure(tokens: TokenStream, is_in_one: bool) -> bool {
    let (mut previous, mut bars) = (String::new(), 0);
    tokens.into_iter().any(|token| {
        let is_inside = is_in_one || bars >= 2;
        if let TokenTree::Group(group) = token {
            previous = "group".to_owned();
            return prints_in_a_closure(group.stream(), is_inside);
        }
        let word = token.to_string();
        let prints = word == "!" && matches!(&*previous, "print" | "println");
        bars = match (&*word, bars) {
            ("|", 0) if matches!(&*previous, "" | "," | "=" | "move") => 1,
            ("|", 1) => 2,
            (";" | ">", _) if word == ";" || previous == "=" => 0,
            (",", 2) => 0,
            _ => bars,
        };
        previous = word;
        prints && is_inside
    })
}
