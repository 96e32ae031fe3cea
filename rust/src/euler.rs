//! Euler's turn: join the last square of a path to an earlier one, the pivot, and reverse all that
//! follows the pivot. The same squares are visited, and the path has another end.
//!
//! ```
//! # use horse::{board::Board, euler::repair};
//! let (a1, b3, d4, c2, a3, b4) = (0, 9, 15, 6, 8, 13);
//! let board = Board::new(4, 4, &[a3, b4]).unwrap();
//! assert_eq!(repair(&board, &[a1, b3, d4, c2]), Some(vec![a1]));
//! ```

use std::collections::{HashSet, VecDeque};

use crate::board::{Board, Square};
use crate::random::Random;

/// Enough turns of a tour's ends, for each square, that nothing shows of how it was found.
pub const THOROUGH: usize = 60;
/// A repair is looked for among this many paths, which takes about a millisecond on 8x8.
const PATHS_TO_TRY: usize = 2000;

/// The pivots of the fewest turns after which the horse has a move, if such turns are found.
pub fn repair(board: &Board, path: &[Square]) -> Option<Vec<Square>> {
    let mut seen = HashSet::from([path.to_vec()]);
    let mut queue = VecDeque::from([(path.to_vec(), Vec::new())]);
    while let Some((path, pivots)) = queue.pop_front() {
        let around = Vec::from_iter(board.neighbours(*path.last()?));
        if around.iter().any(|square| !path.contains(square)) {
            return Some(pivots);
        }
        for pivot in around {
            let mut turned = path.clone();
            turn(&mut turned, pivot);
            if seen.len() < PATHS_TO_TRY && seen.insert(turned.clone()) {
                queue.push_back((turned, [&pivots[..], &[pivot]].concat()));
            }
        }
    }
    None
}

/// Makes another tour of this one, by turns at both ends.
pub fn shuffle(board: &Board, tour: &mut [Square], turns_per_square: usize, random: &mut Random) {
    for _ in 0..turns_per_square * tour.len() {
        if random.below(2) == 0 {
            tour.reverse();
        }
        // A jump that leaves the board does nothing, which makes every tour within reach as likely.
        if let Some(pivot) = board.neighbours(tour[tour.len() - 1]).nth(random.below(8)) {
            turn(tour, pivot);
        }
    }
}

fn turn(path: &mut [Square], pivot: Square) {
    if let Some(position) = path.iter().position(|&square| square == pivot) {
        path[position + 1..].reverse();
    }
}
