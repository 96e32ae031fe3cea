//! Making clue puzzles, and hints for them.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::solving::{ReasonData, reason_data};
use super::supervision::work_for;
use super::values::{Board, Numbers, Task};
use crate::board::{self, Square};
use crate::puzzle::{self, LEVELS, Level, Position, Progress, Rule, Trouble};

#[derive(IntoPyObject)]
enum Outcome {
    /// The numbers that are given, and the solution.
    Made((Vec<usize>, Numbers)),
    NoTour(ReasonData),
    NoPuzzle(bool),
}

#[pyclass(module = "horse._core")]
pub struct Generator(puzzle::Generator);

#[pymethods]
impl Generator {
    #[new]
    fn new(board: &Board, level: usize, seed: u64) -> PyResult<Self> {
        let level = LEVELS.get(level).ok_or_else(|| PyValueError::new_err("no such level"))?;
        Ok(Self(puzzle::Generator::new(small(&board.0)?, *level, seed)))
    }

    fn advance(&mut self, py: Python<'_>, seconds: f64) -> PyResult<Option<Outcome>> {
        work_for(py, seconds, |watch| {
            Ok(match self.0.step(watch)? {
                Progress::Working => None,
                Progress::NoPuzzle => Some(Outcome::NoPuzzle(false)),
                Progress::NoTour(reason) => Some(Outcome::NoTour(reason_data(reason))),
                Progress::Made(puzzle) => {
                    let numbers = puzzle.clues.iter().map(|clue| clue.number).collect();
                    Some(Outcome::Made((numbers, Numbers(puzzle.solution))))
                }
            })
        })
    }
}

/// A rule, the number and the square that it gives, and the numbers and squares that it names.
type DeductionData = (&'static str, usize, Square, Vec<usize>, Vec<Square>);

/// The easiest one from the task's clues.
#[pyfunction]
pub fn deduce(task: &Task) -> PyResult<Option<DeductionData>> {
    let position = Position::new(small(&task.0.board)?, &task.0.goal.clues);
    Ok(position.deduce(Level::Expert).map(|deduction| {
        let (rule, numbers, squares) = match deduction.rule {
            Rule::Neighbour => ("neighbour", vec![], vec![]),
            Rule::Route(covered) => ("route", vec![], covered),
            Rule::Corner(ways) => ("corner", vec![], ways.into()),
            Rule::OnlyNumber => ("only_number", vec![], vec![]),
            Rule::Suppose { supposed, trouble } => {
                let (mut numbers, mut squares): (Vec<_>, Vec<_>) =
                    supposed.iter().map(|clue| (clue.number, clue.square)).unzip();
                let (rule, number, square) = match trouble {
                    Trouble::NoRoute(number) => ("suppose_no_route", Some(number), None),
                    Trouble::DeadEnd(square) => ("suppose_dead_end", None, Some(square)),
                    Trouble::Unreached(square) => ("suppose_unreached", None, Some(square)),
                };
                numbers.extend(number);
                squares.extend(square);
                (rule, numbers, squares)
            }
        };
        (rule, deduction.clue.number, deduction.clue.square, numbers, squares)
    }))
}

fn small(board: &board::Board) -> PyResult<&board::Board> {
    let fits = board.area() <= puzzle::MAX_AREA;
    fits.then_some(board).ok_or_else(|| PyValueError::new_err("the board is too large"))
}
