//! Goes through a remainder once, hands out slots, and describes each turn as a [`Step`].

use std::sync::Arc;

use super::dead_ends::{DeadEnds, Supply};
use super::step::{Step, Target};
use super::{Frontier, Mirror, SLOTS, Slot, flag};
use crate::buffers;
use crate::remainder::{Edge, Link, Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// About how many squares are looked at to describe one step.
const WORK_PER_STEP: usize = 50;
/// In a folded remainder this slot holds no vertex. It is set while a twist is still owed.
const TWIST: Slot = SLOTS as Slot;

pub struct Turn {
    pub vertex: Vertex,
    /// A bit for each of the vertex's links that is a target.
    pub links: u16,
    pub step: Step,
}

pub struct Plan {
    remainder: Arc<Remainder>,
    /// The vertices that are to have their turns, and then links that are decided one by one.
    order: Vec<Vertex>,
    single_links: Vec<(Vertex, Edge)>,
    turns_taken: usize,
    /// The mirror image of each vertex.
    images: Option<Vec<Vertex>>,
    /// How many vertices and single links have had their turns before their images.
    ahead_of_image: usize,
    /// Slot `n` is at index `n - 1`.
    tenants: [Option<Vertex>; SLOTS],
    /// By vertex; 0 if it has none.
    slots: Vec<Slot>,
    is_done: Vec<bool>,
    /// How many vertices have never had a slot.
    unseen: usize,
    /// The frontier before the first step.
    pub opening: Frontier,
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
            single_links: Vec::new(),
            turns_taken: 0,
            images,
            ahead_of_image: 0,
            tenants: [None; SLOTS],
            slots: buffers::zeroed(remainder.size())?,
            is_done: buffers::zeroed(remainder.size())?,
            unseen: remainder.size(),
            opening: Frontier::EMPTY,
            remainder,
        };
        let mut opening = twist(plan.remainder.must_twist);
        for hub in plan.remainder.hubs() {
            plan.admit(hub, &mut opening);
        }
        Ok(Self { opening, ..plan })
    }

    /// After the vertices, decides these links of vertices that then stay on the frontier.
    pub fn with_single_links(self, single_links: Vec<(Vertex, Edge)>) -> Self {
        Self { single_links, ..self }
    }

    pub fn single_links(&self) -> &[(Vertex, Edge)] {
        &self.single_links
    }

    pub fn turns_taken(&self) -> usize {
        self.turns_taken
    }

    pub fn slot_of(&self, vertex: Vertex) -> Option<Slot> {
        Some(self.slots[vertex as usize]).filter(|&slot| slot != 0)
    }

    pub fn is_done(&self, vertex: Vertex) -> bool {
        self.is_done[vertex as usize]
    }

    /// Nothing after the last.
    pub fn next_turn(&mut self, watch: &mut Watch) -> Result<Option<Turn>, Stopped> {
        watch.tick(WORK_PER_STEP)?;
        let (vertex, only) = match self.turns_taken.checked_sub(self.order.len()) {
            None => (self.order[self.turns_taken], None),
            Some(place) if place == self.single_links.len() => return Ok(None),
            Some(place) => (self.single_links[place].0, Some(self.single_links[place].1)),
        };
        let (remainder, mut arrivals) = (self.remainder.clone(), Frontier::EMPTY);
        let slot = self.admit(vertex, &mut arrivals);
        let (mut targets, mut links) = (Vec::new(), 0);
        for (bit, link) in remainder.links(vertex).iter().enumerate() {
            if self.is_open(link) && only.is_none_or(|edge| edge == link.edge) {
                let slot = self.admit(link.to, &mut arrivals);
                targets.push(Target { slot, twist: twist(link.twisted) });
                links |= 1 << bit;
            }
        }
        if only.is_none() {
            self.tenants[usize::from(slot) - 1] = None;
            (self.slots[vertex as usize], self.is_done[vertex as usize]) = (0, true);
        }
        self.turns_taken += 1;
        let (may_close, dead_ends) = (self.unseen == 0, self.dead_ends(slot, &targets));
        let (leaves, mirror) = (only.is_none(), self.mirror_after(vertex, only));
        let step = Step { slot, leaves, targets, arrivals, may_close, dead_ends, mirror };
        Ok(Some(Turn { vertex, links, step }))
    }

    fn links_decided(&self) -> &[(Vertex, Edge)] {
        &self.single_links[..self.turns_taken.saturating_sub(self.order.len())]
    }

    /// For a link of a vertex that is not done.
    fn is_open(&self, link: &Link) -> bool {
        !self.is_done(link.to) && self.links_decided().iter().all(|&(_, edge)| edge != link.edge)
    }

    fn occupied(&self) -> impl Iterator<Item = (Slot, Vertex)> {
        (1..).zip(self.tenants).filter_map(|(slot, tenant)| Some((slot, tenant?)))
    }

    /// The vertex's slot. If it had none, it and its mate get one each and join `arrivals`.
    fn admit(&mut self, vertex: Vertex, arrivals: &mut Frontier) -> Slot {
        if let Some(slot) = self.slot_of(vertex) {
            return slot;
        }
        let [own, mate] = [vertex, self.remainder.mate(vertex)].map(|vertex| {
            self.slot_of(vertex).unwrap_or_else(|| {
                let index = self.tenants.iter().position(Option::is_none).expect("the order fits");
                (self.tenants[index], self.slots[vertex as usize]) =
                    (Some(vertex), index as Slot + 1);
                self.unseen -= 1;
                index as Slot + 1
            })
        });
        *arrivals = arrivals.with(Frontier::path(own, mate));
        own
    }

    /// The squares that a vertex's open links lead to.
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
            if remainder.is_hub(vertex) {
                dead_ends.add_hub(slot, usize::from(1 - remainder.colour(vertex)));
            } else if has_hubs || slot == own || targets.iter().any(|target| target.slot == slot) {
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

    /// Nothing, if enough of its neighbours are beyond the frontier and so sure to be free.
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

    /// Nothing, unless all that is now decided is its own mirror image.
    fn mirror_after(&mut self, vertex: Vertex, only: Option<Edge>) -> Option<Mirror> {
        let images = self.images.as_ref()?;
        let image = |vertex: Vertex| images[vertex as usize];
        let (is_own_image, image_is_done) = match only {
            None => (image(vertex) == vertex, self.is_done(image(vertex))),
            Some(edge) => {
                let link = self.remainder.links(vertex).iter().find(|link| link.edge == edge)?;
                let twin = self.remainder.edge_between(image(vertex), image(link.to))?;
                (twin == edge, self.links_decided().iter().any(|&(_, it)| it == twin))
            }
        };
        match (is_own_image, image_is_done) {
            (true, _) => {}
            (false, true) => self.ahead_of_image -= 1,
            (false, false) => self.ahead_of_image += 1,
        }
        let mut slots = [0; SLOTS + 1];
        for (slot, vertex) in self.occupied() {
            slots[usize::from(slot)] = self.slots[image(vertex) as usize];
        }
        (self.ahead_of_image == 0).then(|| Mirror::new(&slots))
    }
}

fn twist(is_twisted: bool) -> Frontier {
    if is_twisted { Frontier::untouched(TWIST) } else { Frontier::EMPTY }
}
