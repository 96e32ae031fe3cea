//! The exact solver: it decides which edges belong to the tour, anywhere on the board, instead of
//! growing one path. It finds a tour or proves that there is none.
//!
//! Its budgets count steps, never time, so a task has the same answer on every machine.
//!
//! ```
//! # use horse::{board::Board, task::Task, watch::Watch, exact::find_tour};
//! let task = Task::new(Board::new(6, 6, &[]).unwrap());
//! let (c3, e4) = (14, 22);
//! let tour = find_tour(&task, &[[c3, e4]], None, &mut Watch::unlimited())?.unwrap();
//! assert!(tour.windows(2).any(|step| step == [c3, e4] || step == [e4, c3]));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod cycle_cover;
mod edge_choices;
mod endgame;
mod forced_chain;
mod graph;
mod graph_deductions;
mod listing;

pub use forced_chain::forced_chain;
pub use listing::Listing;

use crate::board::Square;
use crate::buffers::{self, Grow};
use crate::random::Random;
use crate::reason::{self, Reason};
use crate::task::Task;
use crate::watch::{Stopped, Watch};
use cycle_cover::Cover;
use edge_choices::{Choices, Conflict, Status, Verdict};
use graph::{Edge, Graph, Vertex};

/// The graph takes about 200 bytes a square.
pub const MAX_SQUARES: usize = 10_000_000;

/// Above this, guessing edge by edge is slower than merging cycles.
const MAX_QUICK_VERTICES: usize = 200;
const QUICK_BUDGET: u64 = 12;
const FIRST_BUDGET: u64 = 16;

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
    match Exact::new(task, required, seed, watch)? {
        Ok(mut exact) => Ok(exact.run(watch)?.ok()),
        Err(_) => Ok(None),
    }
}

/// How the next edge to guess is picked. The search restarts with another when one stalls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    /// The tightest vertex, with no look at the whole graph. Settles ordinary play in microseconds.
    Quick,
    /// An edge out of every short cycle of the cover. Finds tours on large boards.
    BreakCycles,
    /// A tight vertex where conflicts have been frequent. Finds short proofs.
    FollowConflicts,
}

pub struct Exact {
    choices: Choices,
    cover: Cover,
    random: Random,
    strategy: Strategy,
    /// How many setbacks this attempt may have, and how many it has had.
    budget: u64,
    spent: u64,
    conflicts_at: Vec<u32>,
    planned: Vec<Edge>,
}

/// What a look at the whole graph shows.
enum Finding {
    /// The cover is one cycle.
    Tour,
    Conflict(Conflict),
    /// The cover's cycles, but for the longest.
    Cycles(Vec<Vec<Vertex>>),
}

impl Exact {
    /// The task must have two squares or more and be sound by [`reason::at_a_glance`].
    pub fn new(
        task: &Task,
        required: &[[Square; 2]],
        seed: Option<u64>,
        watch: &mut Watch,
    ) -> Result<Result<Self, Reason>, Stopped> {
        let mut random = Random::new(seed.unwrap_or(0));
        let mut graph = Graph::new(task, required, watch)?;
        if seed.is_some() {
            graph.shuffle(&mut random, watch)?;
        }
        let (choices, verdict) = Choices::new(graph, watch)?;
        let graph = choices.graph();
        if let Err(Conflict(vertices)) = verdict {
            let square = vertices.into_iter().find_map(|vertex| graph.square(vertex));
            let clash = |square| Reason::ForcedMoves { square, moves: None };
            return Ok(Err(square.map_or(Reason::Exhausted, clash)));
        }
        let (strategy, budget) = match graph.len() {
            ..=MAX_QUICK_VERTICES => (Strategy::Quick, QUICK_BUDGET),
            _ => (Strategy::BreakCycles, FIRST_BUDGET),
        };
        Ok(Ok(Self {
            cover: Cover::new(graph, watch)?,
            conflicts_at: buffers::zeroed(graph.len())?,
            choices,
            random,
            strategy,
            budget,
            spent: 0,
            planned: Vec::new(),
        }))
    }

    pub fn run(&mut self, watch: &mut Watch) -> Result<Answer, Stopped> {
        loop {
            if let Some(answer) = self.step(watch)? {
                return Ok(answer);
            }
        }
    }

    /// Makes one guess, or backs out of a conflict. Not to be called again after an answer.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<Answer>, Stopped> {
        let mut tour = Vec::new();
        if self.choices.unfinished().is_empty() {
            self.choices.graph().read_tour(
                |vertex| self.choices.neighbours(vertex),
                &mut tour,
                watch,
            )?;
            return Ok(Some(Ok(tour)));
        }
        let verdict = if self.strategy == Strategy::Quick {
            let vertex = self.choices.tightest().expect("some vertex is unfinished");
            self.choices.guess(self.tightest_edge(vertex), watch)?
        } else if let Some(edge) = self.planned.pop() {
            self.try_planned(edge, watch)?
        } else {
            match examine(&mut self.choices, &mut self.cover, watch)? {
                Finding::Tour => {
                    self.choices.graph().read_tour(
                        |vertex| self.cover.neighbours(vertex),
                        &mut tour,
                        watch,
                    )?;
                    return Ok(Some(Ok(tour)));
                }
                Finding::Conflict(conflict) => Err(conflict),
                Finding::Cycles(cycles) => {
                    self.plan(&cycles, watch)?;
                    return Ok(None);
                }
            }
        };
        if !self.recover(verdict, watch)? {
            return Ok(Some(Err(Reason::Exhausted)));
        }
        if self.spent > self.budget {
            self.restart(watch)?;
        }
        Ok(None)
    }

    fn try_planned(&mut self, edge: Edge, watch: &mut Watch) -> Result<Verdict, Stopped> {
        if self.choices.status(edge) != Status::Open {
            return Ok(Ok(()));
        }
        let verdict = self.choices.guess(edge, watch)?;
        self.with_cover(verdict, watch)
    }

    fn with_cover(&mut self, verdict: Verdict, watch: &mut Watch) -> Result<Verdict, Stopped> {
        if verdict.is_err() || self.strategy == Strategy::Quick {
            return Ok(verdict);
        }
        self.cover.repair(&mut self.choices, watch)
    }

    /// Retracts guesses until the choices stand. Returns false if they never do.
    fn recover(&mut self, mut verdict: Verdict, watch: &mut Watch) -> Result<bool, Stopped> {
        let mut retracted = 0;
        while let Err(Conflict(vertices)) = verdict {
            for vertex in vertices {
                self.conflicts_at[vertex as usize] =
                    self.conflicts_at[vertex as usize].saturating_add(1);
            }
            let Some(flipped) = self.choices.retract(watch)? else { return Ok(false) };
            verdict = self.with_cover(flipped, watch)?;
            retracted += 1;
        }
        // On a large board some of the many planned edges are bound to fail. That is no setback.
        if retracted > 1 || (retracted == 1 && self.planned.is_empty()) {
            self.planned.clear();
            self.spent += 1;
        }
        Ok(true)
    }

    fn plan(&mut self, cycles: &[Vec<Vertex>], watch: &mut Watch) -> Result<(), Stopped> {
        if self.strategy == Strategy::BreakCycles {
            for cycle in cycles.iter().rev() {
                watch.tick(cycle.len())?;
                let exit = self.exit_from(cycle);
                self.planned.try_extend(exit)?;
            }
        } else {
            for &vertex in &cycles[0] {
                self.conflicts_at[vertex as usize] = self.conflicts_at[vertex as usize].max(1);
            }
            let vertex = self.most_troubled(watch)?;
            self.planned.push(self.tightest_edge(vertex));
            self.spent += 1;
        }
        Ok(())
    }

    /// An open edge that leaves `cycle`, looked for from a random place on it.
    fn exit_from(&mut self, cycle: &[Vertex]) -> Option<Edge> {
        let (before, after) = cycle.split_at(self.random.below(cycle.len()));
        after.iter().chain(before).find_map(|&vertex| {
            let mut links = self.choices.open_links(vertex);
            links.find(|link| !self.cover.same_cycle(vertex, link.to)).map(|link| link.edge)
        })
    }

    fn most_troubled(&mut self, watch: &mut Watch) -> Result<Vertex, Stopped> {
        let mut worst = (0, 0, 0);
        for &vertex in self.choices.unfinished() {
            watch.tick(1)?;
            let freedom = u64::from(self.choices.freedom(vertex) - Choices::LEAST_FREEDOM + 2);
            let trouble = (u64::from(self.conflicts_at[vertex as usize]) + 1) << 16;
            worst = worst.max((trouble / freedom, self.random.bits(), vertex));
        }
        Ok(worst.2)
    }

    /// Warnsdorff's rule, for edges.
    fn tightest_edge(&self, vertex: Vertex) -> Edge {
        let links = self.choices.open_links(vertex);
        let link = links.min_by_key(|link| self.choices.freedom(link.to));
        link.expect("an unfinished vertex has open edges").edge
    }

    fn restart(&mut self, watch: &mut Watch) -> Result<(), Stopped> {
        self.choices.restart(watch)?;
        self.planned.clear();
        self.spent = 0;
        (self.strategy, self.budget) = match self.strategy {
            Strategy::Quick => (Strategy::BreakCycles, FIRST_BUDGET),
            Strategy::BreakCycles => (Strategy::FollowConflicts, self.budget),
            Strategy::FollowConflicts => (Strategy::BreakCycles, self.budget + self.budget / 4),
        };
        Ok(())
    }
}

/// Mends and merges the cover, and draws every conclusion that the whole graph allows.
fn examine(
    choices: &mut Choices,
    cover: &mut Cover,
    watch: &mut Watch,
) -> Result<Finding, Stopped> {
    loop {
        if let Err(conflict) = cover.repair(choices, watch)? {
            return Ok(Finding::Conflict(conflict));
        }
        let cycles = cover.merge(choices, watch)?;
        if cycles.is_empty() {
            return Ok(Finding::Tour);
        }
        let fixed = graph_deductions::fixed_edges(choices, cover, watch)?;
        if fixed.is_empty() {
            return Ok(match graph_deductions::holds_together(choices, watch)? {
                Ok(()) => Finding::Cycles(cycles),
                Err(conflict) => Finding::Conflict(conflict),
            });
        }
        for (edge, status) in fixed {
            if let Err(conflict) = choices.settle(edge, status, watch)? {
                return Ok(Finding::Conflict(conflict));
            }
        }
    }
}
