//! Rotates and reflects the board, and defines the symmetries that a closed tour can have.
//!
//! A [`Motion`] is any of the eight ways to lay a rectangle on itself. Counting uses them to save
//! work. A [`Symmetry`] is a rotation that a user asks a tour to have.
//!
//! A symmetric tour nearly always goes round the centre: the rotation takes each move to the one
//! that is a half or a quarter of the tour later. The only other way is to cross the centre twice,
//! so that a half rotation reverses the tour. A *crossing* is a move over the centre, or two moves
//! by way of the centre square.
//!
//! ```
//! # use horse::model::board::Board;
//! # use horse::model::symmetry::Symmetry;
//! let board = |side| Board::new(side, side, &[]).unwrap();
//! let (a1, f1) = (0, 5);
//! assert_eq!(Symmetry::Quarter.image(&board(6), a1), f1);
//! assert!(Symmetry::Quarter.can_go_round(&board(6)));
//! assert!(!Symmetry::Quarter.can_go_round(&board(8)));
//! ```

use super::board::{Board, Square};

/// Finding a symmetric tour takes time that grows with the square of the board's area.
pub const MAX_SQUARES: usize = 40_000;

/// These are the bounds of a rectangle of the board.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first_file: u32,
    pub first_rank: u32,
    pub width: u32,
    pub height: u32,
}

impl Bounds {
    fn of_board(board: &Board) -> Self {
        Self { first_file: 0, first_rank: 0, width: board.width(), height: board.height() }
    }

    /// Gives the smallest rectangle that holds all these files and ranks.
    pub fn around(places: impl Iterator<Item = (u32, u32)>) -> Self {
        let (mut first, mut past_last) = ((u32::MAX, u32::MAX), (0, 0));
        for (file, rank) in places {
            first = (first.0.min(file), first.1.min(rank));
            past_last = (past_last.0.max(file + 1), past_last.1.max(rank + 1));
        }
        Self {
            first_file: first.0,
            first_rank: first.1,
            width: past_last.0.saturating_sub(first.0),
            height: past_last.1.saturating_sub(first.1),
        }
    }
}

/// A motion rotates or reflects a rectangle. It swaps the axes first, and then reverses them.
#[derive(Clone, Copy)]
pub struct Motion {
    pub swaps_axes: bool,
    pub reverses_files: bool,
    pub reverses_ranks: bool,
}

impl Motion {
    /// Gives the motions that lay `bounds` on itself, among them the one that moves nothing.
    pub fn all_within(bounds: Bounds) -> impl Iterator<Item = Self> {
        let all = (0..8).map(|bits| Self {
            reverses_files: bits & 1 != 0,
            reverses_ranks: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        });
        all.filter(move |motion| !motion.swaps_axes || bounds.width == bounds.height)
    }

    /// Gives the square that `square`, which lies within `bounds`, is moved to. That may be a hole.
    #[inline]
    pub fn image(self, board: &Board, bounds: Bounds, square: Square) -> Square {
        let (file, rank) = board.file_and_rank(square);
        let (across, up) = (file - bounds.first_file, rank - bounds.first_rank);
        let (across, up) = if self.swaps_axes { (up, across) } else { (across, up) };
        let across = if self.reverses_files { bounds.width - 1 - across } else { across };
        let up = if self.reverses_ranks { bounds.height - 1 - up } else { up };
        board.square_at(bounds.first_file + across, bounds.first_rank + up)
    }

    /// Says whether it moves each square of `bounds` to one of the other colour.
    pub fn swaps_colours(self, board: &Board, bounds: Bounds) -> bool {
        let corner = board.square_at(bounds.first_file, bounds.first_rank);
        board.colour(self.image(board, bounds, corner)) != board.colour(corner)
    }
}

/// A symmetric tour is laid on itself by a half or a quarter rotation of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Half,
    Quarter,
}

impl Symmetry {
    /// Gives how many such rotations make a whole one.
    pub fn order(self) -> usize {
        match self {
            Self::Half => 2,
            Self::Quarter => 4,
        }
    }

    /// Gives the square that the rotation takes `square` to, which may be a hole.
    /// A quarter rotation needs a square board.
    pub fn image(self, board: &Board, square: Square) -> Square {
        let is_quarter = self == Self::Quarter;
        let motion =
            Motion { swaps_axes: is_quarter, reverses_files: true, reverses_ranks: !is_quarter };
        motion.image(board, Bounds::of_board(board), square)
    }

    /// Gives the square that the rotation leaves in its place, if there is one.
    pub fn centre_square(board: &Board) -> Option<Square> {
        let has_odd_sides = board.width() % 2 == 1 && board.height() % 2 == 1;
        let centre = board.square_at(board.width() / 2, board.height() / 2);
        (has_odd_sides && board.contains(centre)).then_some(centre)
    }

    /// Says whether the board and its colours let a tour go round the centre, from a square to its
    /// image.
    pub fn can_go_round(self, board: &Board) -> bool {
        let moves_to_image = board.tour_length() / self.order();
        let colours_allow_it = !board.moves_change_colour()
            || board.colour_after(0, moves_to_image) == board.colour(self.image(board, 0));
        colours_allow_it && Self::centre_square(board).is_none()
    }

    /// Gives the moves of each two crossings that a tour could have. The knight has one such pair
    /// on a board with one odd side, unless holes take it.
    pub fn pairs_of_crossings(self, board: &Board) -> Vec<Vec<[Square; 2]>> {
        let mut pairs = Vec::new();
        let over_centre = self.central_moves(board);
        for (place, &one) in over_centre.iter().enumerate() {
            // The tour must visit the centre square, so that is one of its crossings.
            let Some(centre) = Self::centre_square(board) else {
                pairs.extend(over_centre[place + 1..].iter().map(|&other| vec![one, other]));
                continue;
            };
            for before in board.neighbours(centre).filter(|&square| square < centre) {
                pairs.push(vec![one, [before, centre], [centre, self.image(board, before)]]);
            }
        }
        pairs
    }

    /// Gives the moves over the centre, which the rotation reverses.
    pub fn central_moves(self, board: &Board) -> Vec<[Square; 2]> {
        if self == Self::Quarter {
            return Vec::new();
        }
        // A move over the centre has half its reach on either side.
        let margin = board.reach().div_ceil(2);
        let near_centre =
            |side: u32| (side / 2).saturating_sub(margin)..side.min(side / 2 + margin + 1);
        let squares = near_centre(board.height()).flat_map(|rank| {
            near_centre(board.width()).map(move |file| board.square_at(file, rank))
        });
        squares
            .filter(|&square| board.contains(square))
            .map(|square| [square, self.image(board, square)])
            .filter(|&[from, to]| from < to && board.is_move(from, to))
            .collect()
    }
}
