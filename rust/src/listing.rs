//! Every tour of a task, once each, by whichever search suits it.

use crate::board::Square;
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use crate::{clues, exact};

pub enum Listing {
    Exact(Box<exact::Listing>),
    /// With the latest tour.
    Clues(clues::Tours, Option<Vec<Square>>),
}

impl Listing {
    /// The task must be within the limit of its search.
    pub fn new(task: &Task, seed: Option<u64>, watch: &mut Watch) -> Result<Self, Stopped> {
        Ok(match task.goal.clues[..] {
            [] => Self::Exact(Box::new(exact::Listing::new(task, seed, watch)?)),
            _ => Self::Clues(clues::Tours::new(task, seed), None),
        })
    }

    #[inline]
    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<&[Square]>, Stopped> {
        match self {
            Self::Exact(listing) => listing.next_tour(watch),
            Self::Clues(tours, latest) => {
                *latest = tours.next_tour(watch)?;
                Ok(latest.as_deref())
            }
        }
    }
}
