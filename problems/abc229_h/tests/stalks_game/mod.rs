//! Blue-red stalks, which the chapter on partisan games opens with.

use judge::{Mark, Picture, Rules};

/// The stalks from the ground up, with a `.` for each fallen edge, and the colour of the mover.
type Position = (Vec<Vec<u8>>, u8);

pub static RULES: Rules<Position> = Rules::new(|(stalks, own): &Position, moves| {
    let other = if *own == b'B' { b'R' } else { b'B' };
    let tallest = tallest(stalks);
    for (index, stalk) in stalks.iter().enumerate() {
        for height in (0..stalk.len()).filter(|&height| stalk[height] == *own) {
            let mut next = stalks.clone();
            next[index][height..].fill(b'.');
            let (edge, stalk) = (height + 1, index + 1);
            moves.at([(tallest - edge) * stalks.len() + index]);
            moves.add(format_args!("cut edge {edge} of stalk {stalk}"), (next, other));
        }
    }
})
.partisan(|&(_, own)| if own == b'B' { "Left" } else { "Right" })
.reader(|input| {
    let own = input.line(|input| input.word("the mover's colour", "BR", 1..=1)).as_bytes()[0];
    let stalks = input.games("the number of stalks", 1..=5, |input| {
        input.line(|input| input.word("a stalk", "BR", 1..=5)).into()
    });
    vec![(stalks, own)]
})
.show(|(stalks, _)| String::from_utf8_lossy(&stalks.join(&b' ')).into_owned())
.picture(|(stalks, _)| {
    let tallest = tallest(stalks);
    let row = |height: usize| {
        let edges = stalks.iter().map(move |stalk| stalk.get(height));
        edges.map(|edge| edge.map_or_else(String::new, |&edge| char::from(edge).to_string()))
    };
    Picture::grid((0..tallest).rev().map(row))
        .axes((1..=tallest).rev(), 1..)
        .paint("B", Mark::Blue)
        .paint("R", Mark::Red)
});

fn tallest(stalks: &[Vec<u8>]) -> usize {
    stalks.iter().map(Vec::len).max().unwrap_or(0)
}

/// Each is the colour that starts, the number of stalks, and the stalks.
pub const STARTS: &[&str] = &[
    "B\n3\nBR\nBR\nR\n",
    "R\n3\nBR\nBR\nR\n",
    "B\n2\nBRB\nR\n",
    "B\n2\nBRB\nRB\n",
    "R\n3\nBBR\nRB\nRR\n",
    "B\n3\nBRR\nBRB\nR\n",
    "B\n3\nBBRB\nRRB\nRBBB\n",
];
