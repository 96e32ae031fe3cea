//! Counts on one thread, in steps so short that the trainer can hear keys between them.

use num_bigint::BigUint;

use super::error::CountError;
use super::layers::traverser::Traverser;
use super::layout::Layout;
use super::total::obvious_count;
use crate::frontier::{Plan, Step};
use crate::model::task::Task;
use crate::runtime::watch::Watch;
use crate::solve::exact;

/// The count may meet this many frontiers, which takes about a second. Unlike a time limit, it is
/// the same on every machine.
const BUDGET: usize = 12_000_000;
/// A layout that costs more than this is not even tried.
const MAX_COST: u64 = 30_000_000;
const MEMORY_LIMIT: usize = 200 << 20;

pub struct SlicedCount {
    traverser: Traverser,
    /// Each kind of tour that is still to be counted has a plan. The last is under way.
    plans: Vec<Plan>,
    step: Option<Step>,
    budget: usize,
    tours_per_cycle: u32,
    tours: BigUint,
}

impl SlicedCount {
    pub fn new(task: &Task, watch: &mut Watch) -> Result<Self, CountError> {
        let obvious = obvious_count(task);
        let cases = if obvious.is_none() { exact::cases(task, watch)? } else { Vec::new() };
        let mut plans = Vec::new();
        for case in cases {
            let layout = Layout::new(&case.remainder, watch)?;
            if layout.cost() > MAX_COST {
                return Err(CountError::OverBudget);
            }
            plans.push(layout.whole_plan()?);
        }
        let mut traverser = Traverser::new(1, MEMORY_LIMIT);
        plans.last().map_or(Ok(()), |plan| traverser.begin(plan.first_frontier))?;
        let (tours_per_cycle, tours) = (task.tours_per_cycle(), obvious.unwrap_or_default());
        Ok(Self { traverser, plans, step: None, budget: BUDGET, tours_per_cycle, tours })
    }

    /// Works a little, and in the end gives what [`count`](super::count) does. It must not be
    /// called again after an error.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<BigUint>, CountError> {
        let Some(plan) = self.plans.last_mut() else { return Ok(Some(self.tours.clone())) };
        if let Some(step) = &self.step {
            if self.traverser.advance_a_little(step)? {
                self.step = None;
            }
        } else if let Some(planned) = plan.next_step(watch)? {
            self.budget = self
                .budget
                .checked_sub(self.traverser.layer.records)
                .ok_or(CountError::OverBudget)?;
            self.step = Some(planned.step);
        } else {
            self.tours += self.traverser.layer.cycles() * self.tours_per_cycle;
            self.plans.pop();
            self.plans.last().map_or(Ok(()), |plan| self.traverser.begin(plan.first_frontier))?;
        }
        Ok(None)
    }
}
