//! Finds, for each pairing of one half, the partial tours of the other that make one loop with it.
//!
//! No pair is tested on its own. The first half's pairings are sorted, so that those with the same
//! first path stand together. That path is laid once on all of the other half's pairings, of which
//! many become equal and merge. What is left is the same problem with one path fewer.

use super::pairings::{
    MAX_PATHS, MOST_LISTED_PATHS, PAIRINGS, lists_of_fitting, table_of_path_laid, with_path_laid,
};
use crate::count::error::CountError;
use crate::count::layers::job::Job;

/// Among more pairings than this for each entry, too few merge to pay for looking through them all.
const MOST_PAIRINGS_PER_ENTRY: u64 = 4;

/// This is the number of a pairing, with a value that goes with it.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub pairing: u64,
    pub value: u64,
}

/// There is a depth for each number of paths.
#[derive(Default)]
struct Depth {
    /// Each value is a number of partial tours.
    entries: Vec<Entry>,
    /// Entries are merged here, by their pairings. It holds zeros whenever it is not in use.
    sums: Vec<u64>,
}

#[derive(Default)]
pub struct LoopFinder {
    depths: [Depth; MAX_PATHS],
}

impl LoopFinder {
    /// Calls `found` with the value of each of `own`, and the sum of the values of those `others`
    /// that make one loop with it. The values of all the `others` must add up within a word.
    pub fn find(
        &mut self,
        paths: usize,
        own: &mut [Entry],
        others: &[Entry],
        job: &Job,
        mut found: impl FnMut(u64, u64),
    ) -> Result<(), CountError> {
        if paths > MOST_LISTED_PATHS {
            own.sort_unstable_by_key(|entry| entry.pairing);
        }
        find(&mut self.depths[..paths], own, 0, others, job, &mut found)
    }
}

/// There are as many paths left as `depths`. They are numbered in `own` from `first_pairing` on.
fn find(
    depths: &mut [Depth],
    mut own: &[Entry],
    first_pairing: u64,
    others: &[Entry],
    job: &Job,
    found: &mut impl FnMut(u64, u64),
) -> Result<(), CountError> {
    let paths = depths.len();
    if paths <= MOST_LISTED_PATHS {
        let (mut sums, fitting) = ([0; 1 << u8::BITS], lists_of_fitting(paths));
        others.iter().for_each(|other| sums[usize::from(other.pairing as u8)] += other.value);
        for entry in own {
            let fitting = &fitting[(entry.pairing - first_pairing) as usize];
            found(entry.value, fitting.iter().map(|&other| sums[usize::from(other)]).sum());
        }
        return Ok(());
    }
    let (depth, deeper) = depths.split_last_mut().expect("there are paths");
    for last in (1..2 * paths).take_while(|_| !job.is_cancelled()) {
        let first_pairing = first_pairing + (last as u64 - 1) * PAIRINGS[paths - 1];
        let with_this_path;
        (with_this_path, own) = own
            .split_at(own.partition_point(|it| it.pairing < first_pairing + PAIRINGS[paths - 1]));
        if !with_this_path.is_empty() {
            depth.lay(paths, last, others, job)?;
            find(deeper, with_this_path, first_pairing, &depth.entries, job, found)?;
        }
    }
    Ok(())
}

impl Depth {
    /// Fills the depth with what a path from end 0 to the end `last` makes of `others`.
    fn lay(
        &mut self,
        paths: usize,
        last: usize,
        others: &[Entry],
        job: &Job,
    ) -> Result<(), CountError> {
        match table_of_path_laid(paths, last) {
            Some(table) => self.fill(paths - 1, others, |it| table[it as usize].into(), job),
            None => self.fill(paths - 1, others, |it| with_path_laid(paths, it, last), job),
        }
    }

    #[inline(always)]
    fn fill(
        &mut self,
        paths: usize,
        others: &[Entry],
        laid: impl Fn(u64) -> u64,
        job: &Job,
    ) -> Result<(), CountError> {
        let closed_loop = PAIRINGS[paths];
        if others.len() as u64 * MOST_PAIRINGS_PER_ENTRY < closed_loop {
            job.memory.reset(&mut self.entries, others.len())?;
            let all = others.iter().map(|other| Entry { pairing: laid(other.pairing), ..*other });
            self.entries.extend(all.filter(|entry| entry.pairing != closed_loop));
            return Ok(());
        }
        if self.sums.is_empty() {
            job.memory.reset(&mut self.sums, closed_loop as usize + 1)?;
            self.sums.resize(closed_loop as usize + 1, 0);
        }
        for other in others {
            self.sums[laid(other.pairing) as usize] += other.value;
        }
        self.sums[closed_loop as usize] = 0;
        let most = others.len().min(closed_loop as usize);
        job.memory.reset(&mut self.entries, most + 1)?;
        self.entries.resize(most + 1, Entry::default());
        let mut length = 0;
        for (pairing, sum) in (0..).zip(&mut self.sums) {
            // Writing each and keeping some is quicker than guessing which are zero.
            self.entries[length] = Entry { pairing, value: *sum };
            length += usize::from(std::mem::take(sum) != 0);
        }
        self.entries.truncate(length);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::halves::pairings::{all_ends, number_of};
    use crate::count::layers::memory::MemoryAccount;
    use crate::runtime::random::Random;

    /// Pairs neighbouring ends, after so many `swaps`. With few, pairings are alike and merge.
    fn random_mates(paths: usize, swaps: usize, random: &mut Random) -> Vec<u8> {
        let (mut ends, mut mates) = (Vec::from_iter(0..2 * paths), vec![0; 2 * paths]);
        (0..swaps).for_each(|_| ends.swap(random.below(2 * paths), random.below(2 * paths)));
        for path in ends.chunks(2) {
            (mates[path[0]], mates[path[1]]) = (path[1] as u8, path[0] as u8);
        }
        mates
    }

    fn is_one_loop(own: &[u8], other: &[u8]) -> bool {
        let next = |&end: &u8| Some(other[own[end as usize] as usize]).filter(|&end| end != 0);
        2 * std::iter::successors(Some(0), next).count() == own.len()
    }

    #[test]
    fn the_sums_are_those_of_testing_every_pair() {
        let (mut random, memory) = (Random::new(4), MemoryAccount::new(usize::MAX));
        let (mut finder, job) = (LoopFinder::default(), Job::new(0, &memory));
        for (paths, others) in (1..=MAX_PATHS).flat_map(|paths| [(paths, 40), (paths, 3000)]) {
            let [own, others] = [30, others].map(|pairings| {
                Vec::from_iter(
                    (0..pairings).map(|index| random_mates(paths, index % 30, &mut random)),
                )
            });
            let entries = |pairings: &[Vec<u8>]| {
                let number = |mates: &Vec<u8>| number_of(paths, all_ends(paths), |end| mates[end]);
                Vec::from_iter(
                    pairings
                        .iter()
                        .map(number)
                        .zip(1..)
                        .map(|(pairing, value)| Entry { pairing, value }),
                )
            };
            let mut sums = vec![0; own.len()];
            let found = |value: u64, sum| sums[value as usize - 1] += sum;
            finder.find(paths, &mut entries(&own), &entries(&others), &job, found).unwrap();

            let fitting = |own: &Vec<u8>| -> u64 {
                (1..).zip(&others).filter(|(_, other)| is_one_loop(own, other)).map(|it| it.0).sum()
            };
            assert_eq!(sums, Vec::from_iter(own.iter().map(fitting)), "{paths} paths");
            assert!(sums.iter().any(|&sum| sum > 0));
        }
    }
}
