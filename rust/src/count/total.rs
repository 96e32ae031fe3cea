//! Counts all the tours of a task.

use num_bigint::BigUint;

use super::counter::Counter;
use super::error::CountError;
use super::one_by_one::list_instead;
use super::request::Request;
use crate::model::task::Task;
use crate::runtime::watch::Watch;
use crate::solve::reasons;

/// Gives as many tours as a listing has: open tours count as move sequences, and closed ones as
/// cycles.
pub fn count(task: &Task, request: Request, watch: &mut Watch) -> Result<BigUint, CountError> {
    let tours = match obvious_count(task) {
        Some(tours) => tours,
        None => by_frontiers(task, request, watch).or_else(|failure| {
            let mut tours = 0u64;
            list_instead(failure, task, watch, |_| tours += 1).map(|()| tours.into())
        })?,
    };
    watch.report(1.0)?;
    Ok(tours)
}

fn by_frontiers(task: &Task, request: Request, watch: &mut Watch) -> Result<BigUint, CountError> {
    Counter::new(task, request, 1)?.tours(task, watch)
}

/// Counts the tasks that need no graph: those that plainly have no tour, and a board of one square.
pub fn obvious_count(task: &Task) -> Option<BigUint> {
    let has_none = reasons::at_a_glance(task).is_some();
    (has_none || task.board.tour_length() == 1).then(|| BigUint::from(!has_none))
}
