//! Counts by listing, where the frontier is too large. A long jump makes it so, and often leaves
//! few tours, or none.

use super::error::CountError;
use crate::model::board::Square;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact::ExactListing;

/// With jumps that are no longer, a frontier is too large only where there are far too many tours.
const SHORT_REACH: u32 = 2;
const MAX_SQUARES: usize = 1_000;
/// The listing may check in with its watch this often, which takes a few seconds. Unlike a time
/// limit, it is the same on every machine.
const MOST_CHECKS: u32 = 15_000;

/// Calls `count` with the start of every tour, if they are few. Else it gives back the `failure` of
/// the count by frontiers.
pub fn list_instead(
    failure: CountError,
    task: &Task,
    watch: &mut Watch,
    count: impl FnMut(Square),
) -> Result<(), CountError> {
    let is_too_large = matches!(failure, CountError::TooWide | CountError::Memory);
    if !is_too_large || task.board.reach() <= SHORT_REACH || task.board.area() > MAX_SQUARES {
        return Err(failure);
    }
    let mut checks = 0;
    let mut supervisor = |_| {
        checks += 1;
        if checks > MOST_CHECKS { Err(Stopped::Cancelled) } else { watch.check() }
    };
    let listed = list_all(task, &mut Watch::new(&mut supervisor), count);
    if checks > MOST_CHECKS { Err(failure) } else { Ok(listed?) }
}

fn list_all(task: &Task, watch: &mut Watch, mut count: impl FnMut(Square)) -> Result<(), Stopped> {
    let mut listing = ExactListing::new(task, None, watch)?;
    while let Some(tour) = listing.next_tour(watch)? {
        count(tour[0]);
    }
    Ok(())
}
