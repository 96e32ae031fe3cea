//! One square's turn: every way to give it the moves that it still lacks.

use super::dead_ends::DeadEnds;
use super::frontier::{Frontier, Mirror, Slot, Tip, flag};

/// Eight neighbours and a ghost.
const MAX_TARGETS: usize = 9;

pub struct Step {
    /// The square whose turn it is. It leaves the frontier.
    pub slot: Slot,
    /// The neighbours that have not had their turn.
    pub targets: Vec<Slot>,
    /// The squares that join the frontier.
    pub arrivals: Frontier,
    /// Whether every square has reached the frontier, so that a cycle could hold them all.
    pub may_close: bool,
    pub dead_ends: DeadEnds,
    /// Mirror images have equally many completions, so one stands for both.
    pub mirror: Option<Mirror>,
}

impl Step {
    /// Appends what `frontier` can become to `successors`.
    #[inline]
    pub fn expand(&self, frontier: Frontier, successors: &mut Vec<Frontier>) {
        let frontier = frontier.with(self.arrivals);
        let needs = frontier.needs();
        let own = frontier.tip(self.slot);
        let mut keep = |next: Frontier| {
            successors
                .push(self.mirror.as_ref().map_or(next, |mirror| mirror.reflect(next).min(next)));
        };
        if needs.one_or_two & flag(own.slot) == 0 {
            if !self.dead_ends.dooms(needs) {
                keep(frontier);
            }
            return;
        }

        let mut tips = [Tip::default(); MAX_TARGETS];
        let mut free = 0;
        for &target in &self.targets {
            tips[free] = frontier.tip(target);
            free += usize::from(tips[free].mate != 0);
        }
        let tips = &tips[..free];

        let mut link = |frontier: Frontier, a: Tip, b: Tip| {
            if a.mate == b.slot {
                if self.may_close && frontier == Frontier::path(a.slot, b.slot) {
                    keep(Frontier::EMPTY);
                }
            } else if !self.dead_ends.dooms(needs.after_one_move_each(flag(a.slot) | flag(b.slot)))
            {
                keep(frontier.joined(a, b));
            }
        };
        if own.mate == own.slot {
            // Two moves through this square link two neighbours as one move would.
            let frontier = frontier.without(own);
            for (index, &a) in tips.iter().enumerate() {
                for &b in &tips[..index] {
                    link(frontier, a, b);
                }
            }
        } else {
            for &tip in tips {
                link(frontier, own, tip);
            }
        }
    }
}
