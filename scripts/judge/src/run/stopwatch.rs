//! A clock that stands while a program waits for a processor, so that a busy machine fails nothing.

use std::fs;
use std::time::{Duration, Instant};

/// How often in one limit the processes are looked at.
const LOOKS: u32 = 20;
/// However busy the machine, a limit is stretched at most this many times.
const MOST_STRETCH: u32 = 30;

/// Counts the time in which a process and its descendants work or sleep. Only Linux tells that from
/// the time in which they wait their turn, so elsewhere this is an ordinary clock.
pub struct Stopwatch {
    process: u32,
    limit: Duration,
    counted: Duration,
    last_look: Instant,
    cpu_at_last_look: Option<Duration>,
}

impl Stopwatch {
    pub fn start(process: u32, limit: Duration) -> Self {
        let (counted, last_look) = (Duration::ZERO, Instant::now());
        Self { process, limit, counted, last_look, cpu_at_last_look: None }
    }

    pub fn has_run_out(&mut self) -> bool {
        let passed = self.last_look.elapsed();
        if passed >= self.limit / LOOKS {
            self.last_look = Instant::now();
            self.count(passed, Activity::of(self.process));
        }
        self.counted >= self.limit
    }

    fn count(&mut self, passed: Duration, Activity { cpu, wants_to_run }: Activity) {
        let worked = match self.cpu_at_last_look.replace(cpu) {
            Some(before) => cpu.saturating_sub(before),
            None => self.limit / LOOKS,
        };
        self.counted +=
            if wants_to_run { worked.clamp(passed / MOST_STRETCH, passed) } else { passed };
    }
}

/// What a process and its descendants are doing.
#[derive(Default)]
struct Activity {
    cpu: Duration,
    wants_to_run: bool,
}

impl Activity {
    fn of(process: u32) -> Self {
        let read =
            |path: String| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into();
        // The fields of a `stat` file from the state on. The name before them may hold anything.
        let stat = |folder: &str| {
            let text: String = read(format!("{folder}/stat"));
            text.rsplit_once(") ").unwrap_or_default().1.to_owned()
        };
        let (mut all, mut pending) = (Self::default(), vec![process.to_string()]);
        while let Some(process) = pending.pop() {
            // User and system time, its own and its ended children's, in hundredths of a second.
            let fields = stat(&format!("/proc/{process}"));
            let ticks = fields.split(' ').skip(11).take(4).flat_map(str::parse::<u64>);
            all.cpu += Duration::from_millis(10 * ticks.sum::<u64>());
            for thread in
                fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten()
            {
                let folder = thread.path().display().to_string();
                all.wants_to_run |= stat(&folder).starts_with(['R', 'D']);
                pending.extend(
                    read(format!("{folder}/children")).split_whitespace().map(String::from),
                );
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After how many looks, a second apart, a limit of 20 s is over.
    fn seconds_allowed(cpu_ms_each_second: u64, wants_to_run: bool) -> u64 {
        let mut watch = Stopwatch::start(0, Duration::from_secs(20));
        let is_over = |second: &u64| {
            let cpu = Duration::from_millis(second * cpu_ms_each_second);
            watch.count(Duration::from_secs(1), Activity { cpu, wants_to_run });
            watch.counted >= watch.limit
        };
        (1..).find(is_over).unwrap()
    }

    #[test]
    fn work_and_sleep_count_and_waiting_for_a_processor_does_not() {
        assert_eq!(seconds_allowed(1000, true), 20);
        assert_eq!(seconds_allowed(4000, true), 20);
        assert_eq!(seconds_allowed(0, false), 20);
        assert_eq!(seconds_allowed(200, true), 96);
        assert!(seconds_allowed(0, true) <= 600);
    }
}
