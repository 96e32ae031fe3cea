//! Shares the shards of a layer out among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::CountError;
use super::memory::{Chunk, Memory};
use crate::parallel;
use crate::watch::Stopped;

/// Less than this is done before a thread would have started.
const WORDS_PER_THREAD: usize = 1 << 14;

pub struct Job<'a> {
    pub memory: &'a Memory,
    waiting: Mutex<Vec<Vec<Chunk>>>,
    shards: usize,
    words: usize,
    cancelled: AtomicBool,
}

impl<'a> Job<'a> {
    pub fn new(shards: Vec<Vec<Chunk>>, memory: &'a Memory) -> Self {
        Self {
            memory,
            shards: shards.len(),
            words: shards.iter().flatten().map(Vec::len).sum(),
            waiting: Mutex::new(shards),
            cancelled: AtomicBool::new(false),
        }
    }

    /// How many threads a layer of that size is worth.
    pub fn threads_for(words: usize, shards: usize, most: usize) -> usize {
        (words / WORDS_PER_THREAD).min(shards).clamp(1, most)
    }

    /// If so, work should end soon, finished or not.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Has one of `hands` do `work` on each shard. `report` is told what share has been taken.
    pub fn run<Hand: Send>(
        &self,
        hands: &mut [Hand],
        work: impl Fn(&mut Hand, Vec<Chunk>) -> Result<(), CountError> + Sync,
        mut report: impl FnMut(f64) -> Result<(), Stopped>,
    ) -> Result<(), CountError> {
        let take_shards = |hand: &mut Hand| {
            while let Some(shard) = self.take_shard() {
                work(hand, shard)?;
            }
            Ok(())
        };
        if self.words < 2 * WORDS_PER_THREAD {
            return take_shards(&mut hands[0]);
        }
        let share_taken = || 1.0 - self.waiting.lock().unwrap().len() as f64 / self.shards as f64;
        parallel::run(
            hands.iter_mut().map(|hand| || take_shards(hand)),
            || report(share_taken()),
            || self.cancelled.store(true, Ordering::Relaxed),
        )
    }

    fn take_shard(&self) -> Option<Vec<Chunk>> {
        if self.is_cancelled() { None } else { self.waiting.lock().unwrap().pop() }
    }
}
