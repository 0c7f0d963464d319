//! Paying from a shared purse, which the chapter on unequal sides opens with.

use judge::{Picture, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Purse {
    pennies: usize,
    twopences: usize,
    is_alices_turn: bool,
}

pub static RULES: Rules<Purse> = Rules::new(|purse: &Purse, moves| {
    let payments: &[_] = match purse.is_alices_turn {
        true => &[("two pennies", 2, 0), ("a twopenny coin", 0, 1)],
        false => &[("a penny", 1, 0)],
    };
    for &(coins, pennies, twopences) in payments {
        if pennies <= purse.pennies && twopences <= purse.twopences {
            let left = Purse {
                pennies: purse.pennies - pennies,
                twopences: purse.twopences - twopences,
                is_alices_turn: !purse.is_alices_turn,
            };
            moves.add(format_args!("pay {coins}"), left);
        }
    }
})
.partisan(|purse| if purse.is_alices_turn { "Alice" } else { "Bob" })
.reader(|input| {
    let (pennies, twopences) =
        input.line(|it| (it.int("the pennies", 0..=20), it.int("the twopenny coins", 0..=5)));
    vec![Purse { pennies, twopences, is_alices_turn: true }]
})
.show(|purse| format!("{} of 1p and {} of 2p", purse.pennies, purse.twopences))
.picture(|purse| Picture::heaps([purse.pennies, purse.twopences]).labels(["1p", "2p"]));

/// Each is the number of pennies, and of twopenny coins.
pub const STARTS: &[&str] = &["5 1\n", "4 1\n", "6 1\n", "7 2\n", "10 1\n", "11 0\n", "13 2\n"];
