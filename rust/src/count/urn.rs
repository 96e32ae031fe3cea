//! Draws the cycles of a remainder, each exactly as often as any other.
//!
//! It keeps every layer of a sweep. Going back from the finished tour, it picks each earlier
//! frontier in proportion to the number of partial tours that have it.

use std::sync::Arc;

use num_bigint::BigUint;

use super::CountError;
use super::layer::count_of;
use super::layout::Layout;
use super::sweep::Sweeper;
use crate::frontier::{Frontier, Turn};
use crate::random::Random;
use crate::remainder::{Edge, Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// The words of all the layers together: 400 MB, and about a second's work. It is the same on
/// every machine, so a seed gives the same tour on all. A layout that costs far more is not tried.
const BUDGET: usize = 50_000_000;
const MAX_COST: u64 = 6_000_000;

pub struct Urn {
    remainder: Arc<Remainder>,
    mirror: Option<Vec<Vertex>>,
    turns: Vec<Turn>,
    sweeper: Sweeper,
    pub cycles: BigUint,
}

impl Urn {
    /// `None` if the remainder is not that quick to count.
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
            return Err(CountError::Time);
        }
        let (mut plan, mut sweeper) = (layout.whole_plan()?, Sweeper::new(threads, usize::MAX));
        let (mut turns, mut budget) = (Vec::new(), BUDGET);
        sweeper.history = Some(Vec::new());
        sweeper.begin(plan.opening)?;
        while let Some(turn) = plan.next_turn(watch)? {
            budget = budget.checked_sub(sweeper.layer.words()).ok_or(CountError::Time)?;
            sweeper.advance(&turn.step, |_| watch.check())?;
            turns.push(turn);
        }
        let (remainder, cycles) = (remainder.clone(), sweeper.layer.cycles());
        Ok(Self { remainder, mirror: layout.mirror, turns, sweeper, cycles })
    }

    /// The edges of a cycle. There must be one.
    pub fn draw(&self, random: &mut Random, watch: &mut Watch) -> Result<Vec<Edge>, Stopped> {
        // Where a frontier stood for its mirror image, all the moves before it are mirrored.
        let mut is_mirrored = random.below(2) == 0;
        let (mut edges, mut later) = (Vec::new(), Frontier::EMPTY);
        let history = self.sweeper.history.as_ref().expect("the layers are kept");
        for (Turn { vertex, links, step }, (chunks, limbs)) in self.turns.iter().zip(history).rev()
        {
            let (could_lead_there, mut ways) = (step.sieve(later), Vec::new());
            for chunk in chunks {
                watch.tick(chunk.len() / 8)?;
                for record in chunk.chunks_exact(Frontier::WORDS + limbs) {
                    let earlier = Frontier::from_words(record);
                    if could_lead_there(earlier) {
                        step.expand(earlier, |successor, taken| {
                            if step.standing_for(successor) == later {
                                ways.push(((earlier, taken, successor != later), count_of(record)));
                            }
                        });
                    }
                }
            }
            // The threads leave the records in any order.
            ways.sort_unstable();
            let (earlier, taken, was_mirrored) =
                ways[random.weighted(ways.iter().map(|way| &way.1))].0;
            (later, is_mirrored) = (earlier, is_mirrored ^ was_mirrored);
            edges.extend(taken.links(&self.remainder, *vertex, *links).map(|link| {
                let Some(images) = self.mirror.as_ref().filter(|_| is_mirrored) else {
                    return link.edge;
                };
                let [from, to] = [*vertex, link.to].map(|end| images[end as usize]);
                self.remainder.edge_between(from, to).expect("the mirror keeps the links")
            }));
        }
        Ok(edges)
    }
}
