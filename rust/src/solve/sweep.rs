//! A sweep searches from every square of a board, on all cores.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::reasons;
use super::solver::{Solution, Solver};
use crate::model::board::Square;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::runtime::{buffers, threads};
use crate::taught::event::Outcome;
use crate::taught::search::{Method, Search};

/// A run is one go from one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Square,
    /// There is no outcome if the move limit ran out.
    pub outcome: Option<Outcome>,
    pub moves: u64,
    pub dead_ends: u64,
    /// The horse ended up on this square.
    pub last: Square,
}

/// Makes one run from each square, in ascending order. The task's own opening is ignored. With no
/// `method`, the solver answers for each start. The task must not be [`Solution::TooLarge`].
pub fn sweep(
    task: &Task,
    method: Option<Method>,
    move_limit: u64,
    threads: usize,
    watch: &mut Watch,
) -> Result<Vec<Run>, Stopped> {
    let starts = buffers::collected(task.board.squares(), task.board.tour_length(), watch)?;
    let runs = Mutex::new(buffers::with_capacity(starts.len())?);
    let (next, cancelled) = (AtomicUsize::new(0), AtomicBool::new(false));
    let cancel = || cancelled.store(true, Relaxed);
    let work = || {
        let mut supervisor =
            |_| if cancelled.load(Relaxed) { Err(Stopped::Cancelled) } else { Ok(()) };
        let watch = &mut Watch::new(&mut supervisor);
        while let Some(&start) = starts.get(next.fetch_add(1, Relaxed)) {
            let run = run_from(task, start, method, move_limit, watch)?;
            runs.lock().unwrap().push(run);
        }
        Ok(())
    };
    let report = || {
        let done = runs.lock().unwrap().len();
        watch.report(done as f64 / starts.len() as f64)
    };
    threads::run((0..threads).map(|_| work), report, cancel)?;
    let mut runs = runs.into_inner().unwrap();
    runs.sort_unstable_by_key(|run| run.start);
    Ok(runs)
}

fn run_from(
    task: &Task,
    start: Square,
    method: Option<Method>,
    move_limit: u64,
    watch: &mut Watch,
) -> Result<Run, Stopped> {
    watch.tick(1)?;
    let task = task.with_opening(&[start])?;
    let no_tour =
        Run { start, outcome: Some(Outcome::Exhausted), moves: 0, dead_ends: 0, last: start };
    if reasons::at_a_glance(&task).is_some() {
        return Ok(no_tour);
    }
    let Some(method) = method else {
        let Solution::Tour(tour) = Solver::new(task, None).run(watch)? else { return Ok(no_tour) };
        let (moves, last) = (tour.len() as u64 - 1, tour[tour.len() - 1]);
        return Ok(Run { outcome: Some(Outcome::Finished), moves, last, ..no_tour });
    };
    let mut search = Search::new(&task, method, watch)?;
    let mut outcome = search.run(move_limit, watch)?;
    // A search that hit its limit may have had nothing to find.
    if outcome.is_none() && matches!(Solver::new(task, None).run(watch)?, Solution::NoTour(_)) {
        outcome = no_tour.outcome;
    }
    let (moves, dead_ends) = (search.moves(), search.dead_ends());
    Ok(Run { start, outcome, moves, dead_ends, last: search.head() })
}
