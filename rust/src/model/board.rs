//! The board alone says what a move is, how far one reaches and whether it changes colour.
//!
//! ```
//! # use horse::model::board::Board;
//! let board = Board::new(8, 8, &[10]).unwrap(); // without c2
//! let (a1, b3) = (board.square_at(0, 0), board.square_at(1, 2));
//! assert_eq!(board.neighbours(a1).collect::<Vec<_>>(), [b3]);
//! ```

use std::sync::Arc;

use super::piece::{Jump, JumpOrder, Piece};
use crate::runtime::buffers;

/// A square is `rank * width + file`, with both counted from 0, so a1 is 0.
pub type Square = u32;

pub const MAX_SQUARES: u64 = 100_000_000;

#[derive(Debug, PartialEq, Eq)]
pub enum BoardError {
    /// A side is 0, or there are more than [`MAX_SQUARES`].
    Size,
    HoleOffBoard,
    OnlyHoles,
    OutOfMemory,
}

/// A board is a rectangle, perhaps with holes, and the piece that tours it. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Board {
    piece: Arc<Piece>,
    width: u32,
    height: u32,
    holes: Arc<Vec<Square>>,
    /// This has one bit for each square, up to the last hole.
    hole_bits: Arc<Vec<u64>>,
}

impl Board {
    /// Makes a board for the knight.
    pub fn new(width: u32, height: u32, holes: &[Square]) -> Result<Self, BoardError> {
        let area = u64::from(width) * u64::from(height);
        if area == 0 || area > MAX_SQUARES {
            return Err(BoardError::Size);
        }
        let mut holes = buffers::copied(holes).map_err(|_| BoardError::OutOfMemory)?;
        holes.sort_unstable();
        holes.dedup();
        if holes.last().is_some_and(|&hole| u64::from(hole) >= area) {
            return Err(BoardError::HoleOffBoard);
        }
        if holes.len() as u64 == area {
            return Err(BoardError::OnlyHoles);
        }
        let words = holes.last().map_or(0, |&hole| hole as usize / 64 + 1);
        let mut hole_bits: Vec<u64> =
            buffers::zeroed(words).map_err(|_| BoardError::OutOfMemory)?;
        for &hole in &holes {
            hole_bits[hole as usize / 64] |= 1 << (hole % 64);
        }
        let (holes, hole_bits) = (holes.into(), hole_bits.into());
        Ok(Self { piece: Piece::knight().into(), width, height, holes, hole_bits })
    }

    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece: piece.into(), ..self }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    /// Gives the holes in ascending order.
    pub fn holes(&self) -> &[Square] {
        &self.holes
    }

    /// Gives the number of squares, holes included.
    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Gives the number of squares that a tour visits.
    pub fn tour_length(&self) -> usize {
        self.area() - self.holes.len()
    }

    pub fn is_hole(&self, square: Square) -> bool {
        self.hole_bits.get(square as usize / 64).is_some_and(|bits| bits >> (square % 64) & 1 == 1)
    }

    /// Says whether the horse may stand on `square`.
    pub fn contains(&self, square: Square) -> bool {
        (square as usize) < self.area() && !self.is_hole(square)
    }

    /// Gives every square that is not a hole, in ascending order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.area() as Square).filter(|&square| !self.is_hole(square))
    }

    pub fn square_at(&self, file: u32, rank: u32) -> Square {
        rank * self.width + file
    }

    pub fn file_and_rank(&self, square: Square) -> (u32, u32) {
        (square % self.width, square / self.width)
    }

    /// Gives 0 for a1's colour, and 1 for the other.
    pub fn colour(&self, square: Square) -> usize {
        let (file, rank) = self.file_and_rank(square);
        ((file + rank) % 2) as usize
    }

    /// Gives how many squares a tour visits of each [`Board::colour`].
    pub fn colour_counts(&self) -> [usize; 2] {
        let mut counts = [self.area().div_ceil(2), self.area() / 2];
        for &hole in self.holes.iter() {
            counts[self.colour(hole)] -= 1;
        }
        counts
    }

    /// Gives the colour that the piece stands on, that many moves after `square`. It may be asked
    /// only if [`Board::moves_change_colour`].
    pub fn colour_after(&self, square: Square, moves: usize) -> usize {
        debug_assert!(self.moves_change_colour());
        (self.colour(square) + moves) % 2
    }

    /// Says whether every move leads to the other colour. Every proof by colours asks this first.
    #[inline]
    pub fn moves_change_colour(&self) -> bool {
        self.piece.changes_colour()
    }

    /// Says whether no move leads to the other colour.
    pub fn moves_keep_colour(&self) -> bool {
        self.piece.keeps_colour()
    }

    /// Gives the first square that the colours allow a tour to start on.
    pub fn natural_start(&self) -> Square {
        let counts = self.colour_counts();
        let most = counts[0].max(counts[1]);
        let has_commoner_colour = |&square: &Square| counts[self.colour(square)] == most;
        self.squares().find(has_commoner_colour).expect("a board has a square")
    }

    /// Code that is true of the knight alone asks this first.
    pub fn has_knight(&self) -> bool {
        self.piece.is_knight()
    }

    /// Gives the piece's jumps, counter-clockwise.
    #[inline]
    pub fn jumps(&self) -> &JumpOrder {
        self.piece.jumps()
    }

    /// Gives the piece's jumps clockwise, beginning just after straight down.
    pub fn clockwise_jumps(&self) -> JumpOrder {
        let mut jumps = *self.jumps();
        jumps.reverse();
        let first_to_the_left = jumps.iter().position(|&(across, _)| across < 0);
        jumps.rotate_left(first_to_the_left.expect("a piece can jump every way"));
        jumps
    }

    /// Gives the half of the jumps that lead to a later square, so that each move is met once.
    pub fn forward_jumps(&self) -> Vec<Jump> {
        let rank_then_file = |&(across, up): &Jump| (up, across);
        let mut jumps = self.jumps().to_vec();
        jumps.retain(|jump| rank_then_file(jump) > (0, 0));
        jumps.sort_by_key(rank_then_file);
        jumps
    }

    /// Gives the most files, or ranks, that one move can cross.
    pub fn reach(&self) -> u32 {
        self.jumps().iter().map(|(across, _)| across.unsigned_abs()).fold(0, u32::max)
    }

    /// Says whether a jump leads from one square to the other. It does not look for holes.
    #[inline]
    pub fn is_move(&self, from: Square, to: Square) -> bool {
        let (from, to) = (self.file_and_rank(from), self.file_and_rank(to));
        self.piece.has_jump_across(from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    }

    /// Gives the squares one move from `square`, in the order of [`Board::jumps`].
    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        self.neighbours_in(square, self.jumps())
    }

    /// Gives the squares that `jumps` reach from `square`, in that order.
    pub fn neighbours_in<'a>(
        &'a self,
        square: Square,
        jumps: &'a [Jump],
    ) -> impl Iterator<Item = Square> + 'a {
        let place = self.file_and_rank(square);
        jumps.iter().filter_map(move |&jump| self.landing(place, jump))
    }

    /// Gives the square that a jump from that file and rank lands on, unless it is off the board or
    /// a hole.
    #[inline]
    pub fn landing(&self, (file, rank): (u32, u32), (across, up): Jump) -> Option<Square> {
        let (file, rank) = (file.wrapping_add_signed(across), rank.wrapping_add_signed(up));
        (file < self.width && rank < self.height)
            .then(|| self.square_at(file, rank))
            .filter(|&target| !self.is_hole(target))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_skip_holes_and_do_not_wrap() {
        let board = Board::new(8, 8, &[10]).unwrap();
        assert_eq!(board.neighbours(0).collect::<Vec<_>>(), [17]);
        assert_eq!(board.neighbours(7).collect::<Vec<_>>(), [22, 13]);
    }

    #[test]
    fn the_board_describes_the_knight() {
        let board = Board::new(8, 8, &[]).unwrap();
        assert!(board.moves_change_colour());
        assert_eq!(board.reach(), 2);
        assert_eq!(board.forward_jumps(), [(-2, 1), (2, 1), (-1, 2), (1, 2)]);
        assert_eq!(board.clockwise_jumps()[..3], [(-1, -2), (-2, -1), (-2, 1)]);
        for (from, to) in (0..64).flat_map(|from| (0..64).map(move |to| (from, to))) {
            assert_eq!(board.is_move(from, to), board.neighbours(from).any(|next| next == to));
        }
    }

    #[test]
    fn colours_are_counted_without_holes() {
        assert_eq!(Board::new(5, 5, &[0, 2, 1, 2]).unwrap().colour_counts(), [11, 11]);
    }

    #[test]
    fn impossible_boards_are_refused() {
        assert_eq!(Board::new(0, 8, &[]).unwrap_err(), BoardError::Size);
        assert_eq!(Board::new(10_001, 10_000, &[]).unwrap_err(), BoardError::Size);
        assert_eq!(Board::new(2, 2, &[4]).unwrap_err(), BoardError::HoleOffBoard);
        assert_eq!(Board::new(1, 1, &[0]).unwrap_err(), BoardError::OnlyHoles);
    }
}
