//! Merges records: equal frontiers become one, and their counts add up.

use super::memory::MemoryAccount;
use crate::count::error::CountError;
use crate::frontier::Frontier;

const VACANT: u32 = u32::MAX;

#[derive(Default)]
pub struct MergeTable {
    /// This is a hash table with open addressing. Each entry is where a record begins, or
    /// [`VACANT`].
    index: Vec<u32>,
    records: Vec<u64>,
}

impl MergeTable {
    /// Empties the table and makes room for `records` whose sums need `limbs`.
    pub fn reset(
        &mut self,
        records: usize,
        limbs: usize,
        memory: &MemoryAccount,
    ) -> Result<(), CountError> {
        let words = records * (Frontier::WORDS + limbs);
        if words >= VACANT as usize {
            return Err(CountError::Memory);
        }
        let entries = (2 * records).next_power_of_two();
        memory.reset(&mut self.records, words)?;
        memory.reset(&mut self.index, entries)?;
        self.index.resize(entries, VACANT);
        Ok(())
    }

    /// The `count` may have fewer limbs than the table's `limbs`.
    #[inline(always)]
    pub fn add(&mut self, frontier: Frontier, count: &[u64], limbs: usize) {
        let words = Frontier::WORDS + limbs;
        let mask = self.index.len() - 1;
        // The top bits of the hash may have chosen the shard, and are then alike here.
        let mut entry = (frontier.scrambled() >> 24) as usize & mask;
        while self.index[entry] != VACANT {
            let held = &mut self.records[self.index[entry] as usize..][..words];
            if Frontier::from_words(held) == frontier {
                return add_limbs(&mut held[Frontier::WORDS..], count);
            }
            entry = (entry + 1) & mask;
        }
        self.index[entry] = self.records.len() as u32;
        let [low, high] = frontier.to_words();
        self.records.extend_from_slice(&[low, high, count[0]]);
        self.records.extend((1..limbs).map(|limb| count.get(limb).copied().unwrap_or(0)));
    }

    /// Gives the merged records, end to end.
    pub fn records(&self) -> &[u64] {
        &self.records
    }
}

#[inline(always)]
fn add_limbs(sum: &mut [u64], addend: &[u64]) {
    let mut carry = 0;
    for (limb, &added) in sum.iter_mut().zip(addend) {
        let wide = u128::from(*limb) + u128::from(added) + u128::from(carry);
        (*limb, carry) = (wide as u64, (wide >> 64) as u64);
    }
    for limb in sum.iter_mut().skip(addend.len()) {
        let (raised, overflows) = limb.overflowing_add(carry);
        (*limb, carry) = (raised, overflows.into());
    }
}
