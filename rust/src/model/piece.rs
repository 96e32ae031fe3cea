//! Defines the piece that tours the board. The rest of the core learns of its jumps through the
//! [`Board`](super::board::Board).
//!
//! ```
//! # use horse::model::piece::Piece;
//! let wazir = Piece::new(&[(1, 0)]).unwrap();
//! assert_eq!(wazir.jumps()[..], [(1, 0), (0, 1), (-1, 0), (0, -1)]);
//! assert!(wazir.changes_colour());
//! ```

use std::cmp::Ordering;
use std::ops::{Deref, DerefMut};

/// A jump is an offset: so many files to the right, and so many ranks up.
pub type Jump = (i32, i32);

/// No piece has more jumps, so no square has more neighbours.
pub const MAX_JUMPS: usize = 16;
/// No jump crosses more files or ranks.
pub const MAX_REACH: u32 = 20;
/// The knight has this many jumps, as do most other pieces. The hottest loops have a copy for it.
pub const USUAL_JUMPS: usize = 8;

const KNIGHTS_JUMP: Jump = (1, 2);

/// This lists each of a piece's jumps once, in the order in which a search tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpOrder {
    jumps: [Jump; MAX_JUMPS],
    length: usize,
}

impl JumpOrder {
    /// Gives `None` if there are no jumps, or too many.
    pub fn new(given: &[Jump]) -> Option<Self> {
        let mut jumps = [(0, 0); MAX_JUMPS];
        jumps.get_mut(..given.len())?.copy_from_slice(given);
        (!given.is_empty()).then_some(Self { jumps, length: given.len() })
    }
}

impl Deref for JumpOrder {
    type Target = [Jump];

    #[inline]
    fn deref(&self) -> &[Jump] {
        &self.jumps[..self.length]
    }
}

impl DerefMut for JumpOrder {
    fn deref_mut(&mut self) -> &mut [Jump] {
        &mut self.jumps[..self.length]
    }
}

/// A piece may make each of its jumps in every direction, so every move can be made backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    jumps: JumpOrder,
    /// For each number of files that a jump can cross, this has a bit for each number of ranks.
    ranks_crossed: [u32; MAX_REACH as usize + 1],
    changes_colour: bool,
}

impl Piece {
    /// Makes the piece that has these jumps, with all their turns and mirror images. It gives
    /// `None` if there are none, if one goes nowhere, or past [`MAX_JUMPS`] or [`MAX_REACH`].
    pub fn new(given: &[Jump]) -> Option<Self> {
        let (mut jumps, mut ranks_crossed) = (Vec::new(), [0; MAX_REACH as usize + 1]);
        for &(one, other) in given {
            if !(1..=MAX_REACH).contains(&one.unsigned_abs().max(other.unsigned_abs())) {
                return None;
            }
            for (across, up) in [(one, other), (other, one)] {
                jumps.extend([(across, up), (-across, up), (across, -up), (-across, -up)]);
                ranks_crossed[across.unsigned_abs() as usize] |= 1 << up.unsigned_abs();
            }
        }
        jumps.sort_by(counter_clockwise);
        jumps.dedup();
        let changes_colour = jumps.iter().all(|&jump| leads_to_other_colour(jump));
        Some(Self { jumps: JumpOrder::new(&jumps)?, ranks_crossed, changes_colour })
    }

    pub fn knight() -> Self {
        Self::new(&[KNIGHTS_JUMP]).expect("the knight is within the limits")
    }

    pub fn is_knight(&self) -> bool {
        self.jumps.len() == USUAL_JUMPS && self.jumps.contains(&KNIGHTS_JUMP)
    }

    /// Gives the jumps counter-clockwise. For the knight, that is the order of most textbooks.
    #[inline]
    pub fn jumps(&self) -> &JumpOrder {
        &self.jumps
    }

    /// Says whether some jump crosses just so many files and ranks.
    #[inline]
    pub fn has_jump_across(&self, files: u32, ranks: u32) -> bool {
        files.max(ranks) <= MAX_REACH && self.ranks_crossed[files as usize] >> ranks & 1 == 1
    }

    /// Says whether every jump leads to the other colour.
    #[inline]
    pub fn changes_colour(&self) -> bool {
        self.changes_colour
    }

    /// Says whether no jump leads to the other colour.
    pub fn keeps_colour(&self) -> bool {
        !self.jumps.iter().any(|&jump| leads_to_other_colour(jump))
    }
}

fn leads_to_other_colour((across, up): Jump) -> bool {
    (across + up) % 2 != 0
}

/// Orders jumps by their angle from straight to the right, and those of one angle by length.
fn counter_clockwise(one: &Jump, other: &Jump) -> Ordering {
    let is_past_half_turn = |&(across, up): &Jump| (up, across) < (0, 0);
    let length = |&(across, up): &Jump| across.abs() + up.abs();
    let by_angle = (one.1 * other.0).cmp(&(one.0 * other.1));
    let by_half = is_past_half_turn(one).cmp(&is_past_half_turn(other));
    by_half.then(by_angle).then(length(one).cmp(&length(other)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_knight_jumps_in_the_textbook_order() {
        let order = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
        assert_eq!(Piece::knight().jumps()[..], order);
        assert_eq!(Piece::new(&[(-2, 1), (1, 2)]), Some(Piece::knight()));
    }

    #[test]
    fn only_the_knight_is_the_knight() {
        assert!(Piece::knight().is_knight());
        assert!(!Piece::new(&[(1, 2), (1, 0)]).unwrap().is_knight());
        assert!(!Piece::new(&[(2, 3)]).unwrap().is_knight());
    }

    #[test]
    fn pieces_past_the_limits_are_refused() {
        for jumps in [&[][..], &[(0, 0)], &[(21, 0)], &[(i32::MIN, 1)], &[(1, 2), (1, 3), (1, 0)]] {
            assert_eq!(Piece::new(jumps), None, "{jumps:?}");
        }
        assert_eq!(Piece::new(&[(1, 2), (20, 19)]).unwrap().jumps().len(), MAX_JUMPS);
    }
}
