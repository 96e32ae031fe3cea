//! Tours drawn by chance, none of them twice.
//!
//! Where a task is quick to count they come from an [`Urn`], and are exactly uniform. Elsewhere
//! each is the end of a long walk by [`Turning`].
//!
//! ```
//! # use horse::{board::Board, lottery::Lottery, task::Task, watch::Watch};
//! let (task, watch) = (Task::new(Board::new(4, 3, &[]).unwrap()), &mut Watch::unlimited());
//! let mut lottery = Lottery::new(task, 7, 1, watch)?;
//! assert_eq!(std::iter::from_fn(|| lottery.next_tour(watch).unwrap()).count(), 16);
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

use std::collections::HashSet;

use crate::board::Square;
use crate::buffers::{self, Grow};
use crate::clues::{Progress, Tours};
use crate::count::Urn;
use crate::exact::{self, Case};
use crate::listing::Listing;
use crate::random::Random;
use crate::task::Task;
use crate::turning::Turning;
use crate::watch::{Stopped, Watch};

/// A walk takes time that grows with the square of a tour's length.
pub const MAX_SQUARES: usize = 10_000;
/// After so many draws in a row that brought nothing new, the few tours left are listed.
const MAX_REPEATS: usize = 12;
/// The work, about a second's, in which the tours that meet some clues must be listed.
const CLUE_BUDGET: u64 = 20_000_000;

enum Source {
    Urns(Vec<(Case, Urn)>),
    Walks(Vec<Case>),
    /// No sweep or walk knows a move's number, so with clues it is a list, or a search by chance.
    Searches,
    /// All that are left, shuffled.
    List(Vec<Vec<Square>>),
    Listing(Listing),
}

pub struct Lottery {
    task: Task,
    random: Random,
    source: Source,
    drawn: HashSet<Vec<Square>>,
}

impl Lottery {
    /// The tour must be within [`MAX_SQUARES`].
    pub fn new(task: Task, seed: u64, threads: usize, watch: &mut Watch) -> Result<Self, Stopped> {
        let mut random = Random::new(seed);
        let source = if !task.goal.clues.is_empty() {
            by_clues(&task, &mut random, watch)?
        } else if task.board.tour_length() == 1 {
            Source::Listing(Listing::new(&task, None, watch)?)
        } else {
            by_cases(exact::cases(&task, watch)?, threads, watch)?
        };
        Ok(Self { task, random, source, drawn: HashSet::new() })
    }

    pub fn next_tour(&mut self, watch: &mut Watch) -> Result<Option<Vec<Square>>, Stopped> {
        for repeats in 0.. {
            if repeats == MAX_REPEATS && !matches!(self.source, Source::Listing(_)) {
                self.source = Source::Listing(Listing::new(&self.task, None, watch)?);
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
            Source::List(tours) => return Ok(tours.pop()),
            Source::Listing(listing) => {
                return listing.next_tour(watch)?.map(buffers::copied).transpose();
            }
            Source::Searches => {
                return Tours::new(&self.task, Some(random.bits())).next_tour(watch);
            }
            Source::Urns(urns) if urns.is_empty() => return Ok(None),
            Source::Urns(urns) => {
                let place = random.weighted(urns.iter().map(|(_, urn)| &urn.cycles));
                let (case, urn) = &mut urns[place];
                case.tour(&urn.draw(random, watch)?, watch)?
            }
            Source::Walks(cases) => loop {
                random.shuffle(cases);
                let Some(case) = cases.last_mut() else { return Ok(None) };
                if let Some(edges) = case.solve(Random::new(random.bits()), watch)? {
                    let mut walk = Turning::at_tour(
                        case.remainder.clone(),
                        &edges,
                        Random::new(random.bits()),
                    );
                    walk.mix(watch)?;
                    break case.tour(&walk.edges(), watch)?;
                }
                cases.pop();
            },
        };
        self.number_by_chance(&mut tour);
        Ok(Some(tour))
    }

    /// Picks the direction, and a closed tour's start, as far as the task leaves them open.
    fn number_by_chance(&mut self, tour: &mut [Square]) {
        let (goal, given, last) = (&self.task.goal, self.task.opening.len(), tour.len() - 1);
        if goal.closed && given == 0 && goal.end.is_none() {
            tour.rotate_left(self.random.below(tour.len()));
        }
        let free = match (given, goal.end) {
            (0, None) => tour,
            (0, Some(_)) if goal.closed => &mut tour[..last],
            (1, None) if goal.closed => &mut tour[1..],
            _ => return,
        };
        if self.random.below(2) == 0 {
            free.reverse();
        }
    }

    /// The same for all the numberings of a cycle, unless clues tell them apart.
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

fn by_cases(cases: Vec<Case>, threads: usize, watch: &mut Watch) -> Result<Source, Stopped> {
    let mut urns = Vec::new();
    for case in &cases {
        let Some(urn) = Urn::new(&case.remainder, threads, watch)? else {
            return Ok(Source::Walks(cases));
        };
        urns.push(urn);
    }
    Ok(Source::Urns(cases.into_iter().zip(urns).filter(|(_, urn)| urn.cycles.bits() > 0).collect()))
}

fn by_clues(task: &Task, random: &mut Random, watch: &mut Watch) -> Result<Source, Stopped> {
    let (mut search, mut tours, began) = (Tours::new(task, None), Vec::new(), watch.spent());
    while watch.spent() - began < CLUE_BUDGET {
        match search.step(watch)? {
            Progress::Searching => {}
            Progress::Found(tour) => tours.try_push(tour)?,
            Progress::Over => {
                random.shuffle(&mut tours);
                return Ok(Source::List(tours));
            }
        }
    }
    Ok(Source::Searches)
}
