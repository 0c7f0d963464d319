//! Every verb and its flags.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use bundle::command::Language;
use judge::tool::Items;
use scaffold::DEFAULT_PORT;

/// Check, submit, study and add combinatorial-game solutions.
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Verb {
    /// Judge your own attempt at a problem, or against your own brute force
    #[command(override_usage = "cargo xtask try [OPTIONS] <ID> <FILE>...\n       \
        cargo xtask try [OPTIONS] <FILE>... --brute <FILE> --gen <FILE>")]
    #[command(group = clap::ArgGroup::new("own").args(["brute", "generator"]).multiple(true))]
    Try {
        /// The problem, in any usual spelling, then your .rs, .cpp, .c, .java or .py file. Several files get a line each
        #[arg(value_name = "ID|FILE", required_unless_present = "command")]
        words: Vec<PathBuf>,
        /// Your brute force, whose outputs count as right
        #[arg(long, value_name = "FILE")]
        brute: Option<PathBuf>,
        /// Your generator, which gets a seed as its first argument and prints an input
        #[arg(long = "gen", value_name = "FILE")]
        generator: Option<PathBuf>,
        /// How long to stress with --brute or --gen; 0 tries exactly one seed
        #[arg(long, value_name = "N", default_value = "5", value_parser = seconds, requires = "own")]
        seconds: Duration,
        /// The first seed of that stress
        #[arg(long, value_name = "N", default_value_t = 1, requires = "own")]
        seed: u64,
        /// A shell command to judge. FILE is added at its end, unless the command names it
        #[arg(long)]
        command: Option<String>,
        /// Multiply the time limit, for a slow language
        #[arg(long, value_name = "X", value_parser = factor)]
        time_factor: Option<f64>,
        /// Multiply the memory limit, for a large runtime
        #[arg(long, value_name = "X", value_parser = factor)]
        memory_factor: Option<f64>,
        /// Run only this input
        #[arg(long, value_name = "FILE")]
        input: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Say who wins a small input, and with which moves
    Explain {
        /// The problem, in any usual spelling
        id: String,
        /// A small input in the judge's format [default: standard input]
        file: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Explain only this game of the input, from 1, and leave nothing out
        #[arg(long, value_name = "N")]
        game: Option<usize>,
    },
    /// Play a problem's game against a perfect opponent
    Play {
        /// The problem, in any usual spelling
        id: String,
        /// An input whose games to play [default: small ones, from easy to harder]
        file: Option<PathBuf>,
        /// Let the computer move first
        #[arg(long)]
        second: bool,
    },
    /// Tabulate a problem's answers or Grundy values, or list its lost positions
    Table {
        /// The problem, in any usual spelling
        #[arg(required_unless_present = "brute")]
        id: Option<String>,
        /// Your own brute force, in place of a problem
        #[arg(long, value_name = "FILE", conflicts_with_all = ["id", "grundy", "lost"])]
        brute: Option<PathBuf>,
        #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
        #[arg(required_unless_present = "lost", requires = "n")]
        #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
        // Clap takes `{n}` for a line break, unless a reset of the style stands in it.
        #[arg(
            help = "An input with {n\x1b[0m} and perhaps {m}, {a} or {s} in it, and \\n for a new line"
        )]
        input: Option<String>,
        /// The values of n, both ends included
        #[arg(short, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
        #[arg(required_unless_present = "lost", requires = "input")]
        n: Option<RangeInclusive<i64>>,
        /// The values of m, for a grid
        #[arg(short, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
        #[arg(requires = "input")]
        m: Option<RangeInclusive<i64>>,
        /// The items of {a}, which is every array of length n
        #[arg(short, value_name = "A..B", value_parser = range, allow_hyphen_values = true)]
        #[arg(requires = "input", group = "list")]
        array: Option<RangeInclusive<i64>>,
        /// The letters of {s}, which is every string of length n
        #[arg(short, value_name = "LETTERS", value_parser = letters, allow_hyphen_values = true)]
        #[arg(requires = "input", group = "list")]
        string: Option<Items>,
        /// Only arrays or strings in ascending order, for a game where order does not matter
        #[arg(long, requires = "list")]
        sorted: bool,
        /// Stop after this long [default: 20 with --brute, -a or -s]
        #[arg(long, value_name = "N", value_parser = seconds, requires = "input")]
        seconds: Option<Duration>,
        /// Give Grundy values in place of the judge's answers
        #[arg(long)]
        grundy: bool,
        /// List the values that lose, or with no template the smallest lost positions
        #[arg(long, conflicts_with = "grundy")]
        lost: bool,
        /// Changes nothing: a table always has the values of n and m
        #[arg(long, hide = true)]
        labels: bool,
    },
    /// Run a problem's solution or its brute force on one input
    Run {
        /// The problem, in any usual spelling
        id: String,
        /// An input in the judge's format [default: standard input]
        file: Option<PathBuf>,
        /// Run the brute force, which plays the game's rules and so needs a small input
        #[arg(long)]
        brute_force: bool,
    },
    /// Write a problem's tests as NAME.in and NAME.out files
    Cases {
        /// The problem, in any usual spelling
        id: String,
        /// The folder to write to. No file in it is replaced
        #[arg(long, value_name = "DIR")]
        out_dir: PathBuf,
        /// How many random tests to write, besides the samples and the worst cases
        #[arg(long, value_name = "N", default_value_t = 20)]
        #[arg(value_parser = clap::value_parser!(u16).range(..=1000))]
        count: u16,
        /// The seed of the first random test
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
    /// Run solutions on their cases in testdata/
    Samples {
        /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<String>,
    },
    /// Compare solutions with their brute forces on random inputs
    Stress {
        /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// How long to try random inputs, for each problem; 0 tries exactly one
        #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
        seconds: Duration,
        /// The seed of the first input [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Add a failing input to testdata/, with the brute force's output
        #[arg(long)]
        save: bool,
    },
    /// Measure time and memory on the worst cases
    Bench {
        /// Problems in any usual spelling, such as CF1585G or 1585G [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// Print JSON in place of a Markdown table
        #[arg(long)]
        json: bool,
        /// Make the inputs N times as large as the judge's
        #[arg(long, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
        scale: u32,
        /// Measure the Rust bundle even where the judge takes submit.cpp
        #[arg(long)]
        bundle: bool,
    },
    /// Make the single file to submit
    Bundle {
        /// The problem, in any usual spelling
        #[arg(value_name = "ID", required_unless_present_any = ["all", "source"], conflicts_with = "all")]
        id: Vec<String>,
        /// Write the file here instead of printing it. Only an unchanged earlier output is replaced
        #[arg(short, long, value_name = "FILE", conflicts_with_all = ["all", "out_dir"])]
        output: Option<PathBuf>,
        /// Bundle your own .rs file. With an ID, it is run on that problem's cases
        #[arg(long, value_name = "FILE", conflicts_with_all = ["all", "out_dir"])]
        source: Option<PathBuf>,
        /// Bundle every problem
        #[arg(long, requires = "out_dir")]
        all: bool,
        /// Write DIR/ID.rs, or DIR/ID.cpp for a judge that takes no Rust
        #[arg(long, value_name = "DIR")]
        out_dir: Option<PathBuf>,
        /// Bundle for this judge instead of the problem's own
        #[arg(long, value_name = "NAME")]
        judge: Option<String>,
        /// Give the Rust bundle, or the problem's submit.cpp [default: what the judge takes]
        #[arg(long = "lang", value_name = "rust|cpp", value_parser = language)]
        language: Option<Language>,
        /// Compile the bundle, but do not run the problem's cases
        #[arg(long)]
        no_check: bool,
        /// The compiler that checks the bundle [default: $RUSTC, or else rustc]
        #[arg(long, value_name = "PATH")]
        rustc: Option<PathBuf>,
    },
    /// List the problems
    List {
        /// Go in the course's order, and tick what you have solved
        #[arg(long)]
        course: bool,
        /// Only this topic: its slug, or part of its chapter's title
        #[arg(long, value_name = "T")]
        topic: Option<String>,
        /// Only this judge, such as codeforces or luogu
        #[arg(long, value_name = "J")]
        judge: Option<String>,
        /// Print a JSON array instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Print a problem, its hints or its worked solution
    Show {
        /// The problem, in any usual spelling: cf1585g, 1585G, AcWing 891 [default: the course's first unsolved one]
        id: Vec<String>,
        /// Also print hints 1 to N
        #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
        hint: usize,
        /// Print every hint, the worked solution and the source
        #[arg(long)]
        solution: bool,
    },
    /// Build the guide and the worked solutions as a static site
    Book {
        /// Also fail on what is unfinished, such as a missing page, section or game
        #[arg(long)]
        check: bool,
    },
    /// Rewrite the generated tables of problems
    Index {
        /// Write nothing, and fail if a table is out of date
        #[arg(long)]
        check: bool,
    },
    /// Start a problem of your own
    New {
        /// The name of its folders and its crate, such as cf1234a or coin_game
        id: String,
        /// The address of its statement, which also tells the judge
        #[arg(long)]
        url: Option<String>,
    },
    /// Start a problem from Competitive Companion's JSON
    Import {
        /// The JSON of one problem. Without it, listen for the browser extension until Ctrl-C
        file: Option<PathBuf>,
        /// The loopback port to listen on; 0 picks a free one
        #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, conflicts_with = "file")]
        port: u16,
        /// The id to give it, in place of the one from its address. A listener gives it to the first problem
        #[arg(long)]
        id: Option<String>,
    },
}

fn language(text: &str) -> Result<Language, &'static str> {
    match &*text.to_lowercase() {
        "rust" | "rs" => Ok(Language::Rust),
        "cpp" | "c++" => Ok(Language::Cpp),
        _ => Err("expected rust or cpp"),
    }
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.01..=1000.0).contains(factor));
    factor.ok_or("expected a number from 0.01 to 1000")
}

fn range(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let range = first.parse().and_then(|first| Ok(first..=last.trim_start_matches('=').parse()?));
    range.ok().filter(|range| !range.is_empty()).ok_or("expected A..B with A <= B, such as 1..20")
}

fn letters(text: &str) -> Result<Items, &'static str> {
    let letters = Vec::from_iter(text.chars());
    let is_new = |at: usize| !letters[..at].contains(&letters[at]);
    let are_distinct = !letters.is_empty() && (0..letters.len()).all(is_new);
    are_distinct.then_some(Items::Letters(letters)).ok_or("expected each letter once, such as 01")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e9).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0 to 10^9")
}
