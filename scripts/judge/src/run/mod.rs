//! Runs a program under limits, measures it, and leaves none of its processes behind.

pub mod cores;
mod files;
pub mod interrupt;
mod program;
mod stopwatch;
#[cfg(unix)]
mod supervisor;
#[cfg(unix)]
mod syscalls;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(unix)]
mod unmeasured;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use catalog::Problem;
use serde::{Deserialize, Serialize};

pub use files::Files;
pub use program::Program;
pub use stopwatch::Stopwatch;
#[cfg(target_os = "linux")]
pub use syscalls::OneProcessor;
pub use system::{deepen_stack, end_descendants, resident_bytes};

pub const MB: u64 = 1 << 20;
/// How often a running program is held against its limits.
const TICK: Duration = Duration::from_millis(10);
/// How long a pipe may stay open after the end, should a stray process still hold it.
const GRACE: Duration = Duration::from_secs(5);
/// Enough for the longest Java stack trace, which names the cause at its top.
const STDERR_KEPT: usize = 256 << 10;

/// macOS raises a stack to 64 MB at most, unless the linker is asked for more.
pub const APPLE_STACK_FLAG: Option<&str> =
    if cfg!(target_os = "macos") { Some("-Wl,-stack_size,0x10000000") } else { None };

/// Variables that would give a program what no judge does: output that needs no flushing, a deeper
/// stack, no assertions, another judge's name. And a backtrace can take more memory than the limit.
const UNFAIR_VARIABLES: &str = "\
    PYTHONUNBUFFERED PYTHONOPTIMIZE PYTHONINTMAXSTRDIGITS PYTHONHASHSEED PYTHONIOENCODING \
    PYTHONINSPECT PYTHONWARNINGS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS NODE_OPTIONS \
    RUST_MIN_STACK RUST_BACKTRACE _STDBUF_O ATCODER";

/// How to start a program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Where it starts, if not in the current folder.
    pub folder: Option<OsString>,
    /// Variables that are set to 1.
    pub variables: Vec<String>,
    /// Whether its memory must be exact. If not, it is looked at now and then, to end a runaway.
    pub is_measured: bool,
}

impl Launch {
    pub fn of(executable: &Path) -> Self {
        Self {
            program: executable.into(),
            arguments: Vec::new(),
            folder: None,
            variables: Vec::new(),
            is_measured: true,
        }
    }

    /// A line for the system's shell.
    pub fn shell(line: &str) -> Self {
        let (shell, arguments) = match cfg!(windows) {
            true => ("cmd", vec![format!("/S /C \"{line}\"").into()]),
            false => ("sh", vec!["-c".into(), line.into()]),
        };
        Self { arguments, ..Self::of(Path::new(shell)) }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        for argument in &self.arguments {
            // `cmd` does not understand the usual way to escape a quote.
            #[cfg(windows)]
            if self.program == "cmd" {
                std::os::windows::process::CommandExt::raw_arg(&mut command, argument);
                continue;
            }
            command.arg(argument);
        }
        UNFAIR_VARIABLES.split_whitespace().for_each(|name| _ = command.env_remove(name));
        command.envs(self.variables.iter().map(|name| (name, "1")));
        // No judge writes a decimal comma.
        command.env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu: Duration,
    /// By a [`Stopwatch`].
    pub wall: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// The judge's limits. CPU time decides, so a busy machine fails no fast program.
    pub fn of(problem: &Problem) -> Self {
        Self {
            cpu: problem.time_limit(),
            wall: 2 * problem.time_limit() + Duration::from_millis(500),
            memory_bytes: problem.memory_limit_mb * MB,
            output_bytes: 64 * MB,
        }
    }

    /// For tests, which are not timed: the clock only ends a hang.
    pub fn untimed(self) -> Self {
        let guard = (5 * self.cpu).max(Duration::from_secs(10));
        // The clock runs a little longer, so that an endless loop is told from a wait.
        Self { cpu: guard, wall: guard.mul_f64(1.1), ..self }
    }

    /// For a slow or a large runtime.
    pub fn stretched(self, time_factor: f64, memory_factor: f64) -> Self {
        Self {
            cpu: self.cpu.mul_f64(time_factor),
            wall: self.wall.mul_f64(time_factor.max(1.0)),
            memory_bytes: (self.memory_bytes as f64 * memory_factor) as u64,
            ..self
        }
    }

    pub fn times(self, scale: u32) -> Self {
        Self {
            cpu: self.cpu * scale,
            wall: self.wall * scale,
            memory_bytes: self.memory_bytes.saturating_mul(scale.into()),
            output_bytes: self.output_bytes * u64::from(scale),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    /// Peak resident memory, where the system tells it.
    pub memory_bytes: Option<u64>,
}

/// How a program ended.
#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
    /// Whether it was killed at the wall-clock limit.
    pub timed_out: bool,
}

#[derive(Debug)]
pub struct Run {
    pub exit: Exit,
    pub limits: Limits,
    pub stdout: Vec<u8>,
    /// Only the end of it, where a panic's message is.
    pub stderr: String,
    pub printed_too_much: bool,
}

/// Runs `program` on `input`, which it gets as a file, as on a judge.
pub fn run(program: &Launch, input: &[u8], limits: Limits) -> Result<Run> {
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    file.write_all(input).and_then(|()| file.rewind()).context("cannot store the input")?;
    #[cfg(unix)]
    if !program.is_measured {
        return unmeasured::run(program, file, limits)
            .with_context(|| format!("cannot run {}", program.program.display()));
    }
    Running::start(program, file.into(), limits)?.finish()
}

/// A started program, whose output is drained as it comes so that it never blocks on a pipe.
pub struct Running {
    child: Child,
    tree: Arc<system::Tree>,
    limits: Limits,
    /// How long to wait for each piece of output.
    patience: Duration,
    has_fallen_silent: bool,
    stdout: Receiver<Vec<u8>>,
    stdout_bytes: u64,
    stderr: Receiver<Vec<u8>>,
}

impl Running {
    /// The clock times each reply and not the whole, since on some machines the pipes alone take
    /// seconds for 10^5 exchanges.
    pub fn start_dialogue(program: &Launch, limits: Limits) -> Result<Self> {
        let running =
            Self::start(program, Stdio::piped(), Limits { wall: 10 * limits.wall, ..limits })?;
        Ok(Self { limits, patience: limits.wall, ..running })
    }

    fn start(program: &Launch, stdin: Stdio, limits: Limits) -> Result<Self> {
        let (mut child, tree) = system::Tree::spawn(program, stdin, limits)
            .with_context(|| format!("cannot run {}", program.program.display()))?;
        let tree = Arc::new(tree);

        let (pipe, stopper) = (child.stdout.take().expect("stdout is piped"), Arc::clone(&tree));
        let (chunks, stdout) = mpsc::channel();
        thread::spawn(move || {
            let mut allowed = pipe.take(limits.output_bytes + 1);
            drain(&mut allowed, |chunk| _ = chunks.send(chunk.to_vec()));
            if allowed.limit() == 0 {
                stopper.stop();
            }
        });

        let pipe = child.stderr.take().expect("stderr is piped");
        let (result, stderr) = mpsc::channel();
        thread::spawn(move || {
            let mut end = Vec::new();
            drain(pipe, |chunk| {
                end.extend_from_slice(chunk);
                if end.len() > 2 * STDERR_KEPT {
                    end.drain(..STDERR_KEPT);
                }
            });
            _ = result.send(end);
        });

        let (patience, has_fallen_silent) = (GRACE, false);
        Ok(Self {
            child,
            tree,
            limits,
            patience,
            has_fallen_silent,
            stdout,
            stdout_bytes: 0,
            stderr,
        })
    }

    pub fn take_stdin(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// Waits for more output, and calls `meanwhile` now and then. `None` means that no more will come.
    pub fn read(&mut self, mut meanwhile: impl FnMut()) -> Option<Vec<u8>> {
        let mut waited = Stopwatch::start(self.child.id(), self.patience);
        loop {
            match self.stdout.recv_timeout(TICK) {
                Ok(chunk) => {
                    self.stdout_bytes += chunk.len() as u64;
                    return Some(chunk);
                }
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) if waited.has_run_out() => break,
                Err(RecvTimeoutError::Timeout) => meanwhile(),
            }
        }
        self.has_fallen_silent = true;
        self.stop();
        None
    }

    pub fn stop(&self) {
        self.tree.stop();
    }

    /// Waits for the end. The run's `stdout` is what [`Self::read`] has not yet given.
    pub fn finish(mut self) -> Result<Run> {
        let mut exit = self.tree.wait(&mut self.child)?;
        exit.timed_out |= self.has_fallen_silent;
        self.patience = GRACE;
        let mut stdout = Vec::new();
        while let Some(chunk) = self.read(|| ()) {
            stdout.extend_from_slice(&chunk);
        }
        let stderr = self.stderr.recv_timeout(GRACE).unwrap_or_default();
        Ok(Run {
            exit,
            limits: self.limits,
            stdout,
            stderr: String::from_utf8_lossy(&stderr).into_owned(),
            printed_too_much: self.stdout_bytes > self.limits.output_bytes,
        })
    }
}

fn drain(mut pipe: impl io::Read, mut consume: impl FnMut(&[u8])) {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match pipe.read(&mut buffer) {
            Ok(count) if count > 0 => consume(&buffer[..count]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
