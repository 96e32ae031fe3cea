//! Counts the cycles of a remainder by halves: crosses the early rows, and then makes the passes.

use std::rc::Rc;

use num_bigint::BigUint;

use super::approach::Approach;
use super::bundles::BundledLayer;
use super::cut::{Half, Halves, UpperHalf};
use super::pass::Pass;
use super::passes::Passes;
use super::reached::Reached;
use super::seam::Seam;
use super::sieve::Sieve;
use super::stepper::advance;
use crate::count::error::CountError;
use crate::count::layout::Layout;
use crate::count::pace::{IDLE_ROWS, Pace};
use crate::frontier::Plan;

/// The passes take about as long as this many of the early rows.
const ROWS_WORTH_OF_PASSES: usize = 6;

pub struct Halving<'a, 'keeper, 'supervisor> {
    pub layout: &'a Layout<'a>,
    pub passes: Passes<'a, 'keeper, 'supervisor>,
}

impl<'a> Halving<'a, '_, '_> {
    pub fn count(mut self, halves: Halves) -> Result<BigUint, CountError> {
        let (twin, traversed) = match halves.upper {
            UpperHalf::Twin(images) => (Some(images), vec![halves.lower]),
            UpperHalf::Own(upper) => (None, vec![halves.lower, upper]),
        };
        let mirror = self.layout.mirror.as_deref();
        let seam = Seam::new(self.layout.remainder, halves.seam, mirror, twin.as_deref());
        self.passes.progress.report(self.passes.finished.share_within(&[]), self.passes.watch)?;

        let (mut approaches, mut layers) = (Vec::new(), Vec::new());
        for (index, half) in traversed.iter().enumerate() {
            let mut plan = self.layout.plan(&half.order.vertices)?;
            layers.push(self.cross_early_rows(&traversed, index, &mut plan)?);
            approaches.push(Approach::new(
                plan,
                &half.seam_links,
                &seam,
                index == 1,
                self.passes.watch,
            )?);
        }
        let whole = Pass::whole(&seam);
        let reach = |(approach, layer)| Reached::new(approach, 0, Rc::new(layer), &whole);
        let halves = approaches.iter().zip(layers).map(reach).collect();
        // Moved out, it need not outlive the seam.
        let mut passes = self.passes;
        passes.count(whole, halves)
    }

    /// Traverses one of the halves up to the rows that reach the seam. Before those, no pass could
    /// tell which frontiers it needs.
    fn cross_early_rows(
        &mut self,
        halves: &[Half],
        index: usize,
        plan: &mut Plan,
    ) -> Result<BundledLayer<'a>, CountError> {
        let row = self.layout.columns() as usize;
        let late_steps = self.layout.remainder.board.reach() as usize * row;
        let early_steps = |half: &Half| half.order.vertices.len().saturating_sub(late_steps);
        let busy = |steps: usize| steps.saturating_sub(IDLE_ROWS * row);
        let work_in = |halves: &[Half]| halves.iter().map(early_steps).map(busy).sum::<usize>();
        let all_work = work_in(halves) + halves.len() * ROWS_WORTH_OF_PASSES * row;

        let Passes { memory, scratch, progress, watch, .. } = &mut self.passes;
        let mut pace = Pace::new(&halves[index].order.breadths, self.layout.columns());
        let (mut layer, open) = (BundledLayer::of(plan.first_frontier, memory)?, Sieve::open());
        for taken in 0..early_steps(&halves[index]) {
            let step = plan.next_step(watch)?.expect("the order has that many").step;
            let share = (work_in(&halves[..index]) + busy(taken)) as f64 / all_work as f64;
            let report = |_| Ok(progress.report(share, watch)?);
            let steppers = &mut scratch.steppers;
            layer = advance(&layer, &|_| true, &step, &open, steppers, memory, report)?;
            pace.check(taken, layer.limbs(), progress)?;
        }
        Ok(layer)
    }
}
