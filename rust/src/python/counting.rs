//! Counting tours.

use num_bigint::BigUint;
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyOverflowError, PyTimeoutError};
use pyo3::prelude::*;

use super::supervision::{duration, supervise, threads, work_for};
use super::values::{OBJECT_BYTES, Task};
use crate::buffers;
use crate::count::{self as counter, CountError, Request};

create_exception!(horse._core, MemoryLimit, PyException, "A count would pass its memory limit.");

impl From<CountError> for PyErr {
    fn from(error: CountError) -> Self {
        match error {
            CountError::Stopped(stop) => stop.into(),
            CountError::Time => PyTimeoutError::new_err(()),
            CountError::Memory => MemoryLimit::new_err(()),
            CountError::TooWide => PyOverflowError::new_err(()),
        }
    }
}

#[pyclass(module = "horse._core")]
pub struct SlicedCount(counter::SlicedCount);

#[pymethods]
impl SlicedCount {
    #[new]
    fn new(py: Python<'_>, task: &Task) -> PyResult<Self> {
        let count =
            supervise(py, None, None, |watch| Ok(counter::SlicedCount::new(&task.0, watch)));
        Ok(Self(count??))
    }

    fn advance(&mut self, py: Python<'_>, seconds: f64) -> PyResult<Option<BigUint>> {
        Ok(work_for(py, seconds, |watch| Ok(self.0.step(watch).transpose()))?.transpose()?)
    }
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
        time_limit: duration(time_limit),
        threads: threads(),
        ..Request::within(memory_limit)
    };
    let counts = supervise(py, time_limit, progress.as_ref(), |watch| {
        Ok(match per_square {
            true => counter::count_per_square(&task.0, request, watch),
            false => counter::count(&task.0, request, watch).map(|total| vec![total]),
        })
    })??;
    // A byte for every four bits: a number is copied on its way to Python.
    buffers::expect_to_use(counts.iter().map(|it| OBJECT_BYTES + it.bits() as usize / 4).sum())?;
    Ok(counts)
}
