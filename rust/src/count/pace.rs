//! Times a traversal along a board, and gives up on one that clearly cannot reach the end in time.

use std::time::Instant;

use super::error::CountError;
use super::progress::{CountProgress, SHORTEST_LAP};

/// This many rows at each end of a board take almost no time.
pub const IDLE_ROWS: usize = 2;
/// Layers shrink this many rows before an edge or a hole.
const SHRINKING_ROWS: usize = 4;
/// The rest of a step takes about as long as adding counts of this many limbs.
const LIMBS_WORTH_OF_A_STEP: f64 = 30.0;

pub struct Pace<'a> {
    /// This holds the breadth after each of the steps that are timed.
    breadths: &'a [u16],
    /// This many steps make a row. It is 0 if the order does not go by rows, and nothing is
    /// estimated then.
    row: usize,
    /// A lap is a timed stretch of steps. This one began at that instant, with that step.
    lap: (Instant, usize),
    /// This was measured in the lap before, and is 0 in the first.
    seconds_per_step: f64,
}

impl<'a> Pace<'a> {
    pub fn new(breadths: &'a [u16], columns: u32) -> Self {
        Self { breadths, row: columns as usize, lap: (Instant::now(), 0), seconds_per_step: 0.0 }
    }

    /// Fails if the traversal can't finish. It is to be called after each step, counted from 0,
    /// with the number of limbs that the counts then have.
    pub fn check(
        &mut self,
        step: usize,
        limbs: usize,
        progress: &CountProgress,
    ) -> Result<(), CountError> {
        let (lap_began, first) = self.lap;
        let has_whole_rows = step > first && (step - first).is_multiple_of(self.row);
        if !has_whole_rows || lap_began.elapsed() < SHORTEST_LAP {
            return Ok(());
        }
        let latest = lap_began.elapsed().as_secs_f64() / (step - first) as f64;
        // The quicker of two laps, so that one stall of the machine refuses nothing.
        let seconds_per_step = latest.min(self.seconds_per_step);
        (self.lap, self.seconds_per_step) = ((Instant::now(), step), latest);

        // Rows like the one before never get cheaper, until the layers start to shrink. Counts grow
        // by as many limbs in each row.
        let steps_left = self.breadths.len().saturating_sub(step + SHRINKING_ROWS * self.row);
        let mean_limbs = limbs as f64 + (limbs - 1) as f64 * steps_left as f64 / step as f64 / 2.0;
        let slowing = (LIMBS_WORTH_OF_A_STEP + mean_limbs) / (LIMBS_WORTH_OF_A_STEP + limbs as f64);
        let steps_allowed = (progress.seconds_allowed() / seconds_per_step) as usize;
        let last = steps_allowed.saturating_add(step + SHRINKING_ROWS * self.row);
        let are_alike = |rows: &[u16]| rows.iter().zip(&rows[self.row..]).all(|(a, b)| a == b);
        let seconds_left = seconds_per_step * slowing * steps_left as f64;
        match self.breadths.get(first..last).is_some_and(are_alike) {
            true => Err(progress.too_slow(progress.with_later_counts(seconds_left))),
            false => Ok(()),
        }
    }
}
