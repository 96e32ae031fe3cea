//! Shares the work between guessing and the partners that join it when it stalls. Whoever has
//! worked least goes next.

use std::sync::Arc;

use super::case::Case;
use super::edge_choices::Choices;
use super::graph::Edge;
use super::guessing::Guessing;
use crate::model::board::Square;
use crate::model::remainder::Remainder;
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

/// Guessing does this much work alone, for each vertex. Large open boards need up to half of it.
const SOLO_PER_VERTEX: u64 = 150;
/// Until guessing has done this much, about 0.05 s, a partner's tour is held back. That keeps the
/// promise that a call which has given a tour at once always gives the same one.
const HEAD_START: u64 = 4_000_000;

pub enum PartnerReport {
    Working,
    /// These are the edges of a tour of the remainder.
    Tour(Vec<Edge>),
    NoTour,
    GaveUp,
}

/// A partner looks for a tour of a remainder by a method of its own.
pub trait Partner: Send + Sync {
    /// Works for a few milliseconds at most. It must not be called again unless it is still
    /// working.
    fn step(&mut self, watch: &mut Watch) -> Result<PartnerReport, Stopped>;
}

/// This makes the partners for a remainder. The scheduler is handed it and names no partner itself,
/// because a partner may have a scheduler of its own for a part of the board.
pub type MakePartners = fn(&Arc<Remainder>, Random) -> Vec<Box<dyn Partner>>;

pub struct Scheduler {
    pub guessing: Guessing,
    random: Random,
    /// This is the work that guessing has done.
    guessed: u64,
    head_start: u64,
    make_partners: MakePartners,
    /// Each partner comes with the work that it has done. There are none until they are called in.
    partners: Option<Vec<(u64, Box<dyn Partner>)>>,
    /// The partners work on this case, and `held_back` is the tour of it that one has found.
    case: Option<Case>,
    held_back: Option<Vec<Edge>>,
}

impl Scheduler {
    /// `choices` must be free of conflict.
    pub fn new(
        choices: Choices,
        random: Random,
        make_partners: MakePartners,
        watch: &mut Watch,
    ) -> Result<Self, Stopped> {
        let guessing = Guessing::new(choices, random.clone(), watch)?;
        Ok(Self {
            guessing,
            random,
            guessed: 0,
            head_start: 0,
            make_partners,
            partners: None,
            case: None,
            held_back: None,
        })
    }

    /// Holds the partners' tours back for a while, unless the task is symmetric: guessing is slow
    /// there.
    pub fn with_head_start(self) -> Self {
        let is_symmetric = self.guessing.choices.graph().is_symmetric();
        Self { head_start: if is_symmetric { 0 } else { HEAD_START }, ..self }
    }

    /// Works to the end, and says whether there is a tour.
    pub fn run(&mut self, watch: &mut Watch) -> Result<bool, Stopped> {
        loop {
            if let Some(has_tour) = self.step(watch)? {
                return Ok(has_tour);
            }
        }
    }

    /// Gives the tour, once it is known that there is one.
    pub fn tour(&self, watch: &mut Watch) -> Result<Vec<Square>, Stopped> {
        let (graph, mut tour) = (self.guessing.choices.graph(), Vec::new());
        graph.read_tour(|vertex| self.guessing.neighbours(vertex), &mut tour, watch)?;
        Ok(tour)
    }

    /// Works a little. In the end it says whether there is a tour, and must not be called again.
    #[inline]
    pub fn step(&mut self, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        let solo = SOLO_PER_VERTEX * self.guessing.choices.graph().len() as u64;
        if self.guessed <= solo { self.guess(watch) } else { self.step_together(solo, watch) }
    }

    #[inline]
    fn guess(&mut self, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        let before = watch.spent();
        let answer = self.guessing.step(watch)?;
        self.guessed += 1 + watch.spent() - before;
        Ok(answer)
    }

    fn step_together(&mut self, solo: u64, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        if let Some(edges) = self.held_back.take_if(|_| self.guessed >= self.head_start) {
            self.adopt_tour(&edges, watch)?;
            return Ok(Some(true));
        }
        let Some(partners) = &mut self.partners else { return self.call_partners(watch) };
        partners.sort_by_key(|(worked, _)| *worked);
        let is_due = |(worked, _): &&mut (u64, _)| *worked < self.guessed - solo;
        let Some((worked, partner)) = partners.first_mut().filter(is_due) else {
            return self.guess(watch);
        };
        let before = watch.spent();
        match partner.step(watch)? {
            PartnerReport::Working => *worked += 1 + watch.spent() - before,
            PartnerReport::Tour(edges) => (self.held_back, *partners) = (Some(edges), Vec::new()),
            PartnerReport::NoTour => return Ok(Some(false)),
            PartnerReport::GaveUp => drop(partners.remove(0)),
        }
        Ok(None)
    }

    /// Makes a partner's tour that of the guessing, which is where every tour is read from.
    fn adopt_tour(&mut self, edges: &[Edge], watch: &mut Watch) -> Result<(), Stopped> {
        let mut choices = self.case.take().expect("the partners had one").choices;
        choices.start_over(watch)?;
        choices.complete(edges, watch)?;
        self.guessing = Guessing::new(choices, self.random.clone(), watch)?;
        Ok(())
    }

    fn call_partners(&mut self, watch: &mut Watch) -> Result<Option<bool>, Stopped> {
        self.case = Case::proved_of(&self.guessing.choices, watch)?;
        let Some(Case { remainder, .. }) = &self.case else { return Ok(Some(false)) };
        let partners = (self.make_partners)(remainder, self.random.clone());
        self.partners = Some(partners.into_iter().map(|partner| (0, partner)).collect());
        Ok(None)
    }
}
