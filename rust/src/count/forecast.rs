//! Gives up early on a sweep that clearly cannot finish within its limits.

use std::time::Instant;

use super::CountError;
use super::layer::Layer;
use super::progress::{Progress, SHORTEST_LAP};
use crate::frontier::{Order, PARTS_OF_A_BIT};

/// The rows at each end of a board that take almost no time.
const IDLE_ROWS: usize = 2;
/// Layers shrink this many rows before an edge or a hole.
const SHRINKING_ROWS: usize = 4;
/// Within its first `YOUNG_ROWS`, a layer that has grown by a factor `g` in one row grows in the
/// next by the fourth root of `5 g` or more. That is fitted to some 90 sweeps from 6 to 10 wide,
/// most of them with holes, and overstates the largest layer of none by more than 8%.
const YOUNG_ROWS: usize = 3;

pub struct Forecast<'a> {
    breadths: &'a [u16],
    /// How many turns make a row; 0 if the order does not go by rows, and nothing is forecast.
    row: usize,
    /// The turn until which layers may grow.
    growing_until: usize,
    /// The bytes of the layers of the latest row and the one before it.
    sizes: Vec<usize>,
    /// When the turns now being timed began, and the first of them.
    lap: (Instant, usize),
    /// In the lap before, or 0.
    seconds_per_turn: f64,
}

impl<'a> Forecast<'a> {
    /// A half ends in the middle of the board, and any other order at its far edge.
    pub fn new(order: &'a Order, columns: u32, is_half: bool) -> Self {
        let (breadths, row) = (&order.breadths[..], columns as usize);
        let growing_until =
            breadths.len().saturating_sub(if is_half { 0 } else { IDLE_ROWS * row });
        let lap = (Instant::now(), 0);
        Self { breadths, row, growing_until, sizes: Vec::new(), lap, seconds_per_turn: 0.0 }
    }

    /// Roughly, for a sweep that has `later_steps` after its turns, when it has taken `steps`.
    pub fn share_of_time(&self, steps: usize, later_steps: usize) -> f64 {
        let (idle, all) = (IDLE_ROWS * self.row, self.breadths.len() + later_steps);
        let busy = (self.growing_until + later_steps).saturating_sub(idle).max(1);
        // A little of the plain share keeps the bar moving in the idle rows.
        0.9 * (steps.saturating_sub(idle) as f64 / busy as f64).min(1.0)
            + 0.1 * steps as f64 / all as f64
    }

    /// To be called after each turn, counted from 0.
    pub fn check(
        &mut self,
        turn: usize,
        layer: &Layer,
        memory_limit: usize,
        progress: &Progress,
    ) -> Result<(), CountError> {
        if self.row == 0 || turn >= self.breadths.len() {
            return Ok(());
        }
        self.sizes.drain(..self.sizes.len().saturating_sub(self.row));
        self.sizes.push(layer.words() * size_of::<u64>());
        if self.bytes_ahead(turn) > memory_limit as f64 {
            return Err(CountError::Memory);
        }
        if self.is_too_slow(turn, progress) { Err(CountError::Time) } else { Ok(()) }
    }

    /// What a layer within the next row is sure to take.
    fn bytes_ahead(&self, turn: usize) -> f64 {
        let (earlier, now) = (self.sizes[0] as f64, self.sizes[self.sizes.len() - 1] as f64);
        if !(self.row..YOUNG_ROWS * self.row).contains(&turn) {
            return now;
        }
        let ahead = self.growing_until.saturating_sub(turn + 1).min(self.row);
        let growth = (5.0 * now / earlier).powf(ahead as f64 / self.row as f64 / 4.0);
        // Holes make the frontier narrower than it was a row before.
        let narrower =
            |turn: usize| self.breadths[turn - self.row].saturating_sub(self.breadths[turn]);
        let narrowing = (turn..=turn + ahead).map(narrower).max().unwrap_or(0);
        now * growth / (f64::from(narrowing) / f64::from(2 * PARTS_OF_A_BIT)).exp2()
    }

    fn is_too_slow(&mut self, turn: usize, progress: &Progress) -> bool {
        let (lap_began, first) = self.lap;
        if !(turn - first).is_multiple_of(self.row)
            || turn == first
            || lap_began.elapsed() < SHORTEST_LAP
        {
            return false;
        }
        let latest = lap_began.elapsed().as_secs_f64() / (turn - first) as f64;
        // The quicker of two laps, so that one stall of the machine refuses nothing.
        let seconds_per_turn = latest.min(self.seconds_per_turn);
        (self.lap, self.seconds_per_turn) = ((Instant::now(), turn), latest);
        // Rows like the one before never get cheaper, until the layers start to shrink.
        let in_time = (progress.seconds_left() / seconds_per_turn) as usize;
        let last = in_time.saturating_add(turn + SHRINKING_ROWS * self.row);
        self.breadths
            .get(first..last)
            .is_some_and(|rows| rows.iter().zip(&rows[self.row..]).all(|(one, next)| one == next))
    }
}
