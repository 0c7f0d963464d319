//! A build, or a wait for another one, is never silent.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::fixture::{ECHO, Fixture, LIMITS};

/// Holds Cargo's lock until `command` says that it waits. It must then build, and pass.
#[track_caller]
fn assert_speaks(fixture: &Fixture, profile: &str, mut command: Command) {
    let folder = fixture.target.join(profile);
    fs::create_dir_all(&folder).unwrap();
    let lock = File::create(folder.join(".cargo-lock")).unwrap();
    lock.lock().unwrap();
    command.env_remove("CARGO_TERM_QUIET").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (said, (sender, lines)) = (BufReader::new(child.stderr.take().unwrap()), mpsc::channel());
    thread::spawn(move || said.lines().map_while(Result::ok).for_each(|it| _ = sender.send(it)));

    // The clock only ends a hang.
    let mut heard = std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(300)).ok());
    let told_of_the_wait = heard.any(|it| it.contains("Blocking") && it.ends_with("directory"));
    drop(lock);
    let told_of_the_build = heard.any(|line| line.contains("Compiling"));
    let passed = child.wait().unwrap().success();
    assert_eq!((told_of_the_wait, told_of_the_build, passed), (true, true, true));
}

#[test]
fn the_alias_speaks() {
    let fixture = Fixture::new("b_alias");
    fixture.problem("xtask", LIMITS, "").copy(".cargo/config.toml");
    assert_speaks(&fixture, "debug", fixture.command(env!("CARGO"), "xtask"));
}

#[test]
fn a_verb_speaks() {
    for verb in ["samples", "try echo problems/echo/src/main.rs"] {
        let fixture = Fixture::new("b_verb");
        fixture.problem("echo", LIMITS, ECHO).case("echo", "one", "1\n", "1\n");
        assert_speaks(&fixture, "release", fixture.xtask_command(verb));
    }
}
