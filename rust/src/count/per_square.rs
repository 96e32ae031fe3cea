//! Counts the tours from each start, once for all the starts that the board's symmetries make
//! alike.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::counter::Counter;
use super::error::CountError;
use super::layers::memory::MemoryAccount;
use super::one_by_one::list_instead;
use super::request::Request;
use super::total::{count, obvious_count};
use crate::model::board::{Board, Square};
use crate::model::symmetry::{Bounds, Motion};
use crate::model::task::Task;
use crate::runtime::buffers;
use crate::runtime::watch::Watch;

/// Gives the tours that start on each square, indexed by [`Square`]; holes have 0. For a closed
/// tour, every other square has the number of cycles. The task must have no opening and no end.
pub fn count_per_square(
    task: &Task,
    request: Request,
    watch: &mut Watch,
) -> Result<Vec<BigUint>, CountError> {
    let board = &task.board;
    if task.goal.closed || obvious_count(task).is_some() {
        let memory = MemoryAccount::new(request.memory_limit);
        let tours = count(task, request, watch)?;
        let mut counts = zeros(board, &memory, watch)?;
        for square in board.squares() {
            store(&mut counts[square as usize], &tours, &memory, watch)?;
        }
        return Ok(counts);
    }

    by_frontiers(task, request, watch).or_else(|failure| {
        let mut tours = BTreeMap::new();
        list_instead(failure, task, watch, |start| *tours.entry(start).or_insert(0u64) += 1)?;
        let from = |square| tours.get(&square).map_or(BigUint::ZERO, |&it| it.into());
        Ok((0..board.area() as Square).map(from).collect())
    })
}

fn by_frontiers(
    task: &Task,
    request: Request,
    watch: &mut Watch,
) -> Result<Vec<BigUint>, CountError> {
    let board = &task.board;
    let symmetries = symmetries(board);
    let images = |square| symmetries.iter().map(move |image| image(square));
    let mut starts = Vec::new();
    for start in board.squares().filter(|&start| images(start).all(|image| image >= start)) {
        watch.tick(symmetries.len())?;
        starts.extend(obvious_count(&task.with_opening(&[start])?).is_none().then_some(start));
    }
    let mut counter = Counter::new(task, request, starts.len())?;
    let mut counts = zeros(board, &counter.traverser.memory, watch)?;
    for start in starts {
        let tours = counter.tours(&task.with_opening(&[start])?, watch)?;
        for image in images(start) {
            store(&mut counts[image as usize], &tours, &counter.traverser.memory, watch)?;
        }
    }
    watch.report(1.0)?;
    Ok(counts)
}

/// Gives the motions that lay the board's squares on themselves. Empty margins don't count.
fn symmetries(board: &Board) -> Vec<impl Fn(Square) -> Square> {
    let bounds = Bounds::around(board.squares().map(|square| board.file_and_rank(square)));
    Motion::all_within(bounds)
        .map(|motion| move |square| motion.image(board, bounds, square))
        .filter(|image| board.squares().all(|square| board.contains(image(square))))
        .collect()
}

/// Makes room for a count for each square, within the memory limit.
fn zeros(
    board: &Board,
    memory: &MemoryAccount,
    watch: &mut Watch,
) -> Result<Vec<BigUint>, CountError> {
    memory.charge(board.area().saturating_mul(size_of::<BigUint>()))?;
    Ok(buffers::filled(BigUint::ZERO, board.area(), watch)?)
}

fn store(
    entry: &mut BigUint,
    tours: &BigUint,
    memory: &MemoryAccount,
    watch: &mut Watch,
) -> Result<(), CountError> {
    let limbs = tours.iter_u64_digits().len();
    memory.charge(limbs * size_of::<u64>())?;
    buffers::expect_to_use(size_of::<BigUint>() + limbs * size_of::<u64>())?;
    entry.clone_from(tours);
    Ok(watch.tick(1 + limbs)?)
}
