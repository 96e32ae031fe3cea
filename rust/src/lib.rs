//! This is the core of Move the Horse. Every search lives here, once.
//!
//! Each folder uses only those above it in this table, and no module is in an import cycle.
//! `tests/architecture/test_core.py` holds the code to both rules.
//!
//! | folder | what it is for |
//! |---|---|
//! | [`runtime`] | memory, threads, random numbers, time limits and Ctrl-C |
//! | [`model`] | the piece, the board, paths, tasks, goals, symmetry and shortest routes |
//! | [`text`] | writing and reading tours in the project's own formats |
//! | [`picture`] | drawing a path and the horse in pixels, as PNG or sixel |
//! | [`taught`] | the searches that the trainer shows, their events, walks, the neural network |
//! | [`frontier`] | going across a board square by square, for counting and for narrow boards |
//! | [`solve`] | one tour or why there is none, with or without clues; every tour; every start |
//! | [`count`] | how many tours there are, and random tours |
//! | [`clue_puzzles`] | making and grading clue puzzles, and hints for them |
//! | [`school`] | the methods of Roget and Euler, and positions for drills |
//! | `python` | the `horse._core` module, behind the feature `python` |
//!
//! These words have one meaning throughout.
//!
//! | word | what it means |
//! |---|---|
//! | jump, move | an offset; a jump that is made between two squares |
//! | path, tour | any sequence of moves; one that visits every square |
//! | task | a board, an opening and a goal |
//! | run, sweep | one go from one start; a run from every start |
//! | walk | a path whose every move is picked at random |
//! | turn, rotation | Euler's turn of a path; a half or quarter turn of the board |
//! | segment, mate | a chain of moves that are already decided; the other end of one |
//! | hub | a vertex on no square, through which an open tour becomes a cycle |
//! | traversal | one crossing of the board by a frontier |
//! | pass | a part of a count, for which some squares in the middle have fixed numbers of moves |

pub mod clue_puzzles;
pub mod count;
pub mod frontier;
pub mod model;
pub mod picture;
pub mod runtime;
pub mod school;
pub mod solve;
pub mod taught;
pub mod text;

#[cfg(feature = "python")]
mod python;
