//! Every verb, run as a user runs it, in workspaces made for the purpose.

mod adding;
mod atcoder;
mod attempt;
mod attempt_files;
mod attempt_languages;
mod bench;
mod book;
mod browser;
mod building;
mod bundle;
mod bundle_all;
mod fixture;
mod games;
mod import;
mod index;
mod list;
mod listener;
mod new;
mod own_files;
mod pages;
mod progress;
mod rules;
mod samples;
mod samples_limits;
mod show;
mod site_downloads;
mod site_reader;
mod stress;
mod suite_output;
mod template;
mod tutorial;
#[cfg(unix)]
mod updating;
