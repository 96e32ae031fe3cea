//! A count on one thread, in steps so short that the trainer can hear keys between them.

use num_bigint::BigUint;

use super::layout::Layout;
use super::sweep::Sweeper;
use super::{CountError, plain_count};
use crate::exact;
use crate::frontier::{Plan, Step};
use crate::task::Task;
use crate::watch::Watch;

/// How many frontiers it may meet, which takes about a second: a limit that is the same on every
/// machine. A layout that costs far more is not even tried.
const BUDGET: usize = 12_000_000;
const MAX_COST: u64 = 30_000_000;
const MEMORY_LIMIT: usize = 200 << 20;

pub struct SlicedCount {
    sweeper: Sweeper,
    /// One for each kind of tour that is still to be counted; the last is under way.
    plans: Vec<Plan>,
    step: Option<Step>,
    budget: usize,
    tours_per_cycle: u32,
    tours: BigUint,
}

impl SlicedCount {
    pub fn new(task: &Task, watch: &mut Watch) -> Result<Self, CountError> {
        let (plain, mut plans) = (plain_count(task), Vec::new());
        for case in if plain.is_none() { exact::cases(task, watch)? } else { Vec::new() } {
            let layout = Layout::new(&case.remainder, watch)?;
            if layout.cost() > MAX_COST {
                return Err(CountError::Time);
            }
            plans.push(layout.whole_plan()?);
        }
        let mut sweeper = Sweeper::new(1, MEMORY_LIMIT);
        plans.last().map_or(Ok(()), |plan| sweeper.begin(plan.opening))?;
        let (tours_per_cycle, tours) =
            (1 + u32::from(task.is_reversible()), plain.unwrap_or_default());
        Ok(Self { sweeper, plans, step: None, budget: BUDGET, tours_per_cycle, tours })
    }

    /// In the end it gives what [`super::count`] does. Not to be called again after an error.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<BigUint>, CountError> {
        let Some(plan) = self.plans.last_mut() else { return Ok(Some(self.tours.clone())) };
        if let Some(step) = &self.step {
            if self.sweeper.advance_a_little(step)? {
                self.step = None;
            }
        } else if let Some(turn) = plan.next_turn(watch)? {
            self.budget =
                self.budget.checked_sub(self.sweeper.layer.records).ok_or(CountError::Time)?;
            self.step = Some(turn.step);
        } else {
            self.tours += self.sweeper.layer.cycles() * self.tours_per_cycle;
            self.plans.pop();
            self.plans.last().map_or(Ok(()), |plan| self.sweeper.begin(plan.opening))?;
        }
        Ok(None)
    }
}
