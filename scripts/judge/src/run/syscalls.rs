//! The Unix calls that a supervisor needs and the standard library lacks.
#![allow(unsafe_code)]

use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{io, mem};

use libc::pid_t;
pub use platform::{children, resident_bytes};
use rustix::event::{self, PollFd, PollFlags};
use rustix::io::FdFlags;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::Usage;

pub fn set_inherited(file: impl AsFd, inherited: bool) {
    _ = rustix::io::fcntl_setfd(file, if inherited { FdFlags::empty() } else { FdFlags::CLOEXEC });
}

/// Makes this process the parent of its orphaned descendants, where the system can.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Lets the end of a child cut [`is_readable_within`] short.
pub fn wake_when_a_child_ends() {
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: a handler that does nothing is safe at any moment.
    unsafe { libc::signal(libc::SIGCHLD, do_nothing as *const () as libc::sighandler_t) };
}

/// Gives the command a deep stack, as most judges do, and no core dump.
///
/// The hook also makes `spawn` use fork, not vfork, whose child would inherit our peak memory.
pub fn confine(command: &mut Command, stack_bytes: u64) {
    let hook = move || {
        set_inherited_limits(stack_bytes);
        #[cfg(target_os = "linux")]
        let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
        Ok(())
    };
    // SAFETY: between fork and exec, the hook makes only plain system calls.
    unsafe { command.pre_exec(hook) };
}

/// As [`confine`], for this process and so for all that it starts.
pub fn set_inherited_limits(stack_bytes: u64) {
    let wanted = stack_bytes.clamp(8 << 20, 1 << 30);
    let maximum = process::getrlimit(Resource::Stack).maximum;
    // The first of these takes effect only for a user who may raise the maximum.
    _ = [wanted, wanted.min(maximum.unwrap_or(wanted))].into_iter().any(|bytes| {
        let maximum = maximum.map(|maximum| maximum.max(bytes));
        process::setrlimit(Resource::Stack, Rlimit { current: Some(bytes), maximum }).is_ok()
    });
    _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

/// Has the system end `pid` after this much CPU time, should nobody be left to do it.
#[cfg(target_os = "linux")]
pub fn limit_cpu(pid: pid_t, time: Duration) {
    let seconds = Some(time.as_secs() + 1);
    _ = process::prlimit(
        Pid::from_raw(pid),
        Resource::Cpu,
        Rlimit { current: seconds, maximum: seconds },
    );
}

/// While it lasts, this thread and all that it starts stay on one processor.
#[cfg(target_os = "linux")]
pub struct OneProcessor(libc::cpu_set_t);

#[cfg(target_os = "linux")]
impl OneProcessor {
    pub fn keep() -> Option<Self> {
        // SAFETY: a set is plain bits, each call gets its true size, and `CPU_SET` checks its index.
        unsafe {
            let [mut before, mut one]: [libc::cpu_set_t; 2] = mem::zeroed();
            let here = usize::try_from(libc::sched_getcpu()).ok()?;
            (libc::sched_getaffinity(0, size_of_val(&before), &mut before) == 0).then(|| {
                libc::CPU_SET(here, &mut one);
                libc::sched_setaffinity(0, size_of_val(&one), &one);
                Self(before)
            })
        }
    }
}

#[cfg(target_os = "linux")]
impl Drop for OneProcessor {
    fn drop(&mut self) {
        // SAFETY: the call gets the set's true size.
        unsafe { libc::sched_setaffinity(0, size_of_val(&self.0), &self.0) };
    }
}

/// Waits at most `patience` for the other end to write or to close.
pub fn is_readable_within(socket: impl AsFd, patience: Duration) -> bool {
    let watched = &mut [PollFd::new(&socket, PollFlags::IN)];
    event::poll(watched, patience.try_into().ok().as_ref()).is_ok_and(|ready| ready > 0)
}

/// The wait status and the CPU time of the child `pid`, if it has ended.
pub fn try_reap(pid: pid_t) -> io::Result<Option<(i32, Duration)>> {
    // SAFETY: `rusage` is plain numbers.
    let (mut status, mut used) = (0, unsafe { mem::zeroed() });
    // SAFETY: the pointers are to live locals.
    match unsafe { libc::wait4(pid, &mut status, libc::WNOHANG, &mut used) } {
        -1 => Err(io::Error::last_os_error()),
        reaped => Ok((reaped == pid).then(|| (status, cpu_time(&used)))),
    }
}

fn cpu_time(used: &libc::rusage) -> Duration {
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as _, time.tv_usec as u32 * 1000);
    duration(used.ru_utime) + duration(used.ru_stime)
}

/// The time of all reaped children together, and the memory of the largest. That takes in the
/// command of a shell that was killed, which comes to us as an orphan.
pub fn usage_of_children() -> Usage {
    // SAFETY: `rusage` is plain numbers, and the pointer is to a live local.
    let used = unsafe {
        let mut used: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut used);
        used
    };
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Usage {
        cpu: cpu_time(&used),
        memory_bytes: (used.ru_maxrss > 0).then_some(used.ru_maxrss as u64 * unit),
    }
}

/// Reaps the children that have ended, and tells whether any other is left.
pub fn has_living_children() -> bool {
    loop {
        match process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            none_has_ended => return none_has_ended.is_ok(),
        }
    }
}

/// Kills a process, or the group `-pid`. Returns whether that was allowed.
pub fn kill(pid: pid_t) -> bool {
    let kill = if pid < 0 { process::kill_process_group } else { process::kill_process };
    Pid::from_raw(pid.abs()).is_some_and(|pid| kill(pid, Signal::KILL).is_ok())
}

/// Asks a process to end, which lets a compiler remove its temporary files.
pub fn terminate(pid: pid_t) -> bool {
    Pid::from_raw(pid).is_some_and(|pid| process::kill_process(pid, Signal::TERM).is_ok())
}

/// Without `/proc`, these find nothing.
#[cfg(not(target_os = "macos"))]
mod platform {
    use std::fs;

    use libc::pid_t;

    pub fn children(parent: pid_t) -> Vec<pid_t> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        pids.filter(|&pid| status_field(pid, "PPid:") == Some(parent as u64)).collect()
    }

    pub fn resident_bytes(pid: pid_t) -> Option<u64> {
        Some(status_field(pid, "VmRSS:")? * 1024)
    }

    fn status_field(pid: pid_t, name: &str) -> Option<u64> {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let value = status.lines().find_map(|line| line.strip_prefix(name))?;
        value.split_whitespace().next()?.parse().ok()
    }
}

#[cfg(target_os = "macos")]
mod platform {
    use libc::pid_t;

    pub fn children(parent: pid_t) -> Vec<pid_t> {
        let mut pids: Vec<pid_t> = vec![0; 4096];
        let size = size_of_val(&pids[..]) as libc::c_int;
        // SAFETY: the buffer is `size` bytes long.
        unsafe { libc::proc_listchildpids(parent, pids.as_mut_ptr().cast(), size) };
        pids.retain(|&pid| pid > 0);
        pids
    }

    pub fn resident_bytes(pid: pid_t) -> Option<u64> {
        let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
        // SAFETY: the struct is plain numbers, and `size` bytes long.
        unsafe {
            let mut task: libc::proc_taskinfo = std::mem::zeroed();
            let buffer = (&raw mut task).cast();
            let written = libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, buffer, size);
            (written == size).then_some(task.pti_resident_size)
        }
    }
}
