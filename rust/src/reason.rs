//! Why a task has no tour, as data that a person can check on the board.
//!
//! ```
//! # use horse::{board::Board, task::Task, reason::{Reason, at_a_glance}};
//! let a2 = 7;
//! let task = Task::new(Board::new(7, 7, &[]).unwrap()).with_opening(&[a2])?;
//! assert_eq!(at_a_glance(&task), Some(Reason::ColourRare { counts: [25, 24], square: a2 }));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod bottleneck;
mod position;
mod symmetry;

pub use bottleneck::bottleneck;
pub use position::in_position;
pub use symmetry::by_images;

use crate::board::Square;
use crate::goal::Clue;
use crate::task::Task;

/// "Free" squares are those outside the opening. `counts` are the squares of the commoner colour
/// and of the other, on the whole board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One colour outnumbers the other by two or more.
    ColourGap { counts: [usize; 2] },
    /// A closed tour needs as many squares of one colour as of the other.
    ColourClosed { counts: [usize; 2] },
    /// The start or the end is of the rarer colour.
    ColourRare { counts: [usize; 2], square: Square },
    /// The colours are even, yet the start and the end are of the same one.
    ColourEnds { counts: [usize; 2], start: Square, end: Square },
    /// The board is one or two squares wide.
    Narrow { side: u32 },
    /// A board four wide has no closed tour.
    FourWideClosed,
    /// On a board four wide, the start or the end is on one of the two inner lines.
    FourWideInner(Square),
    /// The square that should be last is in the opening.
    EndVisited(Square),
    /// The tour should be closed, but its last square is no move away from its first.
    NotClosed { start: Square, end: Square },
    /// The horse has no move.
    Stuck(Square),
    /// The tour should be closed, but no free square leads back to its start.
    NoWayHome(Square),
    /// No free square is a move away from this one, though the horse may still have it `in_reach`.
    CutOff { square: Square, in_reach: bool },
    /// These have one way in and none out, and there are more of them than the tour has open ends.
    DeadEnds { squares: Vec<Square>, room: usize },
    /// This square has one way in and none out, but move number `length` is of the other colour.
    LastByColour { square: Square, length: usize },
    /// This square has one way in and none out, but the tour must end on `wanted`, or if it is to
    /// be `closed`, a move away from that.
    LastElsewhere { square: Square, wanted: Square, closed: bool },
    /// The free squares fall into `count` parts; `smallest` is one of them.
    Parts { count: usize, smallest: Vec<Square> },
    /// Each of `needy` must come right before or after `square`, which has `room` for fewer.
    Crowded { square: Square, needy: Vec<Square>, room: usize },
    /// These `moves` are forced, each by its first square's lack of other ways, and leave `square`
    /// short of a way in and a way out. A move from a square to itself makes it an end of the tour.
    /// On a large board they are not listed.
    ForcedMoves { square: Square, moves: Option<Vec<[Square; 2]>> },
    /// Without these the free squares fall into more `parts` than passing through them can join.
    /// If `ahead`, the horse must pass through one of them even to reach the first part.
    Bottleneck { squares: Vec<Square>, parts: usize, ahead: bool },
    /// A quarter turn lays only a square board on itself.
    NotSquare,
    /// The turn lays a hole on a square.
    Lopsided { hole: Square, image: Square },
    /// A square and its image would be so many `moves` apart, which their colours don't allow.
    TurnColours { square: Square, image: Square, moves: usize },
    /// The moves made and their images give this square more than two neighbours.
    ImagesCrowd { square: Square, neighbours: Vec<Square> },
    /// The moves made and their images close a loop that is shorter than the tour.
    ImagesLoop { length: usize },
    /// Two clues have one square, or one number.
    CluesOverlap([Clue; 2]),
    /// Their squares' colours don't go with their numbers.
    ClueColours([Clue; 2]),
    /// The shortest way between them has more `moves` than their numbers allow.
    CluesTooFar { clues: [Clue; 2], moves: usize },
    /// No tour meets all of these.
    CluesClash(Vec<Clue>),
    /// Every case was tried.
    Exhausted,
}

/// The reasons that need no walk over the board.
pub fn at_a_glance(task: &Task) -> Option<Reason> {
    [by_width, by_ends, by_colour, four_wide, symmetry::by_shape].iter().find_map(|test| test(task))
}

fn by_width(task: &Task) -> Option<Reason> {
    let board = &task.board;
    let side = board.width().min(board.height());
    (side <= 2 && board.area() > 1 && board.holes().is_empty()).then_some(Reason::Narrow { side })
}

fn by_ends(task: &Task) -> Option<Reason> {
    let complete = task.opening.len() == task.board.tour_length();
    let last = task.head().filter(|_| complete);
    if let Some(end) = task.goal.end
        && last != Some(end)
        && task.opening.contains(&end)
    {
        return Some(Reason::EndVisited(end));
    }
    let (start, end) = (task.start()?, last.or(task.goal.end)?);
    (!task.accepts_ends(start, end)).then_some(Reason::NotClosed { start, end })
}

/// Every move changes colour, so a legal opening can neither cause nor cure any of these.
fn by_colour(task: &Task) -> Option<Reason> {
    let board = &task.board;
    let by_colour = board.colour_counts();
    let commoner = usize::from(by_colour[1] > by_colour[0]);
    let counts = [by_colour[commoner], by_colour[1 - commoner]];
    match counts[0] - counts[1] {
        0 => {
            let (start, end) = (task.start()?, task.goal.end?);
            let alike = board.colour(start) == board.colour(end);
            alike.then_some(Reason::ColourEnds { counts, start, end })
        }
        1 if task.goal.closed => Some(Reason::ColourClosed { counts }),
        1 => given_ends(task)
            .find(|&square| board.colour(square) != commoner)
            .map(|square| Reason::ColourRare { counts, square }),
        _ => Some(Reason::ColourGap { counts }),
    }
}

/// From an outer line the horse can only reach an inner one, and half the squares are outer. Unless
/// both ends are outer, the two kinds must take turns as the colours do, which would put all the
/// outer squares on one colour.
fn four_wide(task: &Task) -> Option<Reason> {
    let board = &task.board;
    if !board.holes().is_empty() || (board.width() != 4 && board.height() != 4) {
        return None;
    }
    if task.goal.closed {
        return Some(Reason::FourWideClosed);
    }
    let is_inner = |at: u32, size: u32| size == 4 && (at == 1 || at == 2);
    given_ends(task)
        .find(|&square| {
            let (file, rank) = board.file_and_rank(square);
            is_inner(file, board.width()) || is_inner(rank, board.height())
        })
        .map(Reason::FourWideInner)
}

fn given_ends(task: &Task) -> impl Iterator<Item = Square> {
    task.start().into_iter().chain(task.goal.end)
}
