//! Describes the seam, and the ways in which a traversed half can lie against it.
//!
//! A *place* is the number of a vertex within the seam. A *pattern* says how many moves each place
//! has from the lower half, which must be what it lacks in the upper.

use super::cut::MAX_SEAM;
use crate::model::remainder::{Remainder, Vertex};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(u64);

impl Pattern {
    pub fn moves(self, place: usize) -> u8 {
        (self.0 >> (2 * place)) as u8 & 0b11
    }

    /// Adds that many moves at a place.
    pub fn with(self, place: usize, moves: u8) -> Self {
        const { assert!(2 * MAX_SEAM <= u64::BITS as usize) };
        Self(self.0 + (u64::from(moves) << (2 * place)))
    }
}

/// A symmetry lays the remainder on itself. Each is its own inverse.
#[derive(Clone)]
pub struct SeamSymmetry {
    /// This holds the image of each place.
    pub images: Vec<usize>,
    pub swaps_halves: bool,
}

impl SeamSymmetry {
    fn then(&self, other: &Self) -> Self {
        let images = self.images.iter().map(|&place| other.images[place]).collect();
        Self { images, swaps_halves: self.swaps_halves != other.swaps_halves }
    }
}

/// A view is one way to read the frontiers of a traversed half: as they lie or mirrored, and as the
/// lower half or as the upper.
pub struct View {
    /// For each place of the seam, this holds the place of the half's own vertex that lies there.
    pub own_places: Vec<usize>,
    pub is_upper: bool,
}

pub struct Seam {
    /// The vertices are in ascending order.
    pub vertices: Vec<Vertex>,
    /// The places from this one on are hubs.
    pub first_hub: usize,
    /// This holds how many moves each place gets from the two halves together.
    pub needs: Vec<u8>,
    /// This holds the place at the other end of each place's segment, or else the place itself.
    pub mates: Vec<usize>,
    /// These are all the symmetries that keep the cut, beginning with the one that moves nothing.
    pub symmetries: Vec<SeamSymmetry>,
}

impl Seam {
    /// The `mirror` keeps each half where it is, and the `twin` images lay one on the other.
    pub fn new(
        remainder: &Remainder,
        vertices: Vec<Vertex>,
        mirror: Option<&[Vertex]>,
        twin: Option<&[Vertex]>,
    ) -> Self {
        let place = |vertex: Vertex| vertices.binary_search(&vertex);
        let needs = vertices.iter().map(|&vertex| remainder.need(vertex) as u8).collect();
        let mate_of =
            |&vertex: &Vertex| place(remainder.mate(vertex)).expect("both ends are in it");
        let mates = vertices.iter().map(mate_of).collect();
        let mut symmetries =
            vec![SeamSymmetry { images: (0..vertices.len()).collect(), swaps_halves: false }];
        for (images, swaps_halves) in [(mirror, false), (twin, true)] {
            let Some(images) = images else { continue };
            let image_of = |&vertex: &Vertex| place(images[vertex as usize]).expect("it is kept");
            let symmetry =
                SeamSymmetry { images: vertices.iter().map(image_of).collect(), swaps_halves };
            symmetries
                .extend(Vec::from_iter(symmetries.iter().map(|earlier| earlier.then(&symmetry))));
        }
        let first_hub = vertices.partition_point(|&vertex| !remainder.is_hub(vertex));
        Self { vertices, first_hub, needs, mates, symmetries }
    }

    pub fn places(&self) -> std::ops::Range<usize> {
        0..self.vertices.len()
    }

    pub fn place(&self, vertex: Vertex) -> Option<usize> {
        self.vertices.binary_search(&vertex).ok()
    }

    /// Gives the views of the half that is traversed from below, or of that from above.
    pub fn views(&self, is_upper: bool) -> Vec<View> {
        let view = |symmetry: &SeamSymmetry| View {
            own_places: symmetry.images.clone(),
            is_upper: is_upper != symmetry.swaps_halves,
        };
        self.symmetries.iter().map(view).collect()
    }

    /// Converts the moves that a place has from the lower half to those that it lacks in the lower
    /// or the upper, and also the other way round.
    pub fn lacking(&self, place: usize, moves: u8, is_upper: bool) -> u8 {
        if is_upper { moves } else { self.needs[place] - moves }
    }

    /// Gives what a symmetry makes of a pattern at some places, which it must take to each other.
    pub fn image(&self, pattern: Pattern, places: &[usize], symmetry: &SeamSymmetry) -> Pattern {
        places.iter().fold(Pattern::default(), |image, &place| {
            let moves = pattern.moves(place);
            let from_below = if symmetry.swaps_halves { self.needs[place] - moves } else { moves };
            image.with(symmetry.images[place], from_below)
        })
    }

    /// Gives the places at which the paths of a half end, in an order that both halves agree on.
    ///
    /// Of a segment, a half that has used one end finds its path ending at the other. One that has
    /// used neither or both has no path that ends there.
    pub fn path_ends(&self, pattern: Pattern, is_upper: bool) -> impl Iterator<Item = usize> {
        let lacks_one = move |place| self.lacking(place, pattern.moves(place), is_upper) == 1;
        let firsts = self.places().filter(|&place| place <= self.mates[place]);
        firsts.filter_map(move |place| {
            let mate = self.mates[place];
            match (lacks_one(place), mate != place && lacks_one(mate)) {
                (true, false) => Some(place),
                (false, true) => Some(mate),
                _ => None,
            }
        })
    }
}
