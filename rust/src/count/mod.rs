//! Counts tours without listing them; `docs/counting.md` explains the method.
//!
//! The exact solver's rules make every tour a cycle of a [`Remainder`], and a `layout` orders its
//! squares. The `counter` then carries `layers` of partial tours either across the whole board, or
//! across two `halves` that it joins, in passes that are kept once `finished`. `progress` and
//! the `pace` keep the time limit. The same layers give [`random_tours`]. Where no frontier fits,
//! a few tours can still be counted `one_by_one`.
//!
//! [`Remainder`]: crate::model::remainder::Remainder
//!
//! ```
//! # use horse::count::{Request, count};
//! # use horse::model::{board::Board, goal::Goal, task::Task};
//! # use horse::runtime::watch::Watch;
//! let task = Task { goal: Goal::CLOSED, ..Task::new(Board::new(6, 6, &[]).unwrap()) };
//! assert_eq!(count(&task, Request::within(1 << 30), &mut Watch::unlimited()), Ok(9862u32.into()));
//! ```

mod counter;
mod error;
mod finished;
mod halves;
mod layers;
mod layout;
mod one_by_one;
mod pace;
mod per_square;
mod progress;
pub mod random_tours;
mod request;
mod sliced;
#[cfg(test)]
mod tests;
mod total;

pub use counter::MAX_WIDTH;
pub use error::CountError;
pub use finished::{FinishedPass, FinishedPasses};
pub use per_square::count_per_square;
pub use request::{CountMethod, Request};
pub use sliced::SlicedCount;
pub use total::count;
