//! A small process that stands between the judge and one run of a program.
//!
//! It has three reasons to exist. Linux counts the memory of the parent into a child's peak, so
//! the parent must be small. It outlives a judge that is interrupted, and cleans up. And on Linux
//! it adopts the program's orphans, so even one that left the process group is found and killed.
//!
//! The supervisor is a fresh copy of whatever executable links this crate, diverted before `main`.
//! That way tools and test harnesses alike have one, and there is no second binary to find.

use std::env;
use std::io::{self, Write};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::{Limits, TICK, Usage, syscalls};

pub const ORDER_VARIABLE: &str = "JUDGE_SUPERVISOR_ORDER";
pub const PROGRAM_VARIABLE: &str = "JUDGE_SUPERVISOR_PROGRAM";

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub lifeline: RawFd,
    pub limits: Limits,
}

/// The raw wait status, the usage, and whether time ran out.
type Ending = (i32, Usage, bool);
pub type Reply = Result<Ending, String>;

// The loader calls the functions in this section before `main`.
#[used]
#[allow(unsafe_code)]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = supervise_if_ordered;

extern "C" fn supervise_if_ordered() {
    let (Ok(order), Some(program)) = (env::var(ORDER_VARIABLE), env::var_os(PROGRAM_VARIABLE))
    else {
        return;
    };
    let Ok(order) = serde_json::from_str::<Order>(&order) else { return };
    #[allow(unsafe_code)]
    // SAFETY: the parent left this descriptor open for us, and nothing else here knows of it.
    let mut lifeline = unsafe { UnixStream::from_raw_fd(order.lifeline) };
    syscalls::set_inherited(&lifeline, false);
    let reply: Reply = supervise(program.as_ref(), order.limits, &lifeline)
        .map_err(|error| format!("cannot run {}: {error}", program.display()));
    _ = lifeline.write_all(&serde_json::to_vec(&reply).unwrap_or_default());
    std::process::exit(0)
}

fn supervise(program: &Path, limits: Limits, lifeline: &UnixStream) -> io::Result<Ending> {
    syscalls::adopt_orphans();
    syscalls::wake_when_a_child_ends();
    let mut command = Command::new(program);
    command.env_remove(ORDER_VARIABLE).env_remove(PROGRAM_VARIABLE).process_group(0);
    syscalls::confine(&mut command, limits.memory_bytes);
    let pid = command.spawn()?.id() as libc::pid_t;

    let start = Instant::now();
    let mut timed_out = false;
    let (status, usage) = loop {
        if let Some(ending) = syscalls::try_reap(pid)? {
            break ending;
        }
        let told_to_stop = syscalls::is_closed_within(lifeline, TICK);
        timed_out |= start.elapsed() > limits.wall;
        let too_large = syscalls::resident_bytes(pid) > Some(limits.memory_bytes);
        if told_to_stop || timed_out || too_large {
            kill_with_descendants(pid);
        }
    };

    syscalls::kill(-pid);
    while syscalls::has_living_children() {
        let me = std::process::id() as libc::pid_t;
        let orphans = syscalls::children(me);
        if orphans.into_iter().filter(|&orphan| kill_with_descendants(orphan)).count() == 0 {
            break;
        }
    }
    Ok((status, usage, timed_out))
}

/// Returns whether the system let us kill `pid`.
fn kill_with_descendants(pid: libc::pid_t) -> bool {
    // Where orphans are adopted, they come to us one generation at a time and need no search.
    let children = if cfg!(target_os = "linux") { Vec::new() } else { syscalls::children(pid) };
    let killed = syscalls::kill(pid);
    for child in children {
        kill_with_descendants(child);
    }
    killed
}
