//! Ruler, which the chapter on coin turning opens with.

use judge::{Mark, Picture, Rules};

pub static RULES: Rules<String> = Rules::new(|coins: &String, moves| {
    for (last, _) in coins.match_indices('H') {
        for first in (0..=last).rev() {
            let turned = coins[first..=last].chars().map(|it| if it == 'H' { 'T' } else { 'H' });
            let mut next = coins.clone();
            next.replace_range(first..=last, &String::from_iter(turned));
            moves.at(first..=last);
            if first == last {
                moves.add(format_args!("turn {}", last + 1), next);
            } else {
                moves.add(format_args!("turn {} to {}", first + 1, last + 1), next);
            }
        }
    }
})
.reader(|input| vec![input.line(|input| input.word("the coins", "HT", 1..=8).to_owned())])
.show(String::clone)
.picture(|coins| {
    Picture::row(coins.chars())
        .labels(1..)
        .paint("H", Mark::Token)
        .note("turn a run of coins; the rightmost of them must be H")
});

pub const STARTS: &[&str] =
    &["HTTH\n", "HTHT\n", "THTH\n", "HHTTH\n", "THTTTH\n", "HTHHTH\n", "HHTTHHT\n"];
