//! Walks the board once, hands out slots, and describes each square's turn as a [`Step`].

use super::CountError;
use super::dead_ends::{DeadEnds, Supply};
use super::ends::Ends;
use super::frontier::{Frontier, Mirror, SLOTS, Slot, flag};
use super::row_order::RowOrder;
use super::step::Step;
use super::strip::{Strip, Symmetry};
use crate::board::Square;
use crate::watch::{Stopped, Watch};

/// About how many squares are looked at to describe one step.
const WORK_PER_STEP: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tenant {
    Square(Square),
    Ghost { colour: usize },
}

pub struct Plan<'a> {
    strip: &'a Strip<'a>,
    order: RowOrder,
    mirrored: bool,
    /// Slot `n` is at index `n - 1`.
    tenants: [Option<Tenant>; SLOTS],
    /// The frontier before the first step.
    pub opening: Frontier,
    /// How many squares of the strip have had their turn, holes included.
    turns_taken: u32,
    /// How many squares have never had a slot.
    unseen: usize,
}

impl<'a> Plan<'a> {
    pub fn new(strip: &'a Strip, ends: Ends, watch: &mut Watch) -> Result<Self, Stopped> {
        let mut mirrored = strip.has(Symmetry::MIRROR, watch)?;
        let mut unseen = strip.board.tour_length();
        let mut tenants = [None; SLOTS];
        let ghost = |colour| Some(Tenant::Ghost { colour });
        let opening;
        (tenants[0], tenants[1], opening) = match ends {
            Ends::None => (None, None, Frontier::EMPTY),
            Ends::OneOfEachColour => (ghost(0), ghost(1), Frontier::path(1, 2)),
            Ends::BothOfColour(colour) => (ghost(colour), None, Frontier::untouched(1)),
            Ends::From { start, last_colour } => {
                mirrored &= strip.image(start, Symmetry::MIRROR) == start;
                unseen -= 1;
                (ghost(last_colour), Some(Tenant::Square(start)), Frontier::path(1, 2))
            }
            Ends::Between(ends) => {
                mirrored &= ends.iter().all(|&end| strip.image(end, Symmetry::MIRROR) == end);
                unseen -= 2;
                let [first, last] = ends.map(|end| Some(Tenant::Square(end)));
                (first, last, Frontier::path(1, 2))
            }
        };
        let order = RowOrder::new(strip.columns, watch)?;
        Ok(Self { strip, order, mirrored, tenants, opening, turns_taken: 0, unseen })
    }

    pub fn turns_taken(&self) -> u32 {
        self.turns_taken
    }

    /// Walks the board without counting, to fail now if the slots would run out later.
    pub fn rehearse(mut self, watch: &mut Watch) -> Result<(), CountError> {
        while self.next_step(watch)?.is_some() {}
        Ok(())
    }

    /// The next square's turn, or nothing after the last.
    pub fn next_step(&mut self, watch: &mut Watch) -> Result<Option<Step>, CountError> {
        let Some(square) = self.next_square(watch)? else { return Ok(None) };
        watch.tick(WORK_PER_STEP)?;
        let mut arrivals = Frontier::EMPTY;
        let slot = self.admit(square, &mut arrivals)?;
        let mut targets = Vec::from_iter(self.ghost_beside(square));
        for neighbour in self.strip.board.neighbours(square) {
            if self.is_waiting(neighbour) {
                targets.push(self.admit(neighbour, &mut arrivals)?);
            }
        }
        self.tenants[usize::from(slot) - 1] = None;
        Ok(Some(Step {
            slot,
            targets,
            arrivals,
            may_close: self.unseen == 0,
            dead_ends: self.dead_ends(),
            mirror: self.mirror(),
        }))
    }

    fn next_square(&mut self, watch: &mut Watch) -> Result<Option<Square>, Stopped> {
        let Strip { rows, columns, board, .. } = *self.strip;
        while self.turns_taken < rows * columns {
            watch.tick(1)?;
            let (row, place) = (self.turns_taken / columns, self.turns_taken % columns);
            self.turns_taken += 1;
            let square = self.strip.square_at(row, self.order.column_at(place));
            if board.contains(square) {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Whether the square's turn is still to come.
    fn is_waiting(&self, square: Square) -> bool {
        let columns = self.strip.columns;
        let (row, column) = self.strip.row_and_column(square);
        row * columns + self.order.place_of(column) >= self.turns_taken
    }

    fn slot_of(&self, tenant: Tenant) -> Option<Slot> {
        self.tenants.iter().position(|&held| held == Some(tenant)).map(|index| index as Slot + 1)
    }

    fn ghost_beside(&self, square: Square) -> Option<Slot> {
        self.slot_of(Tenant::Ghost { colour: self.strip.board.colour(square) })
    }

    fn occupied(&self) -> impl Iterator<Item = (Slot, Tenant)> {
        (1..).zip(self.tenants).filter_map(|(slot, tenant)| Some((slot, tenant?)))
    }

    /// The square's slot. If it had none, it gets one and joins `arrivals`.
    fn admit(&mut self, square: Square, arrivals: &mut Frontier) -> Result<Slot, CountError> {
        if let Some(slot) = self.slot_of(Tenant::Square(square)) {
            return Ok(slot);
        }
        let index = self.tenants.iter().position(Option::is_none).ok_or(CountError::TooWide)?;
        self.tenants[index] = Some(Tenant::Square(square));
        self.unseen -= 1;
        let slot = index as Slot + 1;
        *arrivals = arrivals.with(Frontier::untouched(slot));
        Ok(slot)
    }

    /// Guards the squares on the frontier and next to it that could run short of neighbours.
    fn dead_ends(&self) -> DeadEnds {
        let board = self.strip.board;
        let mut dead_ends = DeadEnds::default();
        let mut nearby = Vec::new();
        for (slot, tenant) in self.occupied() {
            match tenant {
                Tenant::Ghost { colour } => dead_ends.add_ghost(slot, colour),
                Tenant::Square(square) => {
                    nearby.push(square);
                    nearby.extend(board.neighbours(square).filter(|&next| self.is_waiting(next)));
                }
            }
        }
        nearby.sort_unstable();
        nearby.dedup();
        for square in nearby {
            if let Some(supply) = self.scarce_supply(square) {
                dead_ends.guard(self.slot_of(Tenant::Square(square)), board.colour(square), supply);
            }
        }
        dead_ends
    }

    /// Nothing, if two of the square's neighbours are beyond the frontier and so sure to be free.
    fn scarce_supply(&self, square: Square) -> Option<Supply> {
        let mut supply = Supply::default();
        for neighbour in self.strip.board.neighbours(square).filter(|&next| self.is_waiting(next)) {
            match self.slot_of(Tenant::Square(neighbour)) {
                Some(slot) => supply.on_frontier |= flag(slot),
                None if supply.one_beyond => return None,
                None => supply.one_beyond = true,
            }
        }
        Some(supply)
    }

    /// Nothing, unless the squares still waiting are their own mirror image.
    fn mirror(&self) -> Option<Mirror> {
        let columns = self.strip.columns;
        if !self.mirrored || !self.order.is_symmetric_after(self.turns_taken % columns) {
            return None;
        }
        let swaps_colours = usize::from(columns.is_multiple_of(2));
        let mut images = [0; SLOTS + 1];
        for (slot, tenant) in self.occupied() {
            images[usize::from(slot)] = self.slot_of(match tenant {
                Tenant::Square(square) => {
                    Tenant::Square(self.strip.image(square, Symmetry::MIRROR))
                }
                Tenant::Ghost { colour } => Tenant::Ghost { colour: colour ^ swaps_colours },
            })?;
        }
        Some(Mirror::new(&images))
    }
}
