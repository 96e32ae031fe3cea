//! Shares bundles out so that those which could merge within some steps stay together.
//!
//! Frontiers can become equal only if they agree in the slots that the steps do not touch. So the
//! needs of those slots choose the share.

use crate::frontier::{Flags, Frontier, Mirror, Needs, Step};

pub struct Sharing<'a> {
    touched: Flags,
    mirror: Option<&'a Mirror>,
    shares: usize,
}

impl<'a> Sharing<'a> {
    pub fn new(steps: &'a [Step], shares: usize) -> Self {
        let touched = steps.iter().fold(0, |flags, step| flags | step.touched());
        let mirror = steps.iter().rev().find_map(|step| step.mirror.as_ref());
        Self { touched: mirror.map_or(touched, |it| it.with_images(touched)), mirror, shares }
    }

    #[inline]
    pub fn share_of(&self, needs: Needs) -> usize {
        let untouched = needs.without(self.touched);
        let image = self.mirror.and_then(|mirror| mirror.image_standing_for(untouched));
        // Slices are cut into shards, so the two must not go by the same hash.
        let hash =
            Frontier::from_words(&[image.unwrap_or(untouched).to_word(), self.shares as u64]);
        (((hash.scrambled() >> 32) * self.shares as u64) >> 32) as usize
    }
}
