//! Why no tour has the symmetry that is asked for.

use std::collections::BTreeSet;

use super::Reason;
use crate::board::Square;
use crate::symmetry::Symmetry;
use crate::task::Task;

/// The board itself does not allow it. Its colours must be even.
pub fn by_shape(task: &Task) -> Option<Reason> {
    let (board, symmetry) = (&task.board, task.goal.symmetry?);
    if symmetry == Symmetry::Quarter && board.width() != board.height() {
        return Some(Reason::NotSquare);
    }
    let image = |square| symmetry.image(board, square);
    if let Some(&hole) = board.holes().iter().find(|&&hole| board.contains(image(hole))) {
        return Some(Reason::Lopsided { hole, image: image(hole) });
    }
    let square = board.squares().next()?;
    let moves = board.tour_length() / symmetry.order();
    let is_possible = symmetry.can_go_round(board) || !symmetry.central_moves(board).is_empty();
    (!is_possible).then(|| Reason::TurnColours { square, image: image(square), moves })
}

/// The opening and its images are no part of one tour. The board must be sound by [`by_shape`].
pub fn by_images(task: &Task) -> Option<Reason> {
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
        return Some(Reason::ImagesCrowd { square, neighbours: around(square).collect() });
    }
    let (mut previous, mut current, mut length) = (start, *task.opening.get(1)?, 1);
    while current != start {
        (previous, current) = (current, around(current).find(|&next| next != previous)?);
        length += 1;
    }
    (length < board.tour_length()).then_some(Reason::ImagesLoop { length })
}
