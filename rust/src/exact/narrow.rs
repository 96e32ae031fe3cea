//! Sweeps a narrow board, keeping for each frontier one way in which it came about.
//!
//! Along a stretch without holes the same layers of frontiers come round again, and a step that was
//! once applied to a layer is never worked out twice. So length costs almost nothing.

use std::collections::HashMap;
use std::sync::Arc;

use super::team::{Partner, Report};
use crate::buffers::{self, Grow};
use crate::frontier::{Frontier, Order, Plan, Step, Taken, Turn};
use crate::remainder::{Edge, Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// A larger layer would make a step too long for the trainer.
const MAX_LAYER: usize = 50_000;
/// Of all the layers together, which then take about 250 MB.
const MAX_FRONTIERS: usize = 10_000_000;
const WORK_PER_FRONTIER: usize = 4;

/// In ascending order.
type Layer = Arc<[Frontier]>;

/// What a step makes of a layer.
struct Outcome {
    layer: usize,
    /// For each frontier of that layer: the place of one in the layer before, and the way from it.
    origins: Vec<(u32, Taken)>,
}

#[derive(Default)]
pub struct Narrow {
    remainder: Arc<Remainder>,
    plan: Option<Plan>,
    layers: Vec<Layer>,
    number_of_layer: HashMap<Layer, usize>,
    outcomes: Vec<Outcome>,
    number_of_outcome: HashMap<(usize, Step), usize>,
    /// The outcome of each turn so far, with its vertex and a bit for each link that it could take.
    turns: Vec<(usize, Vertex, u16)>,
    frontiers: usize,
}

impl Narrow {
    pub fn new(remainder: Arc<Remainder>) -> Self {
        Self { remainder, ..Self::default() }
    }

    fn latest_layer(&self) -> usize {
        self.turns.last().map_or(0, |&(outcome, ..)| self.outcomes[outcome].layer)
    }

    fn number(&mut self, layer: Layer) -> usize {
        *self.number_of_layer.entry(layer).or_insert_with_key(|layer| {
            self.layers.push(layer.clone());
            self.layers.len() - 1
        })
    }

    fn take_turn(&mut self, turn: Turn, watch: &mut Watch) -> Result<(), Stopped> {
        let key = (self.latest_layer(), turn.step);
        let outcome = match self.number_of_outcome.get(&key) {
            Some(&outcome) => outcome,
            None => {
                let outcome = self.apply(&key.1, key.0, watch)?;
                self.outcomes.try_push(outcome)?;
                *self.number_of_outcome.entry(key).or_insert(self.outcomes.len() - 1)
            }
        };
        self.turns.try_push((outcome, turn.vertex, turn.links))
    }

    fn apply(&mut self, step: &Step, layer: usize, watch: &mut Watch) -> Result<Outcome, Stopped> {
        let mut successors = Vec::new();
        for (origin, &frontier) in (0..).zip(self.layers[layer].iter()) {
            successors.make_room(Step::MAX_SUCCESSORS)?;
            step.expand(frontier, |successor, taken| successors.push((successor, origin, taken)));
        }
        watch.tick(WORK_PER_FRONTIER * (self.layers[layer].len() + successors.len()))?;
        buffers::expect_to_use(2 * size_of_val(&successors[..]))?;
        // A stable sort, so that the way that is kept is the same with every compiler.
        successors.sort_by_key(|&(successor, ..)| successor);
        successors.dedup_by_key(|&mut (successor, ..)| successor);
        self.frontiers += successors.len();
        Ok(Outcome {
            origins: successors.iter().map(|&(_, origin, taken)| (origin, taken)).collect(),
            layer: self.number(successors.iter().map(|&(successor, ..)| successor).collect()),
        })
    }

    /// From the empty frontier, which is the first of the last layer.
    fn trace_back(&self) -> Result<Vec<Edge>, Stopped> {
        let (mut edges, mut place) = (Vec::new(), 0);
        for &(outcome, vertex, links) in self.turns.iter().rev() {
            let (origin, taken) = self.outcomes[outcome].origins[place];
            edges.try_extend(taken.links(&self.remainder, vertex, links).map(|link| link.edge))?;
            place = origin as usize;
        }
        Ok(edges)
    }
}

impl Partner for Narrow {
    fn step(&mut self, watch: &mut Watch) -> Result<Report, Stopped> {
        let Some(plan) = &mut self.plan else {
            let Some(order) = Order::narrowest(&self.remainder, watch)? else {
                return Ok(Report::GaveUp);
            };
            let plan = Plan::new(self.remainder.clone(), order.vertices, None)?;
            self.number(Arc::new([plan.opening]));
            self.plan = Some(plan);
            return Ok(Report::Working);
        };
        match plan.next_turn(watch)? {
            Some(turn) => self.take_turn(turn, watch)?,
            None if self.layers[self.latest_layer()].first() == Some(&Frontier::EMPTY) => {
                return self.trace_back().map(Report::Tour);
            }
            None => return Ok(Report::NoTour),
        }
        Ok(match self.layers[self.latest_layer()].len() {
            0 => Report::NoTour,
            size if size > MAX_LAYER || self.frontiers > MAX_FRONTIERS => Report::GaveUp,
            _ => Report::Working,
        })
    }
}
