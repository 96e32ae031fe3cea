//! Draws the cycles of a remainder, each exactly as often as any other.
//!
//! It keeps every layer of a traversal. Going back from the finished tour, it picks each earlier
//! frontier in proportion to the number of partial tours that have it.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::count::error::CountError;
use crate::count::layers::layer::count_of;
use crate::count::layers::traverser::{KeptLayer, Traverser};
use crate::count::layout::Layout;
use crate::frontier::{Frontier, PlannedStep, Step, Taken};
use crate::model::remainder::{Edge, Remainder, Vertex};
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

/// All the layers together may have this many words, which is 400 MB and about a second's work. It
/// is the same on every machine, so a seed gives the same tour on all.
const BUDGET: usize = 50_000_000;
/// A layout that costs more than this is not even tried.
const MAX_COST: u64 = 6_000_000;

/// This is one way in which a frontier came about.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Origin {
    earlier: Frontier,
    taken: Taken,
    /// This says whether the step made the frontier's mirror image, for which the frontier stands.
    was_mirrored: bool,
    partial_tours: BigUint,
}

pub struct UniformSampler {
    remainder: Arc<Remainder>,
    mirror: Option<Vec<Vertex>>,
    steps: Vec<PlannedStep>,
    traverser: Traverser,
    pub cycles: BigUint,
}

impl UniformSampler {
    /// Gives `None` if the remainder is not quick enough to count.
    pub fn new(
        remainder: &Arc<Remainder>,
        threads: usize,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Stopped> {
        match Self::fill(remainder, threads, watch) {
            Err(CountError::Stopped(stop)) => Err(stop),
            filled => Ok(filled.ok()),
        }
    }

    fn fill(
        remainder: &Arc<Remainder>,
        threads: usize,
        watch: &mut Watch,
    ) -> Result<Self, CountError> {
        let layout = Layout::new(remainder, watch)?;
        if layout.cost() > MAX_COST {
            return Err(CountError::OverBudget);
        }
        let (mut plan, mut traverser) = (layout.whole_plan()?, Traverser::new(threads, usize::MAX));
        let (mut steps, mut budget) = (Vec::new(), BUDGET);
        traverser.history = Some(Vec::new());
        traverser.begin(plan.first_frontier)?;
        while let Some(planned) = plan.next_step(watch)? {
            budget = budget.checked_sub(traverser.layer.words()).ok_or(CountError::OverBudget)?;
            traverser.advance(&planned.step, |_| watch.check())?;
            steps.push(planned);
        }
        let (remainder, cycles) = (remainder.clone(), traverser.layer.cycles());
        Ok(Self { remainder, mirror: layout.mirror, steps, traverser, cycles })
    }

    /// Gives the edges of a random cycle. There must be one.
    pub fn draw(&self, random: &mut Random, watch: &mut Watch) -> Result<Vec<Edge>, Stopped> {
        // Where a frontier stood for its mirror image, all the moves before it are mirrored.
        let mut is_mirrored = random.below(2) == 0;
        let (mut edges, mut later) = (Vec::new(), Frontier::EMPTY);
        let history = self.traverser.history.as_ref().expect("the layers are kept");
        for (PlannedStep { vertex, links, step }, layer) in self.steps.iter().zip(history).rev() {
            let origins = origins(later, step, layer, watch)?;
            let origin = &origins[random.weighted(origins.iter().map(|it| &it.partial_tours))];
            later = origin.earlier;
            is_mirrored ^= origin.was_mirrored;
            let taken = origin.taken.links(&self.remainder, *vertex, *links);
            edges.extend(taken.map(|link| {
                match &self.mirror {
                    Some(images) if is_mirrored => self
                        .remainder
                        .edge_image(*vertex, link.edge, images)
                        .expect("the mirror keeps the links"),
                    _ => link.edge,
                }
            }));
        }
        Ok(edges)
    }
}

/// Gives every way in which `step` makes the frontier `later` from one of `layer`.
fn origins(
    later: Frontier,
    step: &Step,
    layer: &KeptLayer,
    watch: &mut Watch,
) -> Result<Vec<Origin>, Stopped> {
    let (could_lead_there, mut origins) = (step.could_lead_to(later), Vec::new());
    for chunk in &layer.chunks {
        watch.tick(chunk.len() / 8)?;
        for record in chunk.chunks_exact(Frontier::WORDS + layer.limbs) {
            let earlier = Frontier::from_words(record);
            if !could_lead_there(earlier) {
                continue;
            }
            step.expand(earlier, |successor, taken| {
                if step.standing_for(successor) == later {
                    let (was_mirrored, partial_tours) = (successor != later, count_of(record));
                    origins.push(Origin { earlier, taken, was_mirrored, partial_tours });
                }
            });
        }
    }
    // The threads leave the records in any order, and a seed must always give the same tour.
    origins.sort_unstable();
    Ok(origins)
}
