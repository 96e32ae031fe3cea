//! Goes through a remainder once, hands out slots, and describes a [`Step`] for each square.

use std::sync::Arc;

use super::dead_ends::{DeadEnds, Supply};
use super::state::{Frontier, Mirror, SLOTS, Slot, flag};
use super::step::{Step, Target};
use crate::model::remainder::{Edge, Link, Remainder, Vertex};
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

/// About this many squares are looked at to describe one step.
const WORK_PER_STEP: usize = 50;
/// In a folded remainder this slot holds no vertex. It is set while a twist is still owed.
const TWIST: Slot = SLOTS as Slot;

/// This is a step together with what it means in the remainder.
pub struct PlannedStep {
    pub vertex: Vertex,
    /// This has a bit for each of the vertex's links that is a target.
    pub links: u32,
    pub step: Step,
}

pub struct Plan {
    remainder: Arc<Remainder>,
    order: Vec<Vertex>,
    /// This many vertices of the order have had their steps.
    steps_taken: usize,
    /// These links have been decided while both their ends stay.
    decided_links: Vec<Edge>,
    /// This holds the mirror image of each vertex.
    images: Option<Vec<Vertex>>,
    /// This many vertices and links have been decided before their images.
    ahead_of_image: isize,
    /// Slot `n` is at index `n - 1`.
    vertex_in_slot: [Option<Vertex>; SLOTS],
    /// This holds the slot of each vertex, or 0 if it has none.
    slots: Vec<Slot>,
    is_done: Vec<bool>,
    /// This many vertices have never had a slot.
    unseen: usize,
    /// This is the frontier before the first step.
    pub first_frontier: Frontier,
}

impl Plan {
    /// `order` must fit the slots, as an [`super::Order`] does.
    pub fn new(
        remainder: Arc<Remainder>,
        order: Vec<Vertex>,
        images: Option<Vec<Vertex>>,
    ) -> Result<Self, Stopped> {
        let mut plan = Self {
            order,
            decided_links: Vec::new(),
            steps_taken: 0,
            images,
            ahead_of_image: 0,
            vertex_in_slot: [None; SLOTS],
            slots: buffers::zeroed(remainder.size())?,
            is_done: buffers::zeroed(remainder.size())?,
            unseen: remainder.size(),
            first_frontier: Frontier::EMPTY,
            remainder,
        };
        let mut first_frontier = twist(plan.remainder.must_twist);
        for hub in plan.remainder.hubs() {
            plan.admit(hub, &mut first_frontier);
        }
        Ok(Self { first_frontier, ..plan })
    }

    pub fn steps_taken(&self) -> usize {
        self.steps_taken
    }

    pub fn slot_of(&self, vertex: Vertex) -> Option<Slot> {
        Some(self.slots[vertex as usize]).filter(|&slot| slot != 0)
    }

    pub fn vertex_in(&self, slot: Slot) -> Option<Vertex> {
        self.vertex_in_slot[usize::from(slot) - 1]
    }

    pub fn is_done(&self, vertex: Vertex) -> bool {
        self.is_done[vertex as usize]
    }

    /// Describes the step of the next vertex in the order, or gives `None` after the last.
    pub fn next_step(&mut self, watch: &mut Watch) -> Result<Option<PlannedStep>, Stopped> {
        watch.tick(WORK_PER_STEP)?;
        let Some(&vertex) = self.order.get(self.steps_taken) else { return Ok(None) };
        self.steps_taken += 1;
        Ok(Some(self.describe(vertex, None)))
    }

    /// Describes a step that decides only these links of `vertex`, which stays on the frontier.
    /// There must be slots for all their ends.
    pub fn step_of_links(&mut self, vertex: Vertex, edges: &[Edge]) -> PlannedStep {
        self.describe(vertex, Some(edges))
    }

    fn describe(&mut self, vertex: Vertex, only: Option<&[Edge]>) -> PlannedStep {
        let (remainder, mut arrivals) = (self.remainder.clone(), Frontier::EMPTY);
        let slot = self.admit(vertex, &mut arrivals);
        let (mut targets, mut links) = (Vec::new(), 0);
        for (bit, link) in remainder.links(vertex).iter().enumerate() {
            if self.is_open(link) && only.is_none_or(|edges| edges.contains(&link.edge)) {
                let slot = self.admit(link.to, &mut arrivals);
                targets.push(Target { slot, twist: twist(link.twisted) });
                links |= if only.is_none() { 1 << bit } else { 0 };
            }
        }
        match only {
            None => self.finish_vertex(vertex, slot),
            Some(edges) => edges.iter().for_each(|&edge| self.finish_link(vertex, edge)),
        }
        let step = Step {
            slot,
            leaves: only.is_none(),
            arrivals,
            may_close: self.unseen == 0,
            dead_ends: self.dead_ends(slot, &targets),
            targets,
            mirror: self.mirror(),
        };
        PlannedStep { vertex, links, step }
    }

    /// Says whether a link of a vertex that is not done is still undecided.
    fn is_open(&self, link: &Link) -> bool {
        !self.is_done(link.to) && !self.decided_links.contains(&link.edge)
    }

    fn occupied(&self) -> impl Iterator<Item = (Slot, Vertex)> {
        (1..).zip(self.vertex_in_slot).filter_map(|(slot, vertex)| Some((slot, vertex?)))
    }

    /// Gives the vertex's slot. If it had none, it and its mate get one each and join `arrivals`.
    fn admit(&mut self, vertex: Vertex, arrivals: &mut Frontier) -> Slot {
        if let Some(slot) = self.slot_of(vertex) {
            return slot;
        }
        let own = self.take_free_slot(vertex);
        let mate = self.remainder.mate(vertex);
        let mate = self.slot_of(mate).unwrap_or_else(|| self.take_free_slot(mate));
        *arrivals = arrivals.with(Frontier::path(own, mate));
        own
    }

    fn take_free_slot(&mut self, vertex: Vertex) -> Slot {
        let index = self.vertex_in_slot.iter().position(Option::is_none).expect("the order fits");
        let slot = index as Slot + 1;
        self.vertex_in_slot[index] = Some(vertex);
        self.slots[vertex as usize] = slot;
        self.unseen -= 1;
        slot
    }

    /// Gives the squares that a vertex's open links lead to.
    fn free_neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        let links = self.remainder.links(vertex).iter();
        links
            .filter(|link| self.is_open(link) && !self.remainder.is_hub(link.to))
            .map(|link| link.to)
    }

    /// Guards the squares that could now run short of neighbours. A hub makes up for any square,
    /// so with one they must all be guarded together. Else those near the step are enough.
    fn dead_ends(&self, own: Slot, targets: &[Target]) -> DeadEnds {
        let remainder = &self.remainder;
        let (mut dead_ends, mut nearby) = (DeadEnds::default(), Vec::with_capacity(4 * SLOTS));
        let has_hubs = !remainder.hubs().is_empty();
        for (slot, vertex) in self.occupied() {
            let is_in_step = slot == own || targets.iter().any(|target| target.slot == slot);
            if remainder.is_hub(vertex) {
                dead_ends.add_hub(slot, usize::from(1 - remainder.colour(vertex)));
            } else if has_hubs || is_in_step {
                nearby.push(vertex);
                nearby.extend(
                    self.free_neighbours(vertex)
                        .filter(|&it| !has_hubs || self.slot_of(it).is_none()),
                );
            }
        }
        for (place, &vertex) in nearby.iter().enumerate() {
            if let Some(supply) = self.scarce_supply(vertex)
                && !nearby[..place].contains(&vertex)
            {
                let colour = usize::from(remainder.colour(vertex));
                dead_ends.guard(self.slot_of(vertex), remainder.need(vertex), colour, supply);
            }
        }
        dead_ends
    }

    /// Gives `None` if enough of the vertex's neighbours are beyond the frontier, and so sure to be
    /// free.
    fn scarce_supply(&self, vertex: Vertex) -> Option<Supply> {
        let mut supply = Supply::default();
        for neighbour in self.free_neighbours(vertex) {
            match self.slot_of(neighbour) {
                Some(slot) => supply.on_frontier |= flag(slot),
                None if supply.one_beyond || self.remainder.need(vertex) == 1 => return None,
                None => supply.one_beyond = true,
            }
        }
        Some(supply)
    }

    fn finish_vertex(&mut self, vertex: Vertex, slot: Slot) {
        self.vertex_in_slot[usize::from(slot) - 1] = None;
        (self.slots[vertex as usize], self.is_done[vertex as usize]) = (0, true);
        let image = self.images.as_ref().map(|images| images[vertex as usize]);
        if let Some(image) = image.filter(|&image| image != vertex) {
            self.ahead_of_image += if self.is_done(image) { -1 } else { 1 };
        }
    }

    fn finish_link(&mut self, vertex: Vertex, edge: Edge) {
        self.decided_links.push(edge);
        let image = self.images.as_ref().and_then(|it| self.remainder.edge_image(vertex, edge, it));
        if let Some(image) = image.filter(|&image| image != edge) {
            self.ahead_of_image += if self.decided_links.contains(&image) { -1 } else { 1 };
        }
    }

    /// Gives the mirror of the frontier, if all that is now decided is its own mirror image.
    fn mirror(&self) -> Option<Mirror> {
        let images = self.images.as_ref().filter(|_| self.ahead_of_image == 0)?;
        let mut slots = [0; SLOTS + 1];
        for (slot, vertex) in self.occupied() {
            slots[usize::from(slot)] = self.slots[images[vertex as usize] as usize];
        }
        Some(Mirror::new(&slots))
    }
}

fn twist(is_twisted: bool) -> Frontier {
    if is_twisted { Frontier::untouched(TWIST) } else { Frontier::EMPTY }
}
