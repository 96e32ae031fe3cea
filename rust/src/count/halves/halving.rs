//! Counts the cycles of a remainder by halves: crosses the early rows, and then makes the passes.

use std::rc::Rc;

use num_bigint::BigUint;

use super::approach::Approach;
use super::bundles::BundledLayer;
use super::cut::{Half, Halves, UpperHalf};
use super::pass::Pass;
use super::passes::Passes;
use super::reached::Reached;
use super::scratch::Scratch;
use super::seam::Seam;
use super::sieve::Sieve;
use super::stepper::advance;
use crate::count::error::CountError;
use crate::count::finished::FinishedPasses;
use crate::count::layers::memory::MemoryAccount;
use crate::count::layout::Layout;
use crate::count::pace::{IDLE_ROWS, Pace};
use crate::count::progress::CountProgress;
use crate::frontier::Plan;
use crate::runtime::watch::Watch;

/// The passes take about as long as this many of the early rows.
const ROWS_WORTH_OF_PASSES: usize = 6;

pub struct Halving<'a, 'keeper, 'supervisor> {
    pub layout: &'a Layout<'a>,
    pub memory: &'a MemoryAccount,
    /// The passes are planned for no more than this many free bytes.
    pub most_room: usize,
    pub scratch: &'a mut Scratch,
    pub progress: &'a mut CountProgress,
    pub finished: &'a mut FinishedPasses<'keeper>,
    pub watch: &'a mut Watch<'supervisor>,
}

impl<'a> Halving<'a, '_, '_> {
    pub fn count(mut self, halves: Halves) -> Result<BigUint, CountError> {
        let (twin, traversed) = match halves.upper {
            UpperHalf::Twin(images) => (Some(images), vec![halves.lower]),
            UpperHalf::Own(upper) => (None, vec![halves.lower, upper]),
        };
        let mirror = self.layout.mirror.as_deref();
        let seam = Seam::new(self.layout.remainder, halves.seam, mirror, twin.as_deref());
        self.progress.report(self.finished.share_within(&[]), self.watch)?;

        let (mut approaches, mut layers) = (Vec::new(), Vec::new());
        for (index, half) in traversed.iter().enumerate() {
            let mut plan = self.layout.plan(&half.order.vertices)?;
            layers.push(self.cross_early_rows(&traversed, index, &mut plan)?);
            approaches.push(Approach::new(plan, &half.seam_links, &seam, index == 1, self.watch)?);
        }
        let whole = Pass::whole(&seam);
        let reach = |(approach, layer)| Reached::new(approach, 0, Rc::new(layer), &whole);
        let halves = approaches.iter().zip(layers).map(reach).collect();
        let Self { memory, most_room, scratch, progress, finished, watch, .. } = self;
        Passes { memory, most_room, scratch, progress, finished, watch }.count(whole, halves)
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

        let mut pace = Pace::new(&halves[index].order.breadths, self.layout.columns());
        let (mut layer, open) =
            (BundledLayer::of(plan.first_frontier, self.memory)?, Sieve::open());
        for taken in 0..early_steps(&halves[index]) {
            let step = plan.next_step(self.watch)?.expect("the order has that many").step;
            let share = (work_in(&halves[..index]) + busy(taken)) as f64 / all_work as f64;
            let report = |_| Ok(self.progress.report(share, self.watch)?);
            let steppers = &mut self.scratch.steppers;
            layer = advance(&layer, &|_| true, &step, &open, steppers, self.memory, report)?;
            pace.check(taken, layer.limbs(), self.progress)?;
        }
        Ok(layer)
    }
}
