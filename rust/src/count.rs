//! Counting tours without listing them; `docs/counting.md` explains the method.
//!
//! `ends` makes every tour a cycle. A `plan` walks the `strip` in `row_order` and describes each
//! square's turn as a `step`, which maps a `frontier` to its successors, less the `dead_ends`.
//! The `sweep` applies each step to a whole `layer`: every `worker` merges its shards in a
//! `table`. `memory` and `progress` keep the limits.
//!
//! ```
//! # use horse::{board::Board, watch::Watch, count::{Request, count}};
//! let board = &Board::new(6, 6, &[]).unwrap();
//! let (memory_limit, time_limit) = (1 << 30, None);
//! let request = Request { board, start: None, closed: true, memory_limit, time_limit, threads: 1 };
//! assert_eq!(count(&request, &mut Watch::unlimited()), Ok(9862u32.into()));
//! ```

mod dead_ends;
mod ends;
mod frontier;
mod layer;
mod memory;
mod plan;
mod progress;
mod row_order;
mod step;
mod strip;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod worker;

use std::time::Duration;

use num_bigint::BigUint;

use self::ends::Ends;
use self::plan::Plan;
use self::progress::Progress;
use self::strip::Strip;
use self::sweep::Sweeper;
use crate::board::{Board, Square};
use crate::buffers;
use crate::task::Task;
use crate::watch::{Stopped, Watch};

/// The longest that a board's shorter side may be, empty margins aside. A wider board is
/// accepted only if its holes keep the frontier as small.
pub const MAX_WIDTH: u32 = 10;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub board: &'a Board,
    /// Ignored for closed tours, and by [`count_per_square`].
    pub start: Option<Square>,
    pub closed: bool,
    /// In bytes.
    pub memory_limit: usize,
    /// Only for forecasting: the [`Watch`] enforces the deadline.
    pub time_limit: Option<Duration>,
    pub threads: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum CountError {
    Stopped(Stopped),
    /// The count needs more than the memory limit.
    Memory,
    /// The count would clearly exceed the time limit, or has used up its budget.
    Time,
    /// See [`MAX_WIDTH`].
    TooWide,
}

impl From<Stopped> for CountError {
    fn from(stop: Stopped) -> Self {
        Self::Stopped(stop)
    }
}

/// Open tours are counted as move sequences, closed ones as undirected cycles.
pub fn count(request: &Request, watch: &mut Watch) -> Result<BigUint, CountError> {
    let Request { board, start, closed, .. } = *request;
    let ends = match start {
        _ if closed => Ends::closed(board),
        Some(start) => Ends::open(board).and_then(|ends| ends.starting_on(start, board)),
        None => Ends::open(board),
    };
    let tours = match ends {
        None => BigUint::ZERO,
        // These two tours are too short to make a cycle of distinct moves.
        Some(_) if board.tour_length() == 1 => BigUint::from(1u8),
        Some(_) if board.tour_length() == 2 && closed => {
            let strip = Strip::new(board, watch)?;
            BigUint::from((strip.columns, strip.rows) == (2, 3))
        }
        Some(ends) => {
            let strip = Strip::new(board, watch)?;
            check_width(&strip, ends, watch)?;
            let plan = Plan::new(&strip, ends, watch)?;
            let mut progress = Progress::new(&strip, 1, request.time_limit);
            let mut sweeper = Sweeper::new(request.threads, request.memory_limit);
            sweeper.count_cycles(plan, &mut progress, watch)? * ends.tours_per_cycle()
        }
    };
    watch.report(1.0)?;
    Ok(tours)
}

/// The ways to finish the task's opening of two squares or more, if they can be counted by
/// expanding no more than `budget` frontiers.
pub fn count_finishes(
    task: &Task,
    budget: usize,
    watch: &mut Watch,
) -> Result<BigUint, CountError> {
    let [start, ref between @ .., head] = task.opening[..] else { panic!("too short an opening") };
    let (board, goal) = (&task.board, &task.goal);
    if task.opening.len() == board.tour_length() {
        return Ok(task.accepts_ends(start, head).into());
    }
    if goal.end.is_some_and(|end| task.opening.contains(&end) || !task.accepts_ends(start, end)) {
        return Ok(BigUint::ZERO);
    }
    // The squares left behind are as good as holes, but for the one that a closed tour returns to.
    let last = goal.end.or(goal.closed.then_some(start));
    let mut holes = [board.holes(), between].concat();
    holes.extend((last != Some(start)).then_some(start));
    let rest =
        Board::new(board.width(), board.height(), &holes).map_err(|_| Stopped::OutOfMemory)?;
    let ends = match last {
        Some(last) => Some(Ends::Between([head, last])),
        None => Ends::open(&rest).and_then(|ends| ends.starting_on(head, &rest)),
    };
    let Some(ends) = ends else { return Ok(BigUint::ZERO) };
    let strip = Strip::new(&rest, watch)?;
    check_width(&strip, ends, watch)?;
    let (plan, mut progress) = (Plan::new(&strip, ends, watch)?, Progress::new(&strip, 1, None));
    Sweeper::new(1, usize::MAX).with_budget(budget).count_cycles(plan, &mut progress, watch)
}

/// The open tours that start on each square, indexed by [`Square`]; holes have 0.
/// With `closed`, every other square has the number of cycles.
pub fn count_per_square(request: &Request, watch: &mut Watch) -> Result<Vec<BigUint>, CountError> {
    let board = request.board;
    match Ends::open(board) {
        Some(ends) if !request.closed && board.tour_length() > 1 => {
            count_each_start(request, ends, watch)
        }
        _ => {
            let tours = count(&Request { start: None, ..*request }, watch)?;
            let sweeper = Sweeper::new(1, request.memory_limit);
            let mut counts = zeros(board, &sweeper, watch)?;
            for square in board.squares() {
                store(&mut counts[square as usize], &tours, &sweeper, watch)?;
            }
            Ok(counts)
        }
    }
}

/// One sweep for each set of starts that the board's symmetries make alike.
fn count_each_start(
    request: &Request,
    open: Ends,
    watch: &mut Watch,
) -> Result<Vec<BigUint>, CountError> {
    let board = request.board;
    let strip = Strip::new(board, watch)?;
    check_width(&strip, open, watch)?;
    let symmetries = strip.symmetries(watch)?;
    let images = |square| {
        symmetries.iter().map({
            let strip = &strip;
            move |&symmetry| strip.image(square, symmetry)
        })
    };
    let sweep_for = |start| {
        open.starting_on(start, board).filter(|_| images(start).all(|image| image >= start))
    };
    let mut sweeper = Sweeper::new(request.threads, request.memory_limit);
    let mut counts = zeros(board, &sweeper, watch)?;

    let mut sweeps = 0;
    for start in board.squares() {
        watch.tick(symmetries.len())?;
        sweeps += usize::from(sweep_for(start).is_some());
    }
    let mut progress = Progress::new(&strip, sweeps, request.time_limit);
    for start in board.squares() {
        watch.tick(symmetries.len())?;
        let Some(ends) = sweep_for(start) else { continue };
        let tours = sweeper.count_cycles(Plan::new(&strip, ends, watch)?, &mut progress, watch)?;
        for image in images(start) {
            store(&mut counts[image as usize], &tours, &sweeper, watch)?;
        }
    }
    watch.report(1.0)?;
    Ok(counts)
}

fn check_width(strip: &Strip, ends: Ends, watch: &mut Watch) -> Result<(), CountError> {
    if strip.columns <= MAX_WIDTH {
        Ok(())
    } else if strip.is_whole(0..strip.rows, watch)? {
        Err(CountError::TooWide)
    } else {
        Plan::new(strip, ends, watch)?.rehearse(watch)
    }
}

/// A count for each square, within the sweeper's memory limit.
fn zeros(board: &Board, sweeper: &Sweeper, watch: &mut Watch) -> Result<Vec<BigUint>, CountError> {
    sweeper.set_aside(board.area().saturating_mul(size_of::<BigUint>()))?;
    Ok(buffers::filled(BigUint::ZERO, board.area(), watch)?)
}

fn store(
    entry: &mut BigUint,
    tours: &BigUint,
    sweeper: &Sweeper,
    watch: &mut Watch,
) -> Result<(), CountError> {
    let limbs = tours.iter_u64_digits().len();
    sweeper.set_aside(limbs * size_of::<u64>())?;
    buffers::expect_to_use(size_of::<BigUint>() + limbs * size_of::<u64>())?;
    entry.clone_from(tours);
    Ok(watch.tick(1 + limbs)?)
}
