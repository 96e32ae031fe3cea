//! The turns of the board that can lay a closed tour on itself.
//!
//! Such a tour nearly always goes round the centre: the turn takes each move to the one that is a
//! half or a quarter of the tour later. The only other way is to pass through the centre twice, so
//! that a half turn reverses the tour.
//!
//! ```
//! # use horse::{board::Board, symmetry::Symmetry};
//! let board = |side| Board::new(side, side, &[]).unwrap();
//! let (a1, f1) = (0, 5);
//! assert_eq!(Symmetry::Quarter.image(&board(6), a1), f1);
//! assert!(Symmetry::Quarter.can_go_round(&board(6)) && !Symmetry::Quarter.can_go_round(&board(8)));
//! ```

use crate::board::{Board, Square};

/// Finding a symmetric tour takes time that grows with the square of the board's area.
pub const MAX_SQUARES: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Half,
    Quarter,
}

impl Symmetry {
    /// How many such turns make a whole one.
    pub fn order(self) -> usize {
        match self {
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }

    /// A quarter turn needs a square board. The image may be a hole.
    pub fn image(self, board: &Board, square: Square) -> Square {
        let (file, rank) = board.file_and_rank(square);
        match self {
            Self::Half => board.square_at(board.width() - 1 - file, board.height() - 1 - rank),
            Self::Quarter => board.square_at(board.width() - 1 - rank, file),
        }
    }

    /// Every move changes colour, so the moves from a square to its image must suit their colours.
    pub fn can_go_round(self, board: &Board) -> bool {
        board.tour_length() / self.order() % 2 == board.colour(self.image(board, 0))
    }

    /// The moves that the turn reverses. A board with one odd side has two, unless holes take them.
    pub fn central_moves(self, board: &Board) -> Vec<[Square; 2]> {
        let near_centre = |side: u32| (side / 2).saturating_sub(1)..side.min(side / 2 + 2);
        let squares = near_centre(board.height()).flat_map(|rank| {
            near_centre(board.width()).map(move |file| board.square_at(file, rank))
        });
        let pairs = squares.map(|square| [square, self.image(board, square)]);
        let is_move = |&[from, to]: &[Square; 2]| board.contains(from) && board.is_move(from, to);
        pairs.filter(is_move).filter(|&[from, to]| self == Self::Half && from < to).collect()
    }
}
