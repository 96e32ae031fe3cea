//! Flattens a reason into plain values, which Python puts into words.

use super::numbers::Numbers;
use crate::model::board::Square;
use crate::model::goal::Clue;
use crate::solve::reasons::{
    ClueReason, ColourReason, PositionReason, Reason, SymmetryReason, WidthReason,
};

/// Python gets the kind of reason, the squares to blame, and the numbers that its wording needs.
pub type ReasonData = (&'static str, Numbers, Vec<usize>);

pub fn reason_data(reason: Reason) -> ReasonData {
    match reason {
        Reason::Colour(reason) => colour_data(reason),
        Reason::Width(reason) => width_data(reason),
        Reason::Position(reason) => position_data(reason),
        Reason::Symmetry(reason) => symmetry_data(reason),
        Reason::Clues(reason) => clue_data(reason),
        Reason::ForcedMoves { square, moves } => {
            let count = Vec::from_iter(moves.as_ref().map(Vec::len));
            let squares = [&[square], moves.unwrap_or_default().as_flattened()].concat();
            data("forced_moves", squares, count)
        }
        Reason::Bottleneck { squares, parts, ahead } => {
            data(if ahead { "bottleneck_ahead" } else { "bottleneck" }, squares, [parts])
        }
        Reason::Exhausted => data("exhausted", [], []),
    }
}

fn data(
    kind: &'static str,
    squares: impl Into<Vec<Square>>,
    numbers: impl Into<Vec<usize>>,
) -> ReasonData {
    (kind, Numbers(squares.into()), numbers.into())
}

fn colour_data(reason: ColourReason) -> ReasonData {
    match reason {
        ColourReason::Kept { counts } => data("colour_kept", [], counts),
        ColourReason::Gap { counts } => data("colour_gap", [], counts),
        ColourReason::Closed { counts } => data("colour_closed", [], counts),
        ColourReason::Rare { counts, square } => data("colour_rare", [square], counts),
        ColourReason::Ends { counts, start, end } => data("colour_ends", [start, end], counts),
    }
}

fn width_data(reason: WidthReason) -> ReasonData {
    match reason {
        WidthReason::Narrow { side } => data("narrow", [], [side as usize]),
        WidthReason::FourWideClosed => data("four_wide_closed", [], []),
        WidthReason::FourWideInner(square) => data("four_wide_inner", [square], []),
    }
}

fn position_data(reason: PositionReason) -> ReasonData {
    use PositionReason::*;
    let flag = |is_set| if is_set { vec![1] } else { vec![] };
    match reason {
        EndVisited(square) => data("end_visited", [square], []),
        NotClosed { start, end } => data("not_closed", [start, end], []),
        Stuck(square) => data("stuck", [square], []),
        NoWayHome(square) => data("no_way_home", [square], []),
        CutOff { square, in_reach } => data("cut_off", [square], flag(in_reach)),
        DeadEnds { squares, room } => data("dead_ends", squares, [room]),
        LastByColour { square, length } => data("last_by_colour", [square], [length]),
        LastElsewhere { square, wanted, closed } => {
            data("last_elsewhere", [square, wanted], flag(closed))
        }
        Parts { count, smallest } => data("parts", smallest, [count]),
        Crowded { square, needy, room } => data("crowded", [vec![square], needy].concat(), [room]),
    }
}

fn symmetry_data(reason: SymmetryReason) -> ReasonData {
    use SymmetryReason::*;
    match reason {
        NotSquare => data("not_square", [], []),
        Lopsided { hole, image } => data("lopsided", [image, hole], []),
        Centre(square) => data("centre", [square], []),
        Colours { square, image, moves } => data("turn_colours", [square, image], [moves]),
        ImagesCrowd { square, neighbours } => {
            data("images_crowd", [vec![square], neighbours].concat(), [])
        }
        ImagesLoop { length } => data("images_loop", [], [length]),
    }
}

fn clue_data(reason: ClueReason) -> ReasonData {
    let of_clues = |kind, clues: &[Clue], last_number: Option<usize>| {
        let squares = Vec::from_iter(clues.iter().map(|clue| clue.square));
        let numbers = Vec::from_iter(clues.iter().map(|clue| clue.number).chain(last_number));
        data(kind, squares, numbers)
    };
    match reason {
        ClueReason::Overlap(clues) => of_clues("clues_overlap", &clues, None),
        ClueReason::Colours(clues) => of_clues("clue_colours", &clues, None),
        ClueReason::TooFar { clues, moves } => of_clues("clues_too_far", &clues, Some(moves)),
        ClueReason::Clash(clues) => of_clues("clues_clash", &clues, None),
    }
}
