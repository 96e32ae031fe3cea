//! Tells the [`Search`] as a lazy stream of events.
//!
//! ```
//! # use horse::model::board::Board;
//! # use horse::model::task::Task;
//! # use horse::runtime::watch::Watch;
//! # use horse::taught::event::EventKind;
//! # use horse::taught::search::Method;
//! # use horse::taught::trace::Trace;
//! let (a2, c1) = (8, 2);
//! let task = Task::new(Board::new(8, 8, &[]).unwrap()).with_opening(&[a2])?;
//! let mut events = Trace::new(&task, Method::Classic, &mut Watch::unlimited())?;
//! let choice = events.find(|event| matches!(event.kind, EventKind::Preferred(_))).unwrap();
//! assert_eq!((choice.square, choice.kind), (c1, EventKind::Preferred(3)));
//! # Ok::<(), horse::runtime::watch::Stopped>(())
//! ```

use std::collections::VecDeque;

use super::event::{Event, EventKind};
use super::search::{Method, Search};
use crate::model::task::Task;
use crate::runtime::buffers;
use crate::runtime::watch::{Stopped, Watch};

/// A trace begins with a move for each square of the opening.
pub struct Trace {
    search: Search,
    untold: VecDeque<Event>,
}

impl Trace {
    pub fn new(task: &Task, method: Method, watch: &mut Watch) -> Result<Self, Stopped> {
        let placed = |(length, &square)| Event {
            kind: EventKind::Move,
            square,
            length,
            moves: 0,
            dead_ends: 0,
        };
        let opening = (1..).zip(&task.opening).map(placed);
        let untold = buffers::collected(opening, task.opening.len(), watch)?.into();
        Ok(Self { search: Search::new(task, method, watch)?, untold })
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Runs on unobserved, as [`Search::run`] does. The events in between are lost.
    pub fn skip_to(&mut self, move_limit: u64, watch: &mut Watch) -> Result<(), Stopped> {
        self.untold.clear();
        self.search.run(move_limit, watch).map(drop)
    }
}

impl Iterator for Trace {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.untold.is_empty() {
            self.search.step(&mut self.untold);
        }
        self.untold.pop_front()
    }
}
