//! Puts the board inside a margin of blocked cells, so that no jump needs a test for the edge.

use crate::model::board::{Board, Square};
use crate::model::piece::Jump;
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

/// A cell is a place in the grid: a square of the board, or of the margin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u32);

/// An offset is a jump, given as a distance between cells.
#[derive(Clone, Copy)]
pub struct Offset(i32);

pub struct Grid {
    width: u32,
    /// The margin is so many files wide and ranks high: as far as the piece can jump off the board,
    /// but no more than the board's own sides.
    margin: (u32, u32),
    /// The cells come rank after rank. One rank's left margin is also the last one's right margin.
    free: Vec<bool>,
}

impl Grid {
    /// Every square is free, but for the holes.
    pub fn new(board: &Board, watch: &mut Watch) -> Result<Self, Stopped> {
        let (width, height) = (board.width(), board.height());
        let margin = (board.reach().min(width), board.reach().min(height));
        let length = (width + margin.0) * (height + 2 * margin.1) + margin.0;
        let mut grid = Self { width, margin, free: buffers::zeroed(length as usize)? };
        for rank in 0..board.height() {
            watch.tick(board.width() as usize)?;
            let Cell(first) = grid.cell(board.square_at(0, rank));
            grid.free[first as usize..][..board.width() as usize].fill(true);
        }
        for &hole in board.holes() {
            grid.set_free(grid.cell(hole), false);
        }
        Ok(grid)
    }

    pub fn cell(&self, square: Square) -> Cell {
        let (file, rank) = (square % self.width, square / self.width);
        Cell((rank + self.margin.1) * self.stride() + file + self.margin.0)
    }

    pub fn square(&self, Cell(cell): Cell) -> Square {
        (cell / self.stride() - self.margin.1) * self.width + cell % self.stride() - self.margin.0
    }

    /// A jump that is longer than the board is cut short, and still lands in the margin.
    pub fn offset(&self, (across, up): Jump) -> Offset {
        let within = |offset: i32, margin: u32| offset.clamp(-(margin as i32), margin as i32);
        Offset(within(up, self.margin.1) * self.stride() as i32 + within(across, self.margin.0))
    }

    #[inline]
    pub fn is_free(&self, Cell(cell): Cell) -> bool {
        self.free[cell as usize]
    }

    #[inline]
    pub fn set_free(&mut self, Cell(cell): Cell, is_free: bool) {
        self.free[cell as usize] = is_free;
    }

    fn stride(&self) -> u32 {
        self.width + self.margin.0
    }
}

impl Cell {
    /// Gives the cell that a jump leads to. This one must be a square of the board.
    #[inline]
    pub fn after(self, Offset(offset): Offset) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}
