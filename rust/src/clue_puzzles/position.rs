//! Holds the numbers placed so far, and works out where the others could be.

use std::ops::Range;
use std::sync::Arc;

use crate::model::board::{Board, Square};
use crate::model::goal::Clue;

/// A set of squares has a bit for each.
pub type SquareSet = u128;

/// A puzzle's board has at most this many squares, holes included.
pub const MAX_AREA: usize = SquareSet::BITS as usize;

/// This holds the board's moves as sets of squares. Every position of a puzzle shares it.
struct Geometry {
    /// This holds the neighbours of each square.
    moves: Vec<SquareSet>,
    /// Each jump has the squares that it can be made from, and the shift of their bits that makes
    /// it.
    jumps: Vec<(SquareSet, u32)>,
}

#[derive(Clone)]
pub struct PuzzlePosition {
    geometry: Arc<Geometry>,
    /// This holds the square of each number. Those of 0 and of one past the last are always `None`.
    placed: Vec<Option<Square>>,
    free: SquareSet,
}

impl PuzzlePosition {
    /// The board's area must be [`MAX_AREA`] at most.
    pub fn new(board: &Board, clues: &[Clue]) -> Self {
        let moves = |from| set_of(board.neighbours(from));
        let jumps = board.jumps().iter().map(|&jump| {
            let can_jump = |&from: &Square| board.neighbours_in(from, &[jump]).next().is_some();
            let shift = jump.0 + jump.1 * board.width() as i32;
            (set_of(board.squares().filter(can_jump)), shift.rem_euclid(MAX_AREA as i32) as u32)
        });
        let moves = (0..board.area() as Square).map(moves).collect();
        let geometry = Geometry { moves, jumps: jumps.collect() };
        let (placed, free) = (vec![None; board.tour_length() + 2], set_of(board.squares()));
        Self { geometry: geometry.into(), placed, free }.with(clues)
    }

    pub fn with(&self, clues: &[Clue]) -> Self {
        let mut position = self.clone();
        clues.iter().for_each(|&clue| position.place(clue));
        position
    }

    pub fn place(&mut self, Clue { number, square }: Clue) {
        self.placed[number] = Some(square);
        self.free &= !(1 << square);
    }

    pub fn length(&self) -> usize {
        self.placed.len() - 2
    }

    pub fn free(&self) -> SquareSet {
        self.free
    }

    pub fn square_of(&self, number: usize) -> Option<Square> {
        self.placed[number]
    }

    pub fn is_missing(&self, number: usize) -> bool {
        (1..=self.length()).contains(&number) && self.placed[number].is_none()
    }

    pub fn moves(&self, from: Square) -> SquareSet {
        self.geometry.moves[from as usize]
    }

    /// Gives the placed numbers just before and after `number`.
    pub fn placed_beside(&self, number: usize) -> impl Iterator<Item = Square> {
        [self.placed[number - 1], self.placed[number + 1]].into_iter().flatten()
    }

    /// Gives each stretch of missing numbers.
    pub fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        let starts =
            (1..=self.length()).filter(|&it| self.is_missing(it) && !self.is_missing(it - 1));
        starts.map(|start| start..(start..).find(|&it| !self.is_missing(it)).expect("it ends"))
    }

    /// Gives, for each missing number, the squares that some route across its gap has it on. A
    /// route goes over free squares, and may cross itself.
    pub fn routes(&self) -> Vec<SquareSet> {
        let mut routes = vec![0; self.placed.len()];
        for gap in self.gaps() {
            let from = |number: usize| self.placed[number].map_or(self.free, |it| self.moves(it));
            let mut reach = from(gap.start - 1);
            for number in gap.clone() {
                routes[number] = reach & self.free;
                reach = self.spread(routes[number]);
            }
            reach = from(gap.end);
            for number in gap.rev() {
                routes[number] &= reach;
                reach = self.spread(routes[number]);
            }
        }
        routes
    }

    /// Gives the squares that still lack a move: the free ones, and the placed ones beside a gap.
    pub fn open(&self) -> SquareSet {
        let ends = self.gaps().flat_map(|gap| [self.placed[gap.start - 1], self.placed[gap.end]]);
        self.free | set_of(ends.flatten())
    }

    /// Gives every square that is a move away from one of `squares`.
    fn spread(&self, squares: SquareSet) -> SquareSet {
        let jumped = self.geometry.jumps.iter().map(|&(from, by)| (squares & from).rotate_left(by));
        jumped.fold(0, |all, some| all | some)
    }
}

fn set_of(squares: impl Iterator<Item = Square>) -> SquareSet {
    squares.fold(0, |set, square| set | 1 << square)
}

pub fn members(mut set: SquareSet) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest)
    })
}

pub fn only_member(set: SquareSet) -> Option<Square> {
    set.is_power_of_two().then(|| set.trailing_zeros())
}
