// Correct: the product by halves, down to a table of the products of bytes.
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

/// a ⊗ b for factors of `bits` bits, given the product for factors of half as many.
fn by_halves(a: u64, b: u64, bits: u32, times: impl Fn(u64, u64) -> u64) -> u64 {
    let f = 1 << (bits / 2);
    let (a1, a0, b1, b0) = (a / f, a % f, b / f, b % f);
    let (low, high, mixed) = (times(a0, b0), times(a1, b1), times(a1 ^ a0, b1 ^ b0));
    ((mixed ^ low) * f) ^ low ^ times(high, f / 2)
}

fn slow_product(a: u64, b: u64, bits: u32) -> u64 {
    if bits == 1 { a & b } else { by_halves(a, b, bits, |a, b| slow_product(a, b, bits / 2)) }
}

fn main() {
    let table: Vec<u8> = (0..1 << 16).map(|i| slow_product(i / 256, i % 256, 8) as u8).collect();
    let times8 = |a, b| u64::from(table[(a * 256 + b) as usize]);
    let times16 = |a, b| by_halves(a, b, 16, times8);
    let times32 = |a, b| by_halves(a, b, 32, times16);

    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut output = BufWriter::new(stdout());
    for _ in 0..next() {
        writeln!(output, "{}", by_halves(next(), next(), 64, times32)).unwrap();
    }
}
