//! Which clues are to blame when no tour meets them all.

use super::{Progress, Tours, all_clues};
use crate::board::JUMPS;
use crate::goal::Clue;
use crate::reason::Reason;
use crate::route;
use crate::task::Task;
use crate::watch::{Stopped, Watch};

/// For each clue, the search without it may take this many steps.
const STEPS_PER_TRIAL: u64 = 12;

/// Two clues that a person can see to clash.
pub fn obvious_clash(task: &Task, watch: &mut Watch) -> Result<Option<Reason>, Stopped> {
    let (board, clues) = (&task.board, all_clues(task));
    for (position, &one) in clues.iter().enumerate() {
        let is_rival = |other: &&Clue| other.square == one.square || other.number == one.number;
        if let Some(&other) = clues[position + 1..].iter().find(is_rival) {
            return Ok(Some(Reason::CluesOverlap([one, other])));
        }
    }
    for pair in clues.windows(2) {
        let (one, other, apart) = (pair[0], pair[1], pair[1].number - pair[0].number);
        if (board.colour(one.square) + apart) % 2 != board.colour(other.square) {
            return Ok(Some(Reason::ClueColours([one, other])));
        }
        let way = route::shortest(board, one.square, other.square, &JUMPS, watch)?;
        if let Some(moves) = way.map(|way| way.len() - 1).filter(|&moves| moves > apart) {
            return Ok(Some(Reason::CluesTooFar { clues: [one, other], moves }));
        }
    }
    Ok(None)
}

/// Leaves clues out one by one, as long as a short search shows that the rest still clash.
pub struct Clash {
    clues: Vec<Clue>,
    /// Those before this place are needed.
    kept: usize,
}

impl Clash {
    /// No tour may meet the task.
    pub fn new(task: &Task) -> Self {
        Self { clues: all_clues(task), kept: 0 }
    }

    pub fn step(&mut self, task: &Task, watch: &mut Watch) -> Result<Option<Reason>, Stopped> {
        if self.kept == self.clues.len() {
            return Ok(Some(Reason::CluesClash(self.clues.clone())));
        }
        let rest = [&self.clues[..self.kept], &self.clues[self.kept + 1..]].concat();
        let mut trial = Tours::of_clues(task, &rest, None);
        while trial.steps < STEPS_PER_TRIAL {
            match trial.step(watch)? {
                Progress::Searching => {}
                Progress::Found(_) => break,
                Progress::Over => {
                    self.clues = rest;
                    return Ok(None);
                }
            }
        }
        self.kept += 1;
        Ok(None)
    }
}
