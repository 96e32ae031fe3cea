//! What a turn that lays a tour on itself does to the numbers of its moves.

use crate::reason;
use crate::symmetry::Symmetry;
use crate::task::Task;

pub enum Renumbering {
    /// The tour goes round the centre, and a square's image comes so many moves later.
    Later(usize),
    /// The tour passes through the centre, and the numbers of a square and its image have this sum.
    Reversed(usize),
}

impl Renumbering {
    /// Numbers count from 0, and go round.
    pub fn of(&self, number: usize, length: usize) -> usize {
        match *self {
            Self::Later(moves) => (number + moves) % length,
            Self::Reversed(sum) => (length + sum - number) % length,
        }
    }
}

/// All that the task allows. A tour has just one of them.
pub fn renumberings(task: &Task, symmetry: Symmetry) -> Vec<Renumbering> {
    let (board, length, order) = (&task.board, task.board.tour_length(), symmetry.order());
    let mut all = Vec::new();
    if reason::at_a_glance(task).is_some() {
        return all;
    }
    if symmetry.central_moves(board).len() == 2 {
        all.extend((1..length).step_by(2).map(Renumbering::Reversed));
    }
    if symmetry.can_go_round(board) {
        all.extend((1..order).step_by(2).map(|turns| Renumbering::Later(turns * length / order)));
    }
    all
}
