//! Finds the reasons that show without looking at every square.

use super::reason::{PositionReason, Reason};
use super::{colours, knight, symmetry};
use crate::model::task::Task;

/// Gives the plainest such reason. Most searches rely on there being none.
pub fn at_a_glance(task: &Task) -> Option<Reason> {
    knight::too_narrow(task)
        .map(Reason::Width)
        .or_else(|| by_ends(task).map(Reason::Position))
        .or_else(|| colours::by_colour(task).map(Reason::Colour))
        .or_else(|| lone_square(task).map(Reason::Position))
        .or_else(|| knight::four_wide(task).map(Reason::Width))
        .or_else(|| symmetry::by_shape(task).map(Reason::Symmetry))
}

/// One square makes no closed tour.
fn lone_square(task: &Task) -> Option<PositionReason> {
    let is_lone = task.goal.closed && task.board.tour_length() == 1;
    let square = is_lone.then(|| task.board.natural_start())?;
    Some(PositionReason::NotClosed { start: square, end: square })
}

fn by_ends(task: &Task) -> Option<PositionReason> {
    let complete = task.opening.len() == task.board.tour_length();
    let last = task.head().filter(|_| complete);
    if let Some(end) = task.goal.end
        && last != Some(end)
        && task.opening.contains(&end)
    {
        return Some(PositionReason::EndVisited(end));
    }
    let (start, end) = (task.start()?, last.or(task.goal.end)?);
    (!task.accepts_ends(start, end)).then_some(PositionReason::NotClosed { start, end })
}
