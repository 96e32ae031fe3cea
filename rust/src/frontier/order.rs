//! The order in which the squares take their turns, on which the size of a sweep depends.

use super::SLOTS;
use super::strip::Strip;
use crate::buffers;
use crate::remainder::{Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// A breadth is a binary logarithm in so many parts of a bit: whole numbers round alike everywhere.
pub const PARTS_OF_A_BIT: u16 = 16;
/// By how many different numbers of moves a vertex can have.
const BREADTHS: [u16; 4] = [0, 0, 16, 25];

pub struct Order {
    /// All but the hubs.
    pub vertices: Vec<Vertex>,
    /// After each turn: in how many ways the frontier's squares could have moves, as a logarithm.
    pub breadths: Vec<u16>,
    /// The sum of those numbers. The frontiers that a sweep meets are about as many.
    pub cost: u64,
}

impl Order {
    /// The cheapest of those by ranks, by files and along the board's own shape.
    pub fn narrowest(remainder: &Remainder, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let mut orders = Vec::new();
        for rows_are_ranks in [true, false] {
            orders.extend(Self::by_rows(&Strip::new(remainder, rows_are_ranks, watch)?, watch)?);
        }
        orders.extend(Self::by_shape(remainder, watch)?);
        Ok(orders.into_iter().min_by_key(|order| order.cost))
    }

    /// `None`, here and below, if the frontier would not fit the slots.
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
            if !rehearsal.take_turn(vertex, watch)? {
                return Ok(None);
            }
        }
        Ok(Some(rehearsal.order))
    }

    /// From a far end, always the square of the frontier that brings the fewest new ones onto it.
    /// That follows a corridor round its bends.
    pub fn by_shape(remainder: &Remainder, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let mut rehearsal = Rehearsal::new(remainder)?;
        let mut beginnings = farthest(remainder, watch)?.into_iter().chain(remainder.squares());
        loop {
            let is_unseen = |&vertex: &Vertex| rehearsal.stages[vertex as usize] == UNSEEN;
            let newcomers =
                |&vertex: &Vertex| remainder.adjacent_squares(vertex).filter(is_unseen).count();
            let squares = rehearsal.frontier.iter().copied().filter(|&it| !remainder.is_hub(it));
            let touched = squares.clone().filter(|&it| rehearsal.decided[it as usize] > 0);
            let not_done = |&vertex: &Vertex| rehearsal.stages[vertex as usize] != DONE;
            let Some(vertex) = touched.min_by_key(newcomers).or_else(|| beginnings.find(not_done))
            else {
                return Ok(Some(rehearsal.order));
            };
            watch.tick(rehearsal.frontier.len())?;
            if !rehearsal.take_turn(vertex, watch)? {
                return Ok(None);
            }
        }
    }
}

/// The square that is the most moves from the first.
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

const UNSEEN: u8 = 0;
const ON_FRONTIER: u8 = 1;
const DONE: u8 = 2;

/// A sweep with no frontiers: only who is on it.
struct Rehearsal<'a> {
    remainder: &'a Remainder,
    stages: Vec<u8>,
    /// How many of each vertex's links are decided.
    decided: Vec<u32>,
    /// The oldest first.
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

    /// Says whether it fits the slots.
    fn take_turn(&mut self, vertex: Vertex, watch: &mut Watch) -> Result<bool, Stopped> {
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
        let breadths = self.frontier.iter().map(|&vertex| {
            let (need, decided) = (remainder.need(vertex), self.decided[vertex as usize]);
            let least = need.saturating_sub(remainder.links(vertex).len() as u32 - decided);
            BREADTHS[(need.min(decided) + 1).saturating_sub(least) as usize]
        });
        let breadth: u16 = breadths.sum();
        let (bits, parts) = (breadth / PARTS_OF_A_BIT, breadth % PARTS_OF_A_BIT);
        let ways = u64::from(PARTS_OF_A_BIT + parts) << bits.min(56) >> PARTS_OF_A_BIT.ilog2();
        self.order.cost = self.order.cost.saturating_add(ways);
        self.order.vertices.push(vertex);
        self.order.breadths.push(breadth);
        Ok(fits)
    }
}
