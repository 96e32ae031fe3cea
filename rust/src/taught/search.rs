//! This is the search that the trainer teaches. It grows one path, and steps back out of dead ends.
//!
//! It is a loop over [`Search::step`], so it can pause anywhere. The trainer's PROCESS lines name
//! the functions below; see [`EventKind::source`](crate::taught::event::EventKind::source).
//!
//! ```
//! # use horse::model::board::Board;
//! # use horse::model::task::Task;
//! # use horse::runtime::watch::Watch;
//! # use horse::taught::event::Outcome;
//! # use horse::taught::search::{Method, Search};
//! let (a2, watch) = (8, &mut Watch::unlimited());
//! let task = Task::new(Board::new(8, 8, &[]).unwrap()).with_opening(&[a2])?;
//! let mut search = Search::new(&task, Method::Classic, watch)?;
//! assert_eq!(search.run(u64::MAX, watch)?, Some(Outcome::Finished));
//! assert_eq!((search.moves(), search.dead_ends()), (72, 3));
//! # Ok::<(), horse::runtime::watch::Stopped>(())
//! ```

use super::event::{Event, EventKind, Observer, Outcome, Unobserved};
use super::goal_guard::GoalGuard;
use super::grid::{Cell, Grid, Offset};
use super::jump_set::{JumpSet, sum_over};
use crate::model::board::{Board, Square};
use crate::model::piece::JumpOrder;
use crate::model::task::Task;
use crate::runtime::buffers;
use crate::runtime::random::Random;
use crate::runtime::watch::{Stopped, Watch};

/// A method chooses the next square. Ties go to the earlier jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// This takes the first free square.
    Plain(JumpOrder),
    /// This takes the square with the fewest onward moves.
    Warnsdorff(JumpOrder),
    /// This follows Warnsdorff's rule, and gives up at the first dead end.
    Greedy(JumpOrder),
    /// This follows Warnsdorff's rule, scanning clockwise on the 1st, 3rd... square and the other
    /// way on the rest.
    Classic,
    /// This takes any free square, by chance from this seed, and gives up at the first dead end.
    Walk(u64),
}

impl Method {
    /// Gives the order of the jumps, for even and for odd path lengths.
    fn scans(self, board: &Board) -> [JumpOrder; 2] {
        match self {
            Self::Plain(order) | Self::Warnsdorff(order) | Self::Greedy(order) => [order; 2],
            Self::Walk(_) => [board.clockwise_jumps(); 2],
            Self::Classic => {
                let clockwise = board.clockwise_jumps();
                let mut counter_clockwise = clockwise;
                counter_clockwise.reverse();
                [counter_clockwise, clockwise]
            }
        }
    }
}

/// A visit is a square of the path, with the jumps that were tried from it.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    tried: JumpSet,
}

/// A candidate is a square that the horse could go to next.
#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    /// The jump at this place in the scan leads there.
    jump: u8,
}

pub struct Search {
    task: Task,
    method: Method,
    grid: Grid,
    scans: [Vec<Offset>; 2],
    /// This square must be kept for last.
    end: Option<Cell>,
    guard: Option<Box<GoalGuard>>,
    /// The guard forbids these jumps from where the horse stands.
    forbidden: JumpSet,
    tour_length: usize,
    path: Vec<Visit>,
    moves: u64,
    dead_ends: u64,
    outcome: Option<Outcome>,
}

impl Search {
    /// Goes on from the task's opening, which must not be empty and is never taken back.
    pub fn new(task: &Task, method: Method, watch: &mut Watch) -> Result<Self, Stopped> {
        assert!(!task.opening.is_empty(), "a search needs a starting square");
        let grid = Grid::new(&task.board, watch)?;
        let offsets = |scan: JumpOrder| scan.iter().map(|&jump| grid.offset(jump)).collect();
        let mut search = Self {
            task: task.try_clone()?,
            method,
            scans: method.scans(&task.board).map(offsets),
            end: task.goal.end.map(|end| grid.cell(end)),
            guard: GoalGuard::of(task)?.map(Box::new),
            forbidden: JumpSet::EMPTY,
            grid,
            tour_length: task.board.tour_length(),
            path: buffers::with_capacity(task.board.tour_length())?,
            moves: 0,
            dead_ends: 0,
            outcome: None,
        };
        for &square in &task.opening {
            search.place(search.grid.cell(square));
        }
        search.ask_guard();
        Ok(search)
    }

    pub fn path(&self, watch: &mut Watch) -> Result<Vec<Square>, Stopped> {
        buffers::collected(
            self.path.iter().map(|visit| self.grid.square(visit.cell)),
            self.length(),
            watch,
        )
    }

    /// Gives the square that the horse stands on.
    pub fn head(&self) -> Square {
        self.grid.square(self.last_visit().cell)
    }

    /// Gives how many squares the path holds.
    pub fn length(&self) -> usize {
        self.path.len()
    }

    /// Gives the number of moves made after the opening, those taken back included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn dead_ends(&self) -> u64 {
        self.dead_ends
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Searches unobserved until there is an outcome, or one more move would pass `move_limit`.
    pub fn run(&mut self, move_limit: u64, watch: &mut Watch) -> Result<Option<Outcome>, Stopped> {
        while self.outcome.is_none() && (self.moves < move_limit || self.is_tour()) {
            watch.tick(1)?;
            self.step(&mut Unobserved);
        }
        Ok(self.outcome)
    }

    /// Makes one move, takes one back, or ends the search.
    pub fn step(&mut self, observer: &mut impl Observer) {
        if self.outcome.is_some() {
            return;
        }
        if self.is_tour() {
            return self.conclude(Outcome::Finished, observer);
        }
        match self.choose_move(observer) {
            Some(candidate) => self.advance(candidate, observer),
            None => self.retreat(observer),
        }
        if self.guard.is_some() {
            self.ask_guard();
        }
    }

    /// Tells the guard where the horse now stands, and learns which jumps it forbids from there.
    #[cold]
    fn ask_guard(&mut self) {
        let (length, head) = (self.length(), self.head());
        let (here, scan) =
            (self.last_visit().cell, &self.scans[usize::from(self.scans_clockwise())]);
        let Some(guard) = &mut self.guard else { return };
        guard.catch_up(length, head);
        self.forbidden = JumpSet::of(scan, |jump| {
            let target = here.after(jump);
            self.grid.is_free(target) && !guard.permits(self.grid.square(target))
        });
    }

    #[inline(always)]
    fn is_tour(&self) -> bool {
        self.path.len() == self.tour_length
            && self.task.accepts_ends(self.task.opening[0], self.head())
            && self.guard.as_deref().is_none_or(GoalGuard::accepts_tour)
    }

    /// Gives the best square not yet tried from here.
    fn choose_move(&self, observer: &mut impl Observer) -> Option<Candidate> {
        let best = match self.method {
            Method::Plain(_) => self.first_free(),
            Method::Walk(seed) => self.any_free(seed),
            _ => self.fewest_onward(),
        }?;
        self.tell_of_choice(best, observer);
        Some(best)
    }

    fn first_free(&self) -> Option<Candidate> {
        self.candidates().next()
    }

    fn any_free(&self, seed: u64) -> Option<Candidate> {
        let mut random = Random::new(Random::new(seed).bits() ^ u64::from(self.head()));
        self.candidates().nth(random.below(self.candidates().count()))
    }

    /// Applies Warnsdorff's rule. Of equals, it takes the first.
    fn fewest_onward(&self) -> Option<Candidate> {
        // Measured: `min_by_key` takes half as long again.
        let (mut best, mut fewest) = (None, u8::MAX);
        for candidate in self.candidates() {
            let onward = self.count_onward(candidate.cell);
            if onward < fewest {
                (best, fewest) = (Some(candidate), onward);
            }
        }
        best
    }

    /// Gives how many free squares the horse could go on to from `cell`.
    #[inline(always)] // measured: a third faster, with `candidates`
    fn count_onward(&self, cell: Cell) -> u8 {
        sum_over(self.scan(), |_, jump| self.grid.is_free(cell.after(jump)).into()) as u8
    }

    /// Gives the squares that may be entered and were not yet tried from here, in the order of the
    /// scan.
    #[inline(always)]
    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let (here, scan) = (self.last_visit(), self.scan());
        let target = move |jump: u8| here.cell.after(scan[usize::from(jump)]);
        let open = JumpSet::of(scan, |jump| self.may_enter(here.cell.after(jump)));
        open.without(here.tried)
            .without(self.forbidden)
            .map(move |jump| Candidate { cell: target(jump), jump })
    }

    fn may_enter(&self, cell: Cell) -> bool {
        let is_too_early = self.end == Some(cell) && self.path.len() + 1 < self.tour_length;
        self.grid.is_free(cell) & !is_too_early
    }

    fn scan(&self) -> &[Offset] {
        &self.scans[usize::from(self.scans_clockwise())]
    }

    fn scans_clockwise(&self) -> bool {
        self.path.len() % 2 == 1
    }

    fn advance(&mut self, to: Candidate, observer: &mut impl Observer) {
        let last = self.path.len() - 1;
        self.path[last].tried.insert(to.jump);
        self.place(to.cell);
        self.moves += 1;
        observer.see(|| Some(self.event(EventKind::Move, to.cell)));
    }

    fn retreat(&mut self, observer: &mut impl Observer) {
        let Visit { cell, tried } = self.last_visit();
        if tried == JumpSet::EMPTY {
            self.note_dead_end(observer);
        }
        let never_steps_back = matches!(self.method, Method::Greedy(_) | Method::Walk(_));
        if never_steps_back && !self.guard.as_deref().is_some_and(GoalGuard::is_hopeless) {
            self.conclude(Outcome::GaveUp, observer);
        } else if self.path.len() == self.task.opening.len() {
            self.conclude(Outcome::Exhausted, observer);
        } else {
            self.lift();
            observer.see(|| Some(self.event(EventKind::Back, cell)));
        }
    }

    fn note_dead_end(&mut self, observer: &mut impl Observer) {
        self.dead_ends += 1;
        observer.see(|| Some(self.event(EventKind::DeadEnd, self.last_visit().cell)));
    }

    fn conclude(&mut self, outcome: Outcome, observer: &mut impl Observer) {
        self.outcome = Some(outcome);
        observer.see(|| Some(self.event(EventKind::End(outcome), self.last_visit().cell)));
    }

    fn place(&mut self, cell: Cell) {
        self.grid.set_free(cell, false);
        self.path.push(Visit { cell, tried: JumpSet::EMPTY });
    }

    fn lift(&mut self) {
        self.grid.set_free(self.last_visit().cell, true);
        self.path.pop();
    }

    /// Gives the visit to the square that the horse stands on.
    fn last_visit(&self) -> Visit {
        self.path[self.path.len() - 1]
    }

    fn tell_of_choice(&self, best: Candidate, observer: &mut impl Observer) {
        observer.see(|| {
            let scan = EventKind::Scan { clockwise: self.scans_clockwise() };
            (self.method == Method::Classic).then(|| self.event(scan, self.last_visit().cell))
        });
        let look = |at: Candidate, kind: fn(u8) -> EventKind| {
            self.event(kind(self.count_onward(at.cell)), at.cell)
        };
        observer.see(|| self.candidates().map(|candidate| look(candidate, EventKind::Candidate)));
        observer.see(|| Some(look(best, EventKind::Preferred)));
    }

    fn event(&self, kind: EventKind, cell: Cell) -> Event {
        let (length, moves, dead_ends) = (self.path.len(), self.moves, self.dead_ends);
        Event { kind, square: self.grid.square(cell), length, moves, dead_ends }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::piece::Piece;

    fn textbook() -> JumpOrder {
        *Piece::knight().jumps()
    }

    fn searched(side: u32, opening: &[Square], method: Method) -> Search {
        let watch = &mut Watch::unlimited();
        let task = Task::new(Board::new(side, side, &[]).unwrap());
        let mut search =
            Search::new(&Task { opening: opening.to_vec(), ..task }, method, watch).unwrap();
        search.run(u64::MAX, watch).unwrap();
        search
    }

    #[test]
    fn the_classic_rule_goes_wrong_from_a2_and_b4_only() {
        for start in 0..64 {
            let search = searched(8, &[start], Method::Classic);
            let expected = match start {
                8 => (72, 3),
                25 => (108, 14),
                _ => (63, 0),
            };
            assert_eq!((search.moves(), search.dead_ends()), expected, "start {start}");
            assert_eq!(search.outcome(), Some(Outcome::Finished));
        }
    }

    #[test]
    fn plain_search_makes_the_textbook_number_of_moves() {
        assert_eq!(searched(8, &[0], Method::Plain(textbook())).moves(), 8_250_732);
    }

    #[test]
    fn an_exhausted_search_keeps_its_opening() {
        let search = searched(4, &[0, 6], Method::Warnsdorff(textbook()));
        assert_eq!(search.outcome(), Some(Outcome::Exhausted));
        assert_eq!(search.path(&mut Watch::unlimited()).unwrap(), [0, 6]);
    }

    #[test]
    fn greedy_search_stops_at_its_first_dead_end() {
        let search = searched(4, &[0], Method::Greedy(textbook()));
        assert_eq!(search.outcome(), Some(Outcome::GaveUp));
        assert_eq!((search.dead_ends(), search.length() as u64), (1, search.moves() + 1));
    }
}
