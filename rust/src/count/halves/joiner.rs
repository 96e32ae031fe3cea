//! Does one thread's part of a join: adds up the pairs of each pattern.

use num_bigint::BigUint;

use super::loops::{Entry, LoopFinder};
use super::pass::Pass;
use super::readings::ReadBundle;
use super::seam::Seam;
use crate::count::error::CountError;
use crate::count::layers::job::Job;

/// Counts are cut into digits, so that the sum of very many fits a word.
const DIGIT_BITS: usize = 32;

/// A joiner does one thread's part of a join. No two write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Joiner {
    finder: LoopFinder,
    /// These are the entries of the smaller side of a group. Each value is a place in `digits`.
    fewer: Vec<Entry>,
    digits: Vec<u32>,
    /// These are the entries of the other side. Each value is one digit of a count.
    more: Vec<Entry>,
    /// This is the total, digit by digit, with no carries made.
    sums: Vec<u128>,
}

impl Joiner {
    pub fn join(
        &mut self,
        shard: &[ReadBundle],
        pass: &Pass,
        job: &Job,
    ) -> Result<BigUint, CountError> {
        self.sums.clear();
        let places = Vec::from_iter(pass.seam.places());
        for group in shard.chunk_by(|one, other| one.pattern == other.pattern) {
            let lower = group.partition_point(|read| !read.reading.view.is_upper);
            let mut sides: [&[ReadBundle]; 2] = group.split_at(lower).into();
            sides.sort_by_key(|side| records_in(side));
            if !sides[0].is_empty() {
                let times = pass.patterns_alike(group[0].pattern, &places).expect("it was picked");
                self.join_group(sides, times as u64, pass.seam, job)?;
            }
        }
        Ok(self.sums.iter().rev().fold(BigUint::ZERO, |higher, &sum| (higher << DIGIT_BITS) + sum))
    }

    /// Adds the pairs of one pattern, so many `times` over.
    fn join_group(
        &mut self,
        [fewer, more]: [&[ReadBundle]; 2],
        times: u64,
        seam: &Seam,
        job: &Job,
    ) -> Result<(), CountError> {
        let mut paths = 0;
        for (side, entries) in [(fewer, &mut self.fewer), (more, &mut self.more)] {
            job.memory.reset(entries, records_in(side))?;
            side.iter().for_each(|read| paths = read.add_pairings(seam, entries));
        }
        let (own_digits, other_digits) = (digits_in(fewer), digits_in(more));
        job.memory.reset(&mut self.digits, self.fewer.len() * own_digits)?;
        for (entry, count) in self.fewer.iter_mut().zip(counts(fewer)) {
            entry.value = self.digits.len() as u64;
            self.digits.extend((0..own_digits).map(|place| digit(count, place)));
        }
        self.sums.resize(self.sums.len().max(own_digits + other_digits), 0);
        for place in 0..other_digits {
            for (entry, count) in self.more.iter_mut().zip(counts(more)) {
                entry.value = digit(count, place).into();
            }
            let add = |digits_at: u64, fitting: u64| {
                let digits = &self.digits[digits_at as usize..][..own_digits];
                for (sum, &digit) in self.sums[place..].iter_mut().zip(digits) {
                    *sum += u128::from(times * u64::from(digit)) * u128::from(fitting);
                }
            };
            self.finder.find(paths, &mut self.fewer, &self.more, job, add)?;
        }
        Ok(())
    }
}

fn records_in(side: &[ReadBundle]) -> usize {
    side.iter().map(|read| read.bundle.records().len()).sum()
}

fn counts<'a>(side: &[ReadBundle<'a>]) -> impl Iterator<Item = &'a [u64]> {
    side.iter().flat_map(|read| read.bundle.records()).map(|(_, count)| count)
}

/// Gives the number of digits in the largest count.
fn digits_in(side: &[ReadBundle]) -> usize {
    let limbs = side.iter().map(|read| read.bundle.limbs).max().unwrap_or(1);
    let is_top_short = counts(side).all(|count| digit(count, 2 * limbs - 1) == 0);
    2 * limbs - usize::from(is_top_short)
}

fn digit(count: &[u64], place: usize) -> u32 {
    count.get(place / 2).map_or(0, |limb| (limb >> (place % 2 * DIGIT_BITS)) as u32)
}
