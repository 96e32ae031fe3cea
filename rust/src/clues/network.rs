//! What the clues and the guesses leave possible, and the way back.
//!
//! Each square has the numbers that it could bear, and each way out of it the numbers that the
//! square could bear if the tour left that way. Three rules run until nothing changes:
//! - a square needs a way in and a different way out that agree on its number;
//! - a square that can't do without a way must use it, and so must the square at its other end;
//! - a number that fits only one square, or a square that fits only one number, is placed.

use std::collections::VecDeque;

use super::numbers::{Numbers, Tally};
use crate::board::{Board, Square};

/// The squares are counted from 0, without the holes.
pub type Place = usize;

/// The eight jumps, and the way in from nowhere or out to nowhere at an open tour's ends.
const WAYS: usize = 9;
const NOWHERE: usize = 8;

/// The choices can't stand. It names the place where that showed.
pub struct Conflict(pub Place);

#[derive(Clone, Copy)]
struct Link {
    to: Place,
    /// This link's index among those of `to`.
    back: usize,
}

#[derive(Clone, Copy)]
struct Cell<const WORDS: usize> {
    numbers: Numbers<WORDS>,
    /// By link: the numbers that this square could bear if the tour left by it.
    exits: [Numbers<WORDS>; 8],
    /// A bit for each link that may be used, and for each that must.
    usable: u8,
    needed: u8,
}

#[derive(Clone)]
pub struct Network<const WORDS: usize> {
    pub squares: Vec<Square>,
    links: Vec<Vec<Link>>,
    closed: bool,
    cells: Vec<Cell<WORDS>>,
    /// Each cell as it was before its first change since the latest [`Network::mark`].
    trail: Vec<(Place, Cell<WORDS>)>,
    is_saved: Vec<bool>,
    agenda: VecDeque<Place>,
    is_on_agenda: Vec<bool>,
}

impl<const WORDS: usize> Network<WORDS> {
    pub fn new(board: &Board, closed: bool) -> Self {
        let squares = Vec::from_iter(board.squares());
        let length = squares.len();
        let link = |from, to| Link {
            to: squares.binary_search(&to).expect("a neighbour is a square"),
            back: board.neighbours(to).position(|it| it == from).expect("moves go both ways"),
        };
        let links: Vec<Vec<Link>> = Vec::from_iter(
            squares.iter().map(|&from| board.neighbours(from).map(|to| link(from, to)).collect()),
        );
        let all = Numbers::of(0..length);
        let cell = |links: &Vec<Link>| Cell {
            numbers: all,
            exits: [all; 8],
            usable: ((1u16 << links.len()) - 1) as u8,
            needed: 0,
        };
        Self {
            cells: links.iter().map(cell).collect(),
            squares,
            links,
            // Two squares make no cycle, though their one tour counts as closed.
            closed: closed && length != 2,
            trail: Vec::new(),
            is_saved: vec![false; length],
            // A lone square is an open tour, and needs no way.
            agenda: (0..length).filter(|_| length > 1 || closed).collect(),
            is_on_agenda: vec![true; length],
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn numbers(&self, place: Place) -> Numbers<WORDS> {
        self.cells[place].numbers
    }

    /// The places at the other end of its usable links.
    pub fn neighbours(&self, place: Place) -> impl Iterator<Item = Place> {
        bits(self.cells[place].usable.into()).map(move |way| self.links[place][way].to)
    }

    /// Call [`Network::settle`] afterwards.
    pub fn restrict(&mut self, place: Place, numbers: Numbers<WORDS>) {
        let left = self.cells[place].numbers & numbers;
        if left != self.cells[place].numbers {
            self.change(place).numbers = left;
            self.schedule(place);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.agenda.is_empty()
    }

    /// A point to come back to.
    pub fn mark(&mut self) -> usize {
        self.is_saved.fill(false);
        self.trail.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        for (place, cell) in self.trail.drain(mark..).rev() {
            self.cells[place] = cell;
        }
        self.is_saved.fill(false);
        self.agenda.clear();
        self.is_on_agenda.fill(false);
    }

    pub fn settle(&mut self) -> Result<(), Conflict> {
        while !self.agenda.is_empty() {
            self.place_lone_numbers()?;
            // The cheap rule above runs again after each round of the dearer ones.
            for _ in 0..self.agenda.len() {
                let place = self.agenda.pop_front().expect("counted");
                self.is_on_agenda[place] = false;
                self.revise(place)?;
            }
            if self.agenda.is_empty() {
                self.place_lone_numbers()?;
            }
        }
        Ok(())
    }

    fn place_lone_numbers(&mut self) -> Result<(), Conflict> {
        let tally = Tally::of(self.cells.iter().map(|cell| cell.numbers));
        let singles = self.cells.iter().map(|cell| cell.numbers).filter(|it| it.len() == 1);
        let placed = Tally::of(singles);
        if tally.once.len() as usize != self.len() || !placed.twice.is_empty() {
            return Err(Conflict(self.agenda.front().copied().unwrap_or(0)));
        }
        for place in 0..self.len() {
            let numbers = self.cells[place].numbers;
            let own = numbers & !tally.twice;
            match own.len() {
                0 if numbers.len() > 1 => self.restrict(place, !placed.once),
                0 => {}
                1 => self.restrict(place, own),
                _ => return Err(Conflict(place)),
            }
        }
        Ok(())
    }

    fn revise(&mut self, place: Place) -> Result<(), Conflict> {
        let Cell { numbers, usable, needed, .. } = self.cells[place];
        let (mut ins, mut outs) = ([Numbers::NONE; WAYS], [Numbers::NONE; WAYS]);
        for way in bits(usable.into()) {
            let Link { to, back } = self.links[place][way];
            ins[way] = self.following(self.cells[to].exits[back]) & numbers;
            outs[way] = self.cells[place].exits[way] & numbers;
        }
        if !self.closed {
            ins[NOWHERE] = Numbers::only(0) & numbers;
            outs[NOWHERE] = Numbers::only(self.len() - 1) & numbers;
        }
        let ways = u16::from(usable) | 1 << NOWHERE;
        let (ins, outs) = (paired(&ins, &outs, ways, needed), paired(&outs, &ins, ways, needed));
        let live = |sets: &[Numbers<WORDS>; WAYS]| {
            bits(ways).fold(0u16, |live, way| live | u16::from(!sets[way].is_empty()) << way)
        };
        let (live_in, live_out) = (live(&ins), live(&outs));
        let live = live_in | live_out;
        if live == 0 || needed.count_ones() > 2 || u16::from(needed) & !live != 0 {
            return Err(Conflict(place));
        }
        let if_as_few = |ways: u16, few| if ways.count_ones() == few { ways as u8 } else { 0 };
        let now_needed =
            needed | if_as_few(live, 2) | if_as_few(live_in, 1) | if_as_few(live_out, 1);
        let left = Tally::of(bits(ways).map(|way| outs[way])).once;
        if (left, live as u8, now_needed) != (numbers, usable, needed) {
            let cell = self.change(place);
            (cell.numbers, cell.usable, cell.needed) = (left, live as u8, now_needed);
        }
        for way in bits(usable.into()) {
            let Link { to, back } = self.links[place][way];
            let (entries, must) = (self.preceding(ins[way]), (now_needed >> way & 1) << back);
            if outs[way] != self.cells[place].exits[way] {
                self.change(place).exits[way] = outs[way];
                self.schedule(to);
            }
            if entries != self.cells[to].exits[back] || must & !self.cells[to].needed != 0 {
                let other = self.change(to);
                (other.exits[back], other.needed) = (entries, other.needed | must);
                self.schedule(to);
            }
        }
        Ok(())
    }

    fn following(&self, numbers: Numbers<WORDS>) -> Numbers<WORDS> {
        let wraps = self.closed && numbers.has(self.len() - 1);
        if wraps { numbers.raised() | Numbers::only(0) } else { numbers.raised() }
    }

    fn preceding(&self, numbers: Numbers<WORDS>) -> Numbers<WORDS> {
        let wraps = self.closed && numbers.has(0);
        if wraps { numbers.lowered() | Numbers::only(self.len() - 1) } else { numbers.lowered() }
    }

    fn change(&mut self, place: Place) -> &mut Cell<WORDS> {
        if !std::mem::replace(&mut self.is_saved[place], true) {
            self.trail.push((place, self.cells[place]));
        }
        &mut self.cells[place]
    }

    fn schedule(&mut self, place: Place) {
        if !std::mem::replace(&mut self.is_on_agenda[place], true) {
            self.agenda.push_back(place);
        }
    }
}

/// What is left of each of `these` ways, given that another, of `those`, must agree with it, and
/// that the two must include all that are `needed`.
fn paired<const WORDS: usize>(
    these: &[Numbers<WORDS>; WAYS],
    those: &[Numbers<WORDS>; WAYS],
    ways: u16,
    needed: u8,
) -> [Numbers<WORDS>; WAYS] {
    let tally = Tally::of(bits(ways).map(|way| those[way]));
    let mut left = [Numbers::NONE; WAYS];
    for way in bits(ways) {
        let others = u16::from(needed) & !(1 << way);
        left[way] = these[way]
            & match others.count_ones() {
                0 => tally.without(those[way]),
                1 => those[others.trailing_zeros() as usize],
                _ => Numbers::NONE,
            };
    }
    left
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
