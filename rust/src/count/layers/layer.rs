//! A layer holds all the partial tours between two steps.
//!
//! A *record* is a frontier, then the number of partial tours that have it, as 64-bit limbs with
//! the lowest first. Records go to *shards* by hash, so that equal frontiers meet in one shard
//! and each shard can be merged by one thread, in its cache.

use std::mem;

use num_bigint::BigUint;

use super::memory::{Chunk, MemoryAccount};
use crate::count::error::CountError;
use crate::frontier::Frontier;
use crate::runtime::buffers::Grow;
use crate::runtime::watch::Stopped;

#[derive(Default)]
pub struct Layer {
    pub shards: Vec<Vec<Chunk>>,
    pub limbs: usize,
    pub records: usize,
    top_limb_sum: u128,
}

impl Layer {
    pub fn new(shards: usize, limbs: usize) -> Self {
        Self { shards: vec![Vec::new(); shards], limbs, records: 0, top_limb_sum: 0 }
    }

    /// Makes a layer of one partial tour.
    pub fn of(frontier: Frontier, memory: &MemoryAccount) -> Result<Self, CountError> {
        let mut writer = LayerWriter::default();
        writer.begin(1);
        writer.write_all(&[(frontier, &[1])], 1, memory)?;
        let mut layer = Self::new(1, 1);
        writer.finish(&mut layer)?;
        Ok(layer)
    }

    pub fn words(&self) -> usize {
        self.records * (Frontier::WORDS + self.limbs)
    }

    /// Gives enough limbs for the sum of all the counts, and so for any sum that merging makes.
    pub fn limbs_for_sums(&self) -> usize {
        let carries = self.records as u128;
        self.limbs + usize::from(self.top_limb_sum + carries > u128::from(u64::MAX))
    }

    /// Gives the number of finished tours.
    pub fn cycles(&self) -> BigUint {
        let chunks = self.shards.iter().flatten();
        let records = chunks.flat_map(|chunk| chunk.chunks_exact(Frontier::WORDS + self.limbs));
        records.filter(|it| Frontier::from_words(it) == Frontier::EMPTY).map(count_of).sum()
    }
}

pub fn count_of(record: &[u64]) -> BigUint {
    let digits = |limb: &u64| [*limb as u32, (limb >> 32) as u32];
    BigUint::new(record[Frontier::WORDS..].iter().flat_map(digits).collect())
}

/// A writer collects one thread's share of a layer that is being made.
#[derive(Default)]
pub struct LayerWriter {
    /// Each shard has one chunk that is being filled.
    filling: Vec<Chunk>,
    filled: Vec<(usize, Chunk)>,
    records: usize,
    top_limb_sum: u128,
}

impl LayerWriter {
    pub fn begin(&mut self, shards: usize) {
        self.filling.resize_with(shards, Chunk::new);
    }

    /// The top bits of a frontier's hash choose its shard. Every count has that many `limbs`.
    #[inline(always)]
    pub fn write_all(
        &mut self,
        records: &[(Frontier, &[u64])],
        limbs: usize,
        memory: &MemoryAccount,
    ) -> Result<(), CountError> {
        let (shards, words) = (self.filling.len() as u64, Frontier::WORDS + limbs);
        let shard_of =
            |frontier: Frontier| (((frontier.scrambled() >> 48) * shards) >> 16) as usize;
        let mut top_limb_sum = 0;
        for &(frontier, count) in records {
            let (shard, count) = (shard_of(frontier), &count[..limbs]);
            if self.filling[shard].capacity() - self.filling[shard].len() < words {
                self.replace_chunk(shard, memory.chunk(words)?)?;
            }
            let (chunk, [low, high]) = (&mut self.filling[shard], frontier.to_words());
            chunk.extend_from_slice(&[low, high, count[0]]);
            chunk.extend_from_slice(&count[1..]);
            top_limb_sum += u128::from(count[limbs - 1]);
        }
        self.records += records.len();
        self.top_limb_sum += top_limb_sum;
        Ok(())
    }

    /// Moves all that was written into `layer`.
    pub fn finish(&mut self, layer: &mut Layer) -> Result<(), Stopped> {
        for shard in 0..self.filling.len() {
            self.replace_chunk(shard, Chunk::new())?;
        }
        for (shard, chunk) in self.filled.drain(..) {
            layer.shards[shard].try_push(chunk)?;
        }
        layer.records += mem::take(&mut self.records);
        layer.top_limb_sum += mem::take(&mut self.top_limb_sum);
        Ok(())
    }

    #[cold]
    fn replace_chunk(&mut self, shard: usize, empty: Chunk) -> Result<(), Stopped> {
        let chunk = mem::replace(&mut self.filling[shard], empty);
        if !chunk.is_empty() {
            self.filled.try_push((shard, chunk))?;
        }
        Ok(())
    }
}
