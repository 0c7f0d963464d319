//! Ticket Game searched from its rules: every digit is tried in each half that has a blank.

use std::process::ExitCode;

use judge::generate::{equal_keys, pick};
use judge::{Outcome, Picture, Rng, Rules, Validator};

/// The sum of the digits and the number of blanks, for the left half and for the right.
type Ticket = [(u32, u32); 2];

/// Where the picture has the blanks of each half.
const BLANKS: [usize; 2] = [1, 4];

static TICKET: Rules<Ticket> = Rules::new(|&ticket: &Ticket, moves| {
    // The blanks are even in number, so the game ends on Monocarp's turn.
    match ticket {
        [(left, 0), (right, 0)] if left == right => moves.end("the sums are equal", Outcome::Loss),
        [(_, 0), (_, 0)] => moves.end("the sums differ", Outcome::Win),
        _ => {}
    }
    for (half, name) in ["left", "right"].into_iter().enumerate() {
        let (sum, blanks) = ticket[half];
        for digit in (0..=9).filter(|_| blanks > 0) {
            let mut next = ticket;
            next[half] = (sum + digit, blanks - 1);
            moves.at([BLANKS[half]]).add(format_args!("write {digit} on the {name}"), next);
        }
    }
})
.partisan(|[left, right]| ["Monocarp", "Bicarp"][(left.1 + right.1) as usize % 2])
.reader(read)
.show(|ticket| {
    ticket.map(|(sum, blanks)| format!("{sum}{}", " + ?".repeat(blanks as usize))).join(" against ")
})
.picture(|ticket| {
    let [left, right] = ticket.map(|(sum, blanks)| [sum.to_string(), "?".repeat(blanks as usize)]);
    Picture::row([&left[..], &["vs".into()], &right].concat())
        .label(0, "left")
        .label(3, "right")
        .note("each half's sum so far, and its blanks; Bicarp wins if the sums end up equal")
})
.answers("Monocarp", "Bicarp");

fn read(input: &mut Validator) -> Vec<Ticket> {
    let n: usize = input.line(|input| input.int("n", 2..=200_000));
    let places = input.line(|input| input.word("the ticket", "0123456789?", n..=n));
    input.ensure(places.len() == n && n % 2 == 0, "the ticket must have n places, n even");
    input.ensure(places.matches('?').count() % 2 == 0, "the blanks must be even in number");
    let sum = |half: &str| half.chars().filter_map(|place| place.to_digit(10)).sum();
    let (left, right) = places.split_at(places.len() / 2);
    vec![[left, right].map(|half| (sum(half), half.matches('?').count() as u32))]
}

fn reference(text: &str) -> String {
    TICKET.answer_with(text, |&[(left, left_blanks), (right, right_blanks)]| {
        let extra_pairs = (i64::from(right_blanks) - i64::from(left_blanks)) / 2;
        i64::from(left) - i64::from(right) != 9 * extra_pairs
    })
}

/// Halves of `width` places with these `blanks`. The left digits add up to `gap` more than the
/// right ones, or come as near to that as they can.
fn ticket(rng: &mut Rng, width: usize, blanks: [usize; 2], gap: i64) -> String {
    let mut halves = blanks.map(|it| Vec::from_iter((it..width).map(|_| rng.i64(0..=9))));
    let mut missing = gap - halves[0].iter().sum::<i64>() + halves[1].iter().sum::<i64>();
    let mut text = format!("{}\n", 2 * width);
    for (half, sign) in halves.iter_mut().zip([1, -1]) {
        let mut places = vec!['?'; width];
        for (place, digit) in places.iter_mut().zip(half) {
            let changed = (*digit + sign * missing).clamp(0, 9);
            missing -= sign * (changed - *digit);
            *place = char::from(b'0' + changed as u8);
        }
        rng.shuffle(&mut places);
        text.extend(places);
    }
    text + "\n"
}

/// The gap is the one that Bicarp needs, or a near miss.
fn borderline(rng: &mut Rng, width: usize, most_blanks: usize) -> String {
    let left = rng.usize(..=most_blanks);
    let right = left % 2 + 2 * rng.usize(..=(most_blanks - left % 2) / 2);
    let fair = (right as i64 - left as i64) / 2 * 9;
    let gap = pick([fair, fair, -fair, fair + 1, fair - 1, fair + 9, rng.i64(-20..=20)], rng);
    ticket(rng, width, [left, right], gap)
}

/// Balanced, with an odd number of blanks in each half, and more on the left than 16 bits can count.
fn odd_blanks(rng: &mut Rng, scale: usize) -> String {
    let extra = scale << 16;
    ticket(rng, 100_000 * scale, [extra + 1, 1], -9 * extra as i64 / 2)
}

/// Balanced by unequal numbers of nines, sixes and blanks, each too many for a signed 16 bits.
fn unequal_counts(rng: &mut Rng, scale: usize) -> String {
    let (width, nines) = (100_000 * scale, scale << 15);
    let halves = [[('9', nines), ('?', nines + 1)], [('6', nines / 4 * 9), ('?', 1)]];
    let places = halves.into_iter().flat_map(|[digits, blanks]| {
        equal_keys(rng, [digits, blanks, ('0', width - digits.1 - blanks.1)])
    });
    format!("{}\n{}\n", 2 * width, String::from_iter(places))
}

fn main() -> ExitCode {
    judge::suite!()
        .rules(&TICKET)
        .starts(&[
            "4\n3??3\n",
            "4\n5??3\n",
            "4\n45??\n",
            "4\n??26\n",
            "6\n?7?961\n",
            "8\n9352????\n",
            "8\n????5463\n",
        ])
        .generator(|rng, size| borderline(rng, size.div_ceil(2), size.div_ceil(2).min(3)))
        .quick_inputs(100)
        .middle_generator(|rng, size| borderline(rng, 100 * size, 50 * size))
        .outcomes(&["Monocarp", "Bicarp"])
        .reference(reference)
        .worst_case("all-blank", |rng, scale| ticket(rng, 100_000 * scale, [100_000 * scale; 2], 0))
        // The sums differ, but not in their low 16 bits.
        .worst_case("no-blank", |rng, scale| ticket(rng, 100_000 * scale, [0, 0], 1 << 16))
        .worst_case("right-blank-balanced", |rng, scale| {
            ticket(rng, 100_000 * scale, [0, 100_000 * scale], 450_000 * scale as i64)
        })
        .worst_case("odd-blanks-balanced", odd_blanks)
        .worst_case("unequal-counts-balanced", unequal_counts)
        // The sums are the greatest there are, and only the last place tells them apart.
        .worst_case("last-digit-differs", |_, scale| {
            format!("{}\n{}8\n", 200_000 * scale, "9".repeat(200_000 * scale - 1))
        })
        .worst_case("left-blank-one-off", |rng, scale| {
            ticket(rng, 100_000 * scale, [100_000 * scale, 0], 1 - 450_000 * scale as i64)
        })
        .checks_input()
        .refuses("odd-length", "3\n1??\n", "n must be even")
        .refuses("odd-blanks", "2\n1?\n", "blanks must be even")
        .run()
}
