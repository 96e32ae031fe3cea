//! Names the ways in which a count can fail.

use crate::runtime::watch::Stopped;

#[derive(Debug, PartialEq)]
pub enum CountError {
    Stopped(Stopped),
    /// The count needs more than the memory limit.
    Memory,
    /// The count would clearly pass the time limit: it needs about so long in all.
    TooSlow {
        seconds: f64,
    },
    /// A count that is made only if it is quick has used up its budget of steps.
    OverBudget,
    /// The frontier would not fit; see [`MAX_WIDTH`](super::MAX_WIDTH).
    TooWide,
}

impl From<Stopped> for CountError {
    fn from(stop: Stopped) -> Self {
        Self::Stopped(stop)
    }
}
