//! Sets the exact solver to work on a task.

use super::case::{Case, kinds};
use super::edge_choices::{Choices, Conflict};
use super::graph::{Edge, Graph};
use super::partners::partners_for;
use super::scheduler::Scheduler;
use crate::model::board::Square;
use crate::model::task::Task;
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::reasons::{self, Reason};

/// The knight's graph takes about 200 bytes a square.
pub const MAX_SQUARES: usize = 10_000_000;

pub type Answer = Result<Vec<Square>, Reason>;

/// Gives a tour of `task` that also makes the `required` moves, each in either direction. The board
/// must have two squares or more.
pub fn find_tour(
    task: &Task,
    required: &[[Square; 2]],
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    if reasons::at_a_glance(task).is_some() {
        return Ok(None);
    }
    let Ok(mut scheduler) = scheduler_for(task, required, seed, watch)? else { return Ok(None) };
    scheduler.run(watch)?.then(|| scheduler.tour(watch)).transpose()
}

/// Gives the edges of some tour of the case's remainder, in ascending order, if it has a tour.
pub fn solve_case(
    case: &Case,
    random: Random,
    watch: &mut Watch,
) -> Result<Option<Vec<Edge>>, Stopped> {
    let mut scheduler = Scheduler::new(case.choices.try_clone()?, random, partners_for, watch)?;
    if !scheduler.run(watch)? {
        return Ok(None);
    }
    let mut edges = Vec::from_iter(case.remainder.links.iter().map(|link| link.edge));
    edges.retain(|&edge| scheduler.guessing.takes(edge));
    edges.sort_unstable();
    edges.dedup();
    Ok(Some(edges))
}

/// The exact solver works in short steps, so that its caller can do other things between them.
pub struct ExactSolver {
    /// Each kind of tour that is not yet ruled out has a scheduler. The last is at work.
    schedulers: Vec<Scheduler>,
}

impl ExactSolver {
    /// The task must have two squares or more, and have passed [`reasons::at_a_glance`].
    pub fn new(
        task: &Task,
        seed: Option<u64>,
        watch: &mut Watch,
    ) -> Result<Result<Self, Reason>, Stopped> {
        let (mut schedulers, mut reason) = (Vec::new(), Reason::Exhausted);
        for required in kinds(task) {
            match scheduler_for(task, &required, seed, watch)? {
                Ok(scheduler) => schedulers.push(scheduler),
                Err(clash) if task.goal.symmetry.is_none() => reason = clash,
                Err(_) => {}
            }
        }
        Ok(if schedulers.is_empty() { Err(reason) } else { Ok(Self { schedulers }) })
    }

    /// Works a little. It must not be called again after an answer.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<Answer>, Stopped> {
        let Some(scheduler) = self.schedulers.last_mut() else {
            return Ok(Some(Err(Reason::Exhausted)));
        };
        match scheduler.step(watch)? {
            Some(true) => return Ok(Some(Ok(scheduler.tour(watch)?))),
            Some(false) => drop(self.schedulers.pop()),
            None => {}
        }
        Ok(None)
    }
}

/// Prepares the search for one kind of tour, unless the forced moves alone rule it out.
pub(super) fn scheduler_for(
    task: &Task,
    required: &[[Square; 2]],
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Result<Scheduler, Reason>, Stopped> {
    let mut random = Random::new(seed.unwrap_or(0));
    let mut graph = Graph::new(task, required, watch)?;
    if seed.is_some() {
        graph.shuffle(&mut random, watch)?;
    }
    let (choices, soundness) = Choices::new(graph, watch)?;
    if let Err(Conflict(vertices)) = soundness {
        let square = vertices.into_iter().find_map(|vertex| choices.graph().square(vertex));
        let clash = |square| Reason::ForcedMoves { square, moves: None };
        return Ok(Err(square.map_or(Reason::Exhausted, clash)));
    }
    Ok(Ok(Scheduler::new(choices, random, partners_for, watch)?.with_head_start()))
}
