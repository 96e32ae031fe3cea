//! A remainder laid out in rows, with its empty margins trimmed.

use crate::buffers;
use crate::remainder::{Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// A map of the strip onto itself that keeps its rows together.
#[derive(Clone, Copy)]
pub struct Motion {
    pub flips_rows: bool,
    pub flips_columns: bool,
}

impl Motion {
    /// Maps each row onto itself, so it also maps the swept rows onto themselves.
    pub const MIRROR: Self = Self { flips_rows: false, flips_columns: true };
}

pub struct Strip<'a> {
    pub remainder: &'a Remainder,
    pub rows: u32,
    pub columns: u32,
    /// The file and rank of row 0, column 0.
    origin: (u32, u32),
    rows_are_ranks: bool,
    /// Row by row.
    cells: Vec<Option<Vertex>>,
}

impl<'a> Strip<'a> {
    pub fn new(
        remainder: &'a Remainder,
        rows_are_ranks: bool,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let (mut low, mut high) = ((u32::MAX, u32::MAX), (0, 0));
        for (file, rank) in remainder.squares().map(|vertex| remainder.file_and_rank(vertex)) {
            watch.tick(1)?;
            low = (low.0.min(file), low.1.min(rank));
            high = (high.0.max(file + 1), high.1.max(rank + 1));
        }
        let (width, height) = (high.0.saturating_sub(low.0), high.1.saturating_sub(low.1));
        let (rows, columns) = if rows_are_ranks { (height, width) } else { (width, height) };
        let cells = buffers::filled(None, rows as usize * columns as usize, watch)?;
        let mut strip = Self { remainder, rows, columns, origin: low, rows_are_ranks, cells };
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

    /// Not for a hub.
    pub fn row_and_column(&self, vertex: Vertex) -> (u32, u32) {
        let (file, rank) = self.remainder.file_and_rank(vertex);
        let (across, up) = (file - self.origin.0, rank - self.origin.1);
        if self.rows_are_ranks { (up, across) } else { (across, up) }
    }

    /// The vertices of these rows, in the order of their turns.
    ///
    /// They go in mirror pairs, so that the frontier is symmetric after every pair. The pairs an even
    /// distance from the edge go first: those squares share neighbours, which keeps layers small.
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

    /// The image of each vertex, if `motion` maps the remainder onto itself.
    pub fn images(
        &self,
        motion: Motion,
        watch: &mut Watch,
    ) -> Result<Option<Vec<Vertex>>, Stopped> {
        let remainder = self.remainder;
        let flipped = |flips, place, size: u32| if flips { size - 1 - place } else { place };
        let changes_colour = |flips, size: u32| u8::from(flips && size.is_multiple_of(2));
        let swap = changes_colour(motion.flips_rows, self.rows)
            ^ changes_colour(motion.flips_columns, self.columns);
        let image = |vertex| {
            if remainder.is_hub(vertex) {
                return remainder
                    .hubs()
                    .find(|&hub| remainder.colour(hub) == remainder.colour(vertex) ^ swap);
            }
            let (row, column) = self.row_and_column(vertex);
            self.at(
                flipped(motion.flips_rows, row, self.rows),
                flipped(motion.flips_columns, column, self.columns),
            )
        };
        let images =
            buffers::collected(remainder.vertices().map_while(image), remainder.size(), watch)?;
        if remainder.is_folded || images.len() < remainder.size() {
            return Ok(None);
        }
        for (vertex, &image) in (0..).zip(&images) {
            watch.tick(8)?;
            let mut ends = remainder.links(vertex).iter().map(|link| images[link.to as usize]);
            if images[remainder.mate(vertex) as usize] != remainder.mate(image)
                || ends.any(|end| remainder.edge_between(image, end).is_none())
            {
                return Ok(None);
            }
        }
        Ok(Some(images))
    }
}
