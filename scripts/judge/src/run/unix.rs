//! Starts a program under a [supervisor](super::supervisor), and hears its report.

use std::io::Read;
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};

use super::supervisor::{ORDER_VARIABLE, Order, Reply};
pub use super::syscalls::confine as deepen_stack;
use super::{Exit, GRACE, Launch, Limits, TICK, syscalls};

/// A program and every process it starts.
pub struct Tree {
    /// The supervisor kills the tree when this closes, as it does however this process dies.
    lifeline: UnixStream,
}

impl Tree {
    pub fn spawn(launch: &Launch, stdin: Stdio, limits: Limits) -> Result<(Child, Self)> {
        let (lifeline, far_end) = UnixStream::pair()?;
        syscalls::set_inherited(&far_end, true);
        let order = Order { lifeline: far_end.as_raw_fd(), launch: launch.clone(), limits };
        let supervisor = Command::new(this_executable()?)
            // Should `main` be reached after all, an unknown flag stops it.
            .arg("--supervise")
            .env(ORDER_VARIABLE, serde_json::to_string(&order)?)
            // Out of Ctrl-C's reach, so that it lives to clean up.
            .process_group(0)
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        Ok((supervisor, Self { lifeline }))
    }

    pub fn stop(&self) {
        _ = self.lifeline.shutdown(Shutdown::Write);
    }

    pub fn wait(&self, supervisor: &mut Child) -> Result<Exit> {
        let supervisor_status = supervisor.wait()?;
        // The reply is whole by now, but a sibling may have inherited the far end and hold it open.
        self.lifeline.set_nonblocking(true)?;
        let mut reply = String::new();
        _ = (&self.lifeline).read_to_string(&mut reply);
        let reply: Reply = serde_json::from_str(&reply)
            .ok()
            .with_context(|| format!("the program's supervisor ended with {supervisor_status}"))?;
        let (status, usage, timed_out) = reply.map_err(|cause| anyhow!(cause))?;
        Ok(Exit { status: ExitStatus::from_raw(status), usage, timed_out })
    }
}

/// Ends every process that this one has started, politely at first.
pub fn end_descendants() {
    syscalls::adopt_orphans();
    let start = Instant::now();
    while syscalls::has_living_children() && start.elapsed() < GRACE {
        let end = if start.elapsed() < GRACE / 5 { syscalls::terminate } else { syscalls::kill };
        syscalls::children(std::process::id() as libc::pid_t)
            .into_iter()
            .for_each(|it| _ = end(it));
        thread::sleep(TICK);
    }
}

pub fn resident_bytes(child: &Child) -> Option<u64> {
    syscalls::resident_bytes(child.id() as libc::pid_t)
}

fn this_executable() -> std::io::Result<PathBuf> {
    // This link still works after a rebuild has replaced the file.
    let link = Path::new("/proc/self/exe");
    if link.exists() { Ok(link.to_owned()) } else { std::env::current_exe() }
}
