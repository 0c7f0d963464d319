use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use judge::{
    Case, Comparison, Dialogue, Fact, Judge, Problem, ProvidedCrate, Rng, Rust, Solution, Suite,
    Unconfirmed, Validator, Workspace, check_attempt, check_cpp, check_program, commands, search,
};

use crate::Auto;

const _: fn(&Problem) -> anyhow::Result<Option<usize>> = check_cpp;
const _: fn(&Problem, &Path) -> anyhow::Result<usize> = check_program;

fn case_fields(it: Case) {
    let _: String = it.name;
    let _: PathBuf = it.input;
    let _: PathBuf = it.expected;
}
fn case_traits(it: Case) -> impl Clone + Debug + Auto {
    it
}

fn dialogue_send(it: &mut Dialogue, line: impl Display) {
    Dialogue::send(it, line)
}
const _: fn(&mut Dialogue) -> Result<String, String> = Dialogue::receive;
fn dialogue_traits(it: Dialogue) -> impl Send + Unpin + UnwindSafe + RefUnwindSafe {
    it
}

const _: fn(Rng) -> fastrand::Rng = |it| it;

fn fact_fields<T>(it: Fact<T>) -> Fact<T> {
    let _: T = it.value;
    let _: bool = it.confirmed;
    Fact { value: it.value, confirmed: it.confirmed }
}
fn fact_traits<T: Clone>(it: Fact<T>) -> impl Clone {
    it
}
fn fact_traits_2<T: Copy>(it: Fact<T>) -> impl Copy {
    it
}
fn fact_traits_3<T: Debug>(it: Fact<T>) -> impl Debug {
    it
}
fn fact_traits_4<T: PartialEq>(it: Fact<T>) -> impl PartialEq {
    it
}
fn fact_traits_5<T: Eq>(it: Fact<T>) -> impl Eq {
    it
}
fn fact_traits_6<T: Auto>(it: Fact<T>) -> impl Auto {
    it
}

fn judge_variants() {
    let _: [Judge; 9] = [
        Judge::AcWing,
        Judge::AtCoder,
        Judge::Codeforces,
        Judge::Cses,
        Judge::Hdu,
        Judge::LibraryChecker,
        Judge::Luogu,
        Judge::Poj,
        Judge::Other,
    ];
}
const _: &[Judge] = Judge::ALL;
const _: fn(Judge) -> &'static str = Judge::slug;
const _: fn(Judge) -> &'static str = Judge::name;
const _: fn(Judge) -> Fact<Option<Rust>> = Judge::rust;
const _: fn(Judge) -> bool = Judge::takes_rust;
const _: fn(Judge) -> &'static str = Judge::language_entry;
const _: fn(Judge) -> Fact<usize> = Judge::source_limit;
const _: fn(Judge) -> Fact<&'static [ProvidedCrate]> = Judge::provided_crates;
const _: fn(Judge) -> Option<&'static str> = Judge::warning;
const _: fn(&str) -> Option<Judge> = Judge::from_id;
const _: fn(&str) -> Option<Judge> = Judge::from_url;
fn judge_traits(
    it: Judge,
) -> impl Clone
+ Copy
+ Debug
+ PartialEq
+ Eq
+ PartialOrd
+ Ord
+ Hash
+ Display
+ FromStr<Err = anyhow::Error>
+ Auto {
    it
}

fn provided_crate_fields(it: ProvidedCrate) -> ProvidedCrate {
    let _: &'static str = it.name;
    let _: &'static str = it.version;
    ProvidedCrate { name: it.name, version: it.version }
}
fn provided_crate_traits(it: ProvidedCrate) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn rust_fields(it: Rust) {
    let _: &'static str = it.version;
    let _: &'static str = it.edition;
    let _: u8 = it.opt_level;
    let _: bool = it.lto;
    let _: bool = it.online_judge_cfg;
}
fn rust_traits(it: Rust) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn comparison_variants() {
    let _ = |tolerance: f64| Comparison::Float { tolerance };
    let _: [Comparison; 4] =
        [Comparison::Lines, Comparison::Tokens, Comparison::Checker, Comparison::Interactor];
}
fn comparison_traits(it: Comparison) -> impl Clone + Copy + Debug + PartialEq + Auto {
    it
}

fn problem_fields(it: Problem) {
    let _: String = it.id;
    let _: PathBuf = it.dir;
    let _: PathBuf = it.testdata;
    let _: Judge = it.judge;
    let _: Option<String> = it.url;
    let _: String = it.title;
    let _: Option<String> = it.original_title;
    let _: u64 = it.time_limit_ms;
    let _: u64 = it.memory_limit_mb;
    let _: Vec<String> = it.topics;
    let _: Option<u8> = it.difficulty;
    let _: Vec<Unconfirmed> = it.unconfirmed;
    let _: Comparison = it.compare;
    let _: bool = it.ignore_case;
}
const _: fn(&Problem) -> anyhow::Result<Vec<Case>> = Problem::cases;
const _: fn(&Problem) -> Duration = Problem::time_limit;
const _: fn(&Problem) -> Option<PathBuf> = Problem::cpp_source;
fn problem_traits(it: Problem) -> impl Clone + Debug + Auto {
    it
}

fn unconfirmed_variants() {
    let _: [Unconfirmed; 7] = [
        Unconfirmed::TimeLimit,
        Unconfirmed::MemoryLimit,
        Unconfirmed::Url,
        Unconfirmed::Bounds,
        Unconfirmed::Sample,
        Unconfirmed::Statement,
        Unconfirmed::Interactor,
    ];
}
const _: fn(Unconfirmed) -> &'static str = Unconfirmed::slug;
fn unconfirmed_traits(it: Unconfirmed) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}
fn unconfirmed_traits_2<'de>(it: Unconfirmed) -> impl serde::Deserialize<'de> {
    it
}

const _: fn(&Solution, &str) -> String = Solution::run;
fn solution_traits(it: Solution) -> impl Auto {
    it
}

const _: fn(&str, &str) -> Suite = Suite::new;
fn suite_brute_force(it: Suite, solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Suite {
    Suite::brute_force(it, solve)
}
fn suite_generator(
    it: Suite,
    generate: impl Fn(&mut fastrand::Rng, usize) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::generator(it, generate)
}
const _: fn(Suite, u64) -> Suite = Suite::quick_inputs;
const _: fn(Suite, &[&'static str]) -> Suite = Suite::outcomes;
fn suite_outcomes_by(
    it: Suite,
    names: &[&'static str],
    classify: impl Fn(&str) -> Vec<&'static str> + Send + Sync + 'static,
) -> Suite {
    Suite::outcomes_by(it, names, classify)
}
fn suite_reference(it: Suite, solve: impl Fn(&str) -> String + Send + Sync + 'static) -> Suite {
    Suite::reference(it, solve)
}
fn suite_known_wrong(
    it: Suite,
    name: &str,
    solve: impl Fn(&str) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::known_wrong(it, name, solve)
}
fn suite_worst_case(
    it: Suite,
    name: &str,
    generate: impl Fn(&mut fastrand::Rng, usize) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::worst_case(it, name, generate)
}
const _: fn(Suite) -> Suite = Suite::checks_input;
const _: fn(Suite, &str, &str, &str) -> Suite = Suite::refuses;
fn suite_checker(
    it: Suite,
    check: impl Fn(&str, &str, &str) -> Result<(), String> + Send + Sync + 'static,
) -> Suite {
    Suite::checker(it, check)
}
fn suite_interactor(
    it: Suite,
    name: &str,
    play: impl Fn(&str, &str, &mut Dialogue) -> Result<(), String> + Send + Sync + 'static,
) -> Suite {
    Suite::interactor(it, name, play)
}
fn suite_test(it: Suite, name: &str, test: impl Fn() + Send + Sync + 'static) -> Suite {
    Suite::test(it, name, test)
}
fn suite_slow_test(
    it: Suite,
    name: &str,
    test: impl Fn(&Solution) + Send + Sync + 'static,
) -> Suite {
    Suite::slow_test(it, name, test)
}
const _: fn(Suite) -> ExitCode = Suite::run;
fn suite_traits(it: Suite) -> impl Default + Send + Sync + Unpin {
    it
}

const _: fn() -> anyhow::Result<Workspace> = Workspace::find;
const _: fn(&Path) -> anyhow::Result<Workspace> = Workspace::containing;
const _: fn(&Workspace) -> &Path = Workspace::root;
const _: fn(&Workspace) -> Vec<String> = Workspace::ids;
const _: fn(&Workspace, &[String]) -> anyhow::Result<Vec<String>> = Workspace::select;
const _: fn(&Workspace, &str) -> anyhow::Result<Problem> = Workspace::problem;
const _: fn(&Workspace) -> Vec<anyhow::Result<Problem>> = Workspace::problems;
fn workspace_traits(it: Workspace) -> impl Clone + Debug + Auto {
    it
}

// It expands only in a problem's test, so the released problems pin the rest.
#[allow(unused_imports)]
use judge::suite;

const _: fn(&Workspace, &[String], &commands::BenchOptions) -> anyhow::Result<ExitCode> =
    commands::bench;
const _: fn(&Workspace, &[String]) -> anyhow::Result<ExitCode> = commands::samples;
const _: fn(&Workspace, &[String], &commands::StressOptions) -> anyhow::Result<ExitCode> =
    commands::stress;

fn commands_bench_options_fields(it: commands::BenchOptions) -> commands::BenchOptions {
    let _: u32 = it.scale;
    let _: bool = it.json;
    commands::BenchOptions { scale: it.scale, json: it.json }
}
fn commands_bench_options_traits(it: commands::BenchOptions) -> impl Auto {
    it
}

fn commands_stress_options_fields(it: commands::StressOptions) -> commands::StressOptions {
    let _: Duration = it.duration;
    let _: Option<u64> = it.seed;
    let _: bool = it.save;
    commands::StressOptions { duration: it.duration, seed: it.seed, save: it.save }
}
fn commands_stress_options_traits(it: commands::StressOptions) -> impl Auto {
    it
}

fn search_wins<P: Clone + Eq + Hash>(start: P, moves: impl Fn(&P) -> Vec<P>) -> bool {
    search::wins(start, moves)
}
fn search_sum_moves<T: Clone + Ord, O: IntoIterator<Item: IntoIterator<Item = T>>>(
    parts: &[T],
    options: impl Fn(T) -> O,
) -> Vec<Vec<T>> {
    search::sum_moves(parts, options)
}

fn search_default_parameter<P>(it: search::Search<P>) -> search::Search<P, fn(&P) -> Vec<P>> {
    it
}
fn search_new<P: Clone + Eq + Hash, M: Fn(&P) -> Vec<P>>(moves: M) -> search::Search<P, M> {
    search::Search::new(moves)
}
fn search_method_wins<P: Clone + Eq + Hash, M: Fn(&P) -> Vec<P>>(
    it: &mut search::Search<P, M>,
    start: &P,
) -> bool {
    search::Search::wins(it, start)
}
fn search_traits<P: Auto, M: Auto>(it: search::Search<P, M>) -> impl Auto {
    it
}

const _: fn(&Problem, &Path) -> anyhow::Result<usize> = check_attempt;

fn suite_rules<
    P: Clone + Debug + Eq + Hash + Send + Sync,
    Part: Clone + Debug + Eq + Hash + Send + Sync,
>(
    it: Suite,
    rules: &'static judge::Rules<P, Part>,
) -> Suite {
    Suite::rules(it, rules)
}
const _: fn(Suite, &str) -> Suite = Suite::nothing_to_explain;
fn suite_validator(it: Suite, validate: impl Fn(&mut Validator) + Send + Sync + 'static) -> Suite {
    Suite::validator(it, validate)
}
fn suite_known_panic(
    it: Suite,
    name: &str,
    words: &str,
    solve: impl Fn(&str) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::known_panic(it, name, words, solve)
}
fn suite_generator_beyond_bounds(
    it: Suite,
    generate: impl Fn(&mut fastrand::Rng, usize) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::generator_beyond_bounds(it, generate)
}
fn suite_middle_generator(
    it: Suite,
    generate: impl Fn(&mut fastrand::Rng, usize) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::middle_generator(it, generate)
}
fn suite_worst_case_beyond_bounds(
    it: Suite,
    name: &str,
    generate: impl Fn(&mut fastrand::Rng, usize) -> String + Send + Sync + 'static,
) -> Suite {
    Suite::worst_case_beyond_bounds(it, name, generate)
}

// The bound on these has no public name.
macro_rules! validator_reads {
    ($($type:ty),*) => {$(
        const _: fn(&mut Validator<'static>, &str, RangeInclusive<$type>) -> $type = Validator::int;
        const _: fn(&mut Validator<'static>, &str, usize, RangeInclusive<$type>) -> Vec<$type> =
            Validator::ints;
    )*};
}
validator_reads!(u8, u16, u32, u64, usize, i8, i16, i32, i64, i128, isize);
const _: fn(&mut Validator<'static>, &str, RangeInclusive<usize>) -> usize = Validator::count;
fn validator_word<'a>(
    it: &mut Validator<'a>,
    name: &str,
    letters: &str,
    lengths: RangeInclusive<usize>,
) -> &'a str {
    Validator::word(it, name, letters, lengths)
}
const _: fn(&mut Validator<'static>) = Validator::end_line;
fn validator_repeat<'a, T>(
    it: &mut Validator<'a>,
    length: usize,
    item: impl FnMut(&mut Validator<'a>) -> T,
) -> Vec<T> {
    Validator::repeat(it, length, item)
}
fn validator_repeat_until<'a, T>(
    it: &mut Validator<'a>,
    terminator: Option<&str>,
    item: impl FnMut(&mut Validator<'a>) -> T,
) -> Vec<T> {
    Validator::repeat_until(it, terminator, item)
}
const _: fn(&Validator<'static>, bool, &str) = Validator::ensure;
fn validator_traits(it: Validator<'_>) -> impl Auto {
    it
}

type Ending = anyhow::Result<ExitCode>;
const _: fn(&Workspace, &str, &commands::CasesOptions) -> Ending = commands::cases;
const _: fn(&Workspace, &str, Option<&Path>, bool) -> Ending = commands::explain;
const _: fn(&Workspace, &str, Option<&Path>, bool) -> Ending = commands::play;
const _: fn(&Workspace, &str) -> Ending = commands::run;
const _: fn(&Workspace, &str) -> Ending = commands::run_brute_force;
const _: fn(&Workspace, &str, &commands::TableOptions) -> Ending = commands::table;
const _: fn(&Workspace, &str, &commands::TryOptions) -> Ending = commands::try_attempt;
fn commands_interruptible(work: impl FnOnce() -> Ending) -> ExitCode {
    commands::interruptible(work)
}

fn commands_cases_options_fields(it: commands::CasesOptions) {
    let _: (PathBuf, usize, u64) = (it.out_dir, it.count, it.seed);
}
fn commands_cases_options_traits(
    it: commands::CasesOptions,
) -> impl Clone + Debug + Default + Auto {
    it
}

const _: fn(String, RangeInclusive<i64>) -> commands::TableOptions = commands::TableOptions::new;
fn commands_table_options_fields(it: commands::TableOptions) {
    let _: (String, bool) = (it.template, it.grundy);
    let _: (RangeInclusive<i64>, Option<RangeInclusive<i64>>) = (it.n, it.m);
}
fn commands_table_options_traits(
    it: commands::TableOptions,
) -> impl Clone + Debug + serde::Serialize + serde::de::DeserializeOwned + Auto {
    it
}

fn commands_try_options_fields(it: commands::TryOptions) {
    let _: [Option<PathBuf>; 2] = [it.file, it.input];
    let _: (Option<String>, Option<f64>) = (it.command, it.time_factor);
}
fn commands_try_options_traits(it: commands::TryOptions) -> impl Clone + Debug + Default + Auto {
    it
}
