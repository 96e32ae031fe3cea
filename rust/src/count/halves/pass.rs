//! A pass is a part of a count: the tours in which some places of the seam get fixed numbers of
//! moves from the lower half.

use super::seam::{Pattern, Seam, SeamSymmetry};
use crate::model::remainder::Vertex;

#[derive(Clone)]
pub struct Pass<'a> {
    pub seam: &'a Seam,
    /// These are places and their moves, in the order in which they were fixed.
    pub fixed: Vec<(usize, u8)>,
    /// These symmetries take the pass to itself.
    symmetries: Vec<&'a SeamSymmetry>,
    /// Passes that a symmetry takes to each other have equally many tours, so only one is made.
    /// This one stands for so many.
    stands_for: usize,
}

impl<'a> Pass<'a> {
    /// Gives the pass that fixes nothing, and so is the whole count.
    pub fn whole(seam: &'a Seam) -> Self {
        Self {
            seam,
            fixed: Vec::new(),
            symmetries: seam.symmetries.iter().collect(),
            stands_for: 1,
        }
    }

    /// Gives what the pass has fixed, in the terms of a
    /// [`FinishedPass`](crate::count::FinishedPass).
    pub fn fixed_vertices(&self) -> Vec<(Vertex, u8)> {
        self.fixed.iter().map(|&(place, moves)| (self.seam.vertices[place], moves)).collect()
    }

    /// Gives the places at which the pass can be split, less those that would split it alike.
    pub fn open_places(&self) -> impl Iterator<Item = usize> {
        let is_open = |place| self.fixed.iter().all(|&(fixed, _)| fixed != place);
        self.seam.places().filter(move |&place| is_open(place) && self.images(place)[0] == place)
    }

    /// Splits the pass by the moves of an open place. Its images are fixed with it, since only
    /// then can a symmetry take one of the smaller passes to another.
    pub fn split(&self, place: usize) -> Vec<Self> {
        let places = self.images(place);
        let mut patterns = vec![Pattern::default()];
        for &place in &places {
            let with_moves = |pattern: Pattern| {
                (0..=self.seam.needs[place]).map(move |it| pattern.with(place, it))
            };
            patterns = patterns.into_iter().flat_map(with_moves).collect();
        }
        let smaller = |pattern: Pattern| {
            let stands_for = self.patterns_alike(pattern, &places)?;
            let newly_fixed = places.iter().map(|&place| (place, pattern.moves(place)));
            let keeps =
                |symmetry: &&SeamSymmetry| self.seam.image(pattern, &places, symmetry) == pattern;
            Some(Self {
                seam: self.seam,
                fixed: self.fixed.iter().copied().chain(newly_fixed).collect(),
                symmetries: self.symmetries.iter().copied().filter(keeps).collect(),
                stands_for,
            })
        };
        patterns.into_iter().filter_map(smaller).collect()
    }

    /// Gives how many patterns at these places this one stands for, in this pass and those that it
    /// stands for. The least stands for all its images, and the others give `None`.
    pub fn patterns_alike(&self, pattern: Pattern, places: &[usize]) -> Option<usize> {
        let mut keeping = 1;
        for symmetry in &self.symmetries[1..] {
            let image = self.seam.image(pattern, places, symmetry);
            if image < pattern {
                return None;
            }
            keeping += usize::from(image == pattern);
        }
        Some(self.stands_for * self.symmetries.len() / keeping)
    }

    /// Gives a place and its images, in ascending order.
    fn images(&self, place: usize) -> Vec<usize> {
        let mut images =
            Vec::from_iter(self.symmetries.iter().map(|symmetry| symmetry.images[place]));
        images.sort_unstable();
        images.dedup();
        images
    }
}
