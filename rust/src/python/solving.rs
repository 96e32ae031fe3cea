//! The solver and its reasons.

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use super::supervision::{supervise, work_for};
use super::values::{Numbers, Task};
use crate::goal::Clue;
use crate::reason::{self, Reason};
use crate::solve::{self, Solution};

/// A kind, the squares to blame and the numbers that its wording needs.
pub type ReasonData = (&'static str, Numbers, Vec<usize>);

#[derive(IntoPyObject)]
enum Answer {
    Tour(Numbers),
    NoTour(ReasonData),
}

fn answer(solution: Solution) -> PyResult<Answer> {
    match solution {
        Solution::Tour(tour) => Ok(Answer::Tour(Numbers(tour))),
        Solution::NoTour(reason) => Ok(Answer::NoTour(reason_data(reason))),
        Solution::TooLarge => Err(PyOverflowError::new_err(())),
    }
}

pub fn reason_data(reason: Reason) -> ReasonData {
    let flag = |is_set| if is_set { vec![1] } else { vec![] };
    let of_clues = |kind, clues: &[Clue], more: Option<usize>| {
        let numbers = clues.iter().map(|clue| clue.number).chain(more).collect();
        (kind, clues.iter().map(|clue| clue.square).collect(), numbers)
    };
    let (kind, squares, numbers) = match reason {
        Reason::ColourGap { counts } => ("colour_gap", vec![], counts.into()),
        Reason::ColourClosed { counts } => ("colour_closed", vec![], counts.into()),
        Reason::ColourRare { counts, square } => ("colour_rare", vec![square], counts.into()),
        Reason::ColourEnds { counts, start, end } => {
            ("colour_ends", vec![start, end], counts.into())
        }
        Reason::Narrow { side } => ("narrow", vec![], vec![side as usize]),
        Reason::FourWideClosed => ("four_wide_closed", vec![], vec![]),
        Reason::FourWideInner(square) => ("four_wide_inner", vec![square], vec![]),
        Reason::EndVisited(square) => ("end_visited", vec![square], vec![]),
        Reason::NotClosed { start, end } => ("not_closed", vec![start, end], vec![]),
        Reason::Stuck(square) => ("stuck", vec![square], vec![]),
        Reason::NoWayHome(square) => ("no_way_home", vec![square], vec![]),
        Reason::CutOff { square, in_reach } => ("cut_off", vec![square], flag(in_reach)),
        Reason::DeadEnds { squares, room } => ("dead_ends", squares, vec![room]),
        Reason::LastByColour { square, length } => ("last_by_colour", vec![square], vec![length]),
        Reason::LastElsewhere { square, wanted, closed } => {
            ("last_elsewhere", vec![square, wanted], flag(closed))
        }
        Reason::Parts { count, smallest } => ("parts", smallest, vec![count]),
        Reason::Crowded { square, needy, room } => {
            ("crowded", [vec![square], needy].concat(), vec![room])
        }
        Reason::ForcedMoves { square, moves } => {
            let count = Vec::from_iter(moves.as_ref().map(Vec::len));
            ("forced_moves", [&[square], moves.unwrap_or_default().as_flattened()].concat(), count)
        }
        Reason::Bottleneck { squares, parts, ahead } => {
            (if ahead { "bottleneck_ahead" } else { "bottleneck" }, squares, vec![parts])
        }
        Reason::NotSquare => ("not_square", vec![], vec![]),
        Reason::Lopsided { hole, image } => ("lopsided", vec![image, hole], vec![]),
        Reason::TurnColours { square, image, moves } => {
            ("turn_colours", vec![square, image], vec![moves])
        }
        Reason::ImagesCrowd { square, neighbours } => {
            ("images_crowd", [vec![square], neighbours].concat(), vec![])
        }
        Reason::ImagesLoop { length } => ("images_loop", vec![], vec![length]),
        Reason::CluesOverlap(clues) => of_clues("clues_overlap", &clues, None),
        Reason::ClueColours(clues) => of_clues("clue_colours", &clues, None),
        Reason::CluesTooFar { clues, moves } => of_clues("clues_too_far", &clues, Some(moves)),
        Reason::CluesClash(clues) => of_clues("clues_clash", &clues, None),
        Reason::Exhausted => ("exhausted", vec![], vec![]),
    };
    (kind, Numbers(squares), numbers)
}

#[pyfunction]
pub fn glance(task: &Task) -> Option<ReasonData> {
    reason::at_a_glance(&task.0).map(reason_data)
}

#[pyclass(module = "horse._core")]
pub struct Solver(solve::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(task: &Task, seed: Option<u64>) -> PyResult<Self> {
        Ok(Self(solve::Solver::new(task.0.try_clone()?, seed)))
    }

    fn run(&mut self, py: Python<'_>, time_limit: Option<f64>) -> PyResult<Answer> {
        answer(supervise(py, time_limit, None, |watch| self.0.run(watch))?)
    }

    fn advance(&mut self, py: Python<'_>, seconds: f64) -> PyResult<Option<Answer>> {
        work_for(py, seconds, |watch| self.0.step(watch))?.map(answer).transpose()
    }
}
