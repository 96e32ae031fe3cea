//! The exact solver: it decides which edges belong to the tour, anywhere on the board, instead of
//! growing one path. It finds a tour or proves that there is none.
//!
//! The rules of `edge_choices` and `graph_deductions` settle what they can, and `guessing` does
//! the rest. If that stalls, a `team` of other methods works beside it.
//! All budgets count steps, never time, so a task has the same answer on every machine.
//!
//! ```
//! # use horse::{board::Board, task::Task, watch::Watch, exact::find_tour};
//! let task = Task::new(Board::new(6, 6, &[]).unwrap());
//! let (c3, e4) = (14, 22);
//! let tour = find_tour(&task, &[[c3, e4]], None, &mut Watch::unlimited())?.unwrap();
//! assert!(tour.windows(2).any(|step| step == [c3, e4] || step == [e4, c3]));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod case;
mod cycle_cover;
mod doors;
mod edge_choices;
mod endgame;
mod forced_chain;
mod graph;
mod graph_deductions;
mod guessing;
mod listing;
mod narrow;
mod rooms;
mod team;
#[cfg(test)]
mod tests;

pub use case::{Case, cases};
pub use forced_chain::forced_chain;
pub use listing::Listing;

use crate::board::Square;
use crate::random::Random;
use crate::reason::{self, Reason};
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use edge_choices::{Choices, Conflict};
use graph::Graph;
use team::Team;

/// The graph takes about 200 bytes a square.
pub const MAX_SQUARES: usize = 10_000_000;

pub type Answer = Result<Vec<Square>, Reason>;

/// A tour of `task` that also makes the `required` moves, each in either direction.
/// The board must have two squares or more.
pub fn find_tour(
    task: &Task,
    required: &[[Square; 2]],
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    if reason::at_a_glance(task).is_some() {
        return Ok(None);
    }
    let Ok(mut team) = team_for(task, required, seed, watch)? else { return Ok(None) };
    team.run(watch)?.then(|| team.tour(watch)).transpose()
}

pub struct Exact {
    /// One for each kind of tour that is not yet ruled out; the last is at work.
    teams: Vec<Team>,
}

impl Exact {
    /// The task must have two squares or more and be sound by [`reason::at_a_glance`].
    pub fn new(
        task: &Task,
        seed: Option<u64>,
        watch: &mut Watch,
    ) -> Result<Result<Self, Reason>, Stopped> {
        let (mut teams, mut reason) = (Vec::new(), Reason::Exhausted);
        for required in kinds(task) {
            match team_for(task, &required, seed, watch)? {
                Ok(team) => teams.push(team),
                Err(clash) if task.goal.symmetry.is_none() => reason = clash,
                Err(_) => {}
            }
        }
        Ok(if teams.is_empty() { Err(reason) } else { Ok(Self { teams }) })
    }

    /// Not to be called again after an answer.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<Answer>, Stopped> {
        let Some(team) = self.teams.last_mut() else { return Ok(Some(Err(Reason::Exhausted))) };
        match team.step(watch)? {
            Some(true) => return Ok(Some(Ok(team.tour(watch)?))),
            Some(false) => drop(self.teams.pop()),
            None => {}
        }
        Ok(None)
    }
}

/// The moves that each kind of tour requires. Only a symmetric tour can be of two kinds.
fn kinds(task: &Task) -> Vec<Vec<[Square; 2]>> {
    let board = &task.board;
    let Some(symmetry) = task.goal.symmetry.filter(|_| board.tour_length() > 2) else {
        return vec![Vec::new()];
    };
    let through_centre = Some(symmetry.central_moves(board)).filter(|moves| moves.len() == 2);
    through_centre.into_iter().chain(symmetry.can_go_round(board).then(Vec::new)).collect()
}

fn team_for(
    task: &Task,
    required: &[[Square; 2]],
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Result<Team, Reason>, Stopped> {
    let mut random = Random::new(seed.unwrap_or(0));
    let mut graph = Graph::new(task, required, watch)?;
    if seed.is_some() {
        graph.shuffle(&mut random, watch)?;
    }
    let (choices, verdict) = Choices::new(graph, watch)?;
    if let Err(Conflict(vertices)) = verdict {
        let square = vertices.into_iter().find_map(|vertex| choices.graph().square(vertex));
        let clash = |square| Reason::ForcedMoves { square, moves: None };
        return Ok(Err(square.map_or(Reason::Exhausted, clash)));
    }
    Ok(Ok(Team::new(choices, random, watch)?.with_head_start()))
}
