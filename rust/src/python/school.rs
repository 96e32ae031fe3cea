//! The methods that the school teaches, and its drills.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::supervision::supervise;
use super::values::{Board, Numbers, Task};
use crate::board::Square;
use crate::roget::{self, Verdict};
use crate::{drill, euler};

#[pyfunction]
pub fn judge_by_shapes(task: &Task) -> Vec<(Square, &'static str, Option<Square>)> {
    let named = |(square, verdict)| match verdict {
        Verdict::Best { end } => (square, "best", Some(end)),
        Verdict::Wins { end } => (square, "wins", Some(end)),
        Verdict::Loses { end } => (square, "loses", Some(end)),
        Verdict::LeavesShape => (square, "leaves_shape", None),
        Verdict::LeavesSystem => (square, "leaves_system", None),
    };
    roget::judge(&task.0).into_iter().map(named).collect()
}

#[pyfunction]
pub fn repair(task: &Task) -> Option<Vec<Square>> {
    euler::repair(&task.0.board, &task.0.opening)
}

#[pyfunction]
pub fn pose(
    py: Python<'_>,
    board: &Board,
    played: usize,
    choice: usize,
    seed: u64,
) -> PyResult<Option<Numbers>> {
    let choice =
        drill::CHOICES.get(choice).filter(|_| (1..board.0.tour_length()).contains(&played));
    let &choice = choice.ok_or_else(|| PyValueError::new_err("no such position"))?;
    let tour = supervise(py, None, None, |it| drill::pose(&board.0, played, choice, seed, it))?;
    Ok(tour.map(Numbers))
}
