//! Guesses edges, and takes back the guesses that lead to a conflict. It settles nearly every task.

use super::cycle_cover::Cover;
use super::edge_choices::{Choices, Conflict, Soundness, Status};
use super::graph::{Edge, Vertex};
use super::graph_deductions::{Finding, examine};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

/// Above this, guessing edge by edge is slower than merging cycles.
const MAX_QUICK_VERTICES: usize = 200;
const QUICK_BUDGET: u64 = 12;
const FIRST_BUDGET: u64 = 16;

/// A strategy picks the next edge to guess. The search restarts with another when one stalls.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    /// This takes the tightest vertex, with no look at the whole graph. It settles ordinary play in
    /// microseconds.
    Quick,
    /// This takes an edge out of every short cycle of the cover. It finds tours on large boards.
    BreakCycles,
    /// This takes a tight vertex where conflicts have been frequent. It finds short proofs.
    FollowConflicts,
}

pub struct Guessing {
    pub choices: Choices,
    pub cover: Cover,
    random: Random,
    strategy: Strategy,
    /// This attempt may have so many setbacks, and has had `spent` of them.
    budget: u64,
    spent: u64,
    conflicts_at: Vec<u32>,
    planned: Vec<Edge>,
}

impl Guessing {
    /// `choices` must be free of conflict.
    pub fn new(choices: Choices, random: Random, watch: &mut Watch) -> Result<Self, Stopped> {
        let graph = choices.graph();
        let (strategy, budget) = match graph.len() {
            ..=MAX_QUICK_VERTICES => (Strategy::Quick, QUICK_BUDGET),
            _ if graph.is_symmetric() => (Strategy::FollowConflicts, FIRST_BUDGET),
            _ => (Strategy::BreakCycles, FIRST_BUDGET),
        };
        Ok(Self {
            cover: Cover::new(graph, watch)?,
            conflicts_at: buffers::zeroed(graph.len())?,
            choices,
            random,
            strategy,
            budget,
            spent: 0,
            planned: Vec::new(),
        })
    }

    /// Says whether the tour has that edge, once there is one.
    pub fn takes(&self, edge: Edge) -> bool {
        let [one, other] = self.choices.graph().ends(edge);
        self.neighbours(one).contains(&other)
    }

    /// Gives the two neighbours of a vertex in the tour, once there is one.
    #[inline]
    pub fn neighbours(&self, vertex: Vertex) -> [Vertex; 2] {
        match self.choices.unfinished() {
            [] => self.choices.neighbours(vertex),
            _ => self.cover.neighbours(vertex),
        }
    }

    /// Makes one guess, or backs out of a conflict. In the end it says whether there is a tour.
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        if self.choices.unfinished().is_empty() {
            return Ok(Some(true));
        }
        let soundness = if self.strategy == Strategy::Quick {
            let vertex = self.choices.tightest().expect("some vertex is unfinished");
            self.choices.guess(self.tightest_edge(vertex), watch)?
        } else if let Some(edge) = self.planned.pop() {
            self.try_planned(edge, watch)?
        } else {
            match examine(&mut self.choices, &mut self.cover, watch)? {
                Finding::Tour => return Ok(Some(true)),
                Finding::Conflict(conflict) => Err(conflict),
                Finding::Cycles(cycles) => {
                    self.plan(&cycles, watch)?;
                    return Ok(None);
                }
                Finding::Gap(vertex) => self.choices.guess(self.tightest_edge(vertex), watch)?,
            }
        };
        if !self.recover(soundness, watch)? {
            return Ok(Some(false));
        }
        if self.spent > self.budget {
            self.restart(watch)?;
        }
        Ok(None)
    }

    fn try_planned(&mut self, edge: Edge, watch: &mut Watch) -> Result<Soundness, Stopped> {
        if self.choices.status(edge) != Status::Open {
            return Ok(Ok(()));
        }
        let soundness = self.choices.guess(edge, watch)?;
        self.with_cover(soundness, watch)
    }

    fn with_cover(
        &mut self,
        soundness: Soundness,
        watch: &mut Watch,
    ) -> Result<Soundness, Stopped> {
        if soundness.is_err() || self.strategy == Strategy::Quick {
            return Ok(soundness);
        }
        self.cover.repair(&mut self.choices, watch)
    }

    /// Retracts guesses until the choices stand. Returns false if they never do.
    fn recover(&mut self, mut soundness: Soundness, watch: &mut Watch) -> Result<bool, Stopped> {
        let mut retracted = 0;
        while let Err(Conflict(vertices)) = soundness {
            for vertex in vertices {
                self.conflicts_at[vertex as usize] =
                    self.conflicts_at[vertex as usize].saturating_add(1);
            }
            let Some(flipped) = self.choices.retract(watch)? else { return Ok(false) };
            soundness = self.with_cover(flipped, watch)?;
            retracted += 1;
        }
        // On a large board some of the many planned edges are bound to fail. That is no setback.
        let only_a_planned_edge_failed = retracted == 1 && !self.planned.is_empty();
        if retracted > 0 && !only_a_planned_edge_failed {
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
            for &vertex in cycles.first().into_iter().flatten() {
                self.conflicts_at[vertex as usize] = self.conflicts_at[vertex as usize].max(1);
            }
            let vertex = self.most_troubled(watch)?;
            self.planned.push(self.tightest_edge(vertex));
            self.spent += 1;
        }
        Ok(())
    }

    /// Gives an open edge that leaves `cycle`, looking from a random place on it.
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

    /// Applies Warnsdorff's rule to the open edges of `vertex`.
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
            // Merging the cover's cycles pays no heed to symmetry.
            _ if self.choices.graph().is_symmetric() => {
                (Strategy::FollowConflicts, self.budget + self.budget / 4)
            }
            Strategy::Quick => (Strategy::BreakCycles, FIRST_BUDGET),
            Strategy::BreakCycles => (Strategy::FollowConflicts, self.budget),
            Strategy::FollowConflicts => (Strategy::BreakCycles, self.budget + self.budget / 4),
        };
        Ok(())
    }
}
