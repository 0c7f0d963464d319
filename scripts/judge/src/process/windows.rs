//! Runs a program in a job object, which holds every process it starts and dies with this one.
#![allow(unsafe_code)]

use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{io, ptr, thread};

use anyhow::{Result, bail};
use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, WaitForSingleObject};

use super::{Exit, Launch, Limits, TICK, Usage};

// The standard library keeps the handle of a child's thread to itself, so `ResumeThread` is out.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// A program and every process it starts.
pub struct Tree {
    job: Arc<Job>,
    /// Set once the watching thread has seen the end.
    timed_out: Arc<OnceLock<bool>>,
}

impl Tree {
    pub fn spawn(launch: &Launch, stdin: Stdio, limits: Limits) -> Result<(Child, Self)> {
        let job = Arc::new(Job::new()?);
        // Suspended, so that it starts nothing before it is in the job.
        let mut child = launch
            .command()
            .creation_flags(CREATE_SUSPENDED)
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        // SAFETY: both handles are open.
        let started = unsafe {
            AssignProcessToJobObject(job.0.as_raw_handle(), child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) >= 0
        };
        if !started {
            let cause = io::Error::last_os_error();
            _ = child.kill();
            bail!("cannot start it in a job object: {cause}");
        }
        let process = child.as_handle().try_clone_to_owned()?;
        let tree = Self { job: Arc::clone(&job), timed_out: Arc::default() };
        let timed_out = Arc::clone(&tree.timed_out);
        thread::spawn(move || timed_out.set(watch(&job, &process, limits)));
        Ok((child, tree))
    }

    pub fn stop(&self) {
        self.job.kill();
    }

    pub fn wait(&self, child: &mut Child) -> Result<Exit> {
        let status = child.wait()?;
        let timed_out = *self.timed_out.wait();
        let usage = Usage { cpu: self.job.cpu_time()?, memory_bytes: peak_memory(child) };
        Ok(Exit { status, usage, timed_out })
    }
}

/// Ctrl-C reaches every process of a console, and jobs die with this one.
pub fn end_descendants() {}

/// The linker has fixed the stack.
pub fn deepen_stack(_: &mut Command, _bytes: u64) {}

pub fn resident_bytes(child: &Child) -> Option<u64> {
    peak_memory(child)
}

/// Kills the job when `process` ends or passes a limit. Returns whether time ran out.
fn watch(job: &Job, process: &OwnedHandle, limits: Limits) -> bool {
    let start = Instant::now();
    let mut timed_out = false;
    let tick = TICK.as_millis() as u32;
    // SAFETY: the handle is open.
    while unsafe { WaitForSingleObject(process.as_raw_handle(), tick) } == WAIT_TIMEOUT {
        timed_out = start.elapsed() > limits.wall;
        if timed_out || peak_memory(process) > Some(limits.memory_bytes) {
            break;
        }
    }
    job.kill();
    timed_out
}

fn peak_memory(process: &impl AsRawHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` is `size` bytes long.
    let known = unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    (known != 0).then_some(counters.PeakWorkingSetSize as u64)
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        rules.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
        // SAFETY: null asks for the defaults, the new handle is ours alone, and `rules` is the
        // struct of that class and size.
        unsafe {
            let handle = CreateJobObjectW(ptr::null(), ptr::null());
            succeeded(!handle.is_null())?;
            let job = Self(OwnedHandle::from_raw_handle(handle));
            succeeded(
                SetInformationJobObject(handle, class, (&raw const rules).cast(), size) != 0,
            )?;
            Ok(job)
        }
    }

    fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    fn cpu_time(&self) -> io::Result<Duration> {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&used) as u32);
        let (job, buffer) = (self.0.as_raw_handle(), (&raw mut used).cast());
        // SAFETY: the handle is open, and `used` is the struct of that class and size.
        let known = unsafe { QueryInformationJobObject(job, class, buffer, size, ptr::null_mut()) };
        succeeded(known != 0)?;
        Ok(Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime) as u64))
    }
}

fn succeeded(success: bool) -> io::Result<()> {
    if success { Ok(()) } else { Err(io::Error::last_os_error()) }
}
