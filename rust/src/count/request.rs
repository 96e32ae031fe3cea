//! Holds the limits and the method that a count is asked to keep to.

use std::time::Duration;

use super::finished::FinishedPasses;

/// Python always asks for the quickest; the others let tests compare the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountMethod {
    Quickest,
    WholeBoard,
    /// The board is cut in halves wherever it can be, and the passes are planned for no more than
    /// that many free bytes.
    Halves {
        most_room: usize,
    },
}

pub struct Request<'a> {
    /// The limit is in bytes.
    pub memory_limit: usize,
    /// This serves only for refusing early: the watch enforces the deadline.
    pub time_limit: Option<Duration>,
    pub threads: usize,
    pub method: CountMethod,
    pub finished: FinishedPasses<'a>,
}

impl Request<'_> {
    /// Asks for the quickest method on one thread, with no time limit.
    pub fn within(memory_limit: usize) -> Self {
        Self {
            memory_limit,
            time_limit: None,
            threads: 1,
            method: CountMethod::Quickest,
            finished: FinishedPasses::default(),
        }
    }
}
