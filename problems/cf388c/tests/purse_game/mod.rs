//! Paying from a shared purse, which the chapter on unequal sides opens with.

use judge::{Picture, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Purse {
    /// How many pennies, and how many twopenny coins.
    coins: [usize; 2],
    is_alices_turn: bool,
}

const PENNY: usize = 0;
const TWOPENCE: usize = 1;

pub static RULES: Rules<Purse> = Rules::new(|purse: &Purse, moves| {
    let payments: &[_] = match purse.is_alices_turn {
        true => &[("two pennies", PENNY, 2), ("a twopenny coin", TWOPENCE, 1)],
        false => &[("a penny", PENNY, 1)],
    };
    for &(text, kind, count) in payments {
        if count <= purse.coins[kind] {
            let mut left = Purse { is_alices_turn: !purse.is_alices_turn, ..*purse };
            left.coins[kind] -= count;
            moves.stones(kind, count).add(format_args!("pay {text}"), left);
        }
    }
})
.partisan(|purse| if purse.is_alices_turn { "Alice" } else { "Bob" })
.reader(|input| {
    let (pennies, twopences) =
        input.line(|it| (it.int("the pennies", 0..=20), it.int("the twopenny coins", 0..=5)));
    vec![Purse { coins: [pennies, twopences], is_alices_turn: true }]
})
.show(|purse| format!("{} of 1p and {} of 2p", purse.coins[PENNY], purse.coins[TWOPENCE]))
.picture(|purse| Picture::heaps(purse.coins).labels(["1p", "2p"]));

/// Each is the number of pennies, and of twopenny coins.
pub const STARTS: &[&str] = &["5 1\n", "4 1\n", "6 1\n", "7 2\n", "10 1\n", "11 1\n", "13 2\n"];
