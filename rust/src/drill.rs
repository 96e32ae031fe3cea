//! Positions to practise on: a random tour, cut where the exact solver finds the wanted choice.

use crate::board::{Board, Square};
use crate::euler;
use crate::random::Random;
use crate::solve::{Solution, Solver};
use crate::task::Task;
use crate::watch::{Stopped, Watch};

/// Many times what the rarest choice of the school's drills takes.
const TOURS_TO_TRY: usize = 50_000;

/// What the horse's next move is to be like. Each kind is harder than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Any,
    /// Some move loses the tour.
    Risky,
    /// Of three moves or more, exactly one wins.
    OnlyMove,
    /// And a losing move has no more onward moves than that one, so Warnsdorff's rule won't find it.
    HiddenMove,
}

pub const CHOICES: [Choice; 4] = [Choice::Any, Choice::Risky, Choice::OnlyMove, Choice::HiddenMove];

/// A tour whose first `played` squares, one at least, leave that choice; `None` if none was found.
pub fn pose(
    board: &Board,
    played: usize,
    choice: Choice,
    seed: u64,
    watch: &mut Watch,
) -> Result<Option<Vec<Square>>, Stopped> {
    let mut random = Random::new(seed);
    let solver = &mut Solver::new(Task::new(board.clone()), Some(random.bits()));
    let Solution::Tour(mut tour) = solver.run(watch)? else { return Ok(None) };
    euler::shuffle(board, &mut tour, euler::THOROUGH, &mut random);
    for _ in 0..TOURS_TO_TRY {
        euler::shuffle(board, &mut tour, 1, &mut random);
        watch.check()?;
        for _ in 0..2 {
            tour.reverse();
            if leaves(board, &tour, played, choice, watch)? {
                return Ok(Some(tour));
            }
        }
    }
    Ok(None)
}

fn leaves(
    board: &Board,
    tour: &[Square],
    played: usize,
    choice: Choice,
    watch: &mut Watch,
) -> Result<bool, Stopped> {
    let (opening, winning) = (&tour[..played], tour[played]);
    let ways = |square| board.neighbours(square).filter(|it| !opening.contains(it));
    let others = Vec::from_iter(ways(opening[played - 1]).filter(|&it| it != winning));
    let is_hidden = others.iter().any(|&it| ways(it).count() <= ways(winning).count());
    match choice {
        Choice::Any => return Ok(true),
        Choice::OnlyMove | Choice::HiddenMove if others.len() < 2 => return Ok(false),
        Choice::HiddenMove if !is_hidden => return Ok(false),
        _ => {}
    }
    let mut losing = 0;
    for &square in &others {
        let task = Task { opening: [opening, &[square]].concat(), ..Task::new(board.clone()) };
        losing += usize::from(matches!(Solver::new(task, None).run(watch)?, Solution::NoTour(_)));
    }
    Ok(if choice == Choice::Risky { losing > 0 } else { losing == others.len() })
}
