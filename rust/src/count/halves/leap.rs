//! Takes several steps with a half, where the layers in between are too large to be held whole.
//!
//! The layer is cut into slices, each takes the steps alone, and what they become is put together.
//! That is right for any slices. They are cut so that as little as possible is lost by frontiers of
//! different slices not merging.

use std::rc::Rc;

use super::bundles::BundledLayer;
use super::pass::Pass;
use super::preview::sample_of;
use super::reached::Reached;
use super::sharing::Sharing;
use super::stepper::{Stepper, advance};
use crate::count::error::CountError;
use crate::count::layers::memory::MemoryAccount;
use crate::frontier::Needs;

/// The slices are even enough if none is more than this many times the mean.
pub const LARGEST_SLICE: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Leap {
    pub steps: usize,
    pub slices: usize,
    /// The leap is given up once it seems that its result will have more bytes than this.
    pub most_bytes: usize,
    /// The leap is about this share of the work that its pass has left.
    pub share_of_work: f64,
}

impl Leap {
    pub const UNPLANNED_STEP: Self =
        Self { steps: 1, slices: 1, most_bytes: usize::MAX, share_of_work: 0.0 };

    /// Gives `None` if the leap is given up. `report` is told what share of the leap is done.
    pub fn take<'a>(
        self,
        half: &Reached<'a>,
        pass: &Pass,
        steppers: &mut [Stepper],
        memory: &'a MemoryAccount,
        mut report: impl FnMut(f64) -> Result<(), CountError>,
    ) -> Result<Option<Reached<'a>>, CountError> {
        let (first, end) = (half.steps, half.steps + self.steps);
        let (own, slicing) = (half.sieve(pass), self.slicing(half, pass));
        let mut together = BundledLayer::default();
        for slice in 0..self.slices {
            let mut take_step = |layer: &BundledLayer, is_read: &dyn Fn(Needs) -> bool, step| {
                let steps_done = (slice * self.steps + step - first) as f64;
                let report =
                    |share| report((steps_done + share) / (self.slices * self.steps) as f64);
                let (sieve, step) = (half.sieve_after(step + 1, pass), &half.approach.steps[step]);
                advance(layer, is_read, step, &sieve, steppers, memory, report)
            };
            let is_in_slice = |needs| own.passes(needs) && slicing.share_of(needs) == slice;
            let mut layer = take_step(&half.layer, &is_in_slice, first)?;
            for step in first + 1..end {
                layer = take_step(&layer, &|_| true, step)?;
            }
            together.batches.append(&mut layer.batches);
            let expected_bytes = together.words() * size_of::<u64>() / (slice + 1) * self.slices;
            if expected_bytes > self.most_bytes {
                return Ok(None);
            }
        }
        Ok(Some(Reached::new(half.approach, end, Rc::new(together), pass)))
    }

    /// Gives the sharing that keeps frontiers together for the most steps, and is still even.
    fn slicing<'a>(self, half: &Reached<'a>, pass: &Pass) -> Sharing<'a> {
        let for_steps =
            |steps| Sharing::new(&half.approach.steps[half.steps..][..steps], self.slices);
        if self.slices == 1 {
            return for_steps(0);
        }
        let sample = sample_of(half, pass);
        let is_even = |sharing: &Sharing| {
            let mut sizes = vec![0.0; self.slices];
            sample.iter().for_each(|&(needs, bytes)| sizes[sharing.share_of(needs)] += bytes);
            sizes.iter().all(|&size| size <= LARGEST_SLICE * half.bytes as f64 / self.slices as f64)
        };
        (1..=self.steps).map(for_steps).take_while(is_even).last().unwrap_or_else(|| for_steps(0))
    }
}
