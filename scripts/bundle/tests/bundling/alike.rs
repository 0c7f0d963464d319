//! Random programs read and print the same whether Cargo builds them or they are bundled.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::fixture::{Fixture, MAIN};

const PROGRAMS: u64 = 24;
const INPUTS: u64 = 12;

/// Some tokens, and the value that they stand for, as `Debug` has it.
type Sample = (Vec<String>, String);

/// What may follow `x:`, and how to make tokens for it.
type Kind = (&'static str, fn(&mut Rng) -> Sample);

const KINDS: [Kind; 9] = [
    ("u64", |rng| single(rng.u64(..) >> rng.u32(..64))),
    ("i128", |rng| single(rng.i128(..) >> rng.u32(..128))),
    ("Count", |rng| single(rng.usize(..100))),
    ("with Within(\"x\", -5..=5)", |rng| single(rng.i32(-5..=5))),
    ("with Within(\"x\", 3..=9).index()", |rng| {
        let index = rng.usize(..7);
        (vec![(index + 3).to_string()], index.to_string())
    }),
    ("String", |rng| {
        let word = word(rng);
        (vec![word.clone()], format!("{word:?}"))
    }),
    ("with Row { width: 2, letters: \"ab\" }", |_| (vec!["ba".into()], "[98, 97]".into())),
    ("with Within(\"x\", 0..=u32::MAX).list(300)", |rng| {
        let list = Vec::from_iter((0..300).map(|_| rng.u32(..) >> rng.u32(..32)));
        (list.iter().map(u32::to_string).collect(), format!("{list:?}"))
    }),
    ("[(Usize1, Chars); 1]", |rng| {
        let (number, word) = (rng.usize(1..9), word(rng));
        let value = format!("{:?}", [(number - 1, Vec::from_iter(word.chars()))]);
        (vec![number.to_string(), word], value)
    }),
];

/// The last two are proconio's own.
const READS: [&str; 6] = [
    "common::input! { x: KIND }",
    "let x = common::read_value!(KIND);",
    "common::input! { from &mut input, x: KIND }",
    "proconio::input! { from Input::stdin(), x: KIND }",
    "proconio::input! { x: KIND }",
    "let x = proconio::read_value!(KIND);",
];

/// The last is the only one that does not wait its turn.
const PRINTS: [&str; 5] = [
    "output.line(format_args!(\"{x:?}\"));",
    "Output::stdout().words([format!(\"{x:?}\")]);",
    "writeln!(other, \"{x:?}\").unwrap();",
    "other.line(format!(\"{x:?}\")); output.flush();",
    "println!(\"{x:?}\");",
];

fn single(value: impl ToString) -> Sample {
    (vec![value.to_string()], value.to_string())
}

/// Some are longer than any buffer.
fn word(rng: &mut Rng) -> String {
    let length = if rng.u8(..40) == 0 { rng.usize(1..20_000) } else { rng.usize(1..9) };
    let letters = &['a', '!', '~', 'é', '石', '🎲'][..rng.usize(1..=6)];
    (0..length).map(|_| rng.choice(letters).unwrap()).collect()
}

/// It repeats its steps until the input ends.
struct Program {
    /// Each is a place in `READS`, in `KINDS` and in `PRINTS`.
    steps: Vec<[usize; 3]>,
    exits_early: bool,
}

impl Program {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let reads = if rng.bool() { READS.len() } else { READS.len() - 2 };
        let prints = if rng.u8(..3) == 0 { PRINTS.len() } else { PRINTS.len() - 1 };
        let steps = (0..4).map(|_| [reads, KINDS.len(), prints].map(|count| rng.usize(..count)));
        Self { steps: steps.collect(), exits_early: seed % 8 == 7 }
    }

    fn code(&self, seed: u64) -> String {
        let step = |&[read, kind, print]: &[usize; 3]| {
            format!("{} {}\n", READS[read].replace("KIND", KINDS[kind].0), PRINTS[print])
        };
        let has_more = if seed.is_multiple_of(2) { "has_more()" } else { "input.has_more()" };
        let steps: String = self.steps.iter().map(step).collect();
        let end = if self.exits_early { "std::process::exit(0)" } else { "" };
        format!("\"{seed}\" => {{ while {has_more} {{\n{steps}}} {end} }}\n")
    }

    /// An untidy input, and the output if nothing is out of turn.
    fn case(&self, rng: &mut Rng) -> (Vec<u8>, Option<String>) {
        // proconio's own macros take neither a byte order mark nor junk.
        let is_ours = self.steps.iter().all(|step| step[0] < READS.len() - 2);
        let mut input = Vec::from(if is_ours && rng.bool() { "\u{feff}" } else { "" });
        let blanks = &[" ", "\n", "\r\n", "\t \n\n", "\u{a0}", "\u{3000}"][..rng.usize(1..=6)];
        let mut output = String::new();
        for step in self.steps.iter().cycle().take(self.steps.len() * rng.usize(1..60)) {
            let (tokens, value) = KINDS[step[1]].1(rng);
            for token in tokens {
                input.extend(rng.choice(blanks).unwrap().bytes().chain(token.bytes()));
            }
            output += &(value + "\n");
        }
        let ends = [&b""[..], b"\r\n", b"\x1a", b"\n\0\0\0", b"\0", b"\n\xff\xfe\n"];
        input.extend(ends[rng.usize(..if is_ours { ends.len() } else { 2 })]);
        let is_in_turn = self.steps.iter().all(|step| step[2] < PRINTS.len() - 1);
        (input, (is_in_turn && !self.exits_early).then_some(output))
    }
}

fn run(program: &Path, seed: u64, input: &Path) -> String {
    let mut command = Command::new(program);
    let run = command.arg(seed.to_string()).stdin(File::open(input).unwrap()).output().unwrap();
    assert!(run.status.success(), "program {seed}: {}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
#[ignore = "builds programs"]
fn the_crate_and_each_form_of_bundle_give_the_same_output() {
    let programs = Vec::from_iter((0..PROGRAMS).map(Program::new));
    let arms: String = (0..).zip(&programs).map(|(seed, program)| program.code(seed)).collect();
    let main = format!(
        "use common::io::{{Count, Input, Output, Row, Within, has_more}};
        use proconio::marker::{{Chars, Usize1}};
        use std::io::Write;
        fn main() {{
            let (mut input, mut output, mut other) = (Input::stdin(), Output::stdout(), Output::stdout());
            match &std::env::args().nth(1).unwrap()[..] {{\n{arms} _ => {{}} }}
        }}"
    );
    let common = std::path::absolute("../../common").unwrap();
    let dependencies = format!("common.path = {common:?}\nproconio = '0.5'");
    let mut fixture = Fixture::new(&main).manifest("solution", &dependencies);

    let short = fixture.bundle().unwrap();
    fixture.options.provided = vec![("proconio".into(), "0.5.0".into())];
    let on_atcoder = fixture.bundle().unwrap();
    fixture.options.provided.clear();
    let mut build = plumbing::cargo::command(fixture.folder.path());
    let built = plumbing::cargo::build(build.args(["build", "--quiet", "-p", "solution"])).unwrap();
    let from_cargo = built.into_iter().find_map(|it| it.executable).unwrap();
    let fixture = fixture.file(MAIN, &format!("{main} pub use proconio::marker::Isize1;"));
    let with_all_of_proconio = fixture.bundle().unwrap();
    let bundles = [short, on_atcoder, with_all_of_proconio];
    assert_eq!(bundles.each_ref().map(|it| it.text.contains("statiolake")), [false, false, true]);

    let (file, mut known) = (fixture.folder.path().join("input"), 0);
    for (seed, program) in (0..).zip(&programs) {
        for input_seed in seed * INPUTS..(seed + 1) * INPUTS {
            let (input, expected) = program.case(&mut Rng::with_seed(input_seed));
            fs::write(&file, input).unwrap();
            let output = run(&from_cargo, seed, &file);
            known += u64::from(expected.is_some());
            assert!(expected.is_none_or(|it| it == output), "program {seed}, input {input_seed}");
            for bundle in &bundles {
                let is_alike = run(&bundle.executable(), seed, &file) == output;
                assert!(is_alike, "program {seed}, input {input_seed}");
            }
        }
    }
    assert!((PROGRAMS * INPUTS / 2..PROGRAMS * INPUTS).contains(&known));
}
