//! Holds a half as far as a pass has taken it.

use std::rc::Rc;

use super::approach::Approach;
use super::bundles::{Bundle, BundledLayer};
use super::pass::Pass;
use super::sieve::Sieve;

#[derive(Clone)]
pub struct Reached<'a> {
    pub approach: &'a Approach,
    /// So many steps of the approach have been taken.
    pub steps: usize,
    /// The parts of a split share a layer, and each reads what its sieve lets through.
    pub layer: Rc<BundledLayer<'a>>,
    /// This many bytes of the layer belong to the pass.
    pub bytes: usize,
}

impl<'a> Reached<'a> {
    pub fn new(
        approach: &'a Approach,
        steps: usize,
        layer: Rc<BundledLayer<'a>>,
        pass: &Pass,
    ) -> Self {
        let sieve = Sieve::new(pass, &approach.views, &approach.outlooks[steps]);
        let own = layer.bundles().filter(|bundle| sieve.passes(bundle.needs));
        let bytes = own.map(Bundle::bytes).sum();
        Self { approach, steps, layer, bytes }
    }

    /// Gives the bytes that come free once the half has gone on: none, if the layer is shared.
    pub fn bytes_to_free(&self) -> usize {
        if Rc::strong_count(&self.layer) == 1 { self.bytes } else { 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.steps == self.approach.steps.len()
    }

    pub fn sieve(&self, pass: &Pass) -> Sieve {
        self.sieve_after(self.steps, pass)
    }

    pub fn sieve_after(&self, steps: usize, pass: &Pass) -> Sieve {
        Sieve::new(pass, &self.approach.views, &self.approach.outlooks[steps])
    }
}
