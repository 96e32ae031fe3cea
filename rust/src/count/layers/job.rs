//! Shares the shards of a layer out among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::memory::MemoryAccount;
use crate::count::error::CountError;
use crate::runtime::threads;

/// A thread is not worth starting for less than this.
const WORDS_PER_THREAD: usize = 1 << 14;

pub struct Job<'a> {
    pub memory: &'a MemoryAccount,
    /// The layer has this many words.
    words: usize,
    cancelled: AtomicBool,
}

impl<'a> Job<'a> {
    pub fn new(words: usize, memory: &'a MemoryAccount) -> Self {
        Self { memory, words, cancelled: AtomicBool::new(false) }
    }

    /// Gives how many threads a layer of that size is worth.
    pub fn threads_for(words: usize, shards: usize, most: usize) -> usize {
        (words / WORDS_PER_THREAD).min(shards).clamp(1, most)
    }

    /// Says whether work should end soon, finished or not.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Does `work` on each shard, with a thread for each of `states`. `report` is told what share
    /// of the shards has been taken.
    pub fn run<Shard: Send, State: Send>(
        &self,
        shards: Vec<Shard>,
        states: &mut [State],
        work: impl Fn(&mut State, Shard) -> Result<(), CountError> + Sync,
        mut report: impl FnMut(f64) -> Result<(), CountError>,
    ) -> Result<(), CountError> {
        let (all, waiting) = (shards.len() as f64, Mutex::new(shards));
        let take_shard = || if self.is_cancelled() { None } else { waiting.lock().unwrap().pop() };
        let take_shards = |state: &mut State| {
            while let Some(shard) = take_shard() {
                work(state, shard)?;
            }
            Ok(())
        };
        if self.words < 2 * WORDS_PER_THREAD {
            return take_shards(&mut states[0]);
        }
        let share_taken = || 1.0 - waiting.lock().unwrap().len() as f64 / all;
        threads::run(
            states.iter_mut().map(|state| || take_shards(state)),
            || report(share_taken()),
            || self.cancelled.store(true, Ordering::Relaxed),
        )
    }
}
