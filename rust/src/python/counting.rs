//! Counting tours.

use num_bigint::BigUint;
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyOverflowError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;

use super::supervision::{duration, supervise, threads};
use super::values::{OBJECT_BYTES, Task};
use crate::buffers;
use crate::count::{self as counter, CountError, Request};

create_exception!(horse._core, MemoryLimit, PyException, "A count would pass its memory limit.");

/// `None` if it is not that quick to count.
#[pyfunction]
pub fn count_finishes(py: Python<'_>, task: &Task, budget: usize) -> PyResult<Option<BigUint>> {
    if task.0.opening.len() < 2 {
        return Err(PyValueError::new_err("the opening must have two squares or more"));
    }
    supervise(py, None, None, |watch| match counter::count_finishes(&task.0, budget, watch) {
        Err(CountError::Stopped(stop)) => Err(stop),
        counted => Ok(counted.ok()),
    })
}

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
        closed: task.0.goal.closed,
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
    let counts = counts.map_err(|error| match error {
        CountError::Stopped(stop) => stop.into(),
        CountError::Time => PyTimeoutError::new_err(()),
        CountError::Memory => MemoryLimit::new_err(()),
        CountError::TooWide => PyOverflowError::new_err(()),
    })?;
    // A byte for every four bits: a number is copied on its way to Python.
    buffers::expect_to_use(counts.iter().map(|it| OBJECT_BYTES + it.bits() as usize / 4).sum())?;
    Ok(counts)
}
