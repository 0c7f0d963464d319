//! Each theorem against exhaustive search of its game's rules. One binary, to link only once.

mod anti_sg;
mod counterexamples;
mod graphs;
mod grundy_values;
mod hackenbush;
mod heap_games;
mod matching;
mod nimbers;
mod rules;
mod scores;
mod search;
mod surreal;
mod trees;
