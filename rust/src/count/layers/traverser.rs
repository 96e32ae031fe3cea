//! Carries a layer across the board, a step at a time, on as many threads as it is worth.

use std::{mem, thread};

use super::job::Job;
use super::layer::Layer;
use super::memory::{CHUNK_WORDS, Chunk, MemoryAccount};
use super::worker::Worker;
use crate::count::error::CountError;
use crate::frontier::{Frontier, Step};
use crate::runtime::threads;
use crate::runtime::watch::Stopped;

/// A shard of this size, once merged, fits a core's own cache.
const SHARD_WORDS: usize = 1 << 14;
/// Writing to more places at once than this costs more than larger shards do.
const MAX_SHARDS: usize = 1 << 10;
/// Freeing more than this would hold up the caller.
const QUICKLY_FREED_BYTES: usize = 64 << 20;

/// These are the records of a layer that has been read.
pub struct KeptLayer {
    pub chunks: Vec<Chunk>,
    pub limbs: usize,
}

/// A traverser holds the threads and memory of one request. It may make several traversals, but
/// none after a failure.
pub struct Traverser {
    pub threads: usize,
    pub memory: MemoryAccount,
    workers: Vec<Worker>,
    pub layer: Layer,
    /// This is the layer that is being made.
    next: Option<Layer>,
    /// If there is such a list, every layer that has been read is kept in it.
    pub history: Option<Vec<KeptLayer>>,
}

impl Traverser {
    pub fn new(threads: usize, memory_limit: usize) -> Self {
        let (memory, workers, layer) =
            (MemoryAccount::new(memory_limit), Vec::new(), Layer::default());
        Self { threads: threads.max(1), memory, workers, layer, next: None, history: None }
    }

    pub fn begin(&mut self, first_frontier: Frontier) -> Result<(), CountError> {
        self.memory.recycle(self.layer.shards.drain(..).flatten())?;
        self.layer = Layer::of(first_frontier, &self.memory)?;
        Ok(())
    }

    /// Replaces the layer with the next. `report` is told what share of that is done.
    pub fn advance(
        &mut self,
        step: &Step,
        mut report: impl FnMut(f64) -> Result<(), Stopped>,
    ) -> Result<(), CountError> {
        let next = self.prepare();
        let (threads, limbs) = (self.threads_for_layer(), [self.layer.limbs, next.limbs]);
        let job = Job::new(self.layer.words(), &self.memory);
        let work = |worker: &mut Worker, shard| worker.advance(shard, step, limbs, &job);
        job.run(mem::take(&mut self.layer.shards), &mut self.workers[..threads], work, |share| {
            Ok(report(share)?)
        })?;
        self.finish(next)
    }

    /// Does a part of `advance` that takes a few milliseconds at most, and says whether it was the
    /// last.
    pub fn advance_a_little(&mut self, step: &Step) -> Result<bool, CountError> {
        let next = self.next.take().unwrap_or_else(|| self.prepare());
        if let Some(shard) = self.layer.shards.pop() {
            let (limbs, job) = ([self.layer.limbs, next.limbs], Job::new(0, &self.memory));
            self.workers[0].advance(shard, step, limbs, &job)?;
        }
        if self.layer.shards.is_empty() {
            return self.finish(next).map(|()| true);
        }
        self.next = Some(next);
        Ok(false)
    }

    fn shards_for_next(&self) -> usize {
        // Each thread keeps a part-filled chunk for each shard: those get a sixteenth of the
        // memory.
        let chunk_bytes = self.threads_for_layer() * CHUNK_WORDS * size_of::<u64>();
        let affordable = self.memory.limit() / 16 / chunk_bytes;
        (self.layer.words() / SHARD_WORDS).min(affordable).clamp(1, MAX_SHARDS)
    }

    fn threads_for_layer(&self) -> usize {
        Job::threads_for(self.layer.words(), self.layer.shards.len(), self.threads)
    }

    fn prepare(&mut self) -> Layer {
        let (threads, shards) = (self.threads_for_layer(), self.shards_for_next());
        if self.workers.len() < threads {
            self.workers.resize_with(threads, Worker::default);
        }
        for worker in &mut self.workers[..threads] {
            worker.writer.begin(shards);
            worker.kept = self.history.as_ref().map(|_| Vec::new());
        }
        Layer::new(shards, self.layer.limbs_for_sums())
    }

    fn finish(&mut self, mut next: Layer) -> Result<(), CountError> {
        self.workers.iter_mut().try_for_each(|worker| worker.writer.finish(&mut next))?;
        if let Some(history) = &mut self.history {
            let kept = self.workers.iter_mut().filter_map(|worker| worker.kept.take());
            history.push(KeptLayer { chunks: kept.flatten().collect(), limbs: self.layer.limbs });
        }
        self.layer = next;
        Ok(())
    }
}

impl Drop for Traverser {
    fn drop(&mut self) {
        if self.memory.charged() > QUICKLY_FREED_BYTES && threads::has_room_for_a_thread() {
            let memory = mem::replace(&mut self.memory, MemoryAccount::new(0));
            let layers = (mem::take(&mut self.layer), self.history.take());
            let held = (memory, mem::take(&mut self.workers), layers);
            // If no thread can be started, the failed call frees it here.
            let _ = thread::Builder::new().spawn(move || drop(held));
        }
    }
}
