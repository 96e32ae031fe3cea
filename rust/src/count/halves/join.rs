//! Adds up, over the pairs of finished halves that make one loop, the products of their numbers.

use num_bigint::BigUint;

use super::joiner::Joiner;
use super::pass::Pass;
use super::reached::Reached;
use super::readings::{ReadBundle, Reading};
use crate::count::error::CountError;
use crate::count::layers::job::Job;
use crate::count::layers::memory::{Loan, MemoryAccount};

/// A thread takes about this many words of records at a time.
const SHARD_WORDS: usize = 1 << 14;

/// Gives the cycles of a pass, and of those that it stands for, from the last layers of its halves.
/// `report` is told what share of the join is done.
pub fn join(
    pass: &Pass,
    halves: &[Reached],
    joiners: &mut [Joiner],
    memory: &MemoryAccount,
    mut report: impl FnMut(f64) -> Result<(), CountError>,
) -> Result<BigUint, CountError> {
    let mut readings = Vec::new();
    for Reached { approach, layer, .. } in halves {
        let outlooks = &approach.outlooks[approach.steps.len()];
        readings.extend(approach.views.iter().map(|view| (layer, Reading { view, outlooks })));
    }
    let (mut bundles, mut loan) = (Vec::new(), Loan::new(memory));
    for (layer, reading) in &readings {
        reading.bundles(layer, pass).try_for_each(|read| loan.push(&mut bundles, read))?;
        report(0.0)?;
    }
    bundles.sort_unstable_by_key(|read| (read.pattern, read.reading.view.is_upper));

    let (shards, words) = shards(&bundles);
    let threads = Job::threads_for(words, shards.len(), joiners.len());
    let job = Job::new(words, memory);
    let mut states = Vec::from_iter(joiners[..threads].iter_mut().map(|it| (it, BigUint::ZERO)));
    let work = |(joiner, total): &mut (&mut Joiner, BigUint), shard| {
        *total += joiner.join(shard, pass, &job)?;
        Ok(())
    };
    job.run(shards, &mut states, work, report)?;
    // A frontier that stands for its mirror image too has the sum of their counts. It has been read
    // both ways round, so each half was counted twice.
    let is_mirrored = pass.seam.symmetries[1..].iter().any(|symmetry| !symmetry.swaps_halves);
    let pairs: BigUint = states.into_iter().map(|(_, total)| total).sum();
    Ok(if is_mirrored { pairs / 4u32 } else { pairs })
}

/// Cuts sorted bundles into shards, between one pattern and the next. It gives all their words too.
fn shards<'a>(bundles: &'a [ReadBundle<'a>]) -> (Vec<&'a [ReadBundle<'a>]>, usize) {
    let (mut shards, mut start, mut words, mut words_in_shard) = (Vec::new(), 0, 0, 0);
    for (index, read) in bundles.iter().enumerate() {
        if words_in_shard >= SHARD_WORDS && read.pattern != bundles[index - 1].pattern {
            shards.push(&bundles[start..index]);
            (start, words_in_shard) = (index, 0);
        }
        words_in_shard += read.bundle.words.len();
        words += read.bundle.words.len();
    }
    shards.push(&bundles[start..]);
    (shards, words)
}
