//! The short reader of a bundle gives what the full one does, and no value for bad input.
#![allow(dead_code, unused_imports)]

use std::io::{BufReader, Read};
use std::panic::catch_unwind;

use fastrand::Rng;
use pretty_assertions::assert_eq;

#[path = "../src/short/io.rs"]
mod short_io;
#[macro_use]
#[path = "../src/short/proconio.rs"]
mod short_proconio;

/// Every form that the short macros take, read with the macros of `$macros` and the types of `$io`.
macro_rules! read_every_form {
    ($macros:tt, $($marker:ident)::+, $($io:ident)::+, $reader:expr) => {{
        use $($io)::+::{Count, Input, Row, Within};
        use $($marker)::+::{Bytes, Chars, Usize1};
        let (mut input, mut cases) = (Input::new($reader), Vec::new());
        while input.has_more() {
            $macros::input! { from &mut input, n: Count, mut m: usize, heaps: [u64; n] }
            m += 1;
            $macros::input! {
                from &mut input,
                grid: [[i32; m]; n % 3],
                pairs: [(Usize1, (i128, f64)); m],
                word: String,
                bytes: Bytes,
                rows: [Chars; m],
                letter: char,
                k: with Within("k", -5..=5_i8),
                cards: with Within("a card", 1..=u64::MAX).list(n),
                row: with Row { width: m, letters: "LR." },
            }
            let last = $macros::read_value!(from &mut input, with Within("x", 0..=9_usize));
            let tail = $macros::read_value!(from &mut input, [(u8, bool); last]);
            let text = (word, bytes, rows, letter, row);
            cases.push(format!("{:?}", (heaps, grid, pairs, text, k, cards, tail)));
        }
        cases
    }};
}

fn by_short(bytes: impl Read, window: usize) -> Vec<String> {
    read_every_form!(
        crate,
        short_proconio::marker,
        short_io,
        BufReader::with_capacity(window, bytes)
    )
}

/// The tokens of one case, with numbers of every length.
fn case(rng: &mut Rng) -> Vec<String> {
    let (n, m, last) = (rng.usize(..9), rng.usize(1..4), rng.usize(..4));
    let letter = |rng: &mut Rng| *rng.choice(&['a', 'Z', '#', '~', 'é', '石', '？', '🎲']).unwrap();
    let word = |rng: &mut Rng| (0..rng.usize(1..20)).map(|_| letter(rng)).collect::<String>();
    let natural = |rng: &mut Rng| (rng.u64(..) >> rng.u32(..64)).max(1).to_string();
    let mut tokens = vec![n.to_string(), (m - 1).to_string()];
    tokens.extend((0..n).map(|_| natural(rng)));
    tokens.extend((0..n % 3 * m).map(|_| (rng.i32(..) >> rng.u32(..32)).to_string()));
    for _ in 0..m {
        let wide = rng.i128(..) >> rng.u32(..128);
        tokens.extend([rng.u32(1..).to_string(), wide.to_string(), rng.f64().to_string()]);
    }
    tokens.extend((0..2 + m).map(|_| word(rng)));
    tokens.extend([letter(rng).to_string(), rng.i8(-5..=5).to_string()]);
    tokens.extend((0..n).map(|_| natural(rng)));
    tokens.push((0..m).map(|_| rng.choice(['L', 'R', '.']).unwrap()).collect());
    tokens.push(last.to_string());
    tokens.extend((0..last).flat_map(|_| [rng.u8(..).to_string(), rng.bool().to_string()]));
    tokens
}

#[test]
fn every_valid_input_reads_alike() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let cases = rng.usize(1..4);
        let tokens = Vec::from_iter((0..cases).flat_map(|_| case(rng)));
        let mut pick = |texts: &[&'static str]| *rng.choice(texts).unwrap();
        let mut text = pick(&["", "\u{feff}", "\u{feff}\r\n", "\n "]).to_owned() + &tokens[0];
        for token in &tokens[1..] {
            text.extend([pick(&[" ", "\n", "\r\n", "\t", " \r\n\r\n "]), token]);
        }
        text += pick(&["", "\n", "\r\n", "\x1a", "\r\n\x1a", " \n\n"]);

        let (bytes, window) = (text.as_bytes(), rng.usize(1..40));
        let full = read_every_form!(proconio, proconio::marker, common::io, bytes);
        assert_eq!(full.len(), cases);
        assert_eq!(by_short(bytes, window), full, "seed {seed}");
        let on_atcoder = read_every_form!(proconio, proconio::marker, short_io, bytes);
        assert_eq!(on_atcoder, full, "seed {seed}");
    }
}

#[test]
fn bad_input_gives_no_value() {
    let good = "1 0 5  7  1 2 0.5  w b r c  -5  9  L  0";
    assert_eq!(by_short(good.as_bytes(), 64).len(), 1);
    let changed = |from, to| good.replacen(from, to, 1).into_bytes();
    let utf_16 = good.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cut_short = (1..good.len()).map(|length| good.as_bytes()[..length].to_vec());
    for bad in cut_short.chain([
        changed("5", "five"),
        changed("5", "-5"),
        changed("5", "5.0"),
        changed("5", "18446744073709551616"),
        changed("7", "\u{2212}7"),
        changed("1 2", "0 2"),
        changed("-5", "-6"),
        changed("9", "0"),
        changed("L", "X"),
        changed("L", "LL"),
        utf_16,
    ]) {
        assert!(catch_unwind(|| by_short(&bad[..], 64)).is_err(), "{}", bad.escape_ascii());
    }
}

#[test]
fn it_waits_for_nothing_after_a_token() {
    struct Judge;
    impl Read for Judge {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the judge waits for an answer")
        }
    }
    let mut input = short_io::Input::new(BufReader::new("3 4\r".as_bytes().chain(Judge)));
    input! { from &mut input, pair: (u8, u8) }
    assert_eq!(pair, (3, 4));
}
