//! A shortest way between two squares.

use std::collections::VecDeque;

use crate::board::{Board, Jump, Square};
use crate::watch::{Stopped, Watch};

/// Of all shortest ways, the one whose jumps come earliest in `order`, the first jump counting most.
pub fn shortest(
    board: &Board,
    from: Square,
    to: Square,
    order: &[Jump; 8],
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    // Every jump changes the distance by exactly one, so its remainder by 3 tells nearer from farther.
    // That keeps a square to one byte: 0 if unreached, else 1 + the remainder.
    let farther = |mark: u8| mark % 3 + 1;
    let mut marks = vec![0u8; board.area()];
    marks[to as usize] = 1;
    let mut queue = VecDeque::from([to]);
    while marks[from as usize] == 0 {
        watch.tick(1)?;
        let Some(square) = queue.pop_front() else { return Ok(None) };
        for next in board.neighbours(square) {
            if marks[next as usize] == 0 {
                marks[next as usize] = farther(marks[square as usize]);
                queue.push_back(next);
            }
        }
    }
    let mut way = vec![from];
    let mut square = from;
    while square != to {
        watch.tick(1)?;
        let own = marks[square as usize];
        let is_nearer =
            |&next: &Square| marks[next as usize] != 0 && farther(marks[next as usize]) == own;
        square =
            board.neighbours_in(square, order).find(is_nearer).expect("it was reached from one");
        way.push(square);
    }
    Ok(Some(way))
}
