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

use serde::{Deserialize, Serialize};

use super::{Launch, Limits, Stopwatch, TICK, Usage, syscalls};

pub const ORDER_VARIABLE: &str = "JUDGE_SUPERVISOR_ORDER";
/// Finding a program's descendants is slow, so their memory is looked at only this often.
const TICKS_BETWEEN_CENSUSES: u32 = 10;

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub lifeline: RawFd,
    pub launch: Launch,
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
    let Ok(order) = env::var(ORDER_VARIABLE) else { return };
    let Ok(order) = serde_json::from_str::<Order>(&order) else { return };
    #[allow(unsafe_code)]
    // SAFETY: the parent left this descriptor open for us, and nothing else here knows of it.
    let mut lifeline = unsafe { UnixStream::from_raw_fd(order.lifeline) };
    syscalls::set_inherited(&lifeline, false);
    let reply: Reply = supervise(&order.launch, order.limits, &lifeline)
        .map_err(|error| format!("cannot run {}: {error}", order.launch.program.display()));
    _ = lifeline.write_all(&serde_json::to_vec(&reply).unwrap_or_default());
    std::process::exit(0)
}

fn supervise(launch: &Launch, limits: Limits, lifeline: &UnixStream) -> io::Result<Ending> {
    syscalls::adopt_orphans();
    syscalls::wake_when_a_child_ends();
    let mut command = launch.command();
    command.env_remove(ORDER_VARIABLE).process_group(0);
    syscalls::confine(&mut command, limits.memory_bytes);
    let pid = command.spawn()?.id() as libc::pid_t;

    let mut stopwatch = Stopwatch::start(pid as u32, limits.wall);
    let (mut timed_out, mut ticks, mut peak) = (false, 0, None);
    let status = loop {
        if let Some((status, _)) = syscalls::try_reap(pid)? {
            break status;
        }
        let told_to_stop = syscalls::is_readable_within(lifeline, TICK);
        timed_out |= stopwatch.has_run_out();
        ticks += 1;
        peak = peak.max(syscalls::resident_bytes(pid));
        if ticks % TICKS_BETWEEN_CENSUSES == 0 {
            peak = peak.max(largest_descendant(pid));
        }
        if told_to_stop || timed_out || peak > Some(limits.memory_bytes) {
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
    let usage = syscalls::usage_of_children();
    Ok((status, Usage { memory_bytes: usage.memory_bytes.max(peak), ..usage }, timed_out))
}

fn largest_descendant(pid: libc::pid_t) -> Option<u64> {
    let bytes = |child| syscalls::resident_bytes(child).max(largest_descendant(child));
    syscalls::children(pid).into_iter().filter_map(bytes).max()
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
