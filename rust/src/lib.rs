//! The core of Move the Horse: every search lives here, once.

pub mod board;
pub mod construct;
pub mod count;
pub mod exact;
pub mod random;
pub mod reason;
pub mod search;
pub mod solve;
pub mod task;
pub mod trace;
pub mod watch;
