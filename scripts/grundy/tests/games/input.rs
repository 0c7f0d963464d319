//! Reading games, numbers, sequences and edge lists, as people write them.

use fastrand::Rng;
use grundy::graph::{Graph, Value};
use grundy::guess::{Guess, Pattern, Terms};
use grundy::solve::Solver;
use grundy::{Game, no_progress, parse_number, period, table};

fn guess(text: &str) -> Vec<Pattern> {
    Guess::new(Terms::read(text.as_bytes()).unwrap()).patterns().to_vec()
}

fn period(preperiod: usize, period: usize, step: i128) -> Pattern {
    Pattern::Period { preperiod, period, step }
}

fn spaced(terms: impl IntoIterator<Item = impl ToString>) -> String {
    terms.into_iter().map(|term| term.to_string() + " ").collect()
}

/// The same text as editors and shells save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.trim_end().into(),
        format!("```text\n{text}```\n").into(),
        text.replace('\n', "\r").into(),
        format!("# a comment\n\n{}\x1a", text.replace('\n', " // why\n \n")).into(),
        text.replace(' ', "\t").into(),
        text.replace(' ', "\u{a0}").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

#[test]
fn numbers() {
    for text in ["1000000", "1_000_000", "10^6", "1e6", "100E4", " 1000^2 "] {
        assert_eq!(parse_number(text).unwrap(), 1_000_000, "{text}");
    }
    assert_eq!(parse_number("18446744073709551615").unwrap(), u64::MAX);
    for text in ["", "-1", "1.5", "ten", "2^", "e5", "2^64", "2e19", "18446744073709551616"] {
        assert!(parse_number(text).is_err(), "{text}");
    }
}

#[test]
fn spellings_of_games() {
    for (text, canonical) in [
        ("Kayles", "octal:0.77"),
        ("octal:.7700", "octal:0.77"),
        ("dawson", "octal:0.137"),
        ("octal:4.0", "octal:4.0"),
        ("subtract:4, 1,3,1", "subtract:1,3,4"),
        ("subtract:7,2..=4", "subtract:2,3,4,7"),
        ("subtract:1,5..1e3", "subtract:1,5..1000"),
        ("subtract:Powers:10", "subtract:powers:10"),
        ("misere_nim", "misere-nim"),
        (r"graph:C:\edges.txt", r"graph:C:\edges.txt"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), canonical);
    }
    let bad = "octal:0.8 octal:0.19 octal:77 octal:1.7 octal:0. octal:0.7.7 octal bash bash:0 \
        bash:-1 moore:0 subtract:0,1 subtract:, subtract:cubes nim:3 graph: chess \
        subtract:5..2 subtract:0..2 subtract:2.. subtract:1..2..3 subtract:powers subtract:powers:1";
    for text in bad.split(' ') {
        assert!(text.parse::<Game>().is_err(), "{text}");
    }
}

#[test]
fn guesses() {
    assert_eq!(guess("0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1"), [period(0, 7, 0)]);
    assert_eq!(guess("5 5 5"), [period(0, 1, 0)]);
    assert_eq!(guess("3 1 2 0 0 0 0 0 0 0"), [period(3, 1, 0)]);
    assert_eq!(guess("0 1 2 3 4"), [period(0, 1, 1)]);
    assert_eq!(guess("0 1 2 4 3 5 6 8 7 9 10 12 11"), [period(1, 4, 4)]);
    assert_eq!(guess("9 9 6 6 3 3 0 0 -3 -3"), [period(0, 2, -3)]);
    assert_eq!(guess(&spaced((0..40).map(|n| n / 10))), [period(0, 10, 1)]);
    assert_eq!(guess("No Yes Yes No Yes Yes No Yes"), [period(0, 3, 0)]);
    assert_eq!(guess("LWWWLWWWLWWW"), [period(0, 4, 0)]);
    let runs = spaced((1..243_u32).map(|n| n.ilog(3) % 2));
    assert_eq!(guess(&runs).last(), Some(&Pattern::Runs(vec![0, 2, 8, 26, 80])));
    for patternless in ["7", "1 2", "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9", "0 1 4 9 16 25 36 49"] {
        assert_eq!(guess(patternless), [], "{patternless}");
    }
    let extremes = spaced([i128::MIN, i128::MAX].repeat(4));
    assert_eq!(guess(&extremes), [period(0, 2, 0)]);
}

#[test]
fn planted_periods_are_found_and_noise_has_none() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..500 {
        let (before, length, step) = (rng.usize(..30), rng.usize(1..30), rng.i128(-2..=2));
        let mut terms: Vec<i128> = (0..before + length).map(|_| rng.i128(..) >> 64).collect();
        let noise = spaced((0..200).map(|_| rng.u8(..4)));
        // A constant end convinces only if it is most of the sequence.
        let extra = if length == 1 { 2 * before + 15 } else { 15 };
        for index in before..before + 3 * length + extra {
            terms.push(terms[index] + step);
        }
        assert_eq!(guess(&spaced(&terms))[0], period(before, length, step), "{terms:?}");
        assert_eq!(guess(&noise), [], "{noise}");
    }
}

#[test]
fn layouts_of_a_sequence() {
    let lines = |line: fn(usize, usize) -> String| (0..9).map(|n| line(n, n % 3) + "\n").collect();
    let layouts: [String; 8] = [
        "0 1 2 0 1\n2 0 1 2\n".into(),
        "[0, 1, 2, 0, 1, 2, 0, 1, 2]\n".into(),
        "0:  0 1 2 0 1\n5:  2 0 1 2\n".into(),
        "sg: 0 1 2 0 1 2 0 1 2\n".into(),
        lines(|_, value| format!("{value}.0")),
        lines(|n, value| format!("sg[{n}] = {value}")),
        lines(|n, value| format!("n={} {}", n + 1, ["Lose", "Win", "Draw"][value])),
        "heap,value\n".to_owned() + &lines(|n, value| format!("\"{n}\";\"{value}\"")),
    ];
    for layout in layouts {
        for bytes in as_saved(&layout) {
            let found = Guess::new(Terms::read(&bytes[..]).unwrap());
            assert_eq!(found.patterns(), [period(0, 3, 0)], "{layout}");
        }
    }
    let from_one = Guess::new(Terms::read("1 9\n2 0\n3 0\n4 0\n5 0\n".as_bytes()).unwrap());
    assert!(from_one.to_string().contains("a(n + 1) = a(n) for n >= 2"), "{from_one}");
}

#[test]
fn layouts_of_an_edge_list() {
    let plain = "10 2\n10 1\n2 1\n7\n";
    for layout in [
        plain,
        "to,from\n2,10\n1,10\n1,2\n7\n",
        "From,To\n10,2\n10,1\n10,1\n2,1\n7,\n",
        "10 -> 2;\n10->1\n\"2\" \"1\"\n7\n",
        "10: 2 1\n2: 1\n7:\n",
        "{\n'10': [2, 1],\n'2': [1],\n'7': []\n}\n",
        "(10, 2)\n[10, 1],\n{2,1}\n(7)\n",
        "10 => 2\n10-->1\n2 → 1;\n7\n",
    ] {
        for bytes in as_saved(layout) {
            let graph = Graph::read(&bytes[..]).unwrap();
            assert_eq!(graph.names(), ["1", "2", "7", "10"]);
            let values = [0, 1, 2, 3].map(|vertex| graph.value(vertex).clone());
            assert_eq!(values, [0, 1, 0, 2].map(Value::Finite));
        }
    }
}

#[test]
fn no_notation_becomes_a_name() {
    let unclear = "a-b|1-2|1–2|a--b|a -- b|1 - 2|1:2|1:2,3|1 :2|a>b|a<->b|a <- b|-> b|a -> b -> c|\
        1 -> 2 5|edge(1, 2)|digraph G {|[[1, 2], [2, 3]]|(0, 1): (0, 0)";
    for line in unclear.split('|') {
        let error = Graph::read(format!("x y\n{line}\n").as_bytes()).err().expect(line);
        assert!(error.to_string().starts_with("line 2: "), "{error}");
    }
    for (text, names) in [
        ("-1 -2\n-3", "-3 -2 -1"),
        ("top-left b\ntop-left", "top-left b"),
        ("\"a-b\"\nf(1) a'", "a-b f(1) a'"),
        ("0:1 0:0\n0:0 end", "0:1 0:0 end"),
        ("++-- ----", "++-- ----"),
    ] {
        assert_eq!(Graph::read(text.as_bytes()).unwrap().names().join(" "), names);
    }
}

#[test]
fn a_long_path_needs_no_deep_recursion() {
    let edges: String = (0..100_000).map(|vertex| format!("{} {vertex}\n", vertex + 1)).collect();
    assert_eq!(Graph::read(edges.as_bytes()).unwrap().value(99_999), &Value::Finite(1));
}

/// Random text made of the pieces that the readers look for. It may be refused, but never panic.
fn fuzz(rounds: usize) {
    let games = "nim bash: subtract: octal:0. octal:4. octal: kayles grundy lasker wythoff \
        fibonacci staircase moore: misere-nim";
    let pieces = "0|1|2|3|7|8|12|,| | | |.|:|^|e|-|_|\n|#|->|\"|é|\0|\u{feff}|squares|..|powers:|)|[|Case |=|take |from |both\
        |split | into |(limit|18446744073709551615|170141183460469231731687303715884105727";
    let (games, pieces) = (Vec::from_iter(games.split(' ')), Vec::from_iter(pieces.split('|')));
    let mut rng = Rng::with_seed(9);
    let mut soup = |most: usize| -> String {
        let alphabet = if rng.bool() { &pieces[..11] } else { &pieces[..] };
        (0..rng.usize(..=most)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect()
    };
    let mut moves_accepted = 0;
    for round in 0..rounds {
        let file = soup(30);
        let errors = [
            Graph::read(file.as_bytes()).err(),
            Terms::read(file.as_bytes()).map(|terms| Guess::new(terms).to_string()).err(),
        ];
        assert!(errors.iter().flatten().all(|error| !error.to_string().contains('\n')), "{file:?}");

        let Ok(game) = (games[round % games.len()].to_owned() + &soup(3)).parse::<Game>() else {
            continue;
        };
        assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
        assert!(table::values(&game, 20, &no_progress).map_or(true, |values| values.len() == 21));
        let _ = period::find(&game, Some(40), &no_progress);
        // A large heap of a game with no formula is a long wait rather than an error.
        let is_computed =
            matches!(game, Game::Splitting(_) | Game::Subtract(_) | Game::SubtractSquares);
        let start = if is_computed { "12 7 3".to_owned() } else { soup(5) };
        let Ok((solver, position)) = Solver::new(&game, &start, &no_progress) else { continue };
        let _ = (solver.best_move(&position), solver.explain(&position));
        moves_accepted += (0..20).filter(|_| solver.read_move(&position, &soup(7)).is_ok()).count();
    }
    assert!(moves_accepted > rounds / 1000, "only {moves_accepted} moves were accepted");
}

#[test]
fn fuzz_briefly() {
    fuzz(30_000);
}

#[test]
#[ignore = "slow"]
fn fuzz_at_length() {
    fuzz(300_000);
}
