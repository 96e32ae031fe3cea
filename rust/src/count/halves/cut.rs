//! Cuts a strip at its middle rows, into halves that are traversed towards each other.
//!
//! There are so many middle rows that no move can cross them all. So the halves meet only there,
//! at the hubs, and in the segments that reach from one half to the other or to the middle. Those
//! vertices are the *seam*.

use std::cmp::Ordering;
use std::ops::Range;

use crate::frontier::{Order, Strip};
use crate::model::remainder::{Edge, Vertex};
use crate::runtime::watch::{Stopped, Watch};

/// A pattern of the seam, and the way in which paths pair its vertices, each fit a word.
pub const MAX_SEAM: usize = 24;

pub struct Half {
    /// The order begins at the half's own edge of the strip.
    pub order: Order,
    rows: u32,
    /// These links lie within the seam, and this half decides them. Each is given with its inner
    /// vertex, and those of one vertex stand together.
    pub seam_links: Vec<(Vertex, Edge)>,
}

pub enum UpperHalf {
    Own(Half),
    /// These images lay the lower half on the upper, which then needs no traversal of its own.
    Twin(Vec<Vertex>),
}

pub struct Halves {
    pub lower: Half,
    pub upper: UpperHalf,
    /// The seam's vertices are in ascending order.
    pub seam: Vec<Vertex>,
}

impl Halves {
    /// Gives `None` if the strip is too short or too wide to be cut.
    pub fn new(strip: &Strip, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let Some(middle) = Middle::new(strip, watch)? else { return Ok(None) };
        let seam = middle.seam();
        let lower = Half::new(strip, 0..middle.rows.start, watch)?;
        let upper = Half::new(strip, (middle.rows.end..strip.rows).rev(), watch)?;
        let (Some(mut lower), Some(mut upper), ..=MAX_SEAM) = (lower, upper, seam.len()) else {
            return Ok(None);
        };
        middle.share_links(&mut lower, &mut upper, watch)?;
        let upper = match twin_images(&lower, &upper, strip, watch)? {
            Some(images) => UpperHalf::Twin(images),
            None => UpperHalf::Own(upper),
        };
        Ok(Some(Self { lower, upper, seam }))
    }
}

impl Half {
    /// Gives `None` if its frontier would not fit the slots.
    fn new(
        strip: &Strip,
        rows: impl ExactSizeIterator<Item = u32>,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Stopped> {
        let row_count = rows.len() as u32;
        let order = Order::of(strip.remainder, &strip.order(rows, watch)?, watch)?;
        Ok(order.map(|order| Self { order, rows: row_count, seam_links: Vec::new() }))
    }
}

/// These are the rows between the two halves.
struct Middle<'a> {
    strip: &'a Strip<'a>,
    rows: Range<u32>,
}

/// This link has both its ends in the middle. `outer` is no further from the edge than `inner`.
struct MiddleLink {
    outer: Vertex,
    inner: Vertex,
    edge: Edge,
}

impl<'a> Middle<'a> {
    /// Begins at the row of the median square, as far as that leaves a row for each half.
    fn new(strip: &'a Strip<'a>, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let depth = strip.remainder.board.reach();
        if strip.rows < depth + 2 || strip.remainder.is_folded {
            return Ok(None);
        }
        let all = strip.order(0..strip.rows, watch)?;
        let (median_row, _) = strip.row_and_column(all[(all.len() - 1) / 2]);
        let first = median_row.clamp(1, strip.rows - depth - 1);
        Ok(Some(Self { strip, rows: first..first + depth }))
    }

    /// Says whether a vertex is below the middle, in it or above it. A hub is in it.
    fn side(&self, vertex: Vertex) -> Ordering {
        if self.strip.remainder.is_hub(vertex) {
            return Ordering::Equal;
        }
        let (row, _) = self.strip.row_and_column(vertex);
        row.cmp(&row.clamp(self.rows.start, self.rows.end - 1))
    }

    /// Gives the seam in ascending order, but stops as soon as it is too long.
    fn seam(&self) -> Vec<Vertex> {
        let remainder = self.strip.remainder;
        let is_in_seam = |&vertex: &Vertex| {
            self.side(vertex).is_eq() || self.side(vertex) != self.side(remainder.mate(vertex))
        };
        remainder.vertices().filter(is_in_seam).take(MAX_SEAM + 1).collect()
    }

    /// Gives how many columns lie between a vertex and the nearer edge. A hub is furthest of all.
    fn distance_from_edge(&self, vertex: Vertex) -> u32 {
        if self.strip.remainder.is_hub(vertex) {
            return u32::MAX;
        }
        let (_, column) = self.strip.row_and_column(vertex);
        column.min(self.strip.columns - 1 - column)
    }

    /// Gives the links within the middle, with those of the hubs first and then from the edges
    /// inwards. Each inner vertex is next to its mirror image.
    fn links(&self, watch: &mut Watch) -> Result<Vec<MiddleLink>, Stopped> {
        let mut links = Vec::new();
        for vertex in self.strip.order(self.rows.clone(), watch)? {
            for link in self.strip.remainder.links(vertex) {
                if vertex < link.to && self.side(link.to).is_eq() {
                    let mut ends = [vertex, link.to];
                    ends.sort_by_key(|&end| self.distance_from_edge(end));
                    links.push(MiddleLink { outer: ends[0], inner: ends[1], edge: link.edge });
                }
            }
        }
        links.sort_by_key(|&MiddleLink { inner, .. }| {
            let is_square = !self.strip.remainder.is_hub(inner);
            let row = is_square.then(|| self.strip.row_and_column(inner).0);
            (is_square, self.distance_from_edge(inner), row, inner)
        });
        Ok(links)
    }

    /// The half with a row less takes all the middle's links. Of equal halves, the lower takes
    /// those that lead inwards from the middle's lowest row. That keeps the mirror, and can leave
    /// the halves twins.
    fn share_links(
        &self,
        lower: &mut Half,
        upper: &mut Half,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let [below, above] = [&lower, &upper].map(|half| half.order.vertices.len());
        let differ_by_a_row = 2 * below.abs_diff(above) > self.strip.columns as usize;
        for MiddleLink { outer, inner, edge } in self.links(watch)? {
            let leads_inwards = self.distance_from_edge(outer) < self.distance_from_edge(inner);
            let begins_low = self.strip.row_and_column(outer).0 == self.rows.start;
            let is_lowers =
                if differ_by_a_row { below < above } else { leads_inwards && begins_low };
            let half = if is_lowers { &mut *lower } else { &mut *upper };
            half.seam_links.push((inner, edge));
        }
        Ok(())
    }
}

/// Gives the image of each vertex, if some way of turning the strip over lays one half on the
/// other.
fn twin_images(
    lower: &Half,
    upper: &Half,
    strip: &Strip,
    watch: &mut Watch,
) -> Result<Option<Vec<Vertex>>, Stopped> {
    for reverses_columns in [false, true] {
        if let Some(images) = strip.images(strip.motion(true, reverses_columns), watch)?
            && lies_on(lower, upper, &images, strip)
        {
            return Ok(Some(images));
        }
    }
    Ok(None)
}

/// Says whether `images`, which turn the strip over, take one half to the other.
fn lies_on(lower: &Half, upper: &Half, images: &[Vertex], strip: &Strip) -> bool {
    let is_uppers = |&(vertex, edge): &(Vertex, Edge)| {
        let image = strip.remainder.edge_image(vertex, edge, images);
        upper.seam_links.iter().any(|&(_, edge)| Some(edge) == image)
    };
    (lower.rows, lower.seam_links.len()) == (upper.rows, upper.seam_links.len())
        && lower.seam_links.iter().all(is_uppers)
}
