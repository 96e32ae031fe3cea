//! Spots partial tours that leave a square with fewer free neighbours than it needs.
//!
//! Near the far edge of the board most partial tours are like that, and dropping them early
//! is what keeps the widest layers small.

use super::state::{Flags, Needs, Slot, flag};

/// A square's supply is those of its neighbours that have not had their step.
#[derive(Default)]
pub struct Supply {
    pub on_frontier: Flags,
    pub one_beyond: bool,
}

const LANES: usize = 4;

/// These are a few guarded squares, laid out so that the compiler tests them in one vector.
#[derive(Default, PartialEq, Eq, Hash)]
struct Guards {
    own_flag: [Flags; LANES],
    neighbours: [Flags; LANES],
    /// This is the moves that a square lacks, less its free neighbours, as far as no flag tells of
    /// them.
    fixed_shortfall: [i32; LANES],
    /// This has all its bits set for a square of the second colour, and none for one of the first.
    colour_mask: [i32; LANES],
}

/// This guards the squares that one step could leave short of neighbours.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct DeadEnds {
    guards: Vec<Guards>,
    guarded: usize,
    /// Each colour may have a hub, which makes up for missing neighbours while it lacks moves
    /// itself.
    hubs: [Flags; 2],
}

impl DeadEnds {
    /// Adds the hub that is linked to the squares of `colour`.
    pub fn add_hub(&mut self, slot: Slot, colour: usize) {
        self.hubs[colour] = flag(slot);
    }

    /// A square without a slot is beyond the frontier, and lacks all that it will `need`.
    pub fn guard(&mut self, slot: Option<Slot>, need: u32, colour: usize, supply: Supply) {
        let (group, lane) = (self.guarded / LANES, self.guarded % LANES);
        self.guarded += 1;
        self.guards.resize_with(group + 1, Guards::default);
        let guards = &mut self.guards[group];
        guards.own_flag[lane] = slot.map_or(0, flag);
        guards.neighbours[lane] = supply.on_frontier;
        guards.fixed_shortfall[lane] =
            slot.map_or(need as i32, |_| 0) - i32::from(supply.one_beyond);
        guards.colour_mask[lane] = -(colour as i32);
    }

    /// Says whether the guarded squares lack more moves than their neighbours and the hubs can
    /// give.
    #[inline(always)]
    pub fn is_hopeless(&self, needs: Needs) -> bool {
        if self.guards.is_empty() {
            return false;
        }
        let lacking = |flag| i32::from(needs.of(flag));
        let mut both = [0; LANES];
        let mut second = [0; LANES];
        for guards in &self.guards {
            for lane in 0..LANES {
                let free = needs.one_or_two & guards.neighbours[lane];
                let up_to_two = i32::from(free != 0) + i32::from(free & free.wrapping_sub(1) != 0);
                let shortfall = guards.fixed_shortfall[lane] + lacking(guards.own_flag[lane]);
                let shortfall = (shortfall - up_to_two).max(0);
                both[lane] += shortfall;
                second[lane] += shortfall & guards.colour_mask[lane];
            }
        }
        let (both, second): (i32, i32) = (both.iter().sum(), second.iter().sum());
        (both - second > lacking(self.hubs[0])) | (second > lacking(self.hubs[1]))
    }
}
