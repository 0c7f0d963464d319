//! Each theorem against exhaustive search of its game's rules. One binary, to link only once.

mod anti_sg;
mod counterexamples;
mod graphs;
mod grundy_values;
mod heap_games;
mod nimbers;
mod rules;
mod search;
