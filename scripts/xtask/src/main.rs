//! `cargo xtask VERB`: each verb parses its flags and calls a library.

mod adding;
mod exploring;
mod judging;
mod studying;
mod submitting;

use std::process::ExitCode;

use clap::Parser;

/// Check, submit, study and add combinatorial-game solutions.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Verb {
    /// Judge your own attempt at a problem
    Try(judging::Try),
    /// Say who wins a small input, and with which moves
    Explain(exploring::Explain),
    /// Play a problem's game against a perfect opponent
    Play(exploring::Play),
    /// Tabulate a problem's answers or Grundy values
    Table(exploring::Table),
    /// Run a problem's solution or its brute force on standard input
    Run(judging::Run),
    /// Write a problem's tests as NAME.in and NAME.out files
    Cases(judging::Cases),
    /// Run solutions on their cases in testdata/
    Samples(judging::Samples),
    /// Compare solutions with their brute forces on random inputs
    Stress(judging::Stress),
    /// Measure time and memory on the worst cases
    Bench(judging::Bench),
    /// Make the single file to submit
    Bundle(submitting::Bundle),
    /// List the problems
    List(studying::List),
    /// Print a problem, its hints or its worked solution
    Show(studying::Show),
    /// Build the guide and the worked solutions as a static site
    Book(studying::Book),
    /// Rewrite the generated tables of problems
    Index(studying::Index),
    /// Start a problem of your own
    New(adding::New),
    /// Start a problem from Competitive Companion's JSON
    Import(adding::Import),
}

fn main() -> ExitCode {
    let verb = Verb::parse();
    judge::commands::interruptible(|| match verb {
        Verb::Try(args) => judging::try_attempt(args),
        Verb::Explain(args) => exploring::explain(args),
        Verb::Play(args) => exploring::play(args),
        Verb::Table(args) => exploring::table(args),
        Verb::Run(args) => judging::run(args),
        Verb::Cases(args) => judging::cases(args),
        Verb::Samples(args) => judging::samples(args),
        Verb::Stress(args) => judging::stress(args),
        Verb::Bench(args) => judging::bench(args),
        Verb::Bundle(args) => submitting::bundle(args),
        Verb::List(args) => studying::list(args),
        Verb::Show(args) => studying::show(args),
        Verb::Book(args) => studying::book(args),
        Verb::Index(args) => studying::index(args),
        Verb::New(args) => adding::new(args),
        Verb::Import(args) => adding::import(args),
    })
}
