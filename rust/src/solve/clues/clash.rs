//! Finds the clues to blame when no tour meets them all.

use super::search::ClueProgress;
use super::tours::{ClueTours, all_clues};
use crate::model::goal::Clue;
use crate::model::route;
use crate::model::task::Task;
use crate::runtime::watch::{Stopped, Watch};
use crate::solve::reasons::ClueReason;

/// For each clue, the search without it may take this many steps.
const STEPS_PER_TRIAL: u64 = 12;

/// Looks for two clues that a person can see to clash.
pub fn obvious_clash(task: &Task, watch: &mut Watch) -> Result<Option<ClueReason>, Stopped> {
    let (board, clues) = (&task.board, all_clues(task));
    for (position, &one) in clues.iter().enumerate() {
        let is_rival = |other: &&Clue| other.square == one.square || other.number == one.number;
        if let Some(&other) = clues[position + 1..].iter().find(is_rival) {
            return Ok(Some(ClueReason::Overlap([one, other])));
        }
    }
    for pair in clues.windows(2) {
        let (one, other, apart) = (pair[0], pair[1], pair[1].number - pair[0].number);
        if board.moves_change_colour()
            && board.colour_after(one.square, apart) != board.colour(other.square)
        {
            return Ok(Some(ClueReason::Colours([one, other])));
        }
        let way = route::shortest(board, one.square, other.square, board.jumps(), watch)?;
        if let Some(moves) = way.map(|way| way.len() - 1).filter(|&moves| moves > apart) {
            return Ok(Some(ClueReason::TooFar { clues: [one, other], moves }));
        }
    }
    Ok(None)
}

/// This leaves clues out one by one, as long as a short search shows that the rest still clash.
pub struct ClashFinder {
    clues: Vec<Clue>,
    /// The clues before this place are needed for the clash.
    kept: usize,
}

impl ClashFinder {
    /// The task must be one that has no tour.
    pub fn new(task: &Task) -> Self {
        Self { clues: all_clues(task), kept: 0 }
    }

    pub fn step(&mut self, task: &Task, watch: &mut Watch) -> Result<Option<ClueReason>, Stopped> {
        if self.kept == self.clues.len() {
            return Ok(Some(ClueReason::Clash(self.clues.clone())));
        }
        let rest = [&self.clues[..self.kept], &self.clues[self.kept + 1..]].concat();
        let mut trial = ClueTours::of_clues(task, &rest, None);
        for _ in 0..STEPS_PER_TRIAL {
            match trial.step(watch)? {
                ClueProgress::Searching => {}
                ClueProgress::Found(_) => break,
                ClueProgress::Over => {
                    self.clues = rest;
                    return Ok(None);
                }
            }
        }
        self.kept += 1;
        Ok(None)
    }
}
