//! Holds a set of jumps, each known by its place in a scan, and iterates in that order.

use crate::model::piece::{MAX_JUMPS, USUAL_JUMPS};

/// The set has a bit for each jump. Filling it takes no branch that the processor could guess
/// wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct JumpSet(u16);

const _: () = assert!(MAX_JUMPS <= u16::BITS as usize);

impl JumpSet {
    pub const EMPTY: Self = Self(0);

    /// Gives the jumps of a scan that belong to the set.
    #[inline(always)]
    pub fn of<Item: Copy>(scan: &[Item], belongs: impl Fn(Item) -> bool) -> Self {
        Self(sum_over(scan, |place, jump| u16::from(belongs(jump)) << place))
    }

    #[inline]
    pub fn insert(&mut self, jump: u8) {
        self.0 |= 1 << jump;
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for JumpSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// Adds up a term for each jump of a scan, which is given with its place.
#[inline(always)]
pub fn sum_over<Item: Copy>(scan: &[Item], term: impl Fn(usize, Item) -> u16) -> u16 {
    // This runs much faster where the compiler knows the scan's length.
    match <&[Item; USUAL_JUMPS]>::try_from(scan) {
        Ok(usual) => add_up(usual, term),
        Err(_) => add_up(scan, term),
    }
}

#[inline(always)]
fn add_up<Item: Copy>(scan: &[Item], term: impl Fn(usize, Item) -> u16) -> u16 {
    let mut sum = 0;
    for (place, &jump) in scan.iter().enumerate() {
        sum += term(place, jump);
    }
    sum
}
