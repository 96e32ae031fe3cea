//! Does one thread's part in making a layer: takes a shard, merges it, and writes what it becomes.

use super::job::Job;
use super::layer::LayerWriter;
use super::memory::Chunk;
use super::table::MergeTable;
use crate::count::error::CountError;
use crate::frontier::{Frontier, Step};
use crate::runtime::buffers::Grow;

/// This many records are expanded before what they become is written.
const BATCH: usize = 128;

/// Workers are aligned so that no two write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Worker {
    table: MergeTable,
    pub writer: LayerWriter,
    /// If there is such a list, the chunks that have been read go to it and are not reused.
    pub kept: Option<Vec<Chunk>>,
}

impl Worker {
    /// Reads records of `limbs[0]` limbs, and writes records of `limbs[1]`.
    pub fn advance(
        &mut self,
        shard: Vec<Chunk>,
        step: &Step,
        limbs: [usize; 2],
        job: &Job,
    ) -> Result<(), CountError> {
        // Most counts fit one limb, and run much faster when the compiler knows it.
        match limbs {
            [_, 1] => self.merge_and_write(shard, step, [1, 1], job),
            _ => self.merge_and_write(shard, step, limbs, job),
        }
    }

    #[inline(always)]
    fn merge_and_write(
        &mut self,
        shard: Vec<Chunk>,
        step: &Step,
        [limbs_in, limbs_out]: [usize; 2],
        job: &Job,
    ) -> Result<(), CountError> {
        let (words_in, words_out) = (Frontier::WORDS + limbs_in, Frontier::WORDS + limbs_out);
        let records = shard.iter().map(Vec::len).sum::<usize>() / words_in;
        self.table.reset(records, limbs_out, job.memory)?;
        for chunk in shard.iter().take_while(|_| !job.is_cancelled()) {
            for record in chunk.chunks_exact(words_in) {
                self.table.add(Frontier::from_words(record), &record[Frontier::WORDS..], limbs_out);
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
                step.expand(
                    Frontier::from_words(record),
                    #[inline(always)]
                    |successor, _| batch.push((step.standing_for(successor), count)),
                );
            }
            self.writer.write_all(&batch, limbs_out, job.memory)?;
        }
        Ok(())
    }
}
