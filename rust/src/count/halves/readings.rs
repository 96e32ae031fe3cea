//! Reads the bundles of a finished half in terms of the seam.

use super::approach::Outlook;
use super::bundles::{Bundle, BundledLayer};
use super::loops::Entry;
use super::pairings::{all_ends, number_of};
use super::pass::Pass;
use super::seam::{Pattern, Seam, View};
use super::sieve::Mesh;
use crate::frontier::Slot;

/// This is one view of a finished half.
pub struct Reading<'a> {
    pub view: &'a View,
    pub outlooks: &'a [Outlook],
}

/// This is a bundle in one view.
pub struct ReadBundle<'a> {
    pub pattern: Pattern,
    pub reading: &'a Reading<'a>,
    pub bundle: Bundle<'a>,
}

impl<'a> Reading<'a> {
    /// Gives the bundles that the pass joins in this view.
    pub fn bundles(
        &'a self,
        layer: &'a BundledLayer,
        pass: &Pass,
    ) -> impl Iterator<Item = ReadBundle<'a>> {
        let (seam, mesh) = (pass.seam, Mesh::new(pass, self.view, self.outlooks));
        let places = Vec::from_iter(seam.places());
        let in_pass =
            move |bundle: &Bundle| mesh.as_ref().is_some_and(|it| it.passes(bundle.needs));
        layer.bundles().filter(in_pass).filter_map(move |bundle| {
            let pattern = seam.places().fold(Pattern::default(), |pattern, place| {
                let lacking = self.outlook(place).lacking(bundle.needs);
                pattern.with(place, seam.lacking(place, lacking, self.view.is_upper))
            });
            pass.patterns_alike(pattern, &places).map(|_| ReadBundle {
                pattern,
                reading: self,
                bundle,
            })
        })
    }

    fn outlook(&self, place: usize) -> Outlook {
        self.outlooks[self.view.own_places[place]]
    }
}

impl ReadBundle<'_> {
    /// Adds an entry for each record, with its pairing and no value. Gives the number of paths.
    pub fn add_pairings(&self, seam: &Seam, entries: &mut Vec<Entry>) -> usize {
        let (mut slot_of_end, mut end_in_slot, mut ends) = ([0 as Slot; 32], [0; 32], 0);
        for place in seam.path_ends(self.pattern, self.reading.view.is_upper) {
            let slot = self.reading.outlook(place).slot.expect("a path has reached it");
            (slot_of_end[ends], end_in_slot[usize::from(slot)]) = (slot, ends as u8);
            ends += 1;
        }
        let paths = ends / 2;
        entries.extend(self.bundle.records().map(|(frontier, _)| {
            let tip_at = frontier.tips();
            let mate_of = |end| end_in_slot[usize::from(tip_at(slot_of_end[end % 32]).mate)];
            Entry { pairing: number_of(paths, all_ends(paths), mate_of), value: 0 }
        }));
        paths
    }
}
