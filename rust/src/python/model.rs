//! Gives Python pieces, boards and tasks, a board's shortest routes, and its paths as text.

use pyo3::buffer::PyBuffer;
use pyo3::create_exception;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::numbers::Numbers;
use super::supervision::supervise;
use crate::model::board::{Board, BoardError, Square};
use crate::model::goal::{Clue, Goal};
use crate::model::path::{self, Fault};
use crate::model::piece::{Jump, Piece};
use crate::model::route::shortest;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::runtime::buffers;
use crate::runtime::watch::Stopped;
use crate::text::reading;
use crate::text::writing::{self, ListStyle};

/// A square costs at most this much as text, on its way from a growing buffer into `bytes`.
const TEXT_BYTES: usize = 128;

create_exception!(
    horse._core,
    IllegalPath,
    PyValueError,
    "Its arguments are a position and a fault."
);

#[pyclass(frozen, name = "Piece", module = "horse._core")]
pub struct PyPiece(Piece);

#[pymethods]
impl PyPiece {
    #[new]
    fn new(jumps: Vec<Jump>) -> PyResult<Self> {
        Piece::new(&jumps).map(Self).ok_or_else(|| PyValueError::new_err("no such piece"))
    }

    fn jumps(&self) -> Vec<Jump> {
        self.0.jumps().to_vec()
    }
}

#[pyclass(frozen, name = "Board", module = "horse._core")]
pub struct PyBoard(pub Board);

#[pymethods]
impl PyBoard {
    #[new]
    fn new(width: u32, height: u32, holes: SquareList, piece: &PyPiece) -> PyResult<Self> {
        let board = Board::new(width, height, &holes.0).map(|board| board.with_piece(piece.0));
        board.map(Self).map_err(|error| match error {
            BoardError::OutOfMemory => Stopped::OutOfMemory.into(),
            error => PyValueError::new_err(format!("{error:?}")),
        })
    }

    fn neighbours(&self, square: Square) -> Vec<Square> {
        self.0.neighbours(square).collect()
    }

    fn natural_start(&self) -> Square {
        self.0.natural_start()
    }

    fn checked_path(&self, py: Python<'_>, squares: PyBuffer<u32>) -> PyResult<Numbers> {
        let mut path = buffers::zeroed(squares.item_count())?;
        squares.copy_to_slice(py, &mut path)?;
        self.check(py, &path)?;
        Ok(Numbers(path))
    }

    fn move_numbers(&self, py: Python<'_>, path: &Numbers) -> PyResult<Numbers> {
        supervise(py, None, None, |watch| writing::move_numbers(&self.0, &path.0, watch))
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
        Ok(writing::list(&self.0, &path.0, style, start..stop))
    }

    fn grid_text(
        &self,
        numbers: &Numbers,
        cell_width: usize,
        start: usize,
        stop: usize,
    ) -> PyResult<Vec<u8>> {
        expect_text(start..stop)?;
        Ok(writing::grid_cells(&self.0, &numbers.0, cell_width, start..stop))
    }

    fn file_labels(&self, cell_width: usize, start: u32, stop: u32) -> PyResult<Vec<u8>> {
        expect_text(start..stop)?;
        Ok(writing::file_labels(start..stop.min(self.0.width()), cell_width))
    }
}

fn expect_text(squares: impl ExactSizeIterator) -> Result<(), Stopped> {
    buffers::expect_to_use(squares.len() * TEXT_BYTES)
}

impl PyBoard {
    fn check(&self, py: Python<'_>, path: &[Square]) -> PyResult<()> {
        let found = supervise(py, None, None, |watch| path::first_fault(&self.0, path, watch))?;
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

/// Python gives a [`Goal`] as a dictionary with its fields for keys.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GoalData {
    closed: bool,
    end: Option<Square>,
    clues: Vec<(usize, Square)>,
    symmetric: Option<String>,
}

impl GoalData {
    fn checked(self, board: &Board) -> PyResult<Goal> {
        let symmetry = match self.symmetric.as_deref() {
            None => None,
            Some("half") if self.closed => Some(Symmetry::Half),
            Some("quarter") if self.closed => Some(Symmetry::Quarter),
            Some(_) => return Err(PyValueError::new_err("no such symmetry")),
        };
        let clues =
            Vec::from_iter(self.clues.into_iter().map(|(number, square)| Clue { number, square }));
        let is_on_board = |clue: &Clue| {
            (1..=board.tour_length()).contains(&clue.number) && board.contains(clue.square)
        };
        if !clues.iter().all(is_on_board) {
            return Err(PyValueError::new_err("a clue is not on the board"));
        }
        if self.end.is_some_and(|end| !board.contains(end)) {
            return Err(PyValueError::new_err("the end is not on the board"));
        }
        Ok(Goal { closed: self.closed, end: self.end, clues, symmetry })
    }
}

#[pyclass(frozen, name = "Task", module = "horse._core")]
pub struct PyTask(pub Task);

#[pymethods]
impl PyTask {
    #[new]
    fn new(py: Python<'_>, board: &PyBoard, opening: SquareList, goal: GoalData) -> PyResult<Self> {
        let SquareList(opening) = opening;
        board.check(py, &opening)?;
        let goal = goal.checked(&board.0)?;
        Ok(Self(Task { board: board.0.clone(), opening, goal }))
    }
}

#[pyfunction]
pub fn route(
    py: Python<'_>,
    board: &PyBoard,
    start: Square,
    end: Square,
    jumps: Vec<Jump>,
) -> PyResult<Option<Numbers>> {
    let way = supervise(py, None, None, |watch| shortest(&board.0, start, end, &jumps, watch))?;
    Ok(way.map(Numbers))
}

#[pyfunction]
pub fn parse_own_format(
    py: Python<'_>,
    text: &str,
    is_grid: bool,
) -> PyResult<Option<(u32, u32, Numbers)>> {
    let read = if is_grid { reading::grid } else { reading::names };
    let guess = supervise(py, None, None, |watch| read(text, watch))?;
    Ok(guess.map(|(width, height, path)| (width, height, Numbers(path))))
}

/// This reads a list of squares from Python. PyO3's own conversion to a `Vec` aborts if memory is
/// refused.
struct SquareList(Vec<Square>);

impl FromPyObject<'_, '_> for SquareList {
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
