//! Picks out the frontiers that can still get the moves that a pass has fixed.

use super::approach::Outlook;
use super::pass::Pass;
use super::seam::View;
use crate::frontier::{Needs, flag};

/// A frontier passes a sieve if it passes the mesh of any view.
pub struct Sieve(Vec<Mesh>);

impl Sieve {
    /// Makes the sieve that everything passes.
    pub fn open() -> Self {
        Self(vec![Mesh::default()])
    }

    pub fn new(pass: &Pass, views: &[View], outlooks: &[Outlook]) -> Self {
        Self(views.iter().filter_map(|view| Mesh::new(pass, view, outlooks)).collect())
    }

    #[inline]
    pub fn passes(&self, needs: Needs) -> bool {
        self.0.iter().fold(false, |passes, mesh| passes | mesh.passes(needs))
    }
}

#[derive(Default)]
pub struct Mesh {
    /// A frontier must have all of these flags,
    required: Needs,
    /// and none of these.
    forbidden: Needs,
}

impl Mesh {
    /// Gives `None` if no frontier can pass in this view.
    pub fn new(pass: &Pass, view: &View, outlooks: &[Outlook]) -> Option<Self> {
        let mut mesh = Self::default();
        for &(place, moves) in &pass.fixed {
            let outlook = outlooks[view.own_places[place]];
            // It must lack `least` moves in the end, and each link that is left can give it one.
            let least = pass.seam.lacking(place, moves, view.is_upper);
            let most = least + outlook.links_left;
            match outlook.slot.map(flag) {
                Some(flag) => {
                    let flag_if = |holds: bool| if holds { flag } else { 0 };
                    mesh.required.one_or_two |= flag_if(least >= 1);
                    mesh.required.two |= flag_if(least == 2);
                    mesh.forbidden.one_or_two |= flag_if(most == 0);
                    mesh.forbidden.two |= flag_if(most <= 1);
                }
                None if (least..=most).contains(&outlook.lacking_without_slot) => {}
                None => return None,
            }
        }
        Some(mesh)
    }

    #[inline]
    pub fn passes(&self, needs: Needs) -> bool {
        let [required, forbidden] = [self.required, self.forbidden].map(Needs::to_word);
        needs.to_word() & (required | forbidden) == required
    }
}
