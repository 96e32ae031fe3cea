//! Turns every kind of tour into a cycle, so that one sweep counts them all.
//!
//! An open tour is closed through *ghosts*: made-up squares that are one move from every square
//! of one colour. The colours of a tour alternate, so the board says which colours its ends have.

use std::cmp::Ordering;

use crate::board::{Board, Square};

#[derive(Clone, Copy)]
pub enum Ends {
    /// A closed tour, which needs no ghost.
    None,
    /// Two ghosts, one for each colour, already linked to each other.
    OneOfEachColour,
    /// One ghost, which takes both ends.
    BothOfColour(usize),
    /// One ghost, already linked to the start, which takes the last square.
    From { start: Square, last_colour: usize },
    /// No ghost: the first square and the last are already linked to each other.
    Between([Square; 2]),
}

impl Ends {
    /// Nothing, if the colours rule out a closed tour.
    pub fn closed(board: &Board) -> Option<Self> {
        let [first, second] = board.colour_counts();
        (first == second).then_some(Self::None)
    }

    /// Nothing, if the colours rule out an open tour.
    pub fn open(board: &Board) -> Option<Self> {
        let [first, second] = board.colour_counts();
        (first.abs_diff(second) <= 1).then_some(match first.cmp(&second) {
            Ordering::Equal => Self::OneOfEachColour,
            Ordering::Greater => Self::BothOfColour(0),
            Ordering::Less => Self::BothOfColour(1),
        })
    }

    /// Narrows [`Ends::open`] to the tours from `start`, if the colours allow any.
    pub fn starting_on(self, start: Square, board: &Board) -> Option<Self> {
        let colour = board.colour(start);
        let last_colour = match self {
            Self::OneOfEachColour => 1 - colour,
            Self::BothOfColour(majority) if majority == colour => colour,
            _ => return None,
        };
        board.contains(start).then_some(Self::From { start, last_colour })
    }

    /// How many of the tours asked for each cycle stands for.
    pub fn tours_per_cycle(self) -> u32 {
        match self {
            Self::None | Self::From { .. } | Self::Between(_) => 1,
            Self::OneOfEachColour | Self::BothOfColour(_) => 2,
        }
    }
}
