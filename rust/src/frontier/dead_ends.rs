//! Spots partial tours that leave a square with fewer free neighbours than it needs.
//!
//! Near the far edge of the board most partial tours are like that, and dropping them early
//! is what keeps the widest layers small.

use super::{Flags, Needs, Slot, flag};

/// The neighbours of a square that have not had their turn.
#[derive(Default)]
pub struct Supply {
    pub on_frontier: Flags,
    pub one_beyond: bool,
}

const LANES: usize = 4;

/// A few guarded squares, laid out so that the compiler tests them in one vector.
#[derive(Default, PartialEq, Eq, Hash)]
struct Guards {
    own_flag: [Flags; LANES],
    neighbours: [Flags; LANES],
    /// The moves that it lacks, less its free neighbours, as far as no flag tells of them.
    fixed_shortfall: [i32; LANES],
    /// Which bits of the tally belong to its colour.
    tally_mask: [i32; LANES],
}

#[derive(Default, PartialEq, Eq, Hash)]
pub struct DeadEnds {
    guards: Vec<Guards>,
    guarded: usize,
    /// By colour: a hub makes up for missing neighbours while it lacks moves itself.
    hubs: [Flags; 2],
}

impl DeadEnds {
    /// `colour` is that of the squares that it is linked to.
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
        guards.tally_mask[lane] = -(colour as i32);
    }

    #[inline(always)]
    pub fn dooms(&self, needs: Needs) -> bool {
        if self.guards.is_empty() {
            return false;
        }
        let lacking =
            |flag| i32::from(needs.one_or_two & flag != 0) + i32::from(needs.two & flag != 0);
        let mut both = [0; LANES];
        let mut second = [0; LANES];
        for guards in &self.guards {
            for lane in 0..LANES {
                let free = needs.one_or_two & guards.neighbours[lane];
                let up_to_two = i32::from(free != 0) + i32::from(free & free.wrapping_sub(1) != 0);
                let shortfall = guards.fixed_shortfall[lane] + lacking(guards.own_flag[lane]);
                let shortfall = (shortfall - up_to_two).max(0);
                both[lane] += shortfall;
                second[lane] += shortfall & guards.tally_mask[lane];
            }
        }
        let (both, second): (i32, i32) = (both.iter().sum(), second.iter().sum());
        (both - second > lacking(self.hubs[0])) | (second > lacking(self.hubs[1]))
    }
}
