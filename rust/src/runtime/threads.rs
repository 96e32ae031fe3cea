//! Runs work on several threads, while the calling one stays free to hear of time limits and
//! Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::buffers;
use super::watch::Stopped;

pub const REPORT_INTERVAL: Duration = Duration::from_millis(10);
/// A new thread needs fresh address space, and glibc aborts if there is none for its first
/// variables. Only a request this large is sure not to be met from what the heap already holds.
const ROOM_FOR_A_THREAD: usize = 32 << 20;

pub fn has_room_for_a_thread() -> bool {
    buffers::expect_to_use(ROOM_FOR_A_THREAD).is_ok()
}

/// Runs each of `workers` on a thread of its own. They must share one job, so that any of them can
/// do it all. The first failure, theirs or that of `report`, calls `cancel` and is returned.
pub fn run<E: From<Stopped> + Send>(
    workers: impl Iterator<Item = impl FnOnce() -> Result<(), E> + Send>,
    mut report: impl FnMut() -> Result<(), E>,
    cancel: impl Fn(),
) -> Result<(), E> {
    thread::scope(|scope| {
        let (sender, outcomes) = mpsc::channel();
        let started = workers.map_while(|work| {
            has_room_for_a_thread().then_some(())?;
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || sender.send(work()).is_ok()).ok()
        });
        if started.count() == 0 {
            return Err(Stopped::OutOfMemory.into());
        }
        drop(sender);
        loop {
            let outcome = match outcomes.recv_timeout(REPORT_INTERVAL) {
                Ok(outcome) => outcome,
                Err(RecvTimeoutError::Timeout) => report(),
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
            outcome.inspect_err(|_| cancel())?;
        }
    })
}
