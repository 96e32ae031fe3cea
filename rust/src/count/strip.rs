//! The board as the sweep sees it: empty margins trimmed, and turned so that its rows are short.

use std::ops::Range;

use crate::board::{Board, Square};
use crate::watch::{Stopped, Watch};

/// A map of the trimmed rectangle onto itself.
#[derive(Clone, Copy)]
pub struct Symmetry {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Symmetry {
    /// Maps each row onto itself, so it also maps the swept part of the board onto itself.
    pub const MIRROR: Self = Self { flip_rows: false, flip_columns: true, transpose: false };
}

pub struct Strip<'a> {
    pub board: &'a Board,
    pub rows: u32,
    pub columns: u32,
    /// The file and rank of row 0, column 0.
    origin: (u32, u32),
    rows_are_ranks: bool,
}

impl<'a> Strip<'a> {
    pub fn new(board: &'a Board, watch: &mut Watch) -> Result<Self, Stopped> {
        let files = trim(0..board.width(), 0..board.height(), watch, |file, rank| {
            board.is_hole(board.square_at(file, rank))
        })?;
        let ranks = trim(0..board.height(), files.clone(), watch, |rank, file| {
            board.is_hole(board.square_at(file, rank))
        })?;
        let (width, height) = (files.end - files.start, ranks.end - ranks.start);
        let mut strip = Self {
            board,
            rows: width.max(height),
            columns: width.min(height),
            origin: (files.start, ranks.start),
            rows_are_ranks: width <= height,
        };
        // A square board may have its mirror the other way.
        if width == height && !strip.has(Symmetry::MIRROR, watch)? {
            strip.rows_are_ranks = false;
        }
        Ok(strip)
    }

    /// May be a hole.
    pub fn square_at(&self, row: u32, column: u32) -> Square {
        let (across, up) = if self.rows_are_ranks { (column, row) } else { (row, column) };
        self.board.square_at(self.origin.0 + across, self.origin.1 + up)
    }

    /// Out of range for a hole in the margins.
    pub fn row_and_column(&self, square: Square) -> (u32, u32) {
        let (file, rank) = self.board.file_and_rank(square);
        let (across, up) = (file.wrapping_sub(self.origin.0), rank.wrapping_sub(self.origin.1));
        if self.rows_are_ranks { (up, across) } else { (across, up) }
    }

    pub fn image(&self, square: Square, symmetry: Symmetry) -> Square {
        let (row, column) = self.row_and_column(square);
        let row = if symmetry.flip_rows { self.rows - 1 - row } else { row };
        let column = if symmetry.flip_columns { self.columns - 1 - column } else { column };
        if symmetry.transpose { self.square_at(column, row) } else { self.square_at(row, column) }
    }

    /// Whether `rows` are free of holes.
    pub fn is_whole(&self, rows: Range<u32>, watch: &mut Watch) -> Result<bool, Stopped> {
        for &hole in self.board.holes() {
            watch.tick(1)?;
            let (row, column) = self.row_and_column(hole);
            if rows.contains(&row) && column < self.columns {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `symmetry` maps holes to holes.
    pub fn has(&self, symmetry: Symmetry, watch: &mut Watch) -> Result<bool, Stopped> {
        if symmetry.transpose && self.rows != self.columns {
            return Ok(false);
        }
        for &hole in self.board.holes() {
            watch.tick(1)?;
            let (row, column) = self.row_and_column(hole);
            let inside = row < self.rows && column < self.columns;
            if inside && !self.board.is_hole(self.image(hole, symmetry)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Every symmetry of the board, the identity included.
    pub fn symmetries(&self, watch: &mut Watch) -> Result<Vec<Symmetry>, Stopped> {
        let mut symmetries = Vec::new();
        for choice in 0..8 {
            let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| choice & bit != 0);
            let symmetry = Symmetry { flip_rows, flip_columns, transpose };
            if self.has(symmetry, watch)? {
                symmetries.push(symmetry);
            }
        }
        Ok(symmetries)
    }
}

/// Drops the lines that are all holes from both ends of `lines`.
fn trim(
    mut lines: Range<u32>,
    places: Range<u32>,
    watch: &mut Watch,
    is_hole: impl Fn(u32, u32) -> bool,
) -> Result<Range<u32>, Stopped> {
    let mut is_empty = |line| {
        for place in places.clone() {
            watch.tick(1)?;
            if !is_hole(line, place) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    while is_empty(lines.start)? {
        lines.start += 1;
    }
    while is_empty(lines.end - 1)? {
        lines.end -= 1;
    }
    Ok(lines)
}
