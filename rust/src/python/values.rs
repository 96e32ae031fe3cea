//! Boards, tasks and arrays of squares.

use std::ffi::c_int;

use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMemoryView};
use pyo3::{create_exception, ffi, intern};

use super::supervision::supervise;
use crate::board::{self, BoardError, Square};
use crate::buffers;
use crate::goal::{Clue, Goal};
use crate::symmetry::Symmetry;
use crate::task::{self, Fault};
use crate::text_formats::{self, ListStyle};
use crate::watch::Stopped;

/// What a number or a short string costs as an item of a Python list, at most. PyO3 panics if it
/// can't make one.
pub const OBJECT_BYTES: usize = 64;
/// What a square costs as text, at most, on its way from a growing buffer into `bytes`.
const TEXT_BYTES: usize = 128;

create_exception!(
    horse._core,
    IllegalPath,
    PyValueError,
    "Its arguments are a position and a fault."
);

#[pyclass(frozen, module = "horse._core")]
pub struct Board(pub board::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(width: u32, height: u32, holes: Squares) -> PyResult<Self> {
        board::Board::new(width, height, &holes.0).map(Self).map_err(|error| match error {
            BoardError::OutOfMemory => Stopped::OutOfMemory.into(),
            error => PyValueError::new_err(format!("{error:?}")),
        })
    }

    fn neighbours(&self, square: Square) -> Vec<Square> {
        self.0.neighbours(square).collect()
    }

    fn natural_start(&self) -> Square {
        task::natural_start(&self.0)
    }

    fn checked_path(&self, py: Python<'_>, squares: PyBuffer<u32>) -> PyResult<Numbers> {
        let mut path = buffers::zeroed(squares.item_count())?;
        squares.copy_to_slice(py, &mut path)?;
        self.check(py, &path)?;
        Ok(Numbers(path))
    }

    fn move_numbers(&self, py: Python<'_>, path: &Numbers) -> PyResult<Numbers> {
        supervise(py, None, None, |watch| text_formats::move_numbers(&self.0, &path.0, watch))
            .map(Numbers)
    }

    fn list_text(
        &self,
        path: &Numbers,
        style: &str,
        start: usize,
        stop: usize,
    ) -> PyResult<Vec<u8>> {
        let style = match style {
            "track" => ListStyle::Track,
            "moves" => ListStyle::Moves,
            "csv" => ListStyle::Csv,
            "json" => ListStyle::Json,
            _ => return Err(PyValueError::new_err(format!("no list style {style:?}"))),
        };
        expect_text(start..stop)?;
        Ok(text_formats::list(&self.0, &path.0, style, start..stop))
    }

    fn grid_text(
        &self,
        numbers: &Numbers,
        cell_width: usize,
        start: usize,
        stop: usize,
    ) -> PyResult<Vec<u8>> {
        expect_text(start..stop)?;
        Ok(text_formats::grid_cells(&self.0, &numbers.0, cell_width, start..stop))
    }

    fn file_labels(&self, cell_width: usize, start: u32, stop: u32) -> PyResult<Vec<u8>> {
        expect_text(start..stop)?;
        Ok(text_formats::file_labels(start..stop.min(self.0.width()), cell_width))
    }
}

fn expect_text(squares: impl ExactSizeIterator) -> Result<(), Stopped> {
    buffers::expect_to_use(squares.len() * TEXT_BYTES)
}

impl Board {
    fn check(&self, py: Python<'_>, path: &[Square]) -> PyResult<()> {
        let found = supervise(py, None, None, |watch| task::first_fault(&self.0, path, watch))?;
        let Some((position, fault)) = found else { return Ok(()) };
        let fault = match fault {
            Fault::OffBoard => "off_board",
            Fault::Hole => "hole",
            Fault::Repeated => "repeated",
            Fault::NotAMove => "not_a_move",
        };
        Err(IllegalPath::new_err((position, fault)))
    }
}

/// A [`Goal`], as a dictionary with its fields for keys.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GoalData {
    closed: bool,
    end: Option<Square>,
    clues: Vec<(usize, Square)>,
    symmetric: Option<String>,
}

#[pyclass(frozen, module = "horse._core")]
pub struct Task(pub task::Task);

#[pymethods]
impl Task {
    #[new]
    fn new(py: Python<'_>, board: &Board, opening: Squares, goal: GoalData) -> PyResult<Self> {
        let Squares(opening) = opening;
        board.check(py, &opening)?;
        let symmetry = match goal.symmetric.as_deref() {
            None => None,
            Some("half") if goal.closed => Some(Symmetry::Half),
            Some("quarter") if goal.closed => Some(Symmetry::Quarter),
            Some(_) => return Err(PyValueError::new_err("no such symmetry")),
        };
        let clues =
            goal.clues.into_iter().map(|(number, square)| Clue { number, square }).collect();
        let goal = Goal { closed: goal.closed, end: goal.end, clues, symmetry };
        let numbers = 1..=board.0.tour_length();
        if !goal.clues.iter().all(|it| numbers.contains(&it.number) && board.0.contains(it.square))
        {
            return Err(PyValueError::new_err("a clue is not on the board"));
        }
        if goal.end.is_some_and(|end| !board.0.contains(end)) {
            return Err(PyValueError::new_err("the end is not on the board"));
        }
        Ok(Self(task::Task { board: board.0.clone(), opening, goal }))
    }
}

#[pyfunction]
pub fn parse_own_format(
    py: Python<'_>,
    text: &str,
    is_grid: bool,
) -> PyResult<Option<(u32, u32, Numbers)>> {
    let read = if is_grid { crate::text_parsing::grid } else { crate::text_parsing::names };
    let guess = supervise(py, None, None, |watch| read(text, watch))?;
    Ok(guess.map(|(width, height, path)| (width, height, Numbers(path))))
}

/// A list of squares from Python. PyO3's own conversion to a `Vec` aborts if memory is refused.
struct Squares(Vec<Square>);

impl FromPyObject<'_, '_> for Squares {
    type Error = PyErr;

    fn extract(list: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let list = list.cast::<PyList>()?;
        let mut squares = buffers::with_capacity(list.len())?;
        for square in list.iter() {
            squares.push(square.extract()?);
        }
        Ok(Self(squares))
    }
}

/// An array of 32-bit numbers, which Python reads with no copy.
#[pyclass(frozen, module = "horse._core")]
pub struct Numbers(pub Vec<u32>);

#[pymethods]
impl Numbers {
    fn view<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        PyMemoryView::from(this.as_any())?.call_method1(intern!(this.py(), "cast"), ("I",))
    }

    // A copy into `bytes` would take a huge tour from 4 bytes a square to 8, past the limit of 5
    // that `benches/huge.py` measures, and PyO3 has no safe way to lend a buffer.
    #[allow(unsafe_code)]
    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let numbers = this.get().0.as_slice();
        let (data, size) = (numbers.as_ptr().cast_mut().cast(), size_of_val(numbers) as isize);
        // SAFETY: `view` comes from Python. The view is read-only and holds a reference to `this`,
        // which is frozen, so the numbers neither change nor move while it lives.
        match unsafe { ffi::PyBuffer_FillInfo(view, this.as_ptr(), data, size, 1, flags) } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(this.py())),
        }
    }
}
