//! Stores the partial tours of a count, and carries them through a step on many threads.
//!
//! The `traverser` replaces one `layer` with the next. That is a `job`, in which every `worker`
//! merges its shards in a `table` and takes the step with them, within the `memory` limit.

pub mod job;
pub mod layer;
pub mod memory;
pub mod table;
pub mod traverser;
mod worker;
