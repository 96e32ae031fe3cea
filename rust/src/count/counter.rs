//! Counts the cycles of a remainder, by one sweep or by two halves.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use num_bigint::BigUint;

use super::forecast::Forecast;
use super::halves::{Half, Halves, Upper};
use super::job::Job;
use super::join::Joiner;
use super::layer::Layer;
use super::layout::Layout;
use super::loops::{Instructions, Tester};
use super::progress::Progress;
use super::seam::{Regrouping, Seam};
use super::sweep::Sweeper;
use super::worker::Links;
use super::{CountError, Way};
use crate::frontier::{Plan, Turn};
use crate::remainder::{Remainder, Vertex};
use crate::watch::Watch;

/// A sweep that costs less is over before a join would have paid.
const LEAST_COST_FOR_HALVES: u64 = 200_000;
/// On a longer strip, two halves that are not twins save little, and take twice the memory.
const MOST_ROWS_FOR_TWO_SWEEPS: u32 = 12;
/// How much of a count by halves is over when they are swept, and of a half's part when it is.
const BEFORE_JOIN: f64 = 0.7;
const BEFORE_REGROUPING: f64 = 0.8;

pub struct Counter {
    pub sweeper: Sweeper,
    pub progress: Progress,
    pub way: Way,
}

impl Counter {
    pub fn cycles(
        &mut self,
        remainder: &Arc<Remainder>,
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        let layout = Layout::new(remainder, watch)?;
        let halves = match (&layout.strip, self.way) {
            (None, _) | (_, Way::Sweep) => None,
            (Some(strip), Way::Halves(_)) => Halves::new(strip, watch)?,
            (Some(_), Way::Quickest) if layout.cost() < LEAST_COST_FOR_HALVES => None,
            (Some(strip), Way::Quickest) => Halves::new(strip, watch)?.filter(|halves| {
                matches!(halves.upper, Upper::Twin(_)) || strip.rows <= MOST_ROWS_FOR_TWO_SWEEPS
            }),
        };
        if let Some(halves) = halves {
            return self.join(&layout, halves, watch);
        }
        let forecast = Forecast::new(&layout.order, layout.columns(), false);
        self.sweep(&mut layout.whole_plan()?, forecast, watch)?;
        Ok(self.sweeper.layer.cycles())
    }

    fn sweep(
        &mut self,
        plan: &mut Plan,
        mut forecast: Forecast,
        watch: &mut Watch,
    ) -> Result<(), CountError> {
        let Self { sweeper, progress, .. } = self;
        sweeper.begin(plan.opening)?;
        let mut before = 0.0;
        while sweeper.layer.records > 0
            && let Some(Turn { step, .. }) = plan.next_turn(watch)?
        {
            let is_paired = !step.leaves && step.mirror.is_none();
            let second = if is_paired { plan.next_turn(watch)? } else { None };
            let after = forecast.share_of_time(plan.turns_taken(), plan.single_links().len());
            let report = |share| progress.report(before + share * (after - before), watch);
            match step.leaves {
                true => sweeper.advance(&step, report)?,
                false => sweeper.advance(&Links(step, second.map(|turn| turn.step)), report)?,
            }
            progress.report(after, watch)?;
            forecast.check(
                plan.turns_taken() - 1,
                &sweeper.layer,
                sweeper.memory.limit(),
                progress,
            )?;
            before = after;
        }
        Ok(())
    }

    fn join(
        &mut self,
        layout: &Layout,
        halves: Halves,
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        let seam = Seam { remainder: layout.remainder, vertices: &halves.seam };
        let in_place: &dyn Fn(Vertex) -> Vertex = &|vertex| vertex;
        let mut layers = Vec::new();
        let mut sweep = |half: Half, placings, part: Range<f64>| {
            let regrouping_from = part.start + BEFORE_REGROUPING * (part.end - part.start);
            self.progress.part = part.start..regrouping_from;
            let forecast = Forecast::new(&half.order, layout.columns(), true);
            let mut plan = layout.plan(&half.order.vertices)?.with_single_links(half.single_links);
            self.sweep(&mut plan, forecast, watch)?;
            if self.sweeper.layer.records == 0 {
                return Ok(false);
            }
            self.progress.part = regrouping_from..part.end;
            let regrouping = Regrouping::new(&seam, &plan, placings, layout.mirror.as_deref());
            let shards =
                layers.first().map_or(self.sweeper.shards_for_next(), |it: &Layer| it.shards.len());
            self.sweeper
                .advance_into(shards, &regrouping, |share| self.progress.report(share, watch))?;
            layers.push(mem::take(&mut self.sweeper.layer));
            Ok::<bool, CountError>(true)
        };
        let has_halves = match halves.upper {
            Upper::Twin(images) => {
                let turned_over = |vertex: Vertex| images[vertex as usize];
                sweep(halves.lower, [Some(in_place), Some(&turned_over)], 0.0..BEFORE_JOIN)?
            }
            Upper::Own(upper) => {
                sweep(halves.lower, [Some(in_place), None], 0.0..BEFORE_JOIN / 2.0)?
                    && sweep(upper, [None, Some(in_place)], BEFORE_JOIN / 2.0..BEFORE_JOIN)?
            }
        };
        if !has_halves {
            return Ok(BigUint::ZERO);
        }
        self.progress.part = BEFORE_JOIN..1.0;
        let pairs = self.pairs(layers, &seam.labels(), watch)?;
        // With a mirror, each lower half has met each upper half both ways round.
        Ok(pairs >> u32::from(layout.mirror.is_some()))
    }

    /// Of the one or two `layers`, the first has the lower halves and the last has the upper.
    fn pairs(
        &mut self,
        layers: Vec<Layer>,
        labels: &[u8],
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        let limbs = [layers[0].limbs, layers[layers.len() - 1].limbs];
        let words = layers.iter().map(Layer::words).sum();
        let mut shards = vec![Vec::new(); layers[0].shards.len()];
        for layer in layers {
            shards.iter_mut().zip(layer.shards).for_each(|(shard, chunks)| shard.extend(chunks));
        }
        let instructions =
            if let Way::Halves(chosen) = self.way { chosen } else { Instructions::Widest };
        let threads = Job::threads_for(words, shards.len(), self.sweeper.threads);
        self.sweeper.memory.charge(threads * Tester::BYTES)?;
        let mut joiners =
            Vec::from_iter((0..threads).map(|_| Joiner::new(labels, limbs, instructions)));
        let job = Job::new(shards, &self.sweeper.memory);
        let report = |share| self.progress.report(share, watch);
        job.run(&mut joiners, |joiner, shard| joiner.join(shard, &job), report)?;
        Ok(joiners.iter().map(Joiner::total).sum())
    }
}
