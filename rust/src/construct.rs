//! Tours of large boards without holes, built from tiles in linear time.
//!
//! The root tile holds the start and has a tour of its own. Rows of equal tiles run from it to the
//! edges of the board, and each row is toured as a detour from one move of the tile before it.
//! Two rows along the longer side make the spine, and the rows that leave it are its ribs.
//! docs/huge-boards.md has the pictures.
//!
//! ```
//! # use horse::{board::Board, task::Task, watch::Watch, construct, task::first_fault};
//! let task = Task::new(Board::new(300, 200, &[]).unwrap());
//! let watch = &mut Watch::unlimited();
//! let tour = construct::tour(&task, None, watch)?.unwrap();
//! assert_eq!((tour.len(), first_fault(&task.board, &tour, watch)?), (60_000, None));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod output;
mod paths;
#[cfg(test)]
mod tests;
mod tile;
mod walk;

use crate::board::Square;
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use tile::{Point, Tile};
use walk::Walk;

/// Below this the searches are quick, and their tours look less regular.
const MIN_SQUARES: usize = 1000;

/// `None` leaves the task to the searches. It must be sound by [`crate::reason::at_a_glance`].
pub fn tour(
    task: &Task,
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    let board = &task.board;
    let is_plain = board.holes().is_empty() && task.goal.end.is_none() && task.opening.len() <= 1;
    if !is_plain || task.goal.symmetry.is_some() || board.area() < MIN_SQUARES {
        return Ok(None);
    }
    let start = Point::of(board, task.start().unwrap_or(0));
    let root = Tile::root(board, start, seed.is_some());
    let path = paths::root_path(root, start, task.goal.closed, seed, watch)?;
    let mut walk = Walk::new(board, seed, watch)?;
    walk.follow(path.into_iter(), &root.branches())?;
    Ok(Some(walk.finish()))
}
