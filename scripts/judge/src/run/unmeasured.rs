//! Runs a program whose memory need not be exact, and so spares it the [supervisor](super::supervisor).
//!
//! A supervisor takes longer to start than a small input takes to solve.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use super::{Exit, Launch, Limits, Run, STDERR_KEPT, Stopwatch, TICK, Usage, syscalls};

/// A program closes its output only a moment before it can be reaped.
const MOMENT: Duration = Duration::from_micros(50);

pub fn run(launch: &Launch, input: File, limits: Limits) -> io::Result<Run> {
    let (mut command, mut said) = (launch.command(), tempfile::tempfile()?);
    command.stdin(input).stdout(Stdio::piped()).stderr(said.try_clone()?).process_group(0);
    // A hook in the child would make `spawn` copy this whole process.
    syscalls::set_inherited_limits(limits.memory_bytes);
    let mut child = command.spawn()?;
    let pid = child.id() as libc::pid_t;
    #[cfg(target_os = "linux")]
    syscalls::limit_cpu(pid, 10 * limits.wall);
    let (mut pipe, mut pause) = (child.stdout.take(), MOMENT);
    let mut stopwatch = Stopwatch::start(child.id(), limits.wall);
    let (mut stdout, mut buffer) = (Vec::new(), [0; 1 << 14]);
    let (mut timed_out, mut printed_too_much, mut peak, mut ending) = (false, false, None, None);
    let (status, cpu) = loop {
        match (&mut pipe, ending) {
            (None, Some(ending)) => break ending,
            (Some(open), _) if syscalls::is_readable_within(&*open, TICK) => {
                match open.read(&mut buffer) {
                    Ok(count @ 1..) => stdout.extend_from_slice(&buffer[..count]),
                    _ => pipe = None,
                }
            }
            (Some(_), _) => peak = peak.max(super::resident_bytes(&child)),
            (None, None) => {
                thread::sleep(pause);
                pause = TICK.min(2 * pause);
            }
        }
        timed_out |= stopwatch.has_run_out();
        printed_too_much |= said.metadata()?.len().max(stdout.len() as u64) > limits.output_bytes;
        if timed_out || printed_too_much || peak > Some(limits.memory_bytes) {
            syscalls::kill(-pid);
            pipe = None;
        }
        if ending.is_none() {
            ending = syscalls::try_reap(pid)?;
            // What it has started would hold the pipe open.
            ending.inspect(|_| _ = syscalls::kill(-pid));
        }
    };
    let (status, usage) = (ExitStatus::from_raw(status), Usage { cpu, memory_bytes: peak });
    let (exit, mut stderr) = (Exit { status, usage, timed_out }, Vec::new());
    said.seek(SeekFrom::Start(said.metadata()?.len().saturating_sub(STDERR_KEPT as u64)))?;
    said.read_to_end(&mut stderr)?;
    let stderr = String::from_utf8_lossy(&stderr).into_owned();
    Ok(Run { exit, limits, stdout, stderr, printed_too_much })
}
