//! Finds a shortest route between two squares.

use super::board::{Board, Square};
use super::piece::Jump;
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::{Stopped, Watch};

/// The limit lets one byte for each square say which jump reached it.
pub const MAX_ROUTE_JUMPS: usize = 250;
const UNREACHED: u8 = 0;
const ORIGIN: u8 = u8::MAX;

/// Of all shortest routes, gives the one whose jumps come earliest in `jumps`, the first counting
/// most. They need not be the piece's own, nor lead back.
pub fn shortest(
    board: &Board,
    from: Square,
    to: Square,
    jumps: &[Jump],
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    assert!(jumps.len() <= MAX_ROUTE_JUMPS);
    let mut reached_by = buffers::zeroed::<u8>(board.area())?;
    reached_by[from as usize] = ORIGIN;
    let mut wave = vec![from];
    while reached_by[to as usize] == UNREACHED {
        if wave.is_empty() {
            return Ok(None);
        }
        for square in std::mem::take(&mut wave) {
            watch.tick(1)?;
            let place = board.file_and_rank(square);
            for (&jump, number) in jumps.iter().zip(1..) {
                if let Some(next) = board.landing(place, jump)
                    && reached_by[next as usize] == UNREACHED
                {
                    reached_by[next as usize] = number;
                    wave.try_push(next)?;
                }
            }
        }
    }
    let (mut route, mut square) = (vec![to], to);
    while square != from {
        watch.tick(1)?;
        let (across, up) = jumps[usize::from(reached_by[square as usize] - 1)];
        square = board.landing(board.file_and_rank(square), (-across, -up)).expect("it came so");
        route.try_push(square)?;
    }
    route.reverse();
    Ok(Some(route))
}
