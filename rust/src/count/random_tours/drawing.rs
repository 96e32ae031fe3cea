//! Chooses where a task's random tours come from, and keeps them from repeating.
//!
//! Where a task is quick to count, a `UniformSampler` makes them exactly uniform. Elsewhere each
//! is some tour after a long mixing by the [`EulerSearch`].
//!
//! ```
//! # use horse::count::random_tours::RandomTours;
//! # use horse::model::board::Board;
//! # use horse::model::task::Task;
//! # use horse::runtime::watch::Watch;
//! let (task, watch) = (Task::new(Board::new(4, 3, &[]).unwrap()), &mut Watch::unlimited());
//! let mut tours = RandomTours::new(task, 7, 1, watch)?;
//! assert_eq!(std::iter::from_fn(|| tours.next_tour(watch).unwrap()).count(), 16);
//! # Ok::<(), horse::runtime::watch::Stopped>(())
//! ```

use std::collections::HashSet;

use super::uniform::UniformSampler;
use crate::model::board::Square;
use crate::model::task::Task;
use crate::runtime::buffers::{self, Grow};
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::clues::{ClueProgress, ClueTours};
use crate::solve::exact::{self, Case, EulerSearch};
use crate::solve::listing::Listing;

/// Mixing takes time that grows with the square of a tour's length.
pub const MAX_SQUARES: usize = 10_000;
/// After so many draws in a row that brought nothing new, the few tours left are listed.
const MAX_REPEATS: usize = 12;
/// The tours that meet some clues are listed if that takes less work than this, about a second's.
const CLUE_BUDGET: u64 = 20_000_000;

enum TourSource {
    /// Each case has a sampler that draws its tours exactly uniformly.
    Samplers(Vec<(Case, UniformSampler)>),
    /// Each tour is found by the solver in one of these cases, and then mixed.
    Mixing(Vec<Case>),
    /// Each tour comes from a search with a seed of its own. Neither counting nor mixing knows a
    /// move's number, so this serves clues that have too many tours to list.
    Searches,
    /// These are all the tours that are left, shuffled.
    List(Vec<Vec<Square>>),
    Listing(Listing),
}

/// This gives the tours of a task in a random order, each once.
pub struct RandomTours {
    task: Task,
    random: Random,
    source: TourSource,
    drawn: HashSet<Vec<Square>>,
}

impl RandomTours {
    /// The tour must be within [`MAX_SQUARES`].
    pub fn new(task: Task, seed: u64, threads: usize, watch: &mut Watch) -> Result<Self, Stopped> {
        let mut random = Random::new(seed);
        let source = if !task.goal.clues.is_empty() {
            by_clues(&task, &mut random, watch)?
        } else if task.board.tour_length() == 1 {
            TourSource::Listing(Listing::new(&task, None, watch)?)
        } else {
            by_cases(exact::cases(&task, watch)?, threads, watch)?
        };
        Ok(Self { task, random, source, drawn: HashSet::new() })
    }

    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
        for repeats in 0.. {
            if repeats == MAX_REPEATS && !matches!(self.source, TourSource::Listing(_)) {
                self.source = TourSource::Listing(Listing::new(&self.task, None, watch)?);
            }
            let Some(tour) = self.draw(watch)? else { break };
            buffers::expect_to_use(2 * size_of_val(&tour[..]))?;
            if self.drawn.insert(self.identity(&tour)) {
                return Ok(Some(tour));
            }
        }
        Ok(None)
    }

    fn draw(&mut self, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
        let random = &mut self.random;
        let mut tour = match &mut self.source {
            TourSource::List(tours) => return Ok(tours.pop()),
            TourSource::Listing(listing) => {
                return listing.next_tour(watch)?.map(buffers::copied).transpose();
            }
            TourSource::Searches => {
                return ClueTours::new(&self.task, Some(random.bits())).next_tour(watch);
            }
            TourSource::Samplers(samplers) if samplers.is_empty() => return Ok(None),
            TourSource::Samplers(samplers) => {
                let place = random.weighted(samplers.iter().map(|(_, sampler)| &sampler.cycles));
                let (case, sampler) = &mut samplers[place];
                case.tour(&sampler.draw(random, watch)?, watch)?
            }
            TourSource::Mixing(cases) => match mixed_tour(cases, random, watch)? {
                Some(tour) => tour,
                None => return Ok(None),
            },
        };
        self.number_by_chance(&mut tour);
        Ok(Some(tour))
    }

    /// Picks the direction, and a closed tour's start, as far as the task leaves them open.
    fn number_by_chance(&mut self, tour: &mut [Square]) {
        let (goal, given, last) = (&self.task.goal, self.task.opening.len(), tour.len() - 1);
        let may_start_anywhere = goal.closed && given == 0 && goal.end.is_none();
        if may_start_anywhere {
            tour.rotate_left(self.random.below(tour.len()));
        }
        let reversible = match (given, goal.end) {
            (0, None) => tour,
            (0, Some(_)) if goal.closed => &mut tour[..last],
            (1, None) if goal.closed => &mut tour[1..],
            _ => return,
        };
        if self.random.below(2) == 0 {
            reversible.reverse();
        }
    }

    /// Gives one form for all the numberings of a cycle, unless clues tell them apart.
    fn identity(&self, tour: &[Square]) -> Vec<Square> {
        let mut tour = tour.to_vec();
        if self.task.goal.closed && self.task.goal.clues.is_empty() {
            let least = (0..tour.len()).min_by_key(|&place| tour[place]).expect("it has squares");
            tour.rotate_left(least);
            if tour[1] > tour[tour.len() - 1] {
                tour[1..].reverse();
            }
        }
        tour
    }
}

/// Solves a case that is picked at random, and mixes its tour. Cases without a tour are removed.
fn mixed_tour(
    cases: &mut Vec<Case>,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    loop {
        random.shuffle(cases);
        let Some(case) = cases.last_mut() else { return Ok(None) };
        if let Some(edges) = exact::solve_case(case, Random::new(random.bits()), watch)? {
            let mut search =
                EulerSearch::at_tour(case.remainder.clone(), &edges, Random::new(random.bits()));
            search.mix(watch)?;
            return case.tour(&search.edges(), watch).map(Some);
        }
        cases.pop();
    }
}

fn by_cases(cases: Vec<Case>, threads: usize, watch: &mut Watch) -> Result<TourSource, Stopped> {
    let mut samplers = Vec::new();
    for case in &cases {
        let Some(sampler) = UniformSampler::new(&case.remainder, threads, watch)? else {
            return Ok(TourSource::Mixing(cases));
        };
        samplers.push(sampler);
    }
    Ok(TourSource::Samplers(
        cases.into_iter().zip(samplers).filter(|(_, sampler)| sampler.cycles.bits() > 0).collect(),
    ))
}

fn by_clues(task: &Task, random: &mut Random, watch: &mut Watch) -> Result<TourSource, Stopped> {
    let (mut search, mut tours, began) = (ClueTours::new(task, None), Vec::new(), watch.spent());
    while watch.spent() - began < CLUE_BUDGET {
        match search.step(watch)? {
            ClueProgress::Searching => {}
            ClueProgress::Found(tour) => tours.try_push(tour)?,
            ClueProgress::Over => {
                random.shuffle(&mut tours);
                return Ok(TourSource::List(tours));
            }
        }
    }
    Ok(TourSource::Searches)
}
