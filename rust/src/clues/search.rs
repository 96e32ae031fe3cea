//! Guesses where a number stands, beside one that is placed, and takes back guesses that fail.
//!
//! Until the first tour it starts again now and then, going first to where conflicts have been.
//! After that it never does, so that every tour comes once.

use super::network::{Conflict, Network, Place};
use super::numbers::Numbers;
use super::renumbering::{Renumbering, renumberings};
use super::{Progress, Steps};
use crate::goal::Clue;
use crate::random::Random;
use crate::task::Task;

const FIRST_BUDGET: u64 = 40;

#[derive(Clone, Copy)]
struct Guess {
    place: Place,
    number: usize,
}

pub struct Search<const WORDS: usize> {
    network: Network<WORDS>,
    random: Random,
    /// Each guess that stands, with the mark before it.
    guesses: Vec<(Guess, usize)>,
    must_retract: bool,
    conflicts_at: Vec<u64>,
    /// How many conflicts this attempt may have, and how many it has had.
    budget: u64,
    spent: u64,
    turn: Option<Turn<WORDS>>,
}

/// What a symmetric tour adds.
struct Turn<const WORDS: usize> {
    images: Vec<Place>,
    /// The last is being tried.
    renumberings: Vec<Renumbering>,
    /// Each is tried on a copy of this.
    beginning: Network<WORDS>,
}

impl<const WORDS: usize> Search<WORDS> {
    pub fn new(task: &Task, clues: &[Clue], seed: Option<u64>) -> Self {
        let board = &task.board;
        let mut network = Network::new(board, task.goal.closed);
        let length = network.len();
        // Every move changes colour, which the network would take many rounds to find.
        let by_parity = [0, 1].map(|first| Numbers::of((first..length).step_by(2)));
        for place in 0..length {
            let square = network.squares[place];
            if let Some(clue) = clues.first() {
                let apart = board.colour(square) ^ board.colour(clue.square);
                network.restrict(place, by_parity[(clue.number - 1 + apart) % 2]);
            }
            for clue in clues.iter().filter(|clue| clue.square == square) {
                network.restrict(place, Numbers::only(clue.number - 1));
            }
        }
        let turn = task.goal.symmetry.map(|symmetry| {
            let renumberings = renumberings(task, symmetry);
            let image =
                |&square| network.squares.binary_search(&symmetry.image(board, square)).ok();
            let squares = network.squares.iter().filter(|_| !renumberings.is_empty());
            Turn {
                images: squares.filter_map(image).collect(),
                renumberings,
                beginning: network.clone(),
            }
        });
        Self {
            network,
            turn,
            random: Random::new(seed.unwrap_or(0)),
            guesses: Vec::new(),
            must_retract: false,
            conflicts_at: vec![0; length],
            budget: FIRST_BUDGET,
            spent: 0,
        }
    }

    /// The network's rules, and that a placed square places its image.
    fn settle(&mut self) -> Result<(), Conflict> {
        let Some(turn) = &self.turn else { return self.network.settle() };
        let (renumbering, length) =
            (turn.renumberings.last().ok_or(Conflict(0))?, self.network.len());
        while !self.network.is_settled() {
            self.network.settle()?;
            for (place, &image) in turn.images.iter().enumerate() {
                let numbers = self.network.numbers(place);
                if let (1, Some(number)) = (numbers.len(), numbers.lowest()) {
                    self.network.restrict(image, Numbers::only(renumbering.of(number, length)));
                }
            }
        }
        Ok(())
    }

    /// When all the guesses have been taken back.
    fn try_next_renumbering(&mut self) -> Progress {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.renumberings.len() > 1) else {
            return Progress::Over;
        };
        turn.renumberings.pop();
        (self.network, self.must_retract) = (turn.beginning.clone(), false);
        Progress::Searching
    }

    /// The next number of the run that has the fewest ways on, for the conflicts that it has met.
    fn choose(&mut self) -> Option<Guess> {
        let network = &self.network;
        let is_placed = |place| network.numbers(place).len() == 1;
        let mut best = None;
        for place in (0..network.len()).filter(|&place| is_placed(place)) {
            let own = network.numbers(place).lowest().expect("placed");
            for number in
                [own.wrapping_sub(1), own + 1].into_iter().filter(|&it| it < network.len())
            {
                let ways = || {
                    let fits = move |&to: &Place| network.numbers(to).has(number) && !is_placed(to);
                    network.neighbours(place).filter(fits)
                };
                let count = ways().count() as u64;
                if count > 0 {
                    let trouble = 1 + ways().map(|to| self.conflicts_at[to]).sum::<u64>();
                    let score =
                        ((trouble << 16) / (count * count), self.random.bits(), place, number);
                    best = best.max(Some(score));
                }
            }
        }
        let Some((_, _, from, number)) = best else { return self.first_guess() };
        let ways = network.neighbours(from).filter(|&to| network.numbers(to).has(number));
        let tightness = |&to: &Place| (network.neighbours(to).count(), self.random.bits());
        ways.min_by_key(tightness).map(|place| Guess { place, number })
    }

    /// For a board on which no number is placed; `None` if all are.
    fn first_guess(&self) -> Option<Guess> {
        let place = (0..self.network.len()).find(|&place| self.network.numbers(place).len() > 1)?;
        Some(Guess { place, number: self.network.numbers(place).lowest()? })
    }

    fn tour(&self) -> Progress {
        let mut tour = vec![0; self.network.len()];
        for (place, &square) in self.network.squares.iter().enumerate() {
            tour[self.network.numbers(place).lowest().expect("placed")] = square;
        }
        Progress::Found(tour)
    }
}

impl<const WORDS: usize> Steps for Search<WORDS> {
    fn step(&mut self) -> Progress {
        if self.must_retract {
            let Some((Guess { place, number }, mark)) = self.guesses.pop() else {
                return self.try_next_renumbering();
            };
            self.network.undo_to(mark);
            self.network.restrict(place, !Numbers::only(number));
        }
        if let Err(Conflict(place)) = self.settle() {
            self.conflicts_at[place] += 1;
            self.spent += 1;
            self.must_retract = true;
            return Progress::Searching;
        }
        self.must_retract = false;
        if self.spent > self.budget
            && let Some((_, mark)) = self.guesses.drain(..).next()
        {
            self.network.undo_to(mark);
            (self.budget, self.spent) = (self.budget + self.budget / 4, 0);
        }
        let Some(guess) = self.choose() else {
            (self.must_retract, self.budget) = (true, u64::MAX);
            return self.tour();
        };
        self.guesses.push((guess, self.network.mark()));
        self.network.restrict(guess.place, Numbers::only(guess.number));
        Progress::Searching
    }
}
