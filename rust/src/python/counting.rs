//! Counting tours.

use num_bigint::BigUint;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTimeoutError};
use pyo3::prelude::*;

use super::supervision::{duration, supervise, threads};
use super::values::Task;
use crate::count::{self as counter, CountError, Request};

/// One number for the whole task, or one for each square of the board.
#[pyfunction]
pub fn count(
    py: Python<'_>,
    task: &Task,
    per_square: bool,
    memory_limit: usize,
    time_limit: Option<f64>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Vec<BigUint>> {
    let request = Request {
        board: &task.0.board,
        start: task.0.start(),
        closed: task.0.closed,
        memory_limit,
        time_limit: duration(time_limit),
        threads: threads(),
    };
    let counts = supervise(py, time_limit, progress.as_ref(), |watch| {
        Ok(match per_square {
            true => counter::count_per_square(&request, watch),
            false => counter::count(&request, watch).map(|total| vec![total]),
        })
    })?;
    counts.map_err(|error| match error {
        CountError::Stopped | CountError::Time => PyTimeoutError::new_err(()),
        CountError::Memory => PyMemoryError::new_err(()),
        CountError::TooWide => PyOverflowError::new_err(()),
    })
}
