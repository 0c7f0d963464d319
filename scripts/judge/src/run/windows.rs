//! Runs a program in a job object, which holds every process it starts and dies with this one.
#![allow(unsafe_code)]

use std::collections::HashMap;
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
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ, WaitForSingleObject,
};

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
    watched: Arc<OnceLock<Watched>>,
}

#[derive(Clone, Copy)]
struct Watched {
    timed_out: bool,
    /// Of the largest process, which under a shell or a launcher is not the first.
    memory_bytes: Option<u64>,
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
        let tree = Self { job: Arc::clone(&job), watched: Arc::default() };
        let watched = Arc::clone(&tree.watched);
        thread::spawn(move || watched.set(watch(&job, &process, limits)));
        Ok((child, tree))
    }

    pub fn stop(&self) {
        self.job.kill();
    }

    pub fn wait(&self, child: &mut Child) -> Result<Exit> {
        let status = child.wait()?;
        let Watched { timed_out, memory_bytes } = *self.watched.wait();
        let usage = Usage { cpu: self.job.cpu_time()?, memory_bytes };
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

/// Kills the job when `process` ends or a limit is passed.
fn watch(job: &Job, process: &OwnedHandle, limits: Limits) -> Watched {
    let (start, tick) = (Instant::now(), TICK.as_millis() as u32);
    // An open handle tells a process's peak even after its end.
    let (mut members, mut memory_bytes) = (HashMap::new(), None);
    loop {
        // SAFETY: the handle is open.
        let runs = unsafe { WaitForSingleObject(process.as_raw_handle(), tick) } == WAIT_TIMEOUT;
        for id in job.process_ids() {
            members.entry(id).or_insert_with(|| open_process(id));
        }
        let peaks = members.values().flatten().chain([process]).filter_map(peak_memory);
        memory_bytes = memory_bytes.max(peaks.max());
        let timed_out = runs && start.elapsed() > limits.wall;
        if !runs || timed_out || memory_bytes > Some(limits.memory_bytes) {
            job.kill();
            return Watched { timed_out, memory_bytes };
        }
    }
}

fn open_process(id: u32) -> Option<OwnedHandle> {
    // SAFETY: a handle that is not null is new, and ours alone.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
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

    /// At most 64 of them.
    fn process_ids(&self) -> Vec<u32> {
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; 64],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; 64] };
        let (class, size) = (JobObjectBasicProcessIdList, size_of_val(&list) as u32);
        let (job, buffer) = (self.0.as_raw_handle(), (&raw mut list).cast());
        // SAFETY: the handle is open, and `list` is the struct of that class and size.
        unsafe { QueryInformationJobObject(job, class, buffer, size, ptr::null_mut()) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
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
