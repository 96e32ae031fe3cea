//! Cuts a strip at two middle rows, into halves that are swept towards each other.
//!
//! A knight can't jump both rows, so the halves meet only there, at the hubs, and in the runs
//! that reach from one half to the other or to the middle. Those vertices are the *seam*.

use std::cmp::Ordering;

use crate::frontier::{Motion, Order, Strip};
use crate::remainder::{Edge, Vertex};
use crate::watch::{Stopped, Watch};

/// So many path ends fit the word in which a half's paths are joined.
pub const MAX_SEAM: usize = 24;

pub struct Half {
    /// From its own edge of the strip.
    pub order: Order,
    rows: u32,
    /// Its share of the links within the seam.
    pub single_links: Vec<(Vertex, Edge)>,
}

pub enum Upper {
    Own(Half),
    /// The lower half, laid on the upper by these images. It needs no sweep of its own.
    Twin(Vec<Vertex>),
}

pub struct Halves {
    pub lower: Half,
    pub upper: Upper,
    /// In ascending order.
    pub seam: Vec<Vertex>,
}

impl Halves {
    /// `None` if the strip is too short or too wide for it.
    pub fn new(strip: &Strip, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let remainder = strip.remainder;
        if strip.rows < 4 || remainder.is_folded {
            return Ok(None);
        }
        let all = strip.order(0..strip.rows, watch)?;
        let middle = strip.row_and_column(all[(all.len() - 1) / 2]).0.clamp(1, strip.rows - 3);
        let side =
            |vertex| match (!remainder.is_hub(vertex)).then(|| strip.row_and_column(vertex).0) {
                Some(row) if row < middle => Ordering::Less,
                Some(row) if row > middle + 1 => Ordering::Greater,
                _ => Ordering::Equal,
            };
        let is_in_seam = |&it: &Vertex| side(it).is_eq() || side(it) != side(remainder.mate(it));
        let seam = Vec::from_iter(remainder.vertices().filter(is_in_seam).take(MAX_SEAM + 1));
        let upward = Order::of(remainder, &strip.order(0..middle, watch)?, watch)?;
        let downward =
            Order::of(remainder, &strip.order((middle + 2..strip.rows).rev(), watch)?, watch)?;
        let (Some(upward), Some(downward), ..=MAX_SEAM) = (upward, downward, seam.len()) else {
            return Ok(None);
        };
        let half = |order, rows| Half { order, rows, single_links: Vec::new() };
        let mut lower = half(upward, middle);
        let mut upper = half(downward, strip.rows - middle - 2);

        let mut links = Vec::new();
        for vertex in strip.order(middle..middle + 2, watch)? {
            let within =
                remainder.links(vertex).iter().filter(|it| vertex < it.to && side(it.to).is_eq());
            links.extend(within.map(|link| ([vertex, link.to], link.edge)));
        }
        let from_edge = |vertex| {
            let column = (!remainder.is_hub(vertex)).then(|| strip.row_and_column(vertex).1);
            column.map_or(u32::MAX, |column| column.min(strip.columns - 1 - column))
        };
        // Mirror images become neighbours in the list.
        links.iter_mut().for_each(|(ends, _)| ends.sort_by_key(|&end| from_edge(end)));
        links.sort_by_key(|&([outer, inner], _)| {
            (from_edge(inner), from_edge(outer), strip.row_and_column(outer).0)
        });
        // The half with a row less takes them all. Equal halves take those that lead inwards from
        // their own middle row, which keeps both their symmetries.
        let surplus = 2 * (lower.order.vertices.len() as i64 - upper.order.vertices.len() as i64)
            / i64::from(strip.columns + 1);
        for ([outer, inner], edge) in links {
            let leads_inwards = from_edge(outer) < from_edge(inner);
            let is_lowers = match surplus {
                0 => leads_inwards && strip.row_and_column(outer).0 == middle,
                _ => surplus < 0,
            };
            (if is_lowers { &mut lower } else { &mut upper }).single_links.push((outer, edge));
        }

        for flips_columns in [false, true] {
            let images = strip.images(Motion { flips_rows: true, flips_columns }, watch)?;
            if let Some(images) = images.filter(|images| lies_on(&lower, &upper, images, strip)) {
                return Ok(Some(Self { lower, upper: Upper::Twin(images), seam }));
            }
        }
        Ok(Some(Self { lower, upper: Upper::Own(upper), seam }))
    }
}

/// Whether `images`, which turn the strip over, take one half to the other.
fn lies_on(lower: &Half, upper: &Half, images: &[Vertex], strip: &Strip) -> bool {
    let remainder = strip.remainder;
    let is_uppers = |&(vertex, edge): &(Vertex, Edge)| {
        let link = remainder.links(vertex).iter().find(|link| link.edge == edge).expect("its own");
        let image = remainder.edge_between(images[vertex as usize], images[link.to as usize]);
        upper.single_links.iter().any(|&(_, edge)| Some(edge) == image)
    };
    (lower.rows, lower.single_links.len()) == (upper.rows, upper.single_links.len())
        && lower.single_links.iter().all(is_uppers)
}
