//! Finds out why no tour has the symmetry that is asked for.

use std::collections::BTreeSet;

use super::reason::SymmetryReason;
use crate::model::board::Square;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;

/// Looks for a reason in the board itself, which must have passed the test by colours.
pub fn by_shape(task: &Task) -> Option<SymmetryReason> {
    let (board, symmetry) = (&task.board, task.goal.symmetry?);
    if symmetry == Symmetry::Quarter && board.width() != board.height() {
        return Some(SymmetryReason::NotSquare);
    }
    let image = |square| symmetry.image(board, square);
    if let Some(&hole) = board.holes().iter().find(|&&hole| board.contains(image(hole))) {
        return Some(SymmetryReason::Lopsided { hole, image: image(hole) });
    }
    let has_central_move = !symmetry.central_moves(board).is_empty();
    if let Some(centre) = Symmetry::centre_square(board) {
        return (!has_central_move).then_some(SymmetryReason::Centre(centre));
    }
    let square = board.squares().next()?;
    let moves = board.tour_length() / symmetry.order();
    let is_possible = symmetry.can_go_round(board) || has_central_move;
    (!is_possible).then(|| SymmetryReason::Colours { square, image: image(square), moves })
}

/// Looks for a clash between the opening and its images. The board must have passed `by_shape`.
pub fn by_images(task: &Task) -> Option<SymmetryReason> {
    let (board, symmetry, start) = (&task.board, task.goal.symmetry?, task.start()?);
    let mut moves = BTreeSet::new();
    for step in task.opening.windows(2) {
        let mut ends = [step[0], step[1]];
        for _ in 0..symmetry.order() {
            moves.extend([ends, [ends[1], ends[0]]]);
            ends = ends.map(|end| symmetry.image(board, end));
        }
    }
    let around = |from: Square| moves.range([from, 0]..[from + 1, 0]).map(|&[_, to]| to);
    if let Some(&square) = task.opening.iter().rev().find(|&&it| around(it).count() > 2) {
        return Some(SymmetryReason::ImagesCrowd { square, neighbours: around(square).collect() });
    }
    let (mut previous, mut current, mut length) = (start, *task.opening.get(1)?, 1);
    while current != start {
        (previous, current) = (current, around(current).find(|&next| next != previous)?);
        length += 1;
    }
    (length < board.tour_length()).then_some(SymmetryReason::ImagesLoop { length })
}
