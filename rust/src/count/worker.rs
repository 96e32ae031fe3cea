//! One thread's part in a pass over a layer: take a shard, merge it, and write what it becomes.

use super::CountError;
use super::job::Job;
use super::layer::{Key, Writer};
use super::memory::Chunk;
use super::table::Table;
use crate::buffers::Grow;
use crate::frontier::{Frontier, Step};

/// How many records are expanded before what they become is written.
const BATCH: usize = 128;

/// What is made of each frontier of a layer.
pub trait Pass: Sync {
    /// Gives `keep` the keys of the records that take over the frontier's count.
    fn apply(&self, frontier: Frontier, keep: impl FnMut(Key));

    /// Keys that are to meet in one shard must agree in this.
    fn hash(key: Key) -> u64;
}

impl Pass for Step {
    #[inline(always)]
    fn apply(&self, frontier: Frontier, mut keep: impl FnMut(Key)) {
        self.expand(frontier, |successor, _| keep(self.standing_for(successor).to_words()));
    }

    #[inline(always)]
    fn hash(key: Key) -> u64 {
        Frontier::from_words(&key).scrambled()
    }
}

/// The steps of one single link or two, with no merging between them: too little would merge.
pub struct Links(pub Step, pub Option<Step>);

impl Pass for Links {
    #[inline(always)]
    fn apply(&self, frontier: Frontier, mut keep: impl FnMut(Key)) {
        // Gathering them with no branch is quicker than guessing which are possible.
        let (mut successors, mut count) = ([frontier; 4], 0);
        let mut gather = |successor, is_possible: bool| {
            successors[count % 4] = successor;
            count += usize::from(is_possible);
        };
        for (between, is_possible) in self.0.leave_or_take(frontier) {
            match &self.1 {
                None => gather(between, is_possible),
                Some(step) if is_possible => {
                    step.leave_or_take(between).into_iter().for_each(|it| gather(it.0, it.1))
                }
                Some(_) => {}
            }
        }
        let last = self.1.as_ref().unwrap_or(&self.0);
        for &successor in &successors[..count] {
            keep(
                if successor == frontier { frontier } else { last.standing_for(successor) }
                    .to_words(),
            );
        }
    }

    #[inline(always)]
    fn hash(key: Key) -> u64 {
        Step::hash(key)
    }
}

/// Aligned so that no two workers write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Worker {
    table: Table,
    pub writer: Writer,
    /// If there is such a list, the chunks that have been read go to it and are not reused.
    pub kept: Option<Vec<Chunk>>,
}

impl Worker {
    /// Reads records of `limbs[0]` limbs, and writes records of `limbs[1]`.
    pub fn advance(
        &mut self,
        shard: Vec<Chunk>,
        pass: &impl Pass,
        limbs: [usize; 2],
        job: &Job,
    ) -> Result<(), CountError> {
        // Most counts fit one limb, and run much faster when the compiler knows it.
        match limbs {
            [_, 1] => self.merge_and_write(shard, pass, [1, 1], job),
            _ => self.merge_and_write(shard, pass, limbs, job),
        }
    }

    #[inline(always)]
    fn merge_and_write<P: Pass>(
        &mut self,
        shard: Vec<Chunk>,
        pass: &P,
        [limbs_in, limbs_out]: [usize; 2],
        job: &Job,
    ) -> Result<(), CountError> {
        let (words_in, words_out) = (Frontier::WORDS + limbs_in, Frontier::WORDS + limbs_out);
        let records = shard.iter().map(Vec::len).sum::<usize>() / words_in;
        self.table.reset(records, limbs_out, job.memory)?;
        for chunk in shard.iter().take_while(|_| !job.is_cancelled()) {
            for record in chunk.chunks_exact(words_in) {
                self.table.add(record, limbs_out);
            }
        }
        match &mut self.kept {
            Some(kept) => kept.try_extend(shard)?,
            None => job.memory.recycle(shard)?,
        }

        // Writes miss the cache. In a batch they wait together, and hold up no other work.
        let mut batch = Vec::new();
        for records in
            self.table.records().chunks(BATCH * words_out).take_while(|_| !job.is_cancelled())
        {
            batch.clear();
            for record in records.chunks_exact(words_out) {
                let count = &record[Frontier::WORDS..];
                pass.apply(
                    Frontier::from_words(record),
                    #[inline(always)]
                    |key| batch.push((key, count)),
                );
            }
            self.writer.write_all(&batch, P::hash, limbs_out, job.memory)?;
        }
        Ok(())
    }
}
