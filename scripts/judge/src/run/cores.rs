//! Spreads runs over all processors.

use std::collections::HashMap;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;

/// As deep as a suite's brute force may recurse.
pub const DEEP_STACK: usize = 256 << 20;

/// Does `work` on several items at once, and gives `take` the results in the items' order.
/// After an error from `take`, only the items that are under way are finished.
pub fn in_order<Item, Done: Send>(
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let items = Mutex::new(items.enumerate().fuse());
    let next = || items.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (sender, work) = (sender.clone(), &work);
            thread::Builder::new().stack_size(DEEP_STACK).spawn_scoped(scope, move || {
                while let Some((number, item)) = next()
                    && sender.send((number, work(item))).is_ok()
                {}
            })?;
        }
        drop(sender);
        let (mut early, mut due) = (HashMap::new(), 0);
        for (number, done) in results {
            super::interrupt::hush();
            early.insert(number, done);
            while let Some(done) = early.remove(&due) {
                take(done)?;
                due += 1;
            }
        }
        Ok(())
    })
}
