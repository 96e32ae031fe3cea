//! Guesses where a number stands, beside one that is placed, and takes back guesses that fail.
//!
//! Until the first tour it starts again now and then, going first to where conflicts have been.
//! After that it never does, so that every tour comes once.

use super::number_set::NumberSet;
use super::possibilities::{ClueConflict, Possibilities, SquareIndex};
use super::renumbering::{Renumbering, renumberings};
use crate::model::board::{Board, Square};
use crate::model::goal::Clue;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::runtime::random::Random;

/// The search first starts again after this many conflicts.
const FIRST_BUDGET: u64 = 40;

pub enum ClueProgress {
    Searching,
    Found(Vec<Square>),
    /// Every tour has been found.
    Over,
}

#[derive(Clone, Copy)]
struct Guess {
    place: SquareIndex,
    number: usize,
}

/// This searches a board of up to `64 * WORDS` squares, for a piece with fewer jumps than `WAYS`.
pub struct ClueSearch<const WORDS: usize, const WAYS: usize> {
    possibilities: Possibilities<WORDS, WAYS>,
    random: Random,
    /// This holds each guess that stands, with the mark before it.
    guesses: Vec<(Guess, usize)>,
    must_retract: bool,
    conflicts_at: Vec<u64>,
    /// This attempt may have so many conflicts, and has had `spent` of them.
    budget: u64,
    spent: u64,
    symmetric: Option<SymmetricCases<WORDS, WAYS>>,
}

/// A symmetric tour is looked for once under each renumbering, and this keeps track of them.
struct SymmetricCases<const WORDS: usize, const WAYS: usize> {
    images: Vec<SquareIndex>,
    /// The last of these is being tried.
    renumberings: Vec<Renumbering>,
    /// Each renumbering is tried on a copy of this.
    beginning: Possibilities<WORDS, WAYS>,
}

impl<const WORDS: usize, const WAYS: usize> SymmetricCases<WORDS, WAYS> {
    fn new(task: &Task, symmetry: Symmetry, beginning: &Possibilities<WORDS, WAYS>) -> Self {
        let renumberings = renumberings(task, symmetry);
        let image = |&square: &Square| beginning.index_of(symmetry.image(&task.board, square));
        // With no renumbering, the board may not even have the symmetry.
        let images = match renumberings.is_empty() {
            true => Vec::new(),
            false => beginning.squares.iter().filter_map(image).collect(),
        };
        Self { images, renumberings, beginning: beginning.clone() }
    }
}

impl<const WORDS: usize, const WAYS: usize> ClueSearch<WORDS, WAYS> {
    pub fn new(task: &Task, clues: &[Clue], seed: Option<u64>) -> Self {
        let board = &task.board;
        let mut possibilities = Possibilities::new(board, task.goal.closed);
        let length = possibilities.len();
        if let Some(&clue) = clues.first().filter(|_| board.moves_change_colour()) {
            restrict_by_colour(&mut possibilities, board, clue);
        }
        for clue in clues {
            let place = possibilities.index_of(clue.square).expect("a clue is on a square");
            possibilities.restrict(place, NumberSet::only(clue.number - 1));
        }
        let cases = |symmetry| SymmetricCases::new(task, symmetry, &possibilities);
        Self {
            symmetric: task.goal.symmetry.map(cases),
            possibilities,
            random: Random::new(seed.unwrap_or(0)),
            guesses: Vec::new(),
            must_retract: false,
            conflicts_at: vec![0; length],
            budget: FIRST_BUDGET,
            spent: 0,
        }
    }

    /// Applies the usual rules, and one more: a square that is placed places its image.
    fn settle(&mut self) -> Result<(), ClueConflict> {
        let Some(cases) = &self.symmetric else { return self.possibilities.settle() };
        let (renumbering, length) =
            (cases.renumberings.last().ok_or(ClueConflict(0))?, self.possibilities.len());
        while !self.possibilities.is_settled() {
            self.possibilities.settle()?;
            for (place, &image) in cases.images.iter().enumerate() {
                if let Some(number) = self.possibilities.placed_number(place) {
                    self.possibilities
                        .restrict(image, NumberSet::only(renumbering.of(number, length)));
                }
            }
        }
        Ok(())
    }

    /// Moves on when all the guesses have been taken back.
    fn try_next_renumbering(&mut self) -> ClueProgress {
        let Some(cases) = self.symmetric.as_mut().filter(|cases| cases.renumberings.len() > 1)
        else {
            return ClueProgress::Over;
        };
        cases.renumberings.pop();
        (self.possibilities, self.must_retract) = (cases.beginning.clone(), false);
        ClueProgress::Searching
    }

    /// Guesses a number next to a placed one. It takes the number with the fewest squares open to
    /// it, and favours one whose squares have seen conflicts.
    fn choose(&mut self) -> Option<Guess> {
        let length = self.possibilities.len();
        let mut best = None;
        for place in 0..length {
            let Some(own) = self.possibilities.placed_number(place) else { continue };
            for number in [own.wrapping_sub(1), own + 1].into_iter().filter(|&next| next < length) {
                if let Some(urgency) = self.urgency(place, number) {
                    best = best.max(Some((urgency, self.random.bits(), place, number)));
                }
            }
        }
        let Some((_, _, from, number)) = best else { return self.first_guess() };
        let possibilities = &self.possibilities;
        let squares =
            possibilities.neighbours(from).filter(|&to| possibilities.numbers(to).has(number));
        let tightness =
            |&to: &SquareIndex| (possibilities.neighbours(to).count(), self.random.bits());
        squares.min_by_key(tightness).map(|place| Guess { place, number })
    }

    /// Scores guessing `number` beside `place`. It gives `None` if the number is placed already.
    fn urgency(&self, place: SquareIndex, number: usize) -> Option<u64> {
        let (mut squares, mut conflicts) = (0, 0);
        for to in self.possibilities.neighbours(place) {
            let numbers = self.possibilities.numbers(to);
            if numbers.has(number) && numbers.len() > 1 {
                squares += 1;
                conflicts += self.conflicts_at[to];
            }
        }
        ((1 + conflicts) << 16).checked_div(squares * squares)
    }

    /// Makes a guess where no placed number leads on. It gives `None` if every number is placed.
    fn first_guess(&self) -> Option<Guess> {
        let place = (0..self.possibilities.len())
            .find(|&place| self.possibilities.numbers(place).len() > 1)?;
        Some(Guess { place, number: self.possibilities.numbers(place).lowest()? })
    }

    fn tour(&self) -> ClueProgress {
        let mut tour = vec![0; self.possibilities.len()];
        for (place, &square) in self.possibilities.squares.iter().enumerate() {
            tour[self.possibilities.numbers(place).lowest().expect("placed")] = square;
        }
        ClueProgress::Found(tour)
    }

    /// Makes one guess, or takes one back.
    pub fn step(&mut self) -> ClueProgress {
        if self.must_retract {
            let Some((Guess { place, number }, mark)) = self.guesses.pop() else {
                return self.try_next_renumbering();
            };
            self.possibilities.undo_to(mark);
            self.possibilities.restrict(place, !NumberSet::only(number));
        }
        if let Err(ClueConflict(place)) = self.settle() {
            self.conflicts_at[place] += 1;
            self.spent += 1;
            self.must_retract = true;
            return ClueProgress::Searching;
        }
        self.must_retract = false;
        if self.spent > self.budget
            && let Some((_, mark)) = self.guesses.drain(..).next()
        {
            self.possibilities.undo_to(mark);
            (self.budget, self.spent) = (self.budget + self.budget / 4, 0);
        }
        let Some(guess) = self.choose() else {
            (self.must_retract, self.budget) = (true, u64::MAX);
            return self.tour();
        };
        self.guesses.push((guess, self.possibilities.mark()));
        self.possibilities.restrict(guess.place, NumberSet::only(guess.number));
        ClueProgress::Searching
    }
}

/// One clue settles which colour has the odd numbers. The rules would take many rounds to find
/// that.
fn restrict_by_colour<const WORDS: usize, const WAYS: usize>(
    possibilities: &mut Possibilities<WORDS, WAYS>,
    board: &Board,
    clue: Clue,
) {
    let length = possibilities.len();
    let colour_of =
        |number: usize| board.colour_after(clue.square, number.abs_diff(clue.number - 1));
    let by_colour = [0, 1]
        .map(|colour| NumberSet::of((0..length).filter(|&number| colour_of(number) == colour)));
    for place in 0..length {
        possibilities.restrict(place, by_colour[board.colour(possibilities.squares[place])]);
    }
}
