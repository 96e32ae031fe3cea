//! Lets Python count tours.

use num_bigint::BigUint;
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyOverflowError, PyTimeoutError};
use pyo3::prelude::*;

use super::model::PyTask;
use super::numbers::OBJECT_BYTES;
use super::shutdown;
use super::supervision::{duration, supervise, threads, work_for};
use crate::count::{
    CountError, FinishedPass, FinishedPasses, Request, SlicedCount, count_per_square,
};
use crate::model::remainder::Vertex;
use crate::runtime::buffers;
use crate::runtime::watch::Stopped;

create_exception!(horse._core, MemoryLimit, PyException, "A count would pass its memory limit.");
create_exception!(horse._core, TooSlow, PyException, "A count would take so many seconds.");

/// These are the fields of a [`FinishedPass`].
type PassFields = (usize, Vec<(Vertex, u8)>, f64, BigUint);

impl From<CountError> for PyErr {
    fn from(error: CountError) -> Self {
        match error {
            CountError::Stopped(stop) => stop.into(),
            CountError::TooSlow { seconds } => TooSlow::new_err(seconds),
            CountError::OverBudget => PyTimeoutError::new_err(()),
            CountError::Memory => MemoryLimit::new_err(()),
            CountError::TooWide => PyOverflowError::new_err(()),
        }
    }
}

#[pyclass(name = "SlicedCount", module = "horse._core")]
pub struct PySlicedCount(SlicedCount);

#[pymethods]
impl PySlicedCount {
    #[new]
    fn new(py: Python<'_>, task: &PyTask) -> PyResult<Self> {
        let count = supervise(py, None, None, |watch| Ok(SlicedCount::new(&task.0, watch)));
        Ok(Self(count??))
    }

    fn advance(&mut self, py: Python<'_>, seconds: f64) -> PyResult<Option<BigUint>> {
        Ok(work_for(py, seconds, |watch| Ok(self.0.step(watch).transpose()))?.transpose()?)
    }
}

/// Gives one number for the whole task, or one for each square of the board.
#[pyfunction]
pub fn count(
    py: Python<'_>,
    task: &PyTask,
    per_square: bool,
    memory_limit: usize,
    time_limit: Option<f64>,
    progress: Option<Py<PyAny>>,
    resume: Option<(Vec<PassFields>, Py<PyAny>)>,
) -> PyResult<Vec<BigUint>> {
    let (earlier, keeper) = resume.unzip();
    let mut failure_to_keep = None;
    let counts = supervise(py, time_limit, progress.as_ref(), |watch| {
        let mut keep = |passes: &[FinishedPass]| {
            failure_to_keep = keeper.as_ref().and_then(|keeper| hand_over(passes, keeper).err());
            if failure_to_keep.is_some() { Err(Stopped::Cancelled) } else { Ok(()) }
        };
        let pass =
            |(remainder, fixed, share, cycles)| FinishedPass { remainder, fixed, share, cycles };
        let earlier = earlier.map(|passes| passes.into_iter().map(pass).collect());
        let request = Request {
            time_limit: duration(time_limit),
            threads: threads(),
            finished: earlier.map(|it| FinishedPasses::new(it, &mut keep)).unwrap_or_default(),
            ..Request::within(memory_limit)
        };
        Ok(match per_square {
            true => count_per_square(&task.0, request, watch),
            false => crate::count::count(&task.0, request, watch).map(|total| vec![total]),
        })
    });
    failure_to_keep.map_or(Ok(()), Err)?;
    let counts = counts??;
    // A byte for every four bits: a number is copied on its way to Python.
    buffers::expect_to_use(counts.iter().map(|it| OBJECT_BYTES + it.bits() as usize / 4).sum())?;
    Ok(counts)
}

fn hand_over(passes: &[FinishedPass], keeper: &Py<PyAny>) -> PyResult<()> {
    let fields = |pass: &FinishedPass| -> PassFields {
        (pass.remainder, pass.fixed.clone(), pass.share, pass.cycles.clone())
    };
    let passes = Vec::from_iter(passes.iter().map(fields));
    shutdown::call_python(|py| keeper.call1(py, (passes,)).map(drop))
}
