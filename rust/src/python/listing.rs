//! Many tours of one task: all in order, or drawn by chance.

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use super::supervision::{supervise, threads};
use super::values::{Numbers, Task};
use crate::board::{Board, Square};
use crate::lottery::Lottery;
use crate::text_formats::Lines;
use crate::watch::{Stopped, Watch};
use crate::{buffers, clues, listing};

/// Tours that come slowly are handed on after about a hundredth of a second.
const WORK_PER_BATCH: u64 = 1_000_000;

enum Source {
    InOrder(listing::Listing),
    /// With the latest tour.
    ByChance(Box<Lottery>, Option<Vec<Square>>),
}

impl Source {
    #[inline]
    fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<&[Square]>, Stopped> {
        match self {
            Self::InOrder(listing) => listing.next_tour(watch),
            Self::ByChance(lottery, latest) => {
                *latest = lottery.next_tour(watch)?;
                Ok(latest.as_deref())
            }
        }
    }
}

#[pyclass(module = "horse._core")]
pub struct Listing {
    source: Source,
    board: Board,
    lines: Option<Lines>,
}

#[pymethods]
impl Listing {
    #[new]
    fn new(
        py: Python<'_>,
        task: &Task,
        seed: Option<u64>,
        by_chance: bool,
        time_limit: Option<f64>,
    ) -> PyResult<Self> {
        check_clues(task)?;
        let (board, task) = (task.0.board.clone(), task.0.try_clone()?);
        let source = supervise(py, time_limit, None, |watch| {
            Ok(match by_chance {
                true => {
                    let lottery = Lottery::new(task, seed.unwrap_or(0), threads(), watch)?;
                    Source::ByChance(Box::new(lottery), None)
                }
                false => Source::InOrder(listing::Listing::new(&task, seed, watch)?),
            })
        })?;
        Ok(Self { source, board, lines: None })
    }

    fn next_tour(&mut self, py: Python<'_>, time_limit: Option<f64>) -> PyResult<Option<Numbers>> {
        supervise(py, time_limit, None, |watch| {
            self.source.next_tour(watch)?.map(|tour| buffers::copied(tour).map(Numbers)).transpose()
        })
    }

    fn next_lines(
        &mut self,
        py: Python<'_>,
        most: u64,
        time_limit: Option<f64>,
    ) -> PyResult<(u64, &[u8])> {
        if self.board.area() > Lines::MAX_AREA {
            return Err(PyOverflowError::new_err(()));
        }
        let (lines, mut tours) = (self.lines.get_or_insert_with(|| Lines::new(&self.board)), 0);
        supervise(py, time_limit, None, |watch| {
            while tours < most && !lines.is_full() && watch.spent() < WORK_PER_BATCH {
                match self.source.next_tour(watch) {
                    Ok(Some(tour)) => lines.append(tour),
                    Ok(None) => break,
                    // The time is up, which the caller sees for itself; these tours are not lost.
                    Err(Stopped::Cancelled) if tours > 0 => break,
                    Err(stop) => return Err(stop),
                }
                tours += 1;
            }
            Ok(())
        })?;
        Ok((tours, lines.take()))
    }
}

fn check_clues(task: &Task) -> PyResult<()> {
    let fits = task.0.goal.clues.is_empty() || task.0.board.tour_length() <= clues::MAX_SQUARES;
    fits.then_some(()).ok_or_else(|| PyOverflowError::new_err(()))
}

/// One tour at a time, since no sweep knows a move's number.
#[pyfunction]
pub fn count_with_clues(py: Python<'_>, task: &Task, time_limit: Option<f64>) -> PyResult<u64> {
    check_clues(task)?;
    supervise(py, time_limit, None, |watch| clues::Tours::new(&task.0, None).count(watch))
}
