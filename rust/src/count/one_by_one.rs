//! Counts by listing, where the frontier is too wide. A long jump makes it so, and often leaves few
//! tours, or none.

use super::error::CountError;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact::{self, ExactListing};

/// The listing may check in with its watch this often, which takes a few seconds. Unlike a time
/// limit, it is the same on every machine.
const MOST_CHECKS: u32 = 5_000;

/// Gives [`CountError::TooWide`] if the listing does not end within its budget.
pub fn count_by_listing(task: &Task, watch: &mut Watch) -> Result<u64, CountError> {
    if task.board.area() > exact::MAX_SQUARES {
        return Err(CountError::TooWide);
    }
    let mut checks = 0;
    let mut supervisor = |_| {
        checks += 1;
        if checks > MOST_CHECKS { Err(Stopped::Cancelled) } else { watch.check() }
    };
    let listed = list_all(task, &mut Watch::new(&mut supervisor));
    if checks > MOST_CHECKS { Err(CountError::TooWide) } else { Ok(listed?) }
}

fn list_all(task: &Task, watch: &mut Watch) -> Result<u64, Stopped> {
    let (mut listing, mut tours) = (ExactListing::new(task, None, watch)?, 0);
    while listing.next_tour(watch)?.is_some() {
        tours += 1;
    }
    Ok(tours)
}
