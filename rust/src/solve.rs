//! The one way to a tour: picks the method that suits the task.
//!
//! ```
//! # use horse::{board::Board, task::Task, watch::Watch, goal::Goal, reason::Reason, solve::{Solution, Solver}};
//! let board = Board::new(5, 5, &[]).unwrap();
//! let solve = |task| Solver::new(task, None).run(&mut Watch::unlimited());
//! assert!(matches!(solve(Task::new(board.clone()))?, Solution::Tour(tour) if tour.len() == 25));
//! let closed = Task { goal: Goal::CLOSED, ..Task::new(board) };
//! assert_eq!(solve(closed)?, Solution::NoTour(Reason::ColourClosed { counts: [13, 12] }));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

use crate::board::{JUMPS, Square};
use crate::clues::{self, Clash, Progress, Tours};
use crate::exact::{self, Answer, Exact};
use crate::reason::{self, Reason};
use crate::search::{Method, Outcome, Search};
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use crate::{construct, task};

/// Warnsdorff's rule seldom gets through a larger board without a dead end.
const MAX_WARNSDORFF_SQUARES: usize = 10_000;
/// Moves beyond a tour's length that Warnsdorff's rule may waste before the exact solver starts.
const WARNSDORFF_SLACK: u64 = 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Solution {
    Tour(Vec<Square>),
    NoTour(Reason),
    /// The task needs the exact solver, and the board is beyond [`exact::MAX_SQUARES`], or it has clues
    /// and the tour is beyond [`clues::MAX_SQUARES`].
    TooLarge,
}

/// Works in steps, so that the trainer can stay responsive with no threads.
pub struct Solver {
    task: Task,
    seed: Option<u64>,
    stage: Stage,
}

/// Clues come last, since a task that has no tour even without them has a plainer reason.
enum Stage {
    Beginning,
    Exact(Box<Exact>),
    Clues(Tours),
    Blaming(Clash),
}

impl Solver {
    pub fn new(task: Task, seed: Option<u64>) -> Self {
        Self { task, seed, stage: Stage::Beginning }
    }

    pub fn run(&mut self, watch: &mut Watch) -> Result<Solution, Stopped> {
        loop {
            if let Some(solution) = self.step(watch)? {
                return Ok(solution);
            }
        }
    }

    /// Not to be called again after a solution or a stop.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<Solution>, Stopped> {
        let without_clues = match &mut self.stage {
            Stage::Beginning => self.begin(watch)?,
            Stage::Exact(exact) => {
                exact.step(watch)?.map(|it| self.explain(it, watch)).transpose()?
            }
            Stage::Blaming(clash) => {
                return Ok(clash.step(&self.task, watch)?.map(Solution::NoTour));
            }
            Stage::Clues(tours) => {
                match tours.step(watch)? {
                    Progress::Found(tour) => return Ok(Some(Solution::Tour(tour))),
                    Progress::Over => self.stage = Stage::Blaming(Clash::new(&self.task)),
                    Progress::Searching => {}
                }
                None
            }
        };
        let meets_clues = |tour: &[Square]| {
            self.task.goal.clues.iter().all(|clue| tour[clue.number - 1] == clue.square)
        };
        match without_clues {
            Some(Solution::Tour(tour)) if !meets_clues(&tour) => self.turn_to_clues(watch),
            solution => Ok(solution),
        }
    }

    fn turn_to_clues(&mut self, watch: &mut Watch) -> Result<Option<Solution>, Stopped> {
        if self.task.board.tour_length() > clues::MAX_SQUARES {
            return Ok(Some(Solution::TooLarge));
        }
        self.stage = Stage::Clues(Tours::new(&self.task, self.seed));
        Ok(clues::obvious_clash(&self.task, watch)?.map(Solution::NoTour))
    }

    /// Tries the quick methods, and sets up the exact solver if they don't settle it.
    fn begin(&mut self, watch: &mut Watch) -> Result<Option<Solution>, Stopped> {
        let task = &self.task;
        if let Some(reason) = reason::at_a_glance(task) {
            return Ok(Some(Solution::NoTour(reason)));
        }
        if task.board.tour_length() == 1 {
            return Ok(Some(Solution::Tour(task.board.squares().collect())));
        }
        if let Some(tour) = construct::tour(task, self.seed, watch)? {
            return Ok(Some(Solution::Tour(tour)));
        }
        if task.board.area() > exact::MAX_SQUARES {
            return Ok(Some(Solution::TooLarge));
        }
        if self.seed.is_none()
            && let Some(tour) = by_warnsdorff(task, watch)?
        {
            return Ok(Some(Solution::Tour(tour)));
        }
        if let Some(reason) = reason::by_images(task) {
            return Ok(Some(Solution::NoTour(reason)));
        }
        if let Some(reason) = reason::in_position(task, watch)? {
            return Ok(Some(Solution::NoTour(reason)));
        }
        match Exact::new(task, self.seed, watch)? {
            Ok(exact) => self.stage = Stage::Exact(Box::new(exact)),
            Err(reason) => return self.explain(Err(reason), watch).map(Some),
        }
        Ok(None)
    }

    fn explain(&self, answer: Answer, watch: &mut Watch) -> Result<Solution, Stopped> {
        let reason = match answer {
            Ok(tour) => return Ok(Solution::Tour(tour)),
            Err(reason) => reason,
        };
        let plainer = match reason {
            Reason::ForcedMoves { .. } => exact::forced_chain(&self.task, watch)?,
            _ if self.task.goal.symmetry.is_some() => {
                let mut any_closed = self.task.try_clone()?;
                any_closed.goal.symmetry = None;
                exact::forced_chain(&any_closed, watch)?
            }
            _ => reason::bottleneck(&self.task),
        };
        Ok(Solution::NoTour(plainer.unwrap_or(reason)))
    }
}

fn by_warnsdorff(task: &Task, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
    let length = task.board.tour_length();
    if task.goal.closed || task.goal.end.is_some() || length > MAX_WARNSDORFF_SQUARES {
        return Ok(None);
    }
    let mut task = task.try_clone()?;
    if task.opening.is_empty() {
        task.opening.push(task::natural_start(&task.board));
    }
    let move_limit = (length - task.opening.len()) as u64 + WARNSDORFF_SLACK;
    let mut search = Search::new(&task, Method::Warnsdorff(JUMPS), watch)?;
    (search.run(move_limit, watch)? == Some(Outcome::Finished))
        .then(|| search.path(watch))
        .transpose()
}
