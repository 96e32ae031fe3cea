//! Chooses the order of a sweep, and finds the mirror that it can use.

use std::sync::Arc;

use super::CountError;
use crate::buffers;
use crate::frontier::{Motion, Order, Plan, Strip};
use crate::remainder::{Remainder, Vertex};
use crate::watch::{Stopped, Watch};

/// The cost of an order knows nothing of the pruning and the halves that go with rows.
const PREFERENCE_FOR_ROWS: u64 = 3;

pub struct Layout<'a> {
    pub remainder: &'a Arc<Remainder>,
    pub order: Order,
    /// If the order goes by its rows.
    pub strip: Option<Strip<'a>>,
    /// The image of each vertex, if every row is its own.
    pub mirror: Option<Vec<Vertex>>,
}

impl<'a> Layout<'a> {
    pub fn new(remainder: &'a Arc<Remainder>, watch: &mut Watch) -> Result<Self, CountError> {
        let mut layouts = Vec::new();
        for rows_are_ranks in [true, false] {
            let strip = Strip::new(remainder, rows_are_ranks, watch)?;
            if let Some(order) = Order::by_rows(&strip, watch)? {
                let mirror = strip.images(Motion::MIRROR, watch)?;
                layouts.push(Self { remainder, order, strip: Some(strip), mirror });
            }
        }
        let by_shape = Order::by_shape(remainder, watch)?;
        layouts.extend(by_shape.map(|order| Self { remainder, order, strip: None, mirror: None }));
        let merit =
            |it: &Self| it.cost() / if it.strip.is_some() { PREFERENCE_FOR_ROWS } else { 1 };
        layouts.into_iter().min_by_key(merit).ok_or(CountError::TooWide)
    }

    /// About how many frontiers one sweep of it meets.
    pub fn cost(&self) -> u64 {
        self.order.cost >> u32::from(self.mirror.is_some())
    }

    /// 0 if the order does not go by rows.
    pub fn columns(&self) -> u32 {
        self.strip.as_ref().map_or(0, |strip| strip.columns)
    }

    pub fn plan(&self, order: &[Vertex]) -> Result<Plan, Stopped> {
        let mirror = self.mirror.as_deref().map(buffers::copied).transpose()?;
        Plan::new(self.remainder.clone(), buffers::copied(order)?, mirror)
    }

    pub fn whole_plan(&self) -> Result<Plan, Stopped> {
        self.plan(&self.order.vertices)
    }
}
