//! Counts by halves, which keeps the layers much smaller than crossing the whole board does.
//! `halving` is the way in.
//!
//! The board is `cut` in the middle. The `stepper` carries each half, in `bundles`, along its
//! `approach` to the `seam`. In the `join`, a `joiner` adds up the pairs of their `readings` whose
//! `pairings` make one of the `loops` that are tours.
//!
//! That is done in `passes`. A `pass` fixes the moves of some of the seam's squares, and its
//! `sieve` drops the frontiers that can't have them. From a `preview` of what lies beyond the
//! layers that it has `reached`, `planning` decides whether it is split further, or takes a `leap`.

mod approach;
mod bundles;
pub mod cut;
pub mod halving;
mod join;
mod joiner;
mod leap;
mod loops;
mod pairings;
mod pass;
pub mod passes;
mod planning;
mod preview;
mod reached;
mod readings;
pub mod scratch;
mod seam;
mod sharing;
mod sieve;
mod stepper;
