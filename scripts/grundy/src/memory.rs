//! Refuses a table that cannot fit, before any work is done.

use anyhow::{Result, ensure};
use sysinfo::{MemoryRefreshKind, System};

/// Tables below this size are not worth asking the system about.
const SMALL: u128 = 16 << 20;

/// Returns `entries` as a length if that many entries of `bytes_each` fit in memory.
pub(crate) fn check(entries: u128, bytes_each: u64) -> Result<usize> {
    let needed = entries.saturating_mul(bytes_each.into());
    if needed > SMALL {
        let size = format!("the table needs {} of memory", human(needed));
        if let Some(available) = available() {
            ensure!(needed <= available, "{size}, and {} is available", human(available));
        }
        // Reserving touches no page, and notices a limit on this process alone.
        let reservable = |bytes| Vec::<u8>::new().try_reserve_exact(bytes).is_ok();
        ensure!(usize::try_from(needed).is_ok_and(reservable), "{size}, which the system refuses");
        ensure!(entries <= u32::MAX.into(), "{size}, and a table holds fewer than 2^32 values");
    }
    Ok(entries as usize)
}

fn available() -> Option<u128> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Some(system.available_memory().min(container).into()).filter(|&bytes| bytes > 0)
}

fn human(bytes: u128) -> String {
    let units = ["B", "KB", "MB", "GB", "TB", "PB", "EB"];
    let power = bytes.max(1).ilog10() as usize / 3;
    let Some(unit) = units.get(power) else { return "over 1000 EB".into() };
    format!("{:.1} {unit}", bytes as f64 / 1000_f64.powi(power as i32))
}
