//! `cargo xtask samples` on solutions that misbehave.

use std::fs::File;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::fixture::{Fixture, LIMITS, Outcome};

/// Does what the first line of its input says. Its children lock a file for as long as they live.
const UNRULY: &str = r#"
    use std::{env, fs, hint::black_box, io, io::Write, process, thread::sleep, time::Duration};
    let nap = || sleep(Duration::from_secs(900));
    fn spin() { loop { black_box(()) } }
    if let Some(name) = env::args().nth(1) {
        let mut file = fs::File::create(name).unwrap();
        file.lock_shared().unwrap();
        file.write_all(b"alive").unwrap();
        return nap();
    }
    let order = io::stdin().lines().next().unwrap().unwrap();
    let spawn = || {
        let mut child = process::Command::new(env::current_exe().unwrap());
        #[cfg(target_os = "linux")]
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
        child.arg(&order).spawn().unwrap();
        while fs::metadata(&order).map_or(0, |file| file.len()) == 0 {
            sleep(Duration::from_millis(1));
        }
    };
    match order.as_str() {
        "babble" => loop { _ = io::stdout().write_all(&[b'\n'; 1 << 16]) },
        "complain" => (0..2000).for_each(|_| io::stderr().write_all(&[b'e'; 1 << 16]).unwrap()),
        "touch-100" => drop(black_box(vec![1_u8; 100 << 20])),
        "touch-300" => drop(black_box(vec![1_u8; 300 << 20])),
        "reserve-300" => drop(black_box(Vec::<u8>::with_capacity(300 << 20))),
        "grow" => { for _ in 0..40 { black_box(vec![1_u8; 10 << 20]).leak(); } spin() }
        "panic" => panic!("no luck"),
        "abort" => process::abort(),
        "exit-3" => { println!("ok"); process::exit(3) }
        "spin" => spin(),
        "abandon" => spawn(),
        "linger" => { spawn(); nap() }
        _ => {}
    }
    println!("ok");"#;

fn unruly(id: &str, limits: &str, orders: &[&str]) -> Fixture {
    let fixture = Fixture::new(id);
    fixture.problem(id, limits, UNRULY);
    for order in orders {
        fixture.case(id, order, order, "ok");
    }
    fixture
}

#[track_caller]
pub fn eventually(what: &str, seconds: u32, condition: impl Fn() -> bool) {
    let wait = |_| {
        condition() || {
            sleep(Duration::from_millis(10));
            false
        }
    };
    assert!((0..100 * seconds).any(wait), "{what}");
}

#[track_caller]
fn assert_child_dies(fixture: &Fixture, order: &str) {
    let file = File::open(fixture.root.join(order)).expect("the child never started");
    eventually("the solution's child survived", 600, || file.try_lock().is_ok());
}

#[test]
#[ignore = "slow"]
fn each_excess_has_its_verdict() {
    let verdicts = [
        ("babble", "OLE"),
        ("complain", "AC"),
        ("touch-100", "AC"),
        ("touch-300", "MLE"),
        ("reserve-300", "AC"),
        ("grow", "MLE"),
        ("panic", "RE"),
        ("abort", "RE"),
        ("exit-3", "RE"),
        ("abandon", "AC"),
    ];
    let fixture = unruly("u_excess", LIMITS, &verdicts.map(|(order, _)| order));
    fixture.case("u_excess", "unread", &"1\n".repeat(20 << 20), "ok");
    let outcome = fixture.xtask("samples");
    for (order, verdict) in verdicts {
        outcome.gives(&format!("u_excess/{order}"), verdict);
    }
    outcome.fails().gives("u_excess/unread", "AC").says("no luck");
    assert!(outcome.stdout.len() < 10_000);
    assert_child_dies(&fixture, "abandon");

    let megabytes = |case: &str| -> f64 {
        let line = outcome.line(&format!("u_excess/{case}"));
        line.split_whitespace().nth(3).unwrap().parse().unwrap()
    };
    assert!((100.0..120.0).contains(&megabytes("touch-100")));
    let grown_ms: f64 =
        outcome.line("u_excess/grow").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(grown_ms < 20_000.0, "it is stopped for its memory, and not by the time limit");
    // By then the judge has held 64 MB of output, and it holds this case's 40 MB of input.
    assert!(megabytes("unread") < 20.0, "the judge's own memory must not count");
    std::fs::remove_dir_all(fixture.root).unwrap();
}

#[test]
#[ignore = "slow"]
fn nothing_survives_a_time_out() {
    let fixture = unruly("u_slow", &LIMITS.replace("20000", "500"), &["spin", "linger"]);
    fixture.xtask("samples").fails().gives("u_slow/spin", "TLE").gives("u_slow/linger", "TLE");
    assert_child_dies(&fixture, "linger");
}

/// Killing is harsher than Ctrl-C, and cannot be caught.
#[test]
fn nothing_survives_the_judge() {
    let fixture = unruly("u_orphan", LIMITS, &["linger"]);
    let mut judge = fixture.xtask_command("samples").stdout(Stdio::null()).spawn().unwrap();
    let has_started = || fixture.root.join("linger").metadata().is_ok_and(|file| file.len() > 0);
    eventually("the child never started", 600, has_started);
    assert!(File::open(fixture.root.join("linger")).unwrap().try_lock().is_err());
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_child_dies(&fixture, "linger");
}

#[test]
fn a_backtrace_does_not_turn_a_panic_into_too_much_memory() {
    let fixture = unruly("u_trace", &LIMITS.replace("256", "8"), &["panic"]);
    let outcome = Outcome::of(fixture.xtask_command("samples").env("RUST_BACKTRACE", "full"));
    assert!(!outcome.gives("u_trace/panic", "RE").text.contains("stack backtrace"));
}

/// Cargo prints the compiler's command line even if that system's library is not installed.
#[test]
fn programs_for_windows_are_linked_with_a_deep_stack() {
    let fixture = Fixture::temporary();
    fixture.write("Cargo.toml", crate::fixture::WORKSPACE).copy(".cargo/config.toml");
    fixture.problem("deep", LIMITS, "");
    for (system, flag) in [("msvc", "/STACK:268435456"), ("gnu", "-Wl,--stack,268435456")] {
        fixture.cargo(&format!("build -v --target x86_64-pc-windows-{system}")).says(flag);
    }
}
