//! The verbs: their flags and their output.

pub mod period;
pub mod play;
mod plot;
pub mod solve;
pub mod table;

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use grundy::Progress;
use indicatif::{ProgressBar, ProgressStyle};

/// A run shorter than this shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// Writes one line to stderr.
pub fn tell(message: &str) {
    plumbing::console::tell(message.replace(char::is_control, " "));
}

/// Runs `work`, with a progress bar if it takes a while and stderr is a terminal.
fn with_progress<T>(work: impl FnOnce(Progress) -> T) -> T {
    let started = Instant::now();
    let bar = OnceCell::new();
    let result = work(&|done, total| {
        if started.elapsed() >= QUIET_TIME {
            let bar = bar.get_or_init(|| {
                let style =
                    ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed_precise}");
                let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
                bar.enable_steady_tick(Duration::from_millis(200));
                bar
            });
            bar.set_length(total);
            bar.set_position(done);
        }
    });
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}
