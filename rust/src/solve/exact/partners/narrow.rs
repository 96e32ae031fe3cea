//! Traverses a narrow board, keeping for each frontier one way in which it came about.
//!
//! Along a stretch without holes the same layers of frontiers come round again, and a step that was
//! once applied to a layer is never worked out twice. So length costs almost nothing.

use std::collections::HashMap;
use std::sync::Arc;

use crate::frontier::{Frontier, Order, Plan, PlannedStep, Step, Taken};
use crate::model::remainder::{Edge, Remainder, Vertex};
use crate::runtime::buffers::{self, Grow};
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::exact::scheduler::{Partner, PartnerReport};

/// A larger layer would make a step too long for the trainer.
const MAX_LAYER: usize = 50_000;
/// All the layers together may hold this many frontiers, which take about 250 MB.
const MAX_FRONTIERS: usize = 10_000_000;
const WORK_PER_FRONTIER: usize = 4;

/// The frontiers of such a layer are in ascending order.
type SortedLayer = Arc<[Frontier]>;

/// A transition is what a step makes of a layer.
struct Transition {
    layer: usize,
    /// Each frontier of that layer has here the place of one in the layer before, and the way from
    /// it.
    origins: Vec<(u32, Taken)>,
}

/// This is what is kept of a step, to trace the tour back through it.
struct PastStep {
    transition: usize,
    vertex: Vertex,
    /// This has a bit for each link that the vertex could take.
    links: u32,
}

/// This is the partner for boards whose frontier stays small.
pub struct NarrowSearch {
    remainder: Arc<Remainder>,
    plan: Option<Plan>,
    layers: Vec<SortedLayer>,
    number_of_layer: HashMap<SortedLayer, usize>,
    transitions: Vec<Transition>,
    number_of_transition: HashMap<(usize, Step), usize>,
    steps: Vec<PastStep>,
    frontiers: usize,
}

impl NarrowSearch {
    pub fn new(remainder: Arc<Remainder>) -> Self {
        Self {
            remainder,
            plan: None,
            layers: Vec::new(),
            number_of_layer: HashMap::new(),
            transitions: Vec::new(),
            number_of_transition: HashMap::new(),
            steps: Vec::new(),
            frontiers: 0,
        }
    }

    fn latest_layer(&self) -> usize {
        self.steps.last().map_or(0, |step| self.transitions[step.transition].layer)
    }

    fn number(&mut self, layer: SortedLayer) -> usize {
        *self.number_of_layer.entry(layer).or_insert_with_key(|layer| {
            self.layers.push(layer.clone());
            self.layers.len() - 1
        })
    }

    fn take_step(
        &mut self,
        PlannedStep { vertex, links, step }: PlannedStep,
        watch: &mut Watch,
    ) -> Result<(), Stopped> {
        let key = (self.latest_layer(), step);
        let transition = match self.number_of_transition.get(&key) {
            Some(&transition) => transition,
            None => {
                let transition = self.apply(&key.1, key.0, watch)?;
                self.transitions.try_push(transition)?;
                *self.number_of_transition.entry(key).or_insert(self.transitions.len() - 1)
            }
        };
        self.steps.try_push(PastStep { transition, vertex, links })
    }

    fn apply(
        &mut self,
        step: &Step,
        layer: usize,
        watch: &mut Watch,
    ) -> Result<Transition, Stopped> {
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
        Ok(Transition {
            origins: successors.iter().map(|&(_, origin, taken)| (origin, taken)).collect(),
            layer: self.number(successors.iter().map(|&(successor, ..)| successor).collect()),
        })
    }

    /// Follows the origins back from the empty frontier, which is the first of the last layer.
    fn trace_back(&self) -> Result<Vec<Edge>, Stopped> {
        let (mut edges, mut place) = (Vec::new(), 0);
        for &PastStep { transition, vertex, links } in self.steps.iter().rev() {
            let (origin, taken) = self.transitions[transition].origins[place];
            edges.try_extend(taken.links(&self.remainder, vertex, links).map(|link| link.edge))?;
            place = origin as usize;
        }
        Ok(edges)
    }
}

impl Partner for NarrowSearch {
    fn step(&mut self, watch: &mut Watch) -> Result<PartnerReport, Stopped> {
        let Some(plan) = &mut self.plan else {
            let Some(order) = Order::narrowest(&self.remainder, watch)? else {
                return Ok(PartnerReport::GaveUp);
            };
            let plan = Plan::new(self.remainder.clone(), order.vertices, None)?;
            self.number(Arc::new([plan.first_frontier]));
            self.plan = Some(plan);
            return Ok(PartnerReport::Working);
        };
        match plan.next_step(watch)? {
            Some(step) => self.take_step(step, watch)?,
            None if self.layers[self.latest_layer()].first() == Some(&Frontier::EMPTY) => {
                return self.trace_back().map(PartnerReport::Tour);
            }
            None => return Ok(PartnerReport::NoTour),
        }
        Ok(match self.layers[self.latest_layer()].len() {
            0 => PartnerReport::NoTour,
            size if size > MAX_LAYER || self.frontiers > MAX_FRONTIERS => PartnerReport::GaveUp,
            _ => PartnerReport::Working,
        })
    }
}
