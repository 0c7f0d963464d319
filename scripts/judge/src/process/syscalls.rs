//! Safe wrappers for the Unix calls that the standard library lacks.
#![allow(unsafe_code)]

use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{io, mem, ptr};

use libc::pid_t;
pub use platform::{children, resident_bytes};

use super::Usage;

pub fn set_inherited(file: &impl AsRawFd, inherited: bool) {
    let flags = if inherited { 0 } else { libc::FD_CLOEXEC };
    // SAFETY: this only sets a flag on a descriptor that `file` keeps open.
    unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFD, flags) };
}

/// Makes this process the parent of its orphaned descendants, where the system can.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Lets the end of a child cut [`is_closed_within`] short.
pub fn wake_when_a_child_ends() {
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: a handler that does nothing is safe at any moment.
    unsafe { libc::signal(libc::SIGCHLD, do_nothing as *const () as libc::sighandler_t) };
}

/// Gives the command a deep stack, as most judges do, and no core dump.
///
/// The hook also makes `spawn` use fork, not vfork, whose child would inherit our peak memory.
pub fn confine(command: &mut Command, stack_bytes: u64) {
    // SAFETY: between fork and exec, the hook makes only plain system calls on its own locals.
    unsafe {
        command.pre_exec(move || {
            let mut stack: libc::rlimit = mem::zeroed();
            libc::getrlimit(libc::RLIMIT_STACK, &mut stack);
            stack.rlim_cur = stack.rlim_max.min(stack_bytes.clamp(8 << 20, 1 << 30) as _);
            libc::setrlimit(libc::RLIMIT_STACK, &stack);
            libc::setrlimit(libc::RLIMIT_CORE, &mem::zeroed());
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
}

/// Waits at most `patience` for the other end to close a socket that it never writes to.
pub fn is_closed_within(socket: &impl AsRawFd, patience: Duration) -> bool {
    let mut watched = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`, and the count is one.
    unsafe { libc::poll(&mut watched, 1, patience.as_millis() as libc::c_int) > 0 }
}

/// The wait status and usage of the child `pid`, if it has ended.
pub fn try_reap(pid: pid_t) -> io::Result<Option<(i32, Usage)>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both pointers are to live locals.
    let (reaped, used) = unsafe {
        let mut used: libc::rusage = mem::zeroed();
        (libc::wait4(pid, &mut status, libc::WNOHANG, &mut used), used)
    };
    if reaped < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as _, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let usage = Usage {
        cpu: duration(used.ru_utime) + duration(used.ru_stime),
        memory_bytes: (used.ru_maxrss > 0).then_some(used.ru_maxrss as u64 * unit),
    };
    Ok((reaped == pid).then_some((status, usage)))
}

/// Reaps the children that have ended, and tells whether any other is left.
pub fn has_living_children() -> bool {
    loop {
        // SAFETY: `waitpid` accepts a null status pointer.
        let reaped = unsafe { libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) };
        if reaped <= 0 {
            return reaped == 0;
        }
    }
}

/// Kills a process, or the group `-pid`. Returns whether that was allowed.
pub fn kill(pid: pid_t) -> bool {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(pid, libc::SIGKILL) == 0 }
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
