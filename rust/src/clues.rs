//! Tours that meet clues such as "move 17 is on d4".
//!
//! The `network` keeps, for every move that the knight could make, the `numbers` that it could
//! have. The `search` guesses where that is not enough, and `clash` names the clues to blame.
//! A symmetric tour is looked for under each `renumbering` that its turn could cause.
//!
//! ```
//! # use horse::{board::Board, clues::Tours, goal::Clue, task::Task, watch::Watch};
//! let mut task = Task::new(Board::new(4, 3, &[]).unwrap());
//! let (a1, a2) = (0, 4);
//! task.goal.clues = vec![Clue { number: 1, square: a1 }, Clue { number: 12, square: a2 }];
//! let watch = &mut Watch::unlimited();
//! let mut tours = Tours::new(&task, None);
//! assert_eq!(tours.next_tour(watch)?.unwrap(), [0, 6, 8, 1, 7, 9, 2, 11, 5, 3, 10, 4]);
//! assert_eq!(tours.next_tour(watch)?, None);
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod clash;
mod network;
mod numbers;
mod renumbering;
mod search;

pub use clash::{Clash, obvious_clash};

use crate::board::Square;
use crate::goal::Clue;
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use search::Search;

/// Of a tour, and so the bits of a set of numbers.
pub const MAX_SQUARES: usize = 1024;

pub enum Progress {
    Searching,
    Found(Vec<Square>),
    /// Every tour has been found.
    Over,
}

/// A [`Search`] with sets of any width.
trait Steps: Send + Sync {
    fn step(&mut self) -> Progress;
}

/// Every numbering of the board that meets a task, once each.
pub struct Tours {
    search: Box<dyn Steps>,
    length: usize,
    steps: u64,
}

impl Tours {
    /// The task must have [`MAX_SQUARES`] at most.
    pub fn new(task: &Task, seed: Option<u64>) -> Self {
        Self::of_clues(task, &all_clues(task), seed)
    }

    fn of_clues(task: &Task, clues: &[Clue], seed: Option<u64>) -> Self {
        let length = task.board.tour_length();
        let search: Box<dyn Steps> = match length {
            ..=64 => Box::new(Search::<1>::new(task, clues, seed)),
            65..=128 => Box::new(Search::<2>::new(task, clues, seed)),
            129..=256 => Box::new(Search::<4>::new(task, clues, seed)),
            _ => Box::new(Search::<{ MAX_SQUARES / 64 }>::new(task, clues, seed)),
        };
        Self { search, length, steps: 0 }
    }

    /// Makes one guess, or takes one back.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Progress, Stopped> {
        watch.tick(self.length * self.length.div_ceil(16))?;
        self.steps += 1;
        Ok(self.search.step())
    }

    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
        loop {
            match self.step(watch)? {
                Progress::Searching => {}
                Progress::Found(tour) => return Ok(Some(tour)),
                Progress::Over => return Ok(None),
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

/// An opening and an end are clues too.
fn all_clues(task: &Task) -> Vec<Clue> {
    let opening = (1..).zip(task.opening.iter().copied());
    let given = opening.chain(task.goal.end.map(|end| (task.board.tour_length(), end)));
    let mut clues = Vec::from_iter(given.map(|(number, square)| Clue { number, square }));
    clues.extend(&task.goal.clues);
    clues.sort_unstable();
    clues.dedup();
    clues
}
