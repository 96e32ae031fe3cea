//! Rules tours out by counting the squares of each colour.

use super::reason::ColourReason;
use crate::model::task::Task;

/// Compares the colours on the whole board. A legal opening can neither cause nor cure what it
/// finds.
pub fn by_colour(task: &Task) -> Option<ColourReason> {
    let board = &task.board;
    let by_colour = board.colour_counts();
    let commoner = usize::from(by_colour[1] > by_colour[0]);
    let counts = [by_colour[commoner], by_colour[1 - commoner]];
    if !board.moves_change_colour() {
        let misses_a_colour = board.moves_keep_colour() && counts[1] > 0;
        return misses_a_colour.then_some(ColourReason::Kept { counts });
    }
    match counts[0] - counts[1] {
        0 => {
            let (start, end) = (task.start()?, task.goal.end?);
            let alike = board.colour(start) == board.colour(end);
            alike.then_some(ColourReason::Ends { counts, start, end })
        }
        1 if task.goal.closed => Some(ColourReason::Closed { counts }),
        1 => task
            .given_ends()
            .find(|&square| board.colour(square) != commoner)
            .map(|square| ColourReason::Rare { counts, square }),
        _ => Some(ColourReason::Gap { counts }),
    }
}
