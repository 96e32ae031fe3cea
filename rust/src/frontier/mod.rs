//! Goes across a board one square at a time. Counting does so, and so does the exact solver on a
//! narrow board. One such crossing is a *traversal*.
//!
//! Each square in turn gets all its moves, which is one [`Step`]. The squares that are ahead, but
//! may already have a move, are the [`Frontier`]. The [`Order`] of the squares is often that of the
//! rows of a [`Strip`], and the [`Plan`] describes a step for each. A step maps a frontier to its
//! successors, less those that `dead_ends` shows to be hopeless.

mod dead_ends;
mod order;
mod plan;
mod state;
mod step;
mod strip;

pub use order::Order;
pub use plan::{Plan, PlannedStep};
pub use state::{Flags, Frontier, Mirror, Needs, SLOTS, Slot, flag};
pub use step::{Step, StepChoice, Taken};
pub use strip::Strip;
