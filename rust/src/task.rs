//! What is asked for, and whether a path delivers it.

use crate::board::{Board, Square};
use crate::buffers;
use crate::goal::Goal;
use crate::watch::{Stopped, Watch};

/// A tour to be found. The opening must be a legal path.
#[derive(Debug)]
pub struct Task {
    pub board: Board,
    /// The moves made so far, starting square included. Empty if any start will do.
    pub opening: Vec<Square>,
    pub goal: Goal,
}

impl Task {
    /// Any tour of `board`.
    pub fn new(board: Board) -> Self {
        Self { board, opening: Vec::new(), goal: Goal::default() }
    }

    /// The same task, but for the moves made so far.
    pub fn with_opening(&self, opening: &[Square]) -> Result<Self, Stopped> {
        Ok(Self {
            board: self.board.clone(),
            opening: buffers::copied(opening)?,
            goal: self.goal.clone(),
        })
    }

    pub fn try_clone(&self) -> Result<Self, Stopped> {
        self.with_opening(&self.opening)
    }

    pub fn start(&self) -> Option<Square> {
        self.opening.first().copied()
    }

    /// Where the horse stands.
    pub fn head(&self) -> Option<Square> {
        self.opening.last().copied()
    }

    /// Whether a tour and its reverse both answer it, and count as two.
    pub fn is_reversible(&self) -> bool {
        !self.goal.closed && self.opening.is_empty() && self.goal.end.is_none()
    }

    /// Whether a tour that runs from `first` to `last` ends as asked.
    pub fn accepts_ends(&self, first: Square, last: Square) -> bool {
        self.goal.accepts_ends(&self.board, first, last)
    }
}

/// Where to start when nobody says: the first square that the colours don't rule out.
pub fn natural_start(board: &Board) -> Square {
    let counts = board.colour_counts();
    let is_common =
        |&square: &Square| counts[board.colour(square)] >= counts[1 - board.colour(square)];
    board.squares().find(is_common).expect("a board has a square")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    OffBoard,
    Hole,
    Repeated,
    NotAMove,
}

/// The position in `path` of the first square that breaks the rules, and which rule.
pub fn first_fault(
    board: &Board,
    path: &[Square],
    watch: &mut Watch,
) -> Result<Option<(usize, Fault)>, Stopped> {
    let mut seen = buffers::zeroed::<u64>(board.area().div_ceil(64))?;
    for (position, &square) in path.iter().enumerate() {
        watch.tick(1)?;
        let (word, bit) = (square as usize / 64, 1 << (square % 64));
        let fault = if square as usize >= board.area() {
            Fault::OffBoard
        } else if board.is_hole(square) {
            Fault::Hole
        } else if seen[word] & bit != 0 {
            Fault::Repeated
        } else if position > 0 && !board.is_move(path[position - 1], square) {
            Fault::NotAMove
        } else {
            seen[word] |= bit;
            continue;
        };
        return Ok(Some((position, fault)));
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_fault_is_found() {
        let board = Board::new(4, 4, &[9]).unwrap();
        let fault = |path| first_fault(&board, path, &mut Watch::unlimited()).unwrap();
        assert_eq!(fault(&[0, 6, 8]), None);
        assert_eq!(fault(&[0, 16]), Some((1, Fault::OffBoard)));
        assert_eq!(fault(&[0, 9]), Some((1, Fault::Hole)));
        assert_eq!(fault(&[0, 6, 0, 1]), Some((2, Fault::Repeated)));
        assert_eq!(fault(&[2, 8]), Some((1, Fault::NotAMove)));
    }
}
