//! Takes a step with a layer of bundles, on as many threads as it is worth.
//!
//! The choices of all bundles are sorted by the needs that they leave. Those that leave the same
//! needs are then made together, so their records merge in a table that is small enough to stay in
//! the cache, and only merged records are written.

use super::bundles::{Batch, Bundle, BundledLayer};
use super::sharing::Sharing;
use super::sieve::Sieve;
use crate::count::error::CountError;
use crate::count::layers::job::Job;
use crate::count::layers::memory::{Loan, MemoryAccount};
use crate::count::layers::table::MergeTable;
use crate::frontier::{Needs, Step, StepChoice};

/// The bundles of a shard are read several times, so together they should fit the cache.
const SHARD_WORDS: usize = 1 << 14;
const MAX_SHARDS: usize = 1 << 12;
const BUNDLES_PER_REPORT: usize = 1 << 16;

/// This is a choice for all the records of one bundle.
struct Source {
    /// The records will have these needs.
    needs: Needs,
    /// This is the bundle's place in its shard.
    bundle: u32,
    choice: StepChoice,
    /// The mirror images stand for what the choice makes.
    is_mirrored: bool,
}

/// A stepper does one thread's part of a step. No two write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Stepper {
    sources: Vec<Source>,
    table: MergeTable,
}

/// Gives what `step` makes of the bundles that are read, as far as that passes the `sieve`.
/// `report` is told what share of that is done.
pub fn advance<'a>(
    layer: &BundledLayer,
    is_read: &dyn Fn(Needs) -> bool,
    step: &Step,
    sieve: &Sieve,
    steppers: &mut [Stepper],
    memory: &'a MemoryAccount,
    mut report: impl FnMut(f64) -> Result<(), CountError>,
) -> Result<BundledLayer<'a>, CountError> {
    let mut shards = vec![Vec::new(); (layer.words() / SHARD_WORDS).clamp(1, MAX_SHARDS)];
    let sharing = Sharing::new(std::slice::from_ref(step), shards.len());
    let (mut words, mut lists) = (0, Loan::new(memory));
    for (index, bundle) in layer.bundles().filter(|bundle| is_read(bundle.needs)).enumerate() {
        if index % BUNDLES_PER_REPORT == 0 {
            report(0.0)?;
        }
        lists.push(&mut shards[sharing.share_of(bundle.needs)], bundle)?;
        words += bundle.words.len();
    }
    let threads = Job::threads_for(words, shards.len(), steppers.len());
    let (job, limbs) = (Job::new(words, memory), layer.limbs_after_a_step());
    let with_batch = |stepper| (stepper, Batch::new(limbs, memory));
    let mut states = Vec::from_iter(steppers[..threads].iter_mut().map(with_batch));
    let work = |(stepper, batch): &mut (&mut Stepper, Batch), shard: Vec<Bundle>| {
        stepper.list_sources(&shard, step, sieve, memory)?;
        match limbs {
            1 => stepper.merge_and_write::<true>(&shard, step, batch, &job),
            _ => stepper.merge_and_write::<false>(&shard, step, batch, &job),
        }
    };
    job.run(shards, &mut states, work, report)?;
    Ok(BundledLayer { batches: states.into_iter().map(|(_, batch)| batch).collect() })
}

impl Stepper {
    fn list_sources(
        &mut self,
        shard: &[Bundle],
        step: &Step,
        sieve: &Sieve,
        memory: &MemoryAccount,
    ) -> Result<(), CountError> {
        self.sources.clear();
        for (bundle, &Bundle { needs, .. }) in (0..).zip(shard) {
            memory.make_room(&mut self.sources, Step::MAX_SUCCESSORS)?;
            step.choices(needs, |choice, needs| {
                if sieve.passes(needs) {
                    let image = step.mirror.as_ref().and_then(|it| it.image_standing_for(needs));
                    let (needs, is_mirrored) = (image.unwrap_or(needs), image.is_some());
                    self.sources.push(Source { needs, bundle, choice, is_mirrored });
                }
            });
        }
        self.sources.sort_unstable_by_key(|source| source.needs.to_word());
        Ok(())
    }

    /// Most counts fit one limb, and run much faster when the compiler knows it.
    #[inline(never)]
    fn merge_and_write<const HAS_ONE_LIMB: bool>(
        &mut self,
        shard: &[Bundle],
        step: &Step,
        batch: &mut Batch,
        job: &Job,
    ) -> Result<(), CountError> {
        let known = |limbs| if HAS_ONE_LIMB { 1 } else { limbs };
        let bundle_of = |source: &Source| {
            let bundle = shard[source.bundle as usize];
            Bundle { limbs: known(bundle.limbs), ..bundle }
        };
        let limbs = known(batch.limbs);
        let merging = self.sources.chunk_by(|one, other| one.needs == other.needs);
        for sources in merging.take_while(|_| !job.is_cancelled()) {
            let records = sources.iter().map(|source| bundle_of(source).records().len()).sum();
            self.table.reset(records, limbs, job.memory)?;
            for source in sources {
                let change = step.change(source.choice);
                let mirror = step.mirror.as_ref().filter(|_| source.is_mirrored);
                for (frontier, count) in bundle_of(source).records() {
                    if let Some(made) = change(frontier) {
                        let standing = mirror.map_or(made, |mirror| mirror.reflect(made));
                        self.table.add(standing, count, limbs);
                    }
                }
            }
            batch.write(sources[0].needs, self.table.records())?;
        }
        Ok(())
    }
}
