//! Lists every tour of a task without clues, one at a time, in constant memory.

use super::case::kinds;
use super::cycle_cover::Cover;
use super::edge_choices::{Choices, Soundness};
use super::endgame::{self, Endgame};
use super::graph::{Edge, Vertex};
use super::graph_deductions::{Finding, examine};
use super::guessing::Guessing;
use super::scheduler::Scheduler;
use super::solver::scheduler_for;
use crate::model::board::Square;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::reasons;

/// After this many conflicts in a row, it pays to look at the whole graph before each guess.
const PATIENCE: u32 = 100;

/// A closed task gives each cycle once, in one direction; an open one gives move sequences.
pub struct ExactListing {
    /// Each kind of tour that has more to give has a tree.
    trees: Vec<GuessTree>,
    tour: Vec<Square>,
    /// This says whether a tour and its reverse both answer the task.
    reversible: bool,
    /// This says whether `tour` is still to be handed out, backwards.
    reverse_is_next: bool,
}

impl ExactListing {
    /// The board must be within [`super::MAX_SQUARES`].
    pub fn new(task: &Task, seed: Option<u64>, watch: &mut Watch) -> Result<Self, Stopped> {
        let reversible = task.is_reversible();
        let mut listing =
            Self { trees: Vec::new(), tour: Vec::new(), reversible, reverse_is_next: false };
        if reasons::at_a_glance(task).is_some() {
            return Ok(listing);
        }
        if task.board.tour_length() == 1 {
            listing.tour.extend(task.board.squares());
            listing.reverse_is_next = true;
            return Ok(listing);
        }
        for required in kinds(task) {
            if let Ok(scheduler) = scheduler_for(task, &required, seed, watch)? {
                listing.trees.extend(GuessTree::new(scheduler, watch)?);
            }
        }
        Ok(listing)
    }

    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<&[Square]>, Stopped> {
        if std::mem::take(&mut self.reverse_is_next) {
            self.tour.reverse();
            return Ok(Some(&self.tour));
        }
        let Some(tree) = self.trees.last_mut() else { return Ok(None) };
        if !tree.reach_next_tour(watch)? {
            self.trees.pop();
            return self.next_tour(watch);
        }
        tree.choices.graph().read_tour(
            |vertex| tree.choices.neighbours(vertex),
            &mut self.tour,
            watch,
        )?;
        self.reverse_is_next = self.reversible;
        Ok(Some(&self.tour))
    }
}

/// This goes through the whole tree of guesses, with no restarts.
struct GuessTree {
    choices: Choices,
    cover: Cover,
    endgame: Endgame,
    /// The endgame takes over when no more than this many vertices are unfinished.
    endgame_from: usize,
    /// This says whether the cover is a tour that agrees with the choices, so that following it
    /// can't fail.
    guided: bool,
    must_retract: bool,
}

impl GuessTree {
    /// Lets the solver find the first tour, since restarts make it the surer way.
    fn new(mut scheduler: Scheduler, watch: &mut Watch) -> Result<Option<Self>, Stopped> {
        if !scheduler.run(watch)? {
            return Ok(None);
        }
        let Guessing { mut choices, mut cover, .. } = scheduler.guessing;
        cover.repair(&mut choices, watch)?.expect("a tour is a cover");
        choices.restart(watch)?;
        Ok(Some(Self {
            // The endgame knows nothing of symmetry.
            endgame_from: if choices.graph().is_symmetric() { 0 } else { endgame::MAX_VERTICES },
            choices,
            cover,
            endgame: Endgame::default(),
            guided: true,
            must_retract: false,
        }))
    }

    #[inline]
    fn reach_next_tour(&mut self, watch: &mut Watch) -> Result<bool, Stopped> {
        let mut conflicts = 0u32;
        while !self.endgame.next_finish(&mut self.choices) {
            conflicts = conflicts.saturating_add(u32::from(self.must_retract));
            let soundness = if self.must_retract {
                self.guided = false;
                let Some(soundness) = self.choices.retract(watch)? else { return Ok(false) };
                soundness
            } else if self.choices.unfinished().len() <= self.endgame_from {
                watch.tick(endgame::MAX_VERTICES)?;
                self.endgame.begin(&self.choices);
                self.must_retract = true;
                continue;
            } else {
                self.descend(conflicts > PATIENCE, watch)?
            };
            self.must_retract = soundness.is_err();
        }
        Ok(true)
    }

    fn descend(&mut self, carefully: bool, watch: &mut Watch) -> Result<Soundness, Stopped> {
        if carefully && !self.guided {
            match examine(&mut self.choices, &mut self.cover, watch)? {
                Finding::Tour => self.guided = true,
                Finding::Conflict(conflict) => return Ok(Err(conflict)),
                Finding::Cycles(_) | Finding::Gap(_) => {}
            }
        }
        match self.choices.tightest() {
            Some(vertex) => self.choices.guess(self.edge_to_try(vertex), watch),
            None => Ok(Ok(())),
        }
    }

    fn edge_to_try(&self, vertex: Vertex) -> Edge {
        let mut links = self.choices.open_links(vertex);
        let link = links.find(|link| !self.guided || self.cover.has(vertex, link.edge));
        link.expect("an unfinished vertex has open edges, one of them in the cover").edge
    }
}
