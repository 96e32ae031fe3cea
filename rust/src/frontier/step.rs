//! One square's turn: every way to give it the moves that it still lacks.

use super::dead_ends::DeadEnds;
use super::{Frontier, Mirror, Slot, Tip, flag};
use crate::remainder::{Link, Remainder, Vertex};

/// Eight neighbours and a hub.
const MAX_TARGETS: usize = 9;

/// A neighbour that a move may be made to.
#[derive(PartialEq, Eq, Hash)]
pub struct Target {
    pub slot: Slot,
    /// What a move to it toggles in the frontier: nothing, unless its link is twisted.
    pub twist: Frontier,
}

/// A bit for each of a step's targets that a move was made to.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Taken(u16);

impl Taken {
    /// `offered` has a bit for each link of `vertex` that was a target.
    pub fn links(
        self,
        remainder: &Remainder,
        vertex: Vertex,
        offered: u16,
    ) -> impl Iterator<Item = Link> {
        let targets =
            (0..).zip(remainder.links(vertex)).filter(move |(bit, _)| offered >> bit & 1 == 1);
        (0..)
            .zip(targets)
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, (_, &link))| link)
    }
}

#[derive(PartialEq, Eq, Hash)]
pub struct Step {
    /// The square whose turn it is.
    pub slot: Slot,
    /// If so, it must get all its moves. If not, it has one target, and may take that or leave it.
    pub leaves: bool,
    pub targets: Vec<Target>,
    /// The squares that join the frontier.
    pub arrivals: Frontier,
    /// Whether every square has reached the frontier, so that a cycle could hold them all.
    pub may_close: bool,
    pub dead_ends: DeadEnds,
    /// Mirror images have equally many completions, so one can stand for both.
    pub mirror: Option<Mirror>,
}

impl Step {
    pub const MAX_SUCCESSORS: usize = MAX_TARGETS * (MAX_TARGETS - 1) / 2;

    /// The frontier that stands for this successor and its mirror image.
    #[inline]
    pub fn standing_for(&self, successor: Frontier) -> Frontier {
        self.mirror.as_ref().map_or(successor, |mirror| mirror.reflect(successor).min(successor))
    }

    /// A quick test that passes every frontier that can become `successor` or its mirror image:
    /// the squares that this step does not touch must lack the same moves.
    pub fn sieve(&self, successor: Frontier) -> impl Fn(Frontier) -> bool {
        let touched = self.targets.iter().fold(flag(self.slot), |flags, target| {
            flags | flag(target.slot) | target.twist.needs().one_or_two
        });
        let untouched = !(touched | self.arrivals.needs().one_or_two);
        let outline = move |frontier: Frontier| {
            let needs = frontier.needs();
            (needs.one_or_two & untouched, needs.two & untouched)
        };
        let image = self.mirror.as_ref().map_or(successor, |mirror| mirror.reflect(successor));
        let wanted = [successor, image].map(outline);
        move |frontier| wanted.contains(&outline(frontier))
    }

    /// For a single link: the frontier without it and with it, each if it can be.
    #[inline(always)]
    pub fn leave_or_take(&self, frontier: Frontier) -> [(Frontier, bool); 2] {
        let frontier = frontier.with(self.arrivals);
        let (needs, tip_at) = (frontier.needs(), frontier.tips());
        let [a, b] = [tip_at(self.slot), tip_at(self.targets[0].slot)];
        let can_take = (a.mate != 0) & (b.mate != 0) & (a.mate != b.slot);
        let needs_after = needs.after_one_move_each(flag(a.slot) | flag(b.slot));
        [
            (frontier, !self.dead_ends.dooms(needs)),
            (frontier.joined(a, b), can_take & !self.dead_ends.dooms(needs_after)),
        ]
    }

    /// For a square that leaves: calls `keep` with all that `frontier` can become.
    #[inline(always)]
    pub fn expand(&self, frontier: Frontier, mut keep: impl FnMut(Frontier, Taken)) {
        let frontier = frontier.with(self.arrivals);
        let needs = frontier.needs();
        let tip_at = frontier.tips();
        let own = tip_at(self.slot);
        if own.mate == 0 {
            if !self.dead_ends.dooms(needs) {
                keep(frontier, Taken(0));
            }
            return;
        }

        let mut tips = [(Tip::default(), 0u8); MAX_TARGETS];
        let mut free = 0;
        for (index, target) in (0..).zip(&self.targets) {
            tips[free] = (tip_at(target.slot), index);
            free += usize::from(tips[free].0.mate != 0);
        }
        let tips = &tips[..free];

        let mut link = |frontier: Frontier, a: Tip, b: Tip, taken| {
            if a.mate == b.slot {
                if self.may_close && frontier == Frontier::path(a.slot, b.slot) {
                    keep(Frontier::EMPTY, Taken(taken));
                }
            } else if a.slot != b.slot
                && !self.dead_ends.dooms(needs.after_one_move_each(flag(a.slot) | flag(b.slot)))
            {
                keep(frontier.joined(a, b), Taken(taken));
            }
        };
        let twisted = |frontier: Frontier, index: u8| {
            frontier.toggled(self.targets[usize::from(index)].twist)
        };
        if own.mate == own.slot {
            // Two moves through this square link two neighbours as one move would.
            let frontier = frontier.without(own);
            for (place, &(a, one)) in tips.iter().enumerate() {
                for &(b, other) in &tips[..place] {
                    link(twisted(twisted(frontier, one), other), a, b, 1 << one | 1 << other);
                }
            }
        } else {
            for &(tip, index) in tips {
                link(twisted(frontier, index), own, tip, 1 << index);
            }
        }
    }
}
