//! A count for each start, with one count for all the starts that the board's symmetries make alike.

use num_bigint::BigUint;

use super::memory::Memory;
use super::{CountError, Request, count, count_with, plain_count};
use crate::board::{Board, Square};
use crate::buffers;
use crate::task::Task;
use crate::watch::Watch;

/// The tours that start on each square, indexed by [`Square`]; holes have 0. For a closed tour,
/// every other square has the number of cycles. The task must have no opening and no end.
pub fn count_per_square(
    task: &Task,
    request: Request,
    watch: &mut Watch,
) -> Result<Vec<BigUint>, CountError> {
    let board = &task.board;
    if task.goal.closed || plain_count(task).is_some() {
        let (tours, memory) = (count(task, request, watch)?, Memory::new(request.memory_limit));
        let mut counts = zeros(board, &memory, watch)?;
        for square in board.squares() {
            store(&mut counts[square as usize], &tours, &memory, watch)?;
        }
        return Ok(counts);
    }

    let symmetries = symmetries(board);
    let images = |square| symmetries.iter().map(move |image| image(square));
    let mut starts = Vec::new();
    for start in board.squares().filter(|&start| images(start).all(|image| image >= start)) {
        watch.tick(symmetries.len())?;
        starts.extend(plain_count(&task.with_opening(&[start])?).is_none().then_some(start));
    }
    let mut counter = request.counter(task, starts.len())?;
    let mut counts = zeros(board, &counter.sweeper.memory, watch)?;
    for start in starts {
        let tours = count_with(&mut counter, &task.with_opening(&[start])?, watch)?;
        for image in images(start) {
            store(&mut counts[image as usize], &tours, &counter.sweeper.memory, watch)?;
        }
    }
    watch.report(1.0)?;
    Ok(counts)
}

/// The maps of the squares onto themselves, the identity included. Empty margins don't count.
fn symmetries(board: &Board) -> Vec<impl Fn(Square) -> Square> {
    let places = board.squares().map(|square| <[u32; 2]>::from(board.file_and_rank(square)));
    let (low, high) = places.fold(([u32::MAX; 2], [0; 2]), |(low, high), place| {
        (
            [0, 1].map(|axis| low[axis].min(place[axis])),
            [0, 1].map(|axis| high[axis].max(place[axis])),
        )
    });
    let is_square = high[0] - low[0] == high[1] - low[1];
    let map = |choice: usize| {
        move |square| {
            let place = <[u32; 2]>::from(board.file_and_rank(square));
            let [file, rank] = [0, 1].map(|axis| {
                let from = axis ^ (choice >> 2);
                let offset = place[from] - low[from];
                if choice >> axis & 1 == 1 { high[axis] - offset } else { low[axis] + offset }
            });
            board.square_at(file, rank)
        }
    };
    let maps = (0..if is_square { 8 } else { 4 }).map(map);
    maps.filter(|image| board.squares().all(|square| board.contains(image(square)))).collect()
}

/// A count for each square, within the memory limit.
fn zeros(board: &Board, memory: &Memory, watch: &mut Watch) -> Result<Vec<BigUint>, CountError> {
    memory.charge(board.area().saturating_mul(size_of::<BigUint>()))?;
    Ok(buffers::filled(BigUint::ZERO, board.area(), watch)?)
}

fn store(
    entry: &mut BigUint,
    tours: &BigUint,
    memory: &Memory,
    watch: &mut Watch,
) -> Result<(), CountError> {
    let limbs = tours.iter_u64_digits().len();
    memory.charge(limbs * size_of::<u64>())?;
    buffers::expect_to_use(size_of::<BigUint>() + limbs * size_of::<u64>())?;
    entry.clone_from(tours);
    Ok(watch.tick(1 + limbs)?)
}
