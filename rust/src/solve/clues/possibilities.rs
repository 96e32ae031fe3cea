//! Tracks what the clues and the guesses leave possible, and can undo its changes.
//!
//! Each square has the numbers that it could bear, and each way out of it the numbers that the
//! square could bear if the tour left that way. Three rules run until nothing changes:
//! - a square needs a way in and a different way out that agree on its number;
//! - a square that can't do without a way must use it, and so must the square at its other end;
//! - a number that fits only one square, or a square that fits only one number, is placed.

use std::collections::VecDeque;

use super::number_set::{Coverage, NumberSet};
use crate::model::board::{Board, Square};

/// The squares are counted from 0, without the holes.
pub type SquareIndex = usize;

/// Each jump is a way in or out. One more, the last, leads from nowhere or to it at an open tour's
/// ends. A search has room for so many `WAYS`.
type ByWay<const WORDS: usize, const WAYS: usize> = [NumberSet<WORDS>; WAYS];
/// Such a set has a bit for each way.
type WaySet = u32;

/// The choices can't stand, and that showed at this square.
pub struct ClueConflict(pub SquareIndex);

#[derive(Clone, Copy)]
struct Neighbour {
    to: SquareIndex,
    /// This is the place of the same link among the links of `to`.
    back: usize,
}

#[derive(Clone, Copy)]
struct SquareState<const WORDS: usize, const WAYS: usize> {
    numbers: NumberSet<WORDS>,
    /// Each link has the numbers that this square could bear if the tour left by it.
    exits: ByWay<WORDS, WAYS>,
    /// This has a bit for each link that may be used, and `needed` one for each that must.
    usable: WaySet,
    needed: WaySet,
}

#[derive(Clone)]
pub struct Possibilities<const WORDS: usize, const WAYS: usize> {
    pub squares: Vec<Square>,
    links: Vec<Vec<Neighbour>>,
    closed: bool,
    states: Vec<SquareState<WORDS, WAYS>>,
    /// This keeps each state as it was before its first change since the latest
    /// [`Possibilities::mark`].
    trail: Vec<(SquareIndex, SquareState<WORDS, WAYS>)>,
    is_saved: Vec<bool>,
    agenda: VecDeque<SquareIndex>,
    is_on_agenda: Vec<bool>,
}

impl<const WORDS: usize, const WAYS: usize> Possibilities<WORDS, WAYS> {
    const NOWHERE: usize = WAYS - 1;

    /// The piece must have fewer jumps than `WAYS`.
    pub fn new(board: &Board, closed: bool) -> Self {
        let squares = Vec::from_iter(board.squares());
        let length = squares.len();
        let link = |from, to| Neighbour {
            to: squares.binary_search(&to).expect("a neighbour is a square"),
            back: board.neighbours(to).position(|it| it == from).expect("moves go both ways"),
        };
        let links: Vec<Vec<Neighbour>> = Vec::from_iter(
            squares.iter().map(|&from| board.neighbours(from).map(|to| link(from, to)).collect()),
        );
        let all = NumberSet::of(0..length);
        let state = |links: &Vec<Neighbour>| SquareState {
            numbers: all,
            exits: [all; WAYS],
            usable: (1 << links.len()) - 1,
            needed: 0,
        };
        Self {
            states: links.iter().map(state).collect(),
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
        self.states.len()
    }

    pub fn index_of(&self, square: Square) -> Option<SquareIndex> {
        self.squares.binary_search(&square).ok()
    }

    /// Gives the number of a square that has only one left.
    pub fn placed_number(&self, place: SquareIndex) -> Option<usize> {
        let numbers = self.numbers(place);
        if numbers.len() == 1 { numbers.lowest() } else { None }
    }

    pub fn numbers(&self, place: SquareIndex) -> NumberSet<WORDS> {
        self.states[place].numbers
    }

    /// Gives the squares at the other end of a square's usable links.
    pub fn neighbours(&self, place: SquareIndex) -> impl Iterator<Item = SquareIndex> {
        bits(self.states[place].usable).map(move |way| self.links[place][way].to)
    }

    /// Leaves a square only those of its numbers that are in `numbers`. Call
    /// [`Possibilities::settle`] afterwards.
    pub fn restrict(&mut self, place: SquareIndex, numbers: NumberSet<WORDS>) {
        let left = self.states[place].numbers & numbers;
        if left != self.states[place].numbers {
            self.change(place).numbers = left;
            self.schedule(place);
        }
    }

    pub fn is_settled(&self) -> bool {
        self.agenda.is_empty()
    }

    /// Gives a point that [`Possibilities::undo_to`] can come back to.
    pub fn mark(&mut self) -> usize {
        self.is_saved.fill(false);
        self.trail.len()
    }

    pub fn undo_to(&mut self, mark: usize) {
        for (place, state) in self.trail.drain(mark..).rev() {
            self.states[place] = state;
        }
        self.is_saved.fill(false);
        self.agenda.clear();
        self.is_on_agenda.fill(false);
    }

    pub fn settle(&mut self) -> Result<(), ClueConflict> {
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

    fn place_lone_numbers(&mut self) -> Result<(), ClueConflict> {
        let coverage = Coverage::of(self.states.iter().map(|state| state.numbers));
        let singles = self.states.iter().map(|state| state.numbers).filter(|it| it.len() == 1);
        let placed = Coverage::of(singles);
        if coverage.once.len() as usize != self.len() || !placed.twice.is_empty() {
            return Err(ClueConflict(self.agenda.front().copied().unwrap_or(0)));
        }
        for place in 0..self.len() {
            let numbers = self.states[place].numbers;
            let own = numbers & !coverage.twice;
            match own.len() {
                0 if numbers.len() > 1 => self.restrict(place, !placed.once),
                0 => {}
                1 => self.restrict(place, own),
                _ => return Err(ClueConflict(place)),
            }
        }
        Ok(())
    }

    /// Applies the first two rules to one square, and tells its neighbours what follows.
    fn revise(&mut self, place: SquareIndex) -> Result<(), ClueConflict> {
        let SquareState { numbers, usable, needed, .. } = self.states[place];
        let ways = usable | 1 << Self::NOWHERE;
        let (ins, outs) = self.numbers_by_way(place);
        let (ins, outs) = (paired(&ins, &outs, ways, needed), paired(&outs, &ins, ways, needed));

        let (live_in, live_out) = (live_ways(&ins, ways), live_ways(&outs, ways));
        let live = live_in | live_out;
        let has_lost_a_needed_way = needed & !live != 0;
        if live == 0 || needed.count_ones() > 2 || has_lost_a_needed_way {
            return Err(ClueConflict(place));
        }
        let if_just =
            |count, ways: WaySet| if ways.count_ones() == count { ways & usable } else { 0 };
        let now_needed = needed | if_just(2, live) | if_just(1, live_in) | if_just(1, live_out);
        let left = Coverage::of(bits(ways).map(|way| outs[way])).once;
        if (left, live & usable, now_needed) != (numbers, usable, needed) {
            let state = self.change(place);
            (state.numbers, state.usable, state.needed) = (left, live & usable, now_needed);
        }
        for way in bits(usable) {
            self.tell_neighbour(place, way, [ins[way], outs[way]], now_needed >> way & 1 == 1);
        }
        Ok(())
    }

    /// Gives the numbers that a square could bear if the tour came in by each way, and if it left.
    #[inline(always)]
    fn numbers_by_way(&self, place: SquareIndex) -> (ByWay<WORDS, WAYS>, ByWay<WORDS, WAYS>) {
        let SquareState { numbers, usable, ref exits, .. } = self.states[place];
        let (mut ins, mut outs) = ([NumberSet::NONE; WAYS], [NumberSet::NONE; WAYS]);
        for way in bits(usable) {
            let Neighbour { to, back } = self.links[place][way];
            ins[way] = self.following(self.states[to].exits[back]) & numbers;
            outs[way] = exits[way] & numbers;
        }
        if !self.closed {
            ins[Self::NOWHERE] = NumberSet::only(0) & numbers;
            outs[Self::NOWHERE] = NumberSet::only(self.len() - 1) & numbers;
        }
        (ins, outs)
    }

    /// Records what is left of one way, and has the square at its other end revised if that is
    /// news.
    #[inline(always)]
    fn tell_neighbour(
        &mut self,
        place: SquareIndex,
        way: usize,
        [coming_in, going_out]: [NumberSet<WORDS>; 2],
        is_needed: bool,
    ) {
        let Neighbour { to, back } = self.links[place][way];
        if going_out != self.states[place].exits[way] {
            self.change(place).exits[way] = going_out;
            self.schedule(to);
        }
        let exits = self.preceding(coming_in);
        let needed = self.states[to].needed | WaySet::from(is_needed) << back;
        if exits != self.states[to].exits[back] || needed != self.states[to].needed {
            let other = self.change(to);
            (other.exits[back], other.needed) = (exits, needed);
            self.schedule(to);
        }
    }

    fn following(&self, numbers: NumberSet<WORDS>) -> NumberSet<WORDS> {
        let wraps = self.closed && numbers.has(self.len() - 1);
        if wraps { numbers.raised() | NumberSet::only(0) } else { numbers.raised() }
    }

    fn preceding(&self, numbers: NumberSet<WORDS>) -> NumberSet<WORDS> {
        let wraps = self.closed && numbers.has(0);
        if wraps { numbers.lowered() | NumberSet::only(self.len() - 1) } else { numbers.lowered() }
    }

    fn change(&mut self, place: SquareIndex) -> &mut SquareState<WORDS, WAYS> {
        if !std::mem::replace(&mut self.is_saved[place], true) {
            self.trail.push((place, self.states[place]));
        }
        &mut self.states[place]
    }

    fn schedule(&mut self, place: SquareIndex) {
        if !std::mem::replace(&mut self.is_on_agenda[place], true) {
            self.agenda.push_back(place);
        }
    }
}

/// Gives what is left of each of `these` ways, given that another, of `those`, must agree with it,
/// and that the two must include all that are `needed`.
fn paired<const WORDS: usize, const WAYS: usize>(
    these: &ByWay<WORDS, WAYS>,
    those: &ByWay<WORDS, WAYS>,
    ways: WaySet,
    needed: WaySet,
) -> ByWay<WORDS, WAYS> {
    let coverage = Coverage::of(bits(ways).map(|way| those[way]));
    let mut left = [NumberSet::NONE; WAYS];
    for way in bits(ways) {
        let others = needed & !(1 << way);
        left[way] = these[way]
            & match others.count_ones() {
                0 => coverage.without(those[way]),
                1 => those[others.trailing_zeros() as usize],
                _ => NumberSet::NONE,
            };
    }
    left
}

/// Gives a bit for each of `ways` that still has a number.
fn live_ways<const WORDS: usize, const WAYS: usize>(
    numbers: &ByWay<WORDS, WAYS>,
    ways: WaySet,
) -> WaySet {
    bits(ways).fold(0, |live, way| live | WaySet::from(!numbers[way].is_empty()) << way)
}

fn bits(mut set: WaySet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
