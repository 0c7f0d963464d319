//! Leaves no process and no temporary file behind after Ctrl-C or SIGTERM.

use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has arrived, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// What an interruption must undo beyond processes and temporary folders.
pub static CLEAN_UP: OnceLock<fn()> = OnceLock::new();

/// Runs `work` as the whole of a `main`: an error is told, and an interruption is cleaned up after.
pub fn interruptible(work: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    for signal in [SIGINT, SIGTERM] {
        _ = signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
    }
    thread::spawn(|| {
        while SIGNAL.load(Ordering::SeqCst) == 0 {
            thread::sleep(Duration::from_millis(20));
        }
        super::end_descendants();
        CLEAN_UP.get().inspect(|clean_up| clean_up());
        plumbing::scratch::remove_all();
        _ = signal_hook::low_level::emulate_default_handler(SIGNAL.load(Ordering::SeqCst) as i32);
    });
    let result = work();
    hush();
    plumbing::console::finish(result)
}

/// Never returns after an interruption, whose victims are no failures to report.
pub fn hush() {
    while SIGNAL.load(Ordering::SeqCst) != 0 {
        thread::park();
    }
}
