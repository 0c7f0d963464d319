//! `cargo xtask VERB`: each verb parses its flags and calls a library.

use std::process::ExitCode;

use clap::Parser;

mod verbs {
    pub mod bench;
    pub mod book;
    pub mod bundle;
    pub mod import;
    pub mod index;
    pub mod list;
    pub mod new;
    pub mod samples;
    pub mod show;
    pub mod stress;
}

/// Check, submit, study and add combinatorial-game solutions.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Verb {
    /// Run solutions on their cases in testdata/
    Samples(verbs::samples::Args),
    /// Compare solutions with their brute forces on random inputs
    Stress(verbs::stress::Args),
    /// Measure time and memory on the worst cases
    Bench(verbs::bench::Args),
    /// Make the single file to submit
    Bundle(verbs::bundle::Args),
    /// List the problems
    List(verbs::list::Args),
    /// Print a problem, its hints or its worked solution
    Show(verbs::show::Args),
    /// Build the guide and the worked solutions as a static site
    Book(verbs::book::Args),
    /// Rewrite the generated tables of problems
    Index(verbs::index::Args),
    /// Start a problem of your own
    New(verbs::new::Args),
    /// Start a problem from Competitive Companion's JSON
    Import(verbs::import::Args),
}

fn main() -> ExitCode {
    plumbing::console::finish(match Verb::parse() {
        Verb::Samples(args) => verbs::samples::run(args),
        Verb::Stress(args) => verbs::stress::run(args),
        Verb::Bench(args) => verbs::bench::run(args),
        Verb::Bundle(args) => verbs::bundle::run(args),
        Verb::List(args) => verbs::list::run(args),
        Verb::Show(args) => verbs::show::run(args),
        Verb::Book(args) => verbs::book::run(args),
        Verb::Index(args) => verbs::index::run(args),
        Verb::New(args) => verbs::new::run(args),
        Verb::Import(args) => verbs::import::run(args),
    })
}
