//! Gives the tours that meet a task's clues, one after another.

use super::search::{ClueProgress, ClueSearch};
use crate::model::board::Square;
use crate::model::goal::Clue;
use crate::model::piece::{MAX_JUMPS, USUAL_JUMPS};
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};

/// A tour with clues has at most this many squares, which is the size of the widest set of numbers.
pub const MAX_SQUARES: usize = 1024;

/// This hides how wide the sets of a [`ClueSearch`] are.
trait AnyClueSearch: Send + Sync {
    fn step(&mut self) -> ClueProgress;
}

impl<const WORDS: usize, const WAYS: usize> AnyClueSearch for ClueSearch<WORDS, WAYS> {
    fn step(&mut self) -> ClueProgress {
        ClueSearch::step(self)
    }
}

/// This gives every numbering of the board that meets a task, once each.
pub struct ClueTours {
    search: Box<dyn AnyClueSearch>,
    length: usize,
}

impl ClueTours {
    /// The task must have [`MAX_SQUARES`] at most.
    pub fn new(task: &Task, seed: Option<u64>) -> Self {
        Self::of_clues(task, &all_clues(task), seed)
    }

    /// These `clues` take the place of the task's own, and of its opening and its end.
    pub(super) fn of_clues(task: &Task, clues: &[Clue], seed: Option<u64>) -> Self {
        let search = match task.board.jumps().len() {
            ..=USUAL_JUMPS => narrowest_search::<{ USUAL_JUMPS + 1 }>(task, clues, seed),
            _ => narrowest_search::<{ MAX_JUMPS + 1 }>(task, clues, seed),
        };
        Self { search, length: task.board.tour_length() }
    }

    /// Makes one guess, or takes one back.
    pub fn step(&mut self, watch: &mut Watch) -> Result<ClueProgress, Stopped> {
        watch.tick(self.length * self.length.div_ceil(16))?;
        Ok(self.search.step())
    }

    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            match self.step(watch)? {
                ClueProgress::Searching => {}
                ClueProgress::Found(tour) => return Ok(Some(tour)),
                ClueProgress::Over => return Ok(None),
            }
        }
    }

    pub fn count(mut self, watch: &mut Watch) -> Result<u64, Stopped> {
        let mut count = 0;
        while self.next_tour(watch)?.is_some() {
            count += 1;
        }
        Ok(count)
    }
}

fn narrowest_search<const WAYS: usize>(
    task: &Task,
    clues: &[Clue],
    seed: Option<u64>,
) -> Box<dyn AnyClueSearch> {
    match task.board.tour_length() {
        ..=64 => Box::new(ClueSearch::<1, WAYS>::new(task, clues, seed)),
        65..=128 => Box::new(ClueSearch::<2, WAYS>::new(task, clues, seed)),
        129..=256 => Box::new(ClueSearch::<4, WAYS>::new(task, clues, seed)),
        _ => Box::new(ClueSearch::<{ MAX_SQUARES / 64 }, WAYS>::new(task, clues, seed)),
    }
}

/// Gives the task's clues in order, with its opening and its end as clues too.
pub(super) fn all_clues(task: &Task) -> Vec<Clue> {
    let opening = (1..).zip(task.opening.iter().copied());
    let given = opening.chain(task.goal.end.map(|end| (task.board.tour_length(), end)));
    let mut clues = Vec::from_iter(given.map(|(number, square)| Clue { number, square }));
    clues.extend(&task.goal.clues);
    clues.sort_unstable();
    clues.dedup();
    clues
}
