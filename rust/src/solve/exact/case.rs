//! A case is one kind of tour of a task, with all that the rules settle and the [`Remainder`] that
//! is left.

use std::sync::Arc;

use super::cycle_cover::Cover;
use super::edge_choices::Choices;
use super::graph::{Edge, Graph};
use super::graph_deductions::{Finding, examine};
use super::reduction::remainder_of;
use crate::model::board::Square;
use crate::model::remainder::Remainder;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::reasons;

pub struct Case {
    pub(super) choices: Choices,
    pub remainder: Arc<Remainder>,
}

/// Splits a task into cases, so that each of its tours belongs to just one. It must have two
/// squares or more.
pub fn cases(task: &Task, watch: &mut Watch) -> Result<Vec<Case>, Stopped> {
    let mut cases = Vec::new();
    if reasons::at_a_glance(task).is_some() {
        return Ok(cases);
    }
    for required in &kinds(task) {
        if let (choices, Ok(())) = Choices::new(Graph::new(task, required, watch)?, watch)? {
            cases.push(Case::new(choices, watch)?);
        }
    }
    Ok(cases)
}

/// Gives the moves that each kind of tour requires. Only a symmetric tour has several kinds.
pub(super) fn kinds(task: &Task) -> Vec<Vec<[Square; 2]>> {
    let board = &task.board;
    let Some(symmetry) = task.goal.symmetry.filter(|_| board.tour_length() > 2) else {
        return vec![Vec::new()];
    };
    let through_centre = symmetry.pairs_of_crossings(board);
    let round_centre = symmetry.can_go_round(board).then(Vec::new);
    through_centre.into_iter().chain(round_centre).collect()
}

impl Case {
    fn new(choices: Choices, watch: &mut Watch) -> Result<Self, Stopped> {
        Ok(Self { remainder: Arc::new(remainder_of(&choices, watch)?), choices })
    }

    /// Keeps what holds of `choices` with no guess, after a look at the whole graph. A conflict
    /// gives `None`.
    pub(super) fn proved_of(choices: &Choices, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        let mut choices = choices.try_clone()?;
        choices.start_over(watch)?;
        let cover = &mut Cover::new(choices.graph(), watch)?;
        match examine(&mut choices, cover, watch)? {
            Finding::Conflict(_) => Ok(None),
            _ => Self::new(choices, watch).map(Some),
        }
    }

    /// Gives the tour of the task that takes these edges of the remainder.
    pub fn tour(&mut self, edges: &[Edge], watch: &mut Watch) -> Result<Vec<Square>, Stopped> {
        let (choices, mut tour) = (&mut self.choices, Vec::new());
        choices.complete(edges, watch)?;
        choices.graph().read_tour(|vertex| choices.neighbours(vertex), &mut tour, watch)?;
        choices.restart(watch)?;
        Ok(tour)
    }
}
