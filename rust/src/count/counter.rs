//! Counts the cycles of a remainder, by one traversal or by two halves.

use std::sync::Arc;

use num_bigint::BigUint;

use super::error::CountError;
use super::finished::FinishedPasses;
use super::halves::cut::{Halves, UpperHalf};
use super::halves::halving::Halving;
use super::halves::passes::Passes;
use super::halves::scratch::Scratch;
use super::layers::traverser::Traverser;
use super::layout::Layout;
use super::pace::{IDLE_ROWS, Pace};
use super::progress::CountProgress;
use super::request::{CountMethod, Request};
use crate::frontier::SLOTS;
use crate::model::piece::USUAL_JUMPS;
use crate::model::remainder::Remainder;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact;

/// For the knight, a board's shorter side may be no longer, unless holes or an opening keep the
/// frontier as small.
pub const MAX_WIDTH: u32 = 10;
/// The graph of a task and its remainder take this much for each square of the tour, with the
/// usual number of jumps.
const BYTES_PER_SQUARE: usize = 350;
/// They also take this much for each square of the board, hole or not.
const BYTES_PER_CELL: usize = 20;

/// A traversal that costs less is over before a join would have paid.
const LEAST_COST_FOR_HALVES: u64 = 200_000;
/// On a longer strip, two halves that are not twins save little, and take twice the memory.
const MOST_ROWS_FOR_UNLIKE_HALVES: u32 = 12;

/// A counter makes the counts of one request, which share its threads and its limits.
pub struct Counter<'a> {
    pub traverser: Traverser,
    /// This is made by the first count by halves.
    scratch: Option<Scratch>,
    progress: CountProgress,
    finished: FinishedPasses<'a>,
    method: CountMethod,
}

impl<'a> Counter<'a> {
    /// Prepares for so many `counts` of tasks that have the board of this one.
    pub fn new(task: &Task, request: Request<'a>, counts: usize) -> Result<Self, CountError> {
        let board = &task.board;
        let is_bare = board.holes().is_empty() && task.opening.len() <= 1;
        let widest = if board.has_knight() { MAX_WIDTH } else { SLOTS as u32 };
        if is_bare && board.width().min(board.height()) > widest {
            return Err(CountError::TooWide);
        }
        let traverser = Traverser::new(request.threads, request.memory_limit);
        let square_bytes = BYTES_PER_SQUARE * board.jumps().len().div_ceil(USUAL_JUMPS);
        let graph_bytes = board.tour_length() * square_bytes + board.area() * BYTES_PER_CELL;
        traverser.memory.charge(graph_bytes)?;
        let progress = CountProgress::new(counts, request.time_limit);
        Ok(Self {
            traverser,
            scratch: None,
            progress,
            finished: request.finished,
            method: request.method,
        })
    }

    /// Makes one of its counts. The task must have two squares or more.
    pub fn tours(&mut self, task: &Task, watch: &mut Watch) -> Result<BigUint, CountError> {
        let mut cycles = BigUint::ZERO;
        for case in exact::cases(task, watch)? {
            cycles += match self.finished.cycles_of(&[]) {
                Some(finished) => finished,
                None => self.cycles(&case.remainder, watch)?,
            };
            self.finished.next_remainder();
        }
        self.progress.finish_count()?;
        Ok(cycles * task.tours_per_cycle())
    }

    fn cycles(
        &mut self,
        remainder: &Arc<Remainder>,
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        let by_rows = match self.method {
            CountMethod::Halves { .. } => Layout::by_rows(remainder, watch)?,
            _ => None,
        };
        let layout = by_rows.map_or_else(|| Layout::new(remainder, watch), Ok)?;
        let cycles = match self.halves_to_use(&layout, watch)? {
            Some(halves) => self.count_by_halves(&layout, halves, watch)?,
            None => self.traverse(&layout, watch)?,
        };
        self.finished.add(&[], 1.0, &cycles)?;
        Ok(cycles)
    }

    /// Gives `None` if the whole board is to be crossed in one traversal.
    fn halves_to_use(&self, layout: &Layout, watch: &mut Watch) -> Result<Option<Halves>, Stopped> {
        let Some(strip) = &layout.strip else { return Ok(None) };
        let pay_off = |halves: &Halves| {
            matches!(halves.upper, UpperHalf::Twin(_)) || strip.rows <= MOST_ROWS_FOR_UNLIKE_HALVES
        };
        Ok(match self.method {
            CountMethod::WholeBoard => None,
            CountMethod::Halves { .. } => Halves::new(strip, watch)?,
            CountMethod::Quickest if layout.cost() < LEAST_COST_FOR_HALVES => None,
            CountMethod::Quickest => Halves::new(strip, watch)?.filter(pay_off),
        })
    }

    fn traverse(&mut self, layout: &Layout, watch: &mut Watch) -> Result<BigUint, CountError> {
        let Self { traverser, progress, .. } = self;
        let (mut plan, steps) = (layout.whole_plan()?, layout.order.vertices.len());
        let mut pace = Pace::new(&layout.order.breadths, layout.columns());
        let idle = IDLE_ROWS * layout.columns() as usize;
        let busy = steps.saturating_sub(2 * idle).max(1) as f64;
        // A little of the plain share keeps the bar moving in the idle rows.
        let share_of_time = |step: f64| {
            0.9 * ((step - idle as f64) / busy).clamp(0.0, 1.0) + 0.1 * step / steps as f64
        };
        traverser.begin(plan.first_frontier)?;
        while traverser.layer.records > 0
            && let Some(planned) = plan.next_step(watch)?
        {
            let step = plan.steps_taken() - 1;
            let mut report = |share| progress.report(share_of_time(step as f64 + share), watch);
            traverser.advance(&planned.step, &mut report)?;
            report(1.0)?;
            pace.check(step, traverser.layer.limbs, progress)?;
        }
        Ok(traverser.layer.cycles())
    }

    fn count_by_halves(
        &mut self,
        layout: &Layout,
        halves: Halves,
        watch: &mut Watch,
    ) -> Result<BigUint, CountError> {
        let Self { traverser, scratch, progress, finished, method } = self;
        let most_room = match *method {
            CountMethod::Halves { most_room } => most_room,
            _ => usize::MAX,
        };
        let memory = &traverser.memory;
        let scratch = match scratch {
            Some(scratch) => scratch,
            None => scratch.insert(Scratch::new(traverser.threads, memory)?),
        };
        let passes = Passes { memory, most_room, scratch, progress, finished, watch };
        Halving { layout, passes }.count(halves)
    }
}
