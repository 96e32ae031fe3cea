//! The project's own generator (SplitMix64), so that a seed means the same tour everywhere.

use num_bigint::BigUint;

#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// The place of one of `weights`, in exact proportion to it. They must not all be 0.
    pub fn weighted<'a>(
        &mut self,
        mut weights: impl Iterator<Item = &'a BigUint> + Clone,
    ) -> usize {
        let total: BigUint = weights.clone().sum();
        let digits = total.bits().div_ceil(32);
        let mut draw = || BigUint::new((0..digits).map(|_| self.bits() as u32).collect());
        let mut draws = std::iter::repeat_with(|| draw() >> (32 * digits - total.bits()));
        let (drawn, mut passed) = (draws.find(|it| *it < total).expect("endless"), BigUint::ZERO);
        let is_past = |weight| {
            passed += weight;
            passed > drawn
        };
        weights.position(is_past).expect("it is below the total")
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
