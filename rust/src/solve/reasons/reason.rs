//! Defines every reason why a task can have no tour, as data that a person can check on the board.
//!
//! A square is *free* if it is not in the opening.

use crate::model::board::Square;
use crate::model::goal::Clue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    Colour(ColourReason),
    Width(WidthReason),
    Position(PositionReason),
    Symmetry(SymmetryReason),
    Clues(ClueReason),
    /// These `moves` are forced, each by its first square's lack of other ways, and leave `square`
    /// short of a way in and a way out. A move from a square to itself makes it an end of the tour.
    /// On a large board they are not listed.
    ForcedMoves {
        square: Square,
        moves: Option<Vec<[Square; 2]>>,
    },
    /// Without these the free squares fall into more `parts` than passing through them can join.
    /// If `ahead`, the horse must pass through one of them even to reach the first part.
    Bottleneck {
        squares: Vec<Square>,
        parts: usize,
        ahead: bool,
    },
    /// Every case was tried.
    Exhausted,
}

/// The colours rule a tour out. `counts` are the squares of the commoner colour and of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColourReason {
    /// The piece never leaves its colour, and the board has both.
    Kept { counts: [usize; 2] },
    /// One colour outnumbers the other by two or more.
    Gap { counts: [usize; 2] },
    /// A closed tour needs as many squares of one colour as of the other.
    Closed { counts: [usize; 2] },
    /// The start or the end is of the rarer colour.
    Rare { counts: [usize; 2], square: Square },
    /// The colours are even, yet the start and the end are of the same one.
    Ends { counts: [usize; 2], start: Square, end: Square },
}

/// The board is too narrow for the knight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WidthReason {
    /// The board is one or two squares wide.
    Narrow { side: u32 },
    /// A board four wide has no closed tour.
    FourWideClosed,
    /// On a board four wide, the start or the end is on one of the two inner lines.
    FourWideInner(Square),
}

/// The opening, or the way in which the free squares are joined, rules a tour out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionReason {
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
}

/// No tour has the symmetry that is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SymmetryReason {
    /// A quarter rotation lays only a square board on itself.
    NotSquare,
    /// The rotation lays a hole on a square.
    Lopsided { hole: Square, image: Square },
    /// The rotation leaves this square in its place, and no move leads over it to its own image.
    Centre(Square),
    /// A square and its image would be so many `moves` apart, which their colours don't allow.
    Colours { square: Square, image: Square, moves: usize },
    /// The moves made and their images give this square more than two neighbours.
    ImagesCrowd { square: Square, neighbours: Vec<Square> },
    /// The moves made and their images close a loop that is shorter than the tour.
    ImagesLoop { length: usize },
}

/// The clues contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClueReason {
    /// Two clues have one square, or one number.
    Overlap([Clue; 2]),
    /// Their squares' colours don't go with their numbers.
    Colours([Clue; 2]),
    /// The shortest way between them has more `moves` than their numbers allow.
    TooFar { clues: [Clue; 2], moves: usize },
    /// No tour meets all of these.
    Clash(Vec<Clue>),
}
