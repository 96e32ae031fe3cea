//! A strip is a remainder laid out in rows, with its empty margins trimmed.

use crate::model::board::Square;
use crate::model::remainder::{Remainder, Vertex};
use crate::model::symmetry::{Bounds, Motion};
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

pub struct Strip<'a> {
    pub remainder: &'a Remainder,
    pub rows: u32,
    pub columns: u32,
    bounds: Bounds,
    rows_are_ranks: bool,
    /// This holds the vertex at each place, row by row.
    cells: Vec<Option<Vertex>>,
}

impl<'a> Strip<'a> {
    pub fn new(
        remainder: &'a Remainder,
        rows_are_ranks: bool,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        watch.tick(remainder.squares().len())?;
        let place = |vertex| remainder.board.file_and_rank(remainder.square(vertex));
        let bounds = Bounds::around(remainder.squares().map(place));
        let Bounds { width, height, .. } = bounds;
        let (rows, columns) = if rows_are_ranks { (height, width) } else { (width, height) };
        let cells = buffers::filled(None, rows as usize * columns as usize, watch)?;
        let mut strip = Self { remainder, rows, columns, bounds, rows_are_ranks, cells };
        for vertex in remainder.squares() {
            watch.tick(1)?;
            let (row, column) = strip.row_and_column(vertex);
            strip.cells[(row * columns + column) as usize] = Some(vertex);
        }
        Ok(strip)
    }

    fn at(&self, row: u32, column: u32) -> Option<Vertex> {
        self.cells[(row * self.columns + column) as usize]
    }

    /// Gives the place of a vertex that is not a hub.
    pub fn row_and_column(&self, vertex: Vertex) -> (u32, u32) {
        self.place_of(self.remainder.square(vertex))
    }

    fn place_of(&self, square: Square) -> (u32, u32) {
        let (file, rank) = self.remainder.board.file_and_rank(square);
        let (across, up) = (file - self.bounds.first_file, rank - self.bounds.first_rank);
        if self.rows_are_ranks { (up, across) } else { (across, up) }
    }

    /// Gives the vertices of these rows, in the order of their steps.
    ///
    /// They go in mirror pairs, so that the frontier is symmetric after every pair. The pairs an
    /// even distance from the edge go first: those squares share neighbours, which keeps layers
    /// small.
    pub fn order(
        &self,
        rows: impl ExactSizeIterator<Item = u32>,
        watch: &mut Watch,
    ) -> Result<Vec<Vertex>, Stopped> {
        let mut columns = buffers::with_capacity(self.columns as usize)?;
        let half = self.columns.div_ceil(2);
        for from_edge in (0..half).step_by(2).chain((1..half).step_by(2)) {
            columns.push(from_edge);
            columns.extend(Some(self.columns - 1 - from_edge).filter(|&it| it != from_edge));
        }
        let cells = rows.len() * columns.len();
        let in_row = |row| columns.iter().filter_map(move |&column| self.at(row, column));
        buffers::collected(rows.flat_map(in_row), cells, watch)
    }

    /// Gives the image of each vertex, if reversing every row lays the remainder on itself.
    pub fn mirror_images(&self, watch: &mut Watch) -> Result<Option<Vec<Vertex>>, Stopped> {
        self.images(self.motion(false, true), watch)
    }

    /// Gives the motion that reverses the order of the rows, of the columns, or of both.
    pub fn motion(&self, reverses_rows: bool, reverses_columns: bool) -> Motion {
        let (reverses_ranks, reverses_files) = match self.rows_are_ranks {
            true => (reverses_rows, reverses_columns),
            false => (reverses_columns, reverses_rows),
        };
        Motion { swaps_axes: false, reverses_files, reverses_ranks }
    }

    /// Gives the image of each vertex, if `motion` lays the remainder on itself.
    pub fn images(
        &self,
        motion: Motion,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Vertex>>, Stopped> {
        let remainder = self.remainder;
        let images = remainder.vertices().map_while(|vertex| self.image(motion, vertex));
        let images = buffers::collected(images, remainder.size(), watch)?;
        if remainder.is_folded || images.len() < remainder.size() {
            return Ok(None);
        }
        for (vertex, &image) in (0..).zip(&images) {
            watch.tick(8)?;
            let keeps_mate = images[remainder.mate(vertex) as usize] == remainder.mate(image);
            let mut ends = remainder.links(vertex).iter().map(|link| images[link.to as usize]);
            let keeps_links = ends.all(|end| remainder.edge_between(image, end).is_some());
            if !(keeps_mate && keeps_links) {
                return Ok(None);
            }
        }
        Ok(Some(images))
    }

    /// A hub stands on no square, so its image is the hub of the colour that the motion gives it.
    fn image(&self, motion: Motion, vertex: Vertex) -> Option<Vertex> {
        let (remainder, board) = (self.remainder, &self.remainder.board);
        if remainder.is_hub(vertex) {
            let swaps_hubs =
                board.moves_change_colour() && motion.swaps_colours(board, self.bounds);
            let colour = remainder.colour(vertex) ^ u8::from(swaps_hubs);
            return remainder.hubs().find(|&hub| remainder.colour(hub) == colour);
        }
        let (row, column) =
            self.place_of(motion.image(board, self.bounds, remainder.square(vertex)));
        self.at(row, column)
    }
}
