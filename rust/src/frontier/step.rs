//! A step finds every way to give one square the moves that it still lacks.

use super::dead_ends::DeadEnds;
use super::state::{Flags, Frontier, Mirror, Needs, Slot, Tip, flag};
use crate::model::piece::MAX_JUMPS;
use crate::model::remainder::{Link, Remainder, Vertex};

/// A square can be linked to each of its neighbours, and to a hub.
const MAX_TARGETS: usize = MAX_JUMPS + 1;

/// A target is a neighbour that a move may be made to.
#[derive(PartialEq, Eq, Hash)]
pub struct Target {
    pub slot: Slot,
    /// A move to the target toggles this in the frontier. It is empty unless the link is twisted.
    pub twist: Frontier,
}

/// This has a bit for each of a step's targets that a move was made to.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Taken(u32);

impl Taken {
    /// Gives the links that were taken. `offered` has a bit for each link of `vertex` that was a
    /// target.
    pub fn links(
        self,
        remainder: &Remainder,
        vertex: Vertex,
        offered: u32,
    ) -> impl Iterator<Item = Link> {
        let targets =
            (0..).zip(remainder.links(vertex)).filter(move |(bit, _)| offered >> bit & 1 == 1);
        (0..)
            .zip(targets)
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, (_, &link))| link)
    }
}

/// A choice is what a step can do with all the frontiers that have the same needs.
#[derive(Clone, Copy)]
pub struct StepChoice {
    /// It joins the paths that end in these two slots, if any.
    joined: Option<[Slot; 2]>,
    /// The step's own square lies between them, and gets both its moves at once.
    passes_through: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct Step {
    /// The step belongs to the square in this slot.
    pub slot: Slot,
    /// A square that leaves the frontier must get all its moves. One that stays may take fewer.
    pub leaves: bool,
    pub targets: Vec<Target>,
    /// These squares join the frontier.
    pub arrivals: Frontier,
    /// This says whether every square has reached the frontier, so that a cycle could hold them
    /// all.
    pub may_close: bool,
    pub dead_ends: DeadEnds,
    /// Mirror images have equally many completions, so one can stand for both.
    pub mirror: Option<Mirror>,
}

impl Step {
    /// A step whose square leaves makes no more than this many frontiers of one.
    pub const MAX_SUCCESSORS: usize = MAX_TARGETS * (MAX_TARGETS - 1) / 2;

    /// Gives the frontier that stands for this successor and its mirror image.
    #[inline]
    pub fn standing_for(&self, successor: Frontier) -> Frontier {
        self.mirror.as_ref().map_or(successor, |mirror| mirror.reflect(successor).min(successor))
    }

    /// Gives a quick test that passes every frontier that can become `successor` or its mirror
    /// image: the squares that this step does not touch must lack the same moves.
    pub fn could_lead_to(&self, successor: Frontier) -> impl Fn(Frontier) -> bool {
        let touched = self.touched();
        let outline = move |frontier: Frontier| frontier.needs().without(touched);
        let image = self.mirror.as_ref().map_or(successor, |mirror| mirror.reflect(successor));
        let wanted = [successor, image].map(outline);
        move |frontier| wanted.contains(&outline(frontier))
    }

    /// Gives the slots whose needs the step can change.
    pub fn touched(&self) -> Flags {
        let own = flag(self.slot) | self.arrivals.needs().one_or_two;
        self.targets
            .iter()
            .fold(own, |flags, target| flags | flag(target.slot) | target.twist.needs().one_or_two)
    }

    /// Calls `keep` with each choice that these needs allow, and with the needs that it leaves.
    /// Unlike [`Step::expand`], it knows of no twists and closes no cycle.
    #[inline(always)]
    pub fn choices(&self, needs: Needs, mut keep: impl FnMut(StepChoice, Needs)) {
        let needs = needs.with(self.arrivals.needs());
        let mut offer = |joined: Option<[Slot; 2]>, passes_through| {
            let moved = joined.map_or(0, |[one, other]| flag(one) | flag(other));
            let gone = if passes_through { flag(self.slot) } else { 0 };
            let after = needs.after_one_move_each(moved).without(gone);
            if !self.dead_ends.is_hopeless(after) {
                keep(StepChoice { joined, passes_through }, after);
            }
        };
        let slots = self.targets.iter().map(|target| target.slot);
        let free = slots.filter(|&slot| needs.of(flag(slot)) > 0);
        let lacking = needs.of(flag(self.slot));
        if lacking == 0 || !self.leaves {
            offer(None, false);
        }
        if lacking == 1 || (lacking == 2 && !self.leaves) {
            free.clone().for_each(|target| offer(Some([self.slot, target]), false));
        }
        if lacking == 2 {
            for (place, one) in free.clone().enumerate() {
                free.clone().take(place).for_each(|other| offer(Some([one, other]), true));
            }
        }
    }

    /// Gives the function that makes a choice with a frontier. That gives `None` if it would close
    /// a loop.
    #[inline(always)]
    pub fn change(&self, choice: StepChoice) -> impl Fn(Frontier) -> Option<Frontier> {
        let passed = if choice.passes_through { self.slot } else { 0 };
        let arrivals = self.arrivals.toggled(Frontier::untouched(passed));
        move |frontier| {
            let frontier = frontier.toggled(arrivals);
            let Some(slots) = choice.joined else { return Some(frontier) };
            let [a, b] = slots.map(frontier.tips());
            (a.mate != b.slot).then(|| frontier.joined(a, b))
        }
    }

    /// Calls `keep` with all that `frontier` can become, in a step whose square leaves.
    #[inline(always)]
    pub fn expand(&self, frontier: Frontier, mut keep: impl FnMut(Frontier, Taken)) {
        let frontier = frontier.with(self.arrivals);
        let needs = frontier.needs();
        let tip_at = frontier.tips();
        let own = tip_at(self.slot);
        if own.has_both_moves() {
            if !self.dead_ends.is_hopeless(needs) {
                keep(frontier, Taken(0));
            }
            return;
        }

        let mut tips = [(Tip::default(), 0u8); MAX_TARGETS];
        let mut free = 0;
        for (index, target) in (0..).zip(&self.targets) {
            tips[free] = (tip_at(target.slot), index);
            free += usize::from(!tips[free].0.has_both_moves());
        }
        let tips = &tips[..free];

        let mut link = |frontier: Frontier, a: Tip, b: Tip, taken| {
            let closes_loop = a.mate == b.slot;
            if closes_loop {
                // Only the last path may close, and only once it holds every square.
                if self.may_close && frontier == Frontier::path(a.slot, b.slot) {
                    keep(Frontier::EMPTY, Taken(taken));
                }
            } else if a.slot != b.slot
                && !self
                    .dead_ends
                    .is_hopeless(needs.after_one_move_each(flag(a.slot) | flag(b.slot)))
            {
                keep(frontier.joined(a, b), Taken(taken));
            }
        };
        let twisted = |frontier: Frontier, index: u8| {
            frontier.toggled(self.targets[usize::from(index)].twist)
        };
        if own.has_no_move() {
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
