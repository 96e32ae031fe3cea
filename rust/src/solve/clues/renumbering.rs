//! Says what a rotation that lays a tour on itself does to the numbers of its moves.

use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::solve::reasons;

pub enum Renumbering {
    /// The tour goes round the centre, and a square's image comes so many moves later.
    Later(usize),
    /// The tour passes through the centre, and the numbers of a square and its image have this sum.
    Reversed(usize),
}

impl Renumbering {
    /// Gives the number of the image of a square with this `number`. Numbers count from 0, and go
    /// round.
    pub fn of(&self, number: usize, length: usize) -> usize {
        match *self {
            Self::Later(moves) => (number + moves) % length,
            Self::Reversed(sum) => (length + sum - number) % length,
        }
    }
}

/// Gives all the renumberings that the task allows. A tour has just one of them.
pub fn renumberings(task: &Task, symmetry: Symmetry) -> Vec<Renumbering> {
    let (board, length, order) = (&task.board, task.board.tour_length(), symmetry.order());
    let mut all = Vec::new();
    if reasons::at_a_glance(task).is_some() {
        return all;
    }
    if !symmetry.pairs_of_crossings(board).is_empty() {
        // The ends of a move over the centre have an odd sum, unless that goes round an odd length.
        let is_possible = |sum: &usize| sum % 2 == 1 || length % 2 == 1;
        all.extend((0..length).filter(is_possible).map(Renumbering::Reversed));
    }
    if symmetry.can_go_round(board) {
        all.extend(
            (1..order).step_by(2).map(|rotations| Renumbering::Later(rotations * length / order)),
        );
    }
    all
}
