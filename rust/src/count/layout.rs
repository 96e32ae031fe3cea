//! Chooses the order of a traversal, and finds the mirror that it can use.

use std::sync::Arc;

use super::error::CountError;
use crate::frontier::{Order, Plan, Strip};
use crate::model::remainder::{Remainder, Vertex};
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

/// Rows are preferred by this factor, as an order's cost knows nothing of the pruning and the
/// halves that go with them.
const PREFERENCE_FOR_ROWS: u64 = 3;

/// A layout is the order in which a count crosses a remainder, with what follows from that order.
pub struct Layout<'a> {
    pub remainder: &'a Arc<Remainder>,
    pub order: Order,
    /// There is a strip only if the order goes by its rows.
    pub strip: Option<Strip<'a>>,
    /// This holds the image of each vertex, if every row is its own mirror image.
    pub mirror: Option<Vec<Vertex>>,
}

impl<'a> Layout<'a> {
    pub fn new(remainder: &'a Arc<Remainder>, watch: &mut Watch) -> Result<Self, CountError> {
        let by_rows = Self::by_rows(remainder, watch)?;
        let by_shape = Order::by_shape(remainder, watch)?;
        let by_shape = by_shape.map(|order| Self { remainder, order, strip: None, mirror: None });
        by_rows.into_iter().chain(by_shape).min_by_key(Self::merit).ok_or(CountError::TooWide)
    }

    /// Gives the better of the layouts by ranks and by files, if either fits the slots.
    pub fn by_rows(
        remainder: &'a Arc<Remainder>,
        watch: &mut Watch,
    ) -> Result<Option<Self>, Stopped> {
        let mut layouts = Vec::new();
        for rows_are_ranks in [true, false] {
            let strip = Strip::new(remainder, rows_are_ranks, watch)?;
            if let Some(order) = Order::by_rows(&strip, watch)? {
                let mirror = strip.mirror_images(watch)?;
                layouts.push(Self { remainder, order, strip: Some(strip), mirror });
            }
        }
        Ok(layouts.into_iter().min_by_key(Self::merit))
    }

    /// The less this is, the better.
    fn merit(&self) -> u64 {
        self.cost() / if self.strip.is_some() { PREFERENCE_FOR_ROWS } else { 1 }
    }

    /// Gives about how many frontiers one traversal of it meets.
    pub fn cost(&self) -> u64 {
        self.order.cost >> u32::from(self.mirror.is_some())
    }

    /// Gives the length of a row, or 0 if the order does not go by rows.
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
