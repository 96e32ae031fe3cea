//! Stores a layer of a half, with the frontiers that have the same needs together.
//!
//! What a step can do with a frontier, and whether a pass wants it, depends on its needs alone. So
//! both are worked out once for a whole *bundle* of records, of which there may be hundreds.

use crate::count::error::CountError;
use crate::count::layers::memory::{Chunk, Loan, MemoryAccount};
use crate::frontier::{Frontier, Needs, Step};
use crate::runtime::buffers::Grow;

/// A bundle lies within one chunk, so several may have the same needs.
#[derive(Clone, Copy)]
pub struct Bundle<'a> {
    pub needs: Needs,
    /// These hold records, as those of a [`Layer`](crate::count::layers::layer::Layer) do.
    pub words: &'a [u64],
    pub limbs: usize,
}

impl<'a> Bundle<'a> {
    /// Gives each frontier with its count.
    #[inline(always)]
    pub fn records(self) -> impl ExactSizeIterator<Item = (Frontier, &'a [u64])> {
        let records = self.words.chunks_exact(Frontier::WORDS + self.limbs);
        records.map(|record| (Frontier::from_words(record), &record[Frontier::WORDS..]))
    }

    pub fn bytes(self) -> usize {
        size_of_val(self.words) + size_of::<Extent>()
    }
}

#[derive(Default)]
pub struct BundledLayer<'a> {
    pub batches: Vec<Batch<'a>>,
}

impl<'a> BundledLayer<'a> {
    /// Makes a layer of one partial tour.
    pub fn of(frontier: Frontier, memory: &'a MemoryAccount) -> Result<Self, CountError> {
        let ([low, high], mut batch) = (frontier.to_words(), Batch::new(1, memory));
        batch.write(frontier.needs(), &[low, high, 1])?;
        Ok(Self { batches: vec![batch] })
    }

    pub fn bundles(&self) -> impl Iterator<Item = Bundle<'_>> {
        self.batches.iter().flat_map(|batch| {
            batch.extents.iter().map(|&Extent { needs, chunk, start, end }| {
                let words = &batch.chunks[chunk as usize][start as usize..end as usize];
                Bundle { needs, words, limbs: batch.limbs }
            })
        })
    }

    pub fn words(&self) -> usize {
        self.batches.iter().map(|batch| batch.words).sum()
    }

    pub fn limbs(&self) -> usize {
        self.batches.iter().map(|batch| batch.limbs).max().unwrap_or(1)
    }

    /// Gives enough limbs for any count that a step can make.
    pub fn limbs_after_a_step(&self) -> usize {
        let limbs = self.limbs();
        let longest = self.batches.iter().filter(|batch| batch.limbs == limbs);
        let top_limbs: u128 = longest.map(|batch| batch.top_limb_sum).sum();
        let carries = self.words() as u128;
        let most = (top_limbs + carries) * Step::MAX_SUCCESSORS as u128;
        limbs + usize::from(most > u128::from(u64::MAX))
    }
}

/// This says where a bundle lies among the chunks of a batch.
struct Extent {
    needs: Needs,
    chunk: u32,
    start: u32,
    end: u32,
}

/// A batch is what one thread has written of a layer.
pub struct Batch<'a> {
    /// Each of its counts has this many limbs.
    pub limbs: usize,
    chunks: Vec<Chunk>,
    extents: Vec<Extent>,
    loan: Loan<'a>,
    words: usize,
    top_limb_sum: u128,
}

impl<'a> Batch<'a> {
    pub fn new(limbs: usize, memory: &'a MemoryAccount) -> Self {
        let (chunks, extents, loan) = (Vec::new(), Vec::new(), Loan::new(memory));
        Self { limbs, chunks, extents, loan, words: 0, top_limb_sum: 0 }
    }

    /// Adds `records` that all have these `needs`.
    pub fn write(&mut self, needs: Needs, mut records: &[u64]) -> Result<(), CountError> {
        let words = Frontier::WORDS + self.limbs;
        let top_limbs = records.iter().skip(words - 1).step_by(words);
        self.top_limb_sum += top_limbs.map(|&limb| u128::from(limb)).sum::<u128>();
        self.words += records.len();
        while !records.is_empty() {
            if self.chunks.last().is_none_or(|chunk| chunk.capacity() - chunk.len() < words) {
                self.chunks.try_push(self.loan.memory.chunk(words)?)?;
            }
            let last = self.chunks.len() - 1;
            let chunk = &mut self.chunks[last];
            let (start, room) = (chunk.len(), chunk.capacity() - chunk.len());
            let fitting;
            (fitting, records) = records.split_at(if records.len() <= room {
                records.len()
            } else {
                room - room % words
            });
            chunk.extend_from_slice(fitting);
            let [chunk, start, end] = [last, start, chunk.len()].map(|number| number as u32);
            self.loan.push(&mut self.extents, Extent { needs, chunk, start, end })?;
        }
        Ok(())
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        // Chunks that can't be listed as spare are simply freed.
        let _ = self.loan.memory.recycle(self.chunks.drain(..));
    }
}
