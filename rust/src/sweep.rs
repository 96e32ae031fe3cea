//! The search from every square of a board, on all cores.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::board::Square;
use crate::reason;
use crate::search::{Method, Outcome, Search};
use crate::solve::{Solution, Solver};
use crate::task::Task;
use crate::watch::{Stopped, Watch};

const REPORT_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Square,
    /// `None` if the move limit ran out.
    pub outcome: Option<Outcome>,
    pub moves: u64,
    pub dead_ends: u64,
    /// Where the horse ended up.
    pub last: Square,
}

/// One run for each square, in ascending order. The task's own opening is ignored.
/// With no `method`, the solver answers for each start.
pub fn sweep(
    task: &Task,
    method: Option<Method>,
    move_limit: u64,
    threads: usize,
    watch: &mut Watch,
) -> Result<Vec<Run>, Stopped> {
    let starts: Vec<Square> = task.board.squares().collect();
    let (next, cancelled) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (sender, receiver) = mpsc::channel();
    let work = |sender: mpsc::Sender<Run>| {
        let mut supervisor = |_| if cancelled.load(Relaxed) { Err(Stopped) } else { Ok(()) };
        let watch = &mut Watch::new(&mut supervisor);
        while let Some(&start) = starts.get(next.fetch_add(1, Relaxed)) {
            sender.send(run_from(task, start, method, move_limit, watch)?).map_err(|_| Stopped)?;
        }
        Ok::<(), Stopped>(())
    };
    thread::scope(|scope| {
        for sender in vec![sender; threads] {
            scope.spawn(move || work(sender));
        }
        let mut runs = Vec::with_capacity(starts.len());
        loop {
            match receiver.recv_timeout(REPORT_INTERVAL) {
                Ok(run) => runs.push(run),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let done = runs.len() as f64 / starts.len() as f64;
            watch.report(done).inspect_err(|_| cancelled.store(true, Relaxed))?;
        }
        runs.sort_unstable_by_key(|run| run.start);
        Ok(runs)
    })
}

fn run_from(
    task: &Task,
    start: Square,
    method: Option<Method>,
    move_limit: u64,
    watch: &mut Watch,
) -> Result<Run, Stopped> {
    watch.tick(1)?;
    let task = Task { opening: vec![start], ..task.clone() };
    let no_tour =
        Run { start, outcome: Some(Outcome::Exhausted), moves: 0, dead_ends: 0, last: start };
    if reason::at_a_glance(&task).is_some() {
        return Ok(no_tour);
    }
    let Some(method) = method else {
        let Solution::Tour(tour) = Solver::new(task, None).run(watch)? else { return Ok(no_tour) };
        let (moves, last) = (tour.len() as u64 - 1, tour[tour.len() - 1]);
        return Ok(Run { outcome: Some(Outcome::Finished), moves, last, ..no_tour });
    };
    let mut search = Search::new(task.clone(), method, watch)?;
    let mut outcome = search.run(move_limit, watch)?;
    // A search that hit its limit may have had nothing to find.
    if outcome.is_none() && matches!(Solver::new(task, None).run(watch)?, Solution::NoTour(_)) {
        outcome = no_tour.outcome;
    }
    let (moves, dead_ends) = (search.moves(), search.dead_ends());
    Ok(Run { start, outcome, moves, dead_ends, last: search.head() })
}
