//! Keeps the passes that are finished, so that a request can be stopped and go on later.

use num_bigint::BigUint;

use crate::model::remainder::Vertex;
use crate::runtime::watch::Stopped;

/// These are vertices of a seam with their moves from the lower half, in the order in which they
/// were fixed. A whole count fixes none.
pub type Fixed = [(Vertex, u8)];

/// Users keep these in their resume files. So the remainder, its cut and the choice of which pass
/// stands for its images must not change without a new version of that format.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedPass {
    /// The remainders of a request are numbered as they are counted.
    pub remainder: usize,
    pub fixed: Vec<(Vertex, u8)>,
    /// The pass was reckoned to be this share of the work on its remainder.
    pub share: f64,
    pub cycles: BigUint,
}

type Keeper<'a> = &'a mut dyn FnMut(&[FinishedPass]) -> Result<(), Stopped>;

#[derive(Default)]
pub struct FinishedPasses<'a> {
    passes: Vec<FinishedPass>,
    keeper: Option<Keeper<'a>>,
    /// This remainder is being counted.
    remainder: usize,
}

impl<'a> FinishedPasses<'a> {
    /// Goes on from these `passes` of the same request. `keeper` is given the list whenever it has
    /// changed.
    pub fn new(passes: Vec<FinishedPass>, keeper: Keeper<'a>) -> Self {
        Self { passes, keeper: Some(keeper), remainder: 0 }
    }

    pub(super) fn next_remainder(&mut self) {
        self.remainder += 1;
    }

    pub(super) fn cycles_of(&self, fixed: &Fixed) -> Option<BigUint> {
        self.within(fixed).find(|pass| pass.fixed == fixed).map(|pass| pass.cycles.clone())
    }

    pub(super) fn share_within(&self, fixed: &Fixed) -> f64 {
        self.within(fixed).map(|pass| pass.share).sum()
    }

    /// Gives the vertex at which a pass has been split, if any of the smaller passes is finished.
    pub(super) fn split_of(&self, fixed: &Fixed) -> Option<Vertex> {
        self.within(fixed).find_map(|pass| pass.fixed.get(fixed.len())).map(|&(vertex, _)| vertex)
    }

    pub(super) fn forget_within(&mut self, fixed: &Fixed) {
        self.passes.retain(|pass| !pass.is_within(self.remainder, fixed));
    }

    /// Adds a pass, in place of those into which it was split.
    pub(super) fn add(
        &mut self,
        fixed: &Fixed,
        share: f64,
        cycles: &BigUint,
    ) -> Result<(), Stopped> {
        let remainder = self.remainder;
        self.forget_within(fixed);
        let (fixed, cycles) = (fixed.to_vec(), cycles.clone());
        self.passes.push(FinishedPass { remainder, fixed, share, cycles });
        self.keeper.as_mut().map_or(Ok(()), |keeper| keeper(&self.passes))
    }

    fn within(&self, fixed: &Fixed) -> impl Iterator<Item = &FinishedPass> {
        self.passes.iter().filter(move |pass| pass.is_within(self.remainder, fixed))
    }
}

impl FinishedPass {
    fn is_within(&self, remainder: usize, fixed: &Fixed) -> bool {
        self.remainder == remainder && self.fixed.starts_with(fixed)
    }
}
