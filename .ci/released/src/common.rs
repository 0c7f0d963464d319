use std::error;
use std::fmt::{Arguments, Debug, Display};
use std::hash::Hash;
use std::io::{BufRead, StdinLock, Stdout, Write};
use std::iter::Sum;
use std::ops::{Add, BitXor, Mul, Neg, RangeInclusive};

use common::{
    anti_sg, bash, coin_turning, every_sg, fibonacci_nim, graph, hackenbush, io, lasker, matching,
    mex, misere_nim, moore, nim, nimber, period, sprague_grundy, staircase, subtraction, surreal,
    wythoff,
};
use proconio::source::{Readable, RuntimeReadable, Source};

use crate::Auto;

fn anti_sg_is_win(values: impl IntoIterator<Item = u64>) -> bool {
    anti_sg::is_win(values)
}
const _: fn(&[u64]) -> Option<anti_sg::Move> = anti_sg::winning_move;

fn anti_sg_move_fields(it: anti_sg::Move) -> anti_sg::Move {
    let _: usize = it.part;
    let _: u64 = it.value;
    anti_sg::Move { part: it.part, value: it.value }
}
fn anti_sg_move_traits(it: anti_sg::Move) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

const _: fn(u64, u64) -> u64 = bash::value;
const _: fn(u64, u64) -> bool = bash::is_win;
const _: fn(u64, u64) -> Option<u64> = bash::winning_move;

const _: fn(u64) -> u64 = coin_turning::ruler;
const _: fn(u64) -> u64 = coin_turning::mock_turtles;
const _: fn(u64, u64) -> u64 = coin_turning::product;

fn every_sg_steps(options: impl IntoIterator<Item = u64>) -> u64 {
    every_sg::steps(options)
}
fn every_sg_is_win(parts: impl IntoIterator<Item = u64>) -> bool {
    every_sg::is_win(parts)
}
const _: fn(&[u64]) -> Option<usize> = every_sg::best_move;

const _: fn(u64) -> bool = fibonacci_nim::is_win;
const _: fn(u64, u64) -> Option<u64> = fibonacci_nim::winning_move;
const _: fn(u64) -> Vec<u64> = fibonacci_nim::zeckendorf;

const _: fn(&[Vec<usize>]) -> Vec<graph::Outcome> = graph::solve;
fn graph_solve_backwards<Positions: IntoIterator<Item = usize>>(
    move_counts: Vec<u32>,
    predecessors: impl FnMut(usize) -> Positions,
) -> Vec<graph::Outcome> {
    graph::solve_backwards(move_counts, predecessors)
}
const _: fn(&[usize], &[graph::Outcome]) -> Option<usize> = graph::best_move;

fn graph_outcome_variants(it: graph::Outcome) {
    let _: fn(u32) -> graph::Outcome = graph::Outcome::Win;
    let _: fn(u32) -> graph::Outcome = graph::Outcome::Loss;
    match it {
        graph::Outcome::Win(..) | graph::Outcome::Loss(..) | graph::Outcome::Draw => {}
    }
}
fn graph_outcome_traits(it: graph::Outcome) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn io_ensure(condition: bool, cause: impl Display) {
    io::ensure(condition, cause)
}
fn io_refuse(cause: impl Display) -> ! {
    io::refuse(cause)
}

fn io_input_default_parameter(it: io::Input) -> io::Input<StdinLock<'static>> {
    it
}
const _: fn() -> io::Input = io::Input::stdin;
fn io_input_new<R: BufRead>(reader: R) -> io::Input<R> {
    io::Input::new(reader)
}
fn io_input_has_more<R: BufRead>(it: &mut io::Input<R>) -> bool {
    io::Input::has_more(it)
}
fn io_input_traits<R: BufRead>(it: io::Input<R>) -> impl Source<R> {
    it
}
fn io_input_traits_2<R: Auto>(it: io::Input<R>) -> impl Auto {
    it
}

fn io_count_variants(it: io::Count) {
    match it {}
}
fn io_count_traits(it: io::Count) -> impl Readable<Output = usize> + Auto {
    it
}

fn io_int_traits<T: TryFrom<i128>>(it: io::Int<T>) -> impl Readable<Output = T> {
    it
}
fn io_int_traits_2<T: Auto>(it: io::Int<T>) -> impl Auto {
    it
}

fn io_within_fields<T>(it: io::Within<T>) -> io::Within<T> {
    let _: &'static str = it.0;
    let _: RangeInclusive<T> = it.1;
    io::Within(it.0, it.1)
}
fn io_within_list<T: TryFrom<i128> + PartialOrd + Display + Copy>(
    it: io::Within<T>,
    length: usize,
) -> impl RuntimeReadable<Output = Vec<T>> {
    io::Within::list(it, length)
}
fn io_within_traits<T: Clone>(it: io::Within<T>) -> impl Clone {
    it
}
fn io_within_traits_2<T: Debug>(it: io::Within<T>) -> impl Debug {
    it
}
fn io_within_traits_3<T: TryFrom<i128> + PartialOrd + Display + Copy>(
    it: io::Within<T>,
) -> impl RuntimeReadable<Output = T> {
    it
}
fn io_within_traits_4<T: Auto>(it: io::Within<T>) -> impl Auto {
    it
}

fn io_output_default_parameter(it: io::Output) -> io::Output<Stdout> {
    it
}
const _: fn() -> io::Output = io::Output::stdout;
fn io_output_new<W: Write>(writer: W) -> io::Output<W> {
    io::Output::new(writer)
}
fn io_output_line<W: Write>(it: &mut io::Output<W>, value: impl io::Print) {
    io::Output::line(it, value)
}
fn io_output_words<W: Write>(
    it: &mut io::Output<W>,
    values: impl IntoIterator<Item = impl io::Print>,
) {
    io::Output::words(it, values)
}
fn io_output_flush<W: Write>(it: &mut io::Output<W>) {
    io::Output::flush(it)
}
fn io_output_traits<W: Write>(it: io::Output<W>) -> impl Drop {
    it
}
fn io_output_traits_2<W: Write + Auto>(it: io::Output<W>) -> impl Auto {
    it
}

struct Printable;
impl io::Print for Printable {
    fn print(&self, _: &mut Vec<u8>) {}
}
const _: fn(&dyn io::Print, &mut Vec<u8>) = |it, buffer| it.print(buffer);
fn io_print_implementors() {
    fn prints<T: io::Print>() {}
    prints::<String>();
    prints::<char>();
    prints::<Arguments<'_>>();
    prints::<u8>();
    prints::<u16>();
    prints::<u32>();
    prints::<u64>();
    prints::<usize>();
    prints::<i8>();
    prints::<i16>();
    prints::<i32>();
    prints::<i64>();
    prints::<isize>();
}
fn io_print_traits<T: io::Print + ?Sized>(it: &T) -> impl io::Print {
    it
}
fn io_print_traits_2(it: &str) -> &(impl io::Print + ?Sized) {
    it
}

fn io_row_fields(it: io::Row) -> io::Row {
    let _: usize = it.width;
    let _: &'static str = it.letters;
    io::Row { width: it.width, letters: it.letters }
}
fn io_row_traits(
    it: io::Row,
) -> impl Clone + Copy + Debug + RuntimeReadable<Output = Vec<u8>> + Auto {
    it
}

const _: fn(u64) -> u64 = lasker::value;
fn lasker_is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    lasker::is_win(heaps)
}
const _: fn(&[u64]) -> Option<lasker::Move> = lasker::winning_move;

fn lasker_move_variants(it: lasker::Move) {
    let _ = |heap: usize, take: u64| lasker::Move::Take { heap, take };
    let _ = |heap: usize, into: (u64, u64)| lasker::Move::Split { heap, into };
    match it {
        lasker::Move::Take { .. } | lasker::Move::Split { .. } => {}
    }
}
fn lasker_move_traits(it: lasker::Move) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn mex_mex(values: impl IntoIterator<Item = u64>) -> u64 {
    mex::mex(values)
}

const _: fn() -> mex::Mex = mex::Mex::new;
fn mex_of(it: &mut mex::Mex, values: impl IntoIterator<Item = u64>) -> u64 {
    mex::Mex::of(it, values)
}
fn mex_traits(it: mex::Mex) -> impl Clone + Debug + Default + Auto {
    it
}

fn misere_nim_is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    misere_nim::is_win(heaps)
}
const _: fn(&[u64]) -> Option<nim::Move> = misere_nim::winning_move;

const _: fn(usize, usize) -> bool = moore::is_balanced;
fn moore_is_win(heaps: impl IntoIterator<Item = u64>, k: usize) -> bool {
    moore::is_win(heaps, k)
}
const _: fn(&[u64], usize) -> Option<Vec<nim::Move>> = moore::winning_move;

fn nim_sum(heaps: impl IntoIterator<Item = u64>) -> u64 {
    nim::sum(heaps)
}
fn nim_is_win(heaps: impl IntoIterator<Item = u64>) -> bool {
    nim::is_win(heaps)
}
const _: fn(&[u64]) -> Option<nim::Move> = nim::winning_move;

fn nim_move_fields(it: nim::Move) -> nim::Move {
    let _: usize = it.heap;
    let _: u64 = it.take;
    nim::Move { heap: it.heap, take: it.take }
}
fn nim_move_traits(it: nim::Move) -> impl Clone + Copy + Debug + PartialEq + Eq + Auto {
    it
}

fn nimber_fields(it: nimber::Nimber) -> nimber::Nimber {
    let _: u64 = it.0;
    nimber::Nimber(it.0)
}
const _: fn(nimber::Nimber, u64) -> nimber::Nimber = nimber::Nimber::pow;
const _: fn(nimber::Nimber) -> Option<nimber::Nimber> = nimber::Nimber::inverse;
fn nimber_traits(
    it: nimber::Nimber,
) -> impl Clone
+ Copy
+ Debug
+ Default
+ PartialEq
+ Eq
+ Hash
+ Add<Output = nimber::Nimber>
+ Mul<Output = nimber::Nimber>
+ Auto {
    it
}

fn period_periodic_find<T: Copy + Eq, State: Clone + Eq>(
    state: State,
    max_terms: usize,
    next_term: impl FnMut(&mut State) -> T,
) -> Option<period::Periodic<T>> {
    period::Periodic::find(state, max_terms, next_term)
}
fn period_periodic_preperiod<T: Copy + Eq>(it: &period::Periodic<T>) -> usize {
    period::Periodic::preperiod(it)
}
fn period_periodic_period<T: Copy + Eq>(it: &period::Periodic<T>) -> usize {
    period::Periodic::period(it)
}
fn period_periodic_at<T: Copy + Eq>(it: &period::Periodic<T>, index: u64) -> T {
    period::Periodic::at(it, index)
}
fn period_periodic_traits<T: Clone>(it: period::Periodic<T>) -> impl Clone {
    it
}
fn period_periodic_traits_2<T: Debug>(it: period::Periodic<T>) -> impl Debug {
    it
}
fn period_periodic_traits_3<T: PartialEq>(it: period::Periodic<T>) -> impl PartialEq {
    it
}
fn period_periodic_traits_4<T: Eq>(it: period::Periodic<T>) -> impl Eq {
    it
}
fn period_periodic_traits_5<T: Auto>(it: period::Periodic<T>) -> impl Auto {
    it
}

fn sprague_grundy_solver_new<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Vec<Vec<P>>>(
    rules: Rules,
) -> sprague_grundy::Solver<P, Rules> {
    sprague_grundy::Solver::new(rules)
}
fn sprague_grundy_solver_value<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Vec<Vec<P>>>(
    it: &mut sprague_grundy::Solver<P, Rules>,
    position: &P,
) -> Result<u64, sprague_grundy::Cycle<P>> {
    sprague_grundy::Solver::value(it, position)
}
fn sprague_grundy_solver_sum<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Vec<Vec<P>>>(
    it: &mut sprague_grundy::Solver<P, Rules>,
    parts: &[P],
) -> Result<u64, sprague_grundy::Cycle<P>> {
    sprague_grundy::Solver::sum(it, parts)
}
fn sprague_grundy_solver_winning_move<P: Clone + Eq + Hash, Rules: FnMut(&P) -> Vec<Vec<P>>>(
    it: &mut sprague_grundy::Solver<P, Rules>,
    parts: &[P],
) -> Result<Option<sprague_grundy::Move<P>>, sprague_grundy::Cycle<P>> {
    sprague_grundy::Solver::winning_move(it, parts)
}
fn sprague_grundy_solver_traits<P: Auto, Rules: Auto>(
    it: sprague_grundy::Solver<P, Rules>,
) -> impl Auto {
    it
}

fn sprague_grundy_move_fields<P>(it: sprague_grundy::Move<P>) -> sprague_grundy::Move<P> {
    let _: usize = it.part;
    let _: Vec<P> = it.leaves;
    sprague_grundy::Move { part: it.part, leaves: it.leaves }
}
fn sprague_grundy_move_traits<P: Clone>(it: sprague_grundy::Move<P>) -> impl Clone {
    it
}
fn sprague_grundy_move_traits_2<P: Debug>(it: sprague_grundy::Move<P>) -> impl Debug {
    it
}
fn sprague_grundy_move_traits_3<P: PartialEq>(it: sprague_grundy::Move<P>) -> impl PartialEq {
    it
}
fn sprague_grundy_move_traits_4<P: Eq>(it: sprague_grundy::Move<P>) -> impl Eq {
    it
}
fn sprague_grundy_move_traits_5<P: Auto>(it: sprague_grundy::Move<P>) -> impl Auto {
    it
}

fn sprague_grundy_cycle_fields<P>(it: sprague_grundy::Cycle<P>) -> sprague_grundy::Cycle<P> {
    let _: P = it.0;
    sprague_grundy::Cycle(it.0)
}
fn sprague_grundy_cycle_traits<P: Clone>(it: sprague_grundy::Cycle<P>) -> impl Clone {
    it
}
fn sprague_grundy_cycle_traits_2<P: Debug>(
    it: sprague_grundy::Cycle<P>,
) -> impl Debug + Display + error::Error {
    it
}
fn sprague_grundy_cycle_traits_3<P: PartialEq>(it: sprague_grundy::Cycle<P>) -> impl PartialEq {
    it
}
fn sprague_grundy_cycle_traits_4<P: Eq>(it: sprague_grundy::Cycle<P>) -> impl Eq {
    it
}
fn sprague_grundy_cycle_traits_5<P: Auto>(it: sprague_grundy::Cycle<P>) -> impl Auto {
    it
}

fn staircase_value(steps: impl IntoIterator<Item = u64>) -> u64 {
    staircase::value(steps)
}
fn staircase_is_win(steps: impl IntoIterator<Item = u64>) -> bool {
    staircase::is_win(steps)
}
const _: fn(&[u64]) -> Option<nim::Move> = staircase::winning_move;

const _: fn(&[usize], usize) -> Vec<u64> = subtraction::table;
const _: fn(&[usize], usize) -> Option<period::Periodic<u64>> = subtraction::periodic;

const _: fn(u64, u64) -> bool = wythoff::is_win;
const _: fn(u64, u64) -> Option<(u64, u64)> = wythoff::winning_move;

const _: fn(common::Mex) -> mex::Mex = |it| it;
const _: fn(common::MexSet) -> mex::MexSet = |it| it;
const _: fn(common::Nimber) -> nimber::Nimber = |it| it;
const _: fn(common::Periodic<u8>) -> period::Periodic<u8> = |it| it;
const _: fn(common::Solver<u8, ()>) -> sprague_grundy::Solver<u8, ()> = |it| it;

const _: fn(usize, &[(usize, usize)]) -> u64 = hackenbush::value;

fn io_output_traits_3<W: Write>(it: io::Output<W>) -> impl Write {
    it
}

fn matching_game_new<'a>(neighbours: &'a [Vec<usize>]) -> Option<matching::Game<'a>> {
    matching::Game::new(neighbours)
}
const _: fn(&mut matching::Game<'static>) -> Vec<bool> = matching::Game::winning_starts;
const _: fn(&mut matching::Game<'static>, usize) -> bool = matching::Game::leave;
fn matching_game_traits(it: matching::Game<'_>) -> impl Clone + Debug + Auto {
    it
}

fn mex_of_any<T: TryInto<usize> + TryFrom<usize>>(
    values: impl IntoIterator<Item = T> + Copy,
) -> [T; 2] {
    [mex::of(values), common::mex(values)]
}
const _: fn() -> mex::MexSet = mex::MexSet::new;
const _: fn(&mut mex::MexSet, u64) = mex::MexSet::insert;
const _: fn(&mex::MexSet) -> u64 = mex::MexSet::mex;
fn mex_set_traits(it: mex::MexSet) -> impl Clone + Debug + Default + Auto {
    it
}

fn nim_nim_sum<T: BitXor<Output = T> + Default>(
    heaps: impl IntoIterator<Item = T> + Copy,
) -> [T; 2] {
    [nim::nim_sum(heaps), common::nim_sum(heaps)]
}

fn sprague_grundy_solver_without_splits<P: Clone + Eq + Hash, Moves: IntoIterator<Item = P>>(
    moves: impl FnMut(&P) -> Moves,
) -> sprague_grundy::Solver<P, impl FnMut(&P) -> Vec<Vec<P>>> {
    sprague_grundy::Solver::without_splits(moves)
}

const _: surreal::Dyadic = surreal::Dyadic::ZERO;
const _: fn(i64, u32) -> surreal::Dyadic = surreal::Dyadic::new;
const _: fn(Option<surreal::Dyadic>, Option<surreal::Dyadic>) -> Option<surreal::Dyadic> =
    surreal::simplest_between;
fn surreal_dyadic_traits(it: surreal::Dyadic) -> impl Copy + Debug + Default + Ord + Hash + Auto {
    it
}
fn surreal_dyadic_traits_2(
    it: surreal::Dyadic,
) -> impl Add<Output = surreal::Dyadic> + Neg<Output = surreal::Dyadic> + Sum {
    it
}
