//! Input and output against the standard library's splitting, parsing and printing.

use std::io::{self, BufReader, Read, Write};

use common::io::{Count, Input, Int, Output, Row, Within};
use fastrand::Rng;
use pretty_assertions::assert_eq;
use proconio::{input, read_value, source::Source};

/// Hands its bytes over in pieces of random length, as a pipe may.
struct Trickle<'a> {
    rest: &'a [u8],
    longest_piece: usize,
    rng: Rng,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rng.usize(1..=self.longest_piece).min(buffer.len());
        self.rest.read(&mut buffer[..length])
    }
}

fn trickle(text: &str, longest_piece: usize) -> Input<BufReader<Trickle<'_>>> {
    let reader = Trickle { rest: text.as_bytes(), longest_piece, rng: Rng::with_seed(1) };
    Input::new(BufReader::new(reader))
}

fn tokens(mut input: Input<impl io::BufRead>) -> Vec<String> {
    let mut tokens = Vec::new();
    // Looking ahead must change nothing, so every other token does without it.
    while tokens.len() % 2 == 0 || input.has_more() {
        let Some(token) = input.next_token() else { break };
        tokens.push(token.to_owned());
    }
    assert!(input.is_empty());
    tokens
}

#[test]
fn tokens_survive_any_separators_and_any_cuts() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut text = String::from(["", "\u{feff}", "\u{feff}\r\n", "\n\n"][rng.usize(..4)]);
        let mut expected = Vec::new();
        for _ in 0..rng.u8(..12) {
            let letter = |rng: &mut Rng| ['!', '0', 'x', '~', '\u{a1}', 'é', '威'][rng.usize(..7)];
            let token: String = (0..rng.u8(1..20)).map(|_| letter(&mut rng)).collect();
            text += &token;
            text +=
                [" ", "\n", "\r\n", "\t ", "\n\n\n", "\x1a", "\u{a0}", "\u{3000}"][rng.usize(..8)];
            expected.push(token);
        }
        let text = if rng.bool() { &text } else { text.trim_end_matches([' ', '\n', '\r']) };
        assert_eq!(tokens(trickle(text, rng.usize(1..40))), expected, "{text:?}");
    }
}

#[test]
fn junk_after_the_last_token_is_no_token() {
    for junk in [&b"\0"[..], b"\n\0\0\0", b"\n\xff\xfe\n", b"\xff", b"\r\n\x1a\xcc\xcc\0\n"] {
        for longest_piece in [1, 100] {
            let bytes = [b"2 3", junk].concat();
            let reader = Trickle { rest: &bytes, longest_piece, rng: Rng::with_seed(1) };
            assert_eq!(tokens(Input::new(BufReader::new(reader))), ["2", "3"]);
        }
    }
    let mut input = Input::new(&b"2 3\n\xff more\0text\n"[..]);
    assert_eq!(read_value!(from &mut input, (u8, u8)), (2, 3));
}

#[test]
fn tokens_straddle_and_outgrow_the_window() {
    for window in [1 << 10, 1 << 13] {
        for length in window - 12..window + 3 {
            let long = "x".repeat(length);
            for expected in [vec![&long[..]], vec![&long, "1234567890", "y"]] {
                assert!(tokens(Input::new(expected.join(" ").as_bytes())) == expected);
            }
        }
    }
}

#[test]
fn a_token_is_returned_without_waiting_for_the_next() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("an interactor would wait here for ever")
        }
    }
    let mut input = Input::new(BufReader::new("12\r\n".as_bytes().chain(Silent)));
    assert!(!input.is_empty());
    assert_eq!(read_value!(from &mut input, Count), 12);
}

#[test]
fn has_more_tells_a_token_from_blanks_and_junk_wherever_the_input_is_cut() {
    for longest_piece in 1..5 {
        for (rest, has_more) in [("é", true), ("\u{3000}🎲", true), ("\u{3000}\u{feff}\0", false)]
        {
            let text = format!("1 {rest}");
            let mut input = trickle(&text, longest_piece);
            assert_eq!((read_value!(from &mut input, u8), input.has_more()), (1, has_more));
        }
    }
}

/// Every length of number, with both sides of each power of ten.
fn numbers() -> Vec<u64> {
    let mut rng = Rng::with_seed(2);
    let powers = (0..20).flat_map(|exponent| [10u64.pow(exponent) - 1, 10u64.pow(exponent)]);
    let random = (0..20_000).map(|_| rng.u64(..) >> rng.u32(..64));
    powers.chain(random).chain((0..10_000).map(|n| n * 10_001)).chain([u64::MAX, 1 << 63]).collect()
}

#[test]
fn integers_are_read_as_the_standard_library_writes_them() {
    let numbers = numbers();
    let text: String =
        numbers.iter().map(|&n| format!("{n} {} +{n} {n:030}\n", n as i64)).collect();
    let mut input = trickle(&text, 100_000);
    for n in numbers {
        input! { from &mut input, read: (Int<u64>, Int<i64>, Int<u64>, Int<u64>) }
        assert_eq!(read, (n, n as i64, n, n));
    }
}

#[test]
fn bounds_are_inclusive_and_mix_with_proconios_readers() {
    let mut input = Input::new("100000000 -2 3 -0 ab 1.5".as_bytes());
    input! {
        from &mut input,
        count: Count,
        list: with Within("x", -2..=3).list(3),
        row: with Row { width: 2, letters: "abc" },
        real: f64,
    }
    assert_eq!((count, list, row, real), (100_000_000, vec![-2, 3, 0], b"ab".to_vec(), 1.5));
}

#[test]
fn output_matches_the_standard_formatting() {
    let (mut printed, mut expected) = (Vec::new(), String::from("é\ntext\n\na b\n0.50\ntrue\n"));
    let mut output = Output::new(&mut printed);
    output.line('é');
    output.line(String::from("text"));
    output.words([0; 0]);
    output.words(["a", "b"]);
    output.line(format_args!("{:.2}", 0.5));
    writeln!(output, "{}", numbers().len() > 1).unwrap();
    for n in numbers() {
        output.line(n);
        output.words([n as i64, (n as i64).wrapping_neg()]);
        expected += &format!("{n}\n{} {}\n", n as i64, (n as i64).wrapping_neg());
    }
    drop(output);
    assert!(printed == expected.as_bytes());
}

#[test]
fn long_output_is_written_in_a_few_large_pieces() {
    struct Pieces(Vec<usize>);
    impl io::Write for Pieces {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.len());
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut pieces = Pieces(Vec::new());
    Output::new(&mut pieces).words(vec![7; 100_000]);
    assert!((2..10).contains(&pieces.0.len()), "{:?}", pieces.0);
}
