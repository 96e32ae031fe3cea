//! Carries a layer across the board, a step at a time, on as many threads as it is worth.

use std::{mem, thread};

use num_bigint::BigUint;

use super::CountError;
use super::layer::Layer;
use super::memory::{CHUNK_WORDS, Memory};
use super::plan::Plan;
use super::progress::Progress;
use super::step::Step;
use super::worker::{Job, Worker};
use crate::parallel;
use crate::watch::{Stopped, Watch};

/// A shard of this size, once merged, fits a core's own cache.
const SHARD_WORDS: usize = 1 << 14;
/// Writing to more places at once than this costs more than larger shards do.
const MAX_SHARDS: usize = 1 << 10;
/// Less than this is done before a thread would have started.
const WORDS_PER_THREAD: usize = 1 << 14;
/// Freeing more than this would hold up the caller.
const QUICKLY_FREED_BYTES: usize = 64 << 20;

/// The threads and memory of one request. It may run several sweeps, but none after a failure.
pub struct Sweeper {
    threads: usize,
    memory: Memory,
    workers: Vec<Worker>,
    layer: Layer,
    /// How many more frontiers it may expand.
    budget: usize,
}

impl Sweeper {
    pub fn new(threads: usize, memory_limit: usize) -> Self {
        let memory = Memory::new(memory_limit);
        let (workers, layer) = (Vec::new(), Layer::default());
        Self { threads: threads.max(1), memory, workers, layer, budget: usize::MAX }
    }

    /// Gives up after that many frontiers: a limit on time that is the same on every machine.
    pub fn with_budget(mut self, frontiers: usize) -> Self {
        self.budget = frontiers;
        self
    }

    /// Counts `bytes` that the caller holds against the limit.
    pub fn set_aside(&self, bytes: usize) -> Result<(), CountError> {
        self.memory.charge(bytes)
    }

    pub fn count_cycles(
        &mut self,
        mut plan: Plan,
        progress: &mut Progress,
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        self.layer = Layer::of(plan.opening, &self.memory)?;
        while self.layer.records > 0
            && let Some(step) = plan.next_step(watch)?
        {
            let turns = plan.turns_taken();
            self.budget = self.budget.checked_sub(self.layer.records).ok_or(CountError::Time)?;
            self.advance(&step, |share| progress.report(f64::from(turns - 1) + share, watch))?;
            progress.finish_turn(turns, watch)?;
            let bytes = self.layer.words() * size_of::<u64>();
            if bytes.saturating_mul(progress.certain_growth(turns)) > self.memory.limit() {
                return Err(CountError::Memory);
            }
        }
        progress.finish_sweep()?;
        let cycles = self.layer.total();
        self.memory.recycle(self.layer.shards.drain(..).flatten())?;
        Ok(cycles)
    }

    /// Replaces the layer with the next. `report` is told what share of that is done.
    fn advance(
        &mut self,
        step: &Step,
        mut report: impl FnMut(f64) -> Result<(), Stopped>,
    ) -> Result<(), CountError> {
        let words = self.layer.words();
        let threads =
            (words / WORDS_PER_THREAD).min(self.layer.shards.len()).clamp(1, self.threads);
        // Each thread keeps a part-filled chunk for each shard: those get a sixteenth of the memory.
        let affordable = self.memory.limit() / 16 / (threads * CHUNK_WORDS * size_of::<u64>());
        let shards = (words / SHARD_WORDS).min(affordable).clamp(1, MAX_SHARDS);
        let mut next = Layer::new(shards, self.layer.limbs_for_sums());

        if self.workers.len() < threads {
            self.workers.resize_with(threads, Worker::default);
        }
        let workers = &mut self.workers[..threads];
        workers.iter_mut().for_each(|worker| worker.writer.begin(shards));
        let job = Job::new(step, &mut self.layer, &self.memory);
        if words < 2 * WORDS_PER_THREAD {
            workers[0].work(&job)?;
        } else {
            let shares = workers.iter_mut().map(|worker| || worker.work(&job));
            parallel::run(shares, || report(job.share_taken()), || job.cancel())?;
        }
        workers.iter_mut().try_for_each(|worker| worker.writer.finish(&mut next))?;
        self.layer = next;
        Ok(())
    }
}

impl Drop for Sweeper {
    fn drop(&mut self) {
        if self.memory.charged() > QUICKLY_FREED_BYTES && parallel::has_room_for_a_thread() {
            let memory = mem::replace(&mut self.memory, Memory::new(0));
            let held = (memory, mem::take(&mut self.workers), mem::take(&mut self.layer));
            // If no thread can be started, the failed call frees it here.
            let _ = thread::Builder::new().spawn(move || drop(held));
        }
    }
}
