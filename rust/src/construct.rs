//! Tours of large boards without holes, built from tiles in linear time.

use crate::board::Square;
use crate::task::Task;
use crate::watch::{Stopped, Watch};

/// `None` leaves the task to the searches. It must be sound by [`crate::reason::at_a_glance`].
pub fn tour(
    _task: &Task,
    _seed: Option<u64>,
    _watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    Ok(None)
}
