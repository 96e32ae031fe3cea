//! Chooses the order in which the squares take their steps, on which the size of a traversal
//! depends.

use super::state::SLOTS;
use super::strip::Strip;
use crate::model::remainder::{Remainder, Vertex};
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

/// A breadth is a binary logarithm, counted in so many parts of a bit, because whole numbers round
/// alike on every machine.
const PARTS_OF_A_BIT: u16 = 16;
/// A vertex that can have 0, 1, 2 or 3 different numbers of moves adds this much to the breadth.
const BREADTHS: [u16; 4] = [0, 0, 16, 25];

pub struct Order {
    /// These are all the vertices but the hubs.
    pub vertices: Vec<Vertex>,
    /// Each step leaves a breadth: the logarithm of the ways in which the frontier's squares could
    /// have moves.
    pub breadths: Vec<u16>,
    /// This is the sum of those ways. A traversal meets about as many frontiers.
    pub cost: u64,
}

impl Order {
    /// Gives the cheapest of the orders by ranks, by files and along the board's own shape.
    pub fn narrowest(remainder: &Remainder, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let mut orders = Vec::new();
        for rows_are_ranks in [true, false] {
            orders.extend(Self::by_rows(&Strip::new(remainder, rows_are_ranks, watch)?, watch)?);
        }
        orders.extend(Self::by_shape(remainder, watch)?);
        Ok(orders.into_iter().min_by_key(|order| order.cost))
    }

    /// Gives `None`, as the two functions below do, if the frontier would not fit the slots.
    pub fn by_rows(strip: &Strip, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        Self::of(strip.remainder, &strip.order(0..strip.rows, watch)?, watch)
    }

    pub fn of(
        remainder: &Remainder,
        vertices: &[Vertex],
        watch: &mut Watch,
    ) -> Result<Option<Self>, Stopped> {
        let mut rehearsal = Rehearsal::new(remainder)?;
        for &vertex in vertices {
            if !rehearsal.take_step(vertex, watch)? {
                return Ok(None);
            }
        }
        Ok(Some(rehearsal.order))
    }

    /// Begins at a far end, and always takes the square of the frontier that brings the fewest new
    /// ones onto it. That follows a corridor round its bends.
    pub fn by_shape(remainder: &Remainder, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let mut rehearsal = Rehearsal::new(remainder)?;
        let mut beginnings = farthest(remainder, watch)?.into_iter().chain(remainder.squares());
        loop {
            let not_done = |&vertex: &Vertex| rehearsal.stages[vertex as usize] != DONE;
            let next = rehearsal.with_fewest_newcomers().or_else(|| beginnings.find(not_done));
            let Some(vertex) = next else { return Ok(Some(rehearsal.order)) };
            watch.tick(rehearsal.frontier.len())?;
            if !rehearsal.take_step(vertex, watch)? {
                return Ok(None);
            }
        }
    }
}

/// Gives the square that is the most moves from the first.
fn farthest(remainder: &Remainder, watch: &mut Watch) -> Result<Option<Vertex>, Stopped> {
    let mut is_reached = buffers::zeroed::<bool>(remainder.size())?;
    let (mut queue, mut next) = (buffers::with_capacity(remainder.size() + 1)?, 0);
    queue.extend(remainder.squares().next());
    while let Some(&vertex) = queue.get(next) {
        watch.tick(1)?;
        next += 1;
        let is_new = |&it: &Vertex| !std::mem::replace(&mut is_reached[it as usize], true);
        queue.extend(remainder.adjacent_squares(vertex).filter(is_new));
    }
    Ok(queue.pop())
}

/// A vertex passes through these stages as the frontier reaches it and leaves it behind.
const UNSEEN: u8 = 0;
const ON_FRONTIER: u8 = 1;
const DONE: u8 = 2;

/// A rehearsal goes through an order only to see which vertices are on the frontier at each step.
struct Rehearsal<'a> {
    remainder: &'a Remainder,
    stages: Vec<u8>,
    /// This counts the decided links of each vertex.
    decided: Vec<u32>,
    /// The vertex that joined first comes first.
    frontier: Vec<Vertex>,
    order: Order,
}

impl<'a> Rehearsal<'a> {
    fn new(remainder: &'a Remainder) -> Result<Self, Stopped> {
        let (stages, decided) =
            (buffers::zeroed(remainder.size())?, buffers::zeroed(remainder.size())?);
        let (vertices, breadths) =
            (buffers::with_capacity(remainder.size())?, buffers::with_capacity(remainder.size())?);
        let order = Order { vertices, breadths, cost: 0 };
        let mut rehearsal = Self { remainder, stages, decided, frontier: Vec::new(), order };
        remainder.hubs().for_each(|hub| rehearsal.admit(hub));
        Ok(rehearsal)
    }

    fn admit(&mut self, vertex: Vertex) {
        for vertex in [vertex, self.remainder.mate(vertex)] {
            if self.stages[vertex as usize] == UNSEEN {
                self.stages[vertex as usize] = ON_FRONTIER;
                self.frontier.push(vertex);
            }
        }
    }

    /// Takes the step of `vertex`, and says whether the frontier fits the slots.
    fn take_step(&mut self, vertex: Vertex, watch: &mut Watch) -> Result<bool, Stopped> {
        watch.tick(8)?;
        let remainder = self.remainder;
        self.admit(vertex);
        for link in remainder.links(vertex) {
            self.admit(link.to);
            self.decided[link.to as usize] += 1;
        }
        let fits = self.frontier.len() + usize::from(remainder.is_folded) <= SLOTS;
        self.stages[vertex as usize] = DONE;
        self.frontier.retain(|&it| it != vertex);
        let breadth: u16 = self.frontier.iter().map(|&vertex| self.breadth_of(vertex)).sum();
        let (bits, parts) = (breadth / PARTS_OF_A_BIT, breadth % PARTS_OF_A_BIT);
        let ways = u64::from(PARTS_OF_A_BIT + parts) << bits.min(56) >> PARTS_OF_A_BIT.ilog2();
        self.order.cost = self.order.cost.saturating_add(ways);
        self.order.vertices.push(vertex);
        self.order.breadths.push(breadth);
        Ok(fits)
    }

    /// Gives the logarithm of how many different numbers of moves `vertex` can have by now.
    fn breadth_of(&self, vertex: Vertex) -> u16 {
        let (need, decided) = (self.remainder.need(vertex), self.decided[vertex as usize]);
        let undecided = self.remainder.links(vertex).len() as u32 - decided;
        let (least, most) = (need.saturating_sub(undecided), need.min(decided));
        BREADTHS[(most + 1).saturating_sub(least) as usize]
    }

    /// Of the squares with a decided link, gives the one whose step brings fewest onto the
    /// frontier.
    fn with_fewest_newcomers(&self) -> Option<Vertex> {
        let is_unseen = |&vertex: &Vertex| self.stages[vertex as usize] == UNSEEN;
        let newcomers =
            |&vertex: &Vertex| self.remainder.adjacent_squares(vertex).filter(is_unseen).count();
        let squares =
            self.frontier.iter().copied().filter(|&vertex| !self.remainder.is_hub(vertex));
        squares.filter(|&vertex| self.decided[vertex as usize] > 0).min_by_key(newcomers)
    }
}
