//! Checks the nim product against its definition, and against the judge's published hashes.

use std::process::ExitCode;
use std::sync::OnceLock;

use judge::generate::{games, pick};
use judge::{Rng, Solution, Validator, parse};
use sha2::{Digest, Sha256};

const MOST_PAIRS: usize = 1_000_000;

/// The definition is tabulated for factors below this. Their products stay below 256.
const SMALL: usize = 80;

fn read(input: &mut Validator) -> Vec<(u64, u64)> {
    input.games("T", 1..=MOST_PAIRS, |input| {
        input.line(|input| (input.int("A", 0..=u64::MAX), input.int("B", 0..=u64::MAX)))
    })
}

/// Answers every pair with `product(a, b)`.
fn answer(text: &str, product: impl Fn(u64, u64) -> u64) -> String {
    parse(text, read).into_iter().map(|(a, b)| format!("{}\n", product(a, b))).collect()
}

fn products_by_mex() -> [[u8; SMALL]; SMALL] {
    let mut table = [[0; SMALL]; SMALL];
    for a in 0..SMALL {
        for b in 0..SMALL {
            let mut seen = [false; 256];
            for x in 0..a {
                for y in 0..b {
                    seen[usize::from(table[x][b] ^ table[a][y] ^ table[x][y])] = true;
                }
            }
            table[a][b] = (0..=255).find(|&value| !seen[usize::from(value)]).unwrap();
        }
    }
    table
}

fn by_definition(a: u64, b: u64) -> u64 {
    static TABLE: OnceLock<[[u8; SMALL]; SMALL]> = OnceLock::new();
    judge::ensure_searchable(a.max(b) < SMALL as u64);
    TABLE.get_or_init(products_by_mex)[a as usize][b as usize].into()
}

/// Multiplies out `(a1 F + a0)(b1 F + b0)` with `F * F = F + F / 2`, for `F = 2^(bits / 2)`.
fn by_halves(a: u64, b: u64, bits: u32) -> u64 {
    if a <= 1 || b <= 1 {
        return a * b;
    }
    let half = bits / 2;
    let [a1, a0, b1, b0] = [a >> half, a % (1 << half), b >> half, b % (1 << half)];
    let times = |x, y| by_halves(x, y, half);
    let high = times(a1, b1);
    (high ^ times(a1, b0) ^ times(a0, b1)) << half ^ times(a0, b0) ^ times(high, 1 << (half - 1))
}

/// The product distributes over xor, so it is the xor of the products of all pairs of bytes.
fn reference(text: &str) -> String {
    static BYTE_PRODUCTS: OnceLock<Vec<Vec<u64>>> = OnceLock::new();
    let tables =
        BYTE_PRODUCTS.get_or_init(|| (0..64).map(|i| byte_products(i / 8, i % 8)).collect());
    answer(text, |a, b| {
        let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
        (0..64).fold(0, |product, i| {
            product ^ tables[i][usize::from(a[i / 8]) << 8 | usize::from(b[i % 8])]
        })
    })
}

/// Entry `256 x + y` is the product of `x` as byte `i` and `y` as byte `j`.
fn byte_products(i: usize, j: usize) -> Vec<u64> {
    let mut table = vec![0; 1 << 16];
    for x in 1..256usize {
        for y in 1..256usize {
            let (x_bit, y_bit) = (1 << x.trailing_zeros(), 1 << y.trailing_zeros());
            table[x << 8 | y] = if x != x_bit {
                table[x_bit << 8 | y] ^ table[(x ^ x_bit) << 8 | y]
            } else if y != y_bit {
                table[x << 8 | y_bit] ^ table[x << 8 | (y ^ y_bit)]
            } else {
                by_halves((x as u64) << (8 * i), (y as u64) << (8 * j), 64)
            };
        }
    }
    table
}

fn listing(count: usize, pairs: impl Iterator<Item = (u64, u64)>) -> String {
    games(pairs.take(count).map(|(a, b)| format!("{a} {b}\n")))
}

fn random_pairs(count: usize, mut factor: impl FnMut() -> u64) -> String {
    listing(count, std::iter::repeat_with(|| (factor(), factor())))
}

fn generate(rng: &mut Rng, size: usize) -> String {
    let largest = (SMALL - 1) * size * size / 100;
    random_pairs(size, || rng.u64(..=largest.max(3) as u64))
}

/// Factors of every width, with the powers of two and the numbers just below them. A factor 1
/// puts the other in the output, where powers of ten try a hand-made printer.
fn middle(rng: &mut Rng, size: usize) -> String {
    random_pairs(10 * size * size, || {
        let shift = rng.u32(..64);
        let by_width = pick([1 << shift, u64::MAX >> shift, rng.u64(..) >> shift], rng);
        let round = 10u64.pow(rng.u32(..20)) - rng.u64(..2);
        let quarters = with_zero_quarters(rng);
        pick([0, 1, u64::MAX, rng.u64(..), quarters, round, by_width, by_width], rng)
    })
}

/// The judge's pairs in order of their sum, with the bits in `inverted` flipped.
fn by_sum(count: usize, inverted: u64) -> String {
    let pairs = (0..).flat_map(|sum| (0..=sum).map(move |a| (a ^ inverted, (sum - a) ^ inverted)));
    listing(count, pairs)
}

fn assert_hashes(solution: &Solution, input: &str, input_hash: &str, output_hash: &str) {
    let sha256 = |text: &str| format!("{:x}", Sha256::digest(text));
    assert_eq!(sha256(input), input_hash, "the rebuilt input");
    assert_eq!(sha256(&solution.run(input)), output_hash, "the output");
}

fn judge_test_small_00(solution: &Solution) {
    assert_hashes(
        solution,
        &by_sum(MOST_PAIRS, 0),
        "8df9862dfa578236ae4220b14bf4579bb2ebbfd87851591a3e0510447f400351",
        "38f86b959c2780d0b971cad6a86de6897a26fda7e6e0c0627022a4f5666db867",
    );
}

fn judge_test_large_00(solution: &Solution) {
    assert_hashes(
        solution,
        &by_sum(MOST_PAIRS, u64::MAX),
        "545c8d706f574483084a386e28aeb114872d86cf06f6d0f6011649209e37666f",
        "181b0859671696d060515e4bcb1d6cf9f50c5d2357ecdeb5ed879b9f70730c1c",
    );
}

/// Each 16-bit quarter is zero half of the time, which trips products by tables of logarithms.
fn with_zero_quarters(rng: &mut Rng) -> u64 {
    (0..4).fold(0, |factor, _| factor << 16 | if rng.bool() { 0 } else { rng.u64(..1 << 16) })
}

fn main() -> ExitCode {
    judge::suite!()
        .brute_force(|text| answer(text, by_definition))
        .nothing_to_explain("it asks for nim products, and no game is played")
        .validator(read)
        .generator(generate)
        .middle_generator(middle)
        .reference(reference)
        .known_wrong("carry-less-product", |text| {
            let set_bits = |b: u64| (0..64).filter(move |bit| b >> bit & 1 == 1);
            answer(text, |a, b| set_bits(b).fold(0, |sum, bit| sum ^ a << bit))
        })
        .worst_case("random", |rng, scale| random_pairs(MOST_PAIRS * scale, || rng.u64(..)))
        .worst_case("twenty-digits", |_, scale| by_sum(MOST_PAIRS * scale, u64::MAX))
        .worst_case("zero-quarters", |rng, scale| {
            random_pairs(MOST_PAIRS * scale, || with_zero_quarters(rng))
        })
        // Whatever the base of a table of logarithms, one of these needs the largest sum of two.
        // Each quarter has its turn, as the upper ones add the logarithm of a constant.
        .worst_case("sixteen-bit-squares", |_, scale| {
            let factors = (0..1 << 16).flat_map(|a| [0, 16, 32, 48].map(|shift| a << shift));
            listing(scale << 18, factors.map(|a| (a, a)).cycle())
        })
        .checks_input()
        .refuses("factor-of-65-bits", "1\n18446744073709551616 1\n", "18446744073709551616")
        .slow_test("judge-test-small-00", judge_test_small_00)
        .slow_test("judge-test-large-00", judge_test_large_00)
        .run()
}
