//! The core of Move the Horse: every search lives here, once.

pub mod board;
pub mod count;
pub mod random;
pub mod watch;
