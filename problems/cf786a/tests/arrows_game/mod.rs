//! A token on seven positions, which the chapter on games with cycles opens with.

use itertools::Itertools;
use judge::{Mark, Picture, Rules};

/// Where the arrows from each position lead.
const ARROWS: [&[usize]; 7] = [&[], &[0, 2], &[1], &[2, 4], &[3, 5], &[6], &[4]];

pub static RULES: Rules<usize> = Rules::new(|&token: &usize, moves| {
    for &next in ARROWS[token] {
        moves.at([next]).add(format_args!("go to {next}"), next);
    }
})
.reader(|input| vec![input.line(|input| input.int("the position", 0..=ARROWS.len() - 1))])
.show(|token| format!("position {token}"))
.picture(|&token| {
    let label = |arrows: &[usize]| match arrows {
        [] => "end".to_owned(),
        _ => format!("→{}", arrows.iter().join(",")),
    };
    Picture::row(0..ARROWS.len()).labels(ARROWS.map(label)).mark(token, Mark::Token)
});

/// Each is the position of the token.
pub const STARTS: &[&str] = &["3\n", "5\n", "4\n", "2\n", "1\n", "6\n"];
