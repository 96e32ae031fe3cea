//! Clue puzzles as a person solves them, and the making of new ones. docs/puzzles.md has the rules.
//!
//! A [`Position`] is the numbers placed so far and nothing else, so every [`Deduction`] can be
//! checked on the board as it stands. The same deductions grade a puzzle and give its hints.
//!
//! ```
//! # use horse::{board::Board, puzzle::{Generator, Level, Position, Progress}, watch::Watch};
//! let board = Board::new(6, 6, &[]).unwrap();
//! let mut generator = Generator::new(&board, Level::Hard, 1);
//! let puzzle = loop {
//!     if let Progress::Made(puzzle) = generator.step(&mut Watch::unlimited())? {
//!         break puzzle;
//!     }
//! };
//! assert!(Position::new(&board, &puzzle.clues).is_solved_at(Level::Hard));
//! assert!(!Position::new(&board, &puzzle.clues).is_solved_at(Level::Medium));
//! # Ok::<(), horse::watch::Stopped>(())
//! ```

mod deductions;
mod generator;
mod position;

pub use deductions::{Deduction, LEVELS, Level, Rule, Trouble};
pub use generator::{Generator, Progress, Puzzle};
pub use position::{MAX_AREA, Position};
